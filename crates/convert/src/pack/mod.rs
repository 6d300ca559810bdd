//! A whole game as one small binary file. docs/pack.md gives the layout.
//!
//! Packs must open in every later release, so any change to what these modules write, down to the odds that the
//! coder starts with, needs a new format number with the old reader kept beside it.

mod bytes;
mod coder;
mod envelope;
mod guesser;
mod level;
mod lines;
mod names;
mod read;
mod tiles;
mod write;

use std::{path::Path, sync::Arc};

use playproof_level::{Game, Manifest, Problem};

pub use read::Pack;
pub use write::{Packed, pack};

const MOST_FILES: usize = 1 << 20;
/// A picture with more pixels than this stays in its own format.
const MOST_PIXELS: usize = 1 << 22;

/// How one file is kept. Each has a part among the text, which is compressed as one, and a part that stands alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Storage {
    /// As it is, among the text.
    Text,
    /// TOML, as [`lines`] among the text.
    Lines,
    /// An outline among the text, and tiles.
    Level,
    /// As it is.
    Plain,
    Zstd,
    /// A picture, which comes back in the format that its path ends in.
    Rects,
}

impl Storage {
    /// In the order of their numbers.
    const ALL: [Self; 6] = [Self::Text, Self::Lines, Self::Level, Self::Plain, Self::Zstd, Self::Rects];
}

/// Opens a game's folder, or a pack.
pub fn open_game(path: &Path) -> Result<Game, Problem> {
    if !path.is_file() {
        return Game::open(path);
    }
    if path.ends_with(Manifest::FILE) {
        return Err(Problem::error(path.display(), "this is one file of a game").with_help("give the game's folder"));
    }
    Game::load(Arc::new(Pack::open(path)?))
}

fn damaged_file(path: &str) -> Problem {
    Problem::error(path, "this file of the pack is damaged").with_help("pack the game again")
}
