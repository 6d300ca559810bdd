//! `playproof types`

use std::path::PathBuf;

use playproof_level::{Folder, Problem};
use playproof_script::{DEFINITIONS_FILE, Program};

use super::Answer;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder
    game: PathBuf,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let program = Program::open(&args.game)?;
    if let Some(problem) = program.broken() {
        return Err(problem.clone());
    }
    crate::typing::write(&Folder::open(&args.game)?, &program)?;
    output::say(format_args!("Wrote {}", args.game.join(DEFINITIONS_FILE).display()));
    Ok(Answer::Yes)
}
