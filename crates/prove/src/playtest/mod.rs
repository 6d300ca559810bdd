//! What recorded runs say of a level: where people went, died and gave up, and how many tries they took.

mod heatmap;

use std::sync::Arc;

use glam::Vec2;
use playproof_level::{Game, Problem, Severity};
use playproof_script::Program;
use playproof_sim::{Log, Outcome, Replay, Rules, Tick, step};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Cancel;
pub use heatmap::Heatmap;

/// Where a game keeps the runs that it records.
pub const FOLDER: &str = "playtests";
const MOST_TRAILS: usize = 100;
const MOST_TRAIL_POINTS: usize = 3000;
const TICKS_A_POINT: u32 = 3;

#[derive(Clone, Debug)]
pub struct Recording {
    /// Its path. The recordings in one folder are one session of play.
    pub file: String,
    pub replay: Replay,
}

impl Recording {
    pub fn session(&self) -> &str {
        self.file.rsplit_once(['/', '\\']).map_or("", |(folder, _)| folder)
    }
}

/// Those in the game's [`FOLDER`], in the order of play, and a warning for each file that cannot be read.
pub fn recordings(game: &Game) -> (Vec<Recording>, Vec<Problem>) {
    let (mut recordings, mut problems) = (Vec::new(), Vec::new());
    for file in game.files.list(FOLDER).into_iter().filter(|file| file.ends_with(".replay")) {
        match game.files.read_text(&file).and_then(|text| Replay::parse(&file, &text, &game.manifest.controls)) {
            Ok(replay) => recordings.push(Recording { file, replay }),
            Err(problem) => problems.push(Problem { severity: Severity::Warning, ..problem }),
        }
    }
    (recordings, problems)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Died,
    /// The run stops with the player alive: they left the game, or started again.
    GaveUp,
}

/// One recorded run, as it went when run again.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub session: String,
    pub ending: Ending,
    pub length: Tick,
    /// The centre of the player's body at the end, in cells, brought inside the level's bounds.
    pub end: Vec2,
    /// Where it was every few ticks. Only a level's first hundred runs have one, and only for their first minutes.
    pub trail: Vec<Vec2>,
}

/// All the runs of one level.
#[derive(Clone, Debug, Default)]
pub struct Playtest {
    pub runs: Vec<Run>,
    /// How many runs passed through each cell.
    pub paths: Heatmap,
    /// How many ended in each.
    pub deaths: Heatmap,
    pub giving_up: Heatmap,
    /// How many were recorded before the level or its game last changed, and so may have gone otherwise.
    pub outdated: usize,
    /// A warning for each run that was left out, since a script failed in it.
    pub problems: Vec<Problem>,
}

impl Playtest {
    /// Runs those of the `recordings` that are of this level. Once cancelled, it returns with the runs so far.
    pub fn of(program: &Program, rules: &Arc<Rules>, recordings: &[Recording], cancel: &Cancel) -> Self {
        let mut playtest = Self::default();
        for recording in recordings.iter().filter(|recording| recording.replay.level == rules.name) {
            if let Err(fault) = playtest.add(program, rules, recording, cancel) {
                playtest.problems.push(Problem::warning(&recording.file, format!("this run is left out: {fault}")));
            }
        }
        playtest
    }

    fn add(&mut self, program: &Program, rules: &Arc<Rules>, run: &Recording, cancel: &Cancel) -> Result<(), Problem> {
        let (replay, bounds) = (&run.replay, rules.level.bounds);
        let (mut state, mut log, mut scripts) = (replay.start(rules), Log::default(), program.scripts()?);
        let (mut inputs, mut cells) = (replay.inputs(), FxHashSet::default());
        let (mut end, mut trail) = (bounds.origin.as_vec2(), Vec::new());
        loop {
            if cancel.is_cancelled() {
                return Ok(());
            }
            if let Some(player) = state.player(0) {
                end = player.centre();
                cells.insert(end.floor().as_ivec2());
                let has_room = self.runs.len() < MOST_TRAILS && trail.len() < MOST_TRAIL_POINTS;
                trail.extend((has_room && state.tick.0.is_multiple_of(TICKS_A_POINT)).then_some(end));
            }
            let Some(input) = inputs.next().filter(|_| state.outcome == Outcome::Running) else { break };
            step(rules, &mut scripts, &mut state, input, &mut log)?;
        }

        // A fall out of the level is marked where it left.
        let end = end.min(bounds.end().as_vec2() - 0.5).max(bounds.origin.as_vec2() + 0.5);
        let (ending, heatmap) = match state.outcome {
            Outcome::Finished { .. } => (Ending::Finished, None),
            Outcome::Died => (Ending::Died, Some(&mut self.deaths)),
            Outcome::Running => (Ending::GaveUp, Some(&mut self.giving_up)),
        };
        heatmap.into_iter().for_each(|heatmap| heatmap.add(end.floor().as_ivec2()));
        cells.into_iter().filter(|cell| bounds.contains(*cell)).for_each(|cell| self.paths.add(cell));
        self.outdated += usize::from(replay.content.is_some_and(|content| content != rules.content_hash()));
        self.runs.push(Run { session: run.session().to_owned(), ending, length: state.tick, end, trail });
        Ok(())
    }

    pub fn ending_in(&self, ending: Ending) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(move |run| run.ending == ending)
    }

    /// For each finish, how many runs its session took to get there, counting from its last finish.
    pub fn tries(&self) -> Vec<u32> {
        let (mut so_far, mut tries) = (FxHashMap::<&str, u32>::default(), Vec::new());
        for run in &self.runs {
            let count = so_far.entry(&run.session).or_default();
            *count += 1;
            tries.extend((run.ending == Ending::Finished).then(|| std::mem::take(count)));
        }
        tries
    }

    /// How many sessions played the level, and how many of those finished it.
    pub fn sessions(&self) -> (usize, usize) {
        let played: FxHashSet<_> = self.runs.iter().map(|run| &run.session).collect();
        let finished: FxHashSet<_> = self.ending_in(Ending::Finished).map(|run| &run.session).collect();
        (played.len(), finished.len())
    }
}
