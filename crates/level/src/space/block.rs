//! The words that an object's `model` may be in place of a file.

use glam::Vec3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Box,
    Ramp,
    Stairs,
    Cylinder,
    /// A floor, four walls and a ceiling, inside its box. It is also a cell.
    Room,
    /// An opening: it is cut out of rooms and boxes, and joins the cells on its two sides.
    Portal,
    /// A closed part of the level, whose contents are drawn only from inside or through a portal.
    Cell,
    Ladder,
    Light,
}

impl Block {
    pub const ALL: [(Self, &str); 9] = [
        (Self::Box, "box"),
        (Self::Ramp, "ramp"),
        (Self::Stairs, "stairs"),
        (Self::Cylinder, "cylinder"),
        (Self::Room, "room"),
        (Self::Portal, "portal"),
        (Self::Cell, "cell"),
        (Self::Ladder, "ladder"),
        (Self::Light, "light"),
    ];

    /// Of a room's walls, floor and ceiling.
    pub const THICKNESS: f32 = 0.4;

    #[inline]
    pub fn named(model: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|(_, word)| word.eq_ignore_ascii_case(model)).map(|(block, _)| block)
    }

    pub fn word(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn usual_size(self) -> Vec3 {
        match self {
            Self::Box | Self::Cylinder => Vec3::ONE,
            Self::Ramp | Self::Stairs => Vec3::new(2.0, 4.0, 2.0),
            Self::Room | Self::Cell => Vec3::new(8.0, 8.0, 4.5),
            Self::Portal => Vec3::new(2.0, 1.2, 2.8),
            Self::Ladder => Vec3::new(0.8, 0.5, 3.0),
            Self::Light => Vec3::splat(0.3),
        }
    }

    pub fn is_cell(self) -> bool {
        matches!(self, Self::Room | Self::Cell)
    }
}
