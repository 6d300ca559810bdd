//! One tick, from top to bottom. The order is part of every game's behaviour.

use std::{slice::IterMut, sync::Arc};

use glam::IVec2;
use playproof_level::Problem;
use smallvec::SmallVec;

use crate::{
    Call, Entity, EntityId, Event, Handler, Input, Log, Outcome, Rules, Scripts, Setup, Solidity, State, World,
    motion::{self, Intent, Motion},
    mover::Mover,
    obstacles::Obstacles,
    senses,
    state::{self, OwnSetups},
    touch,
    units::{CELL, FASTEST},
};

/// The top is open, but what gets this far above it, or past a side, is not coming back.
const LOST_BEYOND: i32 = 256 * CELL;
/// A player whose gravity points up is lost this far over the top, which leaves time for it to turn back.
const LOST_ABOVE: i32 = 16 * CELL;

/// Moves `state` on by one tick, and leaves what happened in `log`. A level that has ended stays as it is.
///
/// A script's fault stops the tick where it was: the state can be shown, but should not be stepped further.
pub fn step(
    rules: &Arc<Rules>,
    scripts: &mut dyn Scripts,
    state: &mut State,
    input: &Input,
    log: &mut Log,
) -> Result<(), Problem> {
    log.events.clear();
    log.touched.clear();
    log.watchers.clear();
    if state.outcome != Outcome::Running {
        return Ok(());
    }
    log.waiting.clear();
    log.leaving.clear();
    scripts.begin_tick();
    state.tick.0 += 1;
    for (number, (latest, before)) in state.inputs.iter_mut().enumerate() {
        (*before, *latest) = (latest.buttons, input.player(number));
    }

    let mut world = World { rules, state, log };
    let may_have_platforms = queue_opening_calls(&mut world, input) || !world.log.waiting.is_empty();
    world.run_waiting(scripts)?;
    let watchful = move_bodies(&mut world, may_have_platforms);
    world.run_waiting(scripts)?;
    touch::resolve(&mut world, scripts, &watchful)?;
    senses::notice(&mut world, &watchful);
    world.run_waiting(scripts)
}

/// Starts, messages, timers and then per-tick handlers. Returns whether any awake entity patrols or is solid.
fn queue_opening_calls(world: &mut World<'_>, input: &Input) -> bool {
    let (rules, state, waiting) = (world.rules, &mut *world.state, &mut world.log.waiting);
    if !state.unstarted.is_empty() {
        waiting.extend(std::mem::take(&mut state.unstarted).into_iter().map(|id| (id, Call::Start)));
    }
    for message in input.messages.iter().cloned().map(Arc::new) {
        let listeners =
            state.all_entities(rules).filter(|entity| rules.kinds[entity.kind].handlers.has(Handler::Message));
        waiting.extend(listeners.map(|entity| (entity.id, Call::Message(message.clone()))));
    }
    if !state.timers.is_empty() {
        let due = state.timers.partition_point(|timer| timer.due <= state.tick);
        waiting.extend(state.timers.drain(..due).map(|timer| (timer.entity, Call::Timer(timer.name))));
    }
    let mut has_platforms = false;
    for entity in &mut state.entities {
        entity.moved = IVec2::ZERO;
        let setup = state::setup_of(rules, &state.own_setups, entity);
        has_platforms |= matches!(setup.motion, Motion::Patrol(_)) | (entity.solidity != Solidity::Open);
        if setup.handlers.has(Handler::Tick) {
            waiting.push_back((entity.id, Call::Tick));
        }
    }
    has_platforms
}

/// Patrols go first, so that whatever rides one keeps up with it exactly. Returns the entities that sense or see.
fn move_bodies(world: &mut World<'_>, may_have_platforms: bool) -> SmallVec<[EntityId; 4]> {
    let (rules, log) = (&**world.rules, &mut *world.log);
    let State { entities, resting, own_setups, inputs, .. } = &mut *world.state;
    let platforms = if may_have_platforms { &mut entities[..] } else { &mut [] };
    for entity in platforms.iter_mut() {
        if let Motion::Patrol(patrol) = &state::setup_of(rules, own_setups, entity).motion {
            patrol.update(entity);
        }
    }

    let mut obstacles = Obstacles::new(rules, resting, platforms);
    let is_flat = rules.solids.is_none();
    let mut watchful = SmallVec::new();
    let mut lost: SmallVec<[EntityId; 4]> = SmallVec::new();
    let mut bodies = entities.iter_mut();
    while let Some((body, setup)) = next_to_move(&mut bodies, own_setups, &obstacles) {
        if setup.is_watchful() {
            watchful.push(body.id);
        }
        let (id, left, was_on_ground) = (body.id, body.bounds().min.x, body.on_ground);
        let input = body.player.and_then(|number| inputs.get(usize::from(number)));
        let intent = || input.map_or(Intent::default(), |(latest, before)| rules.steering.intent(latest, *before));
        let mut mover = Mover { obstacles: &obstacles, setup, body };
        let driven =
            !matches!(setup.motion, Motion::Patrol(_)) && (!setup.rests() || mover.body.velocity != glam::IVec3::ZERO);
        if driven && obstacles.any_awake() && setup.collides && is_flat && mover.yield_to_solids() {
            log.waiting.push_back((id, Call::Hurt(None)));
        }
        let normal = match &setup.motion {
            _ if !driven => IVec2::ZERO,
            Motion::Walk(walk) => walk.update(&mut mover),
            Motion::Platformer(platformer) => {
                let (normal, jumped) = platformer.update(&mut mover, intent());
                log.events.extend(jumped.then_some(Event::Jumped(id)));
                normal
            }
            Motion::OnFoot(on_foot) => {
                let (normal, jumped) = on_foot.update(&mut mover, intent());
                log.events.extend(jumped.then_some(Event::Jumped(id)));
                normal
            }
            Motion::TopDown(topdown) => topdown.update(&mut mover, intent()),
            Motion::Flying(flying) => flying.update(&mut mover, intent()),
            Motion::Swimming(swimming) => swimming.update(&mut mover, intent()),
            Motion::Free | Motion::Patrol(_) => mover.drift(),
        };

        if body.on_ground && !was_on_ground && (if is_flat { body.moved.y } else { body.velocity.z }) != 0 {
            log.events.push(Event::Landed(id));
        }
        if setup.handlers.has(Handler::Hit) {
            // Standing on the ground is not hitting it again each tick.
            let normal = normal.with_y(if is_flat && was_on_ground && body.on_ground && setup.gravity != 0 {
                0
            } else {
                normal.y
            });
            log.waiting.extend((normal != IVec2::ZERO).then_some((id, Call::Hit(normal))));
        }
        if body.solidity != Solidity::Open && driven {
            obstacles.update(left, body);
        }
        if is_lost(rules, body, driven) || (setup.gravity < 0 && has_fallen_upward(rules, body)) {
            lost.push(id);
        }
    }
    drop(obstacles);
    lost.into_iter().for_each(|id| world.kill(id));
    world.settle();
    watchful
}

/// Lets bodies stroll until it comes to one that does more.
#[inline(never)]
fn next_to_move<'a, 'b>(
    bodies: &mut IterMut<'b, Entity>,
    own_setups: &'a OwnSetups,
    obstacles: &Obstacles<'a>,
) -> Option<(&'b mut Entity, &'a Setup)> {
    let (rules, any_awake) = (obstacles.rules, obstacles.any_awake());
    bodies.find_map(|body| {
        let setup = state::setup_of(rules, own_setups, body);
        let is_alone = !any_awake || (setup.stroll != 0 && obstacles.is_alone(body, FASTEST + CELL));
        if is_alone && motion::stroll(body, setup.stroll, rules) { None } else { Some((body, setup)) }
    })
}

/// A patrol may dip below the level, since it comes back.
#[inline]
fn is_lost(rules: &Rules, body: &Entity, can_fall: bool) -> bool {
    let bounds = body.bounds();
    let has_fallen =
        rules.solids.as_ref().map_or(bounds.min.y >= rules.edges.max.y, |solids| body.position.z < solids.floor);
    (can_fall && has_fallen) || !bounds.overlaps(rules.edges.grown(LOST_BEYOND))
}

/// Other bodies may float off, as balloons do.
fn has_fallen_upward(rules: &Rules, body: &Entity) -> bool {
    body.player.is_some()
        && match &rules.solids {
            Some(solids) => body.position.z - LOST_ABOVE > solids.top,
            None => body.bounds().max.y < rules.edges.min.y - LOST_ABOVE,
        }
}
