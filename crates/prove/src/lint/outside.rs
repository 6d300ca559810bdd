//! An object outside the level.

use playproof_sim::{Aabb, motion::Motion, units::CELL};

use super::{Findings, Subject};

/// The top is open, so what is no more than this many cells above it may be reached, or fall in.
const HEADROOM: i32 = 16;

pub(super) fn check(subject: &Subject<'_>, found: &mut Findings) {
    let Some(rules) = subject.rules else { return };
    let bounds = subject.level.bounds;
    for placed in &rules.placed {
        let (setup, mut field) = (rules.first_setup(&placed.entity), Aabb::of_cells(bounds));
        field.min.y -= if setup.enclosed { 0 } else { HEADROOM * CELL };
        if placed.entity.bounds().overlaps(field) || matches!(setup.motion, Motion::Patrol(_)) {
            continue;
        }
        let message = format!("{} is outside the level", placed.object.describe());
        let finding = found.add(subject.severity_of_misplaced(placed), message).on_object(&placed.object).on_key("at");
        if !bounds.is_empty() {
            let (first, last) = (bounds.origin, bounds.end() - 1);
            finding.help(format!("the level runs from cell {first} to cell {last}"));
            let at = placed.object.at.truncate().clamp(first.as_vec2() + 0.5, last.as_vec2() + 0.5);
            finding.fix_object("Move it inside", move |object| object.at = at.extend(object.at.z));
        }
        finding.fix_by_removing_object();
    }
}
