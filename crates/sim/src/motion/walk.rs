//! Walking along the ground, and turning at walls.

use glam::IVec2;
use serde::Deserialize;

use crate::{
    Entity, Handler, Rules, Setup, Solidity, State,
    mover::Mover,
    units::{CELL, Speed},
};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    Left = -1,
    Right = 1,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Walk {
    pub speed: Speed,
    /// The way that it sets off.
    pub heading: Heading,
    /// Otherwise it falls off them.
    pub turn_at_ledges: bool,
}

impl Default for Walk {
    fn default() -> Self {
        Self { speed: Speed::of(2.0), heading: Heading::Left, turn_at_ledges: false }
    }
}

impl State {
    /// The entity after so many ticks, if no solid is awake and all that it does in them is walk along level ground.
    pub fn strolled(&self, rules: &Rules, entity: &Entity, ticks: i32) -> Option<Entity> {
        let (mut body, speed) = (*entity, self.setup(rules, entity).stroll);
        let (pace, mut left) = (pace(&body, speed), ticks - 1);
        let mut strolls = stroll(&mut body, speed, rules);
        while strolls && left > 0 {
            let leap = left.min((CELL - 1) / speed);
            strolls = rules.terrain.is_clear_floor(body.bounds(), pace * leap);
            (body.position.x, left) = (body.position.x + pace * leap, left - leap);
        }
        body.moved = IVec2::new(pace, 0);
        strolls.then_some(body)
    }
}

#[inline(always)]
fn pace(body: &Entity, speed: i32) -> i32 {
    if body.facing.x < 0 { -speed } else { speed }
}

/// Does all that a tick would with no awake solid near, if that is only a step along level ground. Most walkers spend
/// most ticks so, and a long level has hundreds of them.
#[inline(always)]
pub(crate) fn stroll(body: &mut Entity, speed: i32, rules: &Rules) -> bool {
    let pace = pace(body, speed);
    let strolls = speed != 0
        && body.on_ground
        && body.velocity.y == 0
        && body.solidity == Solidity::Open
        && rules.terrain.is_clear_floor(body.bounds(), pace);
    if strolls {
        body.position.x += pace;
        body.moved.x += pace;
        (body.velocity.x, body.riding) = (pace, None);
    }
    strolls
}

impl Walk {
    /// Its speed, if nothing about the kind makes a step along level ground more than that; otherwise 0.
    pub(crate) fn stroll_speed(&self, setup: &Setup) -> i32 {
        let is_plain = !self.turn_at_ledges
            && setup.gravity > 0
            && setup.max_fall > 0
            && setup.bounce.0 == 0
            && setup.collides
            && !setup.is_watchful()
            && !setup.handlers.has(Handler::Hit);
        if is_plain { self.speed.0 } else { 0 }
    }

    #[inline]
    pub(crate) fn update(&self, mover: &mut Mover<'_>) -> IVec2 {
        let heading = if mover.body.facing.x < 0 { -1 } else { 1 };
        mover.body.velocity.x = heading * self.speed.0;
        let normal = mover.drift();
        if normal.x != 0 || (self.turn_at_ledges && mover.body.on_ground && !mover.has_floor_ahead(heading)) {
            mover.body.face_sideways(-heading);
        }
        normal
    }
}
