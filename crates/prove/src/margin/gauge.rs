//! Makes one input of a route early or late, and sees whether the player gets away with it.

use glam::Vec2;
use playproof_sim::{Input, Outcome, State, Tick};

use super::{InputMargin, route::Route};
use crate::search::{Ending, Key, Quest, Searcher, Stop, Visit};

/// After a mistimed input the player goes on as planned for this many ticks, and may then do anything to make up for it.
const REACTION: u32 = 12;
/// The time that may be lost in doing so. It is too short for a second try at a jump, or for a guard's next round.
const SLACK: u32 = 30;
/// In cells.
const NEAR: f32 = 0.75;
/// Ticks of search for a way back to the route: at least, and for each tick to the checkpoint.
const ALLOWANCE: u64 = 4000;
const ALLOWANCE_A_TICK: u64 = 30;

/// A route, and the margins of its first changes.
#[derive(Clone)]
pub(super) struct Measured {
    pub route: Route,
    pub inputs: Vec<InputMargin>,
}

/// A moment of a route for the player to get back to. Finishing the level does as well.
pub(super) struct Checkpoint {
    state: State,
    /// `None` for the end of the route.
    at: Option<Vec2>,
    stands: bool,
}

impl Checkpoint {
    fn is_near(&self, state: &State) -> bool {
        let (Some(at), Some(player)) = (self.at, state.player(0)) else { return false };
        (player.centre() - at).abs().max_element() <= NEAR && (player.on_ground || !self.stands)
    }
}

/// One way of getting an input wrong: leave the route at `from`, hold `held` for `ticks`, and go on from `resume`.
struct Slip<'a> {
    from: u32,
    held: &'a Input,
    ticks: u32,
    resume: u32,
}

pub(super) struct Gauge {
    pub searcher: Searcher,
    /// A wider margin than this is not measured.
    pub most: u32,
}

impl Gauge {
    /// Goes on until the first `count` changes are measured.
    pub fn measure(&mut self, measured: &mut Measured, count: usize) -> Result<(), Stop> {
        for change in measured.inputs.len()..count {
            measured.inputs.push(self.margin(&measured.route, change)?);
        }
        Ok(())
    }

    pub fn checkpoint(&mut self, route: &Route, tick: u32) -> Result<Checkpoint, Stop> {
        let state = route.state(&mut self.searcher.runner, tick)?;
        let at = (tick < route.ticks()).then_some(route.moments[tick as usize].at);
        Ok(Checkpoint { at, stands: state.player(0).is_some_and(|player| player.on_ground), state })
    }

    /// Widens the window by a tick on each side in turn.
    fn margin(&mut self, route: &Route, change: usize) -> Result<InputMargin, Stop> {
        let (tick, checkpoint) = (route.changes[change].tick, self.checkpoint(route, route.checkpoint(change))?);
        let (mut early, mut late, mut open) = (0, 0, [true; 2]);
        while early + late < 2 * self.most && open != [false; 2] {
            let is_late = !open[0] || (open[1] && late < early);
            let (side, shift) = if is_late { (&mut late, 1) } else { (&mut early, -1) };
            match self.forgives(route, tick, shift * (*side as i32 + 1), &checkpoint)? {
                true => *side += 1,
                false => open[usize::from(is_late)] = false,
            }
        }
        let (at, change) = (route.moments[tick as usize].at, route.changes[change].words.clone());
        Ok(InputMargin { tick: Tick(tick), at, change, early, late })
    }

    /// The inputs that follow a mistimed one may move with it, or keep their own times.
    fn forgives(&mut self, route: &Route, tick: u32, shift: i32, checkpoint: &Checkpoint) -> Result<bool, Stop> {
        // What is held before the level starts is held from its first tick.
        let Some(actual) = tick.checked_add_signed(shift) else { return Ok(true) };
        let steady = |tick: u32| Input { players: route.input(tick).players.clone(), messages: Vec::new() };
        let (before, after) = (tick.checked_sub(1).map(steady).unwrap_or_default(), steady(tick));
        let slips = match shift.unsigned_abs() {
            ticks if shift < 0 => [0, ticks].map(|ticks| Slip { from: actual, held: &after, ticks, resume: tick }),
            ticks => [tick, actual].map(|resume| Slip { from: tick, held: &before, ticks, resume }),
        };
        let latest = checkpoint.state.tick.0 + SLACK + shift.max(0) as u32;
        let mut astray = Vec::new();
        // An input that is late by its whole length was never made.
        for slip in slips.iter().filter(|slip| route.input(slip.resume).players == after.players) {
            let mut state = route.state(&mut self.searcher.runner, slip.from)?;
            let inputs = std::iter::repeat_n(slip.held, slip.ticks as usize);
            for input in inputs.chain((slip.resume..).map(|tick| route.input(tick))) {
                self.searcher.runner.step(&mut state, input)?;
                let has_reacted = state.tick.0 >= actual + REACTION;
                if state.outcome.is_finished() || (has_reacted && self.is_back(&state, checkpoint)) {
                    return Ok(true);
                }
                if state.outcome != Outcome::Running || state.tick.0 >= latest {
                    break;
                }
                astray.extend((state.tick.0 == actual + REACTION).then(|| state.clone()));
            }
        }
        for state in &astray {
            if self.way_back(state, checkpoint, latest, 0)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Which keys are taken and which doors are open, as far as the search has found that to matter.
    fn situation(&self, state: &State) -> Key {
        self.searcher.relevance.facts(&self.searcher.runner.rules, state).key()
    }

    fn is_back(&self, state: &State, checkpoint: &Checkpoint) -> bool {
        state.outcome == Outcome::Running
            && checkpoint.is_near(state)
            && self.situation(state) == self.situation(&checkpoint.state)
    }

    /// Inputs that lead to the checkpoint by the tick `latest`.
    pub fn way_back(
        &mut self,
        from: &State,
        checkpoint: &Checkpoint,
        latest: u32,
        variation: u64,
    ) -> Result<Option<Vec<(u32, Input)>>, Stop> {
        let longest = latest.saturating_sub(from.tick.0);
        loop {
            let situation = self.situation(&checkpoint.state);
            let wanted = |visit: &Visit<'_>| {
                visit.state.outcome.is_finished() || (visit.situation == situation && checkpoint.is_near(visit.state))
            };
            let toward = checkpoint.at.and(checkpoint.state.player(0)).map(|player| self.searcher.anchor(player));
            let found = self.search(&Quest {
                wanted: &wanted,
                toward,
                allowance: ALLOWANCE + ALLOWANCE_A_TICK * u64::from(longest),
                longest,
                variation,
                ..Quest::to_finish(from)
            })?;
            // If not, the search has learnt that something else matters, and was looking for the wrong thing.
            if found.is_some() || situation == self.situation(&checkpoint.state) {
                return Ok(found);
            }
        }
    }

    pub fn search(&mut self, quest: &Quest<'_>) -> Result<Option<Vec<(u32, Input)>>, Stop> {
        let report = self.searcher.search(quest)?;
        match report.ending {
            Ending::Found(node) => Ok(Some(report.path(node))),
            Ending::Spent => Err(Stop::Spent),
            _ => Ok(None),
        }
    }
}
