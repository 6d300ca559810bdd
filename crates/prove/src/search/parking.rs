//! Leaves out of a search's states the movers that are far from the player and that nothing has disturbed.
//!
//! Such a mover is where it would be with no player at all, so one run of the level serves every state, and a tick
//! costs the same in a long level as in a short one. A parked entity has its resting bit set. Proofs are confirmed
//! without any of this.

use std::sync::Arc;

use glam::IVec2;
use playproof_level::{Fields, Value};
use playproof_sim::{
    Entity, EntityId, Handler, Input, Log, NoScripts, Reads, Rules, Solidity, State, motion::Motion, step, units::CELL,
};
use rustc_hash::FxHashSet;

use super::{
    bits::Bits,
    runner::{Deadline, Stop},
};

/// Ticks between two exchanges.
const PERIOD: u32 = 32;
/// Fewer than this are not worth it.
const FEWEST: u32 = 4;
/// Further than the player and a mover close in on each other in one period, and still be near.
const REACH: IVec2 = IVec2::new(14 * CELL, 22 * CELL);

pub(crate) struct Parking {
    parkable: Bits,
    resting_solids: Bits,
    reach: IVec2,
    /// The level with only its parkable and solid entities, and those after each period.
    alone: State,
    timeline: Vec<Vec<Entity>>,
    log: Log,
}

impl Parking {
    /// `None` where anything but the player could notice a mover.
    pub fn new(rules: &Rules, reads: &Reads, top_speed: i32) -> Option<Self> {
        let mut alone = State::start(rules, 0, &Fields::new());
        let texts = rules.placed.iter().flat_map(|placed| placed.object.fields.values()).filter_map(Value::as_text);
        let referred_to: FxHashSet<&str> = texts.collect();
        let sensers = rules.kinds.iter().any(|kind| kind.setup.senses && !kind.setup.is_player);
        let mut fastest = 0;
        let mut is_parkable = |entity: &Entity| {
            let setup = rules.first_setup(entity);
            let speed = match &setup.motion {
                Motion::Walk(walk) => walk.speed.0,
                Motion::Patrol(patrol) => {
                    let speeds =
                        patrol.legs.iter().map(|(by, ticks)| by.abs().max_element() / i32::from(*ticks).max(1));
                    speeds.max().unwrap_or(0)
                }
                _ => return false,
            };
            fastest = fastest.max(speed);
            let acts = [Handler::Start, Handler::Tick, Handler::Hit, Handler::Timer, Handler::Signal];
            let looked_at = reads.presence.get(entity.kind.index()) == Some(&true);
            entity.solidity == Solidity::Open
                && setup.hazard.is_some()
                && !setup.is_watchful()
                && !looked_at
                && !acts.iter().any(|handler| setup.handlers.has(*handler))
                && !referred_to.contains(rules.placed[entity.id.0 as usize].object.id.as_str())
        };
        let parkable: Bits =
            alone.entities.iter().filter(|entity| is_parkable(entity)).map(|entity| entity.id.0 as usize).collect();
        if parkable.count() < FEWEST || sensers || reads.clock || rules.game.manifest.players > 1 {
            return None;
        }
        alone.entities.retain(|entity| parkable.contains(entity.id.0 as usize) || entity.solidity != Solidity::Open);
        let solids = rules.placed.iter().filter(|placed| placed.resting && placed.entity.solidity != Solidity::Open);
        Some(Self {
            parkable,
            resting_solids: solids.map(|placed| placed.entity.id.0 as usize).collect(),
            reach: REACH.max(IVec2::splat(6 * CELL + PERIOD as i32 * (top_speed + fastest))),
            timeline: vec![alone.entities.clone()],
            alone,
            log: Log::default(),
        })
    }

    #[inline]
    pub fn is_due(state: &State) -> bool {
        state.tick.0.is_multiple_of(PERIOD)
    }

    pub fn ticks(&self) -> u64 {
        self.alone.tick.0.into()
    }

    pub fn bytes(&self) -> usize {
        self.timeline.len() * self.timeline[0].len() * size_of::<Entity>()
    }

    /// A parked entity as it was at the last exchange.
    pub fn locate(&self, state: &State, id: EntityId) -> Option<&Entity> {
        let entities = self.timeline.get((state.tick.0 / PERIOD) as usize)?;
        entities.binary_search_by_key(&id, |entity| entity.id).ok().map(|index| &entities[index])
    }

    /// Adds to the timeline. Those that only stroll through the period need not be stepped.
    fn run_period(&mut self, rules: &Arc<Rules>) -> Result<(), Stop> {
        let mut all = std::mem::take(&mut self.alone.entities);
        let has_solids = all.iter().any(|entity| entity.solidity != Solidity::Open);
        let mut busy = Vec::new();
        for (index, entity) in all.iter_mut().enumerate() {
            match self.alone.strolled(rules, entity, PERIOD as i32).filter(|_| !has_solids) {
                Some(strolled) => *entity = strolled,
                None => busy.push((index, *entity)),
            }
        }
        self.alone.entities = busy.iter().map(|(_, entity)| *entity).collect();
        for _ in 0..PERIOD {
            step(rules, &mut NoScripts, &mut self.alone, &Input::default(), &mut self.log)?;
        }
        for (index, entity) in busy.into_iter().rev() {
            match self.alone.entities.pop_if(|last| last.id == entity.id) {
                Some(stepped) => all[index] = stepped,
                None => _ = all.remove(index),
            }
        }
        self.timeline.push(all.clone());
        self.alone.entities = all;
        Ok(())
    }

    /// Parks the movers that are far, and brings back those that are near.
    pub fn exchange(&mut self, rules: &Arc<Rules>, state: &mut State, deadline: &Deadline) -> Result<(), Stop> {
        let period = (state.tick.0 / PERIOD) as usize;
        while self.timeline.len() <= period {
            deadline.check()?;
            self.run_period(rules)?;
        }
        let (undisturbed, Some(player)) = (&self.timeline[period], state.player(0).copied()) else { return Ok(()) };

        // Once a door has opened, movers no longer go where they would have gone.
        let solid = |entity: &&Entity| entity.solidity != Solidity::Open;
        let holds = self.resting_solids.words().iter().zip(&*state.resting).all(|(solids, now)| solids & !now == 0)
            && state.entities.iter().filter(solid).eq(undisturbed.iter().filter(solid));
        for mover in undisturbed.iter().filter(|entity| self.parkable.contains(entity.id.0 as usize)) {
            let apart = (mover.position - player.position).truncate().abs() - mover.half - player.half;
            let parks = holds && apart.cmpgt(self.reach).any();
            if parks == state.is_resting(mover.id) {
                continue;
            }
            match state.entities.binary_search_by_key(&mover.id, |entity| entity.id) {
                Ok(index) if state.entities[index] == *mover => _ = state.entities.remove(index),
                Err(index) if !parks => state.entities.insert(index, *mover),
                _ => continue,
            }
            Arc::make_mut(&mut state.resting)[mover.id.0 as usize / 64] ^= 1 << (mover.id.0 % 64);
        }
        Ok(())
    }
}
