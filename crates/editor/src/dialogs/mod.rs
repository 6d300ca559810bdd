//! Questions that must be answered before work goes on. One is open at a time.

pub mod asset;
pub mod finder;
pub mod prefab;
pub mod save_as;
pub mod save_failed;
pub mod unsaved;

use egui::{Align, Align2, Color32, Id, Key, Layout, Modal, Modifiers, Ui};

use crate::Editor;

type Contents = dyn FnMut(&mut Editor, &mut Ui);

pub struct Dialog {
    title: String,
    contents: Box<Contents>,
    frames: u8,
}

impl Dialog {
    /// Its first frame only measures it, and its second gives it the keyboard.
    pub fn is_opening(&self) -> bool {
        self.frames < 2
    }
}

impl Editor {
    /// Opens a dialog, in place of any other. `contents` closes it with `ui.close()`; so does Escape.
    pub(crate) fn ask(&mut self, title: impl Into<String>, contents: impl FnMut(&mut Self, &mut Ui) + 'static) {
        self.hand.let_go();
        self.dialog = Some(Dialog { title: title.into(), contents: Box::new(contents), frames: 0 });
        self.ctx.request_repaint();
    }
}

pub fn show(editor: &mut Editor) {
    let Some(mut dialog) = editor.dialog.take() else { return };
    dialog.frames = dialog.frames.saturating_add(1);
    let Dialog { title, contents, .. } = &mut dialog;
    if modal(&editor.ctx.clone(), title, |ui| contents(editor, ui)) && editor.dialog.is_none() {
        editor.dialog = Some(dialog);
    }
}

/// Shows a dialog for one frame, and tells whether it stays open.
pub fn modal(ctx: &egui::Context, title: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    let id = Id::new(("dialog", title));
    let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, [0.0, ctx.content_rect().height() * 0.16]);
    let frame = egui::Frame::window(&ctx.global_style());
    let modal = Modal::new(id).area(area).frame(frame).backdrop_color(Color32::from_black_alpha(130));
    let shown = modal.show(ctx, |ui| {
        ui.set_width(440.0);
        ui.heading(title);
        ui.add_space(6.0);
        contents(ui);
    });
    let closes = shown.should_close();
    if closes {
        ctx.request_repaint();
    }
    !closes
}

/// A dialog's last row, laid out from the right.
pub fn buttons(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.add_space(12.0);
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 30.0), Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().button_padding = egui::vec2(14.0, 7.0);
        contents(ui);
    });
}

/// The main button, which Enter presses too unless another button has the keyboard.
pub fn confirm(ui: &mut Ui, text: &str) -> bool {
    let is_free = ui.ctx().text_edit_focused() || !ui.ctx().egui_wants_keyboard_input();
    let entered = is_free && ui.is_enabled() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    crate::widgets::primary_button(ui, text).clicked() || entered
}

/// A dialog's one text box, which has the keyboard from the start.
pub fn name_box(ui: &mut Ui, typed: &mut String, name: &str, hint: &str) {
    let response = ui.add(crate::widgets::roomy(egui::TextEdit::singleline(typed).hint_text(hint)));
    if !ui.ctx().egui_wants_keyboard_input() {
        response.request_focus();
    }
    crate::widgets::named(response, name);
}

pub fn cancel(ui: &mut Ui) {
    if ui.button("Cancel").clicked() {
        ui.close();
    }
}
