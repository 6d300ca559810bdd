//! Keep, reload or merge, when a level's file has changed under unsaved edits.

use egui::{Label, RichText};
use playproof_level::{Problem, merge};

use super::{Version, take_up};
use crate::{Editor, dialogs, saving::Then, theme, widgets};

const MOST_LISTED: usize = 6;

pub fn ask(editor: &mut Editor, version: Version, mut save: Option<Then>) {
    let merged = merge::merge(editor.document.saved(), editor.document.level(), &version.level);
    let outlook = match (merged.check_limits(), merged.conflicts.len()) {
        (Err(why), _) => Problem::error(editor.level_file(), format!("once merged, {why}")).to_string(),
        (_, 0) => "Merging keeps these changes and all of yours.".to_owned(),
        (_, 1) => "Merging keeps both, and leaves 1 conflict for you to pick from.".to_owned(),
        (_, count) => format!("Merging keeps both, and leaves {count} conflicts for you to pick from."),
    };
    editor.ask(format!("“{}” has changed on disk", editor.document.title()), move |editor, ui| {
        ui.weak("You have unsaved edits, and meanwhile another program:");
        let card = egui::Frame::NONE.fill(theme::colors(ui).sunken).corner_radius(theme::ROUNDING).inner_margin(8);
        card.show(ui, |ui| {
            ui.set_width(ui.available_width());
            for change in version.changes.iter().take(MOST_LISTED) {
                ui.add(Label::new(RichText::new(change).size(12.0)).truncate());
            }
            if version.changes.len() > MOST_LISTED {
                widgets::note(ui, &format!("and {} more", version.changes.len() - MOST_LISTED));
            }
        });
        ui.add(Label::new(&outlook).wrap());
        dialogs::buttons(ui, |ui| {
            let merges = ui.add_enabled_ui(merged.check_limits().is_ok(), |ui| dialogs::confirm(ui, "Merge")).inner;
            let keeps = ui.button("Keep mine").on_hover_text("Saving will replace the changes on disk.").clicked();
            let reloads = ui.button("Reload").on_hover_text("Gives up your edits. Undo brings them back.").clicked();
            let (label, level) = match () {
                () if merges => ("Merge", merged.clone()),
                () if keeps => ("Keep", editor.document.level().clone()),
                () if reloads => ("Reload", version.level.clone()),
                () => return,
            };
            ui.close();
            let is_settled = level.conflicts.is_empty();
            take_up(editor, &version, label, level);
            save.take().filter(|_| is_settled).into_iter().for_each(|save| save(editor));
        });
    });
}
