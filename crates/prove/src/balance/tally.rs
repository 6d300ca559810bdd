//! What many games add up to.

use std::collections::BTreeMap;

use playproof_bots::Seat;

use super::Spread;

/// A win divides evenly among any number of seats.
const WHOLE_WIN: u64 = 840;
/// Standard deviations, for 95%.
const CONFIDENCE: f64 = 1.959_964;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub games: u64,
    shares: u64,
}

impl Wins {
    pub fn wins(&self) -> f64 {
        self.shares as f64 / WHOLE_WIN as f64
    }

    pub fn rate(&self) -> f64 {
        self.wins() / self.games.max(1) as f64
    }

    /// Wilson's score interval.
    pub fn interval(&self) -> [f64; 2] {
        if self.games == 0 {
            return [0.0, 1.0];
        }
        let (games, rate, square) = (self.games as f64, self.rate(), CONFIDENCE * CONFIDENCE);
        let reach = CONFIDENCE * (rate * (1.0 - rate) / games + square / (4.0 * games * games)).sqrt();
        [-reach, reach].map(|side| ((rate + square / (2.0 * games) + side) / (1.0 + square / games)).clamp(0.0, 1.0))
    }

    fn merge(&mut self, other: Self) {
        (self.games, self.shares) = (self.games + other.games, self.shares + other.shares);
    }
}

/// Of one sort of move: at how many choices it was legal, and at how many it was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub offered: u64,
    pub made: u64,
}

pub(super) struct Ended {
    pub number: u32,
    /// `None` if it stalled.
    pub winners: Option<Vec<Seat>>,
    pub moves: u32,
    pub rounds: Option<u32>,
    /// The rest are by seat.
    pub scores: Vec<f64>,
    pub characters: Vec<Option<String>>,
    pub early_deaths: Option<Vec<bool>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub games: u64,
    /// Their numbers, in order. They count toward no length or score.
    pub stalled: Vec<u32>,
    pub without_winner: u64,
    pub seats: Vec<(Wins, Spread)>,
    pub characters: BTreeMap<String, Wins>,
    pub moves: Spread,
    pub rounds: Spread,
    pub scores: Spread,
    /// Between the first score and the last.
    pub gaps: Spread,
    /// Players who died in round 1, if the rules tell of rounds and deaths.
    pub early_deaths: Option<u64>,
    pub sorts: BTreeMap<String, Usage>,
    pub cards: BTreeMap<String, u64>,
}

fn sort_of(chosen: &str) -> &str {
    chosen.split_once(' ').map_or(chosen, |(sort, _)| sort)
}

impl Tally {
    pub(super) fn new(seats: usize, cards: &[String]) -> Self {
        let cards = cards.iter().map(|name| (name.clone(), 0)).collect();
        Self { seats: vec![Default::default(); seats], cards, ..Self::default() }
    }

    pub fn unused_sorts(&self) -> Vec<&str> {
        self.sorts.iter().filter(|(_, usage)| usage.made == 0).map(|(sort, _)| sort.as_str()).collect()
    }

    pub fn unused_cards(&self) -> Vec<&str> {
        self.cards.iter().filter(|(_, uses)| **uses == 0).map(|(name, _)| name.as_str()).collect()
    }

    pub(super) fn offer(&mut self, moves: &[String]) {
        let mut sorts: Vec<&str> = moves.iter().map(|each| sort_of(each)).collect();
        sorts.dedup();
        sorts.sort_unstable();
        sorts.dedup();
        sorts.into_iter().for_each(|sort| self.sorts.entry(sort.to_owned()).or_default().offered += 1);
    }

    pub(super) fn make(&mut self, chosen: &str, cards: Vec<String>) {
        self.sorts.get_mut(sort_of(chosen)).into_iter().for_each(|usage| usage.made += 1);
        cards.into_iter().for_each(|name| *self.cards.entry(name).or_default() += 1);
    }

    pub(super) fn add(&mut self, game: &Ended) {
        self.games += 1;
        let winners = game.winners.as_deref().unwrap_or_default();
        for (seat, (wins, _)) in self.seats.iter_mut().enumerate() {
            let shares = if winners.contains(&Seat(seat)) { WHOLE_WIN / winners.len() as u64 } else { 0 };
            wins.merge(Wins { games: 1, shares });
            if let Some(name) = &game.characters[seat] {
                self.characters.entry(name.clone()).or_default().merge(Wins { games: 1, shares });
            }
        }
        if let Some(deaths) = &game.early_deaths {
            *self.early_deaths.get_or_insert(0) += deaths.iter().filter(|is_dead| **is_dead).count() as u64;
        }
        if game.winners.is_none() {
            return self.stalled.push(game.number);
        }
        self.without_winner += u64::from(winners.is_empty());
        self.moves.add(game.moves.into());
        game.rounds.into_iter().for_each(|rounds| self.rounds.add(rounds.into()));
        for ((_, own), score) in self.seats.iter_mut().zip(&game.scores) {
            own.add(*score);
            self.scores.add(*score);
        }
        let extreme = |pick: fn(f64, f64) -> f64| game.scores.iter().copied().reduce(pick).unwrap_or(0.0);
        self.gaps.add(extreme(f64::max) - extreme(f64::min));
    }

    pub(super) fn with(mut self, other: Self) -> Self {
        self.games += other.games;
        self.without_winner += other.without_winner;
        self.stalled.extend(other.stalled);
        self.stalled.sort_unstable();
        for (own, (wins, scores)) in self.seats.iter_mut().zip(other.seats) {
            own.0.merge(wins);
            own.1.merge(scores);
        }
        other.characters.into_iter().for_each(|(name, wins)| self.characters.entry(name).or_default().merge(wins));
        self.moves.merge(other.moves);
        self.rounds.merge(other.rounds);
        self.scores.merge(other.scores);
        self.gaps.merge(other.gaps);
        self.early_deaths = self.early_deaths.into_iter().chain(other.early_deaths).reduce(|a, b| a + b);
        for (sort, usage) in other.sorts {
            let own = self.sorts.entry(sort).or_default();
            (own.offered, own.made) = (own.offered + usage.offered, own.made + usage.made);
        }
        other.cards.into_iter().for_each(|(name, uses)| *self.cards.entry(name).or_default() += uses);
        self
    }
}
