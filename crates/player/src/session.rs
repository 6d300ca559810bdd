//! A game being played: time into ticks, keys into input, and the passage from level to level.

use std::{sync::Arc, time::Duration};

use glam::{UVec2, Vec2};
use playproof_level::{Fields, Level, Problem};
use playproof_render::{Camera, Renderer};
use playproof_script::{Luau, Program};
use playproof_sim::{Event, Input, Log, Outcome, Replay, Rules, TICKS_PER_SECOND};

use crate::{Key, Keyboard, Looking, Run, hud};

pub(crate) const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall the game slows down instead of racing to catch up.
pub(crate) const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// How long a death and a finish are shown before play goes on, in ticks.
pub(crate) const DEATH_PAUSE: u32 = 48;
const FINISH_PAUSE: u32 = 100;

/// Where a session begins.
#[derive(Clone, Debug, Default)]
pub struct Start {
    /// The level's name.
    pub level: String,
    /// Played in place of the level's file.
    pub edited: Option<Level>,
    /// Where the centre of the player's box starts, in cells.
    pub at: Option<Vec2>,
    /// Whether finishing the level ends the session, instead of leading to the next.
    pub stay: bool,
    pub seed: u64,
    /// Over the level's fresh start.
    pub carry: Fields,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Playing,
    /// The level starts again in a moment.
    Died,
    /// Play goes on in a moment.
    Finished,
    /// The last level is finished, or the one that the session stays in.
    Ended,
    /// A script failed, or the next level cannot be opened.
    Fault(Problem),
}

pub struct Session {
    pub keyboard: Keyboard,
    /// In screen pixels from the viewport's top left corner.
    pub pointer: Option<Vec2>,
    pub looking: Looking,
    /// The key that the ending names for playing again. It is for the caller to [`Self::restart`] on it.
    pub restart_key: Option<Key>,
    pub run: Run,
    program: Program,
    scripts: Luau,
    start: Start,
    /// What the player had on entering this level, and where it entered if not at the level's start.
    carried_in: Fields,
    entered_at: Option<Vec2>,
    /// Whether this is the first try since entering, which shows the level's title.
    pub(crate) first_try: bool,
    fault: Option<Problem>,
    log: Log,
    printed: Vec<String>,
    finished: Option<Replay>,
    /// Time that has passed and is too short for a tick.
    spare: Duration,
    viewport: UVec2,
}

impl Session {
    pub fn new(program: &Program, start: Start) -> Result<Self, Problem> {
        let rules = rules_of(program, &start, &start.level)?;
        let mut session = Self {
            keyboard: Keyboard::new(&program.game.manifest.controls)?,
            pointer: None,
            looking: Looking::default(),
            restart_key: None,
            run: Run::new(rules, start.seed, &start.carry, start.at),
            program: program.clone(),
            scripts: program.scripts()?,
            carried_in: start.carry.clone(),
            entered_at: start.at,
            first_try: true,
            fault: None,
            log: Log::default(),
            printed: Vec::new(),
            finished: None,
            spare: Duration::ZERO,
            viewport: UVec2::ONE,
            start,
        };
        session.run.redraw(&mut session.scripts, 1.0)?;
        Ok(session)
    }

    pub fn phase(&self) -> Phase {
        match (&self.fault, &self.run.state.outcome) {
            (Some(problem), _) => Phase::Fault(problem.clone()),
            (None, Outcome::Running) => Phase::Playing,
            (None, Outcome::Died) => Phase::Died,
            (None, Outcome::Finished { .. }) if self.next_level().is_some() => Phase::Finished,
            (None, Outcome::Finished { .. }) => Phase::Ended,
        }
    }

    /// Runs as many ticks as fit into the time that has passed. To pause, stop calling it.
    pub fn advance(&mut self, elapsed: Duration) {
        for _ in 0..self.ticks_due(elapsed) {
            let input = self.take_input();
            self.tick(&input);
        }
    }

    /// Moves the clock on, for a caller that runs the ticks itself, as the editor does.
    pub fn ticks_due(&mut self, elapsed: Duration) -> u32 {
        self.spare += elapsed.min(LONGEST_FRAME).mul_f64(self.run.time_scale().into());
        let ticks = (self.spare.as_nanos() / TICK.as_nanos()) as u32;
        self.spare -= TICK * ticks;
        ticks
    }

    /// Those of the latest tick.
    pub fn events(&self) -> &[Event] {
        &self.log.events
    }

    /// The next tick's input, from the keyboard and the pointer.
    pub fn take_input(&mut self) -> Input {
        let mut player = self.keyboard.take_input();
        player.pointer = self.pointer.map(|screen| self.run.pointed_at(screen, self.viewport, self.blend()));
        self.looking.steer(&mut self.run, self.pointer, &mut player);
        Input::solo(player)
    }

    /// One tick with this input, whatever the clock and the keyboard say.
    pub fn tick(&mut self, input: &Input) {
        if self.fault.is_some() {
            return;
        }
        self.fault = self.run.tick(&mut self.scripts, input, &mut self.log).err();
        for event in &self.log.events {
            match event {
                Event::Printed(line) => self.printed.push(line.clone()),
                Event::Finished => self.finished = self.run.recorded(),
                _ => {}
            }
        }
        match self.phase() {
            Phase::Died if self.run.ticks_since_end >= DEATH_PAUSE => self.restart_level(),
            Phase::Finished if self.run.ticks_since_end >= FINISH_PAUSE => self.fault = self.go_on().err(),
            _ => {}
        }
    }

    /// Starts the level again with what was carried in; after the ending, the whole session.
    pub fn restart(&mut self) {
        if self.phase() == Phase::Ended {
            self.fault = self.enter(&self.start.level.clone(), self.start.carry.clone(), self.start.at).err();
        } else {
            self.restart_level();
        }
    }

    fn restart_level(&mut self) {
        self.run = Run::new(self.run.rules.clone(), self.start.seed, &self.carried_in, self.entered_at);
        (self.first_try, self.fault) = (false, self.run.redraw(&mut self.scripts, 1.0).err());
    }

    pub(crate) fn stays(&self) -> bool {
        self.start.stay
    }

    fn next_level(&self) -> Option<&str> {
        let Outcome::Finished { to } = &self.run.state.outcome else { return None };
        to.as_deref().or_else(|| self.program.game.level_after(&self.run.rules.name)).filter(|_| !self.start.stay)
    }

    fn go_on(&mut self) -> Result<(), Problem> {
        let Some(next) = self.next_level() else { return Ok(()) };
        let name = if next == self.start.level { next.to_owned() } else { self.program.game.find_level(next)? };
        self.enter(&name, self.run.state.carry(&self.run.rules), None)
    }

    fn enter(&mut self, name: &str, carry: Fields, at: Option<Vec2>) -> Result<(), Problem> {
        self.run = Run::new(rules_of(&self.program, &self.start, name)?, self.start.seed, &carry, at);
        (self.carried_in, self.entered_at, self.first_try) = (carry, at, true);
        self.run.redraw(&mut self.scripts, 1.0)
    }

    /// What scripts have printed since the last call.
    pub fn take_printed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.printed)
    }

    /// The sealed replay of the latest level finished from its start, once.
    pub fn take_finished(&mut self) -> Option<Replay> {
        self.finished.take()
    }

    /// How far the clock is between the last tick and the next, from 0 to 1.
    pub fn blend(&self) -> f32 {
        if self.fault.is_some() { 1.0 } else { self.spare.div_duration_f32(TICK) }
    }

    pub fn camera(&self, viewport: UVec2) -> Camera {
        self.run.camera.camera(viewport, self.blend())
    }

    /// Draws the game and its HUD into `target`, which is `viewport` in size.
    pub fn draw(&mut self, renderer: &mut Renderer, target: &wgpu::TextureView, viewport: UVec2) {
        self.viewport = viewport;
        self.draw_blended(renderer, target, viewport, self.blend());
    }

    /// Draws the latest tick exactly, as for a game that is paused or stepped.
    pub fn draw_tick(&self, renderer: &mut Renderer, target: &wgpu::TextureView, viewport: UVec2) {
        self.draw_blended(renderer, target, viewport, 1.0);
    }

    fn draw_blended(&self, renderer: &mut Renderer, target: &wgpu::TextureView, viewport: UVec2, blend: f32) {
        let camera = self.run.camera.camera(viewport, blend);
        let overlay = hud::overlay(renderer, &camera, self);
        renderer.draw_running(target, &camera, &self.run.scene(blend), &overlay);
    }
}

fn rules_of(program: &Program, start: &Start, name: &str) -> Result<Arc<Rules>, Problem> {
    match &start.edited {
        Some(level) if name == start.level => program.rules(name, level),
        _ => program.rules(name, &program.game.level(name)?),
    }
}
