//! `playproof edit`, and `playproof` alone

use std::path::PathBuf;

use playproof_level::Problem;

use super::Answer;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder
    game: PathBuf,
    /// The level to open, in place of the game's first
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let wants_another = playproof_editor::run(&args.game, args.level.as_deref())?;
    if wants_another { start() } else { Ok(Answer::Yes) }
}

pub fn start() -> Result<Answer, Problem> {
    playproof_editor::start::run(&crate::templates::shelf())?;
    Ok(Answer::Yes)
}
