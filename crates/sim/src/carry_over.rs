//! Keeps a game running through an edit.

use std::sync::Arc;

use crate::{Entity, EntityId, Log, Rules, State, Timer, World};

impl State {
    /// This state of `old`, moved over to `new` by object id and by name. An object that the edit changed starts
    /// again as authored, except that a player stays where it is.
    pub fn carried_over(&self, old: &Rules, new: &Arc<Rules>) -> State {
        let mut state = State::start(new, 0, &self.carry(old));
        (state.tick, state.outcome, state.random) = (self.tick, self.outcome.clone(), self.random.clone());
        let mut log = Log::default();
        let mut world = World { rules: new, state: &mut state, log: &mut log };

        let mut survivors = std::collections::BTreeMap::new();
        for placed in &old.placed {
            let Some(twin) = new.entity_of(placed.object.id).and_then(|id| new.placed(id)) else { continue };
            let still_player = placed.entity.player.is_some() && twin.entity.player.is_some();
            match self.entity(old, placed.entity.id) {
                _ if placed.object != twin.object && !still_player => {}
                Some(_) => drop(survivors.insert(placed.entity.id, twin.entity.id)),
                None => world.discard(twin.entity.id),
            }
        }
        for spawned in self.entities.iter().filter(|entity| old.placed(entity.id).is_none()) {
            let kind = new.kinds.named(&old.kinds[spawned.kind].schema.name);
            survivors
                .extend(kind.and_then(|kind| world.spawn(kind.id, glam::Vec3::ZERO).ok()).map(|id| (spawned.id, id)));
        }
        for (before, id) in survivors.iter().filter_map(|(before, id)| Some((self.entity(old, *before)?, *id))) {
            self.copy_fields(old, before, &mut world, id);
            if let Some(entity) = (!self.is_resting(before.id)).then(|| world.entity_mut(id).ok()).flatten() {
                let (started, riding) =
                    (self.setup(old, before), before.riding.and_then(|id| survivors.get(&id).copied()));
                *entity = Entity {
                    id,
                    kind: entity.kind,
                    setup: entity.setup,
                    half: entity.half,
                    player: entity.player,
                    solidity: if before.solidity == started.solidity { entity.solidity } else { before.solidity },
                    mask: if before.mask == started.mask { entity.mask } else { before.mask },
                    riding,
                    ..*before
                };
            }
        }

        let renamed = |id: &EntityId| survivors.get(id).copied();
        let started: std::collections::BTreeSet<_> = survivors
            .iter()
            .filter(|(before, _)| self.unstarted.binary_search(before).is_err())
            .map(|(_, id)| *id)
            .collect();
        state.unstarted.retain(|id| !started.contains(id));
        state.timers = self
            .timers
            .iter()
            .filter_map(|timer| Some(Timer { entity: renamed(&timer.entity)?, ..timer.clone() }))
            .collect();
        state.poses = Arc::new(self.poses.iter().filter_map(|(id, pose)| Some((renamed(id)?, pose.clone()))).collect());
        state.contacts = self.contacts.iter().filter_map(|(a, b)| Some((renamed(a)?, renamed(b)?))).collect();
        state.contacts.sort_unstable();
        state.inputs.iter_mut().zip(&self.inputs).for_each(|(input, before)| *input = *before);
        state
    }

    fn copy_fields(&self, old: &Rules, before: &Entity, world: &mut World<'_>, id: EntityId) {
        let Ok(kind) = world.entity(id).map(|entity| entity.kind) else { return };
        for ((_, index), value) in self.fields.range((before.id, 0)..=(before.id, u16::MAX)) {
            let name = &old.kinds[before.kind].schema.fields[usize::from(*index)].name;
            if let Some(index) = world.rules.kinds[kind].field_index(name) {
                // A value that no longer fits its field gives way to the authored one.
                let _ = world.set_field(id, index, value);
            }
        }
    }
}
