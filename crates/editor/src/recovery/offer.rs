//! Lists the work that was never saved, to restore or discard. What is left alone is offered again.

use std::time::SystemTime;

use egui::{Label, Sides, Ui};
use egui_phosphor::regular as icons;

use crate::{Editor, dialogs, theme, widgets};

pub fn ask(editor: &mut Editor) {
    if editor.recovery.abandoned.is_empty() {
        return;
    }
    editor.ask("Recover unsaved work?", |editor, ui| {
        ui.weak("The editor ended before this was saved. Restoring it changes no file until you save.");
        ui.add_space(8.0);
        let chosen = egui::ScrollArea::vertical().max_height(260.0).show(ui, |ui| rows(editor, ui)).inner;
        dialogs::buttons(ui, |ui| {
            if ui.button("Decide later").clicked() || editor.recovery.abandoned.is_empty() {
                ui.close();
            }
        });
        if let Some(index) = chosen {
            ui.close();
            editor.leave(move |editor| super::restore(editor, index));
        }
    });
}

/// Returns the one to restore.
fn rows(editor: &mut Editor, ui: &mut Ui) -> Option<usize> {
    let (mut restored, mut discarded) = (None, None);
    for (index, left) in editor.recovery.abandoned.iter().enumerate() {
        let name = left.name.as_deref().unwrap_or("Untitled");
        let about = |ui: &mut Ui| {
            ui.label(theme::icon(icons::MAP_TRIFOLD).weak());
            ui.add(Label::new(theme::bold(name)).truncate());
            ui.add(Label::new(egui::RichText::new(age(left.written)).weak()).truncate());
        };
        let actions = |ui: &mut Ui| {
            ui.spacing_mut().button_padding = egui::vec2(12.0, 6.0);
            // Enter restores the latest.
            if if index == 0 { dialogs::confirm(ui, "Restore") } else { ui.button("Restore").clicked() } {
                restored = Some(index);
            }
            if widgets::named(ui.button("Discard"), &format!("Discard {name}")).clicked() {
                discarded = Some(index);
            }
        };
        let card = egui::Frame::NONE.fill(theme::colors(ui).sunken).corner_radius(theme::ROUNDING).inner_margin(8);
        card.show(ui, |ui| Sides::new().shrink_left().truncate().height(28.0).show(ui, about, actions));
    }
    if let Some(index) = discarded {
        editor.recovery.abandoned.remove(index).journal.clear();
    }
    restored.filter(|_| discarded.is_none())
}

fn age(written: SystemTime) -> String {
    match written.elapsed().unwrap_or_default().as_secs() / 60 {
        0..2 => "edited just now".to_owned(),
        minutes @ 2..120 => format!("edited {minutes} minutes ago"),
        minutes @ 120..2880 => format!("edited {} hours ago", minutes / 60),
        minutes => format!("edited {} days ago", minutes / 1440),
    }
}
