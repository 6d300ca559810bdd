//! What a handler may do to a running level. Errors are messages for whoever wrote the script.

use std::sync::Arc;

use glam::{IVec2, Vec2, Vec3};
use playproof_level::{Problem, Value, limits};
use rand_core::RngCore;

use crate::{
    Aabb, Call, Entity, EntityId, Event, Handler, KindId, Log, Outcome, Pose, Rules, Scripts, State, Tick, Timer,
    mover::{Forgiveness, Mover},
    obstacles::Obstacles,
    state,
    units::{self, FASTEST},
};

/// Entities that are awake at once, and likewise timers.
const MOST_ENTITIES: usize = 2 * limits::OBJECTS;

pub struct World<'a> {
    pub rules: &'a Arc<Rules>,
    pub state: &'a mut State,
    pub log: &'a mut Log,
}

const GONE: &str = "this entity has been removed; ask `exists` first";

impl World<'_> {
    /// Runs each waiting handler, and those that they give rise to.
    #[inline]
    pub(crate) fn run_waiting(&mut self, scripts: &mut dyn Scripts) -> Result<(), Problem> {
        while let Some((id, call)) = self.log.waiting.pop_front() {
            self.run(scripts, id, &call)?;
        }
        Ok(())
    }

    fn run(&mut self, scripts: &mut dyn Scripts, id: EntityId, call: &Call) -> Result<(), Problem> {
        let exists = |id: EntityId| self.state.entity(self.rules, id).is_some();
        let other_is_gone = matches!(call, Call::Touch(other) | Call::Enter(other) | Call::See(other) | Call::Hear(other) if !exists(*other));
        let Some(entity) = self.state.entity(self.rules, id).filter(|_| !other_is_gone) else { return Ok(()) };
        if self.rules.kinds[entity.kind].handlers.has(call.handler()) {
            scripts.call(self, id, call)?;
        } else if call.handler() == Handler::Hurt {
            self.kill(id);
        }
        self.settle();
        Ok(())
    }

    /// After code that ran outside a step, such as a console's: does what would have followed a handler.
    pub fn finish_handler(&mut self, scripts: &mut dyn Scripts) -> Result<(), Problem> {
        self.settle();
        self.run_waiting(scripts)
    }

    /// Takes away the entities that were removed since it was last called.
    pub(crate) fn settle(&mut self) {
        while let Some(id) = self.log.leaving.pop() {
            self.discard(id);
        }
    }

    pub(crate) fn discard(&mut self, id: EntityId) {
        let Some(entity) = self.state.entity(self.rules, id).copied() else { return };
        let state = &mut *self.state;
        match state.index_of(id) {
            Ok(index) => drop(state.entities.remove(index)),
            Err(_) => state.stop_resting(id),
        }
        let own_fields: Vec<_> = state.fields.range((id, 0)..=(id, u16::MAX)).map(|(key, _)| *key).collect();
        for key in own_fields {
            state.field_bytes -= Arc::make_mut(&mut state.fields).remove(&key).as_ref().map_or(0, weight);
        }
        state.timers.retain(|timer| timer.entity != id);
        if state.poses.contains_key(&id) {
            Arc::make_mut(&mut state.poses).remove(&id);
        }
        if let Some(own) = state.own_setups.as_mut().filter(|_| entity.setup.is_none()) {
            Arc::make_mut(own).remove(&id);
        }
        state.own_setups.take_if(|own| own.is_empty());
        self.log.events.push(Event::Removed(entity));
    }

    /// Ends the attempt if it is a player, and otherwise removes it once the running handler returns.
    pub fn kill(&mut self, id: EntityId) {
        match self.state.entity(self.rules, id).map(|entity| entity.player) {
            Some(Some(_)) if self.state.outcome == Outcome::Running => {
                self.state.outcome = Outcome::Died;
                self.log.events.push(Event::Died(id));
            }
            Some(None) => self.log.leaving.push(id),
            _ => {}
        }
    }

    /// Calls the entity's `on_hurt` once the running handler returns, or kills it if it has none.
    pub fn hurt(&mut self, id: EntityId, by: Option<EntityId>) {
        self.log.waiting.push_back((id, Call::Hurt(by)));
    }

    /// An empty name is no name.
    pub fn finish(&mut self, to: Option<Arc<str>>) {
        if self.state.outcome == Outcome::Running {
            self.state.outcome = Outcome::Finished { to: to.filter(|name| !name.is_empty()) };
            self.log.events.push(Event::Finished);
        }
    }

    pub fn signal(&mut self, id: EntityId, name: Arc<str>, value: Option<Value>) {
        self.log.waiting.push_back((id, Call::Signal(name, value)));
    }

    pub fn entity(&self, id: EntityId) -> Result<&Entity, String> {
        self.state.entity(self.rules, id).ok_or_else(|| GONE.to_owned())
    }

    pub fn entity_mut(&mut self, id: EntityId) -> Result<&mut Entity, String> {
        self.state.entity_mut(self.rules, id).ok_or_else(|| GONE.to_owned())
    }

    pub fn exists(&mut self, id: EntityId) -> bool {
        if let Some(placed) = self.rules.placed(id) {
            self.log.reads.mark_presence(placed.entity.kind);
        }
        self.state.entity(self.rules, id).is_some() && !self.log.leaving.contains(&id)
    }

    /// The entities of a kind, or of all kinds, that overlap `area` if there is one. In id order.
    pub fn find(&mut self, kind: Option<KindId>, area: Option<Aabb>) -> Vec<EntityId> {
        let wanted = |each: KindId| kind.is_none_or(|kind| kind == each);
        let asked = self.rules.kinds.iter().map(|each| each.id).filter(|each| wanted(*each));
        asked.for_each(|kind| self.log.reads.mark_presence(kind));
        let mut found = Vec::new();
        let keep = |entity: &Entity| {
            found.extend((wanted(entity.kind) && !self.log.leaving.contains(&entity.id)).then_some(entity.id));
        };
        match area {
            Some(area) => self.state.each_overlapping(self.rules, area, keep),
            None => self.state.all_entities(self.rules).for_each(keep),
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    /// `at` is the centre of its body. Its `on_start` runs once the running handler returns.
    pub fn spawn(&mut self, kind: KindId, at: Vec3) -> Result<EntityId, String> {
        let id = self.state.next_id;
        if self.state.entities.len() >= MOST_ENTITIES || id.0 == u32::MAX {
            return Err(format!("spawning passed the limit of {MOST_ENTITIES} entities"));
        }
        self.state.next_id.0 += 1;
        let mut entity = Entity::new(id, kind.0.into(), &self.rules.kinds[kind].setup, at);
        entity.teleport(units::position(at));
        self.state.entities.push(entity);
        self.log.events.push(Event::Spawned(id));
        self.log.waiting.push_back((id, Call::Start));
        Ok(id)
    }

    pub fn field(&mut self, id: EntityId, index: usize) -> Result<&Value, String> {
        let entity = self.state.entity(self.rules, id).ok_or(GONE)?;
        self.log.reads.mark_field(entity.kind, index);
        Ok(self.state.field(self.rules, entity, index))
    }

    /// A number is brought into the field's range.
    pub fn set_field(&mut self, id: EntityId, index: usize, value: &Value) -> Result<(), String> {
        let (rules, entity) = (self.rules, *self.entity(id)?);
        let kind = &rules.kinds[entity.kind];
        let field = &kind.schema.fields[index];
        let value =
            field.clamp(field.ty.read(value).map_err(|expected| format!("`{}` must be {expected}", field.name))?);
        if *self.state.field(rules, &entity, index) == value {
            return Ok(());
        }
        let (state, key) = (&mut *self.state, (id, index as u16));
        state.field_bytes -= Arc::make_mut(&mut state.fields).remove(&key).as_ref().map_or(0, weight);
        if *state::first_value(rules, &entity, index) != value {
            state.field_bytes += weight(&value);
            Arc::make_mut(&mut state.fields).insert(key, value);
        }
        if state.field_bytes > limits::SCRIPT_MEMORY_BYTES as u64 {
            return Err("the entities' fields passed the limit of 256 MiB".to_owned());
        }
        if kind.bound_fields.contains(&index) {
            self.log.reads.mark_field(entity.kind, index);
            self.apply_retuning(&entity)?;
        }
        Ok(())
    }

    /// What a setup only starts an entity with follows the field too, where the field changed it.
    fn apply_retuning(&mut self, entity: &Entity) -> Result<(), String> {
        let old = self.state.setup(self.rules, entity).clone();
        self.state.retune(self.rules, entity.id)?;
        let new = self.state.setup(self.rules, self.entity(entity.id)?).clone();
        let entity = self.entity_mut(entity.id)?;
        (entity.half, entity.position) = (new.half, entity.position + (new.offset - old.offset).extend(0));
        entity.solidity = if new.solidity == old.solidity { entity.solidity } else { new.solidity };
        entity.mask = if new.mask == old.mask { entity.mask } else { new.mask };
        Ok(())
    }

    pub fn carried(&mut self, slot: usize) -> &Value {
        self.log.reads.mark_carried(slot);
        &self.state.carried[slot]
    }

    pub fn set_carried(&mut self, slot: usize, value: &Value) -> Result<(), String> {
        let field = &self.rules.game.manifest.carry[slot].field;
        let value = field.ty.read(value).map_err(|expected| format!("`{}` must be {expected}", field.name))?;
        Arc::make_mut(&mut self.state.carried)[slot] = field.clamp(value);
        Ok(())
    }

    /// Does not count as reading it, so a score that only grows never multiplies a search's states.
    pub fn add_carried(&mut self, slot: usize, amount: f64) {
        let field = &self.rules.game.manifest.carry[slot].field;
        if let Value::Number(count) = &mut Arc::make_mut(&mut self.state.carried)[slot] {
            *count = field.clamp(Value::Number(*count + amount)).as_number().unwrap_or(*count);
        }
    }

    /// Replaces the entity's timer of that name; `None` only cancels it.
    pub fn set_timer(&mut self, id: EntityId, name: Arc<str>, seconds: Option<f64>) -> Result<(), String> {
        self.entity(id)?;
        let timers = &mut self.state.timers;
        timers.retain(|timer| timer.entity != id || timer.name != name);
        if timers.len() >= MOST_ENTITIES {
            return Err(format!("this passed the limit of {MOST_ENTITIES} timers"));
        }
        if let Some(due) = seconds.map(|seconds| Tick(self.state.tick.0.saturating_add(units::ticks(seconds).max(1)))) {
            timers.insert(timers.partition_point(|timer| timer.due <= due), Timer { entity: id, name, due });
        }
        Ok(())
    }

    /// `None` hands the choice back to how the entity moves.
    pub fn animate(&mut self, id: EntityId, animation: Option<Arc<str>>) -> Result<(), String> {
        self.entity(id)?;
        let poses = Arc::make_mut(&mut self.state.poses);
        match animation {
            Some(animation) => poses.insert(id, Pose { animation, since: self.state.tick }),
            None => poses.remove(&id),
        };
        Ok(())
    }

    /// Throws the entity against its gravity, just hard enough to rise by `height`.
    pub fn launch(&mut self, id: EntityId, height: i32) -> Result<&mut Entity, String> {
        let gravity = self.state.setup(self.rules, self.entity(id)?).gravity;
        let launch = if self.rules.solids.is_some() { Entity::launch_in_space } else { Entity::launch };
        let entity = self.entity_mut(id)?;
        launch(entity, height, gravity);
        Ok(entity)
    }

    /// Like [`World::slide`], in a 3D level.
    pub fn slide_in_space(&mut self, id: EntityId, cells: Vec3) -> Result<Vec3, String> {
        let mut body = *self.entity(id)?;
        let obstacles = Obstacles::new(self.rules, &self.state.resting, &self.state.entities);
        let mut mover = Mover { obstacles: &obstacles, setup: self.state.setup(self.rules, &body), body: &mut body };
        let normal = mover.glide(cells.clamp(Vec3::splat(-4.0), Vec3::splat(4.0)));
        drop(obstacles);
        *self.entity_mut(id)? = body;
        Ok(normal)
    }

    /// Moves the entity through the mover, by at most four cells each way. Returns the normal of what stopped it.
    pub fn slide(&mut self, id: EntityId, cells: Vec2) -> Result<IVec2, String> {
        let mut body = *self.entity(id)?;
        let obstacles = Obstacles::new(self.rules, &self.state.resting, &self.state.entities);
        let mut mover = Mover { obstacles: &obstacles, setup: self.state.setup(self.rules, &body), body: &mut body };
        let normal = mover
            .slide(units::point(cells).clamp(IVec2::splat(-FASTEST), IVec2::splat(FASTEST)), Forgiveness::default());
        drop(obstacles);
        body.position = body.position.clamp(glam::IVec3::splat(-units::FARTHEST), glam::IVec3::splat(units::FARTHEST));
        *self.entity_mut(id)? = body;
        Ok(normal)
    }

    pub fn tick(&mut self) -> Tick {
        self.log.reads.mark_clock();
        self.state.tick
    }

    /// From 0 up to, but not reaching, 1.
    pub fn random(&mut self) -> f64 {
        self.log.reads.mark_random();
        (self.state.random.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }
}

/// Roughly the bytes that a value takes.
fn weight(value: &Value) -> u64 {
    32 + match value {
        Value::Flag(_) | Value::Number(_) => 0,
        Value::Text(text) => text.len() as u64,
        Value::List(items) => items.iter().map(weight).sum(),
        Value::Map(entries) => entries.iter().map(|(key, value)| key.len() as u64 + weight(value)).sum(),
    }
}
