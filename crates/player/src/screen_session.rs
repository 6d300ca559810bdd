//! A game being played through its screens: time into ticks, devices into input, and what is shown and heard.

use std::{sync::Arc, time::Duration};

use glam::UVec2;
use playproof_level::{Fields, Problem, Value};
use playproof_script::{Luau, Program};
use playproof_sim::{
    Cue, Event, Outcome, Replay,
    drawing::Flourish,
    screens::{MenuButton, Playthrough, Recording, Saved, ScreenInput, ScreenLog, Screens},
};

use crate::{
    Happening, Key, Run,
    devices::Devices,
    loading::Loading,
    screen_painter::ScreenPainter,
    session::{LONGEST_FRAME, TICK},
    thinker::Thinker,
};

/// The screen that `playproof play --level` opens, with the level's name in its field of this name.
const LEVEL_SCREEN: (&str, &str) = ("play", "level");

pub struct ScreenSession {
    pub screens: Arc<Screens>,
    pub play: Playthrough,
    /// A script failed. Nothing moves any more.
    pub fault: Option<Problem>,
    /// Used only as the clock moves the game on, and never by a replay.
    pub link: Option<crate::network::Link>,
    pub(crate) scripts: Luau,
    /// What shows each hosted level, by its attempt.
    pub(crate) runs: Vec<(u32, Run)>,
    pub(crate) painter: ScreenPainter,
    pub(crate) loading: Loading,
    pub(crate) devices: Devices,
    looking: crate::Looking,
    thinker: Thinker,
    /// What the devices' bindings were made from.
    bound: Saved,
    /// Whether the window has lost its focus since the last tick, which pauses a level.
    looked_away: bool,
    recording: Recording,
    log: ScreenLog,
    cues: Vec<Cue>,
    rumble: Option<Event>,
    printed: Vec<String>,
    /// Time that has passed and is too short for a tick.
    spare: Duration,
}

impl ScreenSession {
    /// How a game opens: with its first screen, or in `level`. `None` if it has no screen for that.
    pub fn opening(program: &Program, level: Option<&str>) -> Option<Recording> {
        let (screens, (screen, field)) = (&program.screens, LEVEL_SCREEN);
        let Some(level) = level else {
            return (!screens.all.is_empty())
                .then(|| Recording { screen: screens.first.clone(), ..Recording::default() });
        };
        screens.all[screens.find(screen).ok()?].fields.iter().find(|each| each.name == field)?;
        let fields = Fields::from([(field.to_owned(), level.into())]);
        Some(Recording { screen: screen.to_owned(), fields, ..Recording::default() })
    }

    /// Starts as `opening` does, before any of its inputs.
    pub fn new(program: &Program, opening: &Recording) -> Result<Self, Problem> {
        Ok(Self {
            scripts: program.scripts_with_screens()?,
            play: opening.start(&program.screens)?,
            screens: program.screens.clone(),
            fault: None,
            link: None,
            runs: Vec::new(),
            painter: ScreenPainter::new(&program.screens),
            loading: Loading::default(),
            devices: Devices::new(&program.game.manifest)?,
            looking: Default::default(),
            thinker: Thinker::new(program),
            bound: Saved::default(),
            looked_away: false,
            recording: Recording { seal: None, runs: Vec::new(), ..opening.clone() },
            log: ScreenLog::default(),
            cues: Vec::new(),
            rumble: None,
            printed: Vec::new(),
            spare: Duration::ZERO,
        })
    }

    pub fn handle(&mut self, happening: Happening) {
        if let (Some(link), Happening::Key { key, down: true }) =
            (self.link.as_mut().filter(|link| link.question().is_some()), &happening)
        {
            // No key that works a menu agrees, so that a game cannot slip the question under one.
            let answers = [("Y", true), ("PadY", true), ("N", false), ("Escape", false), ("PadB", false)];
            return answers
                .into_iter()
                .filter(|(name, _)| Key::named(name) == Some(*key))
                .for_each(|(_, agrees)| link.answer(agrees));
        }
        self.looked_away |= happening == Happening::LostFocus;
        match happening {
            Happening::Key { key, down } if !self.devices.binds(key) => self.looking.set(key, down),
            Happening::Touch { down, .. } => self.looking.is_dragging = down,
            _ => {}
        }
        self.devices.handle(happening);
    }

    pub fn setting(&self, name: &str) -> Option<Value> {
        self.play.saved.setting(&self.screens, name).ok().map(|(_, value)| value)
    }

    pub(crate) fn is_on(&self, setting: &str) -> bool {
        self.setting(setting) == Some(true.into())
    }

    /// Whether the game's controls use the key.
    pub fn binds(&self, key: Key) -> bool {
        self.devices.binds(key)
    }

    /// Runs as many ticks as fit into the time that has passed, for a window of this size. `watch` sees each tick of
    /// a level that is played.
    pub fn advance(&mut self, elapsed: Duration, window: UVec2, watch: &mut dyn FnMut(&Run, &playproof_sim::Input)) {
        let is_hosted_on_top =
            self.play.stack.last().and_then(|top| top.level.as_ref()).is_some_and(|level| !level.paused);
        let pace = self.shown_run().filter(|_| is_hosted_on_top).map_or(1.0, Run::time_scale);
        self.spare += elapsed.min(LONGEST_FRAME).mul_f64(pace.into());
        let mut thought = None;
        if self.spare >= TICK && self.fault.is_none() {
            thought = self.thinker.answer(self.play.question.as_ref()).unwrap_or_else(|problem| {
                self.fault = Some(problem);
                None
            });
        }
        while self.spare >= TICK {
            self.spare -= TICK;
            let mut input = self.take_input(window);
            input.notices.extend(self.link.iter_mut().flat_map(|link| link.exchange(&self.play, TICK)));
            input.notices.extend(thought.take());
            self.tick_watched(&input, watch);
        }
    }

    /// The next tick's input, from the devices.
    pub fn take_input(&mut self, window: UVec2) -> ScreenInput {
        if self.bound != self.play.saved {
            let chosen = self.play.saved.controls(&self.screens);
            if chosen != self.bound.controls(&self.screens) {
                self.devices.rebind(&self.screens.game.manifest.controls, chosen);
            }
            self.bound = self.play.saved.clone();
        }
        self.devices.resize(window);
        let mut input = ScreenInput { loading: self.loading.progress(), ..self.devices.take_input() };
        input.players[0].pointer = self
            .shown_run()
            .zip(input.cursor.filter(|_| self.play.hands.device != playproof_sim::screens::Device::Pad))
            .map(|(run, cursor)| run.pointed_at(cursor, window, self.blend()));
        let played = self.play.stack.last().and_then(|screen| screen.level.as_ref());
        let in_play = played.is_some_and(|level| level.listens && level.state.outcome == Outcome::Running);
        let attempt = played.filter(|_| in_play).map(|level| level.attempt);
        if let Some((_, run)) = self.runs.iter_mut().find(|(own, _)| Some(*own) == attempt) {
            self.looking.steer(run, input.cursor, &mut input.players[0]);
        }
        self.devices.thumbs.lay_out(window.as_vec2(), in_play && self.is_on("touch_controls"));
        if std::mem::take(&mut self.looked_away) && in_play {
            input.menu |= MenuButton::Pause.bit();
        }
        input
    }

    /// One tick with this input, whatever the clock and the devices say.
    pub fn tick(&mut self, input: &ScreenInput) {
        self.tick_watched(input, &mut |_, _| {});
    }

    fn tick_watched(&mut self, input: &ScreenInput, watch: &mut dyn FnMut(&Run, &playproof_sim::Input)) {
        if self.fault.is_some() || self.play.has_quit() {
            return;
        }
        if self.play.tick.0 < Replay::MOST_TICKS {
            self.recording.push(input);
        }
        self.fault = self.play.advance(&self.screens, &mut self.scripts, input, &mut self.log).err();
        for event in self.log.all_events() {
            match event {
                Event::Printed(line) => self.printed.push(line.clone()),
                Event::Flourish(Flourish::Rumble { .. }) if self.is_on("rumble") => self.rumble = Some(event.clone()),
                _ => {}
            }
        }
        if !self.log.to_load.is_empty() {
            self.loading = Loading::of(&self.screens, &self.log.to_load);
        }
        self.follow_levels(watch);
        // After those of a level that starts, so that a screen's choice of music stands.
        let cues =
            self.log.events.iter().filter_map(|event| if let Event::Sound(cue) = event { Some(cue) } else { None });
        self.cues.extend(cues.cloned());
    }

    /// Brings the runs up to date with the levels that the screens host.
    fn follow_levels(&mut self, watch: &mut dyn FnMut(&Run, &playproof_sim::Input)) {
        self.painter.moving = self.log.levels.iter().map(|stepped| stepped.attempt).collect();
        let flourishes = self.log.events.iter().filter(|event| matches!(event, Event::Flourish(_)));
        if let Some(top) = self.log.levels.last_mut() {
            top.events.extend(flourishes.cloned());
        }
        for stepped in self.log.levels.drain(..) {
            let Some((_, run)) = self.runs.iter_mut().find(|(attempt, _)| *attempt == stepped.attempt) else {
                continue;
            };
            run.follow(&stepped.input, stepped.state, &stepped.events);
            self.cues.extend(Cue::all_in(&stepped.events, &run.rules, &run.state));
            watch(run, &stepped.input);
        }

        let hosted = || self.play.stack.iter().filter_map(|screen| screen.level.as_ref());
        let before = self.runs.len();
        self.runs.retain(|(attempt, _)| hosted().any(|level| level.attempt == *attempt));
        self.cues.extend((self.runs.len() < before).then_some(Cue::Stop { name: None, fade: 0.1 }));
        for level in hosted() {
            let is_new = !self.runs.iter().any(|(attempt, _)| *attempt == level.attempt);
            if let Some(rules) = self.screens.rules(&level.name).ok().filter(|_| is_new) {
                self.cues.extend(Cue::on_entering(&rules.level).filter(|_| level.listens));
                self.runs.push((level.attempt, Run::new(rules, level.seed, &level.carried_in, None)));
            }
        }
    }

    /// The highest level that is in view.
    pub fn shown_run(&self) -> Option<&Run> {
        let mut screens = self.play.stack[self.play.lowest_shown(&self.screens)..].iter().rev();
        let shown = screens.find_map(|screen| screen.level.as_ref())?.attempt;
        self.runs.iter().find(|(attempt, _)| *attempt == shown).map(|(_, run)| run)
    }

    /// How far the clock is between the last tick and the next, from 0 to 1.
    pub(crate) fn blend(&self) -> f32 {
        if self.fault.is_some() { 1.0 } else { self.spare.div_duration_f32(TICK) }
    }

    /// What is to be heard since the last call.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// The latest rumble since the last call, unless the player has turned that off.
    pub fn take_rumble(&mut self) -> Option<Event> {
        self.rumble.take()
    }

    /// What scripts have printed since the last call.
    pub fn take_printed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.printed)
    }

    /// For a game that nobody watches, and that may run for days.
    pub(crate) fn forget_output(&mut self) {
        (self.cues, self.printed, self.recording.runs) = Default::default();
    }

    /// The whole game so far, sealed.
    pub fn recorded(&self) -> Recording {
        let mut recording = self.recording.clone();
        if self.fault.is_none() && self.play.tick.0 <= Replay::MOST_TICKS {
            recording.seal(&self.screens, &self.play);
        }
        recording
    }
}
