//! The one shape that a flat level's collision is made of.

use glam::IVec2;
use playproof_level::{Cell, Collision};

use crate::{Aabb, units::CELL};

/// A box whose top may slope.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub bounds: Aabb,
    /// The `y` of its top at its left and right sides.
    pub left: i32,
    pub right: i32,
    pub role: Collision,
}

impl Piece {
    #[inline]
    pub fn flat(bounds: Aabb, role: Collision) -> Self {
        Self { bounds, left: bounds.min.y, right: bounds.min.y, role }
    }

    #[inline]
    pub fn slopes(&self) -> bool {
        self.left != self.right
    }

    pub fn top_at(&self, x: i32) -> i32 {
        let Aabb { min, max } = self.bounds;
        let along = i64::from(x.clamp(min.x, max.x) - min.x);
        self.left + (i64::from(self.right - self.left) * along / i64::from(max.x - min.x).max(1)) as i32
    }

    /// The highest point of its top within the width of `body`, which is where that body would stand.
    #[inline]
    pub fn top_under(&self, body: Aabb) -> i32 {
        match self.left.cmp(&self.right) {
            std::cmp::Ordering::Equal => self.left,
            std::cmp::Ordering::Less => self.top_at(body.min.x),
            std::cmp::Ordering::Greater => self.top_at(body.max.x),
        }
    }

    #[inline]
    pub fn overlaps(&self, body: Aabb) -> bool {
        self.bounds.overlaps(body) && self.top_under(body) < body.max.y
    }

    #[inline]
    pub fn shifted(self, by: IVec2) -> Self {
        Self { bounds: self.bounds.shifted(by), left: self.left + by.y, right: self.right + by.y, ..self }
    }

    /// The part of it in `cell`, measured from that cell's corner.
    pub(super) fn within(self, cell: Cell) -> Option<Self> {
        let local = self.shifted(-cell * CELL);
        let bounds = Aabb { min: local.bounds.min.max(IVec2::ZERO), max: local.bounds.max.min(Aabb::UNIT.max) };
        let [left, right] = [bounds.min.x, bounds.max.x].map(|x| local.top_at(x));
        // The rest of a tall platform would be a second floor.
        let below_platform = self.role == Collision::Platform && left.max(right) < 0;
        if left.min(right) >= bounds.max.y || below_platform {
            return None;
        }
        Some(if left.max(right) <= 0 { Self::flat(bounds, self.role) } else { Self { bounds, left, right, ..self } })
    }
}
