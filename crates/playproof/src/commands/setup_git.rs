//! `playproof setup-git`

use std::path::PathBuf;

use playproof_level::Problem;
use playproof_team::WorkingCopy;

use super::Answer;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder, in a git clone
    #[arg(default_value = ".")]
    game: PathBuf,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let program = std::env::current_exe().unwrap_or_else(|_| "playproof".into());
    WorkingCopy::open(&args.game)?.register_driver(&program)?;
    output::say("In this clone, git now merges levels by cell, object and field.");
    Ok(Answer::Yes)
}
