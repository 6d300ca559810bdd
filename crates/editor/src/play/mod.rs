//! Playing the open level inside the viewport. Play runs on a copy and never writes back.

use std::time::Duration;

use egui::{Align2, Event, Response, Ui};
use egui_phosphor::regular as icons;
use glam::Vec2;
use playproof_player::{Key, Phase, Session, Start};

use crate::{
    Editor,
    commands::{Command, NONE, SHIFT},
    viewport, widgets,
};

pub const PLAY: Command =
    Command::new("Play or stop", icons::PLAY, NONE, egui::Key::F5, |editor| toggle(editor, false));
pub const COMMANDS: &[Command] = &[
    PLAY,
    Command::new("Play from the cursor", icons::CURSOR_CLICK, SHIFT, egui::Key::F5, |editor| toggle(editor, true)),
];

#[derive(Default)]
pub struct Play {
    session: Option<Session>,
}

impl Play {
    pub fn is_running(&self) -> bool {
        self.session.is_some()
    }

    /// Whether plain keys belong to the game, and not to the editor's shortcuts.
    pub fn takes_keys(&self) -> bool {
        self.is_running()
    }

    pub fn stop(&mut self) {
        self.session = None;
    }

    /// For the window's title; empty while editing.
    pub fn word(&self) -> &'static str {
        match self.session.as_ref().map(Session::phase) {
            None => "",
            Some(Phase::Finished | Phase::Ended) => "finished",
            Some(Phase::Playing | Phase::Died | Phase::Fault(_)) => "playing",
        }
    }
}

fn toggle(editor: &mut Editor, from_cursor: bool) {
    if editor.play.session.take().is_some() {
        return;
    }
    editor.hand.let_go();
    editor.document.commit();
    let level = editor.document.level();
    let cursor = editor.hand.pointer.map_or(editor.view.rect.center(), |pointer| pointer.at);
    let start = Start {
        level: editor.running_name().to_owned(),
        edited: Some(level.clone()),
        at: from_cursor.then(|| editor.view.plane(level).position(cursor)),
        stay: true,
        ..Start::default()
    };
    match Session::new(&editor.program, start) {
        Ok(session) => (editor.play.session, editor.problem) = (Some(session), None),
        Err(problem) => editor.report(problem),
    }
    editor.reveal(&crate::panels::VIEWPORT);
}

/// Takes the viewport's place while the game runs.
pub fn show(editor: &mut Editor, ui: &mut Ui, response: &Response) {
    let has_keys = !editor.is_covered() && !ui.ctx().text_edit_focused();
    let Some(session) = &mut editor.play.session else { return };
    let rect = response.rect;
    let (elapsed, stops) = ui.input(|input| {
        input.events.iter().for_each(|event| feed(session, event, has_keys));
        (Duration::from_secs_f32(input.stable_dt), has_keys && input.key_pressed(egui::Key::Escape))
    });
    session.pointer =
        response.hover_pos().map(|at| Vec2::new(at.x - rect.left(), at.y - rect.top()) * ui.pixels_per_point());
    session.advance(elapsed);
    editor.scene.paint(&ui.painter_at(rect), rect, |renderer, target, size| session.draw(renderer, target, size));
    if let Phase::Fault(problem) = session.phase() {
        editor.report(problem);
        editor.play.stop();
    } else if stops {
        editor.play.stop();
    }
    viewport::floating(ui, rect, "play", Align2::CENTER_BOTTOM, |ui| {
        ui.horizontal(|ui| {
            widgets::key_cap(ui, "F5");
            ui.weak("back to editing");
        })
    });
    ui.ctx().request_repaint();
}

fn feed(session: &mut Session, event: &Event, has_keys: bool) {
    let mut set = |name: &str, down: bool| Key::named(name).into_iter().for_each(|key| session.keyboard.set(key, down));
    match event {
        Event::Key { key, physical_key, pressed, .. } => set(physical_key.unwrap_or(*key).name(), *pressed && has_keys),
        Event::ModifiersChanged(held) => {
            [("Shift", held.shift), ("Ctrl", held.ctrl), ("Alt", held.alt)]
                .into_iter()
                .for_each(|(name, down)| set(name, down));
        }
        Event::PointerButton { button: egui::PointerButton::Primary, pressed, .. } => set("MouseLeft", *pressed),
        Event::PointerButton { button: egui::PointerButton::Secondary, pressed, .. } => set("MouseRight", *pressed),
        Event::WindowFocused(false) => session.keyboard.release_all(),
        _ => {}
    }
}
