//! All that can change while a level runs: a small value to copy, compare and hash.

use std::{collections::BTreeMap, sync::Arc};

use glam::Vec2;
use playproof_level::{Fields, Value};
use rand_core::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{Aabb, Buttons, CellFlags, Entity, EntityId, Handler, PlayerInput, Rules, Setup, Tick, units};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    #[default]
    Running,
    Died,
    /// `to` is the level that the exit names; without one, play goes on in the game's order.
    Finished {
        to: Option<Arc<str>>,
    },
}

impl Outcome {
    pub fn is_finished(&self) -> bool {
        matches!(self, Self::Finished { .. })
    }

    /// As the command line's JSON spells it.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Died => "died",
            Self::Finished { .. } => "finished",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pub entity: EntityId,
    pub name: Arc<str>,
    pub due: Tick,
}

/// An animation that a script chose. Scripts cannot read it back, so it never affects play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pose {
    pub animation: Arc<str>,
    pub since: Tick,
}

pub(crate) type OwnSetups = Option<Arc<BTreeMap<EntityId, Setup>>>;

/// The parts that seldom change are shared between copies until one does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub tick: Tick,
    pub outcome: Outcome,
    /// All but the resting ones, in id order, which is the order that they update in.
    pub entities: Vec<Entity>,
    /// A bit for each placed object, set while it rests in the rules.
    pub resting: Arc<Vec<u64>>,
    /// By position in the manifest's `carry`.
    pub carried: Arc<Vec<Value>>,
    /// The fields that differ from how their entity started, by entity and position in its kind.
    pub fields: Arc<BTreeMap<(EntityId, u16), Value>>,
    /// In the order that they are due.
    pub timers: Vec<Timer>,
    /// The pairs that touched in the last tick, of those where one minds entering or leaving. Sorted.
    pub contacts: Vec<(EntityId, EntityId)>,
    /// For each player, the input of the latest tick and the buttons of the one before.
    pub inputs: SmallVec<[(PlayerInput, Buttons); 1]>,
    pub random: Pcg32,
    pub poses: Arc<BTreeMap<EntityId, Pose>>,
    pub(crate) next_id: EntityId,
    /// Those whose `on_start` runs at the top of the next tick.
    pub(crate) unstarted: Vec<EntityId>,
    /// Roughly the bytes that `fields` holds.
    pub(crate) field_bytes: u64,
    /// For each entity with no setup in the rules. It follows from `fields`, so it is not stored.
    #[serde(skip)]
    pub(crate) own_setups: OwnSetups,
}

impl State {
    /// Starts its chance afresh.
    pub fn reseed(&mut self, seed: u64) {
        self.random = Pcg32::seed_from_u64(seed);
    }

    /// The level as authored. `carry` goes over the game's defaults and the level's own; empty is a fresh start.
    pub fn start(rules: &Rules, seed: u64, carry: &Fields) -> Self {
        let carried = rules.game.manifest.carry.iter().map(|carried| {
            let name = &carried.field.name;
            carried.field.usable(carry.get(name).or(rules.level.carry.get(name)))
        });
        let resting = rules
            .placed
            .chunks(64)
            .map(|word| word.iter().zip(0..).map(|(placed, bit)| u64::from(placed.resting) << bit).sum());
        let entities = || rules.placed.iter().map(|placed| &placed.entity);
        Self {
            entities: rules.placed.iter().filter(|placed| !placed.resting).map(|placed| placed.entity).collect(),
            resting: Arc::new(resting.collect()),
            carried: Arc::new(carried.collect()),
            inputs: smallvec::smallvec![Default::default(); rules.game.manifest.players.into()],
            random: Pcg32::seed_from_u64(seed),
            next_id: EntityId(rules.placed.len() as u32),
            unstarted: entities()
                .filter(|entity| rules.kinds[entity.kind].handlers.has(Handler::Start))
                .map(|entity| entity.id)
                .collect(),
            ..Self::blank()
        }
    }

    /// A state of no level, to stand in while the real one is lent out.
    pub fn blank() -> Self {
        Self {
            tick: Tick(0),
            outcome: Outcome::Running,
            entities: Vec::new(),
            resting: Arc::default(),
            carried: Arc::default(),
            fields: Arc::default(),
            timers: Vec::new(),
            contacts: Vec::new(),
            inputs: SmallVec::new(),
            random: Pcg32::seed_from_u64(0),
            poses: Arc::default(),
            next_id: EntityId(0),
            unstarted: Vec::new(),
            field_bytes: 0,
            own_setups: None,
        }
    }

    /// For this build and these rules only: it is not a format to keep.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("a state is plain data, and a vector grows as needed")
    }

    /// Reads what [`State::to_bytes`] wrote under the same rules.
    pub fn from_bytes(rules: &Rules, bytes: &[u8]) -> Result<Self, String> {
        let mut state: Self = postcard::from_bytes(bytes).map_err(|error| error.to_string())?;
        let retuned: Vec<EntityId> =
            state.entities.iter().filter(|entity| entity.setup.is_none()).map(|entity| entity.id).collect();
        retuned.into_iter().try_for_each(|id| state.retune(rules, id))?;
        Ok(state)
    }

    /// Equal for equal states, on any machine.
    pub fn hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&self.to_bytes())
    }

    #[inline]
    pub fn is_resting(&self, id: EntityId) -> bool {
        is_set(&self.resting, id)
    }

    #[inline]
    pub(crate) fn index_of(&self, id: EntityId) -> Result<usize, usize> {
        self.entities.binary_search_by_key(&id, |entity| entity.id)
    }

    /// `None` once it is gone.
    #[inline]
    pub fn entity<'a>(&'a self, rules: &'a Rules, id: EntityId) -> Option<&'a Entity> {
        match self.is_resting(id) {
            true => rules.placed(id).map(|placed| &placed.entity),
            false => self.index_of(id).ok().map(|index| &self.entities[index]),
        }
    }

    /// Wakes it if it rests.
    pub fn entity_mut(&mut self, rules: &Rules, id: EntityId) -> Option<&mut Entity> {
        let index = match self.index_of(id) {
            Ok(index) => index,
            Err(index) if self.is_resting(id) => {
                self.entities.insert(index, rules.placed(id)?.entity);
                self.stop_resting(id);
                index
            }
            Err(_) => return None,
        };
        Some(&mut self.entities[index])
    }

    pub(crate) fn stop_resting(&mut self, id: EntityId) {
        if self.is_resting(id) {
            Arc::make_mut(&mut self.resting)[id.0 as usize / 64] &= !(1 << (id.0 % 64));
        }
    }

    /// Every entity, resting or not, in id order.
    pub fn all_entities<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = &'a Entity> {
        let placed = rules.placed.iter().filter_map(|placed| self.entity(rules, placed.entity.id));
        let first_spawned = self.index_of(EntityId(rules.placed.len() as u32)).unwrap_or_else(|index| index);
        placed.chain(&self.entities[first_spawned..])
    }

    /// Calls `visit` with each entity whose body overlaps `area`: in no set order, and a resting one once for each
    /// cell that it shares with `area`.
    #[inline]
    pub fn each_overlapping(&self, rules: &Rules, area: Aabb, mut visit: impl FnMut(&Entity)) {
        rules.terrain.each_cell(area, CellFlags::OBJECT, |_, index, _| {
            rules
                .resting_at(index)
                .filter(|entity| self.is_resting(entity.id) && entity.bounds().overlaps(area))
                .for_each(&mut visit);
        });
        // One comparison that is nearly always false is quicker than four that are not.
        let (middle, reach) = (area.min.x.midpoint(area.max.x), (area.max.x - area.min.x) / 2 + 1);
        let near = self.entities.iter().filter(|entity| (entity.position.x - middle).abs() <= reach + entity.half.x);
        near.filter(|entity| entity.bounds().overlaps(area)).for_each(visit);
    }

    #[inline]
    pub fn player(&self, number: u8) -> Option<&Entity> {
        self.entities.iter().find(|entity| entity.player == Some(number))
    }

    /// Puts the first player's box at `at`, in cells, to try a level from the middle. In a 3D level it stands on
    /// the floor there that is nearest to its own height.
    pub fn place_player(&mut self, rules: &Rules, at: Vec2) {
        if let Some(player) = self.entities.iter_mut().find(|entity| entity.player == Some(0)) {
            let (own, floors) = (player.place().z, rules.solids.iter().flat_map(|solids| solids.heights_at(at)));
            let nearest = floors.map(|(height, _)| height).min_by(|a, b| (a - own).abs().total_cmp(&(b - own).abs()));
            let height = nearest.map_or(player.position.z, |height| units::length(height.into()));
            player.teleport((units::point(at) + rules.first_setup(player).offset).extend(height));
        }
    }

    #[inline]
    pub fn setup<'a>(&'a self, rules: &'a Rules, entity: &Entity) -> &'a Setup {
        setup_of(rules, &self.own_setups, entity)
    }

    /// The field at `index` among those of the entity's kind.
    pub fn field<'a>(&'a self, rules: &'a Rules, entity: &Entity, index: usize) -> &'a Value {
        self.fields.get(&(entity.id, index as u16)).unwrap_or_else(|| first_value(rules, entity, index))
    }

    /// What is carried, by name, to start the next level with.
    pub fn carry(&self, rules: &Rules) -> Fields {
        let names = rules.game.manifest.carry.iter().map(|carried| carried.field.name.clone());
        names.zip(self.carried.iter().cloned()).collect()
    }

    /// Works out the entity's behaviours again from its fields as they now are.
    pub(crate) fn retune(&mut self, rules: &Rules, id: EntityId) -> Result<(), String> {
        let Some(entity) = self.entity(rules, id).copied() else { return Ok(()) };
        let value_of = |index| self.field(rules, &entity, index).clone();
        let first = rules.first_setup(&entity);
        let setup =
            rules.kinds[entity.kind].setup_for(first.size.extend(first.height), value_of, &rules.game.manifest)?;
        Arc::make_mut(self.own_setups.get_or_insert_default()).insert(id, setup);
        if let Some(entity) = self.entity_mut(rules, id) {
            entity.setup = None;
        }
        Ok(())
    }
}

#[inline]
pub(crate) fn is_set(bits: &[u64], id: EntityId) -> bool {
    bits.get(id.0 as usize / 64).is_some_and(|word| word >> (id.0 % 64) & 1 == 1)
}

/// Takes only the parts that it needs, so that the entities can be changed meanwhile.
#[inline]
pub(crate) fn setup_of<'a>(rules: &'a Rules, own: &'a OwnSetups, entity: &Entity) -> &'a Setup {
    match entity.setup {
        Some(index) => &rules.setups[index as usize],
        None => own_setup(rules, own, entity),
    }
}

#[cold]
fn own_setup<'a>(rules: &'a Rules, own: &'a OwnSetups, entity: &Entity) -> &'a Setup {
    own.as_ref().and_then(|own| own.get(&entity.id)).unwrap_or_else(|| rules.first_setup(entity))
}

/// The value that a field has until a script changes it.
pub(crate) fn first_value<'a>(rules: &'a Rules, entity: &Entity, index: usize) -> &'a Value {
    rules
        .placed(entity.id)
        .map_or_else(|| &rules.kinds[entity.kind].schema.fields[index].default, |placed| &placed.fields[index])
}
