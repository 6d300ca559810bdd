//! Walking in any direction, seen from above.

use glam::IVec2;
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
    pub acceleration: Acceleration,
    /// How far it is nudged around a corner, so that doorways need no exact aim.
    pub corner_correction: Length,
}

impl Default for TopDown {
    fn default() -> Self {
        Self { speed: Speed::of(6.0), acceleration: Acceleration::of(60.0), corner_correction: Length::of(0.25) }
    }
}

impl TopDown {
    pub(crate) fn update(&self, mover: &mut Mover<'_>, intent: Intent) -> IVec2 {
        let target = intent.toward(self.speed.0);
        for axis in 0..2 {
            mover.body.velocity[axis] = approach(mover.body.velocity[axis], target[axis], self.acceleration.0);
        }
        mover.body.face(intent.direction.as_vec2());
        // On a diagonal the body slides past corners by itself.
        let straight = (target.x == 0) != (target.y == 0);
        mover.travel(Forgiveness {
            all_round: if straight { self.corner_correction.0 } else { 0 },
            ..Forgiveness::default()
        })
    }
}
