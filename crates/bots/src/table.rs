//! What a bot needs of a game's rules.

use playproof_level::Problem;

/// From 0 here, and from 1 wherever people or scripts see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(pub usize);

pub trait Table {
    type State;
    /// One seat's view.
    type Knowledge;

    /// A state that looks to that seat as the real one does. `seed` decides what is hidden, and all chance after it.
    fn imagine(&mut self, known: &Self::Knowledge, seed: u64) -> Result<Self::State, Problem>;

    /// `None` until the game is over.
    fn winners(&mut self, state: &Self::State) -> Result<Option<Vec<Seat>>, Problem>;

    fn turn(&mut self, state: &Self::State) -> Result<Seat, Problem>;

    /// At least one.
    fn moves(&mut self, state: &Self::State) -> Result<Vec<String>, Problem>;

    fn apply(&mut self, state: &mut Self::State, chosen: &str) -> Result<(), Problem>;

    /// Makes so many random moves, unless the game ends first, and gives how many it made.
    fn wander(&mut self, state: &mut Self::State, most: u32) -> Result<u32, Problem>;

    /// How well each seat stands.
    fn values(&mut self, state: &Self::State) -> Result<Vec<f64>, Problem>;

    /// How many moves past its own a bot should look.
    fn horizon(&self) -> u32;
}

/// How far each seat is ahead of its best rival.
pub(crate) fn leads(values: &[f64]) -> Vec<f64> {
    let best_rival = |own: usize| {
        let rivals = values.iter().enumerate().filter(|(seat, _)| *seat != own);
        rivals.map(|(_, value)| *value).reduce(f64::max).unwrap_or(0.0)
    };
    values.iter().enumerate().map(|(seat, value)| value - best_rival(seat)).collect()
}

/// From -1 for a loss to 1 for a win that is not shared.
pub(crate) fn fortune(winners: &[Seat], seat: Seat) -> f64 {
    if winners.contains(&seat) { 2.0 / winners.len() as f64 - 1.0 } else { -1.0 }
}
