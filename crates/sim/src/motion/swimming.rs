//! Swimming: speed builds toward where the body is steered, and it glides on when let go.

use glam::IVec2;
use serde::Deserialize;

use super::Intent;
use crate::{
    mover::{Forgiveness, Mover},
    units::{Acceleration, Factor, Length, Speed, Turning},
};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Swimming {
    pub speed: Speed,
    pub acceleration: Acceleration,
    /// The share of its speed that it loses a second while it is not steered.
    pub glide: Factor,
    /// The speed at which it goes down while it is not steered.
    pub sink: Speed,
    pub turn: Turning,
    pub corner_correction: Length,
}

impl Default for Swimming {
    fn default() -> Self {
        Self {
            speed: Speed::of(6.0),
            acceleration: Acceleration::of(16.0),
            glide: Factor::of(1.5),
            sink: Speed(0),
            turn: Turning::of(540.0),
            corner_correction: Length::of(0.25),
        }
    }
}

impl Swimming {
    pub(crate) fn update(&self, mover: &mut Mover<'_>, intent: Intent) -> IVec2 {
        let velocity = mover.body.velocity.truncate();
        let velocity = if intent.direction == IVec2::ZERO {
            let resting = IVec2::new(0, self.sink.0);
            resting + (velocity - resting).map(|speed| self.glide.slowed(speed))
        } else {
            let lacking = (intent.toward(self.speed.0) - velocity).as_i64vec2();
            let (length, gain) = (lacking.length_squared().isqrt().max(1), i64::from(self.acceleration.0));
            velocity + (lacking * gain.min(length) / length).as_ivec2()
        };
        mover.body.velocity = velocity.extend(mover.body.velocity.z);
        mover.body.turn_toward(intent.direction.as_vec2(), self.turn);
        mover.travel(Forgiveness::all_round(intent.direction, self.corner_correction))
    }
}
