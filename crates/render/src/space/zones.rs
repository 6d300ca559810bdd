//! A level's cells and the portals between them, and which of them can be seen from where.

use glam::{Affine3A, IVec2, Vec3};
use playproof_level::{Block, Level, ObjectId, model::Volume};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::eye::{Sight, WHOLE};
use crate::quad::Bounds;

/// A cell's position among the level's, counting from 1.
pub(super) type Zone = u32;
pub(super) const OUTDOORS: Zone = 0;
const SQUARE: f32 = 16.0;

#[derive(Clone, PartialEq)]
pub(super) struct Cell {
    pub id: ObjectId,
    pub bounds: Volume,
    /// From the level into its own axes, in cells; and its box there.
    pub inward: Affine3A,
    pub own: Volume,
}

impl Cell {
    fn holds(&self, point: Vec3, margin: f32) -> bool {
        self.own.grown(margin).holds(self.inward.transform_point3(point))
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Portal {
    pub corners: [Vec3; 8],
    pub bounds: Volume,
    pub joins: SmallVec<[Zone; 4]>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Zones {
    pub cells: Vec<Cell>,
    pub portals: Vec<Portal>,
    /// By zone.
    portals_of: Vec<Vec<usize>>,
    by_square: FxHashMap<IVec2, Vec<Zone>>,
}

fn squares(volume: Volume) -> impl Iterator<Item = IVec2> {
    let [first, last] = [volume.min, volume.max].map(|at| (at.truncate() / SQUARE).floor().as_ivec2());
    let last = last.min(first.saturating_add(IVec2::splat(256)));
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}

impl Zones {
    pub fn of(level: &Level, portals: &[Affine3A]) -> Self {
        let mut zones = Self::default();
        for object in level.objects().filter(|object| object.block(None).is_some_and(Block::is_cell)) {
            let placement = object.box_placement(None);
            let (scale, turn, at) = placement.to_scale_rotation_translation();
            let (bounds, own) = (Volume::UNIT.placed(&placement), Volume::UNIT.placed(&Affine3A::from_scale(scale)));
            zones.cells.push(Cell {
                id: object.id,
                bounds,
                inward: Affine3A::from_rotation_translation(turn, at).inverse(),
                own,
            });
            squares(bounds.grown(0.1))
                .for_each(|square| zones.by_square.entry(square).or_default().push(zones.cells.len() as Zone));
        }
        zones.portals_of = vec![Vec::new(); zones.cells.len() + 1];
        for placement in portals {
            let (corners, bounds) =
                (Volume::UNIT.corners().map(|at| placement.transform_point3(at)), Volume::UNIT.placed(placement));
            let mut joins = zones.overlapping(bounds);
            let mut sides = Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).map(|side| (Vec3::Z + side) / 2.0);
            if sides
                .any(|side| !joins.iter().any(|zone| zones.cell(*zone).holds(placement.transform_point3(side), 0.02)))
            {
                joins.push(OUTDOORS);
            }
            joins.iter().for_each(|zone| zones.portals_of[*zone as usize].push(zones.portals.len()));
            zones.portals.push(Portal { corners, bounds, joins });
        }
        zones
    }

    pub fn cell(&self, zone: Zone) -> &Cell {
        &self.cells[zone as usize - 1]
    }

    fn overlapping(&self, volume: Volume) -> SmallVec<[Zone; 4]> {
        let near = squares(volume)
            .take(if self.cells.is_empty() { 0 } else { usize::MAX })
            .filter_map(|square| self.by_square.get(&square));
        let overlaps = |zone: &Zone| self.cell(*zone).own.grown(0.01).overlaps(volume.placed(&self.cell(*zone).inward));
        let mut found: SmallVec<[Zone; 4]> = near.flatten().copied().filter(overlaps).collect();
        found.sort_unstable();
        found.dedup();
        found
    }

    /// The zones from which a box may be seen, and the one that its middle is in.
    pub fn around(&self, volume: Volume) -> (SmallVec<[Zone; 4]>, Zone) {
        let mut zones = self.overlapping(volume);
        let home = zones.iter().copied().find(|zone| self.cell(*zone).holds(volume.centre(), 0.0));
        // What reaches a cell's sides or its top is its shell, which shows outside too.
        let encloses = |cell: &Cell| {
            let (inside, own) = (cell.own.grown(-0.1), volume.placed(&cell.inward));
            own.min.cmpge(inside.min.with_z(cell.own.min.z - 0.01)).all()
                && own.max.cmple(inside.max).all()
                && own.max.z > cell.own.min.z + Block::THICKNESS + 0.01
        };
        if !zones.iter().any(|zone| encloses(self.cell(*zone))) {
            zones.push(OUTDOORS);
        }
        (zones, home.unwrap_or(OUTDOORS))
    }

    /// Each zone that can be seen, with the part of the target that it shows in.
    pub fn seen(&self, sight: &Sight) -> FxHashMap<Zone, Bounds> {
        let at = sight.eye.at;
        let mut here = self.overlapping(Volume { min: at, max: at }.grown(0.15));
        if !here.iter().any(|zone| self.cell(*zone).holds(at, -Block::THICKNESS / 2.0)) {
            here.push(OUTDOORS);
        }
        let mut seen: FxHashMap<Zone, Bounds> = here.iter().map(|zone| (*zone, WHOLE)).collect();
        while let Some(zone) = here.pop() {
            for portal in self.portals_of[zone as usize].iter().map(|index| &self.portals[*index]) {
                let own = if portal.bounds.grown(0.2).holds(at) { Some(WHOLE) } else { sight.window(portal.corners) };
                let Some(window) = own.and_then(|own| own.intersection(seen[&zone])) else { continue };
                for next in portal.joins.iter().copied() {
                    let wider = seen.get(&next).map_or(window, |known| known.union(window));
                    here.extend((seen.insert(next, wider) != Some(wider)).then_some(next));
                }
            }
        }
        seen
    }
}
