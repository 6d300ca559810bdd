//! Strews copies of a model over the ground, and clears them away. Each copy is an object like any other.

use egui::{Color32, Painter};
use glam::{Vec2, Vec3};
use playproof_level::{Object, ObjectId, model::Ray};

use crate::{
    Editor,
    edit::{Selection, layers, objects},
    space::{lens, tidy},
    tools::{self, Gesture, Tool},
    viewport::Pointer,
};

pub const TOOL: Tool = Tool {
    help: "Drag to strew the model chosen in the palette, each copy turned and sized at random.",
    press: |editor, _| Stroke::begin(editor, strew),
    hover: outline,
    ..tools::scatter::TOOL
};

pub const ERASER: Tool = Tool {
    help: "Drag to clear away copies of the model chosen in the palette.",
    press: |editor, _| Stroke::begin(editor, clear),
    hover: outline,
    ghost: |_, _| None,
    ..tools::eraser::TOOL
};

/// The most copies that one dab tries to set down.
const MOST_TRIES: f32 = 300.0;

fn radius(editor: &Editor) -> f32 {
    editor.settings.scatter_radius as f32 + 0.5
}

fn is_copy(object: &Object, of: &Object) -> bool {
    object.model == of.model && object.kind == of.kind
}

/// The ground under the pointer, which is never a copy.
fn middle(editor: &Editor, pointer: Pointer) -> Option<Vec3> {
    editor.ground_along(&editor.lens()?.ray(pointer.at), &|object| {
        editor.model.as_ref().is_none_or(|model| !is_copy(object, model))
    })
}

fn outline(editor: &Editor, pointer: Pointer, painter: &Painter) {
    if let Some((view, middle)) = editor.lens().zip(middle(editor, pointer)) {
        view.paint_lines(painter, lens::circle(middle, Vec3::Z, radius(editor)), 1.5, Color32::WHITE);
    }
}

type Dab = fn(&mut Editor, &Object, Vec3);

struct Stroke {
    model: Object,
    dab: Dab,
    last: Option<Vec3>,
}

impl Stroke {
    fn begin(editor: &mut Editor, dab: Dab) -> Option<Box<dyn Gesture>> {
        let Some(model) = editor.model.clone() else {
            editor.warn("Choose a model in the palette first.");
            return None;
        };
        Some(Box::new(Self { model, dab, last: None }))
    }
}

impl Gesture for Stroke {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        let is_new = |middle: &Vec3| self.last.is_none_or(|last| last.distance(*middle) > radius(editor) / 2.0);
        if let Some(middle) = middle(editor, pointer).filter(is_new) {
            self.last = Some(middle);
            (self.dab)(editor, &self.model, middle);
            editor.document.deselect();
        }
    }

    fn paint(&self, editor: &Editor, painter: &Painter) {
        editor.hand.pointer.iter().for_each(|pointer| outline(editor, *pointer, painter));
    }
}

/// At full density, copies just touch. Going over a place again does not crowd it past that.
fn strew(editor: &mut Editor, model: &Object, middle: Vec3) {
    let (radius, width) = (radius(editor), editor.volume_of(model).size().truncate().max_element().max(0.1));
    let apart = 0.6 * width / editor.settings.scatter_density.max(0.01).sqrt();
    let near = editor
        .document
        .level()
        .objects()
        .filter(|object| object.at.distance(middle) < 2.0 * radius + apart && is_copy(object, model));
    let mut taken: Vec<Vec2> = near.map(|object| object.at.truncate()).collect();
    let mut copies = Vec::new();
    for _ in 0..(3.0 * (radius / apart).powi(2)).clamp(1.0, MOST_TRIES) as u32 {
        let at = middle.truncate()
            + Vec2::from_angle(fastrand::f32() * std::f32::consts::TAU) * radius * fastrand::f32().sqrt();
        let down = Ray { from: at.extend(middle.z + radius.min(2.0)), way: Vec3::NEG_Z };
        let ground = taken
            .iter()
            .all(|other| other.distance(at) > apart)
            .then(|| editor.ground_along(&down, &|object| !is_copy(object, model)));
        if let Some(ground) = ground.flatten().filter(|ground| middle.z - ground.z < radius) {
            taken.push(at);
            let (angle, scale) = (f32::from(fastrand::u16(..360)), f32::from(fastrand::u8(16..=25)) / 20.0);
            let (at, scale) = (tidy((ground * 100.0).round() / 100.0), tidy(model.scale * scale));
            copies.push(Object { id: ObjectId::random(), at, angle, scale, ..model.clone() });
        }
    }
    if !copies.is_empty() {
        editor.add_objects("Scatter", copies);
        super::make_room(editor);
    }
}

fn clear(editor: &mut Editor, model: &Object, middle: Vec3) {
    let level = editor.document.level();
    let open = level.layers.iter().filter(|layer| layers::is_open(level, layer)).flat_map(|layer| layer.objects());
    let gone: Selection = open
        .filter(|object| object.at.distance(middle) < radius(editor) && is_copy(object, model))
        .map(|object| object.id)
        .collect();
    if !gone.is_empty() {
        objects::remove(editor.document.edit("Erase"), &gone);
    }
}
