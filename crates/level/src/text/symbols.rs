//! The characters that stand for tiles in a layer's block of text.

use std::{collections::BTreeMap, sync::Arc};

use rustc_hash::FxHashMap;

use crate::Tile;

/// Leaves out quotes, the backslash, the `.` of an empty cell, and what merge conflict markers are made of.
const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#@%&*+-/:;!?$^~_,()[]{}";

/// The symbols that tiles should keep when the layer is next written, so that rows nobody touched do not change.
/// They are a matter of spelling: layers that differ only here are equal.
#[derive(Clone, Debug, Default)]
pub struct Symbols(Arc<FxHashMap<Tile, String>>);

impl PartialEq for Symbols {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Symbols {
    pub(super) fn from_legend(legend: &[(String, Tile)]) -> Self {
        Self(Arc::new(legend.iter().rev().map(|(symbol, tile)| (*tile, symbol.clone())).collect()))
    }

    /// Asks for `symbol`, unless the tile has one or another tile has this one.
    pub fn prefer(&mut self, tile: Tile, symbol: &str) {
        let usable =
            !symbol.is_empty() && !symbol.contains(|c: char| c.is_whitespace() || c.is_control() || ".'".contains(c));
        if usable && !self.0.contains_key(&tile) && !self.0.values().any(|taken| taken == symbol) {
            Arc::make_mut(&mut self.0).insert(tile, symbol.to_owned());
        }
    }

    /// Takes on the symbols of another version of the layer, where they are free.
    pub(crate) fn adopt(&mut self, other: &Self) {
        other.0.iter().for_each(|(tile, symbol)| self.prefer(*tile, symbol));
    }

    /// Whether `tiles` would get the same symbols if none had been asked for.
    pub fn are_implied(&self, tiles: &[Tile]) -> bool {
        self.assign(tiles) == Self::default().assign(tiles)
    }

    /// The bytes in the longest symbol.
    pub fn longest(&self) -> usize {
        self.0.values().map(String::len).max().unwrap_or(0)
    }

    /// A symbol for each of `tiles`, all of one width.
    pub(super) fn assign(&self, tiles: &[Tile]) -> BTreeMap<String, Tile> {
        let width_of = |symbol: &String| symbol.chars().count();
        let needed = (1..).find(|width| ALPHABET.len().pow(*width) >= tiles.len()).unwrap_or(1) as usize;
        let kept = tiles.iter().filter_map(|tile| self.0.get(tile)).map(width_of).min();
        let width = kept.unwrap_or(1).max(needed);

        let mut legend = BTreeMap::new();
        let mut unnamed = Vec::new();
        for tile in tiles {
            match self.0.get(tile).filter(|symbol| width_of(symbol) == width && !symbol.contains('\'')) {
                Some(symbol) => drop(legend.insert(symbol.clone(), *tile)),
                None => unnamed.push((tile.to_string(), *tile)),
            }
        }
        unnamed.sort_by(|a, b| a.0.cmp(&b.0));
        for (name, tile) in unnamed {
            // Starting from the tile's name means that adding a tile seldom moves another's symbol, and that two
            // people who add the same tile pick the same one.
            let start = xxhash_rust::xxh3::xxh3_64(name.as_bytes()) >> 8;
            let free = (start..).map(|number| spell(number, width)).find(|symbol| !legend.contains_key(symbol));
            legend.extend(free.map(|symbol| (symbol, tile)));
        }
        legend
    }
}

fn spell(mut number: u64, width: usize) -> String {
    let base = ALPHABET.len() as u64;
    let next_character = |_| {
        let digit = number % base;
        number /= base;
        char::from(ALPHABET[digit as usize])
    };
    (0..width).map(next_character).collect()
}
