//! What a screen's handler may do to the playthrough. Errors are messages for whoever wrote the script.

use std::sync::Arc;

use playproof_level::{Field, Fields, Value, closest};

use super::{Change, Hands, Hosted, Playthrough, Screen, ScreenKind, Screens, Transition, View};
use crate::{State, Tick, units};

/// Screens on the stack, and changes that wait.
const DEEPEST: usize = 64;
/// Timers of one screen, and messages for one tick.
const MOST_WAITING: usize = 1000;

pub struct Stage<'a> {
    pub screens: &'a Arc<Screens>,
    pub play: &'a mut Playthrough,
    /// The position on the stack of the screen whose handler runs.
    pub index: usize,
    /// The levels that it has asked to have ready.
    pub to_load: &'a mut Vec<String>,
}

impl Screen {
    /// `given` goes over the defaults of its fields.
    pub fn new(screens: &Screens, name: &str, given: &Fields) -> Result<Box<Self>, String> {
        let kind = screens.find(name)?;
        let declared = &screens.all[kind].fields;
        let mut fields: Vec<Value> = declared.iter().map(|field| field.default.clone()).collect();
        for (key, value) in given {
            let index = position(declared, key, &format!("the screen `{name}` declares no field"))?;
            fields[index] = accepted(&declared[index], value)?;
        }
        Ok(Box::new(Self { kind, fields, opened: Tick(0), age: Tick(0), timers: Vec::new(), level: None }))
    }
}

/// `lack` says where `name` was looked for.
pub(super) fn position(fields: &[Field], name: &str, lack: &str) -> Result<usize, String> {
    fields.iter().position(|field| field.name == name).ok_or_else(|| {
        let meant = closest(name, fields.iter().map(|field| field.name.as_str()));
        format!("{lack} `{name}`{}", meant.map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default())
    })
}

/// A number is brought into the field's range.
pub(super) fn accepted(field: &Field, value: &Value) -> Result<Value, String> {
    let value = field.ty.read(value).map_err(|expected| format!("`{}` must be {expected}", field.name))?;
    Ok(field.clamp(value))
}

impl Stage<'_> {
    pub fn screen(&mut self) -> &mut Screen {
        &mut self.play.stack[self.index]
    }

    pub fn kind(&self) -> &ScreenKind {
        &self.screens.all[self.play.stack[self.index].kind]
    }

    pub fn set_field(&mut self, index: usize, value: &Value) -> Result<(), String> {
        self.screen().fields[index] = accepted(&self.kind().fields[index], value)?;
        Ok(())
    }

    pub fn is_on_top(&self) -> bool {
        self.index + 1 == self.play.stack.len()
    }

    /// Only the top screen gets input.
    pub fn hands(&self) -> Hands {
        if self.is_on_top() { self.play.hands.clone() } else { self.play.hands.idle() }
    }

    pub fn view(&self) -> View {
        View::new(self.kind().size, self.play.hands.window)
    }

    /// The first change of a tick chooses the transition: by default, that of the screen that comes or goes.
    pub fn request(&mut self, change: Change, transition: Option<Transition>) -> Result<(), String> {
        if self.play.stack.len() + self.play.changes.len() >= DEEPEST {
            return Err(format!("this passed the limit of {DEEPEST} screens on the stack"));
        }
        if self.play.changes.is_empty() {
            let usual = match &change {
                Change::Push(screen) | Change::Replace(screen) | Change::Reset(screen) => Some(&**screen),
                Change::Pop(_) => self.play.stack.last(),
                Change::Quit => None,
            };
            let usual = usual.map_or(Transition::Fade, |screen| self.screens.all[screen.kind].transition);
            let (old, new) = (self.play.transition, transition.unwrap_or(usual));
            self.play.covered = self.play.covered * new.ticks() / old.ticks().max(1);
            self.play.transition = new;
        }
        self.play.changes.push(change);
        Ok(())
    }

    /// Replaces the screen's timer of that name; `None` only cancels it.
    pub fn set_timer(&mut self, name: Arc<str>, seconds: Option<f64>) -> Result<(), String> {
        let Screen { timers, age, .. } = self.screen();
        timers.retain(|(_, other)| *other != name);
        if timers.len() >= MOST_WAITING {
            return Err(format!("this passed the limit of {MOST_WAITING} timers on a screen"));
        }
        if let Some(due) = seconds.map(|seconds| Tick(age.0.saturating_add(units::ticks(seconds).max(1)))) {
            timers.insert(timers.partition_point(|(other, _)| *other <= due), (due, name));
        }
        Ok(())
    }

    /// Starts an attempt in place of the screen's level. What the game no longer carries is passed over.
    pub fn host(&mut self, name: &str, seed: u64, carry: Fields, listens: bool) -> Result<(), String> {
        if name.is_empty() {
            return Err("a level needs a name".to_owned());
        }
        let rules = self.screens.rules(name).map_err(|problem| problem.to_string())?;
        self.play.attempts += 1;
        self.screen().level = Some(Hosted {
            name: rules.name.clone(),
            attempt: self.play.attempts,
            state: State::start(&rules, seed, &carry),
            carried_in: carry,
            paused: false,
            messages: Vec::new(),
            steered: None,
            seed,
            listens,
        });
        Ok(())
    }

    /// The screen's own level, or else the nearest beneath it, with the position of the screen that hosts it.
    pub fn level(&mut self) -> Result<(usize, &mut Hosted), String> {
        let mut below = self.play.stack[..=self.index].iter_mut().enumerate().rev();
        let found = below.find_map(|(index, screen)| Some((index, screen.level.as_mut()?)));
        found.ok_or_else(|| "no level is being played; start one with `levels.play`".to_owned())
    }

    pub fn restart_level(&mut self) -> Result<(), String> {
        let (index, level) = self.level()?;
        let Hosted { name, seed, carried_in, listens, .. } = level.clone();
        Stage { screens: self.screens, play: self.play, index, to_load: self.to_load }
            .host(&name, seed, carried_in, listens)
    }

    /// Pushes the first player's controls for one tick, so that it goes this way in the level's cells.
    pub fn steer(&mut self, way: glam::Vec2, buttons: crate::Buttons) -> Result<(), String> {
        let (screens, (_, level)) = (self.screens, self.level()?);
        let rules = screens.rules(&level.name).map_err(|problem| problem.to_string())?;
        let push = level.state.player(0).map_or(way, |player| level.state.setup(&rules, player).motion.push_for(way));
        let pushed =
            rules.steering.pushing(push).ok_or("steering needs the axes `move_x` and `move_y` in game.toml")?;
        level.steered = Some(crate::PlayerInput { buttons, ..pushed });
        Ok(())
    }

    /// It arrives as input, so the level's own replay holds it.
    pub fn send(&mut self, name: String, value: Option<Value>) -> Result<(), String> {
        let (_, level) = self.level()?;
        if level.messages.len() >= MOST_WAITING {
            return Err(format!("this passed the limit of {MOST_WAITING} messages waiting for the level"));
        }
        level.messages.push((name, value));
        Ok(())
    }
}
