//! A game's screens in a window of their own, with its sound and its saves.

use std::time::Duration;

use glam::UVec2;
use playproof_level::Problem;
use playproof_render::Renderer;
use playproof_sim::Bus;
use playproof_sound::Speaker;

use crate::{
    Happening, Pads, Report, ScreenSession, Store,
    platform::{self, App, Request},
};

/// Keeps a slider that is dragged from writing in every frame.
const BETWEEN_SAVES: Duration = Duration::from_millis(500);
const VOLUMES: [(Bus, &str); 3] = [(Bus::Master, "volume"), (Bus::Music, "music"), (Bus::Effects, "effects")];

struct Played<'a> {
    session: &'a mut ScreenSession,
    store: Option<Store>,
    report: &'a mut dyn FnMut(Report<'_>),
    speaker: Speaker,
    pads: Pads,
    since_saving: Duration,
    /// The settings as they were last put into effect.
    volumes: [f32; 3],
    fullscreen: bool,
    shows_cursor: bool,
    told_fault: bool,
}

/// Plays the session until the game quits or its window is closed. Without a store, nothing is saved.
pub async fn play_screens(
    session: &mut ScreenSession,
    store: Option<Store>,
    report: &mut dyn FnMut(Report<'_>),
) -> Result<(), Problem> {
    let game = session.screens.game.clone();
    let mut played = Played {
        session,
        store,
        report,
        speaker: Speaker::open(game.files.clone()),
        pads: Pads::open(),
        since_saving: BETWEEN_SAVES,
        volumes: [1.0; 3],
        fullscreen: false,
        shows_cursor: true,
        told_fault: false,
    };
    played.fullscreen = played.session.is_on("fullscreen");
    let ended = platform::run(&game, played.fullscreen, &mut played).await;
    played.save();
    ended
}

impl Played<'_> {
    fn number(&self, setting: &str) -> f32 {
        self.session.setting(setting).and_then(|value| value.as_number()).unwrap_or_default() as f32
    }

    fn save(&mut self) {
        self.since_saving = Duration::ZERO;
        let Some(store) = &mut self.store else { return };
        store.keep(&self.session.play.saved);
        for trouble in store.take_troubles() {
            self.session.tell(trouble.words);
            (self.report)(Report::Problem(trouble.problem));
        }
    }

    fn sound(&mut self, window: UVec2) {
        for (index, (bus, name)) in VOLUMES.into_iter().enumerate() {
            let volume = self.number(name);
            if std::mem::replace(&mut self.volumes[index], volume) != volume {
                self.speaker.set_volume(bus, volume);
            }
        }
        if let Some(link) = &mut self.session.link {
            link.take_voices().into_iter().for_each(|(voices, rate)| self.speaker.play_live(&voices, rate));
            link.take_problems().into_iter().for_each(|problem| (self.report)(Report::Problem(problem)));
        }
        self.speaker.play(self.session.take_cues(), self.session.shown_run().map(|run| run.ear(window)));
    }
}

impl App for Played<'_> {
    fn vsync(&self) -> bool {
        self.session.is_on("vsync")
    }

    fn handle(&mut self, happening: Happening) -> Option<Request> {
        match happening {
            Happening::Key { key, down: true } if key.name() == "Escape" && self.told_fault => {
                return Some(Request::Quit);
            }
            Happening::Key { key, down: true } if key.name() == "F11" && !self.session.binds(key) => {
                return Some(Request::ToggleFullscreen);
            }
            // A page that is put away may never get another frame.
            Happening::LostFocus => {
                self.save();
                self.session.handle(happening);
            }
            _ => self.session.handle(happening),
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
        self.pads.poll(self.number("dead_zone")).into_iter().for_each(|happening| self.session.handle(happening));
        self.session.advance(elapsed, size, &mut |run, input| (self.report)(Report::Tick(run, input)));
        self.sound(size);
        self.pads.rumble(&self.session.take_rumble());
        self.since_saving += elapsed;
        if self.since_saving >= BETWEEN_SAVES {
            self.save();
        }
        self.session.draw(renderer, target, size);

        self.session.take_printed().into_iter().for_each(|line| (self.report)(Report::Printed(line)));
        let fault = self.session.fault.clone().filter(|_| !std::mem::replace(&mut self.told_fault, true));
        for problem in renderer.take_problems().into_iter().chain(self.speaker.take_problems()).chain(fault) {
            (self.report)(Report::Problem(problem));
        }
        let fullscreen = self.session.is_on("fullscreen");
        let switched = std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen;
        if self.session.play.has_quit() {
            Some(Request::Quit)
        } else if switched {
            Some(Request::Fullscreen(fullscreen))
        } else {
            let in_play =
                self.session.play.stack.last().and_then(|top| top.level.as_ref()).is_some_and(|level| level.listens);
            let shows = self.session.screens.game.manifest.display.cursor || !in_play;
            (std::mem::replace(&mut self.shows_cursor, shows) != shows).then_some(Request::Cursor(shows))
        }
    }
}
