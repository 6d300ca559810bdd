//! The level as cells, with a rough idea of where a jump can take the player. It only ever guides.

mod jumps;

use std::sync::Arc;

use glam::{IVec2, Vec3};
use playproof_level::{Cell, CellRect};
use playproof_sim::{
    Aabb, CellFlags, Entity, Rules, Setup,
    units::{self, CELL},
};

use super::storeys::Storeys;

/// The top is open, so this many rows above it are mapped too.
const HEADROOM: u32 = 8;
/// Heights and ranges are kept in eighths of a cell.
const EIGHTHS: i32 = 8;

const WALL: u8 = 1;
const DEADLY: u8 = 2;
/// Its top edge stops a fall.
const FLOOR: u8 = 4;
/// The player can stay in it.
const FOOTHOLD: u8 = 8;
/// Something that moves can carry the player through it.
const CARRIED: u8 = 16;
/// Something scripted in it might throw the player.
const THROWN: u8 = 32;
/// Too narrow or too low for the player.
const CRAMPED: u8 = 64;
/// A foothold on a whole, level tile.
const LEDGE: u8 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Left,
    Right,
    Up,
    Down,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub fn offset(self) -> IVec2 {
        [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y, IVec2::Y][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Passage {
    Easy,
    /// At the very end of a jump.
    Doubtful,
    Implausible,
}

#[derive(Clone, Copy, Default)]
struct Spot {
    flags: u8,
    /// The most that any jump through here has left: upward, and then to the left and to the right.
    rise: u8,
    range: [u8; 2],
}

pub(crate) struct Map {
    /// With a wall all round, so that every cell that is open has four neighbours.
    bounds: CellRect,
    spots: Vec<Spot>,
    pub falls: bool,
    /// For a 3D level, whose cells are joined by this and not by being next to each other.
    pub storeys: Option<Storeys>,
}

/// The point by which a body is in a cell: its centre, or for a tall one the middle of its lowest cell.
#[inline]
pub(crate) fn anchor(body: &Entity) -> IVec2 {
    body.position.truncate() + IVec2::new(0, (body.half.y - CELL / 2).max(0))
}

impl Map {
    pub fn new(rules: &Arc<Rules>, player: &Setup, falls: bool) -> Self {
        if let Some(solids) = &rules.solids {
            return Self::of_storeys(Storeys::new(rules, solids, player), player.gravity != 0);
        }
        let level = rules.level.bounds;
        let headroom = if player.enclosed { 0 } else { HEADROOM };
        let size = level.size + glam::UVec2::new(2, headroom + 2);
        let bounds = CellRect { origin: level.origin - IVec2::new(1, headroom as i32 + 1), size };
        let mut map =
            Self { bounds, spots: vec![Spot { flags: WALL, ..Spot::default() }; bounds.area()], falls, storeys: None };
        for cell in (CellRect { origin: bounds.origin + 1, size: size - 2 }).cells() {
            let (own, below) = (rules.terrain.flags(cell), rules.terrain.flags(cell + IVec2::Y));
            let stands = below.has(CellFlags::SUPPORT.or(CellFlags::SOLID_OBJECT))
                || (own.has(CellFlags::SUPPORT) && !own.has(CellFlags::FLOOR))
                || (player.enclosed && cell.y + 1 == level.end().y);
            let is_ledge = falls && below.has(CellFlags::FLOOR) && !own.has(CellFlags::WALL);
            let index = map.index(cell);
            map.spots[index].flags = match () {
                () if own.has(CellFlags::FULL) => WALL,
                () if own.has(CellFlags::DEADLY) => DEADLY,
                () => {
                    (u8::from(is_ledge) * LEDGE)
                        | (u8::from(own.has(CellFlags::FLOOR)) * FLOOR)
                        | (u8::from(stands || !falls) * FOOTHOLD)
                }
            };
        }
        map.mark_cramped(player);
        if falls {
            rules.placed.iter().for_each(|placed| map.mark_help(&placed.entity, rules.first_setup(&placed.entity)));
            map.spread_jumps(player);
        }
        map
    }

    fn of_storeys(storeys: Storeys, has_gravity: bool) -> Self {
        let bounds = CellRect { size: storeys.plan.size * glam::UVec2::new(1, storeys.count as u32), ..storeys.plan };
        let standing = FOOTHOLD | (u8::from(has_gravity) * LEDGE);
        let spot = |index| Spot { flags: storeys.place(index).1.map_or(0, |_| standing), ..Spot::default() };
        Self { bounds, spots: (0..bounds.area()).map(spot).collect(), falls: false, storeys: Some(storeys) }
    }

    /// The step from where a body is in the level to where it is on the map.
    #[inline]
    fn unfolding(&self, body: &Entity) -> IVec2 {
        let Some(storeys) = &self.storeys else { return IVec2::ZERO };
        let (cell, height) = (units::cell_of(body.position.truncate()), body.place().z);
        let storey =
            if body.player.is_some() { storeys.storey(cell, height) } else { storeys.nearest_storey(cell, height) };
        IVec2::new(0, storey as i32 * storeys.plan.size.y as i32 * CELL)
    }

    /// Where a body is on the map.
    #[inline]
    pub fn anchor(&self, body: &Entity) -> IVec2 {
        if self.storeys.is_some() { body.position.truncate() + self.unfolding(body) } else { anchor(body) }
    }

    pub fn area_of(&self, body: &Entity) -> Aabb {
        body.bounds().shifted(self.unfolding(body))
    }

    /// Where a point of the map is in the level, in cells, on its floor.
    pub fn folded(&self, point: IVec2) -> Vec3 {
        let Some(storeys) = &self.storeys else { return units::in_cells(point).extend(0.0) };
        let (cell, height) = storeys.place(self.index_at(point));
        (cell.as_vec2() + units::in_cells(point & (CELL - 1))).extend(height.unwrap_or(0.0))
    }

    fn mark_cramped(&mut self, player: &Setup) {
        let needed = (player.half * 2 + CELL - 1) / CELL;
        for (stride, needed) in [(1, needed.x as usize), (self.width(), needed.y as usize)] {
            for first in (stride..self.spots.len()).filter(|_| needed > 1) {
                if self.is_wall(first - stride) && !self.is_wall(first) {
                    let open = (0..needed).take_while(|step| !self.is_wall(first + step * stride)).count();
                    (0..open)
                        .filter(|_| open < needed)
                        .for_each(|step| self.spots[first + step * stride].flags |= CRAMPED);
                }
            }
        }
    }

    #[inline]
    pub fn width(&self) -> usize {
        self.bounds.size.x as usize
    }

    pub fn area(&self) -> usize {
        self.spots.len()
    }

    /// A cell outside the map counts as the nearest one inside.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        let local = (cell - self.bounds.origin).min(self.bounds.size.as_ivec2() - 2).max(IVec2::ONE);
        local.y as usize * self.width() + local.x as usize
    }

    #[inline]
    pub fn index_at(&self, point: IVec2) -> usize {
        self.index(units::cell_of(point))
    }

    /// The open cells that a body overlaps.
    pub fn cells_of(&self, body: Aabb) -> impl Iterator<Item = usize> {
        let middle = body.min + (body.max - body.min) / 2;
        let floor = self.storeys.as_ref().map(|storeys| (storeys, storeys.place(self.index_at(middle))));
        let cells =
            body.shifted(floor.map_or(IVec2::ZERO, |(_, (cell, _))| (cell - units::cell_of(middle)) * CELL)).cells();
        let inside = cells.intersection(self.bounds);
        let cells = if inside.is_empty() { CellRect::spanning(cells.origin, cells.origin) } else { inside };
        cells.cells().filter_map(move |cell| match floor {
            // What hangs over the edge of a gallery is not reached from the hall below.
            Some((storeys, (_, Some(height)))) => Some(storeys.cell_at(cell, height))
                .filter(|index| storeys.place(*index).1.is_none_or(|own| own > height - 2.0)),
            Some((storeys, _)) => Some(storeys.cell_at(cell, 0.0)),
            None => Some(self.index(cell)),
        })
    }

    #[inline]
    pub fn step(&self, from: usize, way: Way) -> usize {
        let width = self.width() as isize;
        from.wrapping_add_signed([-1, 1, -width, width][way as usize])
    }

    /// The open cells from which one step leads to `to`.
    #[inline]
    pub fn leading_to(&self, to: usize) -> impl Iterator<Item = (usize, Way)> {
        let width = self.width();
        let before = [to + 1, to - 1, to + width, to - width];
        before.into_iter().zip(Way::ALL).filter(|(from, _)| !self.is_wall(*from))
    }

    /// For a cell that is open: itself and the eight next to it.
    pub fn around(&self, cell: usize) -> impl Iterator<Item = usize> {
        [cell - self.width(), cell, cell + self.width()].into_iter().flat_map(|middle| middle - 1..=middle + 1)
    }

    #[inline]
    pub fn is_wall(&self, index: usize) -> bool {
        self.spots.get(index).is_none_or(|spot| spot.flags & WALL != 0)
    }

    #[inline]
    pub fn is_foothold(&self, index: usize) -> bool {
        self.spots[index].flags & FOOTHOLD != 0
    }

    #[inline]
    pub fn is_ledge(&self, index: usize) -> bool {
        self.spots[index].flags & LEDGE != 0
    }

    #[inline]
    pub fn is_helped(&self, index: usize) -> bool {
        self.spots[index].flags & (CARRIED | THROWN) != 0
    }

    #[inline]
    pub fn is_deadly(&self, index: usize) -> bool {
        self.spots[index].flags & DEADLY != 0
    }

    #[inline]
    pub fn passage(&self, from: usize, way: Way) -> Passage {
        let (spot, next) = (self.spots[from], self.spots[self.step(from, way)]);
        let (left, needed) = match way {
            _ if next.flags & CRAMPED != 0 => return Passage::Implausible,
            Way::Down if next.flags & FLOOR != 0 => return Passage::Implausible,
            _ if !self.falls => return Passage::Easy,
            Way::Down => return Passage::Easy,
            Way::Up => (spot.rise, EIGHTHS),
            Way::Left => (spot.range[0], 2 * EIGHTHS),
            Way::Right => (spot.range[1], 2 * EIGHTHS),
        };
        match i32::from(left) {
            0 => Passage::Implausible,
            left if left < needed => Passage::Doubtful,
            _ => Passage::Easy,
        }
    }
}
