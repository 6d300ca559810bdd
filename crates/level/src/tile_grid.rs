//! A layer's cells, in chunks that copies share until one of them changes.

use std::{collections::BTreeMap, sync::Arc};

use crate::{Cell, CellRect, Tile};

pub const CHUNK_SIDE: i32 = 32;
const CHUNK_CELLS: usize = (CHUNK_SIDE * CHUNK_SIDE) as usize;

/// Row by row. While two grids hold the same `Arc` of a chunk, it is unchanged: caches rely on that.
pub type Chunk = [Option<Tile>; CHUNK_CELLS];

const EMPTY: Chunk = [None; CHUNK_CELLS];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TileGrid {
    /// By row, then column, counted in chunks. An empty chunk is never kept, so equal grids compare equal.
    chunks: BTreeMap<(i32, i32), Arc<Chunk>>,
}

#[inline]
fn locate(cell: Cell) -> ((i32, i32), usize) {
    let (chunk, local) = (cell.div_euclid(Cell::splat(CHUNK_SIDE)), cell.rem_euclid(Cell::splat(CHUNK_SIDE)));
    ((chunk.y, chunk.x), (local.y * CHUNK_SIDE + local.x) as usize)
}

fn area_of((row, column): (i32, i32)) -> CellRect {
    CellRect::new(column * CHUNK_SIDE, row * CHUNK_SIDE, CHUNK_SIDE as u32, CHUNK_SIDE as u32)
}

fn keys_over(area: CellRect) -> impl Iterator<Item = (i32, i32)> {
    let ((top, left), (bottom, right)) = (locate(area.origin).0, locate(area.end() - 1).0);
    (top..=bottom).flat_map(move |row| (left..=right).map(move |column| (row, column)))
}

impl TileGrid {
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        let (key, index) = locate(cell);
        self.chunks.get(&key)?[index]
    }

    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        if self.get(cell) == tile {
            return;
        }
        let (key, index) = locate(cell);
        let chunk = Arc::make_mut(self.chunks.entry(key).or_insert_with(|| Arc::new(EMPTY)));
        chunk[index] = tile;
        if tile.is_none() && *chunk == EMPTY {
            self.chunks.remove(&key);
        }
    }

    /// Replaces each cell of `area` by `change(cell, old tile)`, a chunk at a time. Far faster than many `set`s.
    pub fn update(&mut self, area: CellRect, mut change: impl FnMut(Cell, Option<Tile>) -> Option<Tile>) {
        // Neighbours that come out alike share one chunk, so that a large fill costs the undo history little.
        let mut last: Option<Arc<Chunk>> = None;
        for key in keys_over(area) {
            let old = self.chunks.get(&key).map_or(&EMPTY, |chunk| chunk);
            let mut new = *old;
            area_of(key).intersection(area).cells().for_each(|cell| {
                let slot = &mut new[locate(cell).1];
                *slot = change(cell, *slot);
            });
            if new == EMPTY {
                self.chunks.remove(&key);
            } else if new != *old {
                let chunk = last.take().filter(|last| **last == new).unwrap_or_else(|| Arc::new(new));
                self.chunks.insert(key, last.insert(chunk).clone());
            }
        }
    }

    /// The cells of `area`, row by row.
    pub fn to_rows(&self, area: CellRect) -> Vec<Option<Tile>> {
        let mut rows = vec![None; area.area()];
        for (key, chunk) in keys_over(area).filter_map(|key| Some((key, self.chunks.get(&key)?))) {
            let part = area_of(key).intersection(area);
            let width = part.size.x as usize;
            for first in (part.origin.y..part.end().y).map(|row| Cell::new(part.origin.x, row)) {
                if let Some(start) = area.index_of(first) {
                    rows[start..][..width].copy_from_slice(&chunk[locate(first).1..][..width]);
                }
            }
        }
        rows
    }

    /// Replaces the cells of `area` by `rows`, which is laid out as [`Self::to_rows`] gives it.
    pub fn set_rows(&mut self, area: CellRect, rows: &[Option<Tile>]) {
        for key in keys_over(area) {
            let mut chunk = self.chunks.get(&key).map_or(EMPTY, |chunk| **chunk);
            let part = area_of(key).intersection(area);
            let width = part.size.x as usize;
            for first in (part.origin.y..part.end().y).map(|row| Cell::new(part.origin.x, row)) {
                if let Some(start) = area.index_of(first) {
                    chunk[locate(first).1..][..width].copy_from_slice(&rows[start..][..width]);
                }
            }
            if chunk == EMPTY {
                self.chunks.remove(&key);
            } else {
                self.chunks.insert(key, Arc::new(chunk));
            }
        }
    }

    /// Each chunk that holds a tile, with the cells that it covers.
    pub fn chunks(&self) -> impl Iterator<Item = (CellRect, &Arc<Chunk>)> {
        self.chunks.iter().map(|(key, chunk)| (area_of(*key), chunk))
    }

    /// The chunk that holds `cell`.
    pub fn chunk_at(&self, cell: Cell) -> Option<&Arc<Chunk>> {
        self.chunks.get(&locate(cell).0)
    }

    /// Every tile, a chunk at a time.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.chunks().flat_map(|(area, chunk)| {
            chunk
                .iter()
                .zip(0..)
                .filter_map(move |(tile, i)| Some((area.origin + Cell::new(i % CHUNK_SIDE, i / CHUNK_SIDE), (*tile)?)))
        })
    }

    /// Each tile that occurs, once, in the order first met.
    pub fn distinct(&self) -> Vec<Tile> {
        let mut seen = indexmap::IndexSet::with_hasher(rustc_hash::FxBuildHasher);
        let mut last = None;
        for tile in self.chunks.values().flat_map(|chunk| chunk.iter().flatten()) {
            if last.replace(*tile) != Some(*tile) {
                seen.insert(*tile);
            }
        }
        seen.into_iter().collect()
    }

    pub fn count(&self) -> usize {
        self.chunks.values().map(|chunk| chunk.iter().flatten().count()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.chunks.is_empty()
    }
}
