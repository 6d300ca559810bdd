//! What the host keeps of one player.

use std::{collections::VecDeque, time::Duration};

use glam::Vec2;
use playproof_level::NetSettings;
use renet::ClientId;

use crate::wire::{Player, Pose, is_later};

/// How long ago a shooter can have seen a target somewhere, with a slow line and a message sent several times.
const MEMORY: Duration = Duration::from_secs(2);
/// For rounding and for packets that bunch up, in cells.
const SLACK: f32 = 2.0;
/// A shooter sees a guess, which runs this many seconds ahead of a packet.
const GUESSED: f32 = 0.5;

/// So many things a second, and after a pause, some at once.
#[derive(Clone, Copy, Default)]
pub(super) struct Allowance {
    /// When all that was spent will have been earned.
    even: Duration,
}

impl Allowance {
    pub fn spend(&mut self, now: Duration, rate: f32, burst: Duration) -> bool {
        let is_left = self.even <= now + burst;
        if is_left {
            self.even = self.even.max(now) + Duration::from_secs_f32(rate.recip());
        }
        is_left
    }
}

#[derive(Default)]
pub(super) struct Seat {
    pub player: Player,
    pub ticket: u64,
    pub line: ClientId,
    pub heard: Duration,
    /// Its recent poses, the latest last.
    pub trail: VecDeque<(Duration, Pose)>,
    pub shots: Allowance,
    pub chatter: Allowance,
    pub messages: Allowance,
    /// What it was last sent of a game of turns.
    pub view: Option<String>,
}

impl Seat {
    /// Takes the pose unless it is late, or further from the last than it could have flown.
    pub fn moves(&mut self, now: Duration, pose: Pose, settings: &NetSettings) -> bool {
        let is_possible = |(when, earlier): &(Duration, Pose)| {
            let reach = settings.top_speed * ((now - *when).as_secs_f32() + GUESSED) + SLACK;
            is_later(pose.number, earlier.number) && earlier.motion().at.distance(pose.motion().at) <= reach
        };
        // Against the oldest too, or a cheat could take the slack with every packet.
        let fits = self.trail.back().into_iter().chain(self.trail.front()).all(is_possible)
            && pose.motion().velocity.length() <= 2.0 * settings.top_speed;
        if fits {
            self.trail.retain(|(when, _)| now - *when < MEMORY);
            self.trail.push_back((now, pose));
        }
        fits
    }

    /// Whether it has lately been within `radius` of the point, or seemed to be heading there.
    pub fn was_near(&self, point: Vec2, radius: f32) -> bool {
        self.trail.iter().map(|(_, pose)| pose.motion()).any(|motion| {
            let way = motion.velocity * GUESSED;
            let along = ((point - motion.at).dot(way) / way.length_squared().max(1e-6)).clamp(0.0, 1.0);
            point.distance(motion.at + way * along) <= radius
        })
    }

    pub fn may_fire(&mut self, now: Duration, settings: &NetSettings) -> bool {
        self.shots.spend(now, settings.fire_rate, MEMORY)
    }
}
