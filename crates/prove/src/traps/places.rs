//! Groups by place the states in which the player is trapped.

use playproof_level::Cell;
use playproof_sim::{Replay, units::CELL};
use rustc_hash::FxHashSet;

use super::Trap;
use crate::search::{Key, Searcher};

/// One door is opened from cells this far apart.
const SAME_SPOT: i32 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    /// Such as into a pit.
    Going,
    /// Such as by spending a key.
    Changing,
    Waiting,
}

pub(super) struct Place {
    pub cell: Cell,
    pub area: FxHashSet<Cell>,
    pub cause: Cause,
    pub situation: Key,
}

impl Place {
    fn is_one_with(&self, other: &Self) -> bool {
        let leads = [self.area.contains(&other.cell), other.area.contains(&self.cell)];
        match (self.cause, other.cause) {
            _ if self.situation == other.situation && leads.contains(&true) => true,
            // A pit is one trap, whatever is carried into it.
            (Cause::Going, Cause::Going) => leads.contains(&true),
            // Two doors that each waste a key leave the same area open, and each needs its own mend.
            (Cause::Changing, Cause::Changing) => (self.cell - other.cell).abs().max_element() <= SAME_SPOT,
            _ => leads == [true; 2],
        }
    }
}

#[derive(Default)]
pub(super) struct Places(Vec<(Place, Replay)>);

impl Places {
    /// The known places with this cause that the cell lies in.
    pub fn around(&self, cell: Cell, cause: Cause) -> impl Iterator<Item = &Place> {
        self.0.iter().map(|(place, _)| place).filter(move |place| place.cause == cause && place.area.contains(&cell))
    }

    pub fn has(&self, place: &Place) -> bool {
        self.0.iter().any(|(known, _)| known.is_one_with(place) && place.area.is_subset(&known.area))
    }

    /// Gives it back unless it is part of one that is known.
    pub fn merge(&mut self, new: Place) -> Option<Place> {
        let Some((known, _)) = self.0.iter_mut().find(|(known, _)| known.is_one_with(&new)) else { return Some(new) };
        known.area.extend(new.area);
        None
    }

    pub fn add(&mut self, place: Place, way_in: Replay) {
        self.0.push((place, way_in));
    }

    /// From left to right.
    pub fn into_traps(self, searcher: &Searcher) -> Vec<Trap> {
        let trap = |(place, replay): (Place, Replay)| {
            let mut area: Vec<Cell> = place.area.into_iter().collect();
            area.sort_unstable_by_key(|cell| (cell.y, cell.x));
            let floors = [place.cell].into_iter().chain(area).map(|cell| searcher.folded(cell * CELL));
            let (mut area, heights): (Vec<Cell>, _) = floors.map(|at| (at.truncate().as_ivec2(), at.z)).unzip();
            Trap { cell: area.remove(0), area, heights, replay }
        };
        let mut traps: Vec<Trap> = self.0.into_iter().map(trap).collect();
        traps.sort_by_key(|trap| trap.cell.to_array());
        traps
    }
}
