//! `playproof play`

use std::{net::SocketAddr, path::PathBuf};

use playproof_level::{Problem, save};
use playproof_standalone::play::{Options, play};

use super::{Answer, network::Line};

#[derive(clap::Args, Default)]
pub struct Args {
    /// The game's folder, or a pack
    game: PathBuf,
    /// The level to start in, instead of the game's first screen or level
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// Write all that is played, menus included, as one replay. The game must have screens
    #[arg(long, value_name = "FILE")]
    save_replay: Option<PathBuf>,
    /// Keep each run of a level under playtests/, for `report`
    #[arg(long)]
    record: bool,
    /// Start with nothing saved, and save nothing
    #[arg(long)]
    no_saves: bool,
    /// Begin in the lobby of a network game that is hosted here
    #[arg(long, value_name = "ADDRESS:PORT", conflicts_with = "level")]
    host: Option<SocketAddr>,
    #[arg(skip)]
    join: Option<SocketAddr>,
    #[command(flatten)]
    line: Line,
}

pub fn joined(game: &std::path::Path, host: SocketAddr, line: &Line) -> Result<Answer, Problem> {
    run(&Args { game: game.to_owned(), join: Some(host), line: line.clone(), ..Args::default() })
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let (program, mut replay) = (super::open_game(&args.game)?, None);
    let options = Options {
        game: args.game.clone(),
        level: args.level.clone(),
        replay_file: args.save_replay.clone(),
        record: args.record,
        no_saves: args.no_saves,
        host: args.host,
        join: args.join,
        name: args.line.name.clone(),
        password: args.line.password.clone(),
        reach: args.line.reach(false),
    };
    let answer = pollster::block_on(play(&options, &program, &mut replay))?;
    args.save_replay.as_ref().zip(replay).map(|(file, text)| save(file, text.as_bytes())).transpose()?;
    Ok(answer)
}
