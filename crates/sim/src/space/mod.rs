//! Bodies in a 3D level. Each is an upright cylinder when it moves, and a box to the others.

mod facet;
mod glide;
mod solids;

use glam::{Vec2, Vec3};
use playproof_level::{
    Object,
    model::{Ray, Volume},
};

pub use facet::Facet;
pub use glide::Footing;
pub use solids::{Ladder, Solids};

use crate::{
    Aabb, CellFlags, Entity, EntityId, Kind, Rules, Setup, Solidity, State,
    motion::Motion,
    obstacles::Obstacles,
    units::{self, CELL},
};

/// A body cannot overlap a solid one, so it touches one from this far above or below.
const SKIN: f32 = 1.0 / 64.0;

/// Where a ray ends, in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    pub position: Vec3,
    pub normal: Vec3,
    /// `None` for scenery.
    pub entity: Option<EntityId>,
}

/// A hold on a ladder.
#[derive(Clone, Copy)]
pub struct Grip {
    pub toward: Vec2,
    pub is_at_foot: bool,
}

pub(crate) fn facing(object: &Object) -> Vec2 {
    Vec2::from_angle(object.angle.to_radians()).perp()
}

/// What stands still, such as a door, turns its box with it.
pub(crate) fn body_size(object: &Object, kind: &Kind) -> Vec3 {
    let size = object.extent(Some(&kind.schema)) * object.scale.abs();
    if object.angle == 0.0 || kind.setup.motion != Motion::Free {
        return size;
    }
    let way = facing(object).abs();
    let plan = Vec2::new(size.x * way.y + size.y * way.x, size.x * way.x + size.y * way.y);
    ((plan * 1024.0).round() / 1024.0).extend(size.z)
}

impl Setup {
    /// The box of a body that has this setup, in cells.
    #[inline]
    pub fn volume(&self, body: &Entity) -> Volume {
        let (foot, half) = (body.place(), units::in_cells(body.half));
        Volume { min: foot - half.extend(0.0), max: foot + half.extend(self.height) }
    }
}

#[inline]
fn plan_of(volume: Volume) -> Aabb {
    let point = |corner: Vec3| (corner.truncate() * CELL as f32).as_ivec2();
    Aabb { min: point(volume.min), max: point(volume.max) }
}

impl Obstacles<'_> {
    /// Calls `visit` with each entity that may stop `body` within `area`, and its box, perhaps more than once.
    #[inline]
    fn each_box(&self, area: Volume, body: &Entity, mut visit: impl FnMut(&Entity, Volume)) {
        let (rules, plan) = (self.rules, plan_of(area));
        let mut offer = |other: &Entity| {
            let volume = rules.first_setup(other).volume(other);
            if volume.overlaps(area) {
                visit(other, volume);
            }
        };
        rules.terrain.each_cell(plan, CellFlags::SOLID_OBJECT, |_, index, _| {
            self.solids_resting_at(index, body).for_each(&mut offer)
        });
        if self.any_awake() {
            self.awake_in(plan, body).for_each(offer);
        }
    }
}

impl Rules {
    /// The body's hold on a ladder, if it is at one and more than a `step` below its top.
    pub fn grip(&self, body: &Entity, step: f32) -> Option<Grip> {
        let (foot, radius) = (body.place(), units::in_cells(body.half).min_element());
        self.solids.as_ref()?.ladders.iter().find_map(|ladder| {
            let offset = foot - ladder.foot;
            let (out, aside) = (offset.truncate().dot(ladder.facing), offset.truncate().perp_dot(ladder.facing));
            let is_at =
                out.abs() <= ladder.size.y / 2.0 + radius + 0.1 && aside.abs() <= ladder.size.x / 2.0 + radius / 2.0;
            // Just short of a step, so that one who climbs is up far enough to walk off.
            let is_on = (-step..ladder.size.z - step * 0.7).contains(&offset.z);
            (is_at && is_on).then(|| Grip { toward: -ladder.facing * out.signum(), is_at_foot: offset.z < 0.1 })
        })
    }
}

impl State {
    #[inline]
    pub fn volume(&self, rules: &Rules, entity: &Entity) -> Volume {
        self.setup(rules, entity).volume(entity)
    }

    /// Whether two bodies share some height, as all do in a flat level.
    #[inline]
    pub fn are_level(&self, rules: &Rules, a: &Entity, b: &Entity) -> bool {
        rules.solids.is_none() || {
            let (a, b) = (self.volume(rules, a), self.volume(rules, b));
            a.min.z < b.max.z + SKIN && b.min.z < a.max.z + SKIN
        }
    }

    /// The first scenery or solid entity on the line that would stop `caster`, unless the line starts inside it.
    pub fn cast_in_space(&self, rules: &Rules, caster: &Entity, from: Vec3, to: Vec3) -> Option<Strike> {
        let ray = Ray::between(from, to);
        let mut nearest = rules.solids.as_ref()?.cast(&ray).map(|(share, normal)| (share, normal, None));
        let level = Volume {
            min: units::in_cells(rules.edges.min).extend(f32::MIN),
            max: units::in_cells(rules.edges.max).extend(f32::MAX),
        };
        let obstacles = Obstacles::new(rules, &self.resting, &self.entities);
        let around = Volume::around([from, to]).grown(SKIN);
        obstacles.each_box(
            Volume { min: around.min.max(level.min), max: around.max.min(level.max) },
            caster,
            |other, volume| {
                let sooner = |(enters, _): &(f32, f32)| (0.0..=nearest.map_or(1.0, |known| known.0)).contains(enters);
                if let Some((share, _)) =
                    ray.through(volume).filter(sooner).filter(|_| other.solidity == Solidity::Solid)
                {
                    let offset = (ray.at(share) - volume.centre()) / volume.size();
                    let axis = offset.abs().max_position();
                    nearest = Some((share, Vec3::AXES[axis] * offset[axis].signum(), Some(other.id)));
                }
            },
        );
        nearest.map(|(share, normal, entity)| Strike { position: ray.at(share), normal, entity })
    }
}
