//! `playproof replay`

use std::path::PathBuf;

use playproof_level::Problem;

use super::Answer;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder, or a pack
    game: PathBuf,
    /// The replay, which names its own level or first screen
    file: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    playproof_standalone::replay::of(&super::open_game(&args.game)?, &args.file, args.json)
}
