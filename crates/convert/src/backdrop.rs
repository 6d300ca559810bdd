//! The empty level that a new one starts as, in front of the game's backdrop.

use std::sync::Arc;

use glam::{UVec2, Vec2};
use playproof_level::{
    Block, CellRect, Color, Content, Game, Grid, Layer, LayerId, LegendEntry, Level, Manifest, Object, ObjectId,
    TileLayer,
};

pub(crate) const TILE_LAYER: &str = "ground";
pub(crate) const OBJECT_LAYER: &str = "objects";

/// An empty level of `size` cells with a collider layer and an object layer. It has the picture layers, background,
/// sorting and kind of grid of the level that the manifest names as its `backdrop`, if that level opens. If that one
/// is 3D, so is this, under the same sky and with a floor.
pub fn new_level(game: &Game, size: UVec2) -> Level {
    let manifest = &game.manifest;
    let backdrop = manifest.backdrop.as_ref().and_then(|name| game.level(name).ok());
    let grid = Grid { cell: manifest.cell, ..backdrop.as_ref().map_or_else(Grid::default, |backdrop| backdrop.grid) };
    let mut level = Level::new(grid, CellRect::new(0, 0, size.x, size.y));
    let objects = Layer::new(LayerId::derived(OBJECT_LAYER), OBJECT_LAYER, Content::Objects(Vec::new()));
    level.layers = vec![Arc::new(collider_layer(manifest, TILE_LAYER, level.bounds)), Arc::new(objects)];
    let Some(backdrop) = backdrop else { return level };

    level
        .fields
        .extend(backdrop.relief().map(|keys| (Level::RELIEF.to_owned(), playproof_level::Value::map(keys.clone()))));
    if backdrop.is_3d() {
        level.space = backdrop.space.clone();
        let mut floor = Object::new(ObjectId::derived("floor"), "", size.as_vec2() / 2.0);
        (floor.at.z, floor.size, floor.name) = (-1.0, Some(size.as_vec2().extend(1.0)), "Floor".to_owned());
        (floor.model, floor.tint) = (Some(Block::Box.word().to_owned()), Color([118, 150, 96, 255]));
        let objects = Content::Objects(vec![Arc::new(floor)]);
        level.layers = vec![Arc::new(Layer::new(LayerId::derived(OBJECT_LAYER), OBJECT_LAYER, objects))];
        return level;
    }
    if backdrop.layers.iter().any(|layer| layer.is_sorted()) {
        level
            .layers
            .iter_mut()
            .for_each(|layer| drop(Arc::make_mut(layer).fields.insert(Layer::SORTED.to_owned(), true.into())));
    }
    let is_picture = |layer: &Layer| matches!(layer.content, Content::Image(_));
    let last_tiles = backdrop.layers.iter().rposition(|layer| layer.tiles().is_some()).unwrap_or(usize::MAX);
    let pictures = backdrop.layers.iter().enumerate().filter(|(_, layer)| is_picture(layer));
    for (behind, (index, layer)) in pictures.enumerate() {
        let mut picture = Layer { group: None, appearance: backdrop.appearance(layer), ..Layer::clone(layer) };
        picture.id = free_id(&level, picture.id);
        level.layers.insert(if index < last_tiles { behind } else { level.layers.len() }, Arc::new(picture));
    }
    (level.background, level.parallax_origin) = (backdrop.background, backdrop.parallax_origin);
    let rows_lower = level.bounds.end().y - backdrop.bounds.end().y;
    lower_pictures(&mut level, rows_lower);
    level
}

/// Keeps the picture layers standing on the level's bottom edge when that moves down by `rows`.
pub(crate) fn lower_pictures(level: &mut Level, rows: i32) {
    let shift = Vec2::new(0.0, level.grid.basis().y_axis.y * rows as f32);
    let mut pictures = level.layers.iter_mut().filter(|layer| matches!(layer.content, Content::Image(_))).peekable();
    if pictures.peek().is_some() {
        level.parallax_origin += shift;
    }
    pictures.for_each(|layer| Arc::make_mut(layer).appearance.offset += shift);
}

/// An empty layer that will be written with the legend's symbols.
pub(crate) fn collider_layer(manifest: &Manifest, name: &str, bounds: CellRect) -> Layer {
    let mut tiles = TileLayer { collider: true, ..TileLayer::new(bounds) };
    for (symbol, entry) in &manifest.legend {
        if let LegendEntry::Tile(tile) = entry {
            tiles.symbols.prefer(*tile, symbol);
        }
    }
    Layer::new(LayerId::derived(name), name, Content::Tiles(tiles))
}

/// `wanted`, or an id that follows from it if the level has that one.
pub(crate) fn free_id(level: &Level, mut wanted: LayerId) -> LayerId {
    while level.layer(wanted).is_some() {
        wanted = LayerId::derived(wanted.as_str());
    }
    wanted
}
