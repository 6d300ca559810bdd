//! The camera that circles the player in a 3D level, and stays out of walls. It moves once a tick.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};
use playproof_sim::{Entity, Rules, State};

use super::Eye;

/// How far it keeps from walls, in cells.
const CLEARANCE: f32 = 0.22;
/// The share of the remaining way that it covers in a tick: after the player's height, and back out from a wall.
const RISING: f32 = 0.16;
const RETURNING: f32 = 0.05;
/// How far it swings round behind a player who walks across the view, from 0 to 1.
const TRAILING: f32 = 0.55;
const PITCHES: [f32; 2] = [-0.6, 1.35];

#[derive(Clone, Copy, Debug, PartialEq)]
struct Stand {
    focus: Vec3,
    yaw: f32,
    pitch: f32,
    distance: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Orbit {
    /// In the tick before, and in this one.
    stands: Option<[Stand; 2]>,
    /// What it is still to turn by.
    turning: Vec2,
}

impl Orbit {
    /// To the right and downward, in radians, over the next tick.
    pub fn turn(&mut self, by: Vec2) {
        self.turning += by;
    }

    pub(crate) fn follow(&mut self, rules: &Rules, state: &State) {
        let Some(player) = state.player(0) else { return };
        let (head, turning) = (head_of(rules, state, player), std::mem::take(&mut self.turning));
        let known = self.stands.map(|[_, now]| now).filter(|now| now.focus.distance(head) < 5.0);
        let before = known.unwrap_or_else(|| Stand::first(rules, state, player));
        let moved = (head - before.focus).truncate().dot(before.eye().right().truncate());
        let swing =
            if turning == Vec2::ZERO { TRAILING * moved / rules.game.manifest.camera.distance.max(2.0) } else { 0.0 };
        // Lagging behind must not leave it under a floor.
        let lagging = head.with_z(before.focus.z + (head.z - before.focus.z) * RISING);
        let focus = if state.cast_in_space(rules, player, head, lagging).is_some() { head } else { lagging };
        let pitch = (before.pitch + turning.y).clamp(PITCHES[0], PITCHES[1]);
        let mut now = Stand { focus, yaw: before.yaw + turning.x + swing, pitch, ..before };
        let room = now.room(rules, state, player);
        now.distance = room.min(before.distance + (room - before.distance) * RETURNING);
        self.stands = Some([Stand { distance: before.distance.min(room), ..before }, now]);
    }

    /// At `blend` between the last two ticks. `None` in a level with no player.
    pub fn eye(&self, rules: &Rules, state: &State, blend: f32) -> Option<Eye> {
        let first = || Some([Stand::first(rules, state, state.player(0)?); 2]);
        let [before, now] = self.stands.or_else(first)?;
        let between = |from: f32, to: f32| from + (to - from) * blend;
        let (yaw, pitch) = (between(before.yaw, now.yaw), between(before.pitch, now.pitch));
        Some(Eye::orbiting(
            before.focus.lerp(now.focus, blend),
            (yaw + PI).rem_euclid(TAU) - PI,
            pitch,
            between(before.distance, now.distance),
        ))
    }
}

fn head_of(rules: &Rules, state: &State, player: &Entity) -> Vec3 {
    player.place() + Vec3::Z * state.setup(rules, player).height * 0.85
}

impl Stand {
    fn first(rules: &Rules, state: &State, player: &Entity) -> Self {
        let (yaw, pitch) = (Vec2::NEG_Y.angle_to(player.direction()), rules.game.manifest.camera.pitch.to_radians());
        let behind = Self {
            focus: head_of(rules, state, player),
            yaw,
            pitch: pitch.clamp(PITCHES[0], PITCHES[1]),
            distance: 0.0,
        };
        Self { distance: behind.room(rules, state, player), ..behind }
    }

    fn eye(&self) -> Eye {
        Eye::orbiting(self.focus, self.yaw, self.pitch, self.distance)
    }

    /// How far back it can go.
    fn room(&self, rules: &Rules, state: &State, player: &Entity) -> f32 {
        let (eye, wanted) = (self.eye(), rules.game.manifest.camera.distance);
        let sides = [Vec3::ZERO, eye.right(), -eye.right(), eye.up(), -eye.up()].map(|side| side * CLEARANCE);
        let hits = sides.into_iter().filter_map(|side| {
            let from = self.focus + side * 0.8;
            let hit =
                state.cast_in_space(rules, player, from, self.focus + side - eye.forward() * (wanted + CLEARANCE))?;
            Some(hit.position.distance(from) - CLEARANCE)
        });
        hits.fold(wanted, f32::min).max(0.0)
    }
}
