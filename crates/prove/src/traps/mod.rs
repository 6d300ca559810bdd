//! Finds where the player can live on but no longer finish.
//!
//! A survey visits the whole level, and links the footings: the states in which the player could stay. One from which
//! no links lead to the goal is only a suspect. It is a trap once a full search from it has run dry.

mod graph;
mod hunt;
mod places;
mod survival;

use std::sync::{Arc, atomic::Ordering};

use playproof_level::{Cell, Problem};
use playproof_script::Program;
use playproof_sim::{Replay, Rules};

use crate::{
    Budget, Reach,
    search::{Deadline, Searcher, within_budget},
};
use hunt::Hunt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrapSearch {
    Complete,
    /// The traps that were found are real, but there may be more.
    CutShort,
}

impl TrapSearch {
    /// As the command line's JSON spells it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Complete => "complete",
            Self::CutShort => "cut_short",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Traps {
    pub traps: Vec<Trap>,
    pub search: TrapSearch,
    /// Whether it was memory, and not time, that cut it short.
    pub lacked_memory: bool,
    /// How many states were told apart.
    pub states: usize,
    /// Every cell that the player was seen to reach.
    pub reach: Reach,
}

#[derive(Clone, Debug)]
pub struct Trap {
    /// Where the replay leaves the player, in the level's own cells.
    pub cell: Cell,
    /// The cells in which the player can move about once caught.
    pub area: Vec<Cell>,
    /// In a 3D level, the height of the floor at `cell`, and then at each of `area`.
    pub heights: Vec<f32>,
    pub replay: Replay,
}

/// For a level that is proven. An error is a script's fault.
pub fn find_traps(program: &Program, rules: &Arc<Rules>, budget: &Budget) -> Result<Traps, Problem> {
    // The survey is kept while other searches run.
    let deadline = Deadline::new(&Budget { memory: budget.memory / 2, ..budget.clone() });
    let word = |is_complete: bool| if is_complete { TrapSearch::Complete } else { TrapSearch::CutShort };
    let searcher = match within_budget(Searcher::new(program, rules, deadline))? {
        Some(Some(searcher)) => searcher,
        nobody => {
            let reach = Reach::new(rules.level.bounds);
            return Ok(Traps {
                traps: Vec::new(),
                search: word(nobody.is_some()),
                lacked_memory: false,
                states: 0,
                reach,
            });
        }
    };
    let mut hunt = Hunt::new(program, searcher);
    let search = word(within_budget(hunt.run())? == Some(true));
    let lacked_memory = hunt.searcher.runner.deadline.outgrown.load(Ordering::Relaxed);
    Ok(Traps {
        traps: hunt.places.into_traps(&hunt.searcher),
        search,
        lacked_memory,
        states: hunt.states,
        reach: hunt.searcher.reach,
    })
}
