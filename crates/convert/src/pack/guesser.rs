//! Codes a tile by guessing it from its neighbours, which costs a small part of a bit when the first guess is right.

use rustc_hash::FxHashMap;

use super::coder::{Coder, Odds};

const GUESSES: usize = 7;

/// Tiles are numbers here: 0 is an empty cell, and the others count through the level's palette.
pub(super) struct Guesser {
    /// What came last time beside the same four neighbours, and whether that was so the time before too.
    by_four: FxHashMap<[u32; 4], (u32, bool)>,
    by_two: FxHashMap<[u32; 2], u32>,
    by_west: Vec<Option<u32>>,
    by_north: Vec<Option<u32>>,
    /// Whether a guess is right, by which guesses agree with it.
    right: Vec<Odds>,
    /// A binary tree over the tiles, for when every guess is wrong.
    tree: Vec<Odds>,
}

impl Guesser {
    pub fn new(palette: usize) -> Self {
        let leaves = (palette + 1).next_power_of_two();
        Self {
            by_four: FxHashMap::default(),
            by_two: FxHashMap::default(),
            by_west: vec![None; leaves],
            by_north: vec![None; leaves],
            right: vec![Odds::EVEN; 4 << GUESSES],
            tree: vec![Odds::EVEN; leaves],
        }
    }

    /// Codes `cells`, which are rows of `width`, in place.
    pub fn code_rows(&mut self, coder: &mut Coder<'_>, cells: &mut [u32], width: usize) {
        for at in 0..cells.len() {
            let (has_west, has_east) = (at % width > 0, at % width + 1 < width);
            let before = |there: bool, back: usize| if there && at >= back { cells[at - back] } else { 0 };
            let near =
                [before(has_west, 1), before(true, width), before(has_west, width + 1), before(has_east, width - 1)];
            cells[at] = self.code(coder, near, cells[at]);
        }
    }

    /// `near` is the tiles to the west, north, north-west and north-east.
    pub fn code(&mut self, coder: &mut Coder<'_>, near: [u32; 4], tile: u32) -> u32 {
        let [west, north, ..] = near;
        let by_four = self.by_four.get(&near).copied();
        let guesses: [Option<u32>; GUESSES] = [
            by_four.map(|(tile, _)| tile),
            self.by_two.get(&[west, north]).copied(),
            self.by_west[west as usize],
            self.by_north[north as usize],
            Some(west),
            Some(north),
            // The next tile of the sheet, as in a stamp of several.
            Some(west + 1).filter(|next| west > 0 && (*next as usize) < self.tree.len()),
        ];
        let steady = by_four.is_some_and(|(_, steady)| steady);
        let guessed = guesses.iter().enumerate().find_map(|(rank, guess)| {
            let guess = guess.filter(|_| !guesses[..rank].contains(guess))?;
            let agreeing = guesses.iter().fold(0, |set, other| set << 1 | usize::from(*other == Some(guess)));
            let context = agreeing << 2 | usize::from(steady) << 1 | usize::from(guess == 0);
            coder.bit(&mut self.right[context], guess == tile).then_some(guess)
        });
        let tile = guessed.unwrap_or_else(|| self.spell_out(coder, tile));

        self.by_four.insert(near, (tile, guesses[0] == Some(tile)));
        self.by_two.insert([west, north], tile);
        (self.by_west[west as usize], self.by_north[north as usize]) = (Some(tile), Some(tile));
        tile
    }

    fn spell_out(&mut self, coder: &mut Coder<'_>, tile: u32) -> u32 {
        let leaves = self.tree.len();
        let descend =
            |node: usize, bit: u32| node << 1 | usize::from(coder.bit(&mut self.tree[node], tile >> bit & 1 == 1));
        ((0..leaves.ilog2()).rev().fold(1, descend) - leaves) as u32
    }
}
