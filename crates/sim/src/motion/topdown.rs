//! Walking in any direction, seen from above.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{IVec2, Vec2};
use serde::Deserialize;

use super::Intent;
use crate::{
    mover::{Forgiveness, Mover},
    units::{Acceleration, Length, Speed, approach},
};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TopDown {
    pub speed: Speed,
    /// Its speed while the button `run` is held. With 0 it cannot run.
    pub run_speed: Speed,
    pub acceleration: Acceleration,
    /// How far it is nudged around a corner, so that doorways need no exact aim.
    pub corner_correction: Length,
    /// Turns the controls by an eighth, so that up is up the screen on an isometric grid.
    pub isometric: bool,
}

impl Default for TopDown {
    fn default() -> Self {
        Self {
            speed: Speed::of(6.0),
            run_speed: Speed(0),
            isometric: false,
            acceleration: Acceleration::of(60.0),
            corner_correction: Length::of(0.25),
        }
    }
}

impl TopDown {
    pub(crate) fn update(&self, mover: &mut Mover<'_>, intent: Intent) -> IVec2 {
        let intent = Intent { direction: self.on_grid(intent.direction), ..intent };
        let runs = intent.run_held && self.run_speed.0 > 0;
        let target = intent.toward(if runs { self.run_speed.0 } else { self.speed.0 });
        for axis in 0..2 {
            mover.body.velocity[axis] = approach(mover.body.velocity[axis], target[axis], self.acceleration.0);
        }
        mover.body.face(intent.direction.as_vec2());
        mover.travel(Forgiveness::all_round(target, self.corner_correction))
    }

    /// The way in the level's cells that a push of the controls leads.
    pub fn on_grid(&self, push: IVec2) -> IVec2 {
        // 181 / 256 is the sine of an eighth of a turn.
        if self.isometric { IVec2::new(push.y + push.x, push.y - push.x) * 181 / 256 } else { push }
    }

    /// The push of the controls that leads this way in the level's cells.
    pub fn push_for(&self, way: Vec2) -> Vec2 {
        if self.isometric { Vec2::new(way.x - way.y, way.x + way.y) * FRAC_1_SQRT_2 } else { way }
    }
}
