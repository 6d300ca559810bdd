//! What a step tells the outside. Listeners read it and cannot write back.

use std::{collections::VecDeque, sync::Arc};

use glam::Vec2;

use crate::{Buttons, Call, Cue, Entity, EntityId, KindId};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Jumped(EntityId),
    Landed(EntityId),
    Spawned(EntityId),
    /// The entity as it last was.
    Removed(Entity),
    Collected(EntityId),
    Died(EntityId),
    Finished,
    /// From a script's `game.emit`.
    Named {
        name: Arc<str>,
        at: Option<Vec2>,
    },
    /// From a script's `sound`.
    Sound(Cue),
    /// From a script's `effects`.
    Flourish(crate::drawing::Flourish),
    /// From a script's `print`.
    Printed(String),
}

/// Which parts of the state scripts have ever looked at. What none looks at cannot change what happens, so a search
/// need not tell states apart by it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reads {
    /// By position in the manifest's `carry`.
    pub carried: Vec<bool>,
    /// By kind, then by position among its fields.
    pub fields: Vec<Vec<bool>>,
    /// By kind: whether a script has asked if entities of it exist, or where.
    pub presence: Vec<bool>,
    pub clock: bool,
    pub random: bool,
    /// Whether a script has asked which way a player faces.
    pub facing: bool,
    /// The buttons that scripts have asked about, and those of them where the tick before counted too.
    pub buttons: Buttons,
    pub button_changes: Buttons,
    /// By position in the game's controls.
    pub axes: Vec<bool>,
    /// Grows each time that something is read for the first time.
    pub version: u32,
}

fn slot<T: Default + Clone>(list: &mut Vec<T>, index: usize) -> &mut T {
    if list.len() <= index {
        list.resize(index + 1, T::default());
    }
    &mut list[index]
}

fn mark(flag: &mut bool, version: &mut u32) {
    *version += u32::from(!std::mem::replace(flag, true));
}

impl Reads {
    pub(crate) fn mark_carried(&mut self, index: usize) {
        mark(slot(&mut self.carried, index), &mut self.version);
    }

    pub(crate) fn mark_field(&mut self, kind: KindId, index: usize) {
        mark(slot(slot(&mut self.fields, kind.index()), index), &mut self.version);
    }

    pub(crate) fn mark_presence(&mut self, kind: KindId) {
        mark(slot(&mut self.presence, kind.index()), &mut self.version);
    }

    pub fn mark_button(&mut self, button: Buttons, minds_change: bool) {
        let known = (self.buttons, self.button_changes);
        self.buttons = self.buttons | button;
        self.button_changes = self.button_changes | if minds_change { button } else { Buttons::NONE };
        self.version += u32::from(known != (self.buttons, self.button_changes));
    }

    pub fn mark_axis(&mut self, index: usize) {
        mark(slot(&mut self.axes, index), &mut self.version);
    }

    pub fn mark_facing(&mut self) {
        mark(&mut self.facing, &mut self.version);
    }

    pub(crate) fn mark_clock(&mut self) {
        mark(&mut self.clock, &mut self.version);
    }

    pub(crate) fn mark_random(&mut self) {
        mark(&mut self.random, &mut self.version);
    }
}

/// Reuse one for many steps, and they allocate nothing.
#[derive(Debug, Default)]
pub struct Log {
    /// Those of the last step.
    pub events: Vec<Event>,
    /// The entities that a player touched in the last step.
    pub touched: Vec<EntityId>,
    /// The entities that saw a player in the last step.
    pub watchers: Vec<EntityId>,
    /// Those of every step so far.
    pub reads: Reads,
    /// Handlers never run inside one another: each waits here for its turn. Empty between steps.
    pub(crate) waiting: VecDeque<(EntityId, Call)>,
    /// Entities that go once the running handler returns. Empty between steps.
    pub(crate) leaving: Vec<EntityId>,
}
