//! Everything that enters a playthrough from outside in one tick, whatever device it came from.

use glam::{UVec2, Vec2};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{Buttons, PlayerInput};

/// The buttons that every game has, beside those of its own controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuButton {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    Pause,
    /// The mouse's button, or a finger.
    Click,
}

impl MenuButton {
    pub const ALL: [(Self, &str); 8] = [
        (Self::Up, "up"),
        (Self::Down, "down"),
        (Self::Left, "left"),
        (Self::Right, "right"),
        (Self::Accept, "accept"),
        (Self::Back, "back"),
        (Self::Pause, "pause"),
        (Self::Click, "click"),
    ];

    pub fn named(name: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|(button, _)| *button);
        found
            .ok_or_else(|| format!("a menu's buttons are {}, not {name:?}", Self::ALL.map(|(_, name)| name).join(", ")))
    }

    pub fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The names of the keys that work it.
    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Up => &["Up", "W", "PadUp", "PadLeftStickUp"],
            Self::Down => &["Down", "S", "PadDown", "PadLeftStickDown"],
            Self::Left => &["Left", "A", "PadLeft", "PadLeftStickLeft"],
            Self::Right => &["Right", "D", "PadRight", "PadLeftStickRight"],
            Self::Accept => &["Enter", "Space", "PadA"],
            Self::Back => &["Escape", "PadB"],
            Self::Pause => &["Escape", "PadStart"],
            Self::Click => &["MouseLeft"],
        }
    }
}

/// What the player used last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Device {
    /// With its mouse.
    #[default]
    Keyboard,
    Pad,
    Touch,
}

impl Device {
    pub const ALL: [Self; 3] = [Self::Keyboard, Self::Pad, Self::Touch];

    pub fn word(self) -> &'static str {
        ["keyboard", "pad", "touch"][self as usize]
    }
}

/// Something that happened once, as opposed to being held.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    /// A key or a pad's button, by name, whatever it is bound to.
    Down(String),
    Up(String),
    /// A backspace is `\u{8}`.
    Typed(String),
    /// Notches toward the player.
    Wheel(i8),
    /// The window's size in pixels.
    Window(UVec2),
    Device(Device),
    /// Works the widget of this name, wherever it is. For replays that are written by hand.
    Choose(String),
    /// Sets one of the values of `net.state`.
    Net(String, playproof_level::Value),
    /// A bot's move, with the ticket of its [`super::Question`].
    Thought(u32, String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScreenInput {
    /// The game's own controls.
    pub players: SmallVec<[PlayerInput; 1]>,
    /// A bit for each [`MenuButton`] that is held.
    pub menu: u8,
    /// In pixels from the window's top left corner.
    pub cursor: Option<Vec2>,
    /// How many hundredths are done of what `levels.load` asked for. `None` when nothing is left.
    pub loading: Option<u8>,
    pub notices: Vec<Notice>,
}

/// The input of the latest tick, with as much of its past as screens ask about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hands {
    /// For each player, the latest input and the buttons of the tick before.
    pub players: SmallVec<[(PlayerInput, Buttons); 1]>,
    /// The first player's buttons that share a key with what worked a menu, until they are let go.
    muted: Buttons,
    /// By menu button: the ticks that it has been down for.
    held_for: [u32; 8],
    released: u8,
    /// Pressed by a script, for this tick.
    pub forced: u8,
    /// In this tick, and in the one before.
    pub cursor: [Option<Vec2>; 2],
    pub window: UVec2,
    pub device: Device,
    pub notices: Vec<Notice>,
}

impl Default for Hands {
    fn default() -> Self {
        Self {
            players: SmallVec::new(),
            muted: Buttons::NONE,
            held_for: [0; 8],
            released: 0,
            forced: 0,
            cursor: [None; 2],
            window: UVec2::new(1280, 720),
            device: Device::default(),
            notices: Vec::new(),
        }
    }
}

impl Hands {
    /// A held button repeats after this many ticks, and then this often.
    const REPEAT: [u32; 2] = [24, 5];

    pub(super) fn take_in(&mut self, input: &ScreenInput) {
        self.muted.0 &= input.players.first().map_or(0, |player| player.buttons.0);
        for (number, (latest, before)) in self.players.iter_mut().enumerate() {
            (*before, *latest) = (latest.buttons, input.players.get(number).copied().unwrap_or_default());
            latest.buttons.0 &= if number == 0 { !self.muted.0 } else { !0 };
        }
        (self.released, self.forced) = (0, 0);
        for (held_for, (button, _)) in self.held_for.iter_mut().zip(MenuButton::ALL) {
            let down = input.menu & button.bit() != 0;
            self.released |= if *held_for > 0 && !down { button.bit() } else { 0 };
            *held_for = if down { held_for.saturating_add(1) } else { 0 };
        }
        self.cursor = [input.cursor, self.cursor[0]];
        self.notices.clone_from(&input.notices);
        for notice in &input.notices {
            match notice {
                Notice::Window(size) => self.window = *size,
                Notice::Device(device) => self.device = *device,
                _ => {}
            }
        }
    }

    /// So that the key that chose "Resume" does not also jump.
    pub(super) fn mute_fresh_presses(&mut self) {
        let by_menu = [MenuButton::Accept, MenuButton::Back, MenuButton::Click].iter().any(|each| self.pressed(*each));
        if let Some((latest, before)) = self.players.first_mut().filter(|_| by_menu) {
            self.muted.0 |= latest.buttons.0 & !before.0;
            latest.buttons.0 &= !self.muted.0;
        }
    }

    pub fn held(&self, button: MenuButton) -> bool {
        self.held_for[button as usize] > 0
    }

    pub fn pressed(&self, button: MenuButton) -> bool {
        self.held_for[button as usize] == 1 || self.forced & button.bit() != 0
    }

    /// Pressed, or held long enough to repeat in this tick.
    pub fn repeated(&self, button: MenuButton) -> bool {
        let [delay, period] = Self::REPEAT;
        let past = self.held_for[button as usize].checked_sub(delay);
        self.pressed(button) || past.is_some_and(|past| past.is_multiple_of(period))
    }

    pub fn released(&self, button: MenuButton) -> bool {
        self.released & button.bit() != 0
    }

    /// What a screen sees that is not listening.
    pub fn idle(&self) -> Self {
        let players = self.players.iter().map(|_| Default::default()).collect();
        Self { players, window: self.window, device: self.device, ..Self::default() }
    }
}
