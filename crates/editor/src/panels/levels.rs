//! The game's levels, numbered in their order of play, which a drag changes.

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
            let place = editor.program.game.manifest.levels.iter().position(|listed| *listed == name);
            let row = widgets::row(ui, &format!("Open {name}"), is_open, |ui| entry(ui, place, &name));
            row.context_menu(|ui| crate::dialogs::asset::menu_items(editor, ui, &crate::assets::Asset::level(&name)));
            row.dnd_set_drag_payload(Dragged(name.clone()));
            place.into_iter().for_each(|place| drop_on(editor, ui, &row, place));
            if row.clicked() && !is_open {
                editor.open_level(&name);
            }
        }
        if editor.document.name.is_none() {
            widgets::row(ui, "The untitled level", true, |ui| entry(ui, None, editor.document.title()));
        }
        let new = commands::file::NEW;
        let row = widgets::row(ui, "Start a new level", false, |ui| {
            ui.label(theme::icon(icons::PLUS).weak());
            ui.weak(new.name);
        });
        new.attach(editor, row, "");
    });
}

struct Dragged(String);

/// `place` is in the order of play, from 0.
fn entry(ui: &mut Ui, place: Option<usize>, name: &str) {
    let number = place.map_or("–".to_owned(), |place| (place + 1).to_string());
    ui.add_sized([15.0, theme::ROW], Label::new(egui::RichText::new(number).size(12.0).weak()));
    ui.add(Label::new(name).truncate());
}

fn drop_on(editor: &mut Editor, ui: &Ui, row: &egui::Response, place: usize) {
    let Some(at) = row.dnd_hover_payload::<Dragged>().and(ui.ctx().pointer_interact_pos()) else { return };
    let (place, edge) =
        if at.y < row.rect.center().y { (place, row.rect.top()) } else { (place + 1, row.rect.bottom()) };
    ui.painter().hline(row.rect.x_range(), edge, (2.0, theme::colors(ui).accent));
    let Some(dragged) = row.dnd_release_payload::<Dragged>() else { return };
    let reordered = editor.reorder(|order| {
        let place = order.iter().take(place).filter(|name| **name != dragged.0).count();
        order.retain(|name| *name != dragged.0);
        order.insert(place, dragged.0.clone());
    });
    reordered.unwrap_or_else(|problem| editor.report(problem));
}
