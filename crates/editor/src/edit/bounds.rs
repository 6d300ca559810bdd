//! Resizing a level. Nothing moves: its edges do.

use std::sync::Arc;

use playproof_level::{CellRect, Level};

use super::tiles::in_layer_cells;

/// Tile layers that covered the level exactly go on doing so, and lose the tiles that are left outside. Other tile
/// layers, and all objects, stay as they are.
pub fn resize(level: &mut Level, bounds: CellRect) -> Result<(), String> {
    if bounds.is_empty() {
        return Err("a level needs at least one cell".to_owned());
    }
    bounds.check_limits()?;
    let mut resized = Level { bounds, ..level.clone() };
    for layer in resized.layers.iter_mut().filter(|layer| layer.tiles().is_some()) {
        let Some(tiles) = Arc::make_mut(layer).tiles_mut() else { continue };
        let [old, new] = [level.bounds, bounds].map(|area| in_layer_cells(area, &level.grid, tiles));
        if tiles.bounds != old {
            continue;
        }
        new.check_limits()?;
        let chunks = tiles.tiles.chunks().map(|(area, _)| area.intersection(old));
        for cut in chunks.filter(|area| area.intersection(new) != *area).collect::<Vec<_>>() {
            tiles.tiles.update(cut, |cell, tile| tile.filter(|_| new.contains(cell)));
        }
        tiles.loose.retain(|loose| new.contains(loose.cell) || !old.contains(loose.cell));
        tiles.bounds = new;
    }
    *level = resized;
    Ok(())
}
