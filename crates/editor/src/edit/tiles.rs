//! Painting a tile layer: dabs, lines, rectangles and fills, on any grid.

use playproof_level::{Cell, CellRect, Grid, LayerId, Level, Manifest, Tile, TileLayer};

use super::Stamp;

/// The cells that may be painted on a layer: its own, and the rest of the level's.
pub fn paintable(level: &Level, layer: &TileLayer) -> CellRect {
    let both = layer.bounds.union(in_layer_cells(level.bounds, &level.grid, layer));
    if both.check_limits().is_ok() { both } else { layer.bounds }
}

/// An area of the level's cells, in those of a layer that may have a cell size of its own.
pub fn in_layer_cells(area: CellRect, grid: &Grid, layer: &TileLayer) -> CellRect {
    let scale = grid.cell.as_vec2() / layer.grid(grid).cell.as_vec2();
    let (origin, end) = ((area.origin.as_vec2() * scale).floor(), (area.end().as_vec2() * scale).ceil());
    CellRect { origin: origin.as_ivec2(), size: (end - origin).as_uvec2() }
}

/// The cells from `from` to `to`, each touching the last.
pub fn line(grid: &Grid, from: Cell, to: Cell) -> Vec<Cell> {
    let steps = ((to - from).abs().max_element() * if grid.is_staggered() { 4 } else { 1 }).max(1);
    let (start, end) = (grid.cell_box(from).centre(), grid.cell_box(to).centre());
    let cell_along = |share: f32| match grid.is_staggered() {
        true => grid.cell_at(start.lerp(end, share)),
        false => from + ((to - from).as_vec2() * share).round().as_ivec2(),
    };
    let mut cells: Vec<Cell> = (0..=steps).map(|step| cell_along(step as f32 / steps as f32)).collect();
    cells.dedup();
    cells
}

/// A tile layer, ready to be painted. Whatever falls outside [`paintable`] is left out.
pub struct Easel<'a> {
    layer: &'a mut TileLayer,
    grid: Grid,
    area: CellRect,
}

impl<'a> Easel<'a> {
    pub fn new(level: &'a mut Level, layer: LayerId) -> Option<Self> {
        let tiles = level.layer(layer)?.tiles()?;
        let (grid, area) = (tiles.grid(&level.grid), paintable(level, tiles));
        Some(Self { layer: level.layer_mut(layer)?.tiles_mut()?, grid, area })
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Has the level's text spell the stamp's tiles as the game's legend does.
    pub fn spell(&mut self, stamp: &Stamp, manifest: &Manifest) {
        for (tile, symbol) in stamp.tiles().filter_map(|tile| Some((tile, manifest.symbol_of(tile)?))) {
            self.layer.symbols.prefer(tile, symbol);
        }
    }

    /// Erasing a cell also takes the loose tiles stacked on it.
    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        match tile {
            _ if !self.area.contains(cell) => return,
            Some(_) => self.cover(CellRect::spanning(cell, cell)),
            None => self.layer.loose.retain(|loose| loose.cell != cell),
        }
        self.layer.paint(cell, tile);
    }

    pub fn stamp(&mut self, stamp: &Stamp, corner: Cell) {
        stamp.placed(self.grid, corner).for_each(|(cell, tile)| self.set(cell, tile));
    }

    /// Fills `area` with the stamp, repeated from the area's top left corner.
    pub fn rectangle(&mut self, stamp: &Stamp, area: CellRect) {
        self.pattern(stamp, area.intersection(self.area), area.origin, |_| true);
    }

    /// Moves what is in `area`, of which `stamp` was taken, so that its top left corner lies on `corner`.
    pub fn carry(&mut self, stamp: &Stamp, area: CellRect, corner: Cell) {
        self.layer.tiles.update(area, |_, _| None);
        self.stamp(stamp, corner);
        let (shift, inside) = (corner - area.origin, self.layer.bounds);
        let stacked = self.layer.loose.iter_mut().filter(|loose| area.contains(loose.cell));
        stacked.filter(|loose| inside.contains(loose.cell + shift)).for_each(|loose| loose.cell += shift);
    }

    /// Fills the cells that hold the same tile as `start` and are joined to it by their edges.
    pub fn flood(&mut self, stamp: &Stamp, start: Cell) {
        let area = self.area;
        let Some(first) = area.index_of(start) else { return };
        let rows = self.layer.tiles.to_rows(area);
        let mut reached = vec![false; rows.len()];
        reached[first] = true;
        // A cell's neighbours depend only on whether its column and its row are odd.
        let steps = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|cell| neighbour_steps(&self.grid, cell.into()));
        let (mut open, mut least, mut most) = (vec![start], start, start);
        while let Some(cell) = open.pop() {
            (least, most) = (least.min(cell), most.max(cell));
            for step in &steps[(cell.x & 1 | (cell.y & 1) << 1) as usize] {
                if let Some(index) = area.index_of(cell + *step)
                    && !reached[index]
                    && rows[index] == rows[first]
                {
                    reached[index] = true;
                    open.push(cell + *step);
                }
            }
        }
        let filled = |cell| area.index_of(cell).is_some_and(|index| reached[index]);
        self.pattern(stamp, CellRect::spanning(least, most), stamp.corner_at(start), filled);
    }

    fn pattern(&mut self, stamp: &Stamp, area: CellRect, corner: Cell, filled: impl Fn(Cell) -> bool) {
        if stamp.erases() {
            self.layer.loose.retain(|loose| !(area.contains(loose.cell) && filled(loose.cell)));
        } else {
            self.cover(area);
        }
        self.layer.tiles.update(area, |cell, old| match filled(cell) {
            true if stamp.erases() => None,
            true => stamp.repeated(cell - corner).or(old),
            false => old,
        });
    }

    fn cover(&mut self, area: CellRect) {
        self.layer.bounds = self.layer.bounds.union(area);
    }
}

/// The steps from `cell` to the cells across each of its edges.
fn neighbour_steps(grid: &Grid, cell: Cell) -> Vec<Cell> {
    let (corners, centre) = (grid.outline(cell), grid.cell_box(cell).centre());
    let edges = corners.iter().zip(corners.iter().cycle().skip(1)).filter(|(from, to)| from != to);
    match grid.is_staggered() {
        true => edges.map(|(from, to)| grid.cell_at(*from + *to - centre) - cell).collect(),
        false => vec![Cell::Y, Cell::NEG_Y, Cell::X, Cell::NEG_X],
    }
}
