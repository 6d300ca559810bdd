//! The words and figures that the text and the page share.

use playproof_level::Value;
use playproof_prove::balance::{Spread, Tally, Wins};

use super::Side;

/// Of the games that stall, how many are named.
const MOST_NAMED: usize = 10;

/// With at most one decimal.
pub fn figure(number: f64) -> String {
    ((number * 10.0).round() / 10.0 + 0.0).to_string()
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

pub fn rate(wins: &Wins) -> String {
    let [low, high] = wins.interval();
    format!("{} ({:.1} to {:.1})", percent(wins.rate()), low * 100.0, high * 100.0)
}

pub fn spread(spread: &Spread) -> String {
    let [low, high] = [0.05, 0.95].map(|share| figure(spread.quantile(share)));
    format!("{} ({low} to {high})", figure(spread.mean()))
}

pub fn listed(names: &[&str]) -> String {
    if names.is_empty() { "none".to_owned() } else { names.join(", ") }
}

pub fn stalled(tally: &Tally) -> String {
    let numbers: Vec<String> = tally.stalled.iter().take(MOST_NAMED).map(u32::to_string).collect();
    match tally.stalled.len() {
        0 => "none".to_owned(),
        count => format!("{count}: number {}{}", numbers.join(", "), if count > MOST_NAMED { " and more" } else { "" }),
    }
}

/// As a share of all who played.
pub fn early_deaths(tally: &Tally) -> Option<f64> {
    Some(tally.early_deaths? as f64 / (tally.games * tally.seats.len() as u64).max(1) as f64)
}

impl Side {
    pub fn games(&self) -> String {
        match self.shard {
            [_, 1] => self.tally.games.to_string(),
            [part, parts] => format!("{} (shard {part}/{parts})", self.tally.games),
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = (String, &Wins)> {
        let seats = self.plan.bots.iter().zip(&self.tally.seats).zip(1..);
        seats.map(|((bot, (wins, _)), number)| (format!("seat {number}, {}", bot.name()), wins))
    }

    /// Its options: of two sides, only those that tell them apart.
    pub fn options_beside(&self, all: &[Self]) -> String {
        let differs = |name: &String, own: &Value| all.iter().any(|other| other.plan.options.get(name) != Some(own));
        let told = self.plan.options.iter().filter(|(name, own)| all.len() == 1 || differs(name, own));
        let told: Vec<String> = told.map(|(name, value)| format!("{name}={}", value.spelled())).collect();
        if told.is_empty() { "the usual rules".to_owned() } else { told.join(", ") }
    }
}
