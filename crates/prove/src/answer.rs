//! What the search says of a level.

use std::{collections::BTreeMap, time::Duration};

use glam::{Vec2, Vec3};
use playproof_level::{Cell, CellRect, ObjectId};
use playproof_sim::Replay;

use crate::Proof;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A replay finishes the level from a fresh start.
    Proven,
    /// The search ran out of states at its finest resolution.
    Blocked,
    /// The search ran out of budget, or was cancelled.
    Unknown,
}

impl Verdict {
    /// As the command line's JSON spells it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Proven => "proven",
            Self::Blocked => "blocked",
            Self::Unknown => "unknown",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub verdict: Verdict,
    /// Present exactly when the verdict is [`Verdict::Proven`].
    pub proof: Option<Proof>,
    /// Where the search went. It stops at the first proof, so only for a blocked level is this all there is to reach.
    pub reach: Reach,
    /// For a level that is not proven and has a goal to be near to.
    pub nearest: Option<Approach>,
    /// For a level that is not proven: goals first, then in file order.
    pub unreached: Vec<Unreached>,
    /// The solid things that answer a touch, such as doors, that the player touched and that never gave way.
    pub unopened: Vec<Unreached>,
    /// Both cover search and confirmation.
    pub simulated_ticks: u64,
    pub elapsed: Duration,
}

/// The closest that the player came to a goal.
#[derive(Clone, Debug)]
pub struct Approach {
    /// The centre of the player's body, in cells.
    pub at: Vec2,
    /// The centre of the goal.
    pub goal: Vec2,
    pub replay: Replay,
    /// As [`Proof::route`] and [`Proof::heights`].
    pub route: Vec<Vec2>,
    pub heights: Vec<f32>,
}

/// A goal, a pickup or something else that answers a touch, which the player never touched.
#[derive(Clone, Debug, PartialEq)]
pub struct Unreached {
    pub object: ObjectId,
    pub kind: String,
    /// Its centre as the level starts, in cells.
    pub at: Vec2,
    pub is_goal: bool,
}

/// The cells that the centre of the player's body has been in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    bounds: CellRect,
    bits: Vec<u64>,
    /// In a 3D level: a height at which the player stood, in 256ths, by the cell and the two-cell band that it is in.
    floors: BTreeMap<[i32; 3], i32>,
}

impl Reach {
    pub(crate) fn new(bounds: CellRect) -> Self {
        Self { bounds, bits: vec![0; bounds.area().div_ceil(64)], floors: BTreeMap::new() }
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) {
        if let Some(index) = self.bounds.index_of(cell) {
            self.bits[index / 64] |= 1 << (index % 64);
        }
    }

    pub(crate) fn stand_at(&mut self, foot: Vec3) {
        let key = ((foot + Vec3::Z * 0.3) * Vec3::new(1.0, 1.0, 0.5)).floor().as_ivec3().to_array();
        self.floors.insert(key, (foot.z * 256.0) as i32);
    }

    /// In a 3D level: the middle of each cell that the player stood in, at that height.
    pub fn floors(&self) -> impl Iterator<Item = Vec3> {
        self.floors.iter().map(|([x, y, _], z)| Vec3::new(*x as f32 + 0.5, *y as f32 + 0.5, *z as f32 / 256.0))
    }

    /// The level's. Nothing outside them counts as reached.
    pub fn bounds(&self) -> CellRect {
        self.bounds
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.bounds.index_of(cell).is_some_and(|index| self.bits[index / 64] >> (index % 64) & 1 == 1)
    }

    /// Row by row from the top left.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.bounds.cells().filter(|cell| self.contains(*cell))
    }

    pub fn count(&self) -> usize {
        self.bits.iter().map(|word| word.count_ones() as usize).sum()
    }
}
