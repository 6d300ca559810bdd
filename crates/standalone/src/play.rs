//! Plays a game in its window or on its page, with its saves, its network and its playtests.

use std::{
    net::SocketAddr,
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
    task::Poll,
};

use playproof_level::Problem;
use playproof_player::{
    IS_BROWSER, Phase, Recorder, Report, ScreenSession, Session, Start, Store,
    network::{self, Link, Reach},
};
use playproof_script::Program;
use playproof_sim::screens::Recording;

use crate::{
    Answer,
    incident::{self, Evidence},
    named::chosen_level,
    output,
};

/// As the flags of `playproof play`.
#[derive(Default)]
pub struct Options {
    pub game: PathBuf,
    pub level: Option<String>,
    /// Where the caller will write the replay of the whole game.
    pub replay_file: Option<PathBuf>,
    pub record: bool,
    pub no_saves: bool,
    pub host: Option<SocketAddr>,
    pub join: Option<SocketAddr>,
    pub name: String,
    pub password: String,
    pub reach: Reach,
}

/// `path` is the program's own. There is evidence if something went wrong.
pub async fn shipped(program: &Program, path: PathBuf) -> (Result<Answer, Problem>, Option<Evidence>) {
    incident::log_panics();
    // A program that its player chose to run needs no leave to use the network.
    let (reach, mut replay) = (Reach { is_trusted: true, ..Reach::default() }, None);
    let options = Options { game: path, reach, ..Options::default() };
    let ended = play(&options, program, &mut replay).await.inspect_err(|why| incident::log(why));
    let evidence = (!matches!(ended, Ok(Answer::Yes))).then(|| incident::evidence(program, replay));
    (ended, evidence)
}

async fn unless_it_panics<T>(work: impl Future<Output = T>) -> Option<T> {
    let mut work = std::pin::pin!(work);
    let polled = std::future::poll_fn(|context| {
        let step = catch_unwind(AssertUnwindSafe(|| work.as_mut().poll(context)));
        step.map_or(Poll::Ready(None), |step| step.map(Some))
    });
    polled.await
}

/// Leaves the text of what was played in `replay`, however it ends.
pub async fn play(options: &Options, program: &Program, replay: &mut Option<String>) -> Result<Answer, Problem> {
    program.broken().cloned().map_or(Ok(()), Err)?;
    let manifest = &program.game.manifest;
    let level = options.level.as_ref().map(|typed| program.game.find_level(typed)).transpose()?;
    let mut recorder = ((options.record || manifest.record) && !IS_BROWSER).then(|| Recorder::new(&options.game));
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
    let in_lobby = options.host.or(options.join).map(|_| network::opening(program)).transpose()?;
    let (ended, failed) =
        match (in_lobby.or_else(|| ScreenSession::opening(program, level.as_deref())), &options.replay_file) {
            (Some(opening), _) => {
                let store = Store::folder_of(&manifest.name).filter(|_| !options.no_saves).as_deref().map(Store::open);
                let saved = store.as_ref().map(|store| store.saved().clone()).unwrap_or_default();
                let opening = Recording { saved, seed: playproof_player::fresh_seed(), ..opening };
                let mut session = ScreenSession::new(program, &opening)?;
                let Options { name, password, .. } = options;
                let link = session.link.insert(Link::new(program, options.reach));
                options.host.into_iter().for_each(|address| link.host(address, name, password, true));
                options.join.into_iter().for_each(|address| link.join(address, name, password));
                let ended = unless_it_panics(playproof_player::play_screens(&mut session, store, &mut report)).await;
                *replay = Some(session.recorded().to_text(&manifest.controls));
                (ended, session.fault.is_some())
            }
            (None, Some(file)) => {
                return Err(Problem::error(file.display(), "only a game with screens has such a replay"));
            }
            (None, None) => {
                let level = chosen_level(program, level.as_deref())?;
                let mut session = Session::new(program, Start { level, ..Start::default() })?;
                let ended = unless_it_panics(playproof_player::play(&mut session, &mut report)).await;
                *replay = session.run.replay.as_ref().map(|replay| replay.to_text(&manifest.controls));
                (ended, matches!(session.phase(), Phase::Fault(_)))
            }
        };
    ended.ok_or_else(|| Problem::error(&manifest.name, "the player stopped on a fault of its own"))??;
    if let Some((folder, runs @ 1..)) = recorder.map(Recorder::finish).transpose()? {
        output::note(format_args!("runs kept in {}: {runs}", folder.display()));
    }
    Ok(if failed { Answer::No } else { Answer::Yes })
}
