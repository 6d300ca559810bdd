//! The platformer template, with levels drawn as text.

use std::{path::Path, sync::Arc};

use glam::UVec2;
use playproof_level::{
    Cell, CellRect, Content, Folder, Game, Grid, Layer, LayerId, LegendEntry, Level, Manifest, MemoryFiles, Object,
    ObjectId, TileLayer,
};
use playproof_player::{Key, Phase, Session, Start};
use playproof_script::Program;

pub fn template() -> MemoryFiles {
    let folder = Folder::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../templates/platformer")).unwrap();
    MemoryFiles::copy_of(&folder).unwrap()
}

fn manifest() -> Manifest {
    Manifest::parse(include_str!("../../../../templates/platformer/game.toml")).unwrap()
}

/// Rows of the template's symbols.
pub fn level(rows: &[&str]) -> Level {
    let (manifest, bounds) = (manifest(), CellRect::new(0, 0, rows[0].len() as u32, rows.len() as u32));
    let (mut tiles, mut objects) = (TileLayer { collider: true, ..TileLayer::new(bounds) }, Vec::new());
    for cell @ Cell { x, y } in bounds.cells() {
        match manifest.legend_entry(&rows[y as usize][x as usize..][..1]) {
            Some(LegendEntry::Tile(tile)) => tiles.paint(cell, Some(*tile)),
            Some(LegendEntry::Object { kind, .. }) => {
                objects.push(Arc::new(Object::new(ObjectId::derived(&cell.to_string()), kind, cell.as_vec2() + 0.5)));
            }
            None => {}
        }
    }
    let layers = [("tiles", Content::Tiles(tiles)), ("objects", Content::Objects(objects))];
    let layers = layers.map(|(name, content)| Arc::new(Layer::new(LayerId::derived(name), name, content))).into();
    Level { layers, ..Level::new(Grid::orthogonal(UVec2::splat(32)), bounds) }
}

/// A game of these levels in order, named `1`, `2` and so on.
pub fn program(mut files: MemoryFiles, levels: &[Level]) -> Program {
    let names: Vec<String> = (1..=levels.len()).map(|number| number.to_string()).collect();
    names.iter().zip(levels).for_each(|(name, level)| files.insert(&Level::file(name), level.to_text()));
    let mut game = Game::load(Arc::new(files)).unwrap();
    game.manifest.levels = names;
    Program::load(game)
}

pub fn first() -> Start {
    Start { level: "1".to_owned(), ..Start::default() }
}

pub fn session(levels: &[Level]) -> Session {
    Session::new(&program(template(), levels), first()).unwrap()
}

pub fn key(name: &str) -> Key {
    Key::named(name).unwrap()
}

pub fn tick(session: &mut Session) {
    let input = session.take_input();
    session.tick(&input);
}

/// Runs to the right until the session is in this phase.
#[track_caller]
pub fn run_until(session: &mut Session, phase: Phase) {
    session.keyboard.set(key("Right"), true);
    for _ in 0..1000 {
        if session.phase() == phase {
            return;
        }
        tick(session);
    }
    panic!("still {:?}, not {phase:?}", session.phase());
}
