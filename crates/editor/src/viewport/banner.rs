//! The card at the top of the viewport that says what went wrong, until it is dismissed.

use egui::{Align2, Label, RichText, Ui};
use egui_phosphor::regular as icons;

use crate::{Editor, theme, widgets};

pub fn show(editor: &mut Editor, ui: &mut Ui) {
    let Some(problem) = editor.problem.clone() else { return };
    let mut goes = false;
    let dismissed = super::floating(ui, editor.view.rect, "problem", Align2::CENTER_TOP, |ui| {
        let colors = theme::colors(ui);
        ui.set_max_width(ui.available_width().min(520.0));
        let heading = |ui: &mut Ui| {
            ui.label(theme::icon(icons::WARNING_CIRCLE).color(if problem.is_error() {
                colors.bad
            } else {
                colors.warning
            }));
            let place = Label::new(theme::bold(problem.location())).truncate().sense(egui::Sense::CLICK);
            goes = ui.add(place).on_hover_cursor(egui::CursorIcon::PointingHand).clicked();
        };
        let close = |ui: &mut Ui| widgets::icon_button(ui, icons::X, "Dismiss").clicked();
        let (_, dismissed) = egui::Sides::new().shrink_left().truncate().show(ui, heading, close);
        ui.add(Label::new(RichText::new(&problem.message)).wrap().selectable(true));
        problem.help.iter().for_each(|help| widgets::note(ui, help));
        dismissed
    });
    if goes {
        editor.go_to(&problem);
    }
    if dismissed {
        editor.problem = None;
    }
}
