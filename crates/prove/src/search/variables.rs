//! The fields and carried values of a state, and the part that each plays in telling states apart.

use std::{collections::BTreeMap, sync::Arc};

use playproof_level::{Field, Value};
use playproof_sim::{EntityId, Reads, Rules, State, Timer, World};

use super::bits::Bits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Variable {
    Carried(usize),
    Field(EntityId, u16),
}

/// A variable with no role of its own is part of the situation, like a switch or a count of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It changes with how the player moves, like a second jump that has been used.
    Personal,
    /// It goes round by itself, and counts only while its entity is near.
    Local,
    Meter,
}

/// A number that takes too many values to tell states apart by: of two states, the better off is kept.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    pub variable: Variable,
    /// 1 if it drains, so that more is better, and -1 if it counts up.
    pub better: f64,
    /// Roughly the distance between its ends.
    pub span: f64,
}

impl Variable {
    pub fn value<'a>(self, rules: &'a Rules, state: &'a State) -> Option<&'a Value> {
        match self {
            Self::Carried(slot) => state.carried.get(slot),
            Self::Field(id, index) => Some(state.field(rules, state.entity(rules, id)?, index.into())),
        }
    }

    pub fn number(self, rules: &Rules, state: &State) -> Option<f64> {
        self.value(rules, state)?.as_number()
    }

    /// `None` for a field of a spawned entity.
    pub fn declaration(self, rules: &Rules) -> Option<&Field> {
        match self {
            Self::Carried(slot) => Some(&rules.game.manifest.carry[slot].field),
            Self::Field(id, index) => rules.kinds[rules.placed(id)?.entity.kind].schema.fields.get(usize::from(index)),
        }
    }

    #[inline]
    pub fn is_read(self, rules: &Rules, state: &State, reads: &Reads) -> bool {
        let flag = match self {
            Self::Carried(slot) => reads.carried.get(slot),
            Self::Field(id, index) => {
                (rules.placed(id).map(|placed| &placed.entity).or_else(|| state.entity(rules, id)))
                    .and_then(|entity| reads.fields.get(entity.kind.index())?.get(usize::from(index)))
            }
        };
        flag == Some(&true)
    }

    #[inline]
    pub fn code(self) -> u64 {
        match self {
            Self::Carried(slot) => 1 << 63 | slot as u64,
            Self::Field(id, index) => u64::from(id.0) << 16 | u64::from(index),
        }
    }
}

/// A state's variables as they were.
pub(crate) struct Values {
    carried: Arc<Vec<Value>>,
    fields: Arc<BTreeMap<(EntityId, u16), Value>>,
}

impl Values {
    #[inline]
    pub fn of(state: &State) -> Self {
        Self { carried: state.carried.clone(), fields: state.fields.clone() }
    }

    /// Each that is now different, with its old and its new value, leaving out those of spawned or removed entities.
    #[inline]
    pub fn changes<'a>(&'a self, rules: &'a Rules, now: &'a State) -> Vec<(Variable, &'a Value, &'a Value)> {
        let mut changes = Vec::new();
        if !Arc::ptr_eq(&self.carried, &now.carried) {
            let slots = self.carried.iter().zip(&*now.carried).enumerate();
            changes.extend(slots.map(|(slot, (old, new))| (Variable::Carried(slot), old, new)));
        }
        if !Arc::ptr_eq(&self.fields, &now.fields) {
            let reverted = self.fields.keys().filter(|key| !now.fields.contains_key(key));
            changes.extend(now.fields.keys().chain(reverted).filter_map(|&(id, index)| {
                let old = self.fields.get(&(id, index)).unwrap_or(&rules.placed(id)?.fields[usize::from(index)]);
                let variable = Variable::Field(id, index);
                Some((variable, old, variable.value(rules, now)?))
            }));
        }
        changes.retain(|(_, old, new)| old != new);
        changes
    }
}

/// Which timers stand still. One may be a countdown, or it may be what opens the way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hold {
    All,
    /// Those that had been set when the search began.
    Begun,
}

/// Keeps clocks and meters from getting any worse than they were in one state.
pub(crate) struct Held {
    pub meters: Vec<(Meter, f64)>,
    /// Whether scripts read the clock.
    pub clock: bool,
    /// The entities whose timers go round by themselves, and so keep running.
    pub restless: Bits,
    /// The only timers that stand still, unless all do.
    pub only: Option<Vec<Timer>>,
}

impl Held {
    /// After each step.
    pub fn restore(&self, world: &mut World<'_>) {
        for (meter, level) in &self.meters {
            if meter.variable.number(world.rules, world.state).is_some_and(|now| (now - level) * meter.better < 0.0) {
                // It held this value before, so it can again.
                let _ = match meter.variable {
                    Variable::Carried(slot) => world.set_carried(slot, &Value::Number(*level)),
                    Variable::Field(id, index) => world.set_field(id, index.into(), &Value::Number(*level)),
                };
            }
        }
        let (state, rewind) = (&mut *world.state, u32::from(self.clock));
        state.tick.0 -= rewind;
        for timer in &mut state.timers {
            let is_same = |held: &Timer| held.entity == timer.entity && held.name == timer.name;
            let runs = self.restless.contains(timer.entity.0 as usize)
                || world.rules.placed(timer.entity).is_none()
                || self.only.as_ref().is_some_and(|only| !only.iter().any(is_same));
            timer.due.0 = (timer.due.0 - rewind).saturating_add(u32::from(!runs));
        }
        state.timers.sort_by_key(|timer| timer.due);
    }
}
