//! What happens when bodies overlap: handlers first, then pickups, hazards and exits.

use playproof_level::{Collision, Problem};
use smallvec::SmallVec;

use crate::{Call, Entity, EntityId, Event, Handler, Scripts, Solidity, World, motion::Motion, units::CELL};

/// A body cannot overlap a solid one, so it touches one from this far.
const SKIN: i32 = CELL / 64;
/// Feet that were this far below a hazard's top still land on it.
const STOMP_SLACK: i32 = CELL / 5;
/// How high a player with no jump of its own bounces off a hazard.
const PLAIN_BOUNCE: i32 = CELL;

pub(crate) fn resolve(world: &mut World<'_>, scripts: &mut dyn Scripts, watchful: &[EntityId]) -> Result<(), Problem> {
    let rules = world.rules;
    let mut pairs: SmallVec<[(EntityId, EntityId); 8]> = SmallVec::new();
    let mut on_deadly_tiles: SmallVec<[EntityId; 2]> = SmallVec::new();
    let state = &*world.state;
    for body in watchful.iter().filter_map(|id| state.entity(rules, *id)).filter(|body| state.setup(rules, body).senses)
    {
        let bounds = body.bounds();
        state.each_overlapping(rules, bounds.grown(SKIN), |other| {
            let meets = other.id != body.id && other.mask & body.mask != 0 && state.are_level(rules, body, other);
            let near_enough =
                other.solidity != Solidity::Open || body.solidity != Solidity::Open || other.bounds().overlaps(bounds);
            // Two that both sense are one pair, led by a player if there is one.
            let leads = || {
                !state.setup(rules, other).senses
                    || (body.player.is_none(), body.id) < (other.player.is_none(), other.id)
            };
            if meets && near_enough && leads() {
                pairs.push((body.id, other.id));
            }
        });
        if body.player.is_some() && rules.terrain.touches(bounds, Collision::Deadly) {
            on_deadly_tiles.push(body.id);
        }
    }
    if pairs.is_empty() && on_deadly_tiles.is_empty() && state.contacts.is_empty() {
        return Ok(());
    }
    pairs.sort_unstable();
    pairs.dedup();

    let before = std::mem::take(&mut world.state.contacts);
    for &(a, b) in before.iter().filter(|pair| pairs.binary_search(pair).is_err()) {
        world.log.waiting.extend([(b, Call::Leave(a)), (a, Call::Leave(b))]);
    }
    world.log.waiting.extend(on_deadly_tiles.into_iter().map(|id| (id, Call::Hurt(None))));
    world.run_waiting(scripts)?;

    let mut exit = None;
    for (a, b) in pairs {
        let Some((first, second)) = both(world, a, b) else { continue };
        world.log.touched.extend(first.player.map(|_| b));
        let minds = |entity: &Entity| {
            [Handler::Enter, Handler::Leave].iter().any(|handler| rules.kinds[entity.kind].handlers.has(*handler))
        };
        if minds(&first) || minds(&second) {
            world.state.contacts.push((a, b));
            if before.binary_search(&(a, b)).is_err() {
                world.log.waiting.extend([(b, Call::Enter(a)), (a, Call::Enter(b))]);
            }
        }
        world.log.waiting.extend([(b, Call::Touch(a)), (a, Call::Touch(b))]);
        world.run_waiting(scripts)?;

        if let Some((player, other)) = both(world, a, b).filter(|(first, _)| first.player.is_some()) {
            exit = exit.or(world.state.setup(rules, &other).exit.clone());
            meet_player(world, &player, &other);
            world.run_waiting(scripts)?;
        }
    }
    // Last, so that the result does not depend on whether the exit comes before a hazard in the file.
    if let Some(exit) = exit {
        world.finish(Some(exit.to));
    }
    Ok(())
}

fn both(world: &World<'_>, a: EntityId, b: EntityId) -> Option<(Entity, Entity)> {
    Some((*world.state.entity(world.rules, a)?, *world.state.entity(world.rules, b)?))
}

fn meet_player(world: &mut World<'_>, player: &Entity, other: &Entity) {
    let setup = world.state.setup(world.rules, other);
    let (pickup, stomp) = (
        setup.pickup.as_ref().map(|pickup| (pickup.slot, pickup.amount)),
        setup.hazard.as_ref().map(|hazard| hazard.stomp),
    );
    match stomp {
        Some(true) if lands_on(world, player, other) => {
            world.log.waiting.push_back((other.id, Call::Hurt(Some(player.id))));
            bounce(world, player);
        }
        Some(_) => world.log.waiting.push_back((player.id, Call::Hurt(Some(other.id)))),
        None => {}
    }
    if let Some((slot, amount)) = pickup {
        world.add_carried(slot, amount);
        world.log.events.push(Event::Collected(other.id));
        world.discard(other.id);
    }
}

fn lands_on(world: &World<'_>, player: &Entity, other: &Entity) -> bool {
    if world.rules.solids.is_some() {
        let top = world.state.volume(world.rules, other).max.z;
        return player.velocity.z < other.velocity.z
            && player.position.z - player.velocity.z >= crate::units::length(top.into()) - STOMP_SLACK;
    }
    let (feet_before, top_before) = (player.bounds().max.y - player.moved.y, other.bounds().min.y - other.moved.y);
    player.moved.y > other.moved.y && feet_before <= top_before + STOMP_SLACK
}

/// A full jump if the button is held, and a hop if not.
fn bounce(world: &mut World<'_>, player: &Entity) {
    let height = match &world.state.setup(world.rules, player).motion {
        Motion::Platformer(platformer) => platformer.jump_height.0,
        _ => PLAIN_BOUNCE,
    };
    let is_flat = world.rules.solids.is_none();
    if let Ok(player) = world.launch(player.id, height) {
        player.jumping = is_flat;
    }
}
