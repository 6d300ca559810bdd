//! Where a tick's time goes, and which handler a script's error came from. Both run the tick again on a copy.

use std::time::{Duration, Instant};

use playproof_level::Problem;
use playproof_player::Run;
use playproof_sim::{Call, EntityId, Handler, Input, KindId, Log, Scripts, TICKS_PER_SECOND, World, step};

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub calls: u32,
    pub time: Duration,
}

/// Sums over some ticks.
#[derive(Clone, Default)]
pub struct Sample {
    pub ticks: u32,
    pub whole: Duration,
    /// Of each kind's handlers.
    pub kinds: Vec<Cost>,
}

#[derive(Default)]
pub struct Timing {
    growing: Sample,
    full: Option<Sample>,
}

pub struct Culprit {
    pub entity: EntityId,
    pub kind: KindId,
    /// Such as `on_touch`.
    pub handler: &'static str,
}

impl Timing {
    /// The last whole second, or as much as there is of the first.
    pub fn sample(&self) -> &Sample {
        self.full.as_ref().unwrap_or(&self.growing)
    }

    pub fn measure(&mut self, run: &Run, scripts: &mut dyn Scripts, input: &Input) {
        self.growing.add(run, scripts, input);
        if self.growing.ticks == TICKS_PER_SECOND {
            self.full = Some(std::mem::take(&mut self.growing));
        }
    }
}

/// The handler that fails in the next tick.
pub fn culprit(run: &Run, scripts: &mut dyn Scripts, input: &Input) -> Option<Culprit> {
    Sample::default().add(run, scripts, input)
}

impl Sample {
    fn add(&mut self, run: &Run, scripts: &mut dyn Scripts, input: &Input) -> Option<Culprit> {
        self.kinds.resize(run.rules.kinds.0.len(), Cost::default());
        let (mut state, mut log) = (run.state.clone(), Log::default());
        let mut watched = Watched { scripts, costs: &mut self.kinds, culprit: None };
        let began = Instant::now();
        // The real tick reports the error.
        let _ = step(&run.rules, &mut watched, &mut state, input, &mut log);
        self.whole += began.elapsed();
        self.ticks += 1;
        watched.culprit
    }
}

struct Watched<'a> {
    scripts: &'a mut dyn Scripts,
    costs: &'a mut [Cost],
    culprit: Option<Culprit>,
}

impl Scripts for Watched<'_> {
    fn begin_tick(&mut self) {
        self.scripts.begin_tick();
    }

    fn call(&mut self, world: &mut World<'_>, entity: EntityId, call: &Call) -> Result<(), Problem> {
        let Ok(kind) = world.entity(entity).map(|entity| entity.kind) else { return Ok(()) };
        let began = Instant::now();
        let result = self.scripts.call(world, entity, call);
        let cost = &mut self.costs[kind.index()];
        (cost.calls, cost.time) = (cost.calls + 1, cost.time + began.elapsed());
        let handler = Handler::ALL[call.handler() as usize].1;
        result.inspect_err(|_| self.culprit = Some(Culprit { entity, kind, handler }))
    }
}
