//! Entities with `sight` notice players in a cone that walls cut short.

use crate::{Call, EntityId, World};

pub(crate) fn look(world: &mut World<'_>, watchful: &[EntityId]) {
    let (rules, state) = (&**world.rules, &*world.state);
    for watcher in watchful.iter().filter_map(|id| state.entity(rules, *id)) {
        let Some(sight) = &state.setup(rules, watcher).sight else { continue };
        for player in (0..state.inputs.len() as u8).filter_map(|number| state.player(number)) {
            let offset = (player.position - watcher.position).truncate().as_dvec2();
            let facing = watcher.direction().as_dvec2();
            let off_axis = || libm::atan2(facing.perp_dot(offset), facing.dot(offset)).abs().to_degrees();
            let in_cone = offset.length() <= f64::from(sight.range.0) && off_axis() <= sight.angle / 2.0;
            let meets = player.id != watcher.id && player.mask & watcher.mask != 0;
            let hidden = || {
                state
                    .cast(rules, watcher, watcher.centre(), player.centre())
                    .is_some_and(|hit| hit.entity != Some(player.id))
            };
            if in_cone && meets && !hidden() {
                world.log.waiting.push_back((watcher.id, Call::See(player.id)));
            }
        }
    }
}
