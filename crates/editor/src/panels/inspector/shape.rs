//! The selected objects' shape, and the words of those that are text.

use std::sync::Arc;

use egui::{TextEdit, Ui};
use glam::Vec2;
use playproof_level::{Color, Label, Object, Shape};

use super::{common, pickers};
use crate::{
    Editor,
    edit::objects,
    widgets::{self, Stepper},
};

/// How an object with a box of this size first takes a shape.
type Make = fn(Vec2) -> Shape;

const SHAPES: [(&str, Make); 7] = [
    ("Rectangle", |_| Shape::Rectangle),
    ("Ellipse", |_| Shape::Ellipse),
    ("Capsule", |_| Shape::Capsule),
    ("Point", |_| Shape::Point),
    ("Polygon", |size| Shape::Polygon(corners(size, &[(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]))),
    ("Line", |size| Shape::Polyline(corners(size, &[(-1.0, 0.0), (1.0, 0.0)]))),
    ("Text", |_| {
        let (text, align) = ("Text".to_owned(), Vec2::splat(0.5));
        Shape::Text(Box::new(Label { text, align, color: Color::WHITE, wrap: true, ..Label::default() }))
    }),
];

fn corners(size: Vec2, sides: &[(f32, f32)]) -> Vec<Vec2> {
    sides.iter().map(|side| objects::tidy(Vec2::from(*side) * size / 2.0)).collect()
}

fn name_of(shape: &Shape) -> &'static str {
    match shape {
        Shape::Rectangle => "Rectangle",
        Shape::Ellipse => "Ellipse",
        Shape::Capsule => "Capsule",
        Shape::Point => "Point",
        Shape::Polygon(_) => "Polygon",
        Shape::Polyline(_) => "Line",
        Shape::Text(_) => "Text",
    }
}

pub fn choice(editor: &mut Editor, ui: &mut Ui, selected: &[Arc<Object>]) {
    let shown = common(selected.iter().map(|object| name_of(&object.shape)));
    let options = || SHAPES.iter().map(|(name, _)| (name.to_string(), name.to_string())).collect();
    let picked = widgets::property(ui, "Shape", "", |ui| pickers::listed(ui, "Shape", shown, options));
    let Some((name, make)) = SHAPES.iter().find(|(name, _)| picked.as_deref() == Some(*name)) else { return };
    let kinds = &editor.program.kinds;
    editor.document.edit_selected("Change the shape", |object| {
        if name_of(&object.shape) != *name {
            object.shape = make(object.box_size(kinds.named(&object.kind).map(|kind| &kind.schema)));
        }
    });
}

pub fn words(editor: &mut Editor, ui: &mut Ui, selected: &[Arc<Object>]) {
    let labels = selected.iter().map(|object| if let Shape::Text(label) = &object.shape { Some(label) } else { None });
    let Some(labels) = labels.collect::<Option<Vec<_>>>() else { return };
    let mut change = |change: &dyn Fn(&mut Label)| {
        editor.document.edit_selected("Change the text", |object| {
            if let Shape::Text(label) = &mut object.shape {
                change(label);
            }
        });
    };
    widgets::section(ui, "Text");
    let mut text = common(labels.iter().map(|label| label.text.clone())).unwrap_or_default();
    if widgets::named(ui.add(widgets::roomy(TextEdit::multiline(&mut text).desired_rows(2))), "Words").changed() {
        change(&|label| label.text.clone_from(&text));
    }
    let height =
        Stepper::new("Text size", common(labels.iter().map(|label| label.height.into()))).range(1.0..=512.0).unit("px");
    if let Some(stepped) = widgets::property(ui, "Size", "", |ui| height.show(ui)) {
        change(&|label| label.height = stepped.from(label.height.into()).clamp(1.0, 512.0) as f32);
    }
    let color = common(labels.iter().map(|label| label.color));
    if let Some(color) = widgets::property(ui, "Colour", "", |ui| pickers::color(ui, "Colour", color)) {
        change(&|label| label.color = color);
    }
}
