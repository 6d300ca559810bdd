//! All that cannot change while a level runs. Every state of the level shares one.

use std::sync::{Arc, OnceLock};

use playproof_level::{Game, LayerId, Level, Object, ObjectId, Place, Problem, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use xxhash_rust::xxh3::Xxh3;

use crate::{
    Aabb, CellFlags, Entity, EntityId, Kind, Kinds, Setup, Solidity, Terrain,
    motion::Steering,
    space::{self, Solids},
};

/// An object that covers more cells than this is not worth indexing by cell.
const LARGEST_RESTING: usize = 256;

/// An object of a known kind, ready to run.
#[derive(Debug)]
pub struct Placed {
    pub object: Arc<Object>,
    pub layer: LayerId,
    /// As it starts.
    pub entity: Entity,
    /// In the order of its kind's fields.
    pub fields: Arc<[Value]>,
    /// A resting object stays here, and takes no room in a state, until a script moves it.
    pub resting: bool,
}

#[derive(Debug)]
pub struct Rules {
    pub game: Arc<Game>,
    pub kinds: Arc<Kinds>,
    pub name: String,
    pub level: Level,
    pub terrain: Terrain,
    /// What stops bodies in a 3D level, where tiles do not. `None` in a flat one.
    pub solids: Option<Solids>,
    /// By entity id.
    pub placed: Vec<Placed>,
    /// The first are those of the kinds themselves, by kind.
    pub(crate) setups: Vec<Setup>,
    pub(crate) steering: Steering,
    pub(crate) edges: Aabb,
    resting_by_cell: FxHashMap<u32, SmallVec<[EntityId; 2]>>,
    by_object: FxHashMap<ObjectId, EntityId>,
    content: OnceLock<u64>,
}

impl Rules {
    pub fn new(game: &Arc<Game>, kinds: &Arc<Kinds>, name: &str, level: &Level) -> Result<Arc<Self>, Problem> {
        level.check_limits().map_err(|why| Problem::error(Level::file(name), why))?;
        let mut rules = Self {
            game: game.clone(),
            kinds: kinds.clone(),
            name: name.to_owned(),
            level: level.clone(),
            terrain: Terrain::new(game, level)?,
            solids: level
                .is_3d()
                .then(|| Solids::new(game, kinds, level))
                .transpose()
                .map_err(|why| Problem::error(Level::file(name), why))?,
            placed: Vec::new(),
            setups: kinds.iter().map(|kind| kind.setup.clone()).collect(),
            steering: Steering::new(&game.manifest.controls),
            edges: Aabb::of_cells(level.bounds),
            resting_by_cell: FxHashMap::default(),
            by_object: FxHashMap::default(),
            content: OnceLock::new(),
        };
        let defaults: Vec<Arc<[Value]>> = kinds.iter().map(|kind| field_values(kind, None)).collect();
        let mut known_setups = FxHashMap::default();
        let mut players = 0..game.manifest.players;
        for (layer, object) in
            level.layers.iter().flat_map(|layer| layer.objects().iter().map(move |object| (layer, object)))
        {
            let Some(kind) = kinds.named(&object.kind) else { continue };
            let fields = match object.fields.is_empty() {
                true => defaults[kind.id.index()].clone(),
                false => field_values(kind, Some(object)),
            };
            let setup = (rules.setup_index(kind, object, &fields, &mut known_setups))
                .map_err(|why| Problem::error(Level::file(name), why).at(Place::Object(object.id)))?;
            let shift = level.grid.to_position(level.appearance(layer).offset).extend(0.0);
            let id = EntityId(rules.placed.len() as u32);
            let mut entity = Entity::new(id, setup, &rules.setups[setup as usize], object.at + shift);
            if let Some(solids) = &rules.solids {
                entity.face(space::facing(object));
                solids.lift_out(&mut entity, &rules.setups[setup as usize]);
            }
            if kind.setup.is_player {
                // A start beyond the game's count of players stays an inert marker.
                let Some(number) = players.next() else { continue };
                entity.player = Some(number);
            }
            let resting = rules.setups[setup as usize].rests() && rules.index_resting(&entity);
            rules.by_object.insert(object.id, id);
            rules.placed.push(Placed { object: object.clone(), layer: layer.id, entity, fields, resting });
        }
        Ok(Arc::new(rules))
    }

    fn setup_index(
        &mut self,
        kind: &Kind,
        object: &Object,
        fields: &[Value],
        known: &mut FxHashMap<String, u32>,
    ) -> Result<u32, String> {
        if let Some(why) = kind.setup.motion.misfit(self.level.is_3d()) {
            return Err(why.to_owned());
        }
        let size = match self.level.is_3d() {
            true => space::body_size(object, kind),
            false => object.box_size(Some(&kind.schema)).extend(kind.schema.height),
        };
        let bound = || kind.bound_fields.iter().map(|index| (&fields[*index], &kind.schema.fields[*index].default));
        if size == kind.schema.size.extend(kind.schema.height) && bound().all(|(value, default)| value == default) {
            return Ok(u32::from(kind.id.0));
        }
        let key = format!("{} {size} {}", kind.id.0, Value::list(bound().map(|(value, _)| value.clone())));
        if let Some(index) = known.get(&key) {
            return Ok(*index);
        }
        self.setups.push(kind.setup_for(size, |index| fields[index].clone(), &self.game.manifest)?);
        Ok(*known.entry(key).or_insert(self.setups.len() as u32 - 1))
    }

    /// Files the entity under each cell that it covers, unless it is too large or reaches outside the level.
    fn index_resting(&mut self, entity: &Entity) -> bool {
        let (cells, level) = (entity.bounds().cells(), self.terrain.bounds());
        if cells.area() > LARGEST_RESTING || cells.intersection(level) != cells {
            return false;
        }
        let solid = entity.solidity != Solidity::Open;
        for index in cells.cells().filter_map(|cell| level.index_of(cell)) {
            self.terrain
                .mark(index, if solid { CellFlags::OBJECT.or(CellFlags::SOLID_OBJECT) } else { CellFlags::OBJECT });
            self.resting_by_cell.entry(index as u32).or_default().push(entity.id);
        }
        true
    }

    #[inline]
    pub(crate) fn resting_at(&self, cell_index: usize) -> impl Iterator<Item = &Entity> {
        let ids = self.resting_by_cell.get(&(cell_index as u32)).into_iter().flatten();
        ids.map(|id| &self.placed[id.0 as usize].entity)
    }

    /// `None` for a spawned entity.
    #[inline]
    pub fn placed(&self, id: EntityId) -> Option<&Placed> {
        self.placed.get(id.0 as usize)
    }

    /// `None` for an inert marker.
    pub fn entity_of(&self, object: ObjectId) -> Option<EntityId> {
        self.by_object.get(&object).copied()
    }

    /// The setup that the entity started with.
    pub fn first_setup(&self, entity: &Entity) -> &Setup {
        let index = self.placed(entity.id).and_then(|placed| placed.entity.setup);
        &self.setups[index.map_or(entity.kind.index(), |index| index as usize)]
    }

    /// Differs whenever something that could change how this level plays differs.
    pub fn content_hash(&self) -> u64 {
        *self.content.get_or_init(|| {
            let mut hash = Xxh3::new();
            let mut add = |text: &str| {
                hash.update(&(text.len() as u64).to_le_bytes());
                hash.update(text.as_bytes());
            };
            let (game, manifest) = (&self.game, &self.game.manifest);
            add(&self.level.to_text());
            game.scripts.iter().for_each(|(path, source)| [path, &**source].into_iter().for_each(&mut add));
            game.tilesets
                .iter()
                .for_each(|(name, tileset)| [name, &tileset.to_text()].into_iter().for_each(|text| add(text)));
            manifest.controls.buttons.iter().chain(&manifest.controls.axes).for_each(|binding| add(&binding.name));
            manifest.carry.iter().for_each(|carried| add(&format!("{:?}", carried.field)));
            add(&manifest.players.to_string());
            if game.tilesets.values().any(|tileset| tileset.collides_by_pixels()) {
                add(&format!("{:?}", self.terrain.fillings()));
            }
            self.solids.iter().for_each(|solids| hash.update(&solids.digest().to_le_bytes()));
            hash.digest()
        })
    }
}

fn field_values(kind: &Kind, object: Option<&Object>) -> Arc<[Value]> {
    kind.schema
        .fields
        .iter()
        .map(|field| field.usable(object.and_then(|object| object.fields.get(&field.name))))
        .collect()
}
