//! Which overlays are shown, and the commands that turn them on and off.

use egui::Key;
use egui_phosphor::regular as icons;
use serde::{Deserialize, Serialize};

use crate::commands::{ALT, Command, NONE, SHIFT};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Overlays {
    /// The route, or what was reached if there is none.
    pub route: bool,
    pub traps: bool,
    pub tight_spots: bool,
    pub trail: bool,
    pub jump_arcs: bool,
    pub playtests: bool,
    pub colliders: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Self {
            route: true,
            traps: true,
            tight_spots: true,
            trail: true,
            jump_arcs: false,
            playtests: false,
            colliders: false,
        }
    }
}

macro_rules! switch {
    ($name:literal, $icon:expr, $held:expr, $key:expr, $field:ident) => {
        Command::new($name, $icon, $held, $key, |editor| editor.settings.overlays.$field ^= true)
            .switch(|editor| editor.settings.overlays.$field)
    };
}

pub const COLLIDERS: Command = switch!("Colliders and triggers", icons::BOUNDING_BOX, SHIFT, Key::F3, colliders);
pub const COMMANDS: &[Command] = &[
    switch!("Route and reach", icons::PATH, ALT, Key::Num1, route),
    switch!("Traps", icons::WARNING_DIAMOND, ALT, Key::Num2, traps),
    switch!("Tight spots", icons::TIMER, ALT, Key::Num3, tight_spots),
    switch!("Trail of your run", icons::FOOTPRINTS, ALT, Key::Num4, trail),
    switch!("Playtest heatmap", icons::FIRE, ALT, Key::Num5, playtests),
    switch!("Jump arcs", icons::RAINBOW, NONE, Key::J, jump_arcs),
];
