//! How a running level looks beyond its state: animations, flourishes, and what kinds draw. It listens to the simulation and never writes back.

use std::sync::Arc;

use glam::{IVec2, Vec2, Vec3};
use playproof_level::{Problem, Sprite};
use playproof_sim::{
    Entity, EntityId, Event, Outcome, Rules, Scripts, State, TICKS_PER_SECOND, Tick,
    drawing::{Burst, Looks, Measure},
    units,
};

use crate::{
    Fonts,
    flourishes::Flourishes,
    space::{self, Orbit, Playing},
};

/// Keeps a script that removes entities without end from filling the screen and the memory.
const MOST_PUFFS: usize = 512;

/// What the entities' looks depend on beyond the state. A new one suits any state; copy it along to rewind.
#[derive(Clone, Debug, Default)]
pub struct Animator {
    /// In id order.
    gaits: Vec<Gait>,
    flourishes: Flourishes,
    pub(crate) looks: Arc<Looks>,
    fonts: Option<Arc<Fonts>>,
    pub(crate) puffs: Vec<Puff>,
    /// The state's clock stops when the level ends, and the animations go on.
    ticks_since_end: Option<u32>,
    /// The camera of a 3D level.
    pub orbit: Orbit,
    /// How far a level in relief is turned, in the tick before and in this one, in radians.
    pub turn: [f32; 2],
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Gait {
    id: EntityId,
    animation: &'static str,
    since: Tick,
    /// The one that it took the place of, and when that began.
    before: (&'static str, Tick),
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
        self.flourishes.observe(rules, state, events, self.seconds(state, 1.0));
        if rules.level.is_3d() {
            return self.observe_space(rules, state);
        }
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
        let sprites: Vec<_> =
            rules.kinds.iter().map(|kind| rules.game.sprites.get(kind.schema.sprite.as_ref()?)).collect();
        let mut last = 0;
        let gaits = state.entities.iter().filter_map(|entity| {
            let (sprite, wanted) = (sprites[entity.kind.index()]?, gait_of(rules, state, entity));
            let has_it = sprite.animations.contains_key(wanted);
            let animation = if has_it { wanted } else { Sprite::RESTING };
            let before = self.gait(entity.id, &mut last);
            let since = before.filter(|gait| gait.animation == animation).map_or(now, |gait| gait.since);
            let dipped = before.map_or(0.0, |gait| gait.dip[1]);
            let dip = if entity.on_ground { dip_under(rules, entity) } else { dipped / 2.0 };
            Some(Gait { id: entity.id, animation, since, before: (animation, since), dip: [dipped, dip] })
        });
        self.gaits = gaits.collect();
    }

    fn observe_space(&mut self, rules: &Rules, state: &State) {
        self.orbit.follow(rules, state);
        let (now, mut last) = (self.now(state), 0);
        let gaits = state.entities.iter().map(|entity| {
            let animation = space::gait_of(rules, state, entity);
            let fresh = Gait { id: entity.id, animation, since: now, before: (animation, now), dip: [0.0; 2] };
            let old = self.gait(entity.id, &mut last).copied().unwrap_or(fresh);
            // A body takes a stair in one tick, and is seen to take several.
            let stepped = entity.velocity.z as f32 / units::CELL as f32;
            let is_stair = animation == "run" && old.animation == "run" && entity.on_ground && !self.has_stopped();
            let dip = [old.dip[1], (old.dip[1] + if is_stair { stepped } else { 0.0 }) * 0.65];
            if old.animation == animation {
                Gait { dip, ..old }
            } else {
                Gait { before: (old.animation, old.since), dip, ..fresh }
            }
        });
        self.gaits = gaits.collect();
    }

    pub(crate) fn playing<'a>(&self, state: &'a State, id: EntityId, blend: f32) -> Playing<'a> {
        let gait =
            self.gait(id, &mut 0).map_or([(Sprite::RESTING, Tick(0)); 2], |it| [(it.animation, it.since), it.before]);
        let playing = state.poses.get(&id).map_or(gait, |pose| [(&*pose.animation, pose.since), gait[0]]);
        playing.map(|(name, since)| (name, (self.seconds(state, blend) - since.seconds()).max(0.0) as f32))
    }

    /// Runs the kinds' `draw` handlers. Call it before drawing, with the `blend` that will be drawn.
    pub fn redraw(
        &mut self,
        scripts: &mut dyn Scripts,
        rules: &Arc<Rules>,
        state: &State,
        blend: f32,
    ) -> Result<(), Problem> {
        let seconds = self.seconds(state, blend);
        let fonts: Arc<dyn Measure> = self.fonts.get_or_insert_with(|| Arc::new(Fonts::new(&rules.game))).clone();
        let looks = Arc::make_mut(&mut self.looks);
        looks.drawing.begin(seconds);
        looks.entities.clear();
        // Before the first tick no `on_start` has run, and a handler may lack what that sets up.
        scripts
            .draw(rules, state, &fonts, looks)
            .or_else(|problem| if state.tick.0 == 0 { Ok(()) } else { Err(problem) })
    }

    /// Each with its place in cells.
    pub(crate) fn bursts(&self, state: &State, blend: f32) -> impl Iterator<Item = (Burst, Vec3)> {
        self.flourishes.bursts(self.seconds(state, blend))
    }

    /// How far the camera is thrown, in cells.
    pub fn shake(&self, state: &State, blend: f32) -> Vec2 {
        self.flourishes.shake(self.seconds(state, blend))
    }

    pub(crate) fn seconds(&self, state: &State, blend: f32) -> f64 {
        (f64::from(self.now(state).0) + f64::from(blend - 1.0)).max(0.0) / f64::from(TICKS_PER_SECOND)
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
        self.animation_in(state, id, self.gait(id, &mut 0))
    }

    #[inline]
    pub(crate) fn animation_in<'a>(&self, state: &'a State, id: EntityId, gait: Option<&Gait>) -> (&'a str, u64) {
        let (name, since) = match (state.poses.get(&id), gait) {
            (Some(pose), _) => (&*pose.animation, pose.since),
            (None, Some(gait)) => (gait.animation, gait.since),
            (None, None) => (Sprite::RESTING, Tick(0)),
        };
        (name, self.milliseconds_since(state, since))
    }

    /// `last` is where the one before was found, and saves the search when entities come in order.
    #[inline]
    pub(crate) fn gait(&self, id: EntityId, last: &mut usize) -> Option<&Gait> {
        let next = Some(*last + 1).filter(|next| self.gaits.get(*next).is_some_and(|gait| gait.id == id));
        *last = next.or_else(|| self.gaits.binary_search_by_key(&id, |gait| gait.id).ok())?;
        self.gaits.get(*last)
    }
}

impl Gait {
    /// How far below its body the entity is drawn so that its feet touch a slope, in cells.
    #[inline]
    pub fn dip(&self, blend: f32) -> f32 {
        self.dip[0] + (self.dip[1] - self.dip[0]) * blend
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
