//! Boxes, triangles and rays in three dimensions.

use glam::{Affine3A, Vec3};

pub type Triangle = [Vec3; 3];

/// A box along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volume {
    pub min: Vec3,
    pub max: Vec3,
}

impl Volume {
    pub const EMPTY: Self = Self { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };
    /// One cell each way, standing on the origin.
    pub const UNIT: Self = Self { min: Vec3::new(-0.5, -0.5, 0.0), max: Vec3::new(0.5, 0.5, 1.0) };

    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |all, point| all.union(Self { min: point, max: point }))
    }

    pub fn is_empty(self) -> bool {
        !self.min.cmple(self.max).all()
    }

    pub fn centre(self) -> Vec3 {
        (self.min + self.max) / 2.0
    }

    /// The middle of its underside.
    pub fn foot(self) -> Vec3 {
        self.centre().with_z(self.min.z)
    }

    pub fn size(self) -> Vec3 {
        self.max - self.min
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn grown(self, by: f32) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    pub fn holds(self, point: Vec3) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }

    /// The bits of a corner's position say at which end of x, y and z it is.
    pub fn corners(self) -> [Vec3; 8] {
        std::array::from_fn(|bits| Vec3::select([1, 2, 4].map(|bit| bits & bit != 0).into(), self.max, self.min))
    }

    /// The box around this one once it is placed.
    pub fn placed(self, placement: &Affine3A) -> Self {
        if self.is_empty() {
            return self;
        }
        let (centre, half) = (placement.transform_point3(self.centre()), placement.matrix3.abs() * (self.size() / 2.0));
        Self { min: centre - half, max: centre + half }
    }

    /// What is left of it once `hole` is cut out.
    pub fn less(mut self, hole: Self) -> Vec<Self> {
        if !self.overlaps(hole) {
            return vec![self];
        }
        let mut left = Vec::new();
        for axis in 0..3 {
            let (mut below, mut above) = (self, self);
            (below.max[axis], above.min[axis]) = (hole.min[axis], hole.max[axis]);
            left.extend([below, above].into_iter().filter(|part| part.size()[axis] > 0.001));
            (self.min[axis], self.max[axis]) = (self.min[axis].max(hole.min[axis]), self.max[axis].min(hole.max[axis]));
        }
        left
    }
}

/// Distances along it count in lengths of `way`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    pub from: Vec3,
    pub way: Vec3,
}

impl Ray {
    pub fn between(from: Vec3, to: Vec3) -> Self {
        Self { from, way: to - from }
    }

    pub fn at(&self, distance: f32) -> Vec3 {
        self.from + self.way * distance
    }

    pub fn placed(&self, placement: &Affine3A) -> Self {
        Self { from: placement.transform_point3(self.from), way: placement.transform_vector3(self.way) }
    }

    /// Where it enters the box, which is below 0 if it starts inside, and where it leaves.
    #[inline]
    pub fn through(&self, volume: Volume) -> Option<(f32, f32)> {
        let way = Vec3::select(self.way.cmpeq(Vec3::ZERO), Vec3::splat(1e-20), self.way);
        let (a, b) = ((volume.min - self.from) / way, (volume.max - self.from) / way);
        let (enters, leaves) = (a.min(b).max_element(), a.max(b).min_element());
        (enters <= leaves && leaves >= 0.0 && !volume.is_empty()).then_some((enters, leaves))
    }

    /// From either side.
    #[inline]
    pub fn meets(&self, [a, b, c]: &Triangle) -> Option<f32> {
        // A little past each edge, so that no ray slips between two triangles.
        const SLACK: f32 = 1e-4;
        let (first, second, offset) = (b - a, c - a, self.from - a);
        let (across, along) = (self.way.cross(second), offset.cross(first));
        let scale = first.dot(across).recip();
        let (u, v, distance) = (offset.dot(across) * scale, self.way.dot(along) * scale, second.dot(along) * scale);
        (u >= -SLACK && v >= -SLACK && u + v <= 1.0 + SLACK && distance >= 0.0).then_some(distance)
    }

    pub fn meets_plane(&self, point: Vec3, normal: Vec3) -> Option<Vec3> {
        let distance = (point - self.from).dot(normal) / self.way.dot(normal);
        (distance.is_finite() && distance > 0.0).then(|| self.at(distance))
    }
}
