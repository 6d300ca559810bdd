//! What a level does by itself, found by watching it while the player touches nothing.

use std::collections::BTreeMap;

use playproof_sim::{Entity, EntityId, Handler, Input, Outcome, State, TICKS_PER_SECOND, motion::Motion};

use super::{
    bits::Bits,
    runner::{Runner, Stop},
    variables::{Values, Variable},
};

const WATCHED_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// With no timer set and no clock read, a level that has done nothing for this long is not going to.
const QUIET_TICKS: u32 = TICKS_PER_SECOND;

#[derive(Default)]
pub(crate) struct Habits {
    /// The placed entities that keep moving or changing.
    pub restless: Bits,
    /// The variables that changed more than once.
    pub trends: BTreeMap<Variable, Trend>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Trend {
    pub changes: u32,
    pub rises: u32,
    /// The sum of the changes of a number.
    pub drift: f64,
}

impl Habits {
    pub fn watch(runner: &mut Runner, start: &State) -> Result<Self, Stop> {
        let rules = runner.rules.clone();
        let mut habits = Self::default();
        let mut has_surprises = false;
        for placed in &rules.placed {
            let setup = rules.first_setup(&placed.entity);
            let moves = setup.motion != Motion::Free || (!setup.rests() && setup.hazard.is_some());
            if moves && !setup.is_player {
                habits.restless.insert(placed.entity.id.0 as usize);
            }
            has_surprises |= setup.handlers.has(Handler::Start) || setup.handlers.has(Handler::Tick);
        }
        if !has_surprises {
            return Ok(habits);
        }

        let mut state = start.clone();
        let mut stirrings: BTreeMap<EntityId, u32> = BTreeMap::new();
        let mut quiet = 0;
        for tick in 0..WATCHED_TICKS {
            let before = state.clone();
            runner.step(&mut state, &Input::default())?;
            if state.outcome != Outcome::Running {
                // The level is watched, not played, so a player who is run over stands up again.
                if runner.log.touched.is_empty() {
                    break;
                }
                state.outcome = Outcome::Running;
            }
            let is_as_it_was = |now: &Entity| {
                habits.restless.contains(now.id.0 as usize) || before.entity(&rules, now.id) == Some(now)
            };
            let is_quiet = state.timers.is_empty()
                && !runner.log.reads.clock
                && (&state.fields, &state.carried, &state.random) == (&before.fields, &before.carried, &before.random)
                && state.entities.iter().all(is_as_it_was);
            quiet = if is_quiet { quiet + 1 } else { 0 };
            if quiet >= QUIET_TICKS {
                break;
            }
            for (variable, old, new) in Values::of(&before).changes(&rules, &state) {
                let change = new.as_number().zip(old.as_number()).map_or(0.0, |(new, old)| new - old);
                let trend = habits.trends.entry(variable).or_default();
                trend.changes += 1;
                trend.rises += u32::from(change > 0.0);
                trend.drift += change;
            }
            let rang = before.timers.iter().filter(|timer| timer.due <= state.tick).map(|timer| timer.entity);
            // What merely drops into place has stopped by the second half.
            let changed = state.entities.iter().filter(|now| {
                let differs = |old: &Entity| {
                    old.solidity != now.solidity || (old.position != now.position && 2 * tick > WATCHED_TICKS)
                };
                !habits.restless.contains(now.id.0 as usize) && before.entity(&rules, now.id).is_some_and(differs)
            });
            rang.chain(changed.map(|entity| entity.id)).for_each(|id| *stirrings.entry(id).or_default() += 1);
        }
        for (id, _) in stirrings.iter().filter(|(id, count)| **count > 1 && rules.placed(**id).is_some()) {
            habits.restless.insert(id.0 as usize);
        }
        habits.trends.retain(|_, trend| trend.changes > 1);
        Ok(habits)
    }
}
