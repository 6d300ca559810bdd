//! A session in a window of its own, with the keys that belong to the window and not to the game.

use std::time::Duration;

use glam::UVec2;
use playproof_level::Problem;
use playproof_render::Renderer;
use playproof_sim::{Cue, Input, screens::Saved};
use playproof_sound::Speaker;

use crate::{
    Happening, Key, Pads, Phase, Run, Session,
    platform::{self, App, Request},
};

/// What happened in the window that belongs in a terminal or a log.
pub enum Report<'a> {
    Printed(String),
    Problem(Problem),
    /// A level has moved on by a tick, with this input.
    Tick(&'a Run, &'a Input),
}

struct Played<'a> {
    session: &'a mut Session,
    report: &'a mut dyn FnMut(Report<'_>),
    speaker: Speaker,
    pads: Pads,
}

/// Plays the session until its window is closed.
pub async fn play(session: &mut Session, report: &mut dyn FnMut(Report<'_>)) -> Result<(), Problem> {
    let mut unbound = ["R", "F5"].into_iter().filter_map(Key::named).filter(|key| !session.keyboard.binds(*key));
    session.restart_key = unbound.next();
    let game = session.run.rules.game.clone();
    let mut played = Played { session, report, speaker: Speaker::open(game.files.clone()), pads: Pads::open() };
    platform::run(&game, game.manifest.display.fullscreen, &mut played).await
}

impl App for Played<'_> {
    fn vsync(&self) -> bool {
        self.session.run.rules.game.manifest.display.vsync
    }

    fn handle(&mut self, happening: Happening) -> Option<Request> {
        let session = &mut *self.session;
        match happening {
            Happening::Key { key, down } if session.keyboard.binds(key) => session.keyboard.set(key, down),
            Happening::Key { key, down: true } if Some(key) == session.restart_key => session.restart(),
            Happening::Key { key, down: true } if key.name() == "Escape" => return Some(Request::Quit),
            Happening::Key { key, down: true } if key.name() == "F11" => return Some(Request::ToggleFullscreen),
            Happening::Key { key, down } => session.looking.set(key, down),
            Happening::Typed(_) | Happening::Wheel(_) => {}
            Happening::Lean { key, amount } => session.keyboard.lean(key, amount),
            Happening::Finger { at, .. } | Happening::Touch { at, .. } => session.pointer = Some(at),
            Happening::Pointer(at) => session.pointer = at,
            Happening::LostFocus => session.keyboard.release_all(),
        }
        None
    }

    fn frame(
        &mut self,
        elapsed: Duration,
        renderer: &mut Renderer,
        target: &wgpu::TextureView,
        size: UVec2,
    ) -> Option<Request> {
        for happening in self.pads.poll(Saved::DEAD_ZONE as f32) {
            self.handle(happening);
        }
        let before = self.session.phase();
        for _ in 0..self.session.ticks_due(elapsed) {
            let input = self.session.take_input();
            self.session.tick(&input);
            let run = &self.session.run;
            let ear = Some(run.ear(size));
            match run.state.tick.0 {
                // It has just taken the place of the run that this tick was for.
                0 => continue,
                1 if run.ticks_since_end == 0 => self.speaker.play(Cue::on_entering(&run.rules.level), ear),
                _ => {}
            }
            if !matches!(self.session.phase(), Phase::Fault(_)) {
                self.speaker.play(Cue::all_in(self.session.events(), &run.rules, &run.state), ear);
                self.pads.rumble(self.session.events());
                (self.report)(Report::Tick(run, &input));
            }
        }
        self.session.draw(renderer, target, size);
        self.session.take_printed().into_iter().for_each(|line| (self.report)(Report::Printed(line)));
        for problem in renderer.take_problems().into_iter().chain(self.speaker.take_problems()) {
            (self.report)(Report::Problem(problem));
        }
        if let Phase::Fault(problem) = self.session.phase()
            && !matches!(before, Phase::Fault(_))
        {
            (self.report)(Report::Problem(problem));
        }
        None
    }
}
