//! Asks for a new prefab's name, and before a change to a prefab writes other levels.

use super::save_as;
use crate::{Editor, edit::prefab, widgets};

pub fn make(editor: &mut Editor) {
    let mut typed = String::new();
    editor.ask("Make a prefab", move |editor, ui| {
        widgets::note(ui, "It joins the palette. Objects placed from it follow its changes, except where they differ.");
        super::name_box(ui, &mut typed, "Prefab name", "A name, such as fast lift");
        let name = typed.trim();
        let is_taken = editor.prefabs.iter().any(|known| known.prefab.to_lowercase() == name.to_lowercase());
        let refusal = save_as::refusal(name).or(is_taken.then_some("The game has a prefab of that name."));
        widgets::note(ui, refusal.unwrap_or(&prefab::file(name)));
        super::buttons(ui, |ui| {
            if ui.add_enabled_ui(refusal.is_none(), |ui| super::confirm(ui, "Make prefab")).inner {
                ui.close();
                editor.make_prefab(name).unwrap_or_else(|problem| editor.report(problem));
            }
            super::cancel(ui);
        });
    });
}

/// Makes the selected instance's overrides its prefab's own values.
pub fn apply(editor: &mut Editor) {
    editor.rescan();
    let Some(new) = editor.document.selected().next().map(|instance| prefab::of(&instance.prefab, instance)) else {
        return;
    };
    let Some(old) = editor.prefab(&new.prefab).cloned() else { return };
    let others: Vec<String> = match editor.levels_following(&old, &new) {
        Ok(levels) => levels.into_iter().map(|(name, _)| name).collect(),
        Err(problem) => return editor.report(problem),
    };
    let title = format!("Change the prefab “{}”?", new.prefab);
    let change =
        move |editor: &mut Editor| editor.change_prefab(&old, &new).unwrap_or_else(|problem| editor.report(problem));
    if others.is_empty() {
        return change(editor);
    }
    editor.ask(title, move |editor, ui| {
        ui.add(egui::Label::new(format!("Its instances also change in: {}.", others.join(", "))).wrap());
        widgets::note(ui, "Those levels are saved at once, and Undo does not reach them.");
        super::buttons(ui, |ui| {
            if super::confirm(ui, "Change them all") {
                ui.close();
                change(editor);
            }
            super::cancel(ui);
        });
    });
}
