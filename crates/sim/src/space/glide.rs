//! Moves an upright cylinder among triangles: along walls, up steps and slopes, and down onto floors.
//!
//! Whatever is between a step above its foot and its head pushes it sideways, and the highest floor below that holds it.

use glam::{IVec2, IVec3, Vec2, Vec3};
use playproof_level::model::Volume;
use smallvec::SmallVec;

use super::Facet;
use crate::{
    EntityId, Solidity,
    motion::Motion,
    mover::Mover,
    units::{self, CELL, FARTHEST, FASTEST},
};

/// A wall may be this far inside a body.
const TOLERANCE: f32 = 0.002;
const MOST_PUSHES: usize = 6;

/// What a body can stand on.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    /// The highest edge, in cells.
    pub step: f32,
    /// The cosine of the steepest slope.
    pub level: f32,
}

impl Motion {
    pub fn footing(&self) -> Footing {
        if let Self::OnFoot(on_foot) = self { on_foot.footing() } else { Footing { step: 0.1, level: 0.7 } }
    }
}

struct Cylinder<'a> {
    radius: f32,
    height: f32,
    footing: Footing,
    /// What is near, with the entity that it is a side of, and whether that is only stood on.
    facets: &'a [(&'a Facet, Option<EntityId>, bool)],
}

impl Cylinder<'_> {
    /// The way out of the wall that is deepest inside it. A wall at its very middle gives no way.
    fn deepest(&self, foot: Vec3) -> Option<Vec2> {
        let (point, low, high) = (foot.truncate(), foot.z + self.footing.step, foot.z + self.height - TOLERANCE);
        let (mut least, mut away) = (self.radius - TOLERANCE, None);
        for (facet, ..) in self.facets.iter().filter(|(facet, _, is_platform)| !is_platform && facet.bounds.max.z > low)
        {
            let is_ground = facet.normal.z >= self.footing.level && facet.height_at(point) <= low;
            let Some(nearest) = (!is_ground).then(|| facet.nearest_between(point, low, high)).flatten() else {
                continue;
            };
            let distance = nearest.distance(point);
            if distance < least {
                (least, away) = (distance, Some((point - nearest).normalize_or_zero() * (self.radius - distance)));
            }
        }
        away
    }

    /// The highest floor that is no more than a step above the foot.
    fn floor(&self, foot: Vec3) -> Option<(f32, Option<EntityId>)> {
        let (highest, mut best) = (foot.z + self.footing.step, None::<(f32, _)>);
        for (facet, owner, _) in self.facets.iter().filter(|(facet, ..)| facet.normal.z >= self.footing.level) {
            let may_be_best = facet.bounds.min.z <= highest && best.is_none_or(|(known, _)| facet.bounds.max.z > known);
            let heights =
                may_be_best.then(|| facet.heights_near(foot.truncate(), self.radius - 2.0 * TOLERANCE)).flatten();
            if let Some([height, _]) =
                heights.filter(|[height, _]| *height <= highest && best.is_none_or(|(known, _)| *height > known))
            {
                best = Some((height, *owner));
            }
        }
        best
    }

    /// The highest that the foot can go.
    fn headroom(&self, foot: Vec3) -> f32 {
        let above = self.facets.iter().filter(|(facet, _, is_platform)| facet.normal.z > 0.3 && !is_platform);
        let heights = above.filter_map(|(facet, ..)| {
            let [_, nearest] = facet.heights_near(foot.truncate(), self.radius - 2.0 * TOLERANCE)?;
            Some(nearest - self.height)
        });
        heights.filter(|height| *height >= foot.z - 2.0 * TOLERANCE).fold(f32::MAX, f32::min)
    }
}

impl Mover<'_> {
    pub(crate) fn fall_in_space(&mut self, gravity: i32) {
        // On the ground its upward speed only tells how the ground rose.
        let (rise, most) =
            (if self.body.on_ground && gravity != 0 { 0 } else { self.body.velocity.z }, self.setup.max_fall);
        self.body.velocity.z = (rise - gravity).clamp(rise.min(-most), rise.max(most));
    }

    /// Moves by the body's velocity, which loses its part into whatever it meets. Gives the way that a wall faces.
    pub(crate) fn travel_in_space(&mut self) -> IVec2 {
        let (body, before) = (&*self.body, self.body.position.z);
        let under = body
            .riding
            .filter(|_| body.on_ground)
            .and_then(|id| self.obstacles.awake_in(body.bounds().grown(FASTEST), body).find(|other| other.id == id));
        let carried = under.map_or(IVec3::ZERO, |platform| platform.velocity);
        let normal = self.glide((body.velocity + carried).as_vec3() / CELL as f32);

        let (body, bounce) = (&mut *self.body, self.setup.bounce);
        let wall = normal.truncate().normalize_or_zero();
        let into = -(body.velocity.truncate().as_vec2().dot(wall).min(0.0)) as i32;
        body.velocity += (wall * (into + bounce.times(into)) as f32).as_ivec2().extend(0);
        let rebound = -bounce.times(body.velocity.z);
        if normal.z != 0.0 && rebound.abs() > 2 * self.setup.gravity.abs() {
            (body.velocity.z, body.on_ground) = (rebound, false);
        } else if normal.z != 0.0 {
            body.velocity.z = if body.on_ground && self.setup.gravity != 0 { body.position.z - before } else { 0 };
        }
        wall.round().as_ivec2()
    }

    /// Gives the way that the wall which stopped it faces, with a z of 1 for a floor and -1 for a ceiling.
    pub(crate) fn glide(&mut self, by: Vec3) -> Vec3 {
        let (rules, start) = (self.obstacles.rules, self.body.place());
        let Some(solids) = rules.solids.as_ref().filter(|_| self.setup.collides) else {
            self.arrive(start + by);
            return Vec3::ZERO;
        };
        let (radius, height) = (units::in_cells(self.body.half).min_element().max(0.02), self.setup.height);
        let footing = self.setup.motion.footing();
        let footing = Footing { step: footing.step.clamp(0.01, (height / 2.0).max(0.01)), ..footing };
        let swept = Volume::around([start, start + by]).grown(by.length() + 0.05);
        let area = Volume {
            min: swept.min - Vec2::splat(radius).extend(footing.step),
            max: swept.max + Vec2::splat(radius).extend(height + footing.step),
        };

        let mut sides: Vec<(Facet, Option<EntityId>, bool)> = Vec::new();
        self.obstacles.each_box(area, self.body, |other, volume| {
            // One that is caught inside a box may walk out of it.
            let (is_platform, is_new) =
                (other.solidity == Solidity::Platform, sides.iter().all(|side| side.1 != Some(other.id)));
            if is_new && !volume.holds(start + Vec3::Z * height / 2.0) {
                let facets = Facet::of_box(volume).take(if is_platform { 2 } else { 12 });
                sides.extend(facets.map(|facet| (facet, Some(other.id), is_platform)));
            }
        });
        let mut facets: SmallVec<[_; 32]> =
            sides.iter().map(|(facet, owner, is_platform)| (facet, *owner, *is_platform)).collect();
        solids.each(area, |facet| facets.push((facet, None, false)));
        let cylinder = Cylinder { radius, height, footing, facets: &facets };

        let parts = (by.truncate().length() / (0.8 * radius)).max(by.z.abs() / (0.8 * height)).ceil().clamp(1.0, 64.0);
        let (mut foot, mut normal) = (start, Vec3::ZERO);
        for _ in 0..parts as u32 {
            foot = self.stride(&cylinder, foot, by / parts, &mut normal);
        }
        self.arrive(foot);
        normal
    }

    /// One move that is too short to pass through anything.
    fn stride(&mut self, cylinder: &Cylinder<'_>, from: Vec3, by: Vec3, normal: &mut Vec3) -> Vec3 {
        let edges = self.obstacles.rules.edges;
        let [least, most] =
            [units::in_cells(edges.min) + cylinder.radius, units::in_cells(edges.max) - cylinder.radius];
        let clings = self.body.on_ground && self.setup.gravity > 0;
        // If it ends up wedged, it tries only to fall, and failing that it is held where it is.
        for sideways in [by.truncate(), Vec2::ZERO] {
            let wanted = from.truncate() + sideways;
            let mut foot = wanted.min(most).max(least).extend(from.z);
            let top = if by.z > 0.0 { cylinder.headroom(from).max(from.z) } else { f32::MAX };
            let floor = |foot: Vec3| cylinder.floor(foot.with_z(foot.z.max(from.z)));
            foot.z = (from.z + by.z).min(top).max(floor(foot).map_or(f32::MIN, |(height, _)| height.min(from.z)));
            for _ in 0..MOST_PUSHES {
                let Some(away) = cylinder.deepest(foot) else { break };
                foot += away.extend(0.0);
            }
            let lowest = if clings { foot.z - cylinder.footing.step } else { foot.z };
            let (pushed_at, ground) = (foot.z, floor(foot).filter(|(height, _)| *height >= lowest - TOLERANCE));
            foot.z =
                ground.map_or(foot.z, |(height, _)| if by.z > 0.0 && !clings { height.max(foot.z) } else { height });
            let was_pushed = foot.truncate() != wanted;
            if (was_pushed || foot.z > pushed_at)
                && cylinder.deepest(foot).is_some()
                && cylinder.deepest(from).is_none()
            {
                continue;
            }
            let ground = ground.filter(|_| clings || by.z <= 0.0);
            (self.body.on_ground, self.body.riding) = (ground.is_some(), ground.and_then(|(_, owner)| owner));
            let wall = (foot.truncate() - from.truncate() - by.truncate()).normalize_or_zero();
            let level = if ground.is_some() {
                1.0
            } else if from.z + by.z > top {
                -1.0
            } else {
                normal.z
            };
            *normal = if was_pushed || sideways != by.truncate() { wall } else { normal.truncate() }.extend(level);
            return foot;
        }
        (self.body.on_ground, *normal) = (by.z <= 0.0, (-by.truncate().normalize_or_zero()).extend(-by.z.signum()));
        from
    }

    fn arrive(&mut self, foot: Vec3) {
        // Only the difference is rounded, so that a body which stays does not creep.
        let by = ((foot - self.body.place()) * CELL as f32).round().as_ivec3();
        let to = self.body.position.saturating_add(by).clamp(IVec3::splat(-FARTHEST), IVec3::splat(FARTHEST));
        self.body.shift((to - self.body.position).truncate());
        self.body.position.z = to.z;
    }
}
