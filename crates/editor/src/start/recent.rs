//! The games that were opened last, kept outside every game.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

const MOST: usize = 12;

/// Each change reads the file afresh, since other windows change it too.
#[derive(Clone)]
pub struct Recent(Option<PathBuf>);

#[derive(Deserialize, Serialize)]
struct Stored {
    format: u32,
    /// The latest first.
    games: Vec<PathBuf>,
}

impl Recent {
    pub fn of_user() -> Self {
        Self(
            directories::ProjectDirs::from("", "", "playproof").map(|folders| folders.config_dir().join("recent.json")),
        )
    }

    pub fn in_file(file: &Path) -> Self {
        Self(Some(file.to_owned()))
    }

    /// A missing or damaged file is an empty list.
    pub fn games(&self) -> Vec<PathBuf> {
        let read = |file| serde_json::from_slice::<Stored>(&std::fs::read(file).ok()?).ok();
        self.0.as_ref().and_then(read).into_iter().flat_map(|stored| stored.games).take(MOST).collect()
    }

    pub fn remember(&self, game: &Path) {
        if let Ok(game) = std::fs::canonicalize(game) {
            self.store(std::iter::once(game.clone()).chain(self.without(&game)).collect());
        }
    }

    pub fn forget(&self, game: &Path) {
        self.store(self.without(game).collect());
    }

    fn without(&self, game: &Path) -> impl Iterator<Item = PathBuf> {
        self.games().into_iter().filter(move |known| known != game)
    }

    /// Failing to is not worth interrupting anyone for.
    fn store(&self, games: Vec<PathBuf>) {
        if let Some((file, text)) = self.0.as_ref().zip(serde_json::to_vec_pretty(&Stored { format: 1, games }).ok()) {
            let _ = playproof_level::save(file, &text);
        }
    }
}
