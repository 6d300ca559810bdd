//! What a cell holds: a tile of a tileset, and how it is flipped or turned.

use std::{
    fmt,
    num::NonZeroU32,
    str::FromStr,
    sync::{LazyLock, PoisonError, RwLock},
};

use glam::UVec2;
use indexmap::IndexSet;

/// A tile within its tileset. Neither form changes when the sheet grows.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum TileKey {
    At { row: u32, column: u32 },
    Named(String),
}

impl TileKey {
    pub fn at(position: UVec2) -> Self {
        Self::At { column: position.x, row: position.y }
    }
}

/// Written `tileset:3,1` (column, row) or `tileset:name`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TileRef {
    pub tileset: String,
    pub key: TileKey,
}

/// A [`TileRef`] in four bytes, the same in every layer and level of this process.
///
/// The number depends on the order in which tiles were first met, so it may index a cache, but must never be
/// stored, hashed into a result or sorted by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TileId(NonZeroU32);

static KNOWN_TILES: LazyLock<RwLock<IndexSet<&'static TileRef>>> = LazyLock::new(Default::default);

impl TileId {
    pub fn new(tileset: &str, key: TileKey) -> Self {
        let wanted = TileRef { tileset: tileset.to_owned(), key };
        let mut known = KNOWN_TILES.write().unwrap_or_else(PoisonError::into_inner);
        let index = known.get_index_of(&wanted).unwrap_or_else(|| known.insert_full(Box::leak(Box::new(wanted))).0);
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn get(self) -> &'static TileRef {
        KNOWN_TILES.read().unwrap_or_else(PoisonError::into_inner)[self.index()]
    }

    /// Small and dense, from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// The diagonal flip applies first, then the other two. On a hexagonal grid `DIAGONAL` turns a tile by
/// 60 degrees and `TURN` by 120.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Flips(u8);

impl Flips {
    pub const NONE: Self = Self(0);
    pub const HORIZONTAL: Self = Self(1);
    pub const VERTICAL: Self = Self(2);
    pub const DIAGONAL: Self = Self(4);
    pub const TURN: Self = Self(8);
    const LETTERS: [(char, Self); 4] =
        [('h', Self::HORIZONTAL), ('v', Self::VERTICAL), ('d', Self::DIAGONAL), ('t', Self::TURN)];

    pub fn from_bits(bits: u8) -> Self {
        Self(bits & 15)
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn has(self, flip: Self) -> bool {
        self.0 & flip.0 != 0
    }

    pub fn toggled(self, flip: Self) -> Self {
        Self(self.0 ^ flip.0)
    }
}

/// A tile as placed. `Option<Tile>` is a cell, and takes four bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile(NonZeroU32);

const FLIP_SHIFT: u32 = 28;

impl Tile {
    #[inline]
    pub fn new(id: TileId, flips: Flips) -> Self {
        Self(id.0 | (u32::from(flips.0) << FLIP_SHIFT))
    }

    #[inline]
    pub fn id(self) -> TileId {
        TileId(NonZeroU32::new(self.0.get() & ((1 << FLIP_SHIFT) - 1)).unwrap_or(NonZeroU32::MIN))
    }

    #[inline]
    pub fn flips(self) -> Flips {
        Flips((self.0.get() >> FLIP_SHIFT) as u8)
    }
}

impl From<TileId> for Tile {
    fn from(id: TileId) -> Self {
        Self::new(id, Flips::NONE)
    }
}

impl FromStr for TileKey {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let position = text.split_once(',').map(|(column, row)| (column.trim().parse(), row.trim().parse()));
        match position {
            Some((Ok(column), Ok(row))) => Ok(Self::At { column, row }),
            None if !text.is_empty() && !text.contains([':', '|']) => Ok(Self::Named(text.to_owned())),
            _ => Err(format!("a tile's \"column,row\" or its name, not {text:?}")),
        }
    }
}

impl fmt::Display for TileKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At { column, row } => write!(out, "{column},{row}"),
            Self::Named(name) => out.write_str(name),
        }
    }
}

impl fmt::Display for TileId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let TileRef { tileset, key } = self.get();
        write!(out, "{tileset}:{key}")
    }
}

impl fmt::Debug for TileId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// `tileset:tile`, then `|` and the letters of its flips if it has any.
impl FromStr for Tile {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (reference, letters) = text.split_once('|').unwrap_or((text, ""));
        let (tileset, key) = reference
            .rsplit_once(':')
            .ok_or_else(|| format!("a tile such as \"tileset:3,1\" or \"tileset:name\", not {text:?}"))?;
        let mut flips = Flips::NONE;
        for letter in letters.trim().to_lowercase().chars() {
            let (_, flip) = (Flips::LETTERS.iter().find(|(known, _)| *known == letter))
                .ok_or_else(|| format!("a tile whose flips are among h, v, d and t, not {text:?}"))?;
            flips.0 |= flip.0;
        }
        Ok(Self::new(TileId::new(tileset.trim(), key.parse()?), flips))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: String =
            Flips::LETTERS.iter().filter(|(_, flip)| self.flips().has(*flip)).map(|(letter, _)| letter).collect();
        write!(out, "{}{}{letters}", self.id(), if letters.is_empty() { "" } else { "|" })
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
