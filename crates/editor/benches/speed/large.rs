//! A copy of the platformer with one very large level.

use std::{path::Path, sync::Arc};

use glam::Vec2;
use playproof_level::{
    CellRect, Content, Files, Folder, Grid, Layer, LayerId, Level, Object, ObjectId, Tile, TileLayer,
};

pub const NAME: &str = "large";
/// Each layer's one tile, from which its id is derived too. They join with their neighbours, and one is animated.
pub const TILES: [&str; 4] = ["terrain:wall", "terrain:water", "terrain:plank", "terrain:ground"];

pub fn game(scale: u32) -> tempfile::TempDir {
    let scratch = tempfile::tempdir().unwrap();
    let template = Folder::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../templates/platformer")).unwrap();
    let copy = Folder::open(scratch.path()).unwrap();
    template.list("").iter().for_each(|path| copy.save(path, &template.read(path).unwrap()).unwrap());
    copy.save(&Level::file(NAME), level(scale).to_text().as_bytes()).unwrap();
    scratch
}

/// Every tile layer is three quarters full. One object in ten has a path, and a field of its own.
fn level(scale: u32) -> Level {
    let [side, across] = [1024.0, 100.0].map(|length: f32| (length * (scale as f32).sqrt()).ceil() as u32);
    let mut level = Level::new(Grid::default(), CellRect::new(0, 0, side, side));
    let mut add = |name: &str, content| level.layers.push(Arc::new(Layer::new(LayerId::derived(name), name, content)));
    for (name, salt) in TILES.into_iter().zip(0..) {
        let mut tiles = TileLayer { collider: name == TILES[3], ..TileLayer::new(CellRect::new(0, 0, side, side)) };
        let tile: Tile = name.parse().unwrap();
        tiles.tiles.update(tiles.bounds, |cell, _| ((cell.x / 5 * 7 + cell.y / 3 + salt) % 4 > 0).then_some(tile));
        add(name, Content::Tiles(tiles));
    }
    let objects = CellRect::new(0, 0, across, across).cells().enumerate().map(|(number, place)| {
        let kind = match number {
            0 => "player",
            1 => "goal",
            _ if number % 10 == 0 => "lift",
            _ => "coin",
        };
        let mut object =
            Object::new(ObjectId::derived(&number.to_string()), kind, (place * 10).as_vec2() + Vec2::new(2.5, 4.5));
        object.fields.extend((kind == "lift").then(|| ("speed".to_owned(), 2.0_f64.into())));
        Arc::new(object)
    });
    add("objects", Content::Objects(objects.collect()));
    level
}
