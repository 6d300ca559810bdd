//! `playproof pack`

use std::path::{Path, PathBuf};

use playproof_convert::pack::{Pack, pack};
use playproof_level::{Problem, save};

use super::{Answer, open_game};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder
    game: PathBuf,
    /// The file to write, such as my-game.pack
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let program = open_game(&args.game)?;
    if let Some(problem) = program.broken() {
        return Err(problem.clone());
    }
    if args.out.is_file() && is_within(&args.out, &args.game) && Pack::open(&args.out).is_err() {
        let problem = Problem::error(args.out.display(), "a file of the game would be written over");
        return Err(problem.with_help("give --out another name"));
    }
    let packed = pack(&*program.game.files)?;
    save(&args.out, &packed.bytes)?;
    let (out, bytes) = (args.out.display(), packed.bytes.len());
    output::say(format_args!("wrote {out}: {bytes} bytes, from {} in {} files", packed.bytes_before, packed.files));
    Ok(Answer::Yes)
}

fn is_within(file: &Path, folder: &Path) -> bool {
    file.canonicalize().is_ok_and(|file| folder.canonicalize().is_ok_and(|folder| file.starts_with(folder)))
}
