//! The handles around an object's box, which resize and turn it.

use glam::Vec2;
use playproof_level::CellRect;

use super::{Handle, resize_cursor};
use crate::{
    Editor,
    edit::{Snap, objects},
    viewport::{Footprint, Pointer},
};

/// A box thinner than this many points would have no room left to be dragged by.
const THINNEST: f32 = 20.0;
const TURN_STEP: f32 = 15.0;
const LEAST_SIZE: f32 = 0.05;

pub fn handles(footprint: &Footprint<'_>) -> Vec<Handle> {
    let points = Vec2::new(footprint.axes.x_axis.length(), footprint.axes.y_axis.length()) * footprint.size;
    if !footprint.is_boxed() || points.max_element() < THINNEST {
        return Vec::new();
    }
    let has_room = |side: &Vec2| match (side.x != 0.0, side.y != 0.0) {
        (false, false) => false,
        (true, false) => points.x >= THINNEST,
        (false, true) => points.y >= THINNEST,
        (true, true) => points.min_element() >= THINNEST,
    };
    let resizer = |side: Vec2| {
        let handle = Handle::new(footprint.screen(side * footprint.size / 2.0), None, "", move |editor, pointer| {
            resize(editor, pointer, side)
        });
        Handle { cursor: resize_cursor(footprint.screen(side) - footprint.centre), ..handle }
    };
    let sides = CellRect::new(-1, -1, 3, 3).cells().map(|side| side.as_vec2());
    let up = (footprint.screen(Vec2::NEG_Y) - footprint.centre).normalized();
    let above = footprint.screen(Vec2::NEG_Y * footprint.size / 2.0) + up * 22.0;
    let turner = Handle::new(above, Some(egui_phosphor::regular::ARROW_CLOCKWISE), "Drag to turn", turn);
    sides.filter(has_room).map(resizer).chain([turner]).collect()
}

/// `side` is -1, 0 or 1 along each axis. The opposite side stays where it is.
fn resize(editor: &mut Editor, pointer: Pointer, side: Vec2) {
    let Some(footprint) = editor.selected_footprints().next() else { return };
    let (snap, old) = (editor.snap(pointer), footprint.size);
    let least = Vec2::splat(snap.0).min(old).max(Vec2::splat(LEAST_SIZE));
    let wanted = snap.point(footprint.local(pointer.at) * side + old / 2.0).max(least);
    let size = Vec2::select(side.cmpeq(Vec2::ZERO), old, wanted);
    let shift = footprint.axes * (side * (size - old) / 2.0);
    let at = footprint.object.at.truncate() + footprint.plane.axes().inverse() * shift;
    let of_kind = editor.kind(&footprint.object.kind).map(|kind| kind.size);
    editor.document.edit_selected("Resize", |object| {
        objects::place(object, at);
        objects::resize(object, size, of_kind);
    });
}

fn turn(editor: &mut Editor, pointer: Pointer) {
    let Some(footprint) = editor.selected_footprints().next() else { return };
    let up = footprint.screen(Vec2::NEG_Y) - footprint.centre;
    let degrees = footprint.object.angle + ((pointer.at - footprint.centre).angle() - up.angle()).to_degrees();
    let step = if editor.snap(pointer) == Snap::OFF { 1.0 } else { TURN_STEP };
    editor
        .document
        .edit_selected("Turn", |object| object.angle = ((degrees / step).round() * step).rem_euclid(360.0) + 0.0);
}
