//! How often each value came up, to a hundredth. Whole numbers add up alike in any order.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spread(BTreeMap<i64, u64>);

impl Spread {
    pub(super) fn add(&mut self, value: f64) {
        *self.0.entry((value * 100.0).round() as i64).or_default() += 1;
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(value, count)| *self.0.entry(value).or_default() += count);
    }

    /// Each value with its count, from the least.
    pub fn counts(&self) -> impl Iterator<Item = (f64, u64)> {
        self.0.iter().map(|(value, count)| (*value as f64 / 100.0, *count))
    }

    pub fn count(&self) -> u64 {
        self.0.values().sum()
    }

    pub fn mean(&self) -> f64 {
        self.counts().map(|(value, count)| value * count as f64).sum::<f64>() / self.count().max(1) as f64
    }

    /// The least value that this share of all, from 0 to 1, does not pass.
    pub fn quantile(&self, share: f64) -> f64 {
        let (wanted, mut seen) = ((share * self.count() as f64).ceil() as u64, 0);
        let found = self.counts().find(|(_, count)| {
            seen += count;
            seen >= wanted
        });
        found.map_or(0.0, |(value, _)| value)
    }
}
