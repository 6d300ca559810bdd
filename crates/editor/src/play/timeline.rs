//! The last minutes of play, kept as every input and a copy of the run now and then. Any moment can be had again.

use std::collections::VecDeque;

use playproof_level::Problem;
use playproof_player::Run;
use playproof_script::{Luau, Program};
use playproof_sim::{Input, Log, Replay, TICKS_PER_SECOND};

use crate::background::Load;

/// Ticks since play began. Unlike a state's own tick, it goes on counting through deaths.
pub type Moment = u32;

const KEPT: Moment = 10 * 60 * TICKS_PER_SECOND;

/// What follows a copy is worked out from it, so each edit, tweak and restart makes one too.
struct Snapshot {
    at: Moment,
    run: Run,
    program: Program,
}

pub struct Timeline {
    /// Each input, and the moment from which it is held.
    inputs: Vec<(Moment, Input)>,
    end: Moment,
    /// Where each attempt at the level begins.
    attempts: Vec<Moment>,
    snapshots: VecDeque<Snapshot>,
    /// The moment that was last asked for, since the next one usually follows it.
    latest: Option<(Moment, Run)>,
    scripts: Option<(Load, Luau)>,
}

impl Timeline {
    pub fn new(run: &Run, program: &Program) -> Self {
        let snapshots = VecDeque::from([Snapshot { at: 0, run: run.clone(), program: program.clone() }]);
        Self { inputs: Vec::new(), end: 0, attempts: vec![0], snapshots, latest: None, scripts: None }
    }

    pub fn first(&self) -> Moment {
        self.snapshots[0].at
    }

    pub fn end(&self) -> Moment {
        self.end
    }

    pub fn attempts(&self) -> &[Moment] {
        &self.attempts
    }

    /// From the start of the attempt that `moment` is in to its last moment.
    pub fn attempt_around(&self, moment: Moment) -> (Moment, Moment) {
        let next = self.attempts.partition_point(|start| *start <= moment);
        (self.attempts[next - 1], self.attempts.get(next).map_or(self.end, |start| start - 1))
    }

    /// The input that leads on from `moment`.
    pub fn input(&self, moment: Moment) -> Option<&Input> {
        let index = self.inputs.partition_point(|(from, _)| *from <= moment).checked_sub(1)?;
        (moment < self.end).then(|| &self.inputs[index].1)
    }

    /// Adds the inputs from one moment up to another to `replay`.
    pub fn copy_inputs(&self, (from, to): (Moment, Moment), replay: &mut Replay) {
        let first = self.inputs.partition_point(|(start, _)| *start <= from).saturating_sub(1);
        for (index, (start, input)) in self.inputs.iter().enumerate().skip(first) {
            let until = self.inputs.get(index + 1).map_or(self.end, |(next, _)| *next);
            replay.push(input, until.min(to).saturating_sub(from.max(*start)));
        }
    }

    pub fn push(&mut self, input: &Input, ticks: u32) {
        if ticks > 0 && self.inputs.last().is_none_or(|(_, last)| last != input) {
            self.inputs.push((self.end, input.clone()));
        }
        self.end += ticks;
    }

    /// Forgets all that comes after `moment`.
    pub fn cut(&mut self, moment: Moment) {
        self.inputs.truncate(self.inputs.partition_point(|(from, _)| *from < moment));
        self.attempts.retain(|start| *start <= moment);
        self.snapshots.retain(|snapshot| snapshot.at <= moment);
        (self.end, self.latest) = (moment, None);
    }

    /// Says what the run now is at `moment`. The rest of that attempt's inputs go on from it, and later ones are lost.
    pub fn rewrite(&mut self, at: Moment, run: &Run, program: &Program) {
        self.cut(self.attempt_around(at).1);
        self.snapshots.retain(|snapshot| snapshot.at < at);
        self.snapshots.push_back(Snapshot { at, run: run.clone(), program: program.clone() });
    }

    /// The level starts again at the last moment.
    pub fn restart(&mut self, run: &Run, program: &Program) {
        self.attempts.extend(Some(self.end).filter(|end| self.attempts.last() != Some(end)));
        self.rewrite(self.end, run, program);
    }

    /// Keeps a copy if the last is long enough ago. A crowded level gets fewer, so that they take no more memory.
    pub fn pass(&mut self, at: Moment, run: &Run, program: &Program) {
        let apart = TICKS_PER_SECOND * (1 + run.state.entities.len() as u32 / 500);
        if self.snapshots.back().is_some_and(|last| at >= last.at + apart) {
            self.snapshots.push_back(Snapshot { at, run: run.clone(), program: program.clone() });
        }
        while self.snapshots.get(1).is_some_and(|second| second.at + KEPT <= at) {
            self.snapshots.pop_front();
        }
    }

    /// The run as it was, under the rules of its time. `log` is left with the events of the last tick that was run.
    /// An error is a script's, with the last moment before it.
    pub fn run_at(&mut self, moment: Moment, log: &mut Log) -> Result<Run, (Moment, Problem)> {
        let snapshot = &self.snapshots[self.snapshots.partition_point(|snapshot| snapshot.at <= moment).max(1) - 1];
        let latest = self.latest.take().filter(|(at, _)| (snapshot.at..=moment).contains(at));
        let (from, mut run) = latest.unwrap_or_else(|| (snapshot.at, snapshot.run.clone()));
        let program = snapshot.program.clone();
        let load = Load(program.game.clone());
        let mut scripts = match self.scripts.take() {
            Some((made_for, scripts)) if made_for == load => scripts,
            _ => program.scripts().map_err(|problem| (from, problem))?,
        };
        log.events.clear();
        for at in from..moment {
            let Some(input) = self.input(at) else { break };
            run.tick(&mut scripts, input, log).map_err(|problem| (at, problem))?;
            self.pass(at + 1, &run, &program);
        }
        (self.latest, self.scripts) = (Some((moment, run.clone())), Some((load, scripts)));
        Ok(run)
    }
}
