//! Everything that enters the simulation from outside in one tick.

use glam::Vec3;
use playproof_level::{Controls, Value};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// A set of buttons, each by its position in the game's [`Controls`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Buttons(pub u128);

impl Buttons {
    pub const NONE: Self = Self(0);

    /// The set of the one button called `name`; empty if the game has none such.
    pub fn named(controls: &Controls, name: &str) -> Self {
        controls.button(name).map_or(Self::NONE, |index| Self(1 << index))
    }

    #[inline]
    pub fn any_of(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn names(self, controls: &Controls) -> impl Iterator<Item = &str> {
        let held = controls.buttons.iter().enumerate().filter(move |(index, _)| self.0 >> index & 1 == 1);
        held.map(|(_, button)| button.name.as_str())
    }
}

impl std::ops::BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerInput {
    pub buttons: Buttons,
    /// By position in the game's [`Controls`], from -127 to 127.
    pub axes: [i8; Controls::MOST_AXES],
    /// In the level's cells: the camera has been applied already.
    pub pointer: Option<Vec3>,
}

impl PlayerInput {
    /// An axis pushed all the way.
    pub const FULL: i8 = 127;

    pub fn holding(buttons: Buttons) -> Self {
        Self { buttons, ..Self::default() }
    }
}

/// Such as a move in a table game, or a packet from a rival.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub player: u8,
    pub name: String,
    pub value: Option<Value>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    /// A player past the end of this list touches nothing.
    pub players: SmallVec<[PlayerInput; 1]>,
    /// Delivered in this order, before anything moves.
    pub messages: Vec<Message>,
}

impl Input {
    pub fn solo(player: PlayerInput) -> Self {
        Self { players: smallvec::smallvec![player], messages: Vec::new() }
    }

    /// The first player holds `buttons`, and nothing else happens.
    pub fn holding(buttons: Buttons) -> Self {
        Self::solo(PlayerInput::holding(buttons))
    }

    #[inline]
    pub fn player(&self, number: usize) -> PlayerInput {
        self.players.get(number).copied().unwrap_or_default()
    }
}
