//! What tells one state from another: the situation, the player's pose, the movers nearby, and the meters.

use std::hash::BuildHasher;

use glam::IVec2;
use playproof_sim::{
    Entity, EntityId, Rules, Setup, Solidity, State,
    motion::Motion,
    units::{self, CELL},
};
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::{
    bits::{Bits, Key},
    map::anchor,
    relevance::Relevance,
    variables::{Role, Variable},
};

/// How finely states are told apart. A state that is new at one resolution is also tried at the finer ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Resolution {
    Coarse,
    /// Coarse, with each nearby mover and each meter.
    Timing,
    Fine,
    Finest,
}

impl Resolution {
    pub const ALL: [Self; 4] = [Self::Coarse, Self::Timing, Self::Fine, Self::Finest];

    /// Ticks for which an action is held.
    pub fn hold(self) -> u32 {
        [6, 6, 3, 1][self as usize]
    }
}

/// The gap within which a mover is near; and one that a jump may be aimed at, with its run-up.
const NEAR: i32 = 4 * CELL;
const NEAR_PLATFORM: i32 = 11 * CELL;
/// What counts as a meter's whole span, for the clock and for timers.
const CLOCK_SPAN: f64 = 240.0;

/// The lasting part of a state, in the pieces by which situations are compared.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Facts {
    /// Fields, timers and whatever has been pushed about.
    pub workings: Key,
    pub gates: Key,
    pub counts: Key,
    pub takings: Key,
}

impl Facts {
    #[inline]
    pub fn key(&self) -> Key {
        self.workings.and(self.gates).and(self.counts).and(self.takings)
    }
}

/// A meter's level, signed so that more is better.
#[derive(Clone, Copy)]
pub(crate) struct Gauge {
    pub name: Key,
    pub level: f64,
    pub span: f64,
}

/// In a tick.
pub(crate) fn top_speed(player: &Setup) -> i32 {
    match &player.motion {
        Motion::Platformer(motion) => motion.speed.0.max(1),
        Motion::TopDown(motion) => motion.speed.0.max(1),
        Motion::OnFoot(motion) => motion.speed.0.max(1),
        Motion::Swimming(motion) => motion.speed.0.max(1),
        Motion::Flying(motion) if motion.drag.0 > 0 => motion.top_speed().max(1),
        _ => units::speed(10.0),
    }
}

/// In a 3D level. Walking uphill does not count.
#[inline]
pub(crate) fn rising(body: &Entity) -> i32 {
    if body.on_ground { 0 } else { body.velocity.z }
}

/// `value` in whole steps, to the nearest.
#[inline]
fn steps(value: i32, step: i32) -> i32 {
    (value + value.signum() * (step / 2)) / step.max(1)
}

impl Relevance {
    pub fn facts(&self, rules: &Rules, state: &State) -> Facts {
        let gone = |ids: &[EntityId]| {
            let gone = ids.iter().filter(|id| !state.is_resting(**id) && state.entity(rules, **id).is_none());
            gone.fold(Key::default(), |key, id| key.with(id.0.into()))
        };
        let mut facts = Facts { gates: gone(&self.gates), takings: gone(&self.takings), ..Facts::default() };
        for (slot, value) in state.carried.iter().enumerate().filter(|(slot, _)| self.reads.carried[*slot]) {
            let part = if value.as_number().is_some() { &mut facts.counts } else { &mut facts.workings };
            if !self.roles.contains_key(&Variable::Carried(slot)) {
                *part = part.with_value(value);
            }
        }
        // A spawned entity goes by its kind, since its id depends on what was spawned before it.
        let name = |entity: &Entity| {
            rules.placed(entity.id).map_or(1 << 32 | u64::from(entity.kind.0), |_| entity.id.0.into())
        };
        let lasting = |entity: &&Entity| rules.placed(entity.id).is_some() || !self.is_mover(rules, entity);
        for ((id, index), value) in state.fields.iter() {
            let variable = Variable::Field(*id, *index);
            if let Some(entity) = state.entity(rules, *id).filter(lasting)
                && !self.roles.contains_key(&variable)
                && variable.is_read(rules, state, &self.reads)
            {
                facts.workings = facts.workings.with(name(entity)).with((*index).into()).with_value(value);
            }
        }
        let fixture = |entity: &&Entity| !self.is_mover(rules, entity);
        let timers = state.timers.iter().filter_map(|timer| {
            Some(Key(name(state.entity(rules, timer.entity).filter(fixture)?)).with_text(&timer.name).0)
        });
        facts.workings = facts.workings.with(timers.fold(0, u64::wrapping_add));
        let stance = |entity: &Entity| (units::cell_of(entity.position.truncate()), entity.solidity, entity.mask);
        let counts = |entity: &&Entity| entity.player.is_none() && !self.trinkets.contains(entity.id.0 as usize);
        for entity in state.entities.iter().filter(counts).filter(fixture) {
            let now @ (cell, solidity, mask) = stance(entity);
            if rules.placed(entity.id).is_none_or(|placed| stance(&placed.entity) != now) {
                facts.workings =
                    facts.workings.with(name(entity)).with_pair(cell).with(u64::from(mask) << 2 | solidity as u64);
            }
        }
        facts
    }

    /// Exactly where the things are that were woken, and that do not move by themselves.
    #[inline]
    pub fn fixtures(&self, rules: &Rules, state: &State) -> Key {
        let woken = state.entities.iter().filter(|entity| entity.player.is_none() && !self.is_mover(rules, entity));
        woken.fold(Key::default(), |key, entity| key.with_pair(entity.position.truncate()))
    }

    /// The carried numbers that are part of the situation.
    pub fn counts(&self, state: &State) -> SmallVec<[f64; 2]> {
        let counted = |slot: usize| self.reads.carried[slot] && !self.roles.contains_key(&Variable::Carried(slot));
        let slots = state.carried.iter().enumerate().filter(|(slot, _)| counted(*slot));
        slots.filter_map(|(_, value)| value.as_number()).collect()
    }

    /// The positions among `ids` of those that are gone.
    pub fn gone(rules: &Rules, state: &State, ids: &[EntityId]) -> Bits {
        ids.iter().enumerate().filter(|(_, id)| state.entity(rules, **id).is_none()).map(|(index, _)| index).collect()
    }

    /// Where the player is and how it moves, rounded.
    #[inline]
    pub fn pose(&self, rules: &Rules, state: &State, player: &Entity, resolution: Resolution) -> Key {
        let setup = state.setup(rules, player);
        let (speed, velocity) = (top_speed(setup), player.velocity.truncate());
        let is_3d = rules.solids.is_some();
        let upward = if is_3d { rising(player) } else { -velocity.y * setup.gravity.signum() };
        let (shift, per_speed, rise_step) = match resolution {
            Resolution::Coarse | Resolution::Timing => (16, 0, units::speed(9.0)),
            Resolution::Fine => (15, 2, units::speed(5.0)),
            Resolution::Finest => (14, 3, units::speed(3.0)),
        };
        let can_still_jump = !player.on_ground && player.coyote > 1;
        let along = |velocity: i32| match per_speed {
            // One who walks is up to speed within a fraction of a cell, also in the air.
            0 if is_3d => 0,
            // Only a jump from an edge needs to know whether it is at full speed.
            0 if can_still_jump && velocity.abs() >= speed => 2 * velocity.signum(),
            0 => steps(velocity, speed / 2).signum(),
            _ => steps(velocity, speed / per_speed),
        };
        let vertical = match (setup.gravity, per_speed) {
            (0, _) => along(velocity.y),
            _ if upward > 0 => 1 + upward / rise_step,
            (_, 0) => 0,
            _ => upward / (2 * rise_step),
        };
        let grace = if can_still_jump { 1 + u64::from(player.coyote > 2) } else { 0 };
        let stance = grace << 2 | u64::from(player.on_ground) << 1 | u64::from(player.jumping);
        let mut key = Key(u64::from(player.mask) << 8 | stance << 2 | u64::from(per_speed as u8))
            .with_pair((if is_3d { player.position.truncate() } else { anchor(player) }) >> shift)
            .with_pair(IVec2::new(along(velocity.x), vertical));
        if is_3d {
            key = key.with_pair(IVec2::new(along(velocity.y), (player.position.z + CELL / 4) >> shift));
        }
        if self.unruly || !self.personal.is_empty() {
            let held = state.inputs[0].0.buttons.0 & self.reads.button_changes.0;
            key = key.with(held as u64).with((held >> 64) as u64);
            if self.reads.facing {
                key = key.with_pair(player.facing.as_ivec2().signum());
            }
            key = self.personal.iter().filter_map(|variable| variable.value(rules, state)).fold(key, Key::with_value);
            let own = |variable: Variable| !matches!(variable, Variable::Field(id, _) if id != player.id);
            for meter in self.meters.iter().filter(|meter| own(meter.variable)) {
                key = key.with(meter.variable.number(rules, state).is_some_and(|level| level > 0.0).into());
            }
        }
        key
    }

    /// Everything that can matter, unrounded, but for the situation.
    pub fn exact(&self, rules: &Rules, state: &State) -> Key {
        let body = |entity: &Entity| {
            let mut entity = *entity;
            entity.moved = IVec2::ZERO;
            FxBuildHasher.hash_one(entity)
        };
        let mut key = state.entities.iter().map(body).fold(Key::default(), Key::with);
        let carried = state.carried.iter().enumerate().map(|(slot, value)| (Variable::Carried(slot), value));
        let fields = state.fields.iter().map(|((id, index), value)| (Variable::Field(*id, *index), value));
        for (variable, value) in
            carried.chain(fields).filter(|(variable, _)| variable.is_read(rules, state, &self.reads))
        {
            key = key.with(variable.code()).with_value(value);
        }
        for timer in &state.timers {
            key = key.with(timer.entity.0.into()).with_text(&timer.name).with((timer.due.0 - state.tick.0).into());
        }
        let held = state.inputs[0].0.buttons.0 & self.reads.button_changes.0;
        let clock = if self.reads.clock { state.tick.0 } else { 0 };
        key.with(FxBuildHasher.hash_one((
            &state.contacts,
            held,
            clock,
            self.reads.random.then(|| format!("{:?}", state.random)),
        )))
    }

    /// A key for each entity near the player that may move or change, and one for how many there are.
    /// If the player `aims` to bounce, those that can be landed on count from further off.
    pub fn nearby(
        &self,
        rules: &Rules,
        state: &State,
        player: &Entity,
        aims: bool,
    ) -> SmallVec<[(Option<EntityId>, Key); 8]> {
        let mut nearby = SmallVec::new();
        for entity in state.entities.iter().filter(|entity| entity.id != player.id) {
            let gap = (entity.position - player.position).truncate().abs() - entity.half - player.half;
            let setup = state.setup(rules, entity);
            let near = NEAR + setup.sight.as_ref().map_or(0, |sight| sight.range.0);
            let is_ground = entity.solidity != Solidity::Open || setup.solidity != Solidity::Open;
            let may_bear = is_ground || (aims && setup.hazard.as_ref().is_some_and(|hazard| hazard.stomp));
            if gap.max_element() <= if may_bear { near.max(NEAR_PLATFORM) } else { near } {
                let shift = if self.is_mover(rules, entity) { 16 } else { 14 };
                let key = Key(u64::from(entity.kind.0) << 2 | entity.solidity as u64)
                    .with_pair(entity.position.truncate() >> shift)
                    .with_pair(entity.velocity.truncate().signum() * 4 + entity.facing.as_ivec2().signum());
                let rise = IVec2::new(entity.position.z >> shift, entity.velocity.z.signum());
                let key = if rules.solids.is_some() { key.with_pair(rise) } else { key };
                // One that sweeps its view from one spot differs only in how far round it is.
                let gaze = || key.with(entity.leg.into()).with((entity.leg_ticks / 24).into());
                let key = if setup.sight.is_some() && entity.velocity == glam::IVec3::ZERO { gaze() } else { key };
                nearby.push((Some(entity.id), self.with_phase(key, state, entity.id)));
            }
        }
        if !state.timers.is_empty() || !state.fields.is_empty() {
            let area = player.bounds().grown(NEAR_PLATFORM);
            let owners = state.timers.iter().map(|timer| timer.entity).chain(state.fields.keys().map(|(id, _)| *id));
            for id in owners.filter(|id| self.is_restless(*id) && state.is_resting(*id)) {
                if rules.placed[id.0 as usize].entity.bounds().overlaps(area) {
                    nearby.push((Some(id), self.with_phase(Key(id.0.into()), state, id)));
                }
            }
        }
        nearby.push((None, self.with_phase(Key(nearby.len() as u64), state, player.id)));
        nearby
    }

    fn with_phase(&self, mut key: Key, state: &State, id: EntityId) -> Key {
        for timer in state.timers.iter().filter(|timer| timer.entity == id) {
            key = key.with_text(&timer.name).with(((timer.due.0 - state.tick.0) / 12).into());
        }
        for ((_, index), value) in state.fields.range((id, 0)..=(id, u16::MAX)) {
            if self.roles.get(&Variable::Field(id, *index)) == Some(&Role::Local) {
                let rounded = value.as_number().map(|number| (number * 4.0).round().into());
                key = key.with((*index).into()).with_value(rounded.as_ref().unwrap_or(value));
            }
        }
        key
    }

    #[inline]
    pub fn gauges(&self, rules: &Rules, state: &State) -> SmallVec<[Gauge; 2]> {
        let mut gauges = SmallVec::new();
        if !self.lively {
            return gauges;
        }
        if self.reads.clock {
            gauges.push(Gauge { name: Key(u64::MAX), level: -f64::from(state.tick.0), span: CLOCK_SPAN });
        }
        for timer in
            state.timers.iter().filter(|timer| rules.placed(timer.entity).is_some() && !self.is_restless(timer.entity))
        {
            let name = Key(timer.entity.0.into()).with_text(&timer.name);
            gauges.push(Gauge { name, level: f64::from(timer.due.0 - state.tick.0), span: CLOCK_SPAN });
        }
        for meter in self.meters.iter().filter(|meter| meter.variable.is_read(rules, state, &self.reads)) {
            // Of many, such as one for each crumbling block, only those that have started are worth a look.
            let idle = matches!(meter.variable, Variable::Field(id, index) if !state.fields.contains_key(&(id, index)));
            if let Some(level) = meter.variable.number(rules, state).filter(|_| !idle || self.meters.len() <= 4) {
                gauges.push(Gauge { name: Key(meter.variable.code()), level: level * meter.better, span: meter.span });
            }
        }
        gauges
    }
}
