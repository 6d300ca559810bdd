//! The states that share their lasting facts, and those of their actions that are still to be tried.

use std::{cmp::Ordering, collections::BinaryHeap};

use glam::IVec2;
use playproof_sim::{Aabb, Entity, EntityId, Rules, Solidity, State};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::{
    actions::ActionId,
    bits::{Bits, Key},
    guide::STRIDE,
    keys::Facts,
    map::Map,
    relevance::Relevance,
    tree::NodeId,
    zone::{FULL_SLACK, Zone},
};

/// A node that has actions left to try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lead {
    /// The lower, the sooner: the guide's estimate and `handicap`.
    pub priority: u32,
    pub handicap: u32,
    pub node: NodeId,
    /// Which order its actions are tried in, and how many have been.
    pub order: u8,
    pub tried: u16,
    /// An action that was followed on from it at once.
    pub followed: Option<ActionId>,
    /// Whether it steers a jump of a survey, which is worth doing only near somewhere unreached.
    pub is_detour: bool,
}

impl Ord for Lead {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |lead: &Self| u64::from(!lead.priority) << 32 | u64::from(lead.node.0);
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Lead {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

pub(crate) struct Target {
    pub id: EntityId,
    pub bounds: Aabb,
    pub is_goal: bool,
    pub is_solid: bool,
    /// It patrols, so it is seldom where `bounds` has it.
    pub is_restless: bool,
    /// Equal for targets that would answer a touch alike.
    pub likeness: Key,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Goal,
    /// Whatever has not been touched yet.
    Errands,
}

/// Where the finer resolutions are due: near anything unreached, and the part of that which a jump might bridge.
#[derive(Clone, Default)]
pub(crate) struct Zones {
    pub wide: Zone,
    pub narrow: Zone,
    /// Near what they have reached in another situation, however often they have failed nearby.
    pub fruitful: Zone,
}

#[derive(Default)]
pub(crate) struct Situation {
    pub facts: Facts,
    pub key: Key,
    /// The higher, the more has been done.
    pub progress: u32,
    pub taken: Bits,
    pub counts: SmallVec<[f64; 2]>,
    /// Situations in which all the same and more has been taken. What was tried there is not tried again here...
    pub betters: Vec<u32>,
    /// ...unless this is the first with its counts, since having less is sometimes what it takes.
    pub stands_alone: bool,

    pub targets: Vec<Target>,
    pub obstacles: Vec<Aabb>,
    pub touched: Bits,
    pub reached: Bits,
    /// Grows with `touched` and `reached`.
    pub findings: u32,
    /// The cells where movers killed the player; and the movers that did so just short of somewhere new.
    pub deaths: FxHashSet<(u32, EntityId)>,
    pub suspects: Vec<EntityId>,
    /// All that have ever been suspects; and the leads that were tried for timing, to try again for a new one.
    pub suspected: Bits,
    pub timed: Vec<Lead>,

    /// By resolution: those to try, and those that do not seem worth it.
    pub leads: [BinaryHeap<Lead>; 4],
    pub set_aside: [Vec<Lead>; 4],
    /// With the findings and the tick count at which they were worked out.
    pub zones: Option<(Zones, u32, u64)>,

    /// Whether what its guide leads to has been touched since.
    pub is_misled: bool,
    pub guide: Option<Key>,
    pub aim: Option<Aim>,
    /// The lowest estimate so far, where it was, and the ticks spent since at each resolution.
    pub best: u32,
    pub best_at: IVec2,
    pub stalled: [u64; 4],
    /// The ticks spent at the finer resolutions since it last found somewhere new to stand, or something to touch.
    pub barren: u64,
    /// How often the aim has changed for want of progress.
    pub turns: u32,
    /// Whether it is in each of the attempt's queues.
    pub queued: [bool; 3],
}

impl Situation {
    pub fn new(rules: &Rules, relevance: &Relevance, map: &Map, state: &State, facts: Facts) -> Self {
        let target = |entity: &Entity| {
            let fields =
                (0..rules.kinds[entity.kind].schema.fields.len()).map(|index| state.field(rules, entity, index));
            Target {
                id: entity.id,
                bounds: map.area_of(entity),
                is_goal: state.setup(rules, entity).is_goal,
                is_solid: entity.solidity == Solidity::Solid,
                is_restless: matches!(state.setup(rules, entity).motion, playproof_sim::motion::Motion::Patrol(_)),
                likeness: fields.fold(facts.workings.and(facts.counts).with(entity.kind.0.into()), Key::with_value),
            }
        };
        let spawned = state.entities.iter().filter(|entity| rules.placed(entity.id).is_none());
        let placed = relevance.targets.iter().filter_map(|id| state.entity(rules, *id));
        let targets = placed.chain(spawned.filter(|entity| relevance.is_target(entity, state.setup(rules, entity))));
        let resting =
            relevance.gates.iter().filter(|id| state.is_resting(**id)).filter_map(|id| state.entity(rules, *id));
        // A script may change the player's mask at any time.
        let mask = state.player(0).map_or(0, |player| player.mask);
        let meets = |entity: &Entity| entity.mask == u32::MAX || (!relevance.unruly && entity.mask & mask != 0);
        let stands = |entity: &&Entity| {
            entity.solidity == Solidity::Solid && meets(entity) && !relevance.is_mover(rules, entity)
        };
        let taken = Relevance::gone(rules, state, &relevance.takings);
        let gone = taken.count() + Relevance::gone(rules, state, &relevance.gates).count();
        Self {
            facts,
            key: facts.key(),
            progress: gone + state.fields.keys().filter(|(id, _)| !relevance.is_restless(*id)).count() as u32,
            taken,
            counts: relevance.counts(state),
            targets: targets.map(target).collect(),
            obstacles: resting.chain(&state.entities).filter(stands).map(|entity| map.area_of(entity)).collect(),
            best: u32::MAX,
            best_at: state.player(0).map_or(IVec2::ZERO, |player| map.anchor(player)),
            ..Self::default()
        }
    }

    /// For two that differ only in what was taken, and in their counts.
    pub fn is_better_than(&self, other: &Self) -> bool {
        self.taken.includes(&other.taken)
            && self.taken != other.taken
            && self.counts.iter().zip(&other.counts).all(|(own, other)| own >= other)
    }

    pub fn untouched(&self) -> impl Iterator<Item = &Target> {
        self.targets.iter().filter(|target| !self.touched.contains(target.id.0 as usize))
    }

    /// In a guide's distances. Nothing, before the zones are drawn.
    pub fn way_to_frontier(&self, cell: usize) -> u32 {
        self.zones.as_ref().map_or(0, |(zones, ..)| u32::from(FULL_SLACK - zones.wide.slack(cell)) * STRIDE / 2)
    }

    pub fn stall(&self) -> u64 {
        self.stalled.iter().sum()
    }

    /// Equal for situations in which the player is likely to move alike.
    pub fn physics(&self) -> Key {
        self.counts.iter().fold(self.facts.workings, |key, count| key.with((*count > 0.0).into()))
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + 256 + self.targets.len() * size_of::<Target>() + self.obstacles.len() * size_of::<Aabb>()
    }
}
