//! Asks for the name to save the level under.

use egui::RichText;
use playproof_level::Level;

use crate::{Editor, saving::Then, theme, widgets};

/// Why `name` cannot be that of a file on every system, if it cannot.
pub fn refusal(name: &str) -> Option<&'static str> {
    let is_allowed = |letter: char| letter.is_alphanumeric() || " _-".contains(letter);
    match () {
        () if name.is_empty() => Some("Type a name."),
        () if name.len() > 100 => Some("That name is too long."),
        () if !name.chars().all(is_allowed) => Some("A name can hold letters, digits, spaces, - and _."),
        () => None,
    }
}

pub fn ask(editor: &mut Editor, mut then: Option<Then>) {
    let (mut typed, mut listed) = (String::new(), true);
    editor.ask("Save the level as", move |editor, ui| {
        super::name_box(ui, &mut typed, "Level name", "A name, such as cave");
        let name = typed.trim().trim_end_matches(".level");
        let existing = editor.level_names.iter().find(|known| known.to_lowercase() == name.to_lowercase());
        let (replaces, name) = (existing.is_some(), existing.map_or(name, String::as_str).to_owned());
        match refusal(&name) {
            Some(why) => widgets::note(ui, why),
            None if replaces => {
                drop(ui.label(RichText::new("The game has a level of that name.").color(theme::colors(ui).warning)))
            }
            None => widgets::note(ui, &Level::file(&name)),
        }
        listed ^= widgets::toggle(ui, "Add it to the game's order of play", Some(listed)).clicked();
        super::buttons(ui, |ui| {
            let confirmed = ui.add_enabled_ui(refusal(&name).is_none(), |ui| match replaces {
                // Enter alone never overwrites another level.
                true => widgets::primary_button(ui, "Replace it").clicked(),
                false => super::confirm(ui, "Save level"),
            });
            if confirmed.inner {
                ui.close();
                let (then, saved) = (then.take(), name.clone());
                let finish = move |editor: &mut Editor| {
                    if let Some(problem) = listed.then(|| editor.list_level(&saved).err()).flatten() {
                        editor.report(problem);
                    }
                    then.into_iter().for_each(|then| then(editor));
                };
                editor.save_as(name, Some(Box::new(finish)));
            }
            super::cancel(ui);
        });
    });
}
