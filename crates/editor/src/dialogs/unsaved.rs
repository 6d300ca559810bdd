//! Save, discard or cancel, before a changed level is left.

use crate::{Editor, saving::Then};

pub fn ask(editor: &mut Editor, then: Then) {
    let mut then = Some(then);
    editor.ask(format!("Save the changes to “{}”?", editor.document.title()), move |editor, ui| {
        ui.weak("They will be lost if you do not.");
        super::buttons(ui, |ui| {
            if super::confirm(ui, "Save changes") {
                ui.close();
                // There may be more edits by the time that the save ends.
                editor.save(then.take().map(|then| Box::new(|editor: &mut Editor| editor.leave(then)) as Then));
            }
            super::cancel(ui);
            if ui.button("Discard").clicked() {
                ui.close();
                editor.forget_unsaved();
                then.take().into_iter().for_each(|then| then(editor));
            }
        });
    });
}
