//! One tick of a playthrough, from top to bottom. The order is part of every game's behaviour.

use std::{mem, sync::Arc};

use glam::Vec2;
use playproof_level::{Fields, Manifest, Problem, Value};
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use super::{Change, Playthrough, Saved, Screen, ScreenHandler, ScreenInput, Screens, Stage};
use crate::{Event, Input, Log, Message, Outcome, Rules, Scripts, State, World, step};

/// Something that happened to a screen, for its script to answer.
#[derive(Clone, Debug, PartialEq)]
pub enum ScreenCall {
    Start,
    Tick,
    /// The screen above was popped, with this value.
    Return(Option<Value>),
    Timer(Arc<str>),
    /// From `game.emit` in its level.
    Event(Arc<str>, Option<Vec2>),
    /// With the level that comes next, if one does.
    Finish(Option<String>),
    Death,
}

impl ScreenCall {
    pub fn handler(&self) -> ScreenHandler {
        match self {
            Self::Start => ScreenHandler::Start,
            Self::Tick => ScreenHandler::Tick,
            Self::Return(_) => ScreenHandler::Return,
            Self::Timer(_) => ScreenHandler::Timer,
            Self::Event(..) => ScreenHandler::Event,
            Self::Finish(_) => ScreenHandler::Finish,
            Self::Death => ScreenHandler::Death,
        }
    }
}

pub trait ScreenScripts: Scripts {
    /// Runs the handler for `call` of the stage's screen, which has one. `world` is a copy of the level that it sees.
    fn call_screen(&mut self, stage: &mut Stage<'_>, world: &mut World<'_>, call: &ScreenCall) -> Result<(), Problem>;
}

/// One tick of a hosted level. That of a level that has ended has no events.
#[derive(Debug)]
pub struct Stepped {
    pub attempt: u32,
    pub input: Input,
    pub events: Vec<Event>,
    /// As the step left it, since its screen may go on to replace it.
    pub state: State,
}

/// What the last tick tells the outside.
#[derive(Debug, Default)]
pub struct ScreenLog {
    pub levels: Vec<Stepped>,
    /// Those of the screens' own handlers.
    pub events: Vec<Event>,
    /// The levels that a screen has asked to have ready.
    pub to_load: Vec<String>,
    scratch: Log,
}

impl ScreenLog {
    /// Those of the levels, then those of the screens.
    pub fn all_events(&self) -> impl Iterator<Item = &Event> {
        self.levels.iter().flat_map(|stepped| &stepped.events).chain(&self.events)
    }
}

struct Turn<'a> {
    screens: &'a Arc<Screens>,
    scripts: &'a mut dyn ScreenScripts,
    play: &'a mut Playthrough,
    log: &'a mut ScreenLog,
}

impl Playthrough {
    /// The screen called `first` opens in the first tick, with `fields` over its defaults.
    pub fn new(screens: &Screens, first: &str, fields: &Fields, seed: u64, saved: Saved) -> Result<Self, Problem> {
        let first = Screen::new(screens, first, fields).map_err(|why| Problem::error(Manifest::FILE, why))?;
        let transition = screens.all[first.kind].transition;
        let mut play = Self { saved, random: Pcg32::seed_from_u64(seed), transition, ..Self::default() };
        play.hands.players.resize(screens.game.manifest.players.into(), Default::default());
        (play.covered, play.changes) = (transition.ticks(), vec![Change::Push(first)]);
        Ok(play)
    }

    /// Moves it on by one tick. After a script's fault it can be shown, but should not be moved further.
    pub fn advance(
        &mut self,
        screens: &Arc<Screens>,
        scripts: &mut dyn ScreenScripts,
        input: &ScreenInput,
        log: &mut ScreenLog,
    ) -> Result<(), Problem> {
        log.levels.clear();
        log.events.clear();
        log.to_load.clear();
        if self.has_quit() {
            return Ok(());
        }
        self.tick.0 += 1;
        self.hands.take_in(input);
        self.loading = input.loading;
        self.asked.clear();
        self.question = None;
        for notice in &input.notices {
            if let super::Notice::Net(name, value) = notice {
                self.net.insert(name.clone(), value.clone());
            }
        }
        let mut turn = Turn { screens, scripts, play: self, log };
        // Nothing runs while the picture is being covered, or a screen would ask for the same change again.
        if turn.play.changes.is_empty() {
            turn.play.covered = turn.play.covered.saturating_sub(1);
            let stack = &turn.play.stack;
            let lowest = stack.iter().rposition(|screen| !screens.all[screen.kind].runs_beneath).unwrap_or(0);
            (lowest..stack.len()).try_for_each(|index| turn.run(index))?;
        } else {
            turn.play.covered = (turn.play.covered + 1).min(turn.play.transition.ticks());
        }
        if !turn.play.changes.is_empty() {
            turn.play.hands.mute_fresh_presses();
            if turn.play.covered >= turn.play.transition.ticks() {
                turn.change_stack()?;
            }
        }
        Ok(())
    }

    /// A copy of the level that the screen at `index` sees, or else of an empty one, with the screen's input and chance.
    pub fn scene(&self, screens: &Screens, index: usize) -> Result<(Arc<Rules>, State), Problem> {
        let level = self.level_seen_by(index);
        let rules = screens.rules(level.map_or("", |level| &level.name))?;
        let mut state = match level {
            Some(level) => level.state.clone(),
            None => State { tick: self.tick, ..State::start(&rules, 0, &Fields::new()) },
        };
        state.inputs =
            if index + 1 == self.stack.len() { self.hands.players.clone() } else { self.hands.idle().players };
        state.random = self.random.clone();
        Ok((rules, state))
    }
}

impl Turn<'_> {
    /// Its level, then its timers that are due, then `on_tick`.
    fn run(&mut self, index: usize) -> Result<(), Problem> {
        self.play.stack[index].age.0 += 1;
        self.step_level(index)?.iter().try_for_each(|call| self.call(index, call))?;
        let screen = &mut self.play.stack[index];
        let due = screen.timers.partition_point(|(due, _)| *due <= screen.age);
        let due: Vec<_> = screen.timers.drain(..due).map(|(_, name)| ScreenCall::Timer(name)).collect();
        due.iter().chain([&ScreenCall::Tick]).try_for_each(|call| self.call(index, call))
    }

    /// Gives what its screen should hear of.
    fn step_level(&mut self, index: usize) -> Result<Vec<ScreenCall>, Problem> {
        let on_top = index + 1 == self.play.stack.len();
        let Some(level) = self.play.stack[index].level.as_mut().filter(|level| !level.paused) else {
            return Ok(Vec::new());
        };
        let listens = on_top && level.listens;
        let players =
            self.play.hands.players.iter().map(|(latest, _)| if listens { *latest } else { Default::default() });
        let messages = level.messages.drain(..).map(|(name, value)| Message { player: 0, name, value });
        let mut input = Input { players: players.collect(), messages: messages.collect() };
        if let Some((first, steered)) = input.players.first_mut().zip(level.steered.take()) {
            first.buttons = first.buttons | steered.buttons;
            first.axes =
                std::array::from_fn(|axis| if first.axes[axis] == 0 { steered.axes[axis] } else { first.axes[axis] });
        }
        let was_running = level.state.outcome == Outcome::Running;
        step(&self.screens.rules(&level.name)?, self.scripts, &mut level.state, &input, &mut self.log.scratch)?;

        let events = mem::take(&mut self.log.scratch.events);
        let named = events.iter().filter_map(|event| match event {
            Event::Named { name, at } => Some(ScreenCall::Event(name.clone(), *at)),
            _ => None,
        });
        let end = match &level.state.outcome {
            Outcome::Running => None,
            Outcome::Died => Some(ScreenCall::Death),
            Outcome::Finished { to } => {
                let next = to.as_deref().or_else(|| self.screens.game.level_after(&level.name));
                Some(ScreenCall::Finish(next.map(str::to_owned)))
            }
        };
        let calls = named.chain(end.filter(|_| was_running)).collect();
        self.log.levels.push(Stepped { attempt: level.attempt, input, events, state: level.state.clone() });
        Ok(calls)
    }

    /// A change that `on_start` or `on_return` asks for waits for the next tick.
    fn change_stack(&mut self) -> Result<(), Problem> {
        for change in mem::take(&mut self.play.changes) {
            let stack = &mut self.play.stack;
            match change {
                Change::Push(_) => {}
                Change::Pop(_) | Change::Replace(_) => drop(stack.pop()),
                Change::Reset(_) | Change::Quit => stack.clear(),
            }
            let call = match change {
                Change::Push(screen) | Change::Replace(screen) | Change::Reset(screen) => {
                    stack.push(Screen { opened: self.play.tick, ..*screen });
                    ScreenCall::Start
                }
                Change::Pop(value) => ScreenCall::Return(value),
                Change::Quit => break,
            };
            if let Some(top) = stack.len().checked_sub(1) {
                self.call(top, &call)?;
            }
        }
        Ok(())
    }

    fn call(&mut self, index: usize, call: &ScreenCall) -> Result<(), Problem> {
        let kind = &self.screens.all[self.play.stack[index].kind];
        if !kind.handlers[call.handler() as usize] {
            return Ok(());
        }
        let (rules, mut state) = self.play.scene(self.screens, index)?;
        let (before, mut log) = (state.clone(), Log::default());
        let mut stage = Stage { screens: self.screens, play: self.play, index, to_load: &mut self.log.to_load };
        self.scripts.begin_tick();
        let called =
            self.scripts.call_screen(&mut stage, &mut World { rules: &rules, state: &mut state, log: &mut log }, call);
        self.log.events.append(&mut log.events);
        called?;
        self.play.random = mem::replace(&mut state.random, before.random.clone());
        if state != before || !log.waiting.is_empty() || !log.leaving.is_empty() {
            let handler = ScreenHandler::NAMES[call.handler() as usize];
            return Err(Problem::error(
                kind.file(),
                format!("`{handler}` changed the level, which a screen may only read"),
            )
            .with_help("use `levels.send`, and let a kind's `on_message` make the change"));
        }
        Ok(())
    }
}
