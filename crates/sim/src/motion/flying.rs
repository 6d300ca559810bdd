//! Flying by thrust, with drift.

use glam::IVec2;
use serde::Deserialize;

use super::Intent;
use crate::{
    TICKS_PER_SECOND,
    mover::Mover,
    units::{Acceleration, FASTEST, Factor},
};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Flying {
    pub thrust: Acceleration,
    /// The share of its speed that it loses a second. Its top speed is `thrust / drag`.
    pub drag: Factor,
}

impl Default for Flying {
    fn default() -> Self {
        Self { thrust: Acceleration::of(30.0), drag: Factor::of(3.0) }
    }
}

impl Flying {
    pub fn top_speed(&self) -> i32 {
        let gain = i64::from(self.thrust.0) * i64::from(TICKS_PER_SECOND) * i64::from(Factor::of(1.0).0);
        (gain / i64::from(self.drag.0.max(1))).min(FASTEST.into()) as i32
    }

    pub(crate) fn update(&self, mover: &mut Mover<'_>, intent: Intent) -> IVec2 {
        let thrust = intent.toward(self.thrust.0);
        for axis in 0..2 {
            let speed = self.drag.slowed(mover.body.velocity[axis]);
            mover.body.velocity[axis] = (speed + thrust[axis]).clamp(-FASTEST, FASTEST);
        }
        mover.body.face(intent.direction.as_vec2());
        mover.drift()
    }
}
