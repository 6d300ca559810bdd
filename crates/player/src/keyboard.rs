//! Turns the keys that are held into a tick's input, through the game's controls.

use playproof_level::{Binding, Controls, Manifest, Problem, closest};
use playproof_sim::{Buttons, PlayerInput};

/// Each key's name, then its other spellings.
#[rustfmt::skip]
const KEYS: &[&[&str]] = &[
    &["Left", "ArrowLeft", "LeftArrow"], &["Right", "ArrowRight", "RightArrow"],
    &["Up", "ArrowUp", "UpArrow"], &["Down", "ArrowDown", "DownArrow"],
    &["Space", "Spacebar"], &["Enter", "Return", "NumpadEnter"], &["Escape", "Esc"], &["Tab"], &["Backspace"],
    &["Shift", "ShiftLeft", "ShiftRight", "LeftShift", "RightShift"],
    &["Ctrl", "Control", "ControlLeft", "ControlRight", "LeftCtrl", "RightCtrl"],
    &["Alt", "AltLeft", "AltRight", "LeftAlt", "RightAlt"],
    &["Insert"], &["Delete", "Del"], &["Home"], &["End"], &["PageUp"], &["PageDown"],
    &["Comma", ","], &["Period", "."], &["Slash", "/"], &["Backslash", "\\"], &["Semicolon", ";"], &["Quote", "'"],
    &["Minus", "-"], &["Equals", "Equal", "="], &["Backtick", "Backquote", "`"],
    &["OpenBracket", "BracketLeft", "["], &["CloseBracket", "BracketRight", "]"],
    &["MouseLeft"], &["MouseRight"], &["MouseMiddle"],
    &["A"], &["B"], &["C"], &["D"], &["E"], &["F"], &["G"], &["H"], &["I"], &["J"], &["K"], &["L"], &["M"],
    &["N"], &["O"], &["P"], &["Q"], &["R"], &["S"], &["T"], &["U"], &["V"], &["W"], &["X"], &["Y"], &["Z"],
    &["0"], &["1"], &["2"], &["3"], &["4"], &["5"], &["6"], &["7"], &["8"], &["9"],
    &["F1"], &["F2"], &["F3"], &["F4"], &["F5"], &["F6"], &["F7"], &["F8"], &["F9"], &["F10"], &["F11"], &["F12"],
    &["PadA"], &["PadB"], &["PadX"], &["PadY"], &["PadSelect"], &["PadStart"],
    &["PadLeft"], &["PadRight"], &["PadUp"], &["PadDown"],
    &["PadLeftBumper"], &["PadRightBumper"], &["PadLeftTrigger"], &["PadRightTrigger"],
    &["PadLeftStick"], &["PadLeftStickLeft"], &["PadLeftStickRight"], &["PadLeftStickUp"], &["PadLeftStickDown"],
    &["PadRightStick"], &["PadRightStickLeft"], &["PadRightStickRight"], &["PadRightStickUp"], &["PadRightStickDown"],
];

/// A key of the keyboard, or a button of the mouse or of a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(u8);

impl Key {
    /// Takes any letter case and spacing, and the names that `egui` and the web give keys.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        let name = if name.len() > 1 { name.replace([' ', '_', '-'], "") } else { name };
        let bare = ["key", "digit", "numpad"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name);
        let position = KEYS.iter().position(|spellings| spellings.iter().any(|known| known.eq_ignore_ascii_case(bare)));
        position.map(|index| Self(index as u8))
    }

    pub fn name(self) -> &'static str {
        KEYS[usize::from(self.0)][0]
    }

    pub fn is_pad(self) -> bool {
        self.name().starts_with("Pad")
    }

    fn bit(self) -> KeySet {
        1 << self.0
    }
}

/// A bit for each of [`KEYS`].
type KeySet = u128;
const _: () = assert!(KEYS.len() <= KeySet::BITS as usize);

#[derive(Clone, Debug)]
pub struct Keyboard {
    buttons: Vec<KeySet>,
    /// The keys of each axis's negative end and of its positive end.
    axes: Vec<[KeySet; 2]>,
    held: KeySet,
    /// Pressed since the last tick, so that a tap between two ticks still counts.
    tapped: KeySet,
    /// What the last tick saw.
    reported: KeySet,
    /// How far each direction of a stick is pushed, for axes. One that is not here is at rest, or is a plain key.
    leaning: Vec<(Key, i8)>,
}

impl Keyboard {
    pub fn new(controls: &Controls) -> Result<Self, Problem> {
        let mut keyboard =
            Self { buttons: Vec::new(), axes: Vec::new(), held: 0, tapped: 0, reported: 0, leaning: Vec::new() };
        for button in &controls.buttons {
            keyboard.buttons.push(key_set(button, button.keys.iter())?);
        }
        for axis in &controls.axes {
            let end = |first: usize| key_set(axis, axis.keys.iter().skip(first).step_by(2));
            keyboard.axes.push([end(0)?, end(1)?]);
        }
        Ok(keyboard)
    }

    /// Whether the game's controls use the key.
    pub fn binds(&self, key: Key) -> bool {
        self.buttons.iter().chain(self.axes.iter().flatten()).any(|keys| keys & key.bit() != 0)
    }

    /// A repeated press of a key that is held changes nothing.
    pub fn set(&mut self, key: Key, down: bool) {
        if down {
            self.tapped |= key.bit() & !self.held;
            self.held |= key.bit();
        } else {
            self.held &= !key.bit();
        }
    }

    /// Pushes a direction of a stick, from 0 to 1. Buttons follow [`Self::set`] alone.
    pub fn lean(&mut self, key: Key, amount: f32) {
        self.leaning.retain(|(known, _)| *known != key);
        self.leaning.extend((amount > 0.0).then_some((key, (amount * f32::from(PlayerInput::FULL)).round() as i8)));
    }

    /// For when the window loses focus, and will not hear of releases.
    pub fn release_all(&mut self) {
        (self.held, self.tapped) = (0, 0);
        self.leaning.clear();
    }

    /// The input of the next tick.
    pub fn take_input(&mut self) -> PlayerInput {
        // A key let go and pressed again between two ticks is up for one tick, or the second press would be lost.
        let pressed_again = self.tapped & self.reported;
        self.reported = (self.held | self.tapped) & !pressed_again;
        self.tapped = pressed_again;
        let down = |keys: &KeySet| keys & self.reported != 0;
        let buttons = self.buttons.iter().zip(0..).map(|(keys, bit)| u128::from(down(keys)) << bit).sum();
        let mut input = PlayerInput::holding(Buttons(buttons));
        let analogue: KeySet = self.leaning.iter().map(|(key, _)| key.bit()).sum();
        let pushed = |keys: &KeySet| {
            let leans = self.leaning.iter().filter(|(key, _)| keys & key.bit() != 0).map(|(_, amount)| *amount);
            if down(&(keys & !analogue)) { PlayerInput::FULL } else { leans.max().unwrap_or(0) }
        };
        for (axis, [negative, positive]) in input.axes.iter_mut().zip(&self.axes) {
            *axis = pushed(positive) - pushed(negative);
        }
        input
    }
}

fn key_set<'a>(binding: &Binding, mut names: impl Iterator<Item = &'a String>) -> Result<KeySet, Problem> {
    names.try_fold(0, |keys, name| match Key::named(name) {
        Some(key) => Ok(keys | key.bit()),
        None => {
            let help = match closest(name, KEYS.iter().map(|spellings| spellings[0]).filter(|known| known.len() > 1)) {
                Some(known) => format!("did you mean {known:?}?"),
                None => {
                    "keys have names such as \"A\", \"7\", \"Left\", \"Space\", \"Shift\" and \"MouseLeft\"".to_owned()
                }
            };
            let message = format!("the control `{}` names {name:?}, which is not a key", binding.name);
            Err(Problem::error(Manifest::FILE, message).with_help(help))
        }
    })
}
