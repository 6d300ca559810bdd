//! A game as loaded: its manifest, tilesets, sprites and script sources. Levels and pictures are read on demand.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use crate::cutscene::Cutscene;
use crate::{
    Files, Folder, Level, Manifest, Particles, Problem, Sprite, TileId, TileInfo, Tileset, closest, model::Models,
};

#[derive(Clone, Debug)]
pub struct Game {
    pub files: Arc<dyn Files>,
    pub manifest: Manifest,
    /// By their paths within `tilesets/`, less the ending.
    pub tilesets: BTreeMap<String, Arc<Tileset>>,
    /// By their paths within `art/`, less the ending.
    pub sprites: BTreeMap<String, Arc<Sprite>>,
    pub particles: BTreeMap<String, Arc<Particles>>,
    /// By their paths within `cutscenes/`, less the ending.
    pub cutscenes: BTreeMap<String, Arc<Cutscene>>,
    pub models: Arc<Models>,
    /// Luau source by path.
    pub scripts: BTreeMap<String, Arc<str>>,
    /// Why a tileset, sprite or script is missing from the above. The rest of the game still opens.
    pub problems: Vec<Problem>,
}

impl Game {
    pub fn open(root: &Path) -> Result<Self, Problem> {
        let folder = Folder::open(root)?;
        if !folder.exists(Manifest::FILE) {
            return Err(Problem::error(root.display(), "this folder is not a game: it has no game.toml")
                .with_help("make one with `playproof new DIR --template platformer`"));
        }
        Self::load(Arc::new(folder))
    }

    pub fn load(files: Arc<dyn Files>) -> Result<Self, Problem> {
        let manifest = Manifest::parse(&files.read_text(Manifest::FILE)?)?;
        let mut problems = Vec::new();
        let tilesets = read_all(&*files, "tilesets", ".tileset", &mut problems, Tileset::parse);
        let sprites = read_all(&*files, "art", ".sprite", &mut problems, Sprite::parse);
        let particles = read_all(&*files, "art", ".particles", &mut problems, Particles::parse);
        let cutscenes = read_all(&*files, "cutscenes", ".cutscene", &mut problems, Cutscene::parse);
        let scripts = (files.list("").into_iter())
            .filter(|path| path.ends_with(".luau") && !path.ends_with(".d.luau"))
            .filter_map(|path| match files.read_text(&path) {
                Ok(source) => Some((path, source.replace("\r\n", "\n").into())),
                Err(problem) => {
                    problems.push(problem);
                    None
                }
            })
            .collect();
        let models = Arc::new(Models::new(files.clone()));
        Ok(Self { files, manifest, tilesets, sprites, particles, cutscenes, models, scripts, problems })
    }

    /// Every level: those of the manifest's order first, then the others by name.
    pub fn level_names(&self) -> Vec<String> {
        let mut names: Vec<String> = named_files(&*self.files, "levels", ".level").map(|(name, _)| name).collect();
        names.sort_by_cached_key(|name| {
            self.manifest.levels.iter().position(|listed| listed == name).unwrap_or(usize::MAX)
        });
        names
    }

    /// The level that a user means by `typed`: its name in any letter case, or the name or path of its file.
    pub fn find_level(&self, typed: &str) -> Result<String, Problem> {
        let names = self.level_names();
        let stem = typed.trim_end_matches(".level");
        let stem = stem.rsplit_once("levels/").map_or(stem, |(_, stem)| stem);
        let found = names.iter().find(|name| *name == typed);
        if let Some(name) = found.or_else(|| names.iter().find(|name| name.to_lowercase() == stem.to_lowercase())) {
            return Ok(name.clone());
        }
        let help = match closest(stem, names.iter().map(String::as_str)) {
            Some(name) => format!("did you mean `{name}`?"),
            None if names.is_empty() => "it has no levels yet".to_owned(),
            None => format!("its levels are {}", names.join(", ")),
        };
        Err(Problem::error(Level::file(stem), format!("the game has no level `{typed}`")).with_help(help))
    }

    pub fn level(&self, name: &str) -> Result<Level, Problem> {
        self.files.read_level(&Level::file(name))
    }

    /// The level that follows `name` in the manifest's order.
    pub fn level_after(&self, name: &str) -> Option<&str> {
        self.manifest.levels.iter().skip_while(|listed| *listed != name).nth(1).map(String::as_str)
    }

    /// What its tileset says of a tile. A plain tile of a sheet has no entry.
    pub fn tile_info(&self, id: TileId) -> Option<&TileInfo> {
        let tile = id.get();
        self.tilesets.get(&tile.tileset)?.tiles.get(&tile.key)
    }
}

fn named_files(files: &dyn Files, folder: &str, ending: &str) -> impl Iterator<Item = (String, String)> {
    files.list(folder).into_iter().filter_map(move |path| {
        let name = path[folder.len() + 1..].strip_suffix(ending)?.to_owned();
        Some((name, path))
    })
}

fn read_all<T>(
    files: &dyn Files,
    folder: &str,
    ending: &str,
    problems: &mut Vec<Problem>,
    parse: fn(&str, &str) -> Result<T, Problem>,
) -> BTreeMap<String, Arc<T>> {
    let read = |(name, path): (String, String)| {
        let parsed = files.read_text(&path).and_then(|text| parse(&path, &text));
        Some((name, Arc::new(parsed.map_err(|problem| problems.push(problem)).ok()?)))
    };
    named_files(files, folder, ending).filter_map(read).collect()
}
