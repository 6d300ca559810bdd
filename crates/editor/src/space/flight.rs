//! Moving the editor's camera through a 3D level.

use egui::{Key, Modifiers, PointerButton, Pos2, Ui};
use glam::Vec3;
use playproof_render::{Authored, space::Eye};

use crate::Editor;

/// Radians for a point of dragging.
const TURNING: f32 = 0.005;
/// Cells a second.
const SPEED: f32 = 10.0;

/// A drag that moves the camera: the right button looks around, and the others circle a point or, with Shift, slide.
pub struct Flight {
    last: Pos2,
    /// What was under the pointer, unless it only looks.
    pivot: Option<Vec3>,
}

impl Flight {
    pub fn begin(editor: &Editor, at: Pos2, button: PointerButton) -> Self {
        Self { last: at, pivot: (button != PointerButton::Secondary).then(|| editor.place_at(at)) }
    }

    pub fn drag(&mut self, editor: &mut Editor, at: Pos2, held: Modifiers) {
        let (moved, Some(lens)) = (at - std::mem::replace(&mut self.last, at), editor.lens()) else { return };
        let old = lens.eye;
        let pitch = (old.pitch + moved.y * TURNING).clamp(-Eye::STEEPEST, Eye::STEEPEST);
        let turned = Eye { yaw: old.yaw + moved.x * TURNING, pitch, ..old };
        editor.view.eye = match self.pivot {
            None => turned,
            Some(pivot) if held.shift => {
                Eye { at: old.at + (old.up() * moved.y - old.right() * moved.x) * lens.point_at(pivot), ..old }
            }
            Some(pivot) => {
                let axes = |eye: Eye| glam::Mat3::from_cols(eye.right(), eye.up(), eye.forward());
                Eye { at: pivot + axes(turned) * (axes(old).transpose() * (old.at - pivot)), ..turned }
            }
        };
    }
}

/// While the camera is held, WASD fly, Q and E sink and rise, and Shift hurries.
pub fn fly(editor: &mut Editor, ui: &Ui) {
    let eye = &mut editor.view.eye;
    let keys = [(Key::W, Key::S, eye.forward()), (Key::D, Key::A, eye.right()), (Key::E, Key::Q, Vec3::Z)];
    let step = ui.input(|input| {
        let push = |key| f32::from(input.key_down(key));
        let way: Vec3 = keys.iter().map(|(on, back, way)| way * (push(*on) - push(*back))).sum();
        way * input.stable_dt.min(0.25) * if input.modifiers.shift { 4.0 * SPEED } else { SPEED }
    });
    if step != Vec3::ZERO {
        eye.at += step;
        editor.hand.has_menu = false;
        ui.ctx().request_repaint();
    }
}

/// Makes what is under the point `factor` times as large. Close to a wall, it goes through.
pub fn roll_wheel(editor: &mut Editor, at: Pos2, factor: f32) {
    let toward = editor.place_at(at) - editor.view.eye.at;
    editor.view.eye.at += toward.clamp_length(2.5, 500.0) * (1.0 - factor.recip());
}

pub fn frame_all(editor: &mut Editor) {
    let all = Authored::new(&editor.program.game, &editor.program.kinds, editor.document.level()).volume();
    editor.view.eye = Eye::showing(all);
}

/// From above and behind the player's start.
pub fn frame_start(editor: &mut Editor) {
    let is_start = |kind: &str| editor.program.kinds.named(kind).is_some_and(|kind| kind.setup.is_player);
    let start = editor.document.level().objects().find(|object| is_start(&object.kind)).cloned();
    let Some(start) = start else { return frame_all(editor) };
    let yaw = (start.angle + 180.0).to_radians();
    let ahead = Eye { yaw, ..Eye::default() }.forward() * 7.0;
    editor.view.eye = Eye::orbiting(start.at + ahead, yaw - 0.3, 0.62, 20.0);
}

pub fn frame_selection(editor: &mut Editor) {
    let all = editor.selection_volume();
    let eye = editor.view.eye;
    editor.view.eye = Eye::orbiting(all.centre(), eye.yaw, eye.pitch, (all.size().length() * 1.2).max(5.0));
}

/// Brings a place into view, if it is not.
pub fn go_to(editor: &mut Editor, place: Vec3) {
    let (eye, room) = (editor.view.eye, editor.view.rect.shrink(40.0));
    if !editor.lens().and_then(|lens| lens.screen(place)).is_some_and(|point| room.contains(point)) {
        editor.view.eye = Eye::orbiting(place, eye.yaw, eye.pitch.max(0.5), 12.0);
    }
}
