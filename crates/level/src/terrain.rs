//! Autotiling. A level stores only which terrain a cell is; its picture is chosen from its neighbours when drawn,
//! so the result cannot depend on painting order.

use std::{fmt, str::FromStr};

use crate::{Cell, TileKey};

/// The eight neighbours in reading order, which is also the order of a neighbour mask's bits.
const NEIGHBOURS: [(i32, i32); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// Three rows of three, such as `"?.? #o# ???"`: `#` is the same terrain, `.` is not, `?` is either, and the
/// middle is the cell itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    pub same: u8,
    pub different: u8,
}

impl Pattern {
    /// The mask of the neighbours of `cell` for which `joins` holds.
    pub fn neighbours(cell: Cell, mut joins: impl FnMut(Cell) -> bool) -> u8 {
        NEIGHBOURS.iter().zip(0..).map(|(step, bit)| u8::from(joins(cell + Cell::from(*step))) << bit).sum()
    }

    pub fn matches(self, neighbours: u8) -> bool {
        neighbours & self.same == self.same && neighbours & self.different == 0
    }
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let expected = || format!("a pattern of three rows of `#`, `.` and `?`, such as \"?.? #o# ???\", not {text:?}");
        let mut marks: Vec<char> = text.chars().filter(|mark| !mark.is_whitespace()).collect();
        if marks.len() != 9 {
            return Err(expected());
        }
        marks.remove(4);
        marks.iter().zip(0..).try_fold(Self::default(), |pattern, (mark, bit)| match mark {
            '#' => Ok(Self { same: pattern.same | 1 << bit, ..pattern }),
            '.' => Ok(Self { different: pattern.different | 1 << bit, ..pattern }),
            '?' => Ok(pattern),
            _ => Err(expected()),
        })
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d, e, f, g, h] =
            std::array::from_fn(|bit| match (self.same >> bit & 1, self.different >> bit & 1) {
                (1, _) => '#',
                (_, 1) => '.',
                _ => '?',
            });
        write!(out, "{a}{b}{c} {d}o{e} {f}{g}{h}")
    }
}

/// Pictures for a cell whose neighbours match a pattern.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub when: Pattern,
    /// Tiles of the same tileset. One is picked by the cell's position; list one twice to see it more often.
    pub tiles: Vec<TileKey>,
    /// The share of matching cells that get this look, from 0 to 1.
    pub chance: f32,
}

impl Look {
    /// The tile that this look gives `cell`, if it applies there. `salt` keeps a tile's looks independent.
    pub(crate) fn pick(&self, cell: Cell, neighbours: u8, salt: usize) -> Option<&TileKey> {
        if !self.when.matches(neighbours) || self.tiles.is_empty() {
            return None;
        }
        let position = (u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32)).to_le_bytes();
        let noise = xxhash_rust::xxh3::xxh3_64_with_seed(&position, salt as u64);
        (f32::from(noise as u16) < self.chance * 65536.0)
            .then(|| &self.tiles[(noise >> 32) as usize % self.tiles.len()])
    }
}
