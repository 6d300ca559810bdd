//! The game's levels, in their order of play.

use egui::{Label, Ui};
use egui_phosphor::regular as icons;

use super::{Home, Panel};
use crate::{Editor, commands, theme, widgets};

pub const PANEL: Panel = Panel {
    name: "Levels",
    icon: icons::MAP_TRIFOLD,
    key: egui::Key::Num3,
    home: Home::LowerLeft,
    starts_open: true,
    show,
};

fn show(editor: &mut Editor, ui: &mut Ui) {
    super::scrolling(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for name in editor.level_names.clone() {
            let is_open = editor.document.name.as_ref() == Some(&name);
            let row = widgets::row(ui, &format!("Open {name}"), is_open, |ui| {
                ui.label(theme::icon(icons::MAP_TRIFOLD).weak());
                ui.add(Label::new(&name).truncate());
            });
            if row.clicked() && !is_open {
                editor.open_level(&name);
            }
        }
        let new = commands::file::NEW;
        let row = widgets::row(ui, "Start a new level", false, |ui| {
            ui.label(theme::icon(icons::PLUS).weak());
            ui.weak(new.name);
        });
        new.attach(editor, row, "");
    });
}
