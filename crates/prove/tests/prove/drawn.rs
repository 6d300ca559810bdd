//! The platformer template with more kinds, and levels drawn as text.

use std::{path::Path, sync::Arc};

use playproof_level::{
    CellRect, Content, Files, Folder, Game, Grid, Layer, LegendEntry, Level, MemoryFiles, Object, ObjectId, TileLayer,
};
use playproof_script::Program;
use playproof_sim::Rules;

const MORE_BUTTONS: &str = "[controls.buttons]\nup = [\"I\"]\ndown = [\"K\"]\nuse = [\"E\"]\n";
const MORE_CARRY: &str = "[carry]\ngems = { type = \"integer\", min = 0 }\n";

/// With these kinds added or replaced, the buttons `up`, `down` and `use`, and `gems` to carry.
pub fn program(kinds: &[(&str, &str)]) -> Program {
    let folder = Folder::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../templates/platformer")).unwrap();
    let mut files = MemoryFiles::copy_of(&folder).unwrap();
    let manifest = files.read_text("game.toml").unwrap();
    files.insert("game.toml", manifest.replace("[controls.buttons]\n", MORE_BUTTONS).replace("[carry]\n", MORE_CARRY));
    kinds.iter().for_each(|(name, source)| files.insert(&format!("kinds/{name}.luau"), source));
    let program = Program::load(Game::load(Arc::new(files)).unwrap());
    assert_eq!(program.broken(), None);
    program
}

/// Through the template's legend; `!` is air too, and any other letter is an object of the kind with that name.
pub fn rules(program: &Program, drawing: &str) -> Arc<Rules> {
    let rows: Vec<&str> = drawing.split_whitespace().collect();
    assert!(rows.iter().all(|row| row.len() == rows[0].len()), "ragged rows:\n{drawing}");
    let bounds = CellRect::new(0, 0, rows[0].len() as u32, rows.len() as u32);
    let (mut tiles, mut objects) = (TileLayer { collider: true, ..TileLayer::new(bounds) }, Vec::new());
    for (cell, symbol) in bounds.cells().zip(rows.concat().chars()).filter(|(_, symbol)| !".!".contains(*symbol)) {
        let mut place = |kind: &str| {
            assert!(program.kinds.named(kind).is_some(), "there is no kind `{kind}`");
            objects.push(Arc::new(Object::new(ObjectId::derived(&cell.to_string()), kind, cell.as_vec2() + 0.5)));
        };
        match program.game.manifest.legend_entry(&symbol.to_string()) {
            Some(LegendEntry::Tile(tile)) => tiles.paint(cell, Some(*tile)),
            Some(LegendEntry::Object { kind, .. }) => place(kind),
            None => place(&symbol.to_string()),
        }
    }
    let layers = [("tiles", Content::Tiles(tiles)), ("objects", Content::Objects(objects))];
    let layers = layers.map(|(name, content)| Arc::new(Layer::new(name.parse().unwrap(), name, content)));
    program.rules("drawn", &Level { layers: layers.into(), ..Level::new(Grid::default(), bounds) }).unwrap()
}

/// A drawing that is being made.
#[derive(Clone)]
pub struct Sheet(pub Vec<Vec<u8>>);

impl Sheet {
    pub fn new(width: usize, height: usize) -> Self {
        Self(vec![vec![b'.'; width]; height])
    }

    /// What falls outside is left out.
    pub fn fill(&mut self, columns: std::ops::Range<usize>, rows: std::ops::Range<usize>, symbol: u8) {
        for row in self.0.iter_mut().take(rows.end).skip(rows.start) {
            row.iter_mut().take(columns.end).skip(columns.start).for_each(|cell| *cell = symbol);
        }
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|row| String::from_utf8_lossy(row) + "\n").collect()
    }
}
