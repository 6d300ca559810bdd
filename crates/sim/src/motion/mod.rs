//! The native ways of moving. A kind has one, and each is a file here.

mod flying;
mod on_foot;
mod patrol;
mod platformer;
mod steering;
mod swimming;
mod topdown;
mod walk;

use glam::{IVec2, Vec2};

pub use flying::Flying;
pub use on_foot::OnFoot;
pub use patrol::Patrol;
pub(crate) use patrol::PatrolSettings;
pub use platformer::Platformer;
pub(crate) use steering::{Intent, Steering};
pub use swimming::Swimming;
pub use topdown::TopDown;
pub use walk::Walk;
pub(crate) use walk::stroll;

use crate::{
    mover::{Forgiveness, Mover},
    units::FASTEST,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Motion {
    /// By its own velocity and gravity, which a script may steer.
    Free,
    Platformer(Platformer),
    TopDown(TopDown),
    Flying(Flying),
    Swimming(Swimming),
    OnFoot(OnFoot),
    Walk(Walk),
    Patrol(Patrol),
}

impl Motion {
    pub fn follows_input(&self) -> bool {
        !self.buttons().is_empty()
    }

    /// The buttons that it reads, in groups within which holding two is the same as holding none.
    pub fn buttons(&self) -> &'static [&'static [&'static str]] {
        match self {
            Self::Platformer(_) => &[&["left", "right"], &["jump"]],
            Self::TopDown(topdown) if topdown.run_speed.0 > 0 => &[&["left", "right"], &["up", "down"], &["run"]],
            Self::OnFoot(on_foot) if on_foot.jump_height.0 > 0 => &[&["left", "right"], &["up", "down"], &["jump"]],
            Self::TopDown(_) | Self::Flying(_) | Self::Swimming(_) | Self::OnFoot(_) => {
                &[&["left", "right"], &["up", "down"]]
            }
            Self::Free | Self::Walk(_) | Self::Patrol(_) => &[],
        }
    }

    /// Why it cannot be used in a level that is 3D, or in one that is flat.
    pub(crate) fn misfit(&self, is_3d: bool) -> Option<&'static str> {
        match self {
            Self::Platformer(_) | Self::Walk(_) if is_3d => {
                Some("its kind moves as seen from the side, and this level is 3D: use `on_foot` or `patrol`")
            }
            Self::OnFoot(_) if !is_3d => {
                Some("its kind moves `on_foot`, and this level is flat: add `space.up = \"z\"`")
            }
            _ => None,
        }
    }

    /// The push of the controls that leads this way in the level's cells.
    pub fn push_for(&self, way: Vec2) -> Vec2 {
        if let Self::TopDown(topdown) = self { topdown.push_for(way) } else { way }
    }

    pub fn first_facing(&self) -> Vec2 {
        let gaze = if let Self::Patrol(patrol) = self { patrol.gazes.first() } else { None };
        gaze.map_or(Vec2::X * self.first_heading() as f32, |gaze| gaze[0])
    }

    /// 1 for right, -1 for left.
    pub fn first_heading(&self) -> i32 {
        if let Self::Walk(walk) = self { walk.heading as i32 } else { 1 }
    }
}

impl Mover<'_> {
    #[inline]
    fn fall(&mut self, gravity: i32) {
        if self.obstacles.rules.solids.is_some() {
            return self.fall_in_space(gravity);
        }
        let (vy, most) = (self.body.velocity.y, self.setup.max_fall);
        // Gravity never takes a body past its top speed, but does not slow one that was thrown faster.
        self.body.velocity.y =
            if gravity >= 0 { (vy + gravity).min(most.max(vy)) } else { (vy + gravity).max(vy.min(-most)) };
    }

    /// Moves by the body's velocity, which stops or bounces on each axis where it meets something.
    #[inline]
    fn travel(&mut self, forgiveness: Forgiveness) -> IVec2 {
        if self.obstacles.rules.solids.is_some() {
            return self.travel_in_space();
        }
        let normal = self.slide(self.body.velocity.truncate(), forgiveness);
        for axis in 0..2 {
            if normal[axis] != 0 {
                let rebound = -self.setup.bounce.times(self.body.velocity[axis]);
                // A bounce too small to outlast one tick of gravity would only shiver.
                let settles = axis == 1 && rebound.abs() <= 2 * self.setup.gravity.abs();
                self.body.velocity[axis] = if settles { 0 } else { rebound.clamp(-FASTEST, FASTEST) };
            }
        }
        normal
    }

    pub(crate) fn drift(&mut self) -> IVec2 {
        self.fall(self.setup.gravity);
        self.travel(Forgiveness::default())
    }
}
