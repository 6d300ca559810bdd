//! The cells in which two versions of a layer differ, as runs along its rows.

use std::collections::{BTreeMap, BTreeSet};

use crate::{CHUNK_SIDE, Cell, CellRect, Tile, TileGrid};

/// Cells side by side that hold one tile in one version, and another in the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The leftmost.
    pub at: Cell,
    pub length: u32,
    pub tiles: [Option<Tile>; 2],
}

impl Run {
    pub fn area(&self) -> CellRect {
        CellRect::new(self.at.x, self.at.y, self.length, 1)
    }

    /// The rectangle that holds them all.
    pub fn around(runs: &[Self]) -> CellRect {
        runs.iter().fold(CellRect::default(), |all, run| all.union(run.area()))
    }
}

/// Adds `run`, joined to the last one where it carries that on.
pub(super) fn push(runs: &mut Vec<Run>, run: Run) {
    match runs.last_mut() {
        Some(last) if last.tiles == run.tiles && last.at + Cell::X * last.length as i32 == run.at => {
            last.length += run.length
        }
        _ => runs.push(run),
    }
}

/// The area of each chunk that differs.
pub(super) fn changed_chunks(a: &TileGrid, b: &TileGrid) -> impl Iterator<Item = CellRect> + use<> {
    let corners = a.chunks().chain(b.chunks()).map(|(area, _)| area.origin);
    let changed: BTreeSet<_> = corners.filter(|at| a.chunk_at(*at) != b.chunk_at(*at)).map(|at| (at.y, at.x)).collect();
    changed.into_iter().map(|(row, column)| CellRect::new(column, row, CHUNK_SIDE as u32, CHUNK_SIDE as u32))
}

pub(crate) fn between(a: &TileGrid, b: &TileGrid) -> Vec<Run> {
    let mut runs = Vec::new();
    for area in changed_chunks(a, b) {
        for (at, (a, b)) in area.cells().zip(a.to_rows(area).into_iter().zip(b.to_rows(area))) {
            if a != b {
                push(&mut runs, Run { at, length: 1, tiles: [a, b] });
            }
        }
    }
    runs
}

/// Sorts runs into patches whose cells touch, also at a corner. Patches and their runs come in reading order.
pub(crate) fn patches(mut pieces: Vec<Run>) -> Vec<Vec<Run>> {
    pieces.sort_unstable_by_key(|run| (run.at.y, run.at.x));
    let mut runs = Vec::new();
    pieces.into_iter().for_each(|piece| push(&mut runs, piece));

    let mut leaders: Vec<usize> = (0..runs.len()).collect();
    let start = |index: usize| (runs[index].at.y, runs[index].at.x);
    let end = |index: usize| (runs[index].at.y, runs[index].area().end().x);
    let mut first_above = 0;
    for index in 0..runs.len() {
        let ((row, left), (_, right)) = (start(index), end(index));
        while end(first_above) < (row - 1, left) {
            first_above += 1;
        }
        let above = (first_above..index).take_while(|other| start(*other) <= (row - 1, right));
        for other in above.chain(index.checked_sub(1).filter(|other| end(*other) == (row, left))) {
            let (a, b) = (leader(&mut leaders, index), leader(&mut leaders, other));
            leaders[a.max(b)] = a.min(b);
        }
    }
    let mut patches: BTreeMap<usize, Vec<Run>> = BTreeMap::new();
    for (index, run) in runs.iter().enumerate() {
        patches.entry(leader(&mut leaders, index)).or_default().push(*run);
    }
    patches.into_values().collect()
}

fn leader(leaders: &mut [usize], mut index: usize) -> usize {
    while leaders[index] != index {
        leaders[index] = leaders[leaders[index]];
        index = leaders[index];
    }
    index
}
