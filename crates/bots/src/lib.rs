//! Players for games of turns. A bot is given only what its seat knows, so it cannot peek.

mod greedy;
mod search;
mod table;

use playproof_level::Problem;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

pub use search::Search;
pub use table::{Seat, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Random,
    Greedy,
    /// With the number of moves that it may try for each of its own.
    Search(u32),
}

impl Bot {
    pub const USUAL_EFFORT: u32 = 12_000;

    pub fn named(name: &str) -> Result<Self, String> {
        let all = [Self::Random, Self::Greedy, Self::Search(Self::USUAL_EFFORT)];
        let found = all.into_iter().find(|bot| bot.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| format!("a bot is random, greedy or search, not {name:?}"))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Search(_) => "search",
        }
    }

    /// The same knowledge and seed give the same move.
    pub fn choose<T: Table>(self, table: &mut T, known: &T::Knowledge, seed: u64) -> Result<String, Problem> {
        match self {
            Self::Random => {
                let state = table.imagine(known, seed)?;
                Ok(any_of(table.moves(&state)?, seed))
            }
            Self::Greedy => greedy::choose(table, known, seed),
            Self::Search(effort) => {
                let mut search = Search::new(table, known, seed)?;
                search.go_on(table, known, effort)?;
                Ok(search.best())
            }
        }
    }
}

/// `moves` is not empty.
pub fn any_of(mut moves: Vec<String>, seed: u64) -> String {
    moves.swap_remove(below(moves.len(), &mut Pcg32::seed_from_u64(seed)))
}

fn below(count: usize, random: &mut Pcg32) -> usize {
    ((u64::from(random.next_u32()) * count as u64) >> 32) as usize
}
