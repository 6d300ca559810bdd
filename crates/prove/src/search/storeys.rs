//! A 3D level as cells. Each floor over a square of the plan is a cell of its own: the lowest are laid out as the plan,
//! the next as a copy of it further down, and so on. Like the flat map, it only ever guides.

use std::{cell::OnceCell, sync::Arc};

use glam::{IVec2, Vec2, Vec3};
use playproof_level::{Cell, CellRect, model::Ray};
use playproof_sim::{
    Rules, Setup, Solidity,
    motion::Motion,
    space::{Footing, Solids},
    units::{self, CELL},
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{keys::top_speed, map::Passage};

/// Rows in all, which keeps every point within the simulation's units.
const MOST_ROWS: usize = 16_000;
const MOST_STOREYS: usize = 12;
const MOST_SPAN: i32 = 8;
const WAYS: [[i32; 2]; 8] = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];

#[derive(Clone, Copy)]
struct Floor {
    height: f32,
    ceiling: f32,
}

#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub to: u32,
    /// In cells.
    pub length: f32,
    pub passage: Passage,
    /// Which way to steer: -1, 0 or 1 on each axis.
    pub way: [i8; 2],
    pub jumps: bool,
}

pub(crate) struct Storeys {
    rules: Arc<Rules>,
    /// With a wall all round.
    pub plan: CellRect,
    pub count: usize,
    /// For each square, from the bottom up.
    floors: Vec<SmallVec<[Floor; 2]>>,
    footing: Footing,
    /// How high an edge the player gets onto, and across how many cells it jumps.
    rise: f32,
    range: f32,
    /// By the cell that they leave. Most of a large level is never asked about.
    links: Vec<OnceCell<Box<[Link]>>>,
    /// Ladders and lifts, by the cell that they leave; and those cells by the ones that they lead to.
    helps: FxHashMap<usize, Vec<Link>>,
    helped_from: FxHashMap<usize, Vec<usize>>,
}

impl Storeys {
    pub fn new(rules: &Arc<Rules>, solids: &Solids, player: &Setup) -> Self {
        let plan = CellRect { origin: rules.level.bounds.origin - 1, size: rules.level.bounds.size + 2 };
        let footing = player.motion.footing();
        let floors_at = |cell: Cell| {
            let heights =
                if rules.level.bounds.contains(cell) { solids.heights_at(cell.as_vec2() + 0.5) } else { Vec::new() };
            let ceilings = heights.iter().skip(1).map(|(height, _)| *height).chain([f32::MAX]);
            let roomy = heights
                .iter()
                .zip(ceilings)
                .filter(|((height, level), ceiling)| *level >= footing.level && ceiling - height >= player.height);
            roomy.map(|((height, _), ceiling)| Floor { height: *height, ceiling }).collect()
        };
        let jump = if let Motion::OnFoot(on_foot) = &player.motion { on_foot.jump_height.0 } else { 0 };
        let flight = 2 * (2 * i64::from(jump) / i64::from(player.gravity.max(1))).isqrt() + 6;
        let mut storeys = Self {
            rules: rules.clone(),
            plan,
            count: 1,
            floors: plan.cells().map(floors_at).collect(),
            footing,
            rise: jump as f32 / CELL as f32 + footing.step,
            range: (flight * i64::from(top_speed(player)) + 2 * i64::from(player.half.x)) as f32 / CELL as f32,
            links: Vec::new(),
            helps: FxHashMap::default(),
            helped_from: FxHashMap::default(),
        };
        let rides = storeys.add_tops(rules);
        let most = (MOST_ROWS / plan.size.y as usize).clamp(1, MOST_STOREYS);
        storeys.floors.iter_mut().for_each(|floors| floors.truncate(most));
        storeys.count = storeys.floors.iter().map(SmallVec::len).max().unwrap_or(0).max(1);
        storeys.links = vec![OnceCell::new(); plan.area() * storeys.count];
        rides.into_iter().for_each(|(from, to)| storeys.add_help(from, to, Vec2::ZERO));
        for (ladder, side) in
            solids.ladders.iter().flat_map(|ladder| [(ladder, ladder.facing), (ladder, -ladder.facing)])
        {
            let out = (side * (ladder.size.y / 2.0 + 0.55)).extend(0.0);
            storeys.add_help(ladder.foot + out, ladder.foot - out + Vec3::Z * ladder.size.z, -side);
        }
        storeys
    }

    /// Adds the tops of solid entities, wherever a patrol takes them. Gives each stretch of such a ride.
    fn add_tops(&mut self, rules: &Rules) -> Vec<(Vec3, Vec3)> {
        let mut rides = Vec::new();
        for entity in rules.placed.iter().map(|placed| &placed.entity).filter(|it| it.solidity != Solidity::Open) {
            let setup = rules.first_setup(entity);
            let mut tops = vec![entity.place() + Vec3::Z * setup.height];
            if let Motion::Patrol(patrol) = &setup.motion {
                for ((by, _), rise) in patrol.legs.iter().zip(&patrol.rises) {
                    let (from, by) = (tops[tops.len() - 1], by.extend(*rise).as_vec3() / CELL as f32);
                    let parts = by.truncate().length().ceil().max(1.0);
                    tops.extend((1..=parts as u32).map(|part| from + by * part as f32 / parts));
                }
            }
            rides.extend(tops.windows(2).map(|pair| (pair[0], pair[1])));
            for top in tops {
                let area = entity.bounds().shifted(units::point(top.truncate()) - entity.position.truncate());
                for square in
                    area.cells().intersection(rules.level.bounds).cells().filter_map(|cell| self.plan.index_of(cell))
                {
                    let floors = &mut self.floors[square];
                    let above = floors.partition_point(|floor| floor.height < top.z);
                    let ceiling = floors[..above].last().map_or(f32::MAX, |below| below.ceiling);
                    if floors.iter().all(|floor| (floor.height - top.z).abs() > self.footing.step)
                        && ceiling > top.z + 1.0
                    {
                        floors.insert(above, Floor { height: top.z, ceiling });
                    }
                }
            }
        }
        rides
    }

    fn add_help(&mut self, from: Vec3, to: Vec3, way: Vec2) {
        let (length, way) = (2.0 * from.distance(to), way.round().as_i8vec2().to_array());
        let [from, to] = [from, to].map(|place| self.cell_at(place.truncate().floor().as_ivec2(), place.z));
        if from != to {
            self.helps.entry(from).or_default().push(Link {
                to: to as u32,
                length,
                passage: Passage::Easy,
                way,
                jumps: false,
            });
            self.helped_from.entry(to).or_default().push(from);
        }
    }

    #[inline]
    fn square(&self, cell: Cell) -> usize {
        let local = (cell - self.plan.origin).min(self.plan.size.as_ivec2() - 2).max(IVec2::ONE);
        local.y as usize * self.plan.size.x as usize + local.x as usize
    }

    /// Which of the floors over a square one at this height is on or above.
    #[inline]
    pub fn storey(&self, cell: Cell, height: f32) -> usize {
        let floors = &self.floors[self.square(cell)];
        floors.iter().rposition(|floor| floor.height <= height + self.footing.step.max(0.7)).unwrap_or(0)
    }

    /// For a thing, which may be sunk in its plinth: the floor just over it counts if the one under it is far down.
    pub fn nearest_storey(&self, cell: Cell, height: f32) -> usize {
        let (below, floors) = (self.storey(cell, height), &self.floors[self.square(cell)]);
        let is_nearer = |above: &Floor| above.height - height < (height - floors[below].height).min(1.8);
        below + usize::from(floors.get(below + 1).is_some_and(is_nearer))
    }

    #[inline]
    pub fn cell_at(&self, cell: Cell, height: f32) -> usize {
        self.storey(cell, height) * self.floors.len() + self.square(cell)
    }

    fn floor(&self, index: usize) -> Option<Floor> {
        self.floors[index % self.floors.len()].get(index / self.floors.len()).copied()
    }

    /// The square of the plan, and the height of the floor if there is one.
    pub fn place(&self, index: usize) -> (Cell, Option<f32>) {
        let (square, width) = (index % self.floors.len(), self.plan.size.x as usize);
        (
            self.plan.origin + IVec2::new((square % width) as i32, (square / width) as i32),
            self.floor(index).map(|floor| floor.height),
        )
    }

    fn span(&self) -> i32 {
        (self.range.ceil() as i32 + 1).clamp(1, MOST_SPAN)
    }

    pub fn leaving(&self, from: usize) -> &[Link] {
        self.links[from].get_or_init(|| {
            let ways = WAYS.into_iter().flat_map(|way| self.links_along(from, way.into()));
            ways.chain(self.helps.get(&from).into_iter().flatten().copied()).collect()
        })
    }

    /// Calls `visit` with each link that leads to the cell, and the cell that it leaves.
    pub fn each_arriving(&self, to: usize, mut visit: impl FnMut(usize, &Link)) {
        let (cell, _) = self.place(to);
        let around = WAYS.into_iter().flat_map(|way| (1..=self.span()).map(move |span| cell + IVec2::from(way) * span));
        let squares = around.filter(|cell| self.rules.level.bounds.contains(*cell)).map(|cell| self.square(cell));
        let cells = squares.flat_map(|square| {
            (0..self.floors[square].len().max(1)).map(move |storey| storey * self.floors.len() + square)
        });
        for from in cells.chain(self.helped_from.get(&to).into_iter().flatten().copied()) {
            self.leaving(from).iter().filter(|link| link.to as usize == to).for_each(|link| visit(from, link));
        }
    }

    fn is_clear(&self, from: Cell, to: Cell, heights: [f32; 2]) -> bool {
        let ray = Ray::between((from.as_vec2() + 0.5).extend(heights[0]), (to.as_vec2() + 0.5).extend(heights[1]));
        self.rules.solids.as_ref().is_none_or(|solids| solids.cast(&ray).is_none())
    }

    /// To the next square; and if that is lower, or has no floor, across it to the first that is not.
    fn links_along(&self, from: usize, way: IVec2) -> SmallVec<[Link; 2]> {
        let ((cell, _), unit, step) = (self.place(from), way.as_vec2().length(), self.footing.step);
        let mut links = SmallVec::new();
        let mut add = |to: usize, span: i32, passage, jumps: bool| {
            let length = unit * span as f32 + if jumps { 1.5 } else { 0.0 };
            links.push(Link { to: to as u32, length, passage, way: way.as_i8vec2().to_array(), jumps });
        };
        for (span, next) in (1..=self.span()).map(|span| (span, cell + way * span)) {
            if !self.rules.level.bounds.contains(next) {
                break;
            }
            let Some(own) = self.floor(from) else {
                // Over a pit, where the player only ever is in the middle of a jump.
                add(self.square(next), 1, Passage::Doubtful, false);
                break;
            };
            let slope = (1.0 - self.footing.level.powi(2)).sqrt() / self.footing.level;
            let highest = own.height + self.rise.max(if span == 1 { slope * unit } else { 0.0 });
            let to = self.cell_at(next, (highest - 0.3).min(own.ceiling - 1.7));
            let Some(floor) = self.floor(to).filter(|floor| floor.ceiling > own.height + step + 0.3) else {
                let is_open = self.is_clear(cell, next, [own.height + step + 0.1; 2]);
                if span == 1 {
                    add(to, 1, Passage::Implausible, false);
                }
                if is_open {
                    continue;
                } else {
                    break;
                };
            };
            let (top, is_drop) = (floor.height.max(own.height), floor.height < own.height - self.rise);
            // A corner must not be cut, since the player is wider than a line.
            let sides = [way.with_x(0), way.with_y(0)].into_iter().filter(|_| span == 1 && unit > 1.0);
            let is_clear =
                |height: f32| sides.clone().chain([way * span]).all(|to| self.is_clear(cell, cell + to, [height; 2]));
            let (walks, leaps) = (is_clear(top + step + 0.1), self.rise > step);
            let passage = match () {
                () if floor.height > highest + 0.4 => Passage::Implausible,
                () if !(walks || (leaps && is_clear(own.height + self.rise + 0.05))) => Passage::Implausible,
                () if floor.height > highest || (span > 1 && unit * (span - 1) as f32 > self.range - 0.3) => {
                    Passage::Doubtful
                }
                () => Passage::Easy,
            };
            if span == 1 || (!is_drop && passage != Passage::Implausible) {
                add(to, span, passage, leaps && (span > 1 || !walks || floor.height > own.height + 0.8 * unit));
            }
            // The top of a solid entity is a floor, and so is the ground that it stands on, from which it is touched.
            let under = self.cell_at(next, own.height);
            let is_level = |under: Floor| (under.height - own.height).abs() <= step && under.ceiling > floor.height;
            if span == 1 && under != to && self.floor(under).is_some_and(is_level) && is_clear(own.height + step + 0.1)
            {
                add(under, 1, Passage::Easy, false);
            }
            if !is_drop || passage == Passage::Implausible {
                break;
            }
        }
        links
    }
}
