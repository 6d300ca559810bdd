//! Finds a player that was built beforehand, so that shipping needs no compiler.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use playproof_level::Problem;

/// From the program's folder: as in a release's archive, in cargo's build folder, and in a system's package.
const PLACES: [&str; 3] = ["players", "../players", "../lib/playproof/players"];
const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Target {
    /// Browsers, on desktops and phones
    Web,
    /// 64-bit Windows 10 or later
    Windows,
}

pub struct Player {
    pub target: Target,
    folder: PathBuf,
}

impl Target {
    fn name(self) -> &'static str {
        match self {
            Self::Web => "web",
            Self::Windows => "windows",
        }
    }

    fn how_to_get(self) -> String {
        format!(
            "a release of Playproof {VERSION} has it in players/: keep that folder beside the program, or name it with \
             --players. In Playproof's source, `scripts/build-players {}` builds it",
            self.name()
        )
    }
}

impl Player {
    pub fn find(target: Target, named: Option<&Path>) -> Result<Self, Problem> {
        let named = named.map(Path::to_owned).or_else(|| env::var_os("PLAYPROOF_PLAYERS").map(PathBuf::from));
        let own = env::current_exe().and_then(fs::canonicalize).unwrap_or_default();
        let places = named.map_or_else(|| PLACES.map(|place| own.with_file_name(place)).into(), |named| vec![named]);
        let name = target.name();
        let Some(folder) = places.iter().map(|place| place.join(name)).find(|folder| folder.is_dir()) else {
            let missing = Problem::error(places[0].join(name).display(), format!("there is no {name} player"));
            return Err(missing.with_help(target.how_to_get()));
        };
        let player = Self { target, folder };
        // Another version could simulate differently from the one that checked the game.
        match String::from_utf8_lossy(&player.read("VERSION")?).trim() {
            VERSION => Ok(player),
            other => Err(player.unusable("VERSION", format!("this player is of Playproof {other}, not {VERSION}"))),
        }
    }

    pub fn read(&self, file: &str) -> Result<Vec<u8>, Problem> {
        fs::read(self.folder.join(file)).map_err(|error| self.unusable(file, format!("cannot be read: {error}")))
    }

    pub fn unusable(&self, file: &str, why: String) -> Problem {
        Problem::error(self.folder.join(file).display(), why).with_help(self.target.how_to_get())
    }
}
