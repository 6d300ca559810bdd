//! Finds where the player can live on but no longer finish.

use std::sync::Arc;

use playproof_level::{Cell, Problem};
use playproof_script::Program;
use playproof_sim::{Replay, Rules};

use crate::{Budget, Reach};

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
    pub replay: Replay,
}

/// For a level that is proven. An error is a script's fault.
pub fn find_traps(_program: &Program, rules: &Arc<Rules>, _budget: &Budget) -> Result<Traps, Problem> {
    Ok(Traps { traps: Vec::new(), search: TrapSearch::CutShort, states: 0, reach: Reach::new(rules.level.bounds) })
}
