//! Says why a save failed, and offers the ways on: try again, another name, or a copy somewhere else.

use playproof_level::Problem;

use crate::{
    Editor,
    saving::{self, Then},
    widgets,
};

/// `is_foreign` if the cause is what another program wrote to the file, which the user may choose to replace.
pub fn tell(editor: &mut Editor, mut problem: Problem, name: String, is_foreign: bool, mut then: Option<Then>) {
    editor.ask("The level was not saved", move |editor, ui| {
        ui.add(egui::Label::new(problem.to_string()).wrap());
        widgets::note(ui, "The old file is whole, and your work is still open.");
        if is_foreign {
            widgets::note(ui, "Another program changed the file, and it is no longer a level that can be merged.");
            if ui.button("Replace the file").clicked() {
                ui.close();
                editor.save_over(name.clone(), None, then.take());
            }
        }
        super::buttons(ui, |ui| {
            if super::confirm(ui, "Retry") {
                ui.close();
                editor.save_as(name.clone(), then.take());
            }
            super::cancel(ui);
            if ui.button("Save as…").clicked() {
                super::save_as::ask(editor, then.take());
            }
            if ui.button("Copy elsewhere…").on_hover_text("Writes a copy to any folder or disk.").clicked()
                && let Some(path) = rfd::FileDialog::new().set_file_name(format!("{name}.level")).save_file()
            {
                let text = saving::text_of(&path.display().to_string(), editor.document.level());
                match text.and_then(|text| playproof_level::save(&path, text.as_bytes())) {
                    Ok(()) => {
                        editor.say(format!("Saved a copy as {}", path.display()));
                        ui.close();
                    }
                    Err(failed) => problem = failed,
                }
            }
        });
    });
}
