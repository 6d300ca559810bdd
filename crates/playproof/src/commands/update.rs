//! `playproof update`

use std::path::PathBuf;

use playproof_level::Problem;
use playproof_team::WorkingCopy;

use super::{Answer, merge::list_conflicts};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder, under git or Subversion
    #[arg(default_value = ".")]
    game: PathBuf,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let copy = WorkingCopy::open(&args.game)?;
    let conflicted = copy.update()?;
    for path in &conflicted {
        match copy.saved(path).ok().flatten().filter(|level| !level.conflicts.is_empty()) {
            Some(level) => _ = list_conflicts(path, &level),
            None => output::note(format_args!("conflict: {path}")),
        }
    }
    if !conflicted.is_empty() {
        return Ok(Answer::No);
    }
    output::say("Up to date.");
    Ok(Answer::Yes)
}
