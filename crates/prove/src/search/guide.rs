//! How far each cell is from the nearest of some targets, worked out only as far as it is asked.

use std::{cmp::Reverse, collections::BinaryHeap};

use glam::{IVec2, IVec3};
use playproof_sim::units::CELL;

use super::{
    bits::Bits,
    map::{Map, Passage, Way},
    runner::{Deadline, Stop},
    storeys::Link,
};

/// The distance across one cell.
pub(crate) const STRIDE: u32 = 16;
/// What a step costs that the map thinks cannot be made, or one through a solid object.
pub(crate) const DETOUR: u32 = 8192 * STRIDE;
/// With no way there at all.
pub(crate) const FAR: u32 = 1 << 28;

/// Follows a distance in each of [`Guide::cells`]: a [`Way`], or this at a target.
const ARRIVED: u32 = 4;
/// Or this in a 3D level, where the way is that of the best link.
const LINKED: u32 = 5;

pub(crate) struct Guide {
    /// [`FAR`] less the distance, then three bits for the way to go. Zero, which costs nothing to fill, is unknown.
    cells: Vec<u32>,
    waiting: BinaryHeap<Reverse<u64>>,
    obstacles: Bits,
}

impl Guide {
    /// A target is a cell, and the distance that it counts as having.
    pub fn new(map: &Map, targets: impl Iterator<Item = (usize, u32)>, obstacles: Bits) -> Self {
        let mut guide = Self { cells: vec![0; map.area()], waiting: BinaryHeap::new(), obstacles };
        targets.for_each(|(cell, distance)| guide.offer(cell, distance, ARRIVED));
        guide
    }

    #[inline]
    fn known(&self, cell: usize) -> u32 {
        FAR - (self.cells[cell] >> 3)
    }

    #[inline]
    fn offer(&mut self, cell: usize, distance: u32, way: u32) {
        let known = self.known(cell);
        if distance < known {
            self.waiting.push(Reverse(u64::from(distance) << 32 | cell as u64));
        }
        // Of two ways that are as good, running comes before jumping.
        if distance < known || (distance == known && way < Way::Up as u32 && self.cells[cell] & 7 != ARRIVED) {
            self.cells[cell] = (FAR - distance) << 3 | way;
        }
    }

    pub fn distance(&mut self, map: &Map, cell: usize, deadline: &Deadline) -> Result<u32, Stop> {
        let mut settled = 0_u32;
        while let Some(&Reverse(next)) = self.waiting.peek().filter(|next| (next.0 >> 32) < self.known(cell).into()) {
            self.waiting.pop();
            let (distance, to) = ((next >> 32) as u32, next as u32 as usize);
            if distance > self.known(to) {
                continue;
            }
            if let Some(storeys) = &map.storeys {
                storeys.each_arriving(to, |from, link| {
                    self.offer(from, (distance + self.link_cost(from, link)).min(FAR - 1), LINKED)
                });
            } else {
                for (from, way) in map.leading_to(to) {
                    self.offer(from, (distance + self.cost(map, from, way, to)).min(FAR - 1), way as u32);
                }
            }
            settled += 1;
            if settled.is_multiple_of(4096) {
                deadline.check()?;
            }
        }
        Ok(self.known(cell))
    }

    #[inline]
    fn cost(&self, map: &Map, from: usize, way: Way, to: usize) -> u32 {
        let length = match way {
            Way::Down if map.falls => STRIDE / 2,
            Way::Left | Way::Right if !map.is_foothold(to) => STRIDE + 1,
            _ => STRIDE,
        };
        length + u32::from(map.is_deadly(to)) * 16 * STRIDE + self.difficulty(from, map.passage(from, way))
    }

    #[inline]
    fn difficulty(&self, from: usize, passage: Passage) -> u32 {
        [0, 8 * STRIDE, DETOUR][passage as usize] + u32::from(self.obstacles.contains(from)) * DETOUR
    }

    fn link_cost(&self, from: usize, link: &Link) -> u32 {
        (link.length * STRIDE as f32) as u32 + self.difficulty(from, link.passage)
    }

    #[inline]
    fn link<'a>(&self, map: &'a Map, cell: usize) -> Option<&'a Link> {
        let links = map.storeys.as_ref().filter(|_| self.cells[cell] & 7 == LINKED)?.leaving(cell);
        links.iter().min_by_key(|link| self.known(link.to as usize) + self.link_cost(cell, link))
    }

    fn way(&self, cell: usize) -> Option<Way> {
        Way::ALL.get(self.cells[cell] as usize & 7).copied().filter(|_| self.cells[cell] != 0)
    }

    /// The distance from a point, which also counts how far across its cell it is.
    #[inline]
    pub fn estimate(&mut self, map: &Map, point: IVec2, deadline: &Deadline) -> Result<u32, Stop> {
        let cell = map.index_at(point);
        let distance = self.distance(map, cell, deadline)?;
        let across = ((point & (CELL - 1)) - CELL / 2) * STRIDE as i32 / CELL;
        let linked = || self.link(map, cell).map_or(IVec2::ZERO, |link| link.way.map(i32::from).into());
        Ok((distance + STRIDE).saturating_add_signed(-across.dot(self.way(cell).map_or_else(linked, Way::offset))))
    }

    /// Which way to steer from a cell whose distance has been asked: -1, 0 or 1 on each axis, with a z of 1 to jump in 3D.
    pub fn heading(&self, map: &Map, mut cell: usize) -> IVec3 {
        if let Some(Link { way: [x, y], jumps, .. }) = self.link(map, cell) {
            return IVec3::new((*x).into(), (*y).into(), (*jumps).into());
        }
        let mut heading = IVec2::ZERO;
        // A jump is steered toward where it will land.
        for step in 0..if map.falls { 6 } else { 2 } {
            let Some(way) = self.way(cell) else { break };
            let offset = if step < 2 { way.offset() } else { way.offset().with_y(0) };
            heading = IVec2::select(heading.cmpeq(IVec2::ZERO), offset, heading);
            cell = map.step(cell, way);
        }
        heading.extend(0)
    }
}
