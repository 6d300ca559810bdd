//! The selected objects. Where they differ a control shows "Mixed", and a change to it sets that alone on each.

use std::sync::Arc;

use egui::{Label, RichText, Sense, Ui, vec2};
use playproof_level::{Field, Object, Shape, Value};

use super::{common, field, pickers, shape, space};
use crate::{
    Editor, commands,
    edit::objects,
    theme,
    widgets::{self, Stepper},
};

/// `models/old_oak.glb` is `old_oak`.
fn model_title(model: &str) -> &str {
    let name = model.rsplit(['/', '#', '@']).next().unwrap_or(model);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// What an object is called in a list: its name, or else what it is.
pub fn caption(object: &Object) -> String {
    match (&object.shape, [&object.name, &object.prefab, &object.kind].into_iter().find(|word| !word.is_empty())) {
        (_, Some(_)) if !object.name.is_empty() => object.name.clone(),
        (_, Some(word)) => widgets::title_case(word),
        (Shape::Text(label), None) => format!("“{}”", label.text.lines().next().unwrap_or_default()),
        (_, None) if object.model.is_some() => widgets::title_case(object.model.as_deref().map_or("", model_title)),
        (_, None) => if object.tile.is_some() { "Tile" } else { "Box" }.to_owned(),
    }
}

pub fn show(editor: &mut Editor, ui: &mut Ui) {
    let crowd = editor.crowd();
    let selected = &crowd.samples[..];
    let Some(first) = selected.first() else { return };
    // What is being typed for one selection must not land on the next.
    ui.push_id((first.id, crowd.count), |ui| {
        heading(editor, ui, selected, crowd.count);
        let is_3d = editor.is_3d();
        if is_3d {
            space::placement(editor, ui, selected)
        } else {
            placement(editor, ui, selected)
        }
        if crowd.count > 1 {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                commands::object::ALIGN.iter().for_each(|command| command.icon_button(editor, ui));
            });
        } else if !first.prefab.is_empty() {
            super::prefab::show(editor, ui, first);
        }
        fields(editor, ui, selected);
        if !editor.document.level().sky_keys().is_empty() {
            space::model(editor, ui, selected)
        } else {
            shape::words(editor, ui, selected)
        }
        widgets::section(ui, "Object");
        identity(editor, ui, selected);
        if !is_3d {
            shape::choice(editor, ui, selected);
        }
        look(editor, ui, selected);
    });
}

fn heading(editor: &mut Editor, ui: &mut Ui, selected: &[Arc<Object>], count: usize) {
    let kind = common(selected.iter().map(|object| &object.kind));
    ui.horizontal(|ui| {
        let (square, _) = ui.allocate_exact_size(vec2(32.0, 32.0), Sense::hover());
        editor.paint_object_thumbnail(ui, &selected[0], square);
        let title = if count == 1 { caption(&selected[0]) } else { format!("{count} objects") };
        let title = |ui: &mut Ui| ui.add(Label::new(theme::bold(title).size(15.0)).truncate());
        egui::Sides::new().shrink_left().truncate().height(32.0).show(ui, title, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            commands::edit::DELETE.icon_button(editor, ui);
            commands::edit::DUPLICATE.icon_button(editor, ui);
        });
    });
    match kind.filter(|kind| !kind.is_empty()).map(|name| (name, editor.kind(name))) {
        Some((_, Some(kind))) if !kind.help.is_empty() => widgets::note(ui, &kind.help),
        Some((name, None)) => {
            let warning =
                format!("The game has no kind “{name}”. The object is kept as it is, and does nothing in play.");
            ui.add(Label::new(RichText::new(warning).size(12.0).color(theme::colors(ui).warning)).wrap());
        }
        _ => {}
    }
}

fn placement(editor: &mut Editor, ui: &mut Ui, selected: &[Arc<Object>]) {
    let (step, kinds) = (f64::from(editor.settings.snap_step), editor.program.kinds.clone());
    let kind_size = |object: &Object| kinds.named(&object.kind).map(|kind| kind.schema.size);
    let size = |object: &Object| object.box_size(kinds.named(&object.kind).map(|kind| &kind.schema));
    let stepper = |ui: &mut Ui, name: &str, least: f64, read: &dyn Fn(&Object) -> f32| {
        let shared = common(selected.iter().map(|object| read(object))).map(f64::from);
        let labelled = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.add_sized([14.0, theme::ROW], Label::new(RichText::new(&name[..1]).weak()))
                .on_hover_text(format!("{name}, in cells"));
            Stepper::new(name, shared).step(step).range(least..=1e5).show(ui)
        };
        ui.horizontal(labelled).inner
    };
    ui.columns(2, |columns| {
        for (axis, (ui, [position, extent])) in columns.iter_mut().zip([["X", "Width"], ["Y", "Height"]]).enumerate() {
            if let Some(stepped) = stepper(ui, position, -1e5, &|object| object.at[axis]) {
                editor
                    .document
                    .edit_selected("Move", |object| object.at[axis] = stepped.from(object.at[axis].into()) as f32);
            }
            if let Some(stepped) = stepper(ui, extent, 0.05, &|object| size(object)[axis]) {
                editor.document.edit_selected("Resize", |object| {
                    let mut new = size(object);
                    new[axis] = stepped.from(new[axis].into()).max(0.05) as f32;
                    objects::resize(object, new, kind_size(object));
                });
            }
        }
    });
}

/// The fields that every selected object has.
fn fields(editor: &mut Editor, ui: &mut Ui, selected: &[Arc<Object>]) {
    let kinds = editor.program.kinds.clone();
    let all_of = |object: &Object| match kinds.named(&object.kind) {
        Some(kind) => &kind.schema.fields[..],
        None => object.block(None).map_or(&[][..], playproof_level::Block::fields),
    };
    let declared = |object: &Object, name: &str| all_of(object).iter().find(|field| field.name == name);
    let first = &selected[0];
    let of_kind = all_of(first).iter().cloned();
    let others = first.fields.iter().filter(|(name, _)| declared(first, name).is_none());
    let mut shown: Vec<Field> = of_kind.chain(others.map(|(name, value)| field::undeclared(name, value))).collect();
    shown.retain(|field| {
        selected.iter().all(|object| match declared(object, &field.name) {
            Some(own) => own.ty == field.ty,
            None => object.fields.get(&field.name).is_some_and(|value| field.ty.read(value).is_ok()),
        })
    });
    if !shown.is_empty() {
        widgets::section(ui, "Fields");
    }
    for field in &shown {
        let value_of =
            |object: &Object| declared(object, &field.name).unwrap_or(field).usable(object.fields.get(&field.name));
        let values: Vec<Value> = selected.iter().map(|object| value_of(object)).collect();
        let Some(change) = field::show(editor, ui, field, &values) else { continue };
        editor.document.edit_selected(&format!("Set {}", field.name), |object| {
            let value = change(&value_of(object));
            match declared(object, &field.name) {
                Some(own) => objects::set_field(&mut object.fields, own, value),
                None => drop(object.fields.insert(field.name.clone(), value)),
            }
        });
    }
}

fn identity(editor: &mut Editor, ui: &mut Ui, selected: &[Arc<Object>]) {
    let name = common(selected.iter().map(|object| object.name.as_str()));
    if let Some(name) = widgets::property(ui, "Name", "", |ui| widgets::text_box(ui, "Name", name, "Unnamed")) {
        editor.document.edit_selected("Rename", |object| object.name.clone_from(&name));
    }
    let kinds = || pickers::names(editor.program.kinds.iter().map(|kind| &kind.schema.name));
    let kind = common(selected.iter().map(|object| object.kind.as_str()));
    if let Some(kind) =
        widgets::property(ui, "Kind", "What it does in play.", |ui| pickers::listed(ui, "Kind", kind, kinds))
    {
        editor.document.edit_selected("Change the kind", |object| object.kind.clone_from(&kind));
    }
    let (level, crowd) = (editor.document.level(), editor.crowd());
    let holders = crowd.layers.iter().filter_map(|id| level.layer(*id));
    let layer = common(holders.map(|layer| (layer.id, layer.name.as_str()))).map(|(_, name)| name);
    let layers = || {
        let of_objects =
            level.layers.iter().rev().filter(|layer| matches!(layer.content, playproof_level::Content::Objects(_)));
        of_objects.map(|layer| (layer.id.to_string(), layer.name.clone())).collect()
    };
    if let Some(Ok(id)) =
        widgets::property(ui, "Layer", "", |ui| pickers::listed(ui, "Layer", layer, layers)).map(|id| id.parse())
    {
        let selection = editor.document.selection.clone();
        editor.document.apply("Move to a layer", |level| objects::move_to_layer(level, &selection, id));
    }
}

fn look(editor: &mut Editor, ui: &mut Ui, selected: &[Arc<Object>]) {
    let texture = common(selected.iter().map(|object| object.texture.as_deref().unwrap_or_default()));
    let help = "A picture drawn over its box, in place of its kind's sprite.";
    if let Some(path) = widgets::property(ui, "Texture", help, |ui| pickers::texture(editor, ui, "Texture", texture)) {
        editor.document.edit_selected("Set the texture", |object| {
            object.texture = Some(path.clone()).filter(|path| !path.is_empty())
        });
    }
    let angle = Stepper::new("Angle", common(selected.iter().map(|object| object.angle.into()))).step(15.0).unit("°");
    if !editor.is_3d()
        && let Some(stepped) = widgets::property(ui, "Angle", "Degrees clockwise.", |ui| angle.show(ui))
    {
        editor
            .document
            .edit_selected("Turn", |object| object.angle = (stepped.from(object.angle.into()) % 360.0) as f32);
    }
    if let Some(opacity) = super::percentage(ui, "Opacity", common(selected.iter().map(|object| object.opacity))) {
        editor.document.edit_selected("Set the opacity", |object| object.opacity = opacity);
    }
    let visible = common(selected.iter().map(|object| object.visible));
    if widgets::property(ui, "", "", |ui| widgets::toggle(ui, "Visible in play", visible)).clicked() {
        editor.document.edit_selected("Show or hide", |object| object.visible = visible != Some(true));
    }
}
