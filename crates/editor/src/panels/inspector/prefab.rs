//! An instance's prefab, and the values in which it overrides it.

use egui::{Button, Ui};
use playproof_level::Object;

use crate::{Editor, commands::object as commands, edit::prefab, theme, widgets};

pub fn show(editor: &mut Editor, ui: &mut Ui, instance: &Object) {
    widgets::section(ui, &format!("Prefab · {}", instance.prefab));
    let overrides = editor.prefab(&instance.prefab).map(|prefab| prefab::differences(prefab, instance));
    match overrides.as_deref() {
        None => widgets::note(ui, "The game no longer has this prefab. The object keeps its values."),
        Some([]) => widgets::note(ui, "It follows its prefab in everything."),
        Some(parts) => {
            widgets::property(ui, "Overrides", "Where it differs from its prefab, and so does not follow it.", |ui| {
                ui.horizontal_wrapped(|ui| {
                    for part in parts {
                        let chip = Button::new((
                            widgets::title_case(part.name()),
                            theme::icon(egui_phosphor::regular::X).size(11.0),
                        ));
                        let name = format!("Revert {}", part.name());
                        if widgets::named(ui.add(chip.fill(theme::colors(ui).chosen)), &name)
                            .on_hover_text(&name)
                            .clicked()
                        {
                            commands::revert(editor, |other| other == part);
                        }
                    }
                });
            })
        }
    }
    ui.horizontal_wrapped(|ui| {
        for (command, text) in [(commands::APPLY, "Apply to prefab"), (commands::UNLINK, "Unlink")] {
            let response = ui.add_enabled(command.is_enabled(editor), Button::new((theme::icon(command.icon), text)));
            command.attach(editor, widgets::named(response, text), "");
        }
    });
}
