//! What the tile tools paint with: one tile, a block of them, or nothing.

use glam::UVec2;
use playproof_level::{Cell, CellRect, Flips, Grid, Orientation, Tile, TileGrid};

/// A stamp with no tile at all erases. In any other, an empty cell leaves what is under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    /// Where it was taken from, which on a staggered grid decides how its lines are shifted.
    area: CellRect,
    /// Row by row.
    tiles: Vec<Option<Tile>>,
    erases: bool,
}

impl Stamp {
    pub fn eraser() -> Self {
        Self::from_fn(UVec2::ONE, |_| None)
    }

    pub fn single(tile: Tile) -> Self {
        Self::from_fn(UVec2::ONE, |_| Some(tile))
    }

    pub fn from_fn(size: UVec2, tile_at: impl FnMut(Cell) -> Option<Tile>) -> Self {
        let area = CellRect { origin: Cell::ZERO, size: size.max(UVec2::ONE) };
        Self::new(area, area.cells().map(tile_at).collect())
    }

    pub fn taken(tiles: &TileGrid, area: CellRect) -> Self {
        if area.is_empty() { Self::eraser() } else { Self::new(area, tiles.to_rows(area)) }
    }

    fn new(area: CellRect, tiles: Vec<Option<Tile>>) -> Self {
        Self { area, erases: tiles.iter().all(Option::is_none), tiles }
    }

    pub(super) fn area(&self) -> CellRect {
        self.area
    }

    pub fn size(&self) -> UVec2 {
        self.area.size
    }

    pub fn erases(&self) -> bool {
        self.erases
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.tiles.iter().flatten().copied()
    }

    /// Its tile at `offset` from its top left corner, when it is repeated for ever in all directions.
    #[inline]
    pub fn repeated(&self, offset: Cell) -> Option<Tile> {
        if let [only] = self.tiles[..] {
            return only;
        }
        let inside = offset.rem_euclid(self.area.size.as_ivec2());
        self.tiles[(inside.y * self.area.size.x as i32 + inside.x) as usize]
    }

    /// Where its top left corner goes when the pointer, which holds its middle, is on `cell`.
    pub fn corner_at(&self, cell: Cell) -> Cell {
        cell - (self.area.size.as_ivec2() - 1) / 2
    }

    /// What it sets with its top left corner on `corner`. It keeps its shape on a staggered grid too.
    pub fn placed(&self, grid: Grid, corner: Cell) -> impl Iterator<Item = (Cell, Option<Tile>)> {
        let centre = move |cell| grid.cell_box(cell).centre();
        let shift = centre(corner) - centre(self.area.origin);
        let moved = move |cell| match grid.is_staggered() {
            true => grid.cell_at(centre(cell) + shift),
            false => cell - self.area.origin + corner,
        };
        let cells = self.area.cells().zip(&self.tiles).filter(|(_, tile)| self.erases || tile.is_some());
        cells.map(move |(cell, tile)| (moved(cell), *tile))
    }

    /// Mirrored by [`Flips::HORIZONTAL`] or [`Flips::VERTICAL`].
    pub fn flipped(&self, flip: Flips) -> Self {
        let mirror = if flip == Flips::HORIZONTAL { Cell::new(-1, 0) } else { Cell::new(0, -1) };
        // A bitwise not takes an offset to the same distance from the far edge.
        let tile_at = |cell| self.repeated(cell ^ mirror).map(|tile| Tile::new(tile.id(), tile.flips().toggled(flip)));
        Self::from_fn(self.size(), tile_at)
    }

    /// Turned clockwise by a quarter. On a hexagonal grid each tile turns in its place, by a sixth.
    pub fn turned(&self, grid: &Grid) -> Self {
        let turn = |tile: Option<Tile>, by: fn(Flips) -> Flips| tile.map(|tile| Tile::new(tile.id(), by(tile.flips())));
        if grid.orientation == Orientation::Hexagonal {
            return Self::new(self.area, self.tiles.iter().map(|tile| turn(*tile, sixth_turn)).collect());
        }
        let size = UVec2::new(self.size().y, self.size().x);
        Self::from_fn(size, |cell| turn(self.repeated(Cell::new(cell.y, !cell.x)), quarter_turn))
    }
}

fn flips_of(flips: [(Flips, bool); 4]) -> Flips {
    flips.into_iter().filter(|(_, set)| *set).fold(Flips::NONE, |all, (flip, _)| all.toggled(flip))
}

fn quarter_turn(old: Flips) -> Flips {
    flips_of([
        (Flips::HORIZONTAL, !old.has(Flips::VERTICAL)),
        (Flips::VERTICAL, old.has(Flips::HORIZONTAL)),
        (Flips::DIAGONAL, !old.has(Flips::DIAGONAL)),
        (Flips::TURN, old.has(Flips::TURN)),
    ])
}

fn sixth_turn(old: Flips) -> Flips {
    let sixths = u8::from(old.has(Flips::DIAGONAL)) + 2 * u8::from(old.has(Flips::TURN)) + 1;
    // Both mirrors together make half a turn.
    let half = sixths >= 3;
    flips_of([
        (Flips::HORIZONTAL, old.has(Flips::HORIZONTAL) != half),
        (Flips::VERTICAL, old.has(Flips::VERTICAL) != half),
        (Flips::DIAGONAL, sixths % 3 == 1),
        (Flips::TURN, sixths % 3 == 2),
    ])
}
