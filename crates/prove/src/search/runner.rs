//! Steps the real simulation for a search, and keeps it within its budget.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Instant,
};

use playproof_level::Problem;
use playproof_script::{Luau, Program};
use playproof_sim::{Call, EntityId, Event, Input, Log, Outcome, Replay, Rules, Scripts, State, World, step};

use super::{parking::Parking, variables::Held};
use crate::Budget;

/// Why work ended early.
#[derive(Debug)]
pub(crate) enum Stop {
    /// Out of time or memory, or cancelled.
    Spent,
    Fault(Problem),
}

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        Self::Fault(problem)
    }
}

/// `None` if the budget ran out, and an error for a script's fault.
pub(crate) fn within_budget<T>(result: Result<T, Stop>) -> Result<Option<T>, Problem> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Stop::Spent) => Ok(None),
        Err(Stop::Fault(problem)) => Err(problem),
    }
}

/// A budget whose time has begun to run.
#[derive(Clone)]
pub(crate) struct Deadline {
    pub budget: Budget,
    pub started: Instant,
    /// Whether a search under it, or under one made from it, has outgrown its memory.
    pub outgrown: Arc<AtomicBool>,
}

impl Deadline {
    pub fn new(budget: &Budget) -> Self {
        Self { budget: budget.clone(), started: Instant::now(), outgrown: Arc::default() }
    }

    pub fn check(&self) -> Result<(), Stop> {
        let spent = self.budget.cancel.is_cancelled() || self.started.elapsed() >= self.budget.time;
        if spent { Err(Stop::Spent) } else { Ok(()) }
    }

    /// With only this share of the time that is left.
    pub fn share_of_rest(&self, share: f64) -> Self {
        let kept_back = self.budget.time.saturating_sub(self.started.elapsed()).mul_f64(1.0 - share);
        Self { budget: Budget { time: self.budget.time - kept_back, ..self.budget.clone() }, ..self.clone() }
    }

    /// With a little more time, to finish with what was found just before the end.
    pub fn extended(&self) -> Self {
        let time = self.budget.time.saturating_add(self.budget.time / 10);
        Self { budget: Budget { time, ..self.budget.clone() }, ..self.clone() }
    }
}

/// Making a script state takes as long as a thousand ticks, and many runs call no handler.
struct Watched {
    program: Program,
    luau: Option<Luau>,
    calls: u32,
}

impl Scripts for Watched {
    fn begin_tick(&mut self) {
        if std::mem::take(&mut self.calls) > 0 {
            self.luau.iter_mut().for_each(Luau::begin_tick);
        }
    }

    fn call(&mut self, world: &mut World<'_>, entity: EntityId, call: &Call) -> Result<(), Problem> {
        self.calls += 1;
        let luau = match &mut self.luau {
            Some(luau) => luau,
            none => {
                let luau = none.insert(self.program.scripts()?);
                luau.begin_tick();
                luau
            }
        };
        luau.call(world, entity, call)
    }
}

/// Roughly how many bodies are moved between two looks at the clock.
const WORK_PER_LOOK: usize = 256;
const WORK_OF_A_CALL: usize = 64;

pub(crate) struct Runner {
    pub rules: Arc<Rules>,
    pub deadline: Deadline,
    pub log: Log,
    pub ticks: u64,
    pub parking: Option<Parking>,
    pub held: Option<Held>,
    /// Whether a timer was set in any state while something was held.
    pub met_timer: bool,
    scripts: Watched,
    work: usize,
}

impl Runner {
    /// With a fresh script state.
    pub fn new(program: &Program, rules: &Arc<Rules>, deadline: Deadline) -> Result<Self, Problem> {
        program.broken().map_or(Ok(()), |problem| Err(problem.clone()))?;
        let scripts = Watched { program: program.clone(), luau: None, calls: 0 };
        let (rules, log) = (rules.clone(), Log::default());
        Ok(Self {
            rules,
            deadline,
            log,
            ticks: 0,
            parking: None,
            held: None,
            met_timer: false,
            scripts,
            work: WORK_PER_LOOK,
        })
    }

    #[inline]
    pub fn step(&mut self, state: &mut State, input: &Input) -> Result<(), Stop> {
        self.work += 1 + state.entities.len() + WORK_OF_A_CALL * self.scripts.calls as usize;
        if self.work >= WORK_PER_LOOK {
            self.work = 0;
            self.deadline.check()?;
        }
        self.ticks += 1;
        step(&self.rules, &mut self.scripts, state, input, &mut self.log)?;
        if let Some(held) = &self.held {
            self.met_timer |= !state.timers.is_empty();
            held.restore(&mut World { rules: &self.rules, state, log: &mut self.log });
        }
        match &mut self.parking {
            Some(parking) if Parking::is_due(state) => parking.exchange(&self.rules, state, &self.deadline),
            _ => Ok(()),
        }
    }

    /// Whether the last step may have changed more than where bodies are.
    #[inline]
    pub fn stirred(&self) -> bool {
        self.scripts.calls > 0 || self.removed()
    }

    #[inline]
    pub fn removed(&self) -> bool {
        self.log.events.iter().any(|event| matches!(event, Event::Removed(_)))
    }

    /// Runs a replay from its start until it or the level ends, and shows `watch` every state, the first too.
    pub fn play(&mut self, replay: &Replay, mut watch: impl FnMut(&State)) -> Result<State, Stop> {
        let mut state = replay.start(&self.rules);
        watch(&state);
        for input in replay.inputs() {
            self.step(&mut state, input)?;
            watch(&state);
            if state.outcome != Outcome::Running {
                break;
            }
        }
        Ok(state)
    }
}
