//! What the search may press, and in which order it tries that.

use glam::{IVec2, IVec3};
use playproof_sim::{Buttons, Input, PlayerInput, Reads, Rules, Setup, motion::Motion};

/// A position among [`Actions::all`].
pub(crate) type ActionId = u16;
/// Touching nothing.
pub(crate) const IDLE: ActionId = 0;
/// Beyond this, the remaining groups are tried one at a time instead of together.
const MOST_COMBINED: usize = 128;

const SIDES: [[&str; 2]; 2] = [["left", "right"], ["up", "down"]];
const AXES: [&str; 2] = ["move_x", "move_y"];

pub(crate) struct Action {
    pub input: Input,
    /// The same without a jump button that only the native controller reads.
    pub without_jump: ActionId,
}

pub(crate) struct Actions {
    pub all: Vec<Action>,
    /// For each heading, every action from the most promising to the least.
    orders: Vec<Vec<ActionId>>,
}

impl Actions {
    pub fn new(rules: &Rules, player: &Setup, reads: &Reads) -> Self {
        let controls = &rules.game.manifest.controls;
        let named = |name: &str| Buttons::named(controls, name);
        let mut inputs = vec![PlayerInput::default()];
        let mut combined = 1;
        for group in groups(rules, player, reads) {
            let with_each =
                |input: &PlayerInput| group.iter().map(|choice| together(*input, choice)).collect::<Vec<_>>();
            let more: Vec<PlayerInput> = inputs[..combined].iter().flat_map(with_each).collect();
            inputs.extend(more);
            combined = if inputs.len() <= MOST_COMBINED { inputs.len() } else { combined };
        }
        inputs.truncate(ActionId::MAX.into());

        let jump = named("jump");
        let is_native =
            matches!(player.motion, Motion::Platformer(_) | Motion::OnFoot(_)) && !reads.buttons.any_of(jump);
        let without_jump = |input: &PlayerInput| {
            let plain = PlayerInput { buttons: Buttons(input.buttons.0 & !jump.0), ..*input };
            inputs.iter().position(|known| is_native && *known == plain)
        };
        let action = |(index, input): (usize, &PlayerInput)| Action {
            input: Input::solo(*input),
            without_jump: without_jump(input).unwrap_or(index) as ActionId,
        };
        let steering = SIDES.as_flattened().iter().fold(jump, |all, name| all | named(name));
        let mismatch = |input: &PlayerInput, heading: IVec3| {
            let [x, y] = [0, 1].map(|axis| {
                let [less, more] = SIDES[axis].map(|name| i32::from(input.buttons.any_of(named(name))));
                more - less + controls.axis(AXES[axis]).map_or(0, |axis| input.axes[axis].signum().into())
            });
            let vertical = match jump != Buttons::NONE && player.gravity != 0 {
                true if rules.level.is_3d() => {
                    2 * (y - heading.y).abs() + 3 * i32::from(input.buttons.any_of(jump) != (heading.z > 0))
                }
                true => i32::from(input.buttons.any_of(jump) != (heading.y < 0)) + y.abs(),
                false => 2 * (y - heading.y).abs(),
            };
            2 * (x - heading.x).abs() + vertical + (input.buttons.0 & !steering.0).count_ones() as i32
        };
        let order = |heading: i32| {
            let mut order: Vec<ActionId> = (0..inputs.len() as ActionId).collect();
            let push =
                player.motion.push_for((IVec2::new(heading % 3, heading / 3 % 3) - 1).as_vec2()).round().as_ivec2();
            order.sort_by_key(|id| mismatch(&inputs[usize::from(*id)], push.extend(heading / 9)));
            order
        };
        Self { all: inputs.iter().enumerate().map(action).collect(), orders: (0..18).map(order).collect() }
    }

    /// Names an order for [`Actions::in_order`].
    pub fn order_for(heading: IVec3) -> u8 {
        (heading.x + 1 + 3 * (heading.y + 1) + 9 * heading.z) as u8
    }

    #[inline]
    pub fn in_order(&self, order: u8) -> &[ActionId] {
        &self.orders[usize::from(order)]
    }
}

impl std::ops::Index<ActionId> for Actions {
    type Output = Action;

    #[inline]
    fn index(&self, id: ActionId) -> &Action {
        &self.all[usize::from(id)]
    }
}

fn together(input: PlayerInput, more: &PlayerInput) -> PlayerInput {
    let axes = std::array::from_fn(|axis| input.axes[axis] | more.axes[axis]);
    PlayerInput { buttons: input.buttons | more.buttons, axes, pointer: None }
}

/// At most one of each group is held at a time: the game's own groups, or else whatever is read.
fn groups(rules: &Rules, player: &Setup, reads: &Reads) -> Vec<Vec<PlayerInput>> {
    let manifest = &rules.game.manifest;
    let named = |name: &str| Buttons::named(&manifest.controls, name);
    let mut buttons: Vec<Vec<Buttons>> =
        manifest.proof.buttons.iter().map(|group| group.iter().map(|name| named(name)).collect()).collect();
    if buttons.is_empty() {
        let native = player.motion.buttons().iter().flat_map(|group| group.iter());
        let mut read = native.fold(reads.buttons, |all, name| all | named(name));
        let mut take = |button: Buttons| {
            let taken = Buttons(read.0 & button.0);
            read.0 &= !button.0;
            taken
        };
        buttons.extend(SIDES.map(|pair| pair.map(|name| take(named(name))).to_vec()));
        buttons.extend((0..manifest.controls.buttons.len()).map(|index| vec![take(Buttons(1 << index))]));
    }
    let held = |group: &Vec<Buttons>| {
        group.iter().filter(|button| **button != Buttons::NONE).copied().map(PlayerInput::holding).collect()
    };
    let mut groups: Vec<Vec<PlayerInput>> = buttons.iter().map(held).collect();

    for (index, axis) in manifest.controls.axes.iter().enumerate() {
        // A native controller takes an axis and its two buttons alike.
        let sides = AXES.iter().position(|name| *name == axis.name).map(|axis| SIDES[axis]);
        let steers = sides.is_some_and(|sides| {
            player.motion.buttons().contains(&&sides[..]) && sides.iter().any(|name| named(name) == Buttons::NONE)
        });
        if steers || reads.axes.get(index) == Some(&true) {
            let pushed = |amount: i8| PlayerInput {
                axes: std::array::from_fn(|axis| if axis == index { amount } else { 0 }),
                ..PlayerInput::default()
            };
            groups.push(vec![pushed(-PlayerInput::FULL), pushed(PlayerInput::FULL)]);
        }
    }
    groups.retain(|group| !group.is_empty());
    groups
}
