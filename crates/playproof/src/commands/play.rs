//! `playproof play`, and a shipped game's window

mod incident;

use std::{
    net::SocketAddr,
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
};

use playproof_level::{Problem, save};
use playproof_player::{
    Phase, Recorder, Report, ScreenSession, Session, Start, Store,
    network::{self, Link},
};
use playproof_script::Program;
use playproof_sim::screens::Recording;

use super::{Answer, chosen_level, network::Line};
use crate::output;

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
    /// A shipped game is a program that its player chose to run, and needs no leave to use the network.
    #[arg(skip)]
    is_shipped: bool,
}

pub fn joined(game: &std::path::Path, host: SocketAddr, line: &Line) -> Result<Answer, Problem> {
    run(&Args { game: game.to_owned(), join: Some(host), line: line.clone(), ..Args::default() })
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let mut replay = None;
    let answer = play(args, &super::open_game(&args.game)?, &mut replay)?;
    args.save_replay.as_ref().zip(replay).map(|(file, text)| save(file, text.as_bytes())).transpose()?;
    Ok(answer)
}

/// `path` is the program's own.
pub fn shipped(program: &Program, path: PathBuf) -> Result<Answer, Problem> {
    incident::log_panics();
    let mut replay = None;
    let ended = play(&Args { game: path, is_shipped: true, ..Args::default() }, program, &mut replay)
        .inspect_err(|why| incident::log(why));
    if !matches!(ended, Ok(Answer::Yes)) {
        incident::keep(program, replay).unwrap_or_else(|problem| output::tell(&problem));
    }
    ended
}

/// Leaves the text of what was played in `replay`, however it ends.
fn play(args: &Args, program: &Program, replay: &mut Option<String>) -> Result<Answer, Problem> {
    program.broken().cloned().map_or(Ok(()), Err)?;
    let manifest = &program.game.manifest;
    let level = args.level.as_ref().map(|typed| program.game.find_level(typed)).transpose()?;
    let mut recorder = (args.record || manifest.record).then(|| Recorder::new(&args.game));
    let mut report = |report: Report<'_>| match report {
        Report::Printed(line) => {
            output::note(&line);
            incident::log(line);
        }
        Report::Problem(problem) => {
            output::tell(&problem);
            incident::log(problem);
        }
        Report::Tick(run, input) => recorder.iter_mut().for_each(|recorder| recorder.observe(run, input)),
    };
    let in_lobby = args.host.or(args.join).map(|_| network::opening(program)).transpose()?;
    let (ended, failed) =
        match (in_lobby.or_else(|| ScreenSession::opening(program, level.as_deref())), &args.save_replay) {
            (Some(opening), _) => {
                let store = Store::folder_of(&manifest.name).filter(|_| !args.no_saves).as_deref().map(Store::open);
                let saved = store.as_ref().map(|store| store.saved().clone()).unwrap_or_default();
                let opening = Recording { saved, seed: playproof_player::fresh_seed(), ..opening };
                let mut session = ScreenSession::new(program, &opening)?;
                let (link, Line { name, password, .. }) =
                    (session.link.insert(Link::new(program, args.line.reach(args.is_shipped))), &args.line);
                args.host.into_iter().for_each(|address| link.host(address, name, password, true));
                args.join.into_iter().for_each(|address| link.join(address, name, password));
                let ended =
                    catch_unwind(AssertUnwindSafe(|| playproof_player::play_screens(&mut session, store, &mut report)));
                *replay = Some(session.recorded().to_text(&manifest.controls));
                (ended, session.fault.is_some())
            }
            (None, Some(file)) => {
                return Err(Problem::error(file.display(), "only a game with screens has such a replay"));
            }
            (None, None) => {
                let level = chosen_level(program, level.as_deref())?;
                let mut session = Session::new(program, Start { level, ..Start::default() })?;
                let ended = catch_unwind(AssertUnwindSafe(|| playproof_player::play(&mut session, &mut report)));
                *replay = session.run.replay.as_ref().map(|replay| replay.to_text(&manifest.controls));
                (ended, matches!(session.phase(), Phase::Fault(_)))
            }
        };
    ended.map_err(|_| Problem::error(&manifest.name, "the player stopped on a fault of its own"))??;
    if let Some((folder, runs @ 1..)) = recorder.map(Recorder::finish).transpose()? {
        output::note(format_args!("runs kept in {}: {runs}", folder.display()));
    }
    Ok(if failed { Answer::No } else { Answer::Yes })
}
