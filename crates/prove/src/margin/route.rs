//! A run that finishes its level, laid out so that any moment of it can be returned to.

use glam::Vec2;
use playproof_level::Controls;
use playproof_sim::{Buttons, Entity, Input, PlayerInput, Replay, State, TICKS_PER_SECOND};

use crate::search::{Runner, Stop};

/// An input is judged by whether the player still gets this far along the route, and this far past the next input.
const HORIZON: u32 = TICKS_PER_SECOND;
const PAST_NEXT: u32 = TICKS_PER_SECOND / 2;
/// A checkpoint is put off for at most this long, until the player has landed and any timer has run out.
const LONGEST_WAIT: u32 = 6 * TICKS_PER_SECOND;
/// Ticks between the states that are kept, where memory allows.
const STRIDE: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Moment {
    /// The centre of the player's body, in cells.
    pub at: Vec2,
    pub stands: bool,
    is_timed: bool,
}

#[derive(Clone)]
pub(super) struct Change {
    pub tick: u32,
    /// Such as `press jump`.
    pub words: String,
}

#[derive(Clone)]
pub(super) struct Route {
    pub replay: Replay,
    /// At the start and after each tick.
    pub moments: Vec<Moment>,
    pub changes: Vec<Change>,
    /// The tick at which each of the replay's runs starts.
    starts: Vec<u32>,
    kept: Vec<State>,
    stride: u32,
}

impl Route {
    /// `None` if the replay does not finish.
    pub fn trace(runner: &mut Runner, mut replay: Replay) -> Result<Option<Self>, Stop> {
        let rules = runner.rules.clone();
        let state_bytes = size_of::<State>() + replay.start(&rules).entities.len() * size_of::<Entity>();
        let stride = STRIDE.max(replay.ticks() as usize * state_bytes / (runner.deadline.budget.memory / 16).max(1));
        let (mut moments, mut kept) = (Vec::<Moment>::new(), Vec::new());
        let end = runner.play(&replay, |state| {
            kept.extend(moments.len().is_multiple_of(stride).then(|| state.clone()));
            let player = state.player(0);
            moments.push(Moment {
                at: player.map(Entity::centre).or(moments.last().map(|last| last.at)).unwrap_or_default(),
                stands: player.is_some_and(|player| player.on_ground || state.setup(&rules, player).gravity == 0),
                is_timed: !state.timers.is_empty(),
            });
        })?;
        replay.truncate(end.tick.0);

        let (mut starts, mut changes, mut tick, mut before) = (Vec::new(), Vec::new(), 0, PlayerInput::default());
        for (ticks, input) in &replay.runs {
            let words = describe(&rules.game.manifest.controls, &before, &input.player(0));
            changes.extend((!words.is_empty()).then_some(Change { tick, words }));
            starts.push(tick);
            (tick, before) = (tick + ticks, input.player(0));
        }
        Ok(end.outcome.is_finished().then_some(Self { replay, moments, changes, starts, kept, stride: stride as u32 }))
    }

    pub fn ticks(&self) -> u32 {
        self.moments.len() as u32 - 1
    }

    /// What is held once `tick` ticks have passed. The last input goes on for ever.
    pub fn input(&self, tick: u32) -> &Input {
        &self.replay.runs[self.starts.partition_point(|start| *start <= tick) - 1].1
    }

    pub fn state(&self, runner: &mut Runner, tick: u32) -> Result<State, Stop> {
        let mut state = self.kept[(tick / self.stride) as usize].clone();
        while state.tick.0 < tick {
            let input = self.input(state.tick.0);
            runner.step(&mut state, input)?;
        }
        Ok(state)
    }

    /// The tick by which all that a change leads to has happened.
    pub fn checkpoint(&self, change: usize) -> u32 {
        let Some(next) = self.changes.get(change + 1) else { return self.ticks() };
        let earliest = (self.changes[change].tick + HORIZON).max(next.tick + PAST_NEXT);
        let first = |suits: fn(&Moment) -> bool| {
            (earliest..earliest + LONGEST_WAIT)
                .find(|tick| *tick >= self.ticks() || suits(&self.moments[*tick as usize]))
        };
        let settled = first(|moment| moment.stands && !moment.is_timed).or_else(|| first(|moment| moment.stands));
        settled.unwrap_or(earliest).min(self.ticks())
    }

    /// How many changes come before `tick`.
    pub fn changes_before(&self, tick: u32) -> usize {
        self.changes.partition_point(|change| change.tick < tick)
    }
}

/// Empty where no button changes and no axis changes its direction.
fn describe(controls: &Controls, before: &PlayerInput, after: &PlayerInput) -> String {
    let only = |one: &PlayerInput, other: &PlayerInput| Buttons(one.buttons.0 & !other.buttons.0).names(controls);
    let mut words: Vec<String> = only(after, before).map(|name| format!("press {name}")).collect();
    words.extend(only(before, after).map(|name| format!("release {name}")));
    for (axis, (before, after)) in controls.axes.iter().zip(before.axes.into_iter().zip(after.axes)) {
        if before.signum() != after.signum() {
            words.push(format!("{} {}", if after == 0 { "release" } else { "push" }, axis.name));
        }
    }
    words.join(", ")
}
