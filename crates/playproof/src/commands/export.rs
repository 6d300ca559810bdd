//! `playproof export`

use std::path::PathBuf;

use playproof_level::Problem;

use super::Answer;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder, or a pack
    game: PathBuf,
    /// The level to export
    #[arg(long, value_name = "NAME")]
    level: String,
    /// The file to write: .tmx, .csv, .tsv, .txt or .xlsx
    #[arg(long, value_name = "FILE")]
    to: PathBuf,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let program = super::open_game(&args.game)?;
    let level = program.game.level(&program.game.find_level(&args.level)?)?;
    let exported = playproof_convert::export(&level, &args.to, &program.game, &program.kinds.schemas())?;
    exported.warnings.iter().for_each(output::tell);
    match exported.written.split_last().and_then(|(_, pictures)| pictures.first()?.parent()) {
        Some(folder) => {
            output::say(format_args!("wrote {}, with its pictures in {}", args.to.display(), folder.display()))
        }
        None => output::say(format_args!("wrote {}", args.to.display())),
    }
    Ok(Answer::Yes)
}
