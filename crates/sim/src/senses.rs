//! How entities notice players from afar: by sight, in a cone that walls cut short, and by hearing.

use glam::{IVec2, IVec3, Vec2};
use playproof_level::Color;
use serde::Deserialize;

use crate::{
    Call, Entity, EntityId, Rules, State, World,
    units::{CELL, Length, Speed},
};

/// The degrees between the rays that outline a view, and how often a gap with a wall's edge in it is halved.
const RAY_SPACING: f32 = 4.0;
const HALVINGS: u32 = 4;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sight {
    pub range: Length,
    /// The whole width of the cone, in degrees.
    pub angle: f64,
    /// Whether its far side is straight, `range` ahead.
    pub triangle: bool,
    /// With one, the view is drawn.
    pub color: Option<String>,
    #[serde(skip)]
    pub tint: Option<Color>,
    /// The cosine of half its width.
    #[serde(skip)]
    narrowness: f64,
}

impl Default for Sight {
    fn default() -> Self {
        Self { range: Length::of(8.0), angle: 90.0, triangle: false, color: None, tint: None, narrowness: 0.0 }
    }
}

impl Sight {
    /// With what follows from its settings.
    pub(crate) fn completed(self, tint: Option<Color>) -> Self {
        Self { tint, narrowness: libm::cos(self.half_angle().to_radians()), ..self }
    }

    /// Half its width, in degrees.
    fn half_angle(&self) -> f64 {
        self.angle.min(if self.triangle { 160.0 } else { 360.0 }) / 2.0
    }

    /// How far it sees, in [`crate::units`], at this angle in radians from straight ahead.
    fn reach(&self, off_axis: f64) -> f64 {
        f64::from(self.range.0) / if self.triangle { libm::cos(off_axis) } else { 1.0 }
    }

    fn covers(&self, watcher: &Entity, other: &Entity) -> bool {
        let (offset, facing) =
            ((other.position - watcher.position).truncate().as_dvec2(), watcher.direction().as_dvec2());
        let (ahead, apart) = (facing.dot(offset), offset.length());
        let depth = if self.triangle { ahead } else { apart };
        depth <= f64::from(self.range.0) && ahead >= self.narrowness * apart * facing.length() - 1.0
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hearing {
    pub range: Length,
    /// The fastest that a player can move unheard.
    pub quiet: Speed,
}

impl Default for Hearing {
    fn default() -> Self {
        Self { range: Length::of(5.0), quiet: Speed::of(4.0) }
    }
}

impl Hearing {
    fn covers(&self, listener: &Entity, other: &Entity) -> bool {
        let squared = |length: i32| i64::from(length).pow(2);
        // Being nudged round a corner is not running, and neither is pushing at a wall.
        let pace = |step: IVec2| step.as_i64vec2().length_squared();
        let driven = if other.velocity == IVec3::ZERO { other.moved } else { other.velocity.truncate() };
        pace(other.moved).min(pace(driven)) > squared(self.quiet.0)
            && (other.position - listener.position).as_i64vec3().length_squared() <= squared(self.range.0)
    }
}

pub(crate) fn notice(world: &mut World<'_>, watchful: &[EntityId]) {
    let (rules, state) = (&**world.rules, &*world.state);
    for watcher in watchful.iter().filter_map(|id| state.entity(rules, *id)) {
        let setup = state.setup(rules, watcher);
        if setup.sight.is_none() && setup.hearing.is_none() {
            continue;
        }
        let players = (0..state.inputs.len() as u8).filter_map(|number| state.player(number));
        for player in players.filter(|player| player.id != watcher.id && player.mask & watcher.mask != 0) {
            let hidden = || {
                if rules.solids.is_some() {
                    let [eye, chest] = [watcher, player].map(|body| state.volume(rules, body).centre());
                    let hit = state.cast_in_space(rules, watcher, eye, chest);
                    return hit.is_some_and(|hit| hit.entity != Some(player.id));
                }
                let hit = state.cast(rules, watcher, watcher.centre(), player.centre());
                hit.is_some_and(|hit| hit.entity != Some(player.id))
            };
            if setup.sight.as_ref().is_some_and(|sight| sight.covers(watcher, player)) && !hidden() {
                world.log.waiting.push_back((watcher.id, Call::See(player.id)));
                world.log.watchers.push(watcher.id);
            }
            if setup.hearing.as_ref().is_some_and(|hearing| hearing.covers(watcher, player)) {
                world.log.waiting.push_back((watcher.id, Call::Hear(player.id)));
            }
        }
    }
}

impl State {
    /// The outline of what the entity sees, in cells from its centre, clockwise from that. Empty without `sight`.
    pub fn view(&self, rules: &Rules, watcher: &Entity) -> Vec<Vec2> {
        let Some(sight) = &self.setup(rules, watcher).sight else { return Vec::new() };
        let (eye, half) = (watcher.centre(), sight.half_angle() as f32);
        let ray = |degrees: f32| {
            let reach = (sight.reach(degrees.to_radians().into()) / f64::from(CELL)) as f32;
            let end = Vec2::from_angle(degrees.to_radians()).rotate(watcher.direction()) * reach;
            let hit = self.cast(rules, watcher, eye, eye + end);
            (degrees, hit.map_or(end, |hit| hit.position - eye), hit.map(|hit| hit.normal))
        };
        let gaps = (2.0 * half / RAY_SPACING).ceil().max(1.0);
        let mut to_come: Vec<_> = (0..=gaps as u32).map(|gap| ray(half - 2.0 * half * gap as f32 / gaps)).collect();
        let mut outline = vec![Vec2::ZERO];
        while let Some(this @ (degrees, end, normal)) = to_come.pop() {
            let turns_a_corner = |(next, next_end, next_normal): &(f32, Vec2, Option<Vec2>)| {
                let steps_back = normal.is_some_and(|normal| normal.dot(*next_end - end).abs() > 0.01);
                next - degrees > RAY_SPACING / (1 << HALVINGS) as f32 && (normal != *next_normal || steps_back)
            };
            match to_come.last().copied().filter(turns_a_corner) {
                Some((next, ..)) => to_come.extend([ray(degrees.midpoint(next)), this]),
                None => outline.push(end),
            }
        }
        outline
    }
}
