//! The current layer's settings.

use egui::{Label, Ui};
use glam::Vec2;
use playproof_level::{Content, Layer};

use super::pickers;
use crate::{
    Editor,
    edit::objects::set_flag,
    theme,
    widgets::{self, Stepper},
};

type Change = Box<dyn FnOnce(&mut playproof_level::Layer)>;

pub fn show(editor: &mut Editor, ui: &mut Ui) {
    let level = editor.document.level();
    let shared = level.layers.iter().find(|layer| Some(layer.id) == editor.document.layer().map(|current| current.id));
    let Some(layer) = shared.cloned() else {
        return widgets::note(ui, "Select an object or a layer to see its settings.");
    };
    let picture = match &layer.content {
        Content::Image(picture) => Some(picture.clone()),
        _ => None,
    };
    let mut changes: Vec<Change> = Vec::new();
    ui.push_id(layer.id, |ui| {
        ui.horizontal(|ui| {
            ui.label(theme::icon(super::super::layers::icon(&layer)).size(19.0).weak());
            ui.add(Label::new(theme::bold(&layer.name).size(15.0)).truncate());
        });
        if let Some(name) =
            widgets::property(ui, "Name", "", |ui| widgets::text_box(ui, "Layer name", Some(&layer.name), ""))
        {
            changes.push(Box::new(|layer| layer.name = name));
        }
        let help = "Whether bodies collide with its tiles, as their tilesets say.";
        if let Some(tiles) = layer.tiles()
            && widgets::property(ui, "Collision", help, |ui| widgets::toggle(ui, "Collides", Some(tiles.collider)))
                .clicked()
        {
            changes.push(Box::new(|layer| layer.tiles_mut().into_iter().for_each(|tiles| tiles.collider ^= true)));
        }
        let help =
            "Draws it by depth with the layers next to it that have this too, so that characters go behind walls.";
        let is_sorted = layer.is_sorted();
        if picture.is_none()
            && !level.is_3d()
            && layer.content != Content::Group
            && widgets::property(ui, "Depth", help, |ui| widgets::toggle(ui, "Sorted", Some(is_sorted))).clicked()
        {
            changes.push(Box::new(move |layer| set_flag(&mut layer.fields, Layer::SORTED, !is_sorted)));
        }
        if let Some(old) = picture {
            let mut new = old.clone();
            let picked =
                widgets::property(ui, "Picture", "", |ui| pickers::texture(editor, ui, "Picture", Some(&old.image)));
            new.image = picked.unwrap_or(new.image);
            widgets::property(ui, "Repeat", "", |ui| {
                ui.horizontal_wrapped(|ui| {
                    new.repeat.x ^= widgets::toggle(ui, "Across", Some(old.repeat.x)).clicked();
                    new.repeat.y ^= widgets::toggle(ui, "Down", Some(old.repeat.y)).clicked();
                })
            });
            if new != old {
                changes.push(Box::new(|layer| layer.content = Content::Image(new)));
            }
        }
        let mut look = layer.appearance;
        look.opacity = super::percentage(ui, "Opacity", Some(look.opacity)).unwrap_or(look.opacity);
        look.tint =
            widgets::property(ui, "Tint", "", |ui| pickers::color(ui, "Tint", Some(look.tint))).unwrap_or(look.tint);
        let help =
            "Its share of the camera's motion, across and down: 1 moves with the level, 0 stays with the screen.";
        if !level.is_3d() {
            pair(ui, "Parallax", help, 0.05, &mut look.parallax);
            pair(ui, "Offset", "In art pixels, across and down.", 1.0, &mut look.offset);
        }
        if look != layer.appearance {
            changes.push(Box::new(move |layer| layer.appearance = look));
        }
    });
    for change in changes {
        editor.document.edit("Change a layer").layer_mut(layer.id).map(change);
    }
}

fn pair(ui: &mut Ui, name: &str, help: &str, step: f64, pair: &mut Vec2) {
    widgets::property(ui, name, help, |ui| {
        ui.columns(2, |columns| {
            for (axis, (ui, letter)) in columns.iter_mut().zip(["X", "Y"]).enumerate() {
                let name = format!("{name} {letter}");
                let stepper = Stepper::new(&name, Some(pair[axis].into())).step(step).range(-1e5..=1e5);
                pair[axis] = stepper.value(ui).map_or(pair[axis], |new| new as f32);
            }
        });
    });
}
