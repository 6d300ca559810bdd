//! The bottom line: how to use the tool or what just happened, the cell under the pointer, the grid and the zoom.

use egui::{Button, Label, RichText, Sides, Ui};

use crate::{
    Editor,
    commands::view,
    theme,
    widgets::{self, Stepper},
};

/// How long a message stays, in seconds.
const MESSAGE_TIME: f64 = 5.0;

pub struct Message {
    pub text: String,
    /// When it was said.
    pub since: f64,
    pub warns: bool,
}

pub fn show(editor: &mut Editor, ui: &mut Ui) {
    // A message goes at the first frame after its time. Waking for that alone would not be idle.
    editor.message.take_if(|message| ui.ctx().time() > message.since + MESSAGE_TIME);
    let (icon, text) = match &editor.message {
        Some(Message { text, warns: true, .. }) => {
            (egui_phosphor::regular::WARNING, theme::bold(text).color(theme::colors(ui).warning))
        }
        Some(Message { text, .. }) => (egui_phosphor::regular::INFO, theme::bold(text)),
        None => (editor.tool.icon, RichText::new(editor.held_tool().help).weak()),
    };
    let hint = |ui: &mut Ui| {
        ui.label(theme::icon(icon).weak());
        ui.add(Label::new(text.size(12.0)).truncate());
    };
    Sides::new().shrink_left().truncate().height(28.0).show(ui, hint, |ui| controls(editor, ui));
}

/// From right to left.
fn controls(editor: &mut Editor, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.x = 2.0;
    view::FIT.icon_button(editor, ui);
    view::ZOOM_IN.icon_button(editor, ui);
    if !editor.is_3d() {
        let percent = Button::new(RichText::new(format!("{:.0}%", editor.view.zoom * 100.0)).size(12.0));
        let response = ui.add(percent.frame_when_inactive(false).min_size(egui::vec2(54.0, 0.0)));
        view::ACTUAL_SIZE.attach(
            editor,
            response,
            "The wheel zooms about the cursor. The middle button or Space pans.",
        );
    }
    view::ZOOM_OUT.icon_button(editor, ui);
    ui.add_space(10.0);
    let options = widgets::icon_button(ui, egui_phosphor::regular::SLIDERS_HORIZONTAL, "Grid settings");
    let stays = egui::PopupCloseBehavior::CloseOnClickOutside;
    egui::Popup::from_toggle_button_response(&options).close_behavior(stays).show(|ui| grid_settings(editor, ui));
    view::GRID.iter().rev().for_each(|command| command.icon_button(editor, ui));
    ui.add_space(10.0);
    crate::problems::counter(editor, ui);
    crate::team::notice::chip(editor, ui);
    if let Some(pointer) = editor.hand.pointer {
        let cell = editor.view.plane(editor.document.level()).cell(pointer.at);
        let place = editor.is_3d().then(|| (editor.place_at(pointer.at) * 10.0).round() / 10.0 + 0.0);
        let words =
            place.map_or(format!("{}, {}", cell.x, cell.y), |at| format!("{:.1}, {:.1}, {:.1}", at.x, at.y, at.z));
        ui.label(RichText::new(words).size(12.0));
    }
}

fn grid_settings(editor: &mut Editor, ui: &mut Ui) {
    ui.set_width(330.0);
    let settings = &mut editor.settings;
    widgets::property(ui, "Darker every", "Every line whose number this divides is darker.", |ui| {
        let stepper = Stepper::new("Darker every", Some(settings.major_lines.into())).whole(true).unit("lines");
        settings.major_lines = stepper.range(1.0..=64.0).value(ui).map_or(settings.major_lines, |lines| lines as u32);
    });
    widgets::property(ui, "Snap to", "The share of a cell that objects snap to.", |ui| {
        let steps = [(1.0, "1"), (0.5, "½"), (0.25, "¼"), (0.125, "⅛")];
        settings.snap_step = widgets::choice(ui, &steps, Some(&settings.snap_step)).unwrap_or(settings.snap_step);
    });
}
