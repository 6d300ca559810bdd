//! Fills a tile layer from tiles given by pixel position, so that it is drawn as they would be in the order given.

use glam::Vec2;
use playproof_level::{Cell, CellRect, Grid, LooseTile, Tile, TileLayer};
use rustc_hash::FxHashSet;

pub(crate) struct Stacker<'a> {
    layer: &'a mut TileLayer,
    grid: Grid,
    /// Cells that a loose tile lies over. Loose tiles are drawn last, so what goes above one must be loose too.
    covered: FxHashSet<Cell>,
    /// Whether the layer had loose tiles already, all of which lie under what is added.
    resumed: bool,
}

impl<'a> Stacker<'a> {
    pub fn new(layer: &'a mut TileLayer, level: &Grid) -> Self {
        Self { grid: layer.grid(level), resumed: !layer.loose.is_empty(), layer, covered: FxHashSet::default() }
    }

    /// `corner` is the top left of the box of the cell that the tile would fill.
    pub fn add(&mut self, corner: Vec2, tile: Tile, opacity: f32) {
        let (bounds, nearest) = (self.layer.bounds, self.grid.cell_at(corner + self.grid.cell.as_vec2() / 2.0));
        let cell = nearest.min(bounds.end() - 1).max(bounds.origin);
        let offset = corner - self.grid.cell_box(cell).min;
        let is_free = bounds.contains(cell) && self.layer.tiles.get(cell).is_none() && !self.covered.contains(&cell);
        if is_free && !self.resumed && offset == Vec2::ZERO && opacity == 1.0 {
            return self.layer.tiles.set(cell, Some(tile));
        }
        let far_corner = self.grid.cell_at(corner + self.grid.cell.as_vec2() - 0.5);
        self.covered.extend(CellRect::spanning(self.grid.cell_at(corner + 0.5), far_corner).cells());
        self.layer.loose.push(LooseTile { cell, tile, offset, opacity });
    }
}
