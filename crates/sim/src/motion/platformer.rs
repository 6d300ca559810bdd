//! Running and jumping.

use glam::IVec2;
use serde::Deserialize;

use super::Intent;
use crate::{
    mover::{Forgiveness, Mover},
    units::{Acceleration, Duration, Factor, Length, Speed, approach},
};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Platformer {
    pub speed: Speed,
    pub acceleration: Acceleration,
    /// On the ground, when letting go or turning round.
    pub braking: Acceleration,
    pub air_acceleration: Acceleration,
    /// With the button held to the top.
    pub jump_height: Length,
    /// How much stronger gravity is on the way down, and on the way up once the button is let go.
    pub fall_gravity: Factor,
    pub release_gravity: Factor,
    /// How long after leaving the ground a jump still works.
    pub coyote_time: Duration,
    /// How long before landing a jump may be pressed.
    pub jump_buffer: Duration,
    /// How far a jump is nudged around a corner overhead, and up onto a ledge.
    pub corner_correction: Length,
    pub ledge_correction: Length,
}

impl Default for Platformer {
    fn default() -> Self {
        Self {
            speed: Speed::of(10.0),
            acceleration: Acceleration::of(75.0),
            braking: Acceleration::of(120.0),
            air_acceleration: Acceleration::of(60.0),
            jump_height: Length::of(4.5),
            fall_gravity: Factor::of(1.35),
            release_gravity: Factor::of(4.0),
            coyote_time: Duration::of(0.1),
            jump_buffer: Duration::of(0.1),
            corner_correction: Length::of(0.3),
            ledge_correction: Length::of(0.25),
        }
    }
}

/// A window of `duration` that also counts the tick in which it opens.
fn window(duration: Duration) -> u8 {
    duration.0.min(254) as u8 + 1
}

impl Platformer {
    /// Returns the mover's normal, and whether the body jumped.
    #[inline]
    pub(crate) fn update(&self, mover: &mut Mover<'_>, intent: Intent) -> (IVec2, bool) {
        let (body, gravity) = (&mut *mover.body, mover.setup.gravity);

        let target = intent.sideways(self.speed.0);
        let rate = match body.on_ground {
            true if target.signum() * body.velocity.x < 0 || target == 0 => self.braking,
            true => self.acceleration,
            false => self.air_acceleration,
        };
        body.velocity.x = approach(body.velocity.x, target, rate.0);
        body.face_sideways(intent.direction.x);

        body.coyote = if body.on_ground { window(self.coyote_time) } else { body.coyote.saturating_sub(1) };
        body.buffered_jump =
            if intent.jump_pressed { window(self.jump_buffer) } else { body.buffered_jump.saturating_sub(1) };
        let jumps = body.coyote > 0 && body.buffered_jump > 0;
        if jumps {
            body.launch(self.jump_height.0, gravity);
            (body.jumping, body.buffered_jump) = (true, 0);
        }

        let rising = body.velocity.y * gravity.signum() < 0;
        body.jumping &= rising;
        let pull = match (rising, body.jumping && !intent.jump_held) {
            (true, true) => self.release_gravity.times(gravity),
            (true, false) => gravity,
            (false, _) => self.fall_gravity.times(gravity),
        };
        let pushing = intent.direction.x.signum() * body.velocity.x > 0;
        mover.fall(pull);
        let forgiveness = Forgiveness {
            ledge: if pushing && gravity > 0 { self.ledge_correction.0 } else { 0 },
            ceiling: if gravity > 0 { self.corner_correction.0 } else { 0 },
            all_round: 0,
        };
        (mover.travel(forgiveness), jumps)
    }
}
