//! Which animation each entity shows. It listens to the simulation and never writes back.

use std::collections::BTreeMap;

use glam::IVec2;
use playproof_level::Sprite;
use playproof_sim::{Entity, EntityId, Event, Outcome, Rules, State, TICKS_PER_SECOND, Tick, units};

/// Keeps a script that removes entities without end from filling the screen and the memory.
const MOST_PUFFS: usize = 512;

/// What the entities' looks depend on beyond the state. A new one suits any state; copy it along to rewind.
#[derive(Clone, Debug, Default)]
pub struct Animator {
    gaits: BTreeMap<EntityId, Gait>,
    pub(crate) puffs: Vec<Puff>,
    /// The state's clock stops when the level ends, and the animations go on.
    ticks_since_end: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Gait {
    animation: &'static str,
    since: Tick,
    /// How far below its body it was drawn in the tick before, and in this one, in cells.
    dip: [f32; 2],
}

/// An animation that plays once where something happened.
#[derive(Clone, Debug)]
pub(crate) struct Puff {
    /// As it was then.
    pub entity: Entity,
    pub animation: &'static str,
    pub since: Tick,
    until: Tick,
    pub dip: f32,
}

impl Animator {
    /// Call after each step with its events, and go on calling at the same rate once the level has ended.
    pub fn observe(&mut self, rules: &Rules, state: &State, events: &[Event]) {
        self.ticks_since_end = (state.outcome != Outcome::Running).then(|| self.ticks_since_end.map_or(0, |n| n + 1));
        let now = self.now(state);
        self.puffs.retain(|puff| (puff.since..puff.until).contains(&now));
        for event in events {
            let found = match event {
                Event::Removed(entity) => Some((*entity, "gone")),
                Event::Landed(id) => state.entity(rules, *id).map(|entity| (*entity, "dust")),
                Event::Jumped(id) => state.entity(rules, *id).map(|entity| {
                    let mut on_the_ground = *entity;
                    on_the_ground.position -= entity.moved.extend(0);
                    (on_the_ground, "dust")
                }),
                _ => None,
            };
            let puff = found.and_then(|(entity, animation)| Puff::new(rules, entity, animation, now));
            self.puffs.extend(puff.filter(|_| self.puffs.len() < MOST_PUFFS));
        }
        let gaits = state.entities.iter().filter_map(|entity| {
            let wanted = gait_of(rules, state, entity);
            let has_it = sprite_of(rules, entity)?.animations.contains_key(wanted);
            let animation = if has_it { wanted } else { Sprite::RESTING };
            let before = self.gaits.get(&entity.id);
            let since = before.filter(|gait| gait.animation == animation).map_or(now, |gait| gait.since);
            let dipped = before.map_or(0.0, |gait| gait.dip[1]);
            let dip = if entity.on_ground { dip_under(rules, entity) } else { dipped / 2.0 };
            Some((entity.id, Gait { animation, since, dip: [dipped, dip] }))
        });
        self.gaits = gaits.collect();
    }

    /// Whether the level ended before the latest tick, so that nothing moved in it.
    pub(crate) fn has_stopped(&self) -> bool {
        self.ticks_since_end.is_some_and(|ticks| ticks > 0)
    }

    fn now(&self, state: &State) -> Tick {
        Tick(state.tick.0.saturating_add(self.ticks_since_end.unwrap_or(0)))
    }

    pub(crate) fn milliseconds_since(&self, state: &State, since: Tick) -> u64 {
        u64::from(self.now(state).0.saturating_sub(since.0)) * 1000 / u64::from(TICKS_PER_SECOND)
    }

    /// The name of the entity's animation, and the milliseconds for which it has played.
    pub fn animation<'a>(&self, state: &'a State, id: EntityId) -> (&'a str, u64) {
        let (name, since) = match (state.poses.get(&id), self.gaits.get(&id)) {
            (Some(pose), _) => (&*pose.animation, pose.since),
            (None, Some(gait)) => (gait.animation, gait.since),
            (None, None) => (Sprite::RESTING, Tick(0)),
        };
        (name, self.milliseconds_since(state, since))
    }

    /// How far below its body the entity is drawn so that its feet touch a slope, in cells.
    pub(crate) fn dip(&self, id: EntityId, blend: f32) -> f32 {
        self.gaits.get(&id).map_or(0.0, |Gait { dip: [before, now], .. }| before + (now - before) * blend)
    }
}

impl Puff {
    fn new(rules: &Rules, entity: Entity, animation: &'static str, now: Tick) -> Option<Self> {
        let frames = &sprite_of(rules, &entity)?.animations.get(animation)?.frames;
        let milliseconds: f64 = frames.iter().map(|frame| f64::from(frame.milliseconds)).sum();
        let until = Tick(now.0.saturating_add(units::ticks(milliseconds / 1000.0)));
        Some(Self { entity, animation, since: now, until, dip: dip_under(rules, &entity) })
    }
}

fn sprite_of<'a>(rules: &'a Rules, entity: &Entity) -> Option<&'a Sprite> {
    rules.game.sprites.get(rules.kinds[entity.kind].schema.sprite.as_ref()?).map(|sprite| &**sprite)
}

fn dip_under(rules: &Rules, entity: &Entity) -> f32 {
    rules.terrain.dip_under(entity.bounds()) as f32 / units::CELL as f32
}

fn gait_of(rules: &Rules, state: &State, entity: &Entity) -> &'static str {
    let gravity = state.setup(rules, entity).gravity;
    let moves = entity.moved != IVec2::ZERO && (gravity == 0 || entity.velocity.x != 0);
    match state.outcome {
        Outcome::Died if entity.player.is_some() => "dead",
        Outcome::Finished { .. } if entity.player.is_some() => "win",
        Outcome::Running if gravity != 0 && !entity.on_ground => {
            if entity.velocity.y.signum() == -gravity.signum() {
                "jump"
            } else {
                "fall"
            }
        }
        Outcome::Running if moves => "run",
        _ => Sprite::RESTING,
    }
}
