//! Everything that can stop a body: tiles, solid entities and the level's edges.

use glam::IVec2;
use playproof_level::Collision;
use smallvec::SmallVec;

use crate::{
    Aabb, CellFlags, Entity, EntityId, Piece, Rules, Solidity, state,
    units::{CELL, FASTEST},
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Obstacle {
    pub piece: Piece,
    /// `None` for a tile or an edge.
    pub owner: Option<EntityId>,
}

impl Obstacle {
    #[inline]
    fn of(entity: &Entity) -> Self {
        let role = if entity.solidity == Solidity::Platform { Collision::Platform } else { Collision::Solid };
        Self { piece: Piece::flat(entity.bounds(), role), owner: Some(entity.id) }
    }
}

pub(crate) struct Obstacles<'a> {
    pub rules: &'a Rules,
    resting: &'a [u64],
    /// The solid entities that are awake, each after its left edge as it was when this was made. Sorted by that.
    awake: SmallVec<[(i32, Entity); 4]>,
    /// How far left of an area one of those may start and still reach it.
    reach: i32,
}

impl<'a> Obstacles<'a> {
    #[inline]
    pub fn new(rules: &'a Rules, resting: &'a [u64], entities: &[Entity]) -> Self {
        let mut obstacles = Self { rules, resting, awake: SmallVec::new(), reach: 0 };
        for entity in entities.iter().filter(|entity| entity.solidity != Solidity::Open) {
            obstacles.awake.push((entity.bounds().min.x, *entity));
            obstacles.reach = obstacles.reach.max(2 * entity.half.x + FASTEST);
        }
        if obstacles.awake.len() > 1 {
            obstacles.awake.sort_by_key(|(left, _)| *left);
        }
        obstacles
    }

    /// Tells of a solid entity that has moved from where its left edge was `left`.
    pub fn update(&mut self, left: i32, entity: &Entity) {
        let first = self.awake.partition_point(|(known, _)| *known < left);
        if let Some((_, known)) = self.awake[first..].iter_mut().find(|(_, known)| known.id == entity.id) {
            *known = *entity;
        }
    }

    #[inline]
    pub fn any_awake(&self) -> bool {
        !self.awake.is_empty()
    }

    /// The awake solids that overlap `area` and that `body` can meet.
    #[inline]
    pub fn awake_in(&self, area: Aabb, body: &Entity) -> impl Iterator<Item = &Entity> {
        let (id, mask) = (body.id, body.mask);
        let first = self.awake.partition_point(|(left, _)| *left < area.min.x.saturating_sub(self.reach));
        let near = self.awake[first..].iter().take_while(move |(left, _)| *left < area.max.x + FASTEST);
        near.map(|(_, solid)| solid)
            .filter(move |solid| solid.id != id && solid.mask & mask != 0 && solid.bounds().overlaps(area))
    }

    #[inline]
    pub fn solids_resting_at(&self, cell_index: usize, body: &Entity) -> impl Iterator<Item = &Entity> {
        let (id, mask) = (body.id, body.mask);
        let meets = move |other: &&Entity| other.solidity != Solidity::Open && other.mask & mask != 0 && other.id != id;
        self.rules.resting_at(cell_index).filter(meets).filter(|other| state::is_set(self.resting, other.id))
    }

    /// Calls `visit` with each obstacle to `body` that may overlap `area`, perhaps more than once.
    #[inline]
    pub fn each(&self, area: Aabb, body: &Entity, enclosed: bool, mut visit: impl FnMut(Obstacle)) {
        let rules = self.rules;
        rules.terrain.each_cell(area, CellFlags::SUPPORT.or(CellFlags::SOLID_OBJECT), |cell, index, flags| {
            if flags.has(CellFlags::FULL) {
                return visit(Obstacle {
                    piece: Piece::flat(Aabb::UNIT.shifted(cell * CELL), Collision::Solid),
                    owner: None,
                });
            }
            for piece in rules.terrain.pieces_at(cell, index).filter(|piece| piece.role != Collision::Deadly) {
                visit(Obstacle { piece, owner: None });
            }
            if flags.has(CellFlags::SOLID_OBJECT) {
                self.solids_resting_at(index, body).map(Obstacle::of).for_each(&mut visit);
            }
        });
        if self.any_awake() {
            self.awake_in(area, body).map(Obstacle::of).for_each(&mut visit);
        }

        let (edges, outside) = (rules.edges, area.grown(CELL));
        let mut wall = |min: IVec2, max: IVec2| {
            visit(Obstacle { piece: Piece::flat(Aabb { min, max }, Collision::Solid), owner: None })
        };
        if area.min.x < edges.min.x {
            wall(outside.min, IVec2::new(edges.min.x, outside.max.y));
        }
        if area.max.x > edges.max.x {
            wall(IVec2::new(edges.max.x, outside.min.y), outside.max);
        }
        if enclosed && area.min.y < edges.min.y {
            wall(outside.min, IVec2::new(outside.max.x, edges.min.y));
        }
        if enclosed && area.max.y > edges.max.y {
            wall(IVec2::new(outside.min.x, edges.max.y), outside.max);
        }
    }

    /// Like [`crate::Terrain::is_clear_floor`], with no awake solid near either.
    #[inline]
    pub fn is_clear_floor(&self, body: &Entity, dx: i32) -> bool {
        self.rules.terrain.is_clear_floor(body.bounds(), dx) && self.is_alone(body, CELL)
    }

    /// Whether no awake solid is this near.
    #[inline(always)]
    pub fn is_alone(&self, body: &Entity, within: i32) -> bool {
        !self.any_awake() || self.awake_in(body.bounds().grown(within), body).next().is_none()
    }
}
