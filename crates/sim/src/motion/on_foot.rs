//! Walking, jumping and climbing ladders in a 3D level.

use glam::{IVec2, Vec2};
use serde::Deserialize;

use super::Intent;
use crate::{
    mover::Mover,
    space::{Footing, Grip},
    units::{self, Acceleration, Duration, Length, Speed, Turning},
};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OnFoot {
    pub speed: Speed,
    pub acceleration: Acceleration,
    /// With 0 it cannot jump.
    pub jump_height: Length,
    /// The highest edge that it walks up.
    pub step: Length,
    /// The steepest ground that it stands on, in degrees.
    pub slope: f32,
    pub climb_speed: Speed,
    pub turn: Turning,
    /// How long after leaving the ground a jump still works, and how long before landing it may be pressed.
    pub coyote_time: Duration,
    pub jump_buffer: Duration,
}

impl Default for OnFoot {
    fn default() -> Self {
        Self {
            speed: Speed::of(5.5),
            acceleration: Acceleration::of(55.0),
            jump_height: Length::of(1.1),
            step: Length::of(0.45),
            slope: 48.0,
            climb_speed: Speed::of(3.0),
            turn: Turning::of(800.0),
            coyote_time: Duration::of(0.1),
            jump_buffer: Duration::of(0.1),
        }
    }
}

impl OnFoot {
    pub fn footing(&self) -> Footing {
        Footing {
            step: self.step.0 as f32 / units::CELL as f32,
            level: libm::cosf(self.slope.clamp(1.0, 85.0).to_radians()),
        }
    }

    /// Gives the normal of what stopped it, and whether it jumped.
    pub(crate) fn update(&self, mover: &mut Mover<'_>, intent: Intent) -> (IVec2, bool) {
        let (body, ticks) = (&mut *mover.body, |time: Duration| time.0.min(254) as u8 + 1);
        body.coyote = if body.on_ground { ticks(self.coyote_time) } else { body.coyote.saturating_sub(1) };
        body.buffered_jump =
            if intent.jump_pressed { ticks(self.jump_buffer) } else { body.buffered_jump.saturating_sub(1) };
        let jumps = body.coyote > 0 && body.buffered_jump > 0 && self.jump_height.0 > 0;
        if jumps {
            body.launch_in_space(self.jump_height.0, mover.setup.gravity);
            body.buffered_jump = 0;
        }
        let (own, wanted) = (body.velocity.truncate(), intent.toward(self.speed.0));
        let change = (wanted - own).as_vec2().clamp_length_max(self.acceleration.0 as f32).as_ivec2();
        body.velocity += change.extend(0);

        let is_rising = !body.on_ground && body.velocity.z > self.climb_speed.0;
        let grip = mover.obstacles.rules.grip(body, self.footing().step).filter(|_| !is_rising);
        if let Some(normal) = grip.and_then(|grip| self.climb(mover, grip, intent.direction.as_vec2())) {
            return (normal, jumps);
        }
        mover.body.turn_toward(intent.direction.as_vec2(), self.turn);
        (mover.drift(), jumps)
    }

    /// Pushing at a ladder climbs it, pulling goes down, and pushing along the wall lets go.
    fn climb(&self, mover: &mut Mover<'_>, grip: Grip, push: Vec2) -> Option<IVec2> {
        let along = push.normalize_or_zero().dot(grip.toward);
        let rise = match along {
            0.5.. => self.climb_speed.0,
            _ if grip.is_at_foot || (along > -0.5 && push != Vec2::ZERO) => return None,
            ..-0.5 => -self.climb_speed.0,
            _ => 0,
        };
        let body = &mut *mover.body;
        (body.velocity, body.on_ground) = (IVec2::ZERO.extend(rise), false);
        body.turn_toward(grip.toward, self.turn);
        let normal = mover.travel_in_space();
        mover.body.on_ground = true;
        Some(normal)
    }
}
