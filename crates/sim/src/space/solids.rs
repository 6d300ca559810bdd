//! The triangles of a 3D level's scenery, filed by the squares of its plan.

use glam::{IVec2, Vec2, Vec3};
use playproof_level::{
    Block, Game, Level, Openings,
    model::{Ray, Volume},
};
use xxhash_rust::xxh3::Xxh3;

use super::Facet;
use crate::{Kinds, units};

const MOST_TRIANGLES: usize = 2_000_000;
/// Squares grow until there are no more of them than this, or of places in them.
const MOST_ENTRIES: usize = 4_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Ladder {
    pub foot: Vec3,
    /// Width, depth and height.
    pub size: Vec3,
    pub facing: Vec2,
}

#[derive(Debug)]
pub struct Solids {
    pub facets: Vec<Facet>,
    pub ladders: Vec<Ladder>,
    /// A body below this is lost.
    pub(crate) floor: i32,
    /// The height of the highest scenery or object.
    pub(crate) top: i32,
    bounds: Volume,
    squares: Squares,
    /// Where each square's facets begin in `filed`, and then where the last one's end.
    starts: Vec<u32>,
    filed: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Squares {
    origin: Vec2,
    per_cell: f32,
    count: IVec2,
}

impl Squares {
    #[inline]
    fn at(&self, point: Vec3) -> IVec2 {
        ((point.truncate() - self.origin) * self.per_cell).as_ivec2().min(self.count - 1).max(IVec2::ZERO)
    }

    #[inline]
    fn under(&self, volume: Volume) -> impl Iterator<Item = (IVec2, usize)> + use<> {
        let (first, last, width) = (self.at(volume.min), self.at(volume.max), self.count.x);
        (first.y..=last.y)
            .flat_map(move |y| (first.x..=last.x).map(move |x| (IVec2::new(x, y), (y * width + x) as usize)))
    }
}

impl Solids {
    /// A model that cannot be read stops nothing; the lint tells of it.
    pub(crate) fn new(game: &Game, kinds: &Kinds, level: &Level) -> Result<Self, String> {
        let (openings, mut facets, mut ladders) = (Openings::of(level), Vec::new(), Vec::new());
        for object in level.objects().filter(|object| kinds.named(&object.kind).is_none()) {
            if object.block(None) == Some(Block::Ladder) {
                let size = object.extent(None) * object.scale.abs();
                ladders.push(Ladder { foot: object.at, size, facing: super::facing(object) });
            }
            object.colliders(&openings, |piece| {
                let Ok(prop) = game.models.prop(&piece.model) else { return };
                let placed =
                    prop.collision.iter().map(|corners| corners.map(|at| piece.placement.transform_point3(at)));
                facets.extend(placed.filter_map(Facet::new));
            });
            if facets.len() > MOST_TRIANGLES {
                return Err(format!(
                    "its scenery is past the limit of {MOST_TRIANGLES} triangles that stop bodies: give the largest models simpler collision meshes"
                ));
            }
        }
        let (origin, size) = (level.bounds.origin.as_vec2(), level.bounds.size.as_vec2());
        let mut squares = Squares { origin, per_cell: 2.0, count: IVec2::ONE };
        loop {
            squares.per_cell /= 2.0;
            squares.count = (size * squares.per_cell).ceil().as_ivec2().max(IVec2::ONE);
            let covered =
                |facet: &Facet| (squares.at(facet.bounds.max) - squares.at(facet.bounds.min) + 1).element_product();
            if facets.iter().map(|facet| covered(facet) as usize).sum::<usize>()
                + squares.count.element_product() as usize
                <= MOST_ENTRIES
            {
                break;
            }
        }
        let mut starts = vec![0; squares.count.element_product() as usize + 1];
        facets.iter().flat_map(|facet| squares.under(facet.bounds)).for_each(|(_, square)| starts[square] += 1);
        (1..starts.len()).for_each(|square| starts[square] += starts[square - 1]);
        let mut filed = vec![0; starts[starts.len() - 1] as usize];
        for (index, facet) in facets.iter().enumerate().rev() {
            for (_, square) in squares.under(facet.bounds) {
                starts[square] -= 1;
                filed[starts[square] as usize] = index as u32;
            }
        }
        let bounds = facets.iter().fold(Volume::EMPTY, |all, facet| all.union(facet.bounds));
        let top = level.objects().map(|object| object.at.z).fold(bounds.max.z, f32::max);
        let [floor, top] = [level.space().floor, top].map(|height| units::length(height.into()));
        Ok(Self { facets, ladders, floor, top, bounds, squares, starts, filed })
    }

    /// Calls `visit` once with each facet whose box touches `area`.
    #[inline]
    pub fn each<'a>(&'a self, area: Volume, mut visit: impl FnMut(&'a Facet)) {
        let first = self.squares.at(area.min);
        for (square, index) in self.squares.under(area) {
            for facet in &self.filed[self.starts[index] as usize..self.starts[index + 1] as usize] {
                let facet = &self.facets[*facet as usize];
                let touches = facet.bounds.min.cmple(area.max).all() && area.min.cmple(facet.bounds.max).all();
                if touches && self.squares.at(facet.bounds.min).max(first) == square {
                    visit(facet);
                }
            }
        }
    }

    /// The share of its length at which the ray first meets a facet, and the way that this faces.
    pub fn cast(&self, ray: &Ray) -> Option<(f32, Vec3)> {
        let (enters, leaves) = ray.through(self.bounds.grown(0.01))?;
        let (from, to) = (enters.max(0.0), leaves.min(1.0));
        let stretches =
            (ray.way.truncate().length() * (to - from) * self.squares.per_cell / 2.0).ceil().clamp(1.0, 8192.0);
        let mut nearest: Option<(f32, Vec3)> = None;
        for stretch in 0..stretches as u32 {
            let [near, far] = [stretch, stretch + 1].map(|end| from + (to - from) * end as f32 / stretches);
            self.each(Volume::around([ray.at(near), ray.at(far)]).grown(0.001), |facet| {
                if let Some(share) =
                    ray.meets(&facet.corners).filter(|share| *share <= nearest.map_or(1.0, |known| known.0))
                {
                    nearest = Some((share, facet.normal * -facet.normal.dot(ray.way).signum()));
                }
            });
            if nearest.is_some_and(|(share, _)| share <= far) {
                break;
            }
        }
        nearest
    }

    /// The heights at which the upright line through a point meets facets, each with the cosine of its slope, in order.
    pub fn heights_at(&self, point: Vec2) -> Vec<(f32, f32)> {
        let mut heights = Vec::new();
        self.each(Volume { min: point.extend(f32::MIN), max: point.extend(f32::MAX) }, |facet| {
            let near = facet.heights_near(point, 0.001).filter(|_| facet.normal.z > 0.01);
            heights.extend(near.map(|[height, _]| (height, facet.normal.z)));
        });
        heights.sort_by(|a, b| a.0.total_cmp(&b.0));
        heights
    }

    /// A start marked by the middle of a mesh is half sunk. One that can fall is stood on the floor that passes through it.
    pub(crate) fn lift_out(&self, body: &mut crate::Entity, setup: &crate::Setup) {
        let foot = body.place();
        let floors = if setup.gravity > 0 { self.heights_at(foot.truncate()) } else { Vec::new() };
        if let Some((height, _)) =
            floors.into_iter().rfind(|(height, _)| (foot.z - 0.05..foot.z + setup.height).contains(height))
        {
            body.position.z = body.position.z.max(crate::units::length(height.into()));
        }
    }

    pub(crate) fn digest(&self) -> u64 {
        let mut hash = Xxh3::new();
        let numbers = self.facets.iter().flat_map(|facet| facet.corners).flat_map(|corner| corner.to_array());
        numbers.for_each(|number| hash.update(&number.to_le_bytes()));
        hash.digest()
    }
}
