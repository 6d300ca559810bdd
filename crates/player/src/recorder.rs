//! Keeps each run of a session as a replay on this machine, for playtest reports.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use playproof_level::{Folder, ObjectId, Problem};
use playproof_sim::{Buttons, Input, Outcome, Replay, Rules};

use crate::Run;

const FOLDER: &str = "playtests";

/// Where the runs of a game are kept: in its folder, or beside its pack.
pub fn playtests_folder(game: &Path) -> PathBuf {
    if game.is_dir() { game.join(FOLDER) } else { game.with_extension(FOLDER) }
}

pub struct Recorder {
    game: PathBuf,
    /// The name of this session's folder. Later sessions sort later, and those of two machines never collide.
    session: String,
    /// The run so far, and how many ticks it has.
    open: Option<(Replay, Arc<Rules>)>,
    ticks: u32,
    saved: usize,
    failure: Option<Problem>,
}

impl Recorder {
    pub fn new(game: &Path) -> Self {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let session = format!("{now}-{}", ObjectId::random());
        Self { game: game.to_owned(), session, open: None, ticks: 0, saved: 0, failure: None }
    }

    /// Call it after each tick of `run`, with that tick's input.
    pub fn observe(&mut self, run: &Run, input: &Input) {
        if run.ticks_since_end > 0 {
            return;
        }
        let tick = run.state.tick.0;
        let is_open = self.open.as_ref().is_some_and(|(_, rules)| Arc::ptr_eq(rules, &run.rules));
        let goes_on = is_open && tick == self.ticks + 1;
        if run.state.outcome != Outcome::Running {
            self.open.take_if(|_| goes_on);
            self.save();
            self.open = run.recorded().map(|replay| (replay, run.rules.clone()));
            self.save();
        } else if tick == 1 {
            self.save();
            (self.open, self.ticks) = (run.replay.clone().map(|replay| (replay, run.rules.clone())), tick);
        } else if let Some((replay, _)) = self.open.as_mut().filter(|_| goes_on && tick <= Replay::MOST_TICKS) {
            replay.push(input, 1);
            self.ticks = tick;
        }
    }

    /// Saves the run that was cut off. Returns the session's folder and how many runs it holds.
    pub fn finish(mut self) -> Result<(PathBuf, usize), Problem> {
        self.save();
        self.failure.map_or(Ok((playtests_folder(&self.game).join(self.session), self.saved)), Err)
    }

    fn save(&mut self) {
        let Some((mut replay, rules)) = self.open.take() else { return };
        let is_idle = |input: &Input| {
            let mut players = input.players.iter();
            input.messages.is_empty()
                && players.all(|player| player.buttons == Buttons::NONE && player.axes.iter().all(|axis| *axis == 0))
        };
        // Nobody was playing.
        if replay.runs.iter().all(|(_, input)| is_idle(input)) {
            return;
        }
        replay.content = Some(rules.content_hash());
        let file = format!("{}/{:04}-{}.replay", self.session, self.saved + 1, replay.level.replace('/', "-"));
        let text = replay.to_text(&rules.game.manifest.controls);
        let saved = match Folder::open(&self.game) {
            Ok(game) => game.save(&format!("{FOLDER}/{file}"), text.as_bytes()),
            Err(_) => playproof_level::save(&playtests_folder(&self.game).join(file), text.as_bytes()),
        };
        self.saved += usize::from(saved.is_ok());
        self.failure = self.failure.take().or(saved.err());
    }
}
