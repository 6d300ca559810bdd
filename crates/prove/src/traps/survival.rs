//! Whether the player can live on from a state, as one who is trapped does.

use glam::IVec2;
use playproof_sim::{Input, Outcome, State, TICKS_PER_SECOND};
use rustc_hash::FxHashSet;

use crate::search::{Runner, Searcher, Stop};

/// A player who cannot live this long is dying, and not trapped.
pub(super) const SURVIVAL: u32 = 5 * TICKS_PER_SECOND;
/// Ticks of simulation, after which a player who has found no way to live is taken to have none.
const ALLOWANCE: u64 = 40_000;

/// Looks depth first, and tries touching nothing before anything else.
pub(super) fn survives(searcher: &mut Searcher, from: &State) -> Result<bool, Stop> {
    let (inputs, stride) = (searcher.actions(), if searcher.is_moved_by_script() { 1 } else { 6 });
    let (mut seen, limit) = (FxHashSet::default(), searcher.runner.ticks + ALLOWANCE);
    let mut path = vec![(from.clone(), inputs.iter())];
    while let Some((state, untried)) = path.last_mut().filter(|_| searcher.runner.ticks < limit) {
        let Some(input) = untried.next() else {
            path.pop();
            continue;
        };
        let mut state = state.clone();
        (0..stride).try_for_each(|_| searcher.runner.step(&mut state, input))?;
        if state.outcome != Outcome::Running {
            continue;
        }
        if state.tick.0 - from.tick.0 >= SURVIVAL {
            return Ok(true);
        }
        if seen.insert((state.tick, searcher.likeness(&state))) {
            path.push((state, inputs.iter()));
        }
    }
    Ok(false)
}

/// The state after each whole second of touching nothing, from none up to `seconds`, for as long as the player could
/// survive from it by going on like that.
pub(super) fn idle(runner: &mut Runner, from: &State, seconds: u32) -> Result<Vec<State>, Stop> {
    let (mut state, mut states, nothing) = (from.clone(), Vec::new(), Input::default());
    let spare = SURVIVAL / TICKS_PER_SECOND;
    while state.outcome == Outcome::Running {
        states.push(state.clone());
        if states.len() as u32 > seconds + spare {
            break;
        }
        (0..TICKS_PER_SECOND).try_for_each(|_| runner.step(&mut state, &nothing))?;
    }
    states.truncate(states.len().saturating_sub(spare as usize));
    Ok(states)
}

/// The seconds to wait, if that is safe, so that a replay into a trap ends with the player standing in it.
pub(super) fn seconds_to_rest(runner: &mut Runner, from: &State) -> Result<u32, Stop> {
    let is_still = |state: &State| state.player(0).is_some_and(|player| player.moved == IVec2::ZERO);
    Ok(idle(runner, from, 3)?.iter().position(is_still).unwrap_or(0) as u32)
}
