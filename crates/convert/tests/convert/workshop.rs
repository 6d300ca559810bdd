//! A copy of the platformer template to import into, and a folder beside it for the files to import.

use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use glam::Vec2;
use playproof_convert::{Exported, Imported};
use playproof_level::{Field, Files, Folder, Game, KindSchema, Level, Object, Problem, Value};

pub struct Workshop {
    root: tempfile::TempDir,
    pub folder: Folder,
    pub kinds: Vec<KindSchema>,
}

impl Workshop {
    pub fn new() -> Self {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir(root.path().join("game")).unwrap();
        let folder = Folder::open(&root.path().join("game")).unwrap();
        let template = Folder::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../templates/platformer")).unwrap();
        for path in template.list("") {
            let to = folder.root().join(&path);
            fs::create_dir_all(to.parent().unwrap()).unwrap();
            fs::write(to, template.read(&path).unwrap()).unwrap();
        }
        let field = |name, ty: &str| Field::declared(name, &Value::map([("type", ty.into())])).unwrap();
        let kind = |name: &str, fields| KindSchema {
            name: name.to_owned(),
            help: String::new(),
            sprite: Some(name.to_owned()),
            size: Vec2::new(0.75, 0.875),
            model: None,
            height: 1.0,
            faces_left: name == "walker",
            fields,
        };
        let mut kinds = Vec::from(["player", "key", "door", "coin", "spring"].map(|name| kind(name, Vec::new())));
        kinds.push(kind("walker", vec![field("top_speed", "number")]));
        kinds.push(kind("goal", vec![field("next", "level")]));
        kinds.push(kind("lift", vec![field("path", "path")]));
        Self { root, folder, kinds }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn game(&self) -> Game {
        let game = Game::open(self.folder.root()).unwrap();
        assert_eq!(game.problems, []);
        game
    }

    pub fn level(&self, name: &str) -> Level {
        self.game().level(name).unwrap()
    }

    pub fn edit(&self, name: &str, change: impl FnOnce(&mut Level)) {
        let mut level = self.level(name);
        change(&mut level);
        self.folder.save(&Level::file(name), level.to_text().as_bytes()).unwrap();
    }

    pub fn try_import(&self, file: &Path) -> Result<Imported, Problem> {
        playproof_convert::import(file, &self.folder, &self.game(), &self.kinds)
    }

    pub fn import(&self, name: &str, bytes: impl AsRef<[u8]>) -> Imported {
        self.try_import(&self.write(name, bytes)).unwrap()
    }

    /// The first level that importing the file gives.
    pub fn imported(&self, name: &str, bytes: impl AsRef<[u8]>) -> Level {
        self.level(&self.import(name, bytes).levels[0].name)
    }

    /// Why the file is refused, once it is certain that the game is as it was.
    pub fn refusal(&self, name: &str, bytes: impl AsRef<[u8]>) -> String {
        let before = self.contents();
        let problem = self.try_import(&self.write(name, bytes)).unwrap_err();
        assert!(self.contents() == before, "a failed import changed the game");
        problem.to_string()
    }

    pub fn export(&self, level: &str, to: &str) -> Exported {
        playproof_convert::export(&self.level(level), &self.path(to), &self.game(), &self.kinds).unwrap()
    }

    /// The level as a grid of characters.
    pub fn drawn(&self, level: &str) -> String {
        self.export(level, "drawn.txt");
        fs::read_to_string(self.path("drawn.txt")).unwrap()
    }

    /// Every file and folder of the game, hidden ones too.
    pub fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let (mut found, mut pending) = (BTreeMap::new(), vec![self.folder.root().to_owned()]);
        while let Some(path) = pending.pop() {
            pending.extend(fs::read_dir(&path).into_iter().flatten().map(|entry| entry.unwrap().path()));
            found.insert(path.clone(), fs::read(path).unwrap_or_default());
        }
        found
    }

    pub fn picture(&self, path: &str) -> image::RgbaImage {
        image::load_from_memory(&self.folder.read(path).unwrap()).unwrap().into_rgba8()
    }
}

/// An opaque picture of one shade of red.
pub fn png(width: u32, height: u32, red: u8) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::RgbaImage::from_pixel(width, height, image::Rgba([red, 0, 0, 255]))
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

pub fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// The tile at a cell of the layer called `layer`, as a level's text spells it.
pub fn tile(level: &Level, layer: &str, cell: [i32; 2]) -> String {
    let tiles = level.layers.iter().find(|each| each.name == layer).unwrap().tiles().unwrap();
    tiles.tiles.get(cell.into()).map_or(String::new(), |tile| tile.to_string())
}

pub fn called<'a>(level: &'a Level, name: &str) -> &'a Object {
    level.objects().find(|object| object.name == name || object.kind == name).unwrap()
}

pub fn said(problems: &[Problem]) -> String {
    problems.iter().map(|problem| format!("{problem}\n")).collect()
}

#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in {text:?}");
    }
}
