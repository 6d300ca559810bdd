//! `playproof play`

use std::path::PathBuf;

use playproof_level::{Problem, save};
use playproof_player::{Phase, Recorder, Report, ScreenSession, Session, Start, Store};
use playproof_script::Program;
use playproof_sim::screens::Recording;

use super::{Answer, chosen_level};
use crate::output;

#[derive(clap::Args)]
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
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let program = super::open_game(&args.game)?;
    program.broken().cloned().map_or(Ok(()), Err)?;
    let level = args.level.as_ref().map(|typed| program.game.find_level(typed)).transpose()?;
    let mut recorder = (args.record || program.game.manifest.record).then(|| Recorder::new(&args.game));
    let mut report = |report: Report<'_>| match report {
        Report::Printed(line) => output::note(format_args!("{line}")),
        Report::Problem(problem) => output::tell(&problem),
        Report::Tick(run, input) => recorder.iter_mut().for_each(|recorder| recorder.observe(run, input)),
    };
    let failed = match (ScreenSession::opening(&program, level.as_deref()), &args.save_replay) {
        (Some(opening), _) => play_screens(args, &program, opening, &mut report)?,
        (None, Some(file)) => return Err(Problem::error(file.display(), "only a game with screens has such a replay")),
        (None, None) => {
            let level = chosen_level(&program, level.as_deref())?;
            let mut session = Session::new(&program, Start { level, ..Start::default() })?;
            playproof_player::play(&mut session, &mut report)?;
            matches!(session.phase(), Phase::Fault(_))
        }
    };
    if let Some((folder, runs @ 1..)) = recorder.map(Recorder::finish).transpose()? {
        output::note(format_args!("runs kept in {}: {runs}", folder.display()));
    }
    Ok(if failed { Answer::No } else { Answer::Yes })
}

/// Gives whether a script failed.
fn play_screens(
    args: &Args,
    program: &Program,
    opening: Recording,
    report: &mut dyn FnMut(Report<'_>),
) -> Result<bool, Problem> {
    let folder = Store::folder_of(&program.game.manifest.name).filter(|_| !args.no_saves);
    let store = folder.as_deref().map(Store::open);
    let saved = store.as_ref().map(|store| store.saved().clone()).unwrap_or_default();
    let mut session =
        ScreenSession::new(program, &Recording { saved, seed: playproof_player::fresh_seed(), ..opening })?;
    playproof_player::play_screens(&mut session, store, report)?;
    if let Some(file) = &args.save_replay {
        save(file, session.recorded().to_text(&program.game.manifest.controls).as_bytes())?;
    }
    Ok(session.fault.is_some())
}
