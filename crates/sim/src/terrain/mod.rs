//! What a level's collider layers come to: for each cell, the pieces in it that stop or hurt a body.

mod piece;

use std::collections::hash_map::Entry;

use glam::IVec2;
use playproof_level::{Cell, CellRect, Collision, Game, Level, Orientation, Problem, Tile, TileLayer};
use rustc_hash::FxHashMap;

pub use self::piece::Piece;
use crate::{
    Aabb,
    pixel_pieces::Masks,
    tile_pieces,
    units::{self, CELL},
};

/// A cell at a glance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellFlags(u8);

impl CellFlags {
    /// Solid all through.
    pub const FULL: Self = Self(1);
    /// Can be stood on along its whole top edge.
    pub const FLOOR: Self = Self(2);
    /// Holds something that can stop or lift a body that moves sideways.
    pub const WALL: Self = Self(4);
    /// Holds any piece that is solid or a platform.
    pub const SUPPORT: Self = Self(8);
    pub const DEADLY: Self = Self(16);
    pub const SLOPE: Self = Self(32);
    /// A resting object reaches into it; and one that is solid or a platform.
    pub const OBJECT: Self = Self(64);
    pub const SOLID_OBJECT: Self = Self(128);

    #[inline]
    pub fn has(self, any: Self) -> bool {
        self.0 & any.0 != 0
    }

    #[inline]
    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    fn of(piece: &Piece) -> Self {
        let when = |holds: bool, flag: Self| if holds { flag } else { Self(0) };
        if piece.role == Collision::Deadly {
            return Self::DEADLY;
        }
        let solid = piece.role == Collision::Solid;
        let floor = piece.left == 0 && piece.right == 0 && piece.bounds.min.x == 0 && piece.bounds.max.x == CELL;
        Self::SUPPORT
            .or(when(floor, Self::FLOOR))
            .or(when(floor && solid && piece.bounds == Aabb::UNIT, Self::FULL))
            .or(when(solid || piece.slopes(), Self::WALL))
            .or(when(piece.slopes(), Self::SLOPE))
    }
}

#[derive(Debug)]
pub struct Terrain {
    bounds: CellRect,
    flags: Vec<CellFlags>,
    /// For each cell, its position in `fillings`.
    cells: Vec<u32>,
    /// Each different set of pieces that some cell holds. The first is empty.
    fillings: Vec<Vec<Piece>>,
}

/// Remembers what adding a piece to a filling gives, so that cells which are alike share one.
type Additions = FxHashMap<(u32, Piece), u32>;

impl Terrain {
    pub(crate) fn new(game: &Game, level: &Level) -> Result<Self, Problem> {
        let (bounds, area) = (level.bounds, level.bounds.area());
        let mut terrain =
            Self { bounds, flags: vec![CellFlags(0); area], cells: vec![0; area], fillings: vec![Vec::new()] };
        let mut known = Default::default();
        for layer in &level.layers {
            if let Some(tiles) = layer.tiles().filter(|tiles| tiles.collider) {
                terrain.add_layer(game, level, tiles, level.appearance(layer).offset, &mut known)?;
            }
        }
        Ok(terrain)
    }

    fn add_layer(
        &mut self,
        game: &Game,
        level: &Level,
        layer: &TileLayer,
        offset: glam::Vec2,
        (additions, masks): &mut (Additions, Masks),
    ) -> Result<(), Problem> {
        let (grid, level_cell) = (layer.grid(&level.grid), level.grid.cell.as_vec2());
        let flat = grid.orientation == Orientation::Orthogonal;
        let is_aligned = !flat || (grid.cell == level.grid.cell && offset == glam::Vec2::ZERO);
        let loose = layer.loose.iter().map(|loose| (loose.cell, loose.tile, Some(loose.offset)));
        let mut known: FxHashMap<Tile, Vec<Piece>> = FxHashMap::default();
        // Most tiles keep within their own cells, and make of an empty one what the last of their like did.
        let mut last: Option<(Tile, u32, CellFlags)> = None;
        for (cell, tile, shift) in layer.tiles.iter().map(|(cell, tile)| (cell, tile, None)).chain(loose) {
            let empty =
                self.bounds.index_of(cell).filter(|index| is_aligned && shift.is_none() && self.cells[*index] == 0);
            if let Some((index, (_, filling, flags))) = empty.zip(last.filter(|(like, ..)| *like == tile)) {
                (self.cells[index], self.flags[index]) = (filling, flags);
                continue;
            }
            let pieces = match known.entry(tile) {
                Entry::Occupied(pieces) => pieces.into_mut(),
                Entry::Vacant(gap) => gap.insert(tile_pieces::of(game, tile, &grid, level_cell, masks)?),
            };
            let offset = offset + shift.unwrap_or_default();
            let corner = match flat {
                true => (cell.as_dvec2() * grid.cell.as_dvec2() + offset.as_dvec2()) / level_cell.as_dvec2(),
                false => cell.as_dvec2(),
            };
            let corner = IVec2::from_array(corner.to_array().map(units::length));
            let mut keeps_within = true;
            for piece in pieces.iter().map(|piece| piece.shifted(corner)) {
                keeps_within &= piece.bounds.cells() == CellRect::spanning(cell, cell);
                for cell in piece.bounds.cells().intersection(self.bounds).cells() {
                    self.add(cell, piece, additions);
                }
            }
            last = empty.filter(|_| keeps_within).map(|index| (tile, self.cells[index], self.flags[index])).or(last);
        }
        Ok(())
    }

    fn add(&mut self, cell: Cell, piece: Piece, additions: &mut Additions) {
        let (Some(index), Some(piece)) = (self.bounds.index_of(cell), piece.within(cell)) else { return };
        self.flags[index] = self.flags[index].or(CellFlags::of(&piece));
        let old = self.cells[index];
        self.cells[index] = *additions.entry((old, piece)).or_insert_with(|| {
            let mut filling = self.fillings[old as usize].clone();
            if filling.contains(&piece) {
                return old;
            }
            filling.push(piece);
            self.fillings.push(filling);
            self.fillings.len() as u32 - 1
        });
    }

    /// Each different set of pieces that some cell holds.
    pub(crate) fn fillings(&self) -> &[Vec<Piece>] {
        &self.fillings
    }

    pub(crate) fn mark(&mut self, index: usize, flags: CellFlags) {
        self.flags[index] = self.flags[index].or(flags);
    }

    pub fn bounds(&self) -> CellRect {
        self.bounds
    }

    /// Nothing, outside the level.
    #[inline]
    pub fn flags(&self, cell: Cell) -> CellFlags {
        self.bounds.index_of(cell).map_or(CellFlags(0), |index| self.flags[index])
    }

    /// Whether a small body that stands on whole tiles can move `dx` and still do so, with nothing in its way.
    /// Most bodies spend most ticks like this, and it takes two look-ups to know.
    #[inline(always)]
    pub(crate) fn is_clear_floor(&self, body: Aabb, dx: i32) -> bool {
        let lead = if dx > 0 { body.max.x + dx - 1 } else { body.min.x + dx };
        let ahead = units::cell_of(IVec2::new(lead, body.min.y));
        let (from_corner, width) = ((ahead - self.bounds.origin).as_uvec2(), self.bounds.size.x as usize);
        let index = from_corner.y as usize * width + from_corner.x as usize;
        body.max.y == (ahead.y + 1) * CELL
            && dx.abs() < CELL
            && from_corner.x < self.bounds.size.x
            && self.flags.get(index + width).is_some_and(|below| below.has(CellFlags::FLOOR))
            && !self.flags[index].has(CellFlags::WALL.or(CellFlags::SOLID_OBJECT))
    }

    /// Calls `visit` with each cell of the level that `area` overlaps and that has one of `wanted`.
    #[inline]
    pub(crate) fn each_cell(&self, area: Aabb, wanted: CellFlags, mut visit: impl FnMut(Cell, usize, CellFlags)) {
        let origin = self.bounds.origin;
        let first = (units::cell_of(area.min) - origin).max(IVec2::ZERO);
        let end = (units::cell_of(area.max - 1) - origin + 1).min(self.bounds.size.as_ivec2());
        for row in first.y..end.y {
            for column in first.x..end.x {
                let index = row as usize * self.bounds.size.x as usize + column as usize;
                if self.flags[index].has(wanted) {
                    visit(origin + Cell::new(column, row), index, self.flags[index]);
                }
            }
        }
    }

    #[inline]
    pub(crate) fn pieces_at(&self, cell: Cell, index: usize) -> impl Iterator<Item = Piece> {
        self.fillings[self.cells[index] as usize].iter().map(move |piece| piece.shifted(cell * CELL))
    }

    /// The pieces in a cell, where they lie in the level.
    pub fn pieces(&self, cell: Cell) -> impl Iterator<Item = Piece> {
        self.bounds.index_of(cell).into_iter().flat_map(move |index| self.pieces_at(cell, index))
    }

    /// Whether `body` overlaps a piece that has this role.
    #[inline]
    pub fn touches(&self, body: Aabb, role: Collision) -> bool {
        let wanted = if role == Collision::Deadly { CellFlags::DEADLY } else { CellFlags::SUPPORT };
        let mut found = false;
        self.each_cell(body, wanted, |cell, index, _| {
            found |= self.pieces_at(cell, index).any(|piece| piece.role == role && piece.overlaps(body));
        });
        found
    }

    #[inline]
    pub(crate) fn has_slope(&self, area: Aabb) -> bool {
        let mut found = false;
        self.each_cell(area, CellFlags::SLOPE, |_, _, _| found = true);
        found
    }

    /// How far the ground under the middle of `body` lies below its feet, while it stands on a slope.
    /// A box rests on its corner there, so a sprite drawn this much lower has its feet on the ground.
    pub fn dip_under(&self, body: Aabb) -> i32 {
        let (middle, reach) = ((body.min.x + body.max.x) / 2, (body.max.x - body.min.x).min(CELL));
        let below =
            Aabb { min: IVec2::new(body.min.x, body.max.y - 1), max: IVec2::new(body.max.x, body.max.y + reach) };
        let (mut on_slope, mut dip) = (false, None::<i32>);
        self.each_cell(below, CellFlags::SUPPORT, |cell, index, flags| {
            on_slope |= flags.has(CellFlags::SLOPE);
            let under =
                self.pieces_at(cell, index).filter(|piece| (piece.bounds.min.x..piece.bounds.max.x).contains(&middle));
            let gaps =
                under.filter(|piece| piece.role != Collision::Deadly).map(|piece| piece.top_at(middle) - body.max.y);
            dip = gaps.filter(|gap| (0..=reach).contains(gap)).chain(dip).min();
        });
        dip.filter(|_| on_slope).unwrap_or(0)
    }
}
