//! What the team's state calls for, over the viewport and in the status bar.

use egui::{Align2, Button, Color32, Label, RichText, Sides, Ui};
use egui_phosphor::regular as icons;

use super::{REGISTER, locks, panel};
use crate::{Editor, theme, viewport, widgets};

/// One card at a time, the most pressing first.
pub fn show(editor: &mut Editor, ui: &mut Ui) {
    if editor.play.is_running() || !editor.document.level().conflicts.is_empty() {
        return;
    }
    let colors = theme::colors(ui);
    let is_offered = !editor.team.is_offer_dismissed && editor.settings.offers_driver && REGISTER.is_enabled(editor);
    let rect = editor.view.rect;
    let float = |contents: &mut dyn FnMut(&mut Ui)| {
        viewport::floating(ui, rect, "team", Align2::LEFT_BOTTOM, |ui| {
            ui.set_width(ui.available_width().min(320.0));
            contents(ui);
        });
    };
    if let Some(lock) = locks::on_open_level(editor).filter(|lock| !lock.mine) {
        float(&mut |ui| {
            ui.horizontal(|ui| title(ui, icons::LOCK, colors.warning, &format!("Locked by {}", lock.holder)));
            widgets::note(ui, &format!("Since {}. Edits made here cannot be shared yet.", locks::day_of(lock)));
        });
    } else if let Some(refusal) = editor.team.locks.refusal.clone() {
        float(&mut |ui| {
            if heading(ui, icons::LOCK_OPEN, colors.warning, "The level is not locked") {
                editor.team.locks.refusal = None;
            }
            ui.add(Label::new("You can edit and save it, but so may someone else.").wrap());
            widgets::note(ui, &refusal);
            if ui.button("Lock it").clicked() {
                locks::claim(editor);
            }
        });
    } else if is_offered {
        float(&mut |ui| {
            editor.team.is_offer_dismissed |= heading(ui, icons::GIT_MERGE, colors.accent, "Merge levels by cell?");
            widgets::note(
                ui,
                "Git merges by line here, so two edits in one row conflict. One setting in this clone mends that.",
            );
            ui.horizontal(|ui| {
                if widgets::primary_button(ui, "Register the driver").clicked() {
                    editor.team.is_offer_dismissed = true;
                    REGISTER.run(editor);
                }
                editor.settings.offers_driver ^= ui.button("Never ask").clicked();
            });
        });
    }
}

fn title(ui: &mut Ui, glyph: &str, tint: Color32, text: &str) {
    ui.label(theme::icon(glyph).color(tint));
    ui.add(Label::new(theme::bold(text)).truncate());
}

/// Tells whether it was dismissed.
fn heading(ui: &mut Ui, glyph: &str, tint: Color32, text: &str) -> bool {
    let close = |ui: &mut Ui| widgets::icon_button(ui, icons::X, "Not now").clicked();
    Sides::new().shrink_left().truncate().height(24.0).show(ui, |ui| title(ui, glyph, tint, text), close).1
}

/// The status bar's way into the Team panel.
pub fn chip(editor: &mut Editor, ui: &mut Ui) {
    let colors = theme::colors(ui);
    let (glyph, tint, text) = match (editor.team.sharing.doing(), locks::on_open_level(editor)) {
        _ if editor.team.copy.is_none() => return,
        (Some(doing), _) => (icons::ARROWS_CLOCKWISE, colors.accent, doing.to_owned()),
        (_, Some(lock)) if lock.mine => (icons::LOCK, colors.good, "Locked by you".to_owned()),
        (_, Some(lock)) => (icons::LOCK, colors.warning, lock.holder.chars().take(24).collect()),
        _ => (icons::GIT_BRANCH, colors.weak, editor.team.system_name().to_owned()),
    };
    let button = Button::new((theme::icon(glyph).color(tint), RichText::new(&text).size(12.0)));
    if widgets::named(ui.add(button.frame_when_inactive(false)), &format!("Team: {text}")).clicked() {
        editor.reveal(&panel::PANEL);
    }
}
