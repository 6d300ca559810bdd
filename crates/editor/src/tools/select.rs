//! The select tool: picks objects by a click or a box, and moves them.

use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind};
use glam::Vec2;
use playproof_level::ObjectId;

use super::{Gesture, Tool, handles};
use crate::{
    Editor,
    edit::{Selection, layers, objects},
    theme::SELECTED,
    viewport::{self, Plane, Pointer},
};

/// A press that travels fewer points than this is a click.
pub const LEAST_DRAG: f32 = 4.0;

pub const TOOL: Tool = Tool {
    name: "Select",
    icon: egui_phosphor::regular::CURSOR,
    key: egui::Key::V,
    help: "Click or drag a box to select objects; Shift adds. Drag to move; Ctrl ignores the grid, Alt moves a copy.",
    paints: false,
    press,
    hover,
    ghost: |_, _| None,
};

fn press(editor: &mut Editor, pointer: Pointer) -> Option<Box<dyn Gesture>> {
    if let Some(gesture) = handles::press(editor, pointer) {
        return Some(gesture);
    }
    let Some((id, layer)) = editor.object_at(pointer.at).map(|hit| (hit.object.id, hit.layer.id)) else {
        if pointer.secondary {
            return None;
        }
        if !pointer.modifiers.shift {
            editor.document.deselect();
        }
        let start = editor.view.to_pixels(pointer.at);
        return Some(Box::new(Lasso { start, area: Rect::NOTHING, kept: editor.document.selection.clone() }));
    };
    editor.document.choose_layer(layer);
    editor.document.marquee = None;
    let selection = &mut editor.document.selection;
    if pointer.modifiers.shift {
        if !selection.insert(id) {
            selection.remove(&id);
        }
        return None;
    }
    if !selection.contains(&id) {
        *selection = Selection::from_iter([id]);
    }
    Move::begin(editor, id, pointer).filter(|_| !pointer.secondary)
}

fn hover(editor: &Editor, pointer: Pointer, painter: &Painter) {
    if !handles::hover(editor, pointer, painter)
        && let Some(hit) =
            editor.object_at(pointer.at).filter(|hit| !editor.document.selection.contains(&hit.object.id))
    {
        let closed = !matches!(hit.object.shape, playproof_level::Shape::Polyline(_));
        viewport::paint_line(painter, hit.outline(), closed, Color32::WHITE);
    }
}

struct Move {
    held: ObjectId,
    pressed: Pos2,
    plane: Plane,
    /// The pointer's position at the press, and the held object's with its size.
    grip: Vec2,
    at: Vec2,
    size: Vec2,
    /// How far the selection has gone. `None` while the press may still be a click.
    moved: Option<Vec2>,
    copies: bool,
}

impl Move {
    fn begin(editor: &Editor, held: ObjectId, pointer: Pointer) -> Option<Box<dyn Gesture>> {
        let footprint = editor.footprint_of(held)?;
        let size = if footprint.is_boxed() { footprint.size } else { Vec2::ZERO };
        let (plane, at) = (footprint.plane, footprint.object.at.truncate());
        let (grip, copies) = (plane.position(pointer.at), pointer.modifiers.alt);
        Some(Box::new(Self { held, pressed: pointer.at, plane, grip, at, size, moved: None, copies }))
    }
}

impl Gesture for Move {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        if self.moved.is_none() && pointer.at.distance(self.pressed) < LEAST_DRAG {
            return;
        }
        self.plane.view = editor.view;
        let wanted = self.at + self.plane.position(pointer.at) - self.grip;
        let shift = editor.snap(pointer).centre(&self.plane.grid, wanted, self.size) - self.at;
        let document = &mut editor.document;
        let label = if self.copies { "Duplicate" } else { "Move" };
        if self.moved.is_none() && self.copies {
            let originals = document.selection.clone();
            document.selection = objects::duplicate(document.edit(label), &originals).unwrap_or(originals);
        }
        let step = shift - self.moved.replace(shift).unwrap_or_default();
        if step != Vec2::ZERO {
            document.edit_selected(label, |object| objects::place(object, object.at.truncate() + step));
        }
    }

    fn finish(&mut self, editor: &mut Editor) {
        if self.moved.is_none() {
            editor.document.selection = Selection::from_iter([self.held]);
        }
    }
}

struct Lasso {
    /// In art pixels.
    start: Vec2,
    area: Rect,
    kept: Selection,
}

impl Gesture for Lasso {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        self.area = Rect::from_two_pos(editor.view.to_screen(self.start), pointer.at);
        if self.area.size().max_elem() < LEAST_DRAG {
            return;
        }
        let touched =
            editor.footprints_near(self.area, |_| true).filter(|footprint| footprint.bounds().intersects(self.area));
        let open = touched.filter(|footprint| !layers::is_locked(editor.document.level(), footprint.layer));
        editor.document.selection = open.map(|footprint| footprint.object.id).chain(self.kept.clone()).collect();
    }

    fn paint(&self, _: &Editor, painter: &Painter) {
        painter.rect(self.area, 0, SELECTED.gamma_multiply(0.18), Stroke::new(1.0, SELECTED), StrokeKind::Inside);
    }
}
