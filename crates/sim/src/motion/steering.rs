//! Reads what a player wants from the buttons and axes that the native controllers know by name.

use glam::{IVec2, Vec2};
use playproof_level::Controls;

use crate::{Buttons, PlayerInput};

const FULL: i32 = PlayerInput::FULL as i32;

#[derive(Debug)]
pub(crate) struct Steering {
    /// For each of x and y: the buttons for less and for more, and the axis.
    directions: [(Buttons, Buttons, Option<usize>); 2],
    jump: Buttons,
    run: Buttons,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Intent {
    /// From -127 to 127 on each axis.
    pub direction: IVec2,
    pub jump_held: bool,
    pub jump_pressed: bool,
    pub run_held: bool,
}

impl Steering {
    pub fn new(controls: &Controls) -> Self {
        let button = |name| Buttons::named(controls, name);
        Self {
            directions: [
                (button("left"), button("right"), controls.axis("move_x")),
                (button("up"), button("down"), controls.axis("move_y")),
            ],
            jump: button("jump"),
            run: button("run"),
        }
    }

    /// Pushes the two axes this way, as far as it is long. `None` if the game lacks one.
    pub fn pushing(&self, push: Vec2) -> Option<PlayerInput> {
        let (mut input, push) = (PlayerInput::default(), push.clamp_length_max(1.0) * FULL as f32);
        for ((_, _, axis), amount) in self.directions.into_iter().zip(push.to_array()) {
            input.axes[axis?] = amount.round() as i8;
        }
        Some(input)
    }

    #[inline]
    pub fn intent(&self, input: &PlayerInput, held_before: Buttons) -> Intent {
        let along = |(less, more, axis): (Buttons, Buttons, Option<usize>)| {
            let pressed = i32::from(input.buttons.any_of(more)) - i32::from(input.buttons.any_of(less));
            (pressed * FULL + axis.map_or(0, |axis| input.axes[axis].into())).clamp(-FULL, FULL)
        };
        let jump_held = input.buttons.any_of(self.jump);
        Intent {
            direction: self.directions.map(along).into(),
            jump_held,
            run_held: input.buttons.any_of(self.run),
            jump_pressed: jump_held && !held_before.any_of(self.jump),
        }
    }
}

impl Intent {
    /// `amount` along the x of the direction alone.
    #[inline]
    pub fn sideways(self, amount: i32) -> i32 {
        self.direction.x * amount / FULL
    }

    /// `amount` in the direction, and no more on a diagonal than straight.
    pub fn toward(self, amount: i32) -> IVec2 {
        self.direction * amount / self.direction.length_squared().isqrt().max(FULL)
    }
}
