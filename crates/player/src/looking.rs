//! In a 3D level: turns the camera, and makes the controls push along the ground as it sees that.

use glam::Vec2;
use playproof_sim::{Buttons, PlayerInput, TICKS_PER_SECOND};

use crate::{Key, Run};

/// Radians: for a pixel of dragging, and in a second with an axis pushed right over.
const DRAGGING: f32 = 0.006;
const TURNING: Vec2 = Vec2::new(2.6, 1.4);
const FULL: f32 = PlayerInput::FULL as f32;

/// The mouse, as it turns the camera while one of its buttons is held.
#[derive(Clone, Copy, Debug, Default)]
pub struct Looking {
    pub is_dragging: bool,
    last: Option<Vec2>,
}

impl Looking {
    pub fn set(&mut self, key: Key, down: bool) {
        if key.name().starts_with("Mouse") {
            self.is_dragging = down;
        }
    }

    /// The simulation knows no camera, so what is recorded is the push in the level's own axes.
    pub(crate) fn steer(&mut self, run: &mut Run, pointer: Option<Vec2>, input: &mut PlayerInput) {
        let last = std::mem::replace(&mut self.last, pointer.filter(|_| self.is_dragging));
        if !run.rules.level.is_3d() {
            return unturn(run, input);
        }
        let controls = &run.rules.game.manifest.controls;
        let mut take = |name: &str| {
            controls.axis(name).map_or(0.0, |axis| f32::from(std::mem::take(&mut input.axes[axis])) / FULL)
        };
        let turning = Vec2::new(take("look_x"), take("look_y")) * TURNING / TICKS_PER_SECOND as f32;
        run.animator
            .orbit
            .turn(turning + self.last.zip(last).map_or(Vec2::ZERO, |(now, last)| (now - last) * DRAGGING));
        input.pointer = None;

        let Some((x, y)) = controls.axis("move_x").zip(controls.axis("move_y")) else { return };
        let mut push = Vec2::new(input.axes[x].into(), input.axes[y].into()) / FULL;
        for (name, way) in [("left", Vec2::NEG_X), ("right", Vec2::X), ("up", Vec2::NEG_Y), ("down", Vec2::Y)] {
            let button = Buttons::named(controls, name);
            push += way * f32::from(input.buttons.any_of(button));
            input.buttons.0 &= !button.0;
        }
        let turned = Vec2::from_angle(run.scene(1.0).eye().yaw).rotate(push.clamp_length_max(1.0)) * FULL;
        [input.axes[x], input.axes[y]] = turned.round().as_i8vec2().to_array();
    }
}

/// In a level that is turned, the sticks still push as the screen has it.
fn unturn(run: &Run, input: &mut PlayerInput) {
    let (turn, controls) = (run.animator.turn[1], &run.rules.game.manifest.controls);
    for [across, down] in [["move_x", "move_y"], ["aim_x", "aim_y"]].into_iter().filter(|_| turn.abs() > 1e-3) {
        let Some((x, y)) = controls.axis(across).zip(controls.axis(down)) else { continue };
        let push = Vec2::from_angle(-turn)
            .rotate(Vec2::new(input.axes[x].into(), input.axes[y].into()).clamp_length_max(FULL));
        [input.axes[x], input.axes[y]] = push.round().as_i8vec2().to_array();
    }
}
