//! Walking along the ground, and turning at walls.

use glam::IVec2;
use serde::Deserialize;

use crate::{
    Entity, Handler, Setup, Solidity,
    mover::Mover,
    obstacles::Obstacles,
    units::{CELL, FASTEST, Speed},
};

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
    /// Does all that a tick would, if that is only a step along level ground. Most walkers spend most ticks so, and a
    /// long level has hundreds of them.
    #[inline]
    pub(crate) fn stroll(&self, body: &mut Entity, setup: &Setup, obstacles: &Obstacles<'_>) -> bool {
        let pace = if body.facing.x < 0 { -self.speed.0 } else { self.speed.0 };
        let is_plain = !self.turn_at_ledges
            && setup.gravity > 0
            && setup.max_fall > 0
            && setup.bounce.0 == 0
            && setup.collides
            && !setup.handlers.has(Handler::Hit)
            && body.solidity == Solidity::Open;
        let is_alone = || obstacles.awake_in(body.bounds().grown(FASTEST + CELL), body).next().is_none();
        let strolls = is_plain
            && body.on_ground
            && body.velocity.y == 0
            && (!obstacles.any_awake() || is_alone())
            && obstacles.is_clear_floor(body, pace);
        if strolls {
            body.position.x += pace;
            body.moved.x += pace;
            (body.velocity.x, body.riding) = (pace, None);
        }
        strolls
    }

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
