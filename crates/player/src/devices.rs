//! Turns what the devices do into a playthrough's input. Past this point nothing knows one device from another.

use std::collections::VecDeque;

use glam::{UVec2, Vec2};
use playproof_level::{Binding, Controls, Manifest, Problem};
use playproof_sim::screens::{Device, MenuButton, Notice, ScreenInput};

use crate::{Key, Keyboard, thumbs::Thumbs};

/// Past this many, happenings no longer wait for a tick of their own, so that input never lags far.
const MOST_WAITING: usize = 64;

/// Something that a device did.
#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    /// Also a button of the mouse or of a pad.
    Key {
        key: Key,
        down: bool,
    },
    /// How far a direction of a stick is pushed, from 0 to 1.
    Lean {
        key: Key,
        amount: f32,
    },
    /// What a key wrote, repeats included. A backspace is `\u{8}`.
    Typed(String),
    /// In screen pixels. `None` when it leaves the window.
    Pointer(Option<Vec2>),
    /// Any finger, as it lands, moves or lifts.
    Finger {
        id: u64,
        at: Vec2,
        down: bool,
    },
    /// The finger that works screens as the mouse does.
    Touch {
        at: Vec2,
        down: bool,
    },
    /// In notches toward the player.
    Wheel(f32),
    LostFocus,
}

pub(crate) struct Devices {
    pub thumbs: Thumbs,
    game: Keyboard,
    menu: Keyboard,
    /// Those that went down and have not come up.
    held: Vec<Key>,
    waiting: VecDeque<Happening>,
    /// What a finger stands for.
    click: Key,
    cursor: Option<Vec2>,
    device: Device,
    /// What is left of a notch.
    wheel: f32,
    window: UVec2,
    notices: Vec<Notice>,
}

impl Devices {
    pub fn new(manifest: &Manifest) -> Result<Self, Problem> {
        let bind = |(button, name): (MenuButton, &str)| Binding {
            name: name.to_owned(),
            keys: button.keys().iter().map(|key| (*key).to_owned()).collect(),
        };
        Ok(Self {
            thumbs: Thumbs::new(&manifest.touch),
            game: Keyboard::new(&manifest.controls)?,
            menu: Keyboard::new(&Controls { buttons: MenuButton::ALL.map(bind).into(), axes: Vec::new() })?,
            held: Vec::new(),
            waiting: VecDeque::new(),
            click: Key::named(MenuButton::Click.keys()[0]).expect("the mouse's buttons are keys"),
            cursor: None,
            device: Device::default(),
            wheel: 0.0,
            window: UVec2::ZERO,
            notices: Vec::new(),
        })
    }

    /// A control whose saved keys make no sense keeps the game's own.
    pub fn rebind(&mut self, own: &Controls, mut chosen: Controls) {
        let bindings = chosen.buttons.iter_mut().chain(&mut chosen.axes).zip(own.buttons.iter().chain(&own.axes));
        for (binding, own) in bindings.filter(|(binding, _)| binding.keys.iter().any(|key| Key::named(key).is_none())) {
            binding.keys.clone_from(&own.keys);
        }
        if let Ok(keyboard) = Keyboard::new(&chosen) {
            self.game = keyboard;
        }
    }

    pub fn binds(&self, key: Key) -> bool {
        self.game.binds(key)
    }

    /// The game's own controls take it at once. For menus it waits its turn.
    pub fn handle(&mut self, happening: Happening) {
        match happening {
            Happening::Key { key, down } => self.game.set(key, down),
            Happening::Lean { key, amount } => return self.game.lean(key, amount),
            Happening::Finger { id, at, down } => return self.follow_finger(id, at, down),
            Happening::Touch { down, .. } => self.game.set(self.click, down),
            Happening::LostFocus => self.game.release_all(),
            _ => {}
        }
        match (self.waiting.back_mut(), happening) {
            (Some(Happening::Pointer(last)), Happening::Pointer(at)) => *last = at,
            (_, happening) => self.waiting.push_back(happening),
        }
    }

    /// A thumbstick works the game alone, and never a menu.
    fn follow_finger(&mut self, id: u64, at: Vec2, down: bool) {
        self.use_device(Device::Touch);
        for happening in self.thumbs.touch(id, at, down) {
            match happening {
                Happening::Key { key, down } => self.game.set(key, down),
                _ => self.handle(happening),
            }
        }
    }

    /// A tick takes in one change of a menu's buttons at most, so that what was done within one slow frame keeps its
    /// order, and a click its place.
    fn take_in_waiting(&mut self) {
        let mut changed = false;
        while let Some(happening) = self.waiting.front() {
            let changes = match happening {
                Happening::Key { key, .. } => self.menu.binds(*key),
                Happening::Touch { down, .. } => self.held.contains(&self.click) != *down,
                _ => false,
            };
            let moves = matches!(happening, Happening::Pointer(_) | Happening::Touch { .. });
            if changed && (changes || moves) && self.waiting.len() < MOST_WAITING {
                break;
            }
            changed |= changes;
            match self.waiting.pop_front() {
                Some(Happening::Key { key, down }) => {
                    if down {
                        self.use_device(if key.is_pad() { Device::Pad } else { Device::Keyboard });
                    }
                    self.set(key, down);
                }
                Some(Happening::Typed(text)) => self.notices.push(Notice::Typed(text)),
                Some(Happening::Pointer(at)) => self.cursor = at.map(Vec2::round),
                Some(Happening::Touch { at, down }) => {
                    self.use_device(Device::Touch);
                    self.cursor = Some(at.round());
                    self.set(self.click, down);
                }
                Some(Happening::Wheel(notches)) => self.wheel += notches,
                Some(Happening::Lean { .. } | Happening::Finger { .. }) => {}
                Some(Happening::LostFocus) | None => self.held.clone().into_iter().for_each(|key| self.set(key, false)),
            }
        }
    }

    fn set(&mut self, key: Key, down: bool) {
        if self.held.contains(&key) == down {
            return;
        }
        self.held.retain(|held| *held != key);
        self.held.extend(down.then_some(key));
        self.notices.push(if down { Notice::Down } else { Notice::Up }(key.name().to_owned()));
        self.menu.set(key, down);
    }

    fn use_device(&mut self, device: Device) {
        if std::mem::replace(&mut self.device, device) != device {
            self.notices.push(Notice::Device(device));
        }
    }

    pub fn resize(&mut self, window: UVec2) {
        if std::mem::replace(&mut self.window, window) != window {
            self.notices.push(Notice::Window(window));
        }
    }

    /// The input of the next tick, less what depends on the game: the pointer in the level, and loading.
    pub fn take_input(&mut self) -> ScreenInput {
        self.take_in_waiting();
        let notches = self.wheel as i8;
        self.wheel = self.wheel.fract();
        self.notices.extend((notches != 0).then_some(Notice::Wheel(notches)));
        let mut player = self.game.take_input();
        player.buttons = player.buttons | self.thumbs.take_buttons();
        ScreenInput {
            players: [player].into(),
            menu: self.menu.take_input().buttons.0 as u8,
            cursor: self.cursor,
            loading: None,
            notices: std::mem::take(&mut self.notices),
        }
    }
}
