//! What only a 3D level has: objects' places and models, and the sky.

use std::sync::Arc;

use egui::{Label, RichText, Ui};
use glam::Vec3;
use playproof_level::{Block, Object, Space};

use super::{common, field, pickers};
use crate::{
    Editor,
    edit::objects,
    theme,
    widgets::{self, Stepper},
};

/// Three numbers of an object that are shown side by side.
struct Triple {
    name: &'static str,
    label: &'static str,
    step: Option<f64>,
    least: f64,
    write: fn(&mut Object, Vec3),
}

const POSITION: Triple =
    Triple { name: "Position", label: "Move", step: None, least: -1e5, write: |object, at| object.at = at };
const SIZE: Triple =
    Triple { name: "Size", label: "Resize", step: None, least: 0.05, write: |object, size| object.size = Some(size) };
const SCALE: Triple = Triple {
    name: "Scale",
    label: "Scale",
    step: Some(0.1),
    least: -1e3,
    write: |object, scale| object.scale = Vec3::select(scale.abs().cmplt(Vec3::splat(1e-3)), object.scale, scale),
};
const TURN: Triple = Triple {
    name: "Turn",
    label: "Turn",
    step: Some(15.0),
    least: -360.0,
    write: |object, degrees| (object.tilt, object.angle) = (degrees.truncate() % 360.0, degrees.z % 360.0),
};

pub fn placement(editor: &mut Editor, ui: &mut Ui, selected: &[Arc<Object>]) {
    let kinds = editor.program.kinds.clone();
    let kind = |object: &Object| kinds.named(&object.kind).map(|kind| &kind.schema);
    let is_file = selected
        .iter()
        .all(|object| object.model_name(kind(object)).and_then(playproof_level::model::file_of).is_some());
    let extent = |object: &Object| if is_file { object.scale } else { object.extent(kind(object)) };
    ui.columns(2, |columns| {
        POSITION.show(editor, &mut columns[0], selected, &|object| object.at);
        if is_file { SCALE } else { SIZE }.show(editor, &mut columns[1], selected, &extent);
    });
}

impl Triple {
    fn show(&self, editor: &mut Editor, ui: &mut Ui, selected: &[Arc<Object>], read: &dyn Fn(&Object) -> Vec3) {
        ui.label(RichText::new(self.name).size(11.0).weak());
        for (axis, letter) in ["X", "Y", "Z"].into_iter().enumerate() {
            let (name, shared) =
                (format!("{} {letter}", self.name), common(selected.iter().map(|object| read(object)[axis])));
            let stepper =
                Stepper::new(&name, shared.map(f64::from)).step(self.step.unwrap_or(editor.settings.snap_step.into()));
            let labelled = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                ui.add_sized([14.0, theme::ROW], Label::new(RichText::new(letter).weak()));
                stepper.range(self.least..=1e5).show(ui)
            };
            let Some(stepped) = ui.horizontal(labelled).inner else { continue };
            editor.document.edit_selected(self.label, |object| {
                let mut numbers = read(object);
                numbers[axis] = stepped.from(numbers[axis].into()).max(self.least) as f32;
                (self.write)(object, crate::space::tidy(numbers));
            });
        }
    }
}

pub fn model(editor: &mut Editor, ui: &mut Ui, selected: &[Arc<Object>]) {
    widgets::section(ui, "Model");
    let (blocks, none) = (Block::ALL.map(|(_, word)| word.to_owned()), ["none".to_owned()]);
    let model = common(selected.iter().map(|object| object.model.as_deref().unwrap_or_default()));
    let models = || pickers::names(blocks.iter().chain(&editor.space.models));
    if let Some(name) =
        widgets::property(ui, "Model", "In place of its kind's.", |ui| pickers::listed(ui, "Model", model, models))
    {
        editor
            .document
            .edit_selected("Set the model", |object| object.model = Some(name.clone()).filter(|name| !name.is_empty()));
    }
    if editor.is_3d() && selected.iter().all(|object| object.kind.is_empty()) {
        let caption = |name: &str| {
            match name {
                "" => "Its own model",
                "none" => "Nothing",
                file => file,
            }
            .to_owned()
        };
        let shown = common(selected.iter().map(|object| caption(object.collision.as_deref().unwrap_or_default())));
        let options = || {
            pickers::names(none.iter().chain(&editor.space.models))
                .into_iter()
                .map(|(name, _)| (name.clone(), caption(&name)))
                .collect()
        };
        if let Some(name) = widgets::property(ui, "Collision", "What stops bodies.", |ui| {
            pickers::listed(ui, "Collision", shown.as_deref(), options)
        }) {
            editor.document.edit_selected("Set the collision", |object| {
                object.collision = Some(name.clone()).filter(|name| !name.is_empty())
            });
        }
    }
    let tint = common(selected.iter().map(|object| object.tint));
    if let Some(tint) = widgets::property(ui, "Tint", "Multiplies its colours.", |ui| pickers::color(ui, "Tint", tint))
    {
        editor.document.edit_selected("Set the tint", |object| object.tint = tint);
    }
    if editor.is_3d() {
        return TURN.show(editor, ui, selected, &|object| object.tilt.extend(object.angle));
    }
    let forward =
        Stepper::new("Forward", common(selected.iter().map(|object| object.at.z.into()))).step(0.5).unit("cells");
    if let Some(stepped) = widgets::property(ui, "Forward", "Toward the viewer.", |ui| forward.show(ui)) {
        editor.document.edit_selected("Move", |object| object.at.z = stepped.from(object.at.z.into()) as f32);
    }
}

pub fn sky(editor: &mut Editor, ui: &mut Ui) {
    widgets::section(ui, "Sky and weather");
    for field in Space::fields().iter().filter(|field| field.name != "up") {
        let value = field.usable(editor.document.level().sky_keys().get(&field.name));
        if let Some(change) = field::show(editor, ui, field, std::slice::from_ref(&value)) {
            let mut keys = editor.document.level().sky_keys().clone();
            objects::set_field(&mut keys, field, change(&value));
            editor.document.edit(&format!("Set {}", field.name)).set_sky_keys(keys);
        }
    }
}
