//! A replay that was seen to finish its level.

use glam::Vec2;
use playproof_sim::Replay;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Search,
    /// An earlier replay that still finishes.
    Recorded,
}

impl Source {
    /// As the command line's JSON spells it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Search => "search",
            Self::Recorded => "recorded",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Proof {
    /// Sealed, and ending on the tick that finishes the level.
    pub replay: Replay,
    pub source: Source,
    /// The centre of the player's body, in cells, at the start and after each tick.
    pub route: Vec<Vec2>,
}
