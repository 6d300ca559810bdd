//! The place tool: sets down the object that is chosen in the palette.

use std::sync::Arc;

use glam::Vec2;
use playproof_level::{Content, Layer, Object, ObjectId};

use super::{Gesture, Tool, handles, select};
use crate::{
    Editor,
    edit::{Selection, objects},
    viewport::Pointer,
};

pub const TOOL: Tool = Tool {
    name: "Place",
    icon: egui_phosphor::regular::CUBE,
    key: egui::Key::O,
    help: "Click to place the object chosen in the palette, or drag to place a run. The right button removes one.",
    paints: false,
    press,
    hover: |editor, pointer, painter| {
        handles::hover(editor, pointer, painter);
    },
    ghost,
};

/// The object that a click would add.
fn wanted(editor: &Editor, pointer: Pointer) -> Option<Object> {
    let mut object = editor.model.clone()?;
    editor.only.iter().for_each(|only| only.enrol(&mut object, &editor.program.kinds));
    let plane = editor.object_plane();
    let size = editor.size_of(&object);
    objects::place(&mut object, editor.snap(pointer).centre(&plane.grid, plane.position(pointer.at), size));
    Some(object)
}

fn ghost(editor: &Editor, pointer: Pointer) -> Option<Layer> {
    let content =
        Content::Objects(vec![Arc::new(wanted(editor, pointer).filter(|_| !handles::is_under(editor, pointer))?)]);
    Some(editor.ghost_over(editor.document.object_layer()?, content))
}

fn press(editor: &mut Editor, pointer: Pointer) -> Option<Box<dyn Gesture>> {
    if handles::is_under(editor, pointer) {
        return handles::press(editor, pointer);
    }
    if pointer.secondary {
        return Some(Box::new(Remove));
    }
    let Some(object) = wanted(editor, pointer) else {
        editor.warn("Choose an object in the palette first.");
        return None;
    };
    // A click on one that is already there moves it, and never stacks another on it unseen.
    let is_same = |hit: &Object| hit.kind == object.kind && hit.at.distance(object.at) < 0.01;
    if editor.object_at(pointer.at).is_some_and(|hit| is_same(hit.object)) {
        return (select::TOOL.press)(editor, pointer);
    }
    editor.document.deselect();
    Some(Box::new(Run { placed: Vec::new() }))
}

struct Run {
    placed: Vec<Vec2>,
}

impl Gesture for Run {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        let Some(object) = wanted(editor, pointer) else { return };
        let (at, clearance) = (object.at.truncate(), editor.size_of(&object).max(Vec2::splat(0.25)) - 0.01);
        if self.placed.iter().any(|other| (*other - at).abs().cmplt(clearance).all()) {
            return;
        }
        self.placed.push(at);
        let kept = std::mem::take(&mut editor.document.selection);
        match editor.spare_start(&object.kind) {
            Some(start) => {
                editor.document.selection = Selection::from_iter([start]);
                editor.document.edit_selected("Place", |start| objects::place(start, at));
            }
            None => {
                editor.add_objects("Place", vec![Object { id: ObjectId::random(), ..object }]);
                editor.document.selection.extend(kept);
            }
        }
    }
}

struct Remove;

impl Gesture for Remove {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        if let Some(id) = editor.object_at(pointer.at).map(|hit| hit.object.id) {
            objects::remove(editor.document.edit("Delete"), &Selection::from_iter([id]));
        }
    }
}
