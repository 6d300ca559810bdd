//! The simulation: the state, and the one function that moves it on.
//!
//! [`Rules`] is what never changes while a level runs, [`State`] is what does, and [`step`] is the only way that time
//! passes. Bodies move in whole 65,536ths of a cell, so contact is exact and the same on every machine.

mod carry_over;
mod cast;
mod cue;
pub mod drawing;
mod entity;
mod input;
mod kind;
mod log;
pub mod motion;
mod mover;
mod obstacles;
mod pixel_pieces;
mod replay;
mod replay_text;
mod rules;
pub mod screens;
mod scripts;
mod senses;
pub mod setup;
pub mod space;
mod state;
mod step;
mod terrain;
mod tile_pieces;
mod touch;
pub mod units;
mod way;
mod world;

pub use cast::Hit;
pub use cue::{Bus, Cue, Sounds, Tone};
pub use entity::{Entity, EntityId, Solidity};
pub use input::{Buttons, Input, Message, PlayerInput};
pub use kind::{Kind, KindId, Kinds};
pub use log::{Event, Log, Reads};
pub use replay::Replay;
pub use rules::{Placed, Rules};
pub use scripts::{Call, Handler, Handlers, NoScripts, Scripts};
pub use setup::Setup;
pub use state::{Outcome, Pose, State, Timer};
pub use step::step;
pub use terrain::{CellFlags, Piece, Terrain};
pub use units::{Aabb, TICKS_PER_SECOND, Tick};
pub use world::World;

/// Raised whenever old inputs can end with another hash. A replay's hash counts only within a version.
pub const SIMULATION_VERSION: u32 = 3;
