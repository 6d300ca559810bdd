//! Looks for an easier way past each tight spot of a route, so that what is left is the level's doing.

use playproof_sim::{Aabb, Input, Outcome, TICKS_PER_SECOND, units};

use super::{
    InputMargin,
    gauge::{Gauge, Measured},
    route::Route,
};
use crate::search::{Quest, Stop};

/// Ticks of simulation for one search on to the goal.
const ONWARD: u64 = 200_000;
/// How much later than the old route a new one may pass the spot.
const DELAY: u32 = 5 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
enum Idea {
    /// Stand still for so many ticks, then go the same way with other inputs.
    Pause(u32),
    /// Keep this many cells away.
    Shun(i32),
}

/// Each with how many ticks before the spot it leaves the old route.
const IDEAS: [(u32, Idea); 10] = [
    (10, Idea::Pause(0)),
    (10, Idea::Pause(15)),
    (45, Idea::Pause(0)),
    (45, Idea::Pause(30)),
    (45, Idea::Shun(1)),
    (90, Idea::Pause(0)),
    (90, Idea::Pause(60)),
    (20, Idea::Pause(90)),
    (120, Idea::Shun(2)),
    (600, Idea::Shun(3)),
];

/// How far the inputs fall short of a margin of `aim`. One very tight input counts for more than a few fairly tight.
pub(super) fn harshness(inputs: &[InputMargin], aim: u32) -> u32 {
    inputs.iter().map(|input| (2 * aim).saturating_sub(input.early + input.late).pow(3)).sum()
}

impl Gauge {
    /// A wholly measured route, mended from its start to its end for up to `effort` ticks of simulation.
    /// Each `round` tries other ways.
    pub fn ease(&mut self, mut best: Measured, aim: u32, effort: u64, round: u64) -> Result<Measured, Stop> {
        let (most_ticks, deadline) = (self.searcher.ticks() + effort, self.searcher.runner.deadline.clone());
        let mut change = 0;
        while change < best.route.changes.len() {
            self.measure(&mut best, change + 1)?;
            let (mut spot, mut past) = (change, None);
            for (variation, (back, idea)) in (1 + round * IDEAS.len() as u64..).zip(IDEAS) {
                // What is left of the route must still be measured.
                let is_spent =
                    self.searcher.ticks() > most_ticks || deadline.started.elapsed() > deadline.budget.time / 2;
                if is_spent || best.inputs[spot].ticks() >= aim {
                    break;
                }
                let until = past.unwrap_or(0).max(best.route.checkpoint(spot));
                let Some((route, fork, rejoins)) = self.branch(&best.route, spot, until, back, idea, variation)? else {
                    continue;
                };
                let count = best.route.changes_before(until);
                self.measure(&mut best, count)?;
                let Some(easier) = self.if_easier(&best, count, route, fork, rejoins, aim)? else { continue };
                (best, past) = (easier, Some(rejoins));
                let since_fork = best.route.changes_before(fork)..best.inputs.len();
                let Some(tightest) = since_fork.min_by_key(|index| best.inputs[*index].ticks()) else { break };
                spot = tightest;
            }
            change = past.map_or(change + 1, |past| best.route.changes_before(past));
        }
        let count = best.route.changes.len();
        self.measure(&mut best, count)?;
        Ok(best)
    }

    /// Another route, the tick at which it leaves `old`, and its tick that matches `until` of the old one.
    fn branch(
        &mut self,
        old: &Route,
        spot: usize,
        until: u32,
        back: u32,
        idea: Idea,
        variation: u64,
    ) -> Result<Option<(Route, u32, u32)>, Stop> {
        let tick = old.changes[spot].tick;
        let fork = (0..=tick.saturating_sub(back)).rfind(|tick| old.moments[*tick as usize].stands).unwrap_or(0);
        let (mut replay, mut state) = (old.replay.clone(), old.state(&mut self.searcher.runner, fork)?);
        replay.truncate(fork);
        let mut follow = |gauge: &mut Self, state: &mut _, runs: Vec<(u32, Input)>| {
            runs.iter().try_for_each(|(ticks, input)| {
                replay.push(input, *ticks);
                (0..*ticks).try_for_each(|_| gauge.searcher.runner.step(state, input))
            })
        };

        let mut shunned = None;
        match idea {
            Idea::Pause(ticks) => {
                follow(self, &mut state, vec![(ticks, Input::solo(Default::default()))])?;
                let checkpoint = self.checkpoint(old, until)?;
                let Some(way) = self.way_back(&state, &checkpoint, until + DELAY, variation)? else { return Ok(None) };
                follow(self, &mut state, way)?;
            }
            Idea::Shun(cells) => {
                let flight = old.moments[tick as usize..].iter().skip(1).take_while(|moment| !moment.stands).count();
                let middle = old.moments[(tick as usize + (flight / 2).max(8)).min(old.moments.len() - 1)].at;
                shunned = Some(Aabb::around(units::point(middle), glam::IVec2::splat(cells * units::CELL)));
            }
        }
        let passed = state.tick.0;
        if state.outcome == Outcome::Running {
            let quest = Quest { allowance: ONWARD, shunned, ..Quest::to_finish(&state) };
            let Some(onward) = self.search(&quest)? else { return Ok(None) };
            onward.iter().for_each(|(ticks, input)| replay.push(input, *ticks));
        }
        let Some(route) = Route::trace(&mut self.searcher.runner, replay)? else { return Ok(None) };
        let rejoins = if shunned.is_some() { rejoining(old, until, &route, fork) } else { passed };
        Ok(Some((route, fork, rejoins)))
    }

    /// `route`, measured up to `rejoins`, if that stretch is easier than the first `count` changes of `old`.
    fn if_easier(
        &mut self,
        old: &Measured,
        count: usize,
        route: Route,
        fork: u32,
        rejoins: u32,
        aim: u32,
    ) -> Result<Option<Measured>, Stop> {
        let shared = (0..count).take_while(|change| old.route.checkpoint(*change) < fork).count();
        let to_beat = harshness(&old.inputs[shared..count], aim);
        let mut new = Measured { route, inputs: old.inputs[..shared].to_vec() };
        for count in shared..=new.route.changes_before(rejoins).max(shared) {
            self.measure(&mut new, count)?;
            if harshness(&new.inputs[shared..], aim) >= to_beat {
                return Ok(None);
            }
        }
        Ok(Some(new))
    }
}

/// The tick at which `new` is where `old` is at `until`, with the most like time to go; or its end, if it never is.
fn rejoining(old: &Route, until: u32, new: &Route, fork: u32) -> u32 {
    let (at, to_go) = (old.moments[until as usize].at, old.ticks() - until);
    let near = (fork..=new.ticks()).filter(|tick| new.moments[*tick as usize].at.distance(at) < 1.5);
    near.min_by_key(|tick| to_go.abs_diff(new.ticks() - tick)).unwrap_or(new.ticks())
}
