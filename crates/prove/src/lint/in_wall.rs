//! An object inside a wall.

use glam::IVec2;
use playproof_level::{Cell, CellRect, Collision};
use playproof_sim::{Aabb, Terrain, motion::Motion, units::CELL};

use super::{Findings, Subject};

/// How many cells away the fix looks for room.
const REACH: i32 = 6;
/// A body larger than this many cells is an area, which is meant to cover walls.
const LARGEST_BODY: usize = 16;

pub(super) fn check(subject: &Subject<'_>, found: &mut Findings) {
    let Some(rules) = subject.rules else { return };
    let mut steps: Vec<Cell> = CellRect::spanning(Cell::splat(-REACH), Cell::splat(REACH)).cells().collect();
    steps.sort_by_key(|step| (step.length_squared(), step.y));
    for placed in &rules.placed {
        let (setup, body) = (rules.first_setup(&placed.entity), placed.entity.bounds());
        let passes_walls = !setup.collides || matches!(setup.motion, Motion::Patrol(_));
        let middle = Aabb::around(placed.entity.position.truncate(), IVec2::ONE);
        if passes_walls || body.cells().area() > LARGEST_BODY || !rules.terrain.touches(middle, Collision::Solid) {
            continue;
        }
        let message = format!("{} is inside a wall", placed.object.describe());
        let finding = found.add(subject.severity_of_misplaced(placed), message).on_object(&placed.object).on_key("at");
        if let Some(step) = steps.iter().copied().find(|step| has_room(&rules.terrain, body.shifted(step * CELL))) {
            let at = placed.object.at + step.as_vec2().extend(0.0);
            finding.fix_object("Move it out of the wall", move |object| object.at = at);
        }
        finding.fix_by_removing_object();
    }
}

fn has_room(terrain: &Terrain, body: Aabb) -> bool {
    body.cells().intersection(terrain.bounds()) == body.cells()
        && !terrain.touches(body, Collision::Solid)
        && !terrain.touches(body, Collision::Deadly)
}
