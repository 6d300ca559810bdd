//! What the simulation asks of a scripting language.

use std::sync::Arc;

use glam::IVec2;
use playproof_level::{Problem, Value};

use crate::{
    EntityId, Message, Rules, State, World,
    drawing::{Looks, Measure},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handler {
    Start,
    Tick,
    Touch,
    Enter,
    Leave,
    Hit,
    Hurt,
    See,
    Hear,
    Timer,
    Signal,
    Message,
}

impl Handler {
    /// Each with the name that a kind gives its function. A handler's position here is its value as a number.
    pub const ALL: [(Self, &str); 12] = [
        (Self::Start, "on_start"),
        (Self::Tick, "on_tick"),
        (Self::Touch, "on_touch"),
        (Self::Enter, "on_enter"),
        (Self::Leave, "on_leave"),
        (Self::Hit, "on_hit"),
        (Self::Hurt, "on_hurt"),
        (Self::See, "on_see"),
        (Self::Hear, "on_hear"),
        (Self::Timer, "on_timer"),
        (Self::Signal, "on_signal"),
        (Self::Message, "on_message"),
    ];
}

/// The handlers that a kind has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handlers(u16);

impl Handlers {
    pub fn with(self, handler: Handler) -> Self {
        Self(self.0 | 1 << handler as u16)
    }

    pub fn without(self, handler: Handler) -> Self {
        Self(self.0 & !(1 << handler as u16))
    }

    #[inline]
    pub fn has(self, handler: Handler) -> bool {
        self.0 >> handler as u16 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// Something that happened to an entity, for its kind to answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    Start,
    Tick,
    Touch(EntityId),
    Enter(EntityId),
    Leave(EntityId),
    /// It ran into something, whose surface faces this way.
    Hit(IVec2),
    /// By this entity, or by a tile.
    Hurt(Option<EntityId>),
    See(EntityId),
    Hear(EntityId),
    Timer(Arc<str>),
    Signal(Arc<str>, Option<Value>),
    Message(Arc<Message>),
}

impl Call {
    pub fn handler(&self) -> Handler {
        match self {
            Self::Start => Handler::Start,
            Self::Tick => Handler::Tick,
            Self::Touch(_) => Handler::Touch,
            Self::Enter(_) => Handler::Enter,
            Self::Leave(_) => Handler::Leave,
            Self::Hit(_) => Handler::Hit,
            Self::Hurt(_) => Handler::Hurt,
            Self::See(_) => Handler::See,
            Self::Hear(_) => Handler::Hear,
            Self::Timer(_) => Handler::Timer,
            Self::Signal(..) => Handler::Signal,
            Self::Message(_) => Handler::Message,
        }
    }
}

/// Holds code and constants only: any two of one game must answer every call alike, whatever they ran before.
pub trait Scripts {
    /// Renews the allowance of script steps.
    fn begin_tick(&mut self);

    /// Runs the handler for `call` of the entity's kind, which has one.
    fn call(&mut self, world: &mut World<'_>, entity: EntityId, call: &Call) -> Result<(), Problem>;

    /// Adds to the looks what the kinds' `draw` handlers make of this state.
    fn draw(&mut self, _: &Arc<Rules>, _: &State, _: &Arc<dyn Measure>, _: &mut Looks) -> Result<(), Problem> {
        Ok(())
    }
}

/// For kinds that have no handlers.
pub struct NoScripts;

impl Scripts for NoScripts {
    fn begin_tick(&mut self) {}

    fn call(&mut self, _: &mut World<'_>, _: EntityId, _: &Call) -> Result<(), Problem> {
        Ok(())
    }
}
