//! A triangle, as an upright cylinder meets it.

use glam::{Vec2, Vec3};
use playproof_level::model::{Triangle, Volume};
use smallvec::SmallVec;

#[derive(Clone, Copy, Debug)]
pub struct Facet {
    pub corners: Triangle,
    /// One long, and never downward: both sides stop bodies.
    pub(super) normal: Vec3,
    pub(super) bounds: Volume,
}

impl Facet {
    /// `None` if it has no area.
    pub(super) fn new(corners @ [a, b, c]: Triangle) -> Option<Self> {
        let normal = (b - a).cross(c - a).try_normalize()?;
        Some(Self { corners, normal: normal * normal.z.signum(), bounds: Volume::around(corners) })
    }

    /// The top first.
    pub(super) fn of_box(volume: Volume) -> impl Iterator<Item = Self> {
        const SIDES: [[usize; 4]; 6] =
            [[4, 5, 7, 6], [0, 1, 3, 2], [0, 1, 5, 4], [2, 3, 7, 6], [0, 2, 6, 4], [1, 3, 7, 5]];
        let corners = volume.corners();
        let halves = SIDES.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]);
        halves.filter_map(move |half| Self::new(half.map(|corner| corners[corner])))
    }

    /// Of its plane. Only for one that is not upright.
    #[inline]
    pub(super) fn height_at(&self, point: Vec2) -> f32 {
        self.corners[0].z - (point - self.corners[0].truncate()).dot(self.normal.truncate()) / self.normal.z
    }

    /// Its heights at the point and at its own nearest to that, the lower first, if it is within `radius`.
    #[inline]
    pub(super) fn heights_near(&self, point: Vec2, radius: f32) -> Option<[f32; 2]> {
        let nearest = nearest(&self.corners.map(Vec3::truncate), point);
        let (here, there) = (self.height_at(point), self.height_at(nearest));
        (nearest.distance_squared(point) < radius * radius).then(|| [here.min(there), here.max(there)])
    }

    /// The nearest point, seen from above, of its part between two heights.
    #[inline]
    pub(super) fn nearest_between(&self, point: Vec2, low: f32, high: f32) -> Option<Vec2> {
        if self.bounds.max.z <= low || self.bounds.min.z >= high {
            return None;
        }
        let mut outline: SmallVec<[Vec2; 8]> = SmallVec::new();
        for (from, to) in [(0, 1), (1, 2), (2, 0)].map(|(from, to)| (self.corners[from], self.corners[to])) {
            outline.extend((low..=high).contains(&from.z).then(|| from.truncate()));
            for height in if from.z < to.z { [low, high] } else { [high, low] } {
                if (from.z < height) != (to.z < height) {
                    outline.push(from.truncate().lerp(to.truncate(), (height - from.z) / (to.z - from.z)));
                }
            }
        }
        (!outline.is_empty()).then(|| nearest(&outline, point))
    }
}

/// The point itself, if it is inside the convex outline.
#[inline]
fn nearest(outline: &[Vec2], point: Vec2) -> Vec2 {
    let (mut best, mut least, mut sides) = (outline[0], f32::MAX, [false; 2]);
    let mut from = outline[outline.len() - 1];
    for to in outline.iter().copied() {
        let (edge, offset) = (to - from, point - from);
        let near = from + edge * (offset.dot(edge) / edge.length_squared().max(1e-12)).clamp(0.0, 1.0);
        if near.distance_squared(point) < least {
            (best, least) = (near, near.distance_squared(point));
        }
        let side = edge.perp_dot(offset);
        (sides[0], sides[1]) = (sides[0] | (side > 1e-6), sides[1] | (side < -1e-6));
        from = to;
    }
    if sides[0] == sides[1] { best } else { point }
}
