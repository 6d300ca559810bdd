//! A level as its outline, which is its canonical text without the tiles, and its tiles in binary.

use std::sync::Arc;

use playproof_level::{
    CellRect, Layer, Level, Problem, TileGrid, TileLayer, limits,
    text::{Notes, Symbols},
};

use super::{lines, names::Names, tiles};

pub(super) struct Packed {
    pub outline: Vec<u8>,
    pub tiles: Vec<u8>,
    /// What it counts for against the limit on unpacking.
    pub weight: usize,
}

/// `None` unless the level comes back exactly, in which case the caller keeps its text instead.
pub(super) fn write(file: &str, level: &Level, names: &mut Names) -> Option<Packed> {
    let layers: Vec<&TileLayer> = level.layers.iter().filter_map(|layer| layer.tiles()).collect();
    let mut outline = level.clone();
    outline.layers.iter_mut().filter(|layer| layer.tiles().is_some()).for_each(|layer| hollow(Arc::make_mut(layer)));
    let text = outline.to_text();
    let packed = Packed {
        outline: lines::write(&text, names)?,
        tiles: tiles::write(level.bounds, &layers, names)?,
        weight: text.len() + tiles::weight(&layers),
    };
    let back = read(file, &packed.outline, &packed.tiles, packed.weight, names).ok()?;
    // Equal levels may still differ in their symbols, which a replay's hash of the content covers.
    (back == *level && back.to_text() == level.to_text()).then_some(packed)
}

/// Takes the tiles out. Where the text says more about them, in symbols or comments, one of each stays to carry that.
fn hollow(layer: &mut Layer) {
    let has_notes = layer.notes != Notes::default();
    let Some(layer) = layer.tiles_mut() else { return };
    let mut samples = layer.tiles.distinct();
    layer.loose.truncate(has_notes.into());
    if samples.is_empty() && has_notes {
        return;
    }
    if !has_notes && layer.symbols.are_implied(&samples) {
        (samples, layer.symbols) = (Vec::new(), Symbols::default());
    }
    let count = samples.len() as u32;
    layer.bounds = CellRect::new(0, 0, count.min(limits::LAYER_SIDE), count.div_ceil(limits::LAYER_SIDE));
    layer.tiles = TileGrid::default();
    layer.bounds.cells().zip(samples).for_each(|(cell, tile)| layer.tiles.set(cell, Some(tile)));
}

pub(super) fn read(file: &str, outline: &[u8], tiles: &[u8], weight: usize, names: &Names) -> Result<Level, Problem> {
    let damaged = |_| super::damaged_file(file);
    let text = lines::read(outline, names, weight).map_err(damaged)?;
    let mut level = Level::parse(file, &text)?;
    let layers = level.layers.iter_mut().filter_map(|layer| Arc::make_mut(layer).tiles_mut()).collect();
    tiles::read(tiles, level.bounds, layers, names, weight - text.len()).map_err(damaged)?;
    Ok(level)
}
