//! Whole-cell coordinates: columns run right and rows run down.

use glam::{IVec2, UVec2};

use crate::limits;

/// A column (`x`) and a row (`y`).
pub type Cell = IVec2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellRect {
    pub origin: Cell,
    pub size: UVec2,
}

impl CellRect {
    pub fn new(column: i32, row: i32, width: u32, height: u32) -> Self {
        Self { origin: Cell::new(column, row), size: UVec2::new(width, height) }
    }

    /// The rectangle with both cells as corners, in any order.
    pub fn spanning(a: Cell, b: Cell) -> Self {
        Self { origin: a.min(b), size: (a - b).abs().as_uvec2() + 1 }
    }

    /// The first cell past the bottom right corner.
    pub fn end(self) -> Cell {
        self.origin + self.size.as_ivec2()
    }

    pub fn area(self) -> usize {
        self.size.x as usize * self.size.y as usize
    }

    pub fn is_empty(self) -> bool {
        self.area() == 0
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.index_of(cell).is_some()
    }

    /// The cell's position when the rectangle is read row by row.
    #[inline]
    pub fn index_of(self, cell: Cell) -> Option<usize> {
        let local = cell.wrapping_sub(self.origin).as_uvec2();
        (local.x < self.size.x && local.y < self.size.y)
            .then(|| local.y as usize * self.size.x as usize + local.x as usize)
    }

    pub fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self::spanning(self.origin.min(other.origin), self.end().max(other.end()) - 1),
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        let origin = self.origin.max(other.origin);
        Self { origin, size: (self.end().min(other.end()) - origin).max(Cell::ZERO).as_uvec2() }
    }

    /// Row by row from the top left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let (origin, end) = (self.origin, self.end());
        (origin.y..end.y).flat_map(move |row| (origin.x..end.x).map(move |column| Cell::new(column, row)))
    }

    /// Says how the rectangle passes the limits of a layer, if it does.
    pub fn check_limits(self) -> Result<(), String> {
        let (side, far) = (limits::LAYER_SIDE, limits::ORIGIN);
        if self.size.max_element() > side {
            return Err(format!("{} x {} cells is past the limit of {side} x {side}", self.size.x, self.size.y));
        }
        if self.origin.min_element() < -far || self.origin.max_element() > far {
            return Err(format!("the origin {} is past the limit of {far} cells from [0, 0]", self.origin));
        }
        Ok(())
    }
}
