//! Makes a level show a drawing, touching only the cells where it shows something else.

use std::sync::Arc;

use glam::UVec2;
use playproof_level::{
    Cell, CellRect, Collision, Content, Game, Layer, LayerId, LegendEntry, Level, Manifest, Object, ObjectId, Tile,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    draw::{Drawn, collision_of, draw, flatten, grid_layers, object_mark, tile_marks},
    drawing::{Drawing, Mark, Sheet},
};
use crate::{
    backdrop::{OBJECT_LAYER, TILE_LAYER, collider_layer, free_id, lower_pictures},
    kinds::TakenIds,
};

/// `edited` is the level with the edits made since `level`. An object that it already has where the drawing shows a
/// new one is that object, come back through an export.
pub(super) fn redraw(level: &mut Level, edited: Option<&Level>, drawing: &Drawing, game: &Game) {
    resize(level, drawing.size, &game.manifest);
    let old = draw(level, game);
    let changed = match &drawing.sheets[..] {
        [only] => Changed::between(level.bounds, [(Some(&flatten(&old.drawing.sheets)), Some(only))]),
        sheets => {
            let kept = sheets.iter().map(|new| (called(&old.drawing.sheets, &new.name), Some(new)));
            let gone = old.drawing.sheets.iter().filter(|old| called(sheets, &old.name).is_none());
            Changed::between(level.bounds, kept.chain(gone.map(|old| (Some(old), None))))
        }
    };
    repaint(level, &old, drawing, &changed, game);
    replace_objects(level, edited, drawing, &changed, &game.manifest);
}

fn called<'a>(sheets: &'a [Sheet], name: &str) -> Option<&'a Sheet> {
    sheets.iter().find(|sheet| sheet.name == name)
}

/// The cells of a level at which any sheet differs.
struct Changed {
    bounds: CellRect,
    cells: Vec<bool>,
}

impl Changed {
    fn between<'a>(bounds: CellRect, pairs: impl IntoIterator<Item = (Option<&'a Sheet>, Option<&'a Sheet>)>) -> Self {
        let mut cells = vec![false; bounds.area()];
        for (sheet, other) in pairs.into_iter().flat_map(|(old, new)| [(old, new), (new, old)]) {
            for (cell, mark) in sheet.into_iter().flat_map(Sheet::marks) {
                cells[(cell.y * bounds.size.x + cell.x) as usize] |= other.is_none_or(|other| other.get(cell) != mark);
            }
        }
        Self { bounds, cells }
    }

    fn at(&self, cell: Cell) -> bool {
        self.bounds.index_of(cell).is_some_and(|index| self.cells[index])
    }

    fn on_sheet(&self, cell: UVec2) -> bool {
        self.at(self.bounds.origin + cell.as_ivec2())
    }
}

fn resize(level: &mut Level, size: UVec2, manifest: &Manifest) {
    let (old, new) = (level.clone(), CellRect { size, ..level.bounds });
    if new == old.bounds {
        return;
    }
    level.bounds = new;
    lower_pictures(level, new.end().y - old.bounds.end().y);
    for layer in level.layers.iter_mut().map(Arc::make_mut) {
        if let Some(tiles) = layer.tiles_mut().filter(|tiles| tiles.cell.is_none()) {
            tiles.tiles.update(tiles.bounds, |cell, tile| tile.filter(|_| new.contains(cell)));
            tiles.loose.retain(|loose| new.contains(loose.cell));
            tiles.bounds = new;
        } else if let Some(objects) = layer.objects_mut() {
            objects.retain(|object| object_mark(&old, object, manifest).is_none_or(|(cell, _)| cell.cmplt(size).all()));
        }
    }
}

fn tile_of(mark: Mark, manifest: &Manifest) -> Option<Tile> {
    if let LegendEntry::Tile(tile) = mark.entry(manifest)? { Some(*tile) } else { None }
}

fn has_tiles(sheet: &Sheet, manifest: &Manifest) -> bool {
    sheet.marks().any(|(_, mark)| tile_of(mark, manifest).is_some())
}

fn repaint(level: &mut Level, old: &Drawn, drawing: &Drawing, changed: &Changed, game: &Game) {
    let (manifest, bounds) = (&game.manifest, level.bounds);
    for id in &old.layers {
        if let Some(tiles) = level.layer_mut(*id).and_then(Layer::tiles_mut) {
            let shown = tile_marks(tiles, game);
            tiles
                .tiles
                .update(tiles.bounds, |cell, tile| tile.filter(|tile| !changed.at(cell) || !shown.contains_key(tile)));
        }
    }
    for sheet in drawing.sheets.iter().filter(|sheet| has_tiles(sheet, manifest)) {
        let drawn_from = old.drawing.sheets.iter().zip(&old.layers).find(|(old, _)| old.name == sheet.name);
        let is_scenery = || {
            let mut tiles = sheet.marks().filter_map(|(_, mark)| tile_of(mark, manifest));
            tiles.all(|tile| collision_of(tile, game) == Collision::None)
        };
        let empty_namesake = || grid_layers(level).find(|(layer, _)| layer.name == sheet.name).filter(|_| is_scenery());
        let id = match drawn_from.map(|(_, id)| *id).or_else(|| empty_namesake().map(|(layer, _)| layer.id)) {
            Some(id) => id,
            None => tile_layer(level, (drawing.sheets.len() > 1).then_some(&sheet.name), old, manifest),
        };
        let Some(tiles) = level.layer_mut(id).and_then(Layer::tiles_mut) else { continue };
        tiles.bounds = tiles.bounds.union(bounds);
        for (symbol, entry) in &manifest.legend {
            if let LegendEntry::Tile(tile) = entry {
                tiles.symbols.prefer(*tile, symbol);
            }
        }
        tiles.tiles.update(CellRect { size: sheet.size(), ..bounds }, |cell, tile| {
            tile_of(sheet.get((cell - bounds.origin).as_uvec2()), manifest).filter(|_| changed.at(cell)).or(tile)
        });
    }
}

/// The layer for one of several sheets, which has its `name`, or for a lone sheet, whose name means nothing.
fn tile_layer(level: &mut Level, name: Option<&String>, old: &Drawn, manifest: &Manifest) -> LayerId {
    let mut colliders = grid_layers(level).filter(|(_, tiles)| tiles.collider).map(|(layer, _)| layer);
    if let Some(layer) = colliders.find(|layer| name.is_none_or(|name| layer.name == *name)) {
        return layer.id;
    }
    drop(colliders);
    let mut layer = collider_layer(manifest, name.map_or(TILE_LAYER, String::as_str), level.bounds);
    layer.id = free_id(level, layer.id);
    let id = layer.id;
    let is_unused = |layer: &Layer| {
        layer.name == TILE_LAYER
            && !old.layers.contains(&layer.id)
            && layer.tiles().is_some_and(|tiles| tiles.tiles.is_empty())
    };
    let above_tiles =
        level.layers.iter().rposition(|layer| layer.tiles().is_some()).map_or(level.layers.len(), |last| last + 1);
    level.layers.insert(above_tiles, Arc::new(layer));
    level.layers.retain(|layer| !is_unused(layer) || layer.id == id);
    id
}

fn replace_objects(
    level: &mut Level,
    edited: Option<&Level>,
    drawing: &Drawing,
    changed: &Changed,
    manifest: &Manifest,
) {
    let is_wanted = |(cell, mark): &(UVec2, Mark)| changed.on_sheet(*cell) && tile_of(*mark, manifest).is_none();
    let mut missing: FxHashSet<_> = drawing.sheets.iter().flat_map(Sheet::marks).filter(is_wanted).collect();
    let before = level.clone();
    for objects in level.layers.iter_mut().filter_map(|layer| Arc::make_mut(layer).objects_mut()) {
        objects.retain(|object| {
            object_mark(&before, object, manifest)
                .is_none_or(|shown| !changed.on_sheet(shown.0) || missing.remove(&shown))
        });
    }

    let mut ids = TakenIds(level.objects().map(|object| object.id).collect());
    let placed_here = edited
        .iter()
        .flat_map(|edited| &edited.layers)
        .flat_map(|layer| layer.objects().iter().map(|object| (layer.id, object)));
    let placed_here: FxHashMap<_, _> = placed_here
        .filter(|(_, object)| !ids.0.contains(&object.id))
        .filter_map(|(layer, object)| Some((object_mark(level, object, manifest)?, (layer, object))))
        .filter(|(shown, _)| missing.contains(shown))
        .collect();
    ids.0.extend(placed_here.values().map(|(_, object)| object.id));
    for sheet in &drawing.sheets {
        let own_layer = (drawing.sheets.len() > 1 && !has_tiles(sheet, manifest)).then_some(&sheet.name);
        let mut layer_of_sheet = None;
        for (cell, mark) in sheet.marks().filter(|shown| missing.remove(shown)) {
            let Some(LegendEntry::Object { kind, fields }) = mark.entry(manifest) else { continue };
            let (layer, object) = match placed_here.get(&(cell, mark)) {
                Some((layer, object)) => (Some(*layer).filter(|id| level.layer(*id).is_some()), Arc::clone(object)),
                None => {
                    let cell = level.bounds.origin + cell.as_ivec2();
                    let id = ids.take(ObjectId::derived(&format!("{kind} {},{}", cell.x, cell.y)));
                    (None, Arc::new(Object { fields: fields.clone(), ..Object::new(id, kind, cell.as_vec2() + 0.5) }))
                }
            };
            let layer = layer.unwrap_or_else(|| *layer_of_sheet.get_or_insert_with(|| object_layer(level, own_layer)));
            if let Some(objects) = level.layer_mut(layer).and_then(Layer::objects_mut) {
                objects.push(object);
            }
        }
    }
    keep_reading_order(level, &before);
}

/// Entities update in file order, so a grid must give the same order however it came to be.
fn keep_reading_order(level: &mut Level, before: &Level) {
    let place = |object: &Arc<Object>| (object.at.y.floor() as i32, object.at.x.floor() as i32);
    for layer in level.layers.iter_mut().map(Arc::make_mut) {
        let was_in_order = before.layer(layer.id).is_none_or(|old| old.objects().is_sorted_by_key(place));
        if let Some(objects) = layer.objects_mut().filter(|_| was_in_order) {
            objects.sort_by_key(place);
        }
    }
}

fn object_layer(level: &mut Level, name: Option<&String>) -> LayerId {
    let is_objects = |layer: &Layer| matches!(layer.content, Content::Objects(_));
    if let Some(layer) =
        level.layers.iter().find(|layer| is_objects(layer) && name.is_none_or(|name| layer.name == *name))
    {
        return layer.id;
    }
    let name = name.map_or(OBJECT_LAYER, String::as_str);
    let id = free_id(level, LayerId::derived(name));
    let above_objects =
        level.layers.iter().rposition(|layer| is_objects(layer)).map_or(level.layers.len(), |last| last + 1);
    level.layers.insert(above_objects, Arc::new(Layer::new(id, name, Content::Objects(Vec::new()))));
    id
}
