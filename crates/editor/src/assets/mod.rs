//! A game's files as things with names, and renaming or deleting one with all that refers to it. Needs no window.

mod change;
mod in_luau;
mod in_toml;
mod mentions;
mod rename;

pub use change::Change;
pub use in_luau::finishes_in;
pub use mentions::{Mentions, record_of};
use playproof_level::Files;
pub use rename::{deletion, refusal, renaming};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sort {
    Level,
    Kind,
    Prefab,
    Tileset,
    Sprite,
    Picture,
    Particles,
    Sound,
}

impl Sort {
    const ALL: [Self; 8] = [
        Self::Level,
        Self::Kind,
        Self::Prefab,
        Self::Tileset,
        Self::Sprite,
        Self::Picture,
        Self::Particles,
        Self::Sound,
    ];

    pub fn word(self) -> &'static str {
        ["level", "kind", "prefab", "tileset", "sprite", "picture", "particle effect", "sound"][self as usize]
    }

    /// Where its files are kept. A picture may be anywhere.
    pub fn folder(self) -> &'static str {
        ["levels/", "kinds/", "prefabs/", "tilesets/", "art/", "", "art/", "sounds/"][self as usize]
    }

    pub fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Level => &["level"],
            Self::Kind => &["luau"],
            Self::Prefab => &["prefab"],
            Self::Tileset => &["tileset"],
            Self::Sprite => &["sprite"],
            Self::Picture => &["png", "svg", "jpg", "jpeg", "gif", "bmp"],
            Self::Particles => &["particles"],
            Self::Sound => &["sound", "wav", "ogg", "flac", "mp3"],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Asset {
    pub sort: Sort,
    pub path: String,
}

impl Asset {
    /// `None` for a file of no known sort.
    pub fn at(path: &str) -> Option<Self> {
        let ending = path.rsplit_once('.')?.1.to_lowercase();
        let suits = |sort: &Sort| path.starts_with(sort.folder()) && sort.endings().contains(&ending.as_str());
        Sort::ALL.into_iter().find(suits).map(|sort| Self { sort, path: path.to_owned() })
    }

    pub fn level(name: &str) -> Self {
        Self { sort: Sort::Level, path: playproof_level::Level::file(name) }
    }

    /// By sort, then by path.
    pub fn all(files: &dyn Files) -> Vec<Self> {
        let mut all: Vec<Self> = files.list("").iter().filter_map(|path| Self::at(path)).collect();
        all.sort();
        all
    }

    /// What other files call it: a picture's path, or else the path within its folder, less the ending.
    pub fn name(&self) -> &str {
        match self.sort {
            Sort::Picture => &self.path,
            sort => &self.path[sort.folder().len()..self.dot()],
        }
    }

    /// The file's own name, less the ending.
    pub fn stem(&self) -> &str {
        &self.path[self.slash()..self.dot()]
    }

    /// The same in the same folder, under another stem.
    pub fn renamed(&self, stem: &str) -> Self {
        Self { sort: self.sort, path: format!("{}{stem}{}", &self.path[..self.slash()], &self.path[self.dot()..]) }
    }

    fn slash(&self) -> usize {
        self.path.rfind('/').map_or(0, |slash| slash + 1)
    }

    fn dot(&self) -> usize {
        self.path.rfind('.').unwrap_or(self.path.len())
    }
}
