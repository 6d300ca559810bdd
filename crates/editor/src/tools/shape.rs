//! The box tool: drags out a rectangle object, to which the inspector can give a kind or a texture.

use egui::Pos2;
use glam::Vec2;
use playproof_level::{Object, ObjectId};

use super::{Gesture, Tool, select};
use crate::{Editor, edit::objects, viewport::Pointer};

pub const TOOL: Tool = Tool {
    name: "Box",
    icon: egui_phosphor::regular::BOUNDING_BOX,
    key: egui::Key::U,
    help: "Drag in any direction to make a rectangle object, then give it a kind or a texture in the inspector.",
    paints: false,
    press: |editor, pointer| {
        editor.document.deselect();
        let start = editor.snap(pointer).point(editor.object_plane().position(pointer.at));
        Some(Box::new(DragOut { pressed: pointer.at, start, made: false }))
    },
    hover: |_, _, painter| painter.ctx().set_cursor_icon(egui::CursorIcon::Crosshair),
    ghost: |_, _| None,
};

struct DragOut {
    pressed: Pos2,
    start: Vec2,
    made: bool,
}

impl Gesture for DragOut {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        const LABEL: &str = "Make a box";
        if !self.made && pointer.at.distance(self.pressed) < select::LEAST_DRAG {
            return;
        }
        if !std::mem::replace(&mut self.made, true) {
            editor.add_objects(LABEL, vec![Object::new(ObjectId::random(), "", self.start)]);
        }
        let (snap, end) = (editor.snap(pointer), editor.object_plane().position(pointer.at));
        let size = (snap.point(end) - self.start).abs().max(Vec2::splat(snap.0.max(0.05)));
        let centre = self.start + (end - self.start).signum() * size / 2.0;
        editor.document.edit_selected(LABEL, |object| {
            objects::place(object, centre);
            object.size = Some(objects::tidy(size).extend(0.0));
        });
    }

    fn finish(&mut self, editor: &mut Editor) {
        if !editor.document.selection.is_empty() {
            editor.tool = &select::TOOL;
        }
    }
}
