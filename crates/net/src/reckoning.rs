//! Where to draw a rival between packets.

use glam::Vec2;

use crate::wire::{Pose, is_later};

/// Of the spring that pulls it toward where its last packet leads, in radians a second.
const STIFFNESS: f32 = 28.0;
/// After this many seconds with no packet it is taken to have stopped.
const LONGEST_GUESS: f32 = 0.6;
/// The longest step at which the spring is steady, in seconds.
const STEP: f32 = 1.0 / 240.0;

/// In cells, cells a second and degrees. `shots` counts those fired, and wraps round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    pub at: Vec2,
    pub velocity: Vec2,
    pub aim: f32,
    pub shots: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Reckoning {
    pub shown: Motion,
    /// The latest packet as it came, its number, and the seconds since it was sent.
    pub heard: Motion,
    number: u16,
    age: f32,
}

impl Reckoning {
    pub fn new(pose: &Pose, age: f32) -> Self {
        Self { shown: pose.motion(), heard: pose.motion(), number: pose.number, age }
    }

    /// One that is late, or has come before, changes nothing.
    pub fn hear(&mut self, pose: &Pose, age: f32) {
        if is_later(pose.number, self.number) {
            (self.heard, self.number, self.age, self.shown.shots) =
                (pose.motion(), pose.number, age, pose.motion().shots);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let steps = (seconds / STEP).ceil();
        for step in std::iter::repeat_n(seconds / steps, steps as usize) {
            let (is_fresh, Self { shown, heard, age, .. }) = (self.age < LONGEST_GUESS, &mut *self);
            let (wanted, velocity) =
                (heard.at + heard.velocity * age.min(LONGEST_GUESS), heard.velocity * f32::from(is_fresh));
            shown.velocity += ((wanted - shown.at) * STIFFNESS + (velocity - shown.velocity) * 2.0) * STIFFNESS * step;
            shown.at += shown.velocity * step;
            shown.aim += ((heard.aim - shown.aim + 180.0).rem_euclid(360.0) - 180.0) * STIFFNESS * step;
            *age += step;
        }
    }
}
