//! A running thing. It is plain data, so copying a state is one copy of memory.

use glam::{I16Vec2, IVec2, IVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::{
    Aabb, KindId, Setup,
    units::{self, Turning},
};

/// A level's objects count from 0 in file order, and spawned entities go on from there. No id is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntityId(pub u32);

/// What a body is to others that move into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Solidity {
    #[default]
    Open,
    /// Stood on from above, and passed through from any other side.
    Platform,
    Solid,
}

/// The length of [`Entity::facing`].
const FACING_UNIT: f32 = 16384.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Entity {
    pub id: EntityId,
    pub kind: KindId,
    /// Which of the rules' setups it has. `None` once a script changes a field that a behaviour reads.
    pub(crate) setup: Option<u32>,
    /// The centre of its body, in [`units`]. In a 3D level, z is at its foot.
    pub position: IVec3,
    pub velocity: IVec3,
    /// How far the last tick took it, leaving out any jump by a script.
    pub moved: IVec2,
    /// Half the size of its body.
    pub half: IVec2,
    pub facing: I16Vec2,
    /// Two bodies meet only if their masks share a bit.
    pub mask: u32,
    pub solidity: Solidity,
    /// Whose input it follows.
    pub player: Option<u8>,
    pub on_ground: bool,
    /// The entity that it stands on.
    pub riding: Option<EntityId>,
    /// Rising from a jump that letting go of the button would cut short.
    pub jumping: bool,
    /// Ticks left in which a jump still works after leaving the ground.
    pub coyote: u8,
    /// Ticks left in which a jump pressed too early still counts.
    pub buffered_jump: u8,
    /// The leg of its patrol, and the ticks that it has spent on it.
    pub leg: u16,
    pub leg_ticks: u16,
    /// Whether a script has stopped its patrol.
    pub halted: bool,
}

impl Entity {
    /// `at` is the centre of its box, in cells.
    pub(crate) fn new(id: EntityId, setup_index: u32, setup: &Setup, at: Vec3) -> Self {
        let mut entity = Self {
            id,
            kind: setup.kind,
            setup: Some(setup_index),
            position: units::position(at) + setup.offset.extend(0),
            velocity: IVec3::ZERO,
            moved: IVec2::ZERO,
            half: setup.half,
            facing: I16Vec2::ZERO,
            mask: setup.mask,
            solidity: setup.solidity,
            player: None,
            on_ground: false,
            riding: None,
            jumping: false,
            coyote: 0,
            buffered_jump: 0,
            leg: 0,
            leg_ticks: 0,
            halted: false,
        };
        entity.face(setup.motion.first_facing());
        entity
    }

    #[inline]
    pub fn bounds(&self) -> Aabb {
        Aabb::around(self.position.truncate(), self.half)
    }

    /// The centre of its body, in cells.
    pub fn centre(&self) -> Vec2 {
        units::in_cells(self.position.truncate())
    }

    /// Its position in cells.
    #[inline]
    pub fn place(&self) -> Vec3 {
        self.position.as_vec3() / units::CELL as f32
    }

    /// The way that it looks, one long.
    pub fn direction(&self) -> Vec2 {
        self.facing.as_vec2() / FACING_UNIT
    }

    /// Does nothing for a direction of no length.
    pub fn face(&mut self, direction: Vec2) {
        if let Some(unit) = direction.try_normalize() {
            self.facing = (unit * FACING_UNIT).round().as_i16vec2();
        }
    }

    /// Goes the shorter way round.
    pub fn turn_toward(&mut self, direction: Vec2, Turning(most): Turning) {
        // Mostly it faces that way already, as nearly as its whole numbers can.
        let facing = self.facing.as_vec2();
        if facing.perp_dot(direction).abs() <= direction.abs().element_sum() / 2.0 && facing.dot(direction) >= 0.0 {
            return;
        }
        let Some(wanted) = direction.try_normalize() else { return };
        let now = self.direction().normalize_or(Vec2::X);
        let step = if now.perp_dot(wanted) >= 0.0 { most } else { most.with_y(-most.y) };
        self.face(if now.dot(wanted).max(-1.0) >= most.x { wanted } else { step.rotate(now) });
    }

    /// Faces right for a positive number and left for a negative one.
    #[inline]
    pub fn face_sideways(&mut self, sign: i32) {
        if sign != 0 {
            self.facing = I16Vec2::new(sign.signum() as i16 * FACING_UNIT as i16, 0);
        }
    }

    /// Puts it somewhere else at once, passing through whatever is between.
    pub fn teleport(&mut self, position: IVec3) {
        (self.position, self.moved) = (position, IVec2::ZERO);
        (self.on_ground, self.riding) = (false, None);
    }

    /// Throws it upward just hard enough to rise by `height` under `gravity`.
    pub fn launch(&mut self, height: i32, gravity: i32) {
        // Gravity acts once before the first move, which the half makes up for.
        let speed = (2 * i64::from(gravity.abs()) * i64::from(height.max(0))).isqrt() as i32 + gravity.abs() / 2;
        self.velocity.y = -gravity.signum() * speed.min(units::FASTEST);
        (self.on_ground, self.jumping, self.coyote) = (false, false, 0);
    }

    /// Likewise in a 3D level, where up is along z.
    pub fn launch_in_space(&mut self, height: i32, gravity: i32) {
        let along = self.velocity.y;
        self.launch(height, gravity);
        (self.velocity.y, self.velocity.z) = (along, -self.velocity.y);
    }

    #[inline]
    pub(crate) fn shift(&mut self, by: IVec2) {
        self.position += by.extend(0);
        self.moved += by;
    }
}
