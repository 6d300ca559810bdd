//! Decides whether a state is new, and at which resolution.

use std::collections::hash_map::Entry;

use playproof_sim::{Entity, EntityId, State};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Searcher,
    attempt::Attempt,
    bits::Key,
    keys::{Gauge, Resolution},
    tree::NodeId,
};

/// Shares of a meter's span: a gain that is worth searching everything again for, and one that is worth anything.
const GREAT_GAIN: f64 = 1.0 / 8.0;
const LEAST_GAIN: f64 = 1.0 / 256.0;
/// Being worse off can be the point, as in waiting for a door. So many steps of this share of the span count as new.
const WORSE_STEPS: f64 = 24.0;

#[derive(Default)]
pub(super) struct Seen {
    pub coarse: FxHashMap<Key, NodeId>,
    pub finer: FxHashSet<Key>,
    /// For a meter in a state: its level when the state was first seen, and its best.
    levels: FxHashMap<Key, (f64, f64)>,
    /// How many nodes each cell has had at each of the finer resolutions.
    pub visits: FxHashMap<Key, u32>,
}

impl Seen {
    /// Allows for a table and its larger copy while it grows.
    pub fn bytes(&self) -> usize {
        3 * (self.coarse.capacity() * 17
            + self.finer.capacity() * 9
            + self.levels.capacity() * 25
            + self.visits.capacity() * 17)
    }

    /// Whether it gained at least this share on the best so far, and how far it is behind the first.
    fn compare(&mut self, key: Key, gauge: &Gauge, least: f64) -> (bool, f64) {
        match self.levels.entry(key.and(gauge.name)) {
            Entry::Vacant(entry) => {
                entry.insert((gauge.level, gauge.level));
                (false, 0.0)
            }
            Entry::Occupied(entry) => {
                let (first, best) = entry.into_mut();
                let gains = gauge.level > *best + gauge.span * least;
                *best = if gains { gauge.level } else { *best };
                (gains, (*first - gauge.level) / gauge.span)
            }
        }
    }
}

/// How closely the states that an action leads to are looked at.
#[derive(Clone, Copy)]
pub(super) struct Scrutiny {
    pub resolution: Resolution,
    /// Outside the zone, only the suspects and gains on a meter count for timing.
    pub in_zone: bool,
}

impl Attempt<'_> {
    /// The coarsest resolution at which a state is new, given that its coarse key is not.
    #[inline]
    pub fn novelty(
        &mut self,
        state: &State,
        player: &Entity,
        id: u32,
        key: Key,
        scrutiny: Scrutiny,
    ) -> Option<Resolution> {
        let Searcher { relevance, runner, .. } = &*self.searcher;
        let (rules, seen, situation) = (&*runner.rules, &mut self.seen, &self.situations[id as usize]);
        if self.quest.exact {
            return None;
        }
        let gauges = relevance.gauges(rules, state);
        if gauges.iter().fold(false, |gains, gauge| gains | seen.compare(key, gauge, GREAT_GAIN).0) {
            return Some(Resolution::Coarse);
        }
        if scrutiny.resolution != Resolution::Timing {
            let mut finer =
                [Resolution::Fine, Resolution::Finest].into_iter().filter(|finer| *finer <= scrutiny.resolution);
            return finer.find(|finer| {
                let key = situation.key.and(relevance.pose(rules, state, player, *finer));
                let counted = gauges.iter().filter(|_| self.quest.thorough);
                counted.fold(seen.finer.insert(key), |is_new, gauge| is_new | seen.compare(key, gauge, LEAST_GAIN).0)
            });
        }

        let mut is_new = false;
        for gauge in &gauges {
            let (gains, behind) = seen.compare(key.with(0), gauge, LEAST_GAIN);
            let step = (behind * WORSE_STEPS).clamp(0.0, WORSE_STEPS) as u64;
            is_new |= gains | (scrutiny.in_zone && step > 0 && seen.finer.insert(key.and(gauge.name).with(step)));
        }
        for (entity, near) in relevance.nearby(rules, state, player, scrutiny.in_zone && !self.quest.survey) {
            let counts = scrutiny.in_zone || entity.is_some_and(|entity| situation.suspects.contains(&entity));
            is_new |= counts && seen.finer.insert(key.and(near));
        }
        for suspect in &situation.suspects {
            is_new |=
                seen.finer.insert(key.with(suspect.0.into()).with(self.searcher.bearing(state, player, *suspect)));
        }
        is_new.then_some(Resolution::Timing)
    }

    /// Notes the meters of a state whose coarse key is new.
    #[inline]
    pub fn note_meters(&mut self, state: &State, key: Key) {
        for gauge in self.searcher.relevance.gauges(&self.searcher.runner.rules, state) {
            self.seen.compare(key, &gauge, GREAT_GAIN);
        }
    }
}

impl Searcher {
    /// Whether a mover is gone, and if not, which side of the player it is on and which way it faces.
    fn bearing(&self, state: &State, player: &Entity, id: EntityId) -> u64 {
        let mover = match &self.runner.parking {
            Some(parking) if state.is_resting(id) => parking.locate(state, id),
            _ => state.entity(&self.runner.rules, id),
        };
        mover.map_or(0, |mover| {
            let (apart, facing) = ((mover.position - player.position).truncate(), mover.facing.as_ivec2());
            let axis = usize::from(facing.y.abs() > facing.x.abs());
            1 + u64::from(apart[axis] > 0) + 2 * u64::from(facing[axis] > 0)
        })
    }
}
