//! One frame of the editor: input, work that runs behind it, then the bars, the panels and any dialog.

use std::collections::VecDeque;

use egui::{CentralPanel, Context, Event, RawInput, Ui, ViewportCommand};

use crate::{Editor, chrome, commands, dialogs, panels::Dock, proof, saving, theme, viewport::scene::Scene};

/// Run at the start of every frame, also while the window is hidden.
const UPDATES: &[fn(&mut Editor)] = &[
    crate::watching::update,
    crate::reloading::update,
    crate::team::update,
    saving::update,
    crate::disk::update,
    crate::exchange::update,
    crate::level_map::survey::update,
    crate::tileset::update,
];

/// Run at the end of every frame, to keep up with its edits.
const FOLLOWERS: &[fn(&mut Editor)] =
    &[proof::update, crate::play::update, crate::debug::update, crate::console::update, crate::problems::update];

pub struct App {
    pub editor: Editor,
    dock: Dock,
    title: String,
    /// Events held back for the next frame.
    waiting: VecDeque<Event>,
}

impl App {
    pub fn new(context: &eframe::CreationContext<'_>, mut editor: Editor) -> Self {
        theme::install(&context.egui_ctx);
        editor.ctx = context.egui_ctx.clone();
        editor.scene = Scene::new(context.wgpu_render_state.clone());
        editor.settings.apply(&editor.ctx);
        Self { editor, dock: Dock::default(), title: String::new(), waiting: VecDeque::new() }
    }
}

impl eframe::App for App {
    /// A frame ends at a mouse button's press or release. However slow the frames, a click then acts on what the keys
    /// before it did, and the keys after it on what the click did. Likewise, words typed straight after a shortcut
    /// wait for the dialog that it opens.
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.waiting.extend(input.events.drain(..));
        let last_text = self.waiting.iter().rposition(|event| matches!(event, Event::Text(_)));
        let ends_frame = |(index, event): (usize, &Event)| match event {
            Event::Key { pressed: true, modifiers, .. } => {
                (modifiers.command || modifiers.alt) && Some(index) < last_text
            }
            _ => matches!(event, Event::PointerButton { .. }),
        };
        let taken = match self.waiting.iter().enumerate().position(ends_frame) {
            _ if self.editor.dialog.as_ref().is_some_and(dialogs::Dialog::is_opening) => 0,
            last => last.map_or(self.waiting.len(), |index| index + 1),
        };
        input.events.extend(self.waiting.drain(..taken));
        if !self.waiting.is_empty() {
            ctx.request_repaint();
        }
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        UPDATES.iter().for_each(|update| update(&mut self.editor));
        if ctx.input(|input| input.viewport().close_requested()) && !self.editor.may_close {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.editor.exit();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let editor = &mut self.editor;
        let before = (editor.document.revision(), editor.settings.clone());
        editor.had_popup = egui::Popup::is_any_open(ui.ctx());
        crate::tileset::handle_keys(editor);
        commands::handle_keys(editor);
        ui.painter().rect_filled(ui.max_rect(), 0, theme::colors(ui).base);
        chrome::show(editor, ui);
        CentralPanel::no_frame().show(ui, |ui| self.dock.show(editor, ui));
        crate::problems::show_source(editor);
        crate::exchange::show(editor, ui);
        dialogs::show(editor);

        let is_held = ui.input(|input| input.pointer.any_down()) || ui.ctx().text_edit_focused();
        if !is_held {
            editor.document.commit();
            editor.settings.store();
        }
        crate::recovery::update(editor);
        crate::glimpse::expire(editor);
        FOLLOWERS.iter().for_each(|update| update(editor));
        // Panels that were drawn before the change still show the old state.
        if before != (editor.document.revision(), editor.settings.clone()) {
            ui.ctx().request_repaint();
        }
        let title = editor.title();
        if title != self.title {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}
