//! A count for each cell.

use std::collections::BTreeMap;

use playproof_level::Cell;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heatmap {
    /// By row, then column.
    counts: BTreeMap<(i32, i32), u32>,
    most: u32,
}

impl Heatmap {
    pub(super) fn add(&mut self, cell: Cell) {
        let count = self.counts.entry((cell.y, cell.x)).or_default();
        *count += 1;
        self.most = self.most.max(*count);
    }

    pub fn count(&self, cell: Cell) -> u32 {
        self.counts.get(&(cell.y, cell.x)).copied().unwrap_or(0)
    }

    /// The highest count.
    pub fn most(&self) -> u32 {
        self.most
    }

    /// How strongly to draw a count, from 0 to 1. The square root keeps one crowded cell from hiding the rest.
    pub fn heat(&self, count: u32) -> f32 {
        (count as f32 / self.most.max(1) as f32).sqrt()
    }

    /// Those that have a count, row by row from the top left.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, u32)> {
        self.counts.iter().map(|(&(row, column), &count)| (Cell::new(column, row), count))
    }
}
