//! Where a finer search could still gain something: within a jump and its run-up of a place that was not reached,
//! and from which a target could be.

use std::collections::VecDeque;

use super::{
    bits::Bits,
    map::{Map, Passage},
    runner::{Deadline, Stop},
};

/// In half cells. Climbing a cell takes three, crossing one takes two, and falling is free.
pub(crate) const FULL_SLACK: u8 = 36;

/// For each cell, [`FULL_SLACK`] less how far it is from such a place.
#[derive(Clone, Default)]
pub(crate) struct Zone(Vec<u8>);

pub(crate) struct Frontier<'a> {
    pub map: &'a Map,
    pub targets: Vec<usize>,
    pub is_reached: &'a dyn Fn(usize) -> bool,
    pub obstacles: &'a Bits,
}

impl Zone {
    /// Counts only steps that are no harder than `hardest`.
    pub fn around(frontier: &Frontier<'_>, hardest: Passage, deadline: &Deadline) -> Result<Self, Stop> {
        let Frontier { map, targets, is_reached, obstacles } = frontier;
        let mut slack = vec![0; map.area()];
        targets.iter().for_each(|cell| slack[*cell] = FULL_SLACK);
        let mut waiting: VecDeque<usize> = targets.iter().copied().collect();
        let mut steps = 0_u32;
        while let Some(to) = waiting.pop_front() {
            let onward = slack[to];
            let mut offer = |from: usize, passage: Passage, spent: u8| {
                let left = match () {
                    () if obstacles.contains(from) || passage > hardest => 0,
                    // A lift or a spring is as good as a foothold.
                    () if (map.is_foothold(from) || map.is_helped(from)) && !is_reached(from) => FULL_SLACK,
                    () => onward.saturating_sub(spent),
                };
                if left > slack[from] {
                    slack[from] = left;
                    waiting.push_back(from);
                }
            };
            if let Some(storeys) = &map.storeys {
                // A jump in 3D is short, and the cells around a place are many.
                storeys.each_arriving(to, |from, link| offer(from, link.passage, (8.0 * link.length).min(30.0) as u8));
            } else {
                for (from, way) in map.leading_to(to) {
                    let spent = if map.falls { [2, 2, 3, 0][way as usize] } else { 2 };
                    offer(from, map.passage(from, way), spent);
                }
            }
            steps += 1;
            if steps.is_multiple_of(4096) {
                deadline.check()?;
            }
        }
        Ok(Self(slack))
    }

    #[inline]
    pub fn slack(&self, cell: usize) -> u8 {
        self.0.get(cell).copied().unwrap_or(0)
    }

    /// Takes in the part of `other` that was reached, and so was searched.
    pub fn absorb(&mut self, other: &Self, reached: &Bits) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        for (cell, slack) in other.0.iter().enumerate().filter(|(cell, _)| reached.contains(*cell)) {
            self.0[cell] = self.0[cell].max(*slack);
        }
    }
}
