//! What a tile layer holds and where that is drawn, chunk by chunk, and which part an edit has changed.

use std::{collections::BTreeMap, sync::Arc};

use glam::{Affine2, Vec2};
use playproof_level::{CHUNK_SIDE, Cell, CellRect, Chunk, Game, Grid, Pattern, Tile, TileLayer};
use rustc_hash::FxHashMap;

use crate::{
    Pictures,
    quad::Bounds,
    tile_art::{TileArt, TileArts},
};

/// A chunk's cells, with the loose tiles that lie on them.
pub(crate) struct Block {
    pub area: CellRect,
    chunk: Option<Arc<Chunk>>,
    /// Positions in the layer's list.
    pub loose: Vec<usize>,
    /// How far its tiles reach from their cells' bottom left corners.
    reach: Bounds,
    /// All that it draws on, in art pixels.
    pub cover: Bounds,
}

pub(crate) struct Survey {
    pub grid: Grid,
    /// By the row and column of their first cells.
    pub blocks: BTreeMap<(i32, i32), Block>,
    pub cover: Bounds,
    /// That of the farthest-reaching tile that the layer has had.
    reach: Bounds,
    reaches: FxHashMap<Tile, Bounds>,
}

/// Cells that may look different now, and the art pixels that they drew on or draw on.
pub(crate) struct Change {
    pub cells: CellRect,
    pub pixels: Bounds,
}

/// What it takes to learn how a tile looks.
pub(crate) struct Source<'a> {
    pub game: &'a Game,
    pub pictures: &'a mut Pictures,
    pub arts: &'a mut TileArts,
}

fn block_area(cell: Cell) -> CellRect {
    let origin = cell.div_euclid(Cell::splat(CHUNK_SIDE)) * CHUNK_SIDE;
    CellRect::spanning(origin, origin + CHUNK_SIDE - 1)
}

/// Where a cell's tiles stand: the bottom left corner of its box, on a whole art pixel.
#[inline]
pub(crate) fn foot(grid: &Grid, cell: Cell) -> Vec2 {
    let bounds = grid.cell_box(cell);
    (bounds.min + Vec2::Y * bounds.size.y + 0.5).floor()
}

fn grown(area: CellRect) -> CellRect {
    CellRect::spanning(area.origin - 1, area.end())
}

impl Survey {
    /// Knows only the loose tiles until it is updated.
    pub fn new(source: &mut Source<'_>, grid: Grid, layer: &TileLayer) -> Self {
        let nothing = Bounds::NOTHING;
        let mut survey =
            Self { grid, blocks: BTreeMap::new(), cover: nothing, reach: nothing, reaches: FxHashMap::default() };
        for (index, loose) in layer.loose.iter().enumerate() {
            let at = foot(&grid, loose.cell) + loose.offset;
            let cover = Bounds { min: at, max: at }.swept_by(survey.reach_of(source, loose.tile));
            let block = survey.block(block_area(loose.cell));
            block.loose.push(index);
            block.cover = block.cover.union(cover);
            survey.cover = survey.cover.union(cover);
        }
        survey
    }

    fn block(&mut self, area: CellRect) -> &mut Block {
        let empty = || Block { area, chunk: None, loose: Vec::new(), reach: Bounds::NOTHING, cover: Bounds::NOTHING };
        self.blocks.entry((area.origin.y, area.origin.x)).or_insert_with(empty)
    }

    fn reach_of(&mut self, source: &mut Source<'_>, tile: Tile) -> Bounds {
        *self.reaches.entry(tile).or_insert_with(|| {
            let reach = source.arts.load(source.pictures, source.game, tile.id()).reach(&self.grid, tile.flips());
            self.reach = self.reach.union(reach);
            reach
        })
    }

    /// Takes in the chunks that are not the ones it saw last time.
    pub fn update(&mut self, source: &mut Source<'_>, layer: &TileLayer) -> Vec<Change> {
        let mut changed = Vec::new();
        // Both lists are in the same order.
        let mut chunks = layer.tiles.chunks().peekable();
        for (key, block) in &self.blocks {
            while let Some((area, chunk)) = chunks.next_if(|(area, _)| (area.origin.y, area.origin.x) < *key) {
                changed.push((area, Some(chunk)));
            }
            let chunk = chunks.next_if(|(area, _)| *area == block.area).map(|(_, chunk)| chunk);
            if chunk.map(Arc::as_ptr) != block.chunk.as_ref().map(Arc::as_ptr) {
                changed.push((block.area, chunk));
            }
        }
        changed.extend(chunks.map(|(area, chunk)| (area, Some(chunk))));
        changed.into_iter().filter_map(|(area, chunk)| self.replace(source, area, chunk)).collect()
    }

    fn replace(&mut self, source: &mut Source<'_>, area: CellRect, chunk: Option<&Arc<Chunk>>) -> Option<Change> {
        let (mut reach, mut last) = (Bounds::NOTHING, None);
        for tile in chunk.iter().flat_map(|chunk| chunk.iter().flatten()) {
            if last.replace(*tile) != Some(*tile) {
                reach = reach.union(self.reach_of(source, *tile));
            }
        }
        let feet = self.feet(area);
        let block = self.block(area);
        let before = std::mem::replace(&mut block.chunk, chunk.cloned());
        (block.reach, block.cover) = (reach, block.cover.union(feet.swept_by(reach)));
        self.cover = self.cover.union(feet.swept_by(reach));
        let cells = grown(match (before, chunk) {
            (Some(before), Some(now)) => {
                let differing = area.cells().zip(before.iter().zip(now.iter())).filter(|(_, (a, b))| a != b);
                differing.map(|(cell, _)| CellRect::spanning(cell, cell)).reduce(CellRect::union)?
            }
            _ => area,
        });
        Some(Change { cells, pixels: self.feet(cells).swept_by(self.reach) })
    }

    /// Around the feet of the area's cells.
    fn feet(&self, area: CellRect) -> Bounds {
        let (first, last) = (area.origin, area.end() - 1);
        let corners = [first, last, first.with_x(last.x), first.with_y(last.y)].map(|cell| foot(&self.grid, cell));
        let stagger = if self.grid.is_staggered() { self.grid.cell.as_vec2() / 2.0 } else { Vec2::ONE };
        corners.into_iter().fold(Bounds::NOTHING, |all, at| all.union(Bounds { min: at, max: at })).grown(stagger)
    }

    /// The block's cells whose tiles might draw on `pixels`.
    pub fn cells_drawing_on(&self, block: &Block, pixels: Bounds) -> CellRect {
        if block.chunk.is_none() {
            return CellRect::default();
        }
        let first_foot = foot(&self.grid, Cell::ZERO);
        let feet =
            Bounds { min: pixels.min - block.reach.max - first_foot, max: pixels.max - block.reach.min - first_foot };
        let cells = feet.grown(Vec2::ONE).transformed(&Affine2::from_mat2(self.grid.basis().inverse()));
        let [first, last] =
            [cells.min.floor(), cells.max.ceil()].map(|at| at.clamp(Vec2::splat(-1e6), Vec2::splat(1e6)));
        CellRect::spanning(first.as_ivec2(), last.as_ivec2()).intersection(block.area)
    }
}

/// Shows `visit` each tile of `area` with its art and its mask of joining neighbours.
#[inline]
pub(crate) fn each_tile<'a>(
    layer: &TileLayer,
    arts: &'a TileArts,
    area: CellRect,
    mut visit: impl FnMut(Cell, Tile, &'a TileArt, u8),
) {
    let area = area.intersection(layer.bounds);
    if area.is_empty() {
        return;
    }
    let around = grown(area).intersection(layer.bounds);
    let rows = layer.tiles.to_rows(around);
    // Outside the layer there is more of the nearest cell.
    let tile_at = |cell: Cell| rows[around.index_of(cell.clamp(around.origin, around.end() - 1))?];
    for cell in area.cells() {
        let Some((tile, art)) = tile_at(cell).and_then(|tile| Some((tile, arts.get(tile.id())?))) else { continue };
        let joins = |other: Tile| match art.terrain {
            _ if other.id() == tile.id() => true,
            Some(terrain) => arts.get(other.id()).is_some_and(|other| other.terrain == Some(terrain)),
            None => false,
        };
        let neighbours = match art.depends_on_neighbours() {
            true => Pattern::neighbours(cell, |cell| tile_at(cell).is_some_and(joins)),
            false => 0,
        };
        visit(cell, tile, art, neighbours);
    }
}
