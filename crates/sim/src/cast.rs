//! Rays against solid tiles and solid entities.

use glam::{DVec2, Vec2};
use playproof_level::Collision;

use crate::{
    Aabb, Entity, EntityId, Piece, Rules, State,
    obstacles::Obstacles,
    units::{self, CELL},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// In cells.
    pub position: Vec2,
    /// The way that the surface faces, one long.
    pub normal: Vec2,
    /// `None` for a tile or the level's side.
    pub entity: Option<EntityId>,
}

impl State {
    /// The first solid thing on the line from `from` to `to`, in cells, that would stop `caster`. Platforms do not,
    /// and neither does something that the line starts inside.
    pub fn cast(&self, rules: &Rules, caster: &Entity, from: Vec2, to: Vec2) -> Option<Hit> {
        if rules.solids.is_some() {
            let height = self.volume(rules, caster).centre().z;
            let hit = self.cast_in_space(rules, caster, from.extend(height), to.extend(height))?;
            let normal = hit.normal.truncate().normalize_or_zero();
            return Some(Hit { position: hit.position.truncate(), normal, entity: hit.entity });
        }
        let start = units::point(from).as_dvec2();
        let ray = units::point(to).as_dvec2() - start;
        let obstacles = Obstacles::new(rules, &self.resting, &self.entities);
        let enclosed = self.setup(rules, caster).enclosed;
        let stretches = (ray.length() / f64::from(CELL)).ceil().max(1.0);
        let mut nearest: Option<(f64, DVec2, Option<EntityId>)> = None;
        // A cell's length at a time, so that a long ray looks only at the cells that it crosses.
        for stretch in 0..stretches as u32 {
            let [near, far] = [stretch, stretch + 1].map(|end| f64::from(end) / stretches);
            let [a, b] = [near, far].map(|share| (start + ray * share).as_ivec2());
            obstacles.each(Aabb { min: a.min(b), max: a.max(b) }.grown(2), caster, enclosed, |obstacle| {
                let entry = entry(&obstacle.piece, start, ray).filter(|_| obstacle.piece.role == Collision::Solid);
                if let Some((share, normal)) = entry.filter(|(share, _)| nearest.is_none_or(|known| *share < known.0)) {
                    nearest = Some((share, normal, obstacle.owner));
                }
            });
            if nearest.is_some_and(|(share, ..)| share <= far) {
                break;
            }
        }
        nearest.map(|(share, normal, entity)| Hit {
            position: ((start + ray * share) / f64::from(CELL)).as_vec2(),
            normal: normal.normalize_or_zero().as_vec2(),
            entity,
        })
    }
}

/// At what share of its length the ray enters the piece, and that side's outward direction.
fn entry(piece: &Piece, start: DVec2, ray: DVec2) -> Option<(f64, DVec2)> {
    let (min, max) = (piece.bounds.min.as_dvec2(), piece.bounds.max.as_dvec2());
    let top_outward = DVec2::new(f64::from(piece.right - piece.left), min.x - max.x);
    let sides = [
        (min, DVec2::NEG_X),
        (max, DVec2::X),
        (max, DVec2::Y),
        (min, DVec2::NEG_Y),
        (DVec2::new(min.x, piece.left.into()), top_outward),
    ];
    let (mut enters, mut leaves) = (None::<(f64, DVec2)>, 1.0_f64);
    for (point, outward) in sides {
        let (outside_by, closing) = ((start - point).dot(outward), -ray.dot(outward));
        if closing > 0.0 && enters.is_none_or(|(share, _)| outside_by / closing > share) {
            enters = Some((outside_by / closing, outward));
        } else if closing < 0.0 {
            leaves = leaves.min(outside_by / closing);
        } else if closing == 0.0 && outside_by > 0.0 {
            return None;
        }
    }
    enters.filter(|(share, _)| (0.0..=leaves).contains(share))
}
