//! Walking along the ground, and turning at walls.

use glam::IVec2;
use serde::Deserialize;

use crate::{mover::Mover, units::Speed};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    Left = -1,
    Right = 1,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Walk {
    pub speed: Speed,
    /// The way that it sets off.
    pub heading: Heading,
    /// Otherwise it falls off them.
    pub turn_at_ledges: bool,
}

impl Default for Walk {
    fn default() -> Self {
        Self { speed: Speed::of(2.0), heading: Heading::Left, turn_at_ledges: false }
    }
}

impl Walk {
    #[inline]
    pub(crate) fn update(&self, mover: &mut Mover<'_>) -> IVec2 {
        let heading = if mover.body.facing.x < 0 { -1 } else { 1 };
        mover.body.velocity.x = heading * self.speed.0;
        let normal = mover.drift();
        if normal.x != 0 || (self.turn_at_ledges && mover.body.on_ground && !mover.has_floor_ahead(heading)) {
            mover.body.face_sideways(-heading);
        }
        normal
    }
}
