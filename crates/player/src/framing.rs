//! What the camera does beyond following: it keeps nearby targets in view, and turns. Each goes by a spring, so none jumps.

use glam::{Vec2, Vec4, Vec4Swizzles};
use playproof_sim::{Rules, State, TICKS_PER_SECOND};

/// In radians a second: with this, a change is all but over in a second.
const STIFFNESS: f32 = 5.0;
/// The most that its sideways speed changes, in cells a second each second.
const HARDEST_PUSH: f32 = 30.0;
/// Kept clear around the targets, in cells, and the most that the view grows.
const MARGIN: f32 = 3.0;
const WIDEST: f32 = 2.0;

/// Each value is a shift in cells, how much wider the view is, and a turn in radians.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Framing {
    /// In the tick before, and in this one.
    values: [Vec4; 2],
    speed: Vec4,
}

/// The first player's number of this name.
pub(crate) fn players_number(rules: &Rules, state: &State, name: Option<&String>) -> Option<f32> {
    let (name, player) = name.zip(state.player(0))?;
    Some(state.field(rules, player, rules.kinds[player.kind].field_index(name)?).as_number()? as f32)
}

fn wanted(rules: &Rules, state: &State, shift_to: impl Fn(Vec2, f32) -> Vec2) -> Option<Vec4> {
    let (manifest, own) = (&rules.game.manifest, state.player(0)?.centre());
    let settings = &manifest.camera;
    let turn = players_number(rules, state, settings.turn.as_ref()).filter(|_| rules.level.relief().is_some());
    let (turn, mut least, mut most) = (turn.unwrap_or(0.0).to_radians(), Vec2::ZERO, Vec2::ZERO);
    if !settings.frames.is_empty() {
        let targets =
            state.all_entities(rules).filter(|entity| settings.frames.contains(&rules.kinds[entity.kind].schema.name));
        for apart in targets.map(|target| target.centre() - own).filter(|apart| apart.length() <= settings.frame_range)
        {
            let on_screen = Vec2::from_angle(turn).rotate(apart);
            (least, most) = (least.min(on_screen), most.max(on_screen));
        }
    }
    if least == most {
        return Some(Vec4::W * turn);
    }
    let wider = ((most - least + 2.0 * MARGIN) / manifest.view).max_element().clamp(1.12, WIDEST);
    let middle = Vec2::from_angle(-turn).rotate((least + most) / 2.0);
    Some(shift_to(middle, wider).extend(wider - 1.0).extend(turn))
}

impl Framing {
    pub fn new(rules: &Rules, state: &State) -> Self {
        Self { values: [wanted(rules, state, |_, _| Vec2::ZERO).unwrap_or_default() * Vec4::W; 2], speed: Vec4::ZERO }
    }

    /// `shift_to` gives the shift that best shows a point so many cells from the player, in a view so many times as wide.
    pub fn follow(&mut self, rules: &Rules, state: &State, shift_to: impl Fn(Vec2, f32) -> Vec2) {
        let (now, tick) = (self.values[1], (TICKS_PER_SECOND as f32).recip());
        let push = (wanted(rules, state, shift_to).unwrap_or(now) - now) * STIFFNESS * STIFFNESS
            - self.speed * 2.0 * STIFFNESS;
        self.speed += Vec4::from((push.xy().clamp_length_max(HARDEST_PUSH), push.zw())) * tick;
        self.values = [now, now + self.speed * tick];
    }

    /// The shift in cells, and the share of its usual zoom that is left.
    pub fn at(&self, blend: f32) -> (Vec2, f32) {
        let value = self.values[0].lerp(self.values[1], blend);
        (value.xy(), (1.0 + value.z).recip())
    }

    pub fn turn(&self) -> [f32; 2] {
        self.values.map(|value| value.w)
    }
}
