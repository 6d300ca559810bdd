//! The machine's pads, which may come and go at any time. All of them act as one.

use gilrs::{
    Axis, Button, EventType, Filter, Gilrs, GilrsBuilder,
    ev::filter::axis_dpad_to_button,
    ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks},
};
use glam::Vec2;
use playproof_sim::Event;

use crate::{Happening, Key, Stick};

const BUTTONS: [(Button, &str); 16] = [
    (Button::South, "PadA"),
    (Button::East, "PadB"),
    (Button::West, "PadX"),
    (Button::North, "PadY"),
    (Button::Select, "PadSelect"),
    (Button::Start, "PadStart"),
    (Button::DPadLeft, "PadLeft"),
    (Button::DPadRight, "PadRight"),
    (Button::DPadUp, "PadUp"),
    (Button::DPadDown, "PadDown"),
    (Button::LeftTrigger, "PadLeftBumper"),
    (Button::RightTrigger, "PadRightBumper"),
    (Button::LeftTrigger2, "PadLeftTrigger"),
    (Button::RightTrigger2, "PadRightTrigger"),
    (Button::LeftThumb, "PadLeftStick"),
    (Button::RightThumb, "PadRightStick"),
];
const AXES: [[Axis; 2]; 2] = [[Axis::LeftStickX, Axis::LeftStickY], [Axis::RightStickX, Axis::RightStickY]];

pub struct Pads {
    /// `None` where the system gives no access to pads.
    system: Option<Gilrs>,
    sticks: [Stick; 2],
    /// It stops when it is dropped.
    rumbling: Option<Effect>,
}

impl Pads {
    pub fn open() -> Self {
        // The library's own filters would add a dead zone that the player cannot set.
        let system = GilrsBuilder::new().with_default_filters(false).set_update_state(false).build().ok();
        Self { system, sticks: Stick::pair(), rumbling: None }
    }

    /// What was done since the last call. A pad that is unplugged lets go of everything, as a window that loses focus.
    pub fn poll(&mut self, dead_zone: f32) -> Vec<Happening> {
        let mut happenings = Vec::new();
        let Some(system) = &mut self.system else { return happenings };
        let key = |button, down| {
            let (_, name) = BUTTONS.iter().find(|(known, _)| *known == button)?;
            Some(Happening::Key { key: Key::named(name)?, down })
        };
        while let Some(event) = system.next_event().filter_ev(&axis_dpad_to_button, system) {
            system.update(&event);
            happenings.extend(match event.event {
                EventType::ButtonPressed(button, _) => key(button, true),
                EventType::ButtonReleased(button, _) => key(button, false),
                EventType::Disconnected => Some(Happening::LostFocus),
                _ => None,
            });
        }
        for (stick, [across, up]) in self.sticks.iter_mut().zip(AXES) {
            let tilts = system.gamepads().map(|(_, pad)| Vec2::new(pad.value(across), -pad.value(up)));
            let furthest = tilts.max_by(|one, other| one.length().total_cmp(&other.length()));
            stick.tilt(furthest.unwrap_or_default(), dead_zone, &mut happenings);
        }
        happenings
    }

    /// Plays the last rumble among the events, on each pad that can.
    pub fn rumble<'a>(&mut self, events: impl IntoIterator<Item = &'a Event>) {
        let Some(((strength, seconds), system)) = super::last_rumble(events).zip(self.system.as_mut()) else { return };
        let able: Vec<_> = system.gamepads().filter(|(_, pad)| pad.is_ff_supported()).map(|(id, _)| id).collect();
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        let mut builder = EffectBuilder::new();
        for kind in [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }] {
            builder.add_effect(BaseEffect { kind, ..BaseEffect::default() });
        }
        let effect =
            builder.repeat(Repeat::For(Ticks::from_ms((seconds * 1000.0) as u32))).gamepads(&able).finish(system);
        self.rumbling = effect.ok().filter(|effect| effect.play().is_ok());
    }
}
