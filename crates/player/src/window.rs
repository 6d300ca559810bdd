//! A session in a window of its own, with the keys that belong to the window and not to the game.

use std::time::Duration;

use glam::UVec2;
use playproof_level::Problem;
use playproof_render::Renderer;

use crate::{
    Key, Phase, Session,
    platform::{self, App, Happening, Request},
};

/// What happened in the window that belongs in a terminal or a log.
pub enum Report {
    Printed(String),
    Problem(Problem),
}

struct Played<'a> {
    session: &'a mut Session,
    report: &'a mut dyn FnMut(Report),
}

/// Plays the session until its window is closed.
pub fn play(session: &mut Session, report: &mut dyn FnMut(Report)) -> Result<(), Problem> {
    let mut unbound = ["R", "F5"].into_iter().filter_map(Key::named).filter(|key| !session.keyboard.binds(*key));
    session.restart_key = unbound.next();
    let title = session.run.rules.game.manifest.name.clone();
    platform::run(&title, &mut Played { session, report })
}

impl App for Played<'_> {
    fn handle(&mut self, happening: Happening) -> Option<Request> {
        let session = &mut *self.session;
        match happening {
            Happening::Key { key, down } if session.keyboard.binds(key) => session.keyboard.set(key, down),
            Happening::Key { key, down: true } if Some(key) == session.restart_key => session.restart(),
            Happening::Key { key, down: true } if key.name() == "Escape" => return Some(Request::Quit),
            Happening::Key { key, down: true } if key.name() == "F11" => return Some(Request::ToggleFullscreen),
            Happening::Key { .. } => {}
            Happening::Pointer(at) => session.pointer = at,
            Happening::LostFocus => session.keyboard.release_all(),
        }
        None
    }

    fn frame(&mut self, elapsed: Duration, renderer: &mut Renderer, target: &wgpu::TextureView, size: UVec2) {
        let before = self.session.phase();
        self.session.advance(elapsed);
        self.session.draw(renderer, target, size);
        self.session.take_printed().into_iter().map(Report::Printed).for_each(&mut self.report);
        renderer.take_problems().into_iter().map(Report::Problem).for_each(&mut self.report);
        if let Phase::Fault(problem) = self.session.phase()
            && !matches!(before, Phase::Fault(_))
        {
            (self.report)(Report::Problem(problem));
        }
    }
}
