//! A run of a level, kept as its inputs.

use std::sync::Arc;

use playproof_level::{Fields, Problem};

use crate::{Input, Log, Outcome, Rules, SIMULATION_VERSION, Scripts, State, Tick, step};

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub level: String,
    pub seed: u64,
    /// What was carried in, over the level's fresh start. A proof has none.
    pub carry: Fields,
    pub simulation: u32,
    /// [`Rules::content_hash`] and the last [`State::hash`] when it was recorded, once sealed.
    pub content: Option<u64>,
    pub hash: Option<u64>,
    /// Each input, and for how many ticks it lasts.
    pub runs: Vec<(u32, Input)>,
}

impl Replay {
    /// A day of play.
    pub const MOST_TICKS: u32 = 24 * 60 * 60 * crate::TICKS_PER_SECOND;

    pub fn new(level: &str, seed: u64, carry: Fields) -> Self {
        Self {
            level: level.to_owned(),
            seed,
            carry,
            simulation: SIMULATION_VERSION,
            content: None,
            hash: None,
            runs: Vec::new(),
        }
    }

    pub fn push(&mut self, input: &Input, ticks: u32) {
        match self.runs.last_mut() {
            _ if ticks == 0 => {}
            Some((count, last)) if last == input => *count += ticks,
            _ => self.runs.push((ticks, input.clone())),
        }
    }

    pub fn ticks(&self) -> u32 {
        self.runs.iter().map(|(count, _)| count).sum()
    }

    /// One for each tick.
    pub fn inputs(&self) -> impl Iterator<Item = &Input> {
        self.runs.iter().flat_map(|(count, input)| std::iter::repeat_n(input, *count as usize))
    }

    /// Keeps the first `ticks`, and unseals it.
    pub fn truncate(&mut self, ticks: u32) {
        let mut left = ticks;
        self.runs.retain_mut(|(count, _)| {
            *count = left.min(*count);
            left -= *count;
            *count > 0
        });
        (self.content, self.hash) = (None, None);
    }

    /// Records how it ended, so that a later run can tell whether it diverged.
    pub fn seal(&mut self, rules: &Rules, end: &State) {
        (self.simulation, self.content, self.hash) = (SIMULATION_VERSION, Some(rules.content_hash()), Some(end.hash()));
    }

    /// Whether the same game and simulation gave another end than the recorded one, which is a fault of the kit.
    pub fn diverges(&self, rules: &Rules, end: &State) -> bool {
        self.simulation == SIMULATION_VERSION
            && self.content == Some(rules.content_hash())
            && self.hash.is_some_and(|hash| hash != end.hash())
    }

    pub fn start(&self, rules: &Rules) -> State {
        State::start(rules, self.seed, &self.carry)
    }

    /// Runs it until the inputs or the level end.
    pub fn run(&self, rules: &Arc<Rules>, scripts: &mut dyn Scripts) -> Result<State, Problem> {
        self.run_until(rules, scripts, Tick(u32::MAX), |_, _| {})
    }

    /// Runs it up to the tick `until`, showing `watch` each new state and what led to it.
    pub fn run_until(
        &self,
        rules: &Arc<Rules>,
        scripts: &mut dyn Scripts,
        until: Tick,
        mut watch: impl FnMut(&State, &Log),
    ) -> Result<State, Problem> {
        let (mut state, mut log) = (self.start(rules), Log::default());
        for input in self.inputs().take(until.0 as usize) {
            step(rules, scripts, &mut state, input, &mut log)?;
            watch(&state, &log);
            if state.outcome != Outcome::Running {
                break;
            }
        }
        Ok(state)
    }
}
