//! Asks which file to import, and where to export the level to.

use std::path::{Path, PathBuf};

use playproof_convert::{export_endings, import_endings};

use super::Purpose;
use crate::{Editor, chooser::Chooser, dialogs, widgets};

/// The last one used, or else the one that holds the game.
fn first_folder(editor: &Editor) -> PathBuf {
    let root = editor.folder.root();
    editor.exchange.last_folder.clone().unwrap_or_else(|| root.parent().unwrap_or(root).to_owned())
}

pub fn import(editor: &mut Editor) {
    let mut file = Chooser::new(&first_folder(editor), import_endings().collect());
    editor.ask("Import a file", move |editor, ui| {
        file.show(ui, "File to import");
        widgets::note(
            ui,
            "From Tiled, LDtk, Aseprite or a spreadsheet, or a picture. You can also drop files on the editor.",
        );
        dialogs::buttons(ui, |ui| {
            if ui.add_enabled_ui(file.path().is_file(), |ui| dialogs::confirm(ui, "Import file")).inner {
                ui.close();
                editor.import([file.path()]);
            }
            dialogs::cancel(ui);
        });
    });
}

pub fn export(editor: &mut Editor) {
    let endings: Vec<&str> = export_endings().collect();
    let name = editor.running_name().replace('/', "_");
    let mut file = Chooser::new(&first_folder(editor).join(format!("{name}.{}", endings[0])), endings.clone());
    let mut ending = endings[0];
    editor.ask("Export the level", move |editor, ui| {
        let typed = file.path();
        let known = endings.iter().find(|known| typed.extension().is_some_and(|own| own.eq_ignore_ascii_case(known)));
        ending = known.copied().unwrap_or(ending);
        let mut to = match known {
            _ if typed.is_dir() => typed.join(format!("{name}.{ending}")),
            None if typed.extension().is_none() => typed.with_extension(ending),
            _ => typed,
        };
        let options: Vec<(&str, &str)> = endings.iter().map(|ending| (*ending, *ending)).collect();
        if let Some(picked) = widgets::choice(ui, &options, Some(&ending)) {
            to.set_extension(picked);
            file.set(&to);
        }
        file.show(ui, "File to write");
        widgets::note(ui, &format!("{}: {}", super::file_name(&to), purpose_of(&to)));
        dialogs::buttons(ui, |ui| {
            let confirmed = match to.exists() {
                // Enter alone never overwrites a file.
                true => widgets::primary_button(ui, "Replace the file").clicked(),
                false => dialogs::confirm(ui, "Export level"),
            };
            if confirmed {
                ui.close();
                editor.enqueue(&to, Purpose::Export(Box::new(editor.document.level().clone())));
            }
            dialogs::cancel(ui);
        });
    });
}

fn purpose_of(file: &Path) -> &'static str {
    match file.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
        Some("tmx") => "a map for Tiled, with its pictures beside it.",
        Some("xlsx") => "a spreadsheet whose cells colour themselves by letter.",
        _ => "a grid of the symbols in the game's legend.",
    }
}
