//! What a level looks like in the legend's symbols.

use glam::UVec2;
use playproof_level::{Cell, Collision, Game, Layer, LayerId, LegendEntry, Level, Manifest, Object, Tile, TileLayer};
use rustc_hash::FxHashMap;

use super::drawing::{Drawing, Mark, Sheet};
use crate::{backdrop::OBJECT_LAYER, source::numbered};

/// Leaves room for a number within the 31 characters that Excel allows.
const LONGEST_SHEET_NAME: usize = 26;

pub(super) struct Drawn {
    pub drawing: Drawing,
    /// The tile layer of each sheet that has one.
    pub layers: Vec<LayerId>,
}

/// A sheet for each tile layer that has something to show. Objects go where the first sheet is free, and failing
/// that on a sheet of their own.
pub(super) fn draw(level: &Level, game: &Game) -> Drawn {
    let (mut sheets, mut layers) = (Vec::new(), Vec::new());
    for (layer, tiles) in grid_layers(level) {
        let marks = tile_marks(tiles, game);
        let mut sheet = new_sheet(&layer.name, &sheets);
        for (cell, tile) in tiles.tiles.iter() {
            if let Some((cell, mark)) = within(level, cell).zip(marks.get(&tile)) {
                sheet.set(cell, *mark);
            }
        }
        if !sheet.rows.is_empty() {
            sheets.push(sheet);
            layers.push(layer.id);
        }
    }
    if sheets.is_empty() {
        sheets.push(new_sheet(OBJECT_LAYER, &[]));
    }
    let mut overflow = new_sheet(OBJECT_LAYER, &sheets);
    for (cell, mark) in level.objects().filter_map(|object| object_mark(level, object, &game.manifest)) {
        let is_free = sheets.iter().all(|sheet| sheet.get(cell) == Mark::AIR);
        (if is_free { &mut sheets[0] } else { &mut overflow }).set(cell, mark);
    }
    sheets.extend(Some(overflow).filter(|sheet| !sheet.rows.is_empty()));
    Drawn { drawing: Drawing { size: level.bounds.size, sheets }, layers }
}

/// The sheets laid over each other.
pub(super) fn flatten(sheets: &[Sheet]) -> Sheet {
    let mut flat = Sheet::default();
    sheets.iter().flat_map(Sheet::marks).for_each(|(cell, mark)| flat.set(cell, mark));
    flat
}

fn new_sheet(name: &str, others: &[Sheet]) -> Sheet {
    let allowed = name.chars().filter(|c| !c.is_control() && !"[]:*?/\\'".contains(*c) && c.len_utf16() == 1);
    let name: String = allowed.take(LONGEST_SHEET_NAME).collect();
    let is_free = |name: &String| {
        let taken = others.iter().map(|sheet| sheet.name.as_str()).chain(["history"]);
        taken.into_iter().all(|taken| taken.to_lowercase() != name.to_lowercase())
    };
    let name = numbered(if name.trim().is_empty() { "tiles" } else { name.trim() }).find(is_free).unwrap_or_default();
    Sheet { name, rows: Vec::new() }
}

/// The tile layers whose cells are the level's.
pub(super) fn grid_layers(level: &Level) -> impl Iterator<Item = (&Layer, &TileLayer)> {
    level.layers.iter().filter_map(|layer| Some((&**layer, layer.tiles().filter(|tiles| tiles.cell.is_none())?)))
}

/// A level's cell as a cell of its drawing.
pub(super) fn within(level: &Level, cell: Cell) -> Option<UVec2> {
    level.bounds.contains(cell).then(|| (cell - level.bounds.origin).as_uvec2())
}

pub(super) fn collision_of(tile: Tile, game: &Game) -> Collision {
    let reference = tile.id().get();
    game.tilesets.get(&reference.tileset).map_or(Collision::None, |tileset| tileset.collision_of(&reference.key))
}

/// The mark of each of the layer's tiles that has one. A tile that the legend lacks takes that of one that collides
/// in the same way, so that any level can be reshaped as a grid.
pub(super) fn tile_marks(layer: &TileLayer, game: &Game) -> FxHashMap<Tile, Mark> {
    let manifest = &game.manifest;
    let collision = |tile: Tile| collision_of(tile, game);
    let known = || {
        manifest
            .legend
            .iter()
            .filter_map(|(_, entry)| if let LegendEntry::Tile(tile) = entry { Some(*tile) } else { None })
    };
    let mark = |tile: Tile| {
        let collides = layer.collider && collision(tile) != Collision::None;
        let alike = || known().find(|known| collides && collision(*known) == collision(tile));
        // Scenery made of the legend's tiles would turn solid on its way back in.
        let same = known().find(|known| *known == tile && (layer.collider || collision(tile) == Collision::None));
        Some((tile, Mark::of(manifest, &LegendEntry::Tile(same.or_else(alike)?))))
    };
    layer.tiles.distinct().into_iter().filter_map(mark).collect()
}

/// Where an object shows, and as the entry that says most about it.
pub(super) fn object_mark(level: &Level, object: &Object, manifest: &Manifest) -> Option<(UVec2, Mark)> {
    let fitting = manifest.legend.iter().rev().filter_map(|(_, entry)| match entry {
        LegendEntry::Object { kind, fields } if *kind == object.kind => {
            fields.iter().all(|(name, value)| object.fields.get(name) == Some(value)).then_some((fields.len(), entry))
        }
        _ => None,
    });
    let (_, entry) = fitting.max_by_key(|(said, _)| *said)?;
    Some((within(level, object.at.truncate().floor().as_ivec2())?, Mark::of(manifest, entry)))
}
