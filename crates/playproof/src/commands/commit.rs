//! `playproof commit`

use std::path::PathBuf;

use playproof_level::Problem;
use playproof_team::WorkingCopy;

use super::Answer;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder, under git or Subversion
    #[arg(default_value = ".")]
    game: PathBuf,
    /// What changed, and why
    #[arg(long, short)]
    message: String,
    /// Under git, also push, and then release your locks
    #[arg(long)]
    push: bool,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let copy = WorkingCopy::open(&args.game)?;
    copy.commit(&args.message)?;
    output::say("Every change is committed.");
    if args.push {
        copy.push()?;
    }
    Ok(Answer::Yes)
}
