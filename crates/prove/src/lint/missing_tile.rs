//! A tile that its tileset lacks, or whose tileset the game lacks.

use playproof_level::{Game, LayerId, Level, Severity, Tile, TileId, TileKey, TileLayer, TileRef, Tileset};

use super::{Finding, Findings, Subject};

/// Why the game cannot show the tile, if it cannot. A tileset that is there but unreadable is reported by itself.
pub(super) fn lack(game: &Game, id: TileId) -> Option<String> {
    let TileRef { tileset: name, key } = id.get();
    match game.tilesets.get(name) {
        Some(tileset) => tileset.source(key).is_none().then(|| format!("the tileset `{name}` has no tile `{key}`")),
        None if game.problems.iter().any(|problem| problem.file == Tileset::file(name)) => None,
        None => Some(format!("the game has no tileset `{name}`")),
    }
}

/// Names the tile that `id` was probably meant to be, and returns it.
pub(super) fn suggest(game: &Game, id: TileId, finding: &mut Finding) -> Option<TileId> {
    let TileRef { tileset: name, key } = id.get();
    let meant = match game.tilesets.get(name) {
        Some(tileset) => {
            let names = tileset.tiles.keys().filter_map(name_of);
            TileId::new(name, TileKey::Named(finding.suggest(name_of(key)?, names)?))
        }
        None => TileId::new(&finding.suggest(name, game.tilesets.keys().map(String::as_str))?, key.clone()),
    };
    lack(game, meant).is_none().then_some(meant)
}

fn name_of(key: &TileKey) -> Option<&str> {
    if let TileKey::Named(name) = key { Some(name) } else { None }
}

/// Each tile that the layer uses, once.
pub(super) fn used_by(tiles: &TileLayer) -> Vec<TileId> {
    let all = tiles.tiles.distinct().into_iter().chain(tiles.loose.iter().map(|loose| loose.tile));
    let mut seen = rustc_hash::FxHashSet::default();
    all.map(Tile::id).filter(|id| seen.insert(*id)).collect()
}

pub(super) fn check(subject: &Subject<'_>, found: &mut Findings) {
    let game = &subject.program.game;
    for (layer, tiles) in subject.level.layers.iter().filter_map(|layer| Some((layer, layer.tiles()?))) {
        let mut lacks: rustc_hash::FxHashMap<TileId, String> =
            used_by(tiles).into_iter().filter_map(|id| Some((id, lack(game, id)?))).collect();
        let mut cells = tiles.tiles.iter().chain(tiles.loose.iter().map(|loose| (loose.cell, loose.tile)));
        while !lacks.is_empty()
            && let Some((cell, tile)) = cells.next()
        {
            let (layer_id, old) = (layer.id, tile.id());
            let Some(why) = lacks.remove(&old) else { continue };
            let message = format!("{} uses `{old}`, and {why}", layer.describe());
            let finding = found.add(Severity::Error, message).on_layer(layer_id).on_cell(cell);
            if let Some(meant) = suggest(game, old, finding) {
                finding.fix(format!("Use `{meant}`"), move |level| replace(level, layer_id, old, Some(meant)));
            }
            finding.fix("Erase these tiles", move |level| replace(level, layer_id, old, None));
        }
    }
    for object in subject.level.objects() {
        if let Some((tile, why)) = object.tile.and_then(|tile| Some((tile, lack(game, tile.id())?))) {
            let message = format!("{} is drawn as `{}`, and {why}", object.describe(), tile.id());
            let finding = found.add(Severity::Error, message).on_object(object).on_key("tile");
            if let Some(meant) = suggest(game, tile.id(), finding) {
                finding
                    .fix_object(format!("Use `{meant}`"), move |each| each.tile = Some(Tile::new(meant, tile.flips())));
            }
            finding.fix_object("Clear it", |object| object.tile = None);
        }
    }
}

fn replace(level: &mut Level, layer: LayerId, old: TileId, new: Option<TileId>) {
    let Some(tiles) = level.layer_mut(layer).and_then(|layer| layer.tiles_mut()) else { return };
    let swap = |tile: Tile| if tile.id() == old { new.map(|new| Tile::new(new, tile.flips())) } else { Some(tile) };
    tiles.tiles.update(tiles.bounds, |_, tile| swap(tile?));
    tiles.loose.retain_mut(|loose| swap(loose.tile).map(|tile| loose.tile = tile).is_some());
}

/// The frames and looks of a tile are other tiles of its tileset.
pub(super) fn check_tilesets(game: &Game, found: &mut Findings) {
    for (name, tileset) in &game.tilesets {
        for (owner, info) in &tileset.tiles {
            let looks = info.looks.iter().chain(&info.trims).flat_map(|look| &look.tiles);
            let drawn = looks.chain(info.frames.iter().map(|frame| &frame.tile));
            for key in drawn.filter(|key| tileset.source(key).is_none()).collect::<std::collections::BTreeSet<_>>() {
                let message = format!("the tile `{owner}` is drawn with `{key}`, and the tileset has no such tile");
                let finding = found.add_in(&Tileset::file(name), Severity::Warning, message);
                finding.on_line_quoting(game, &key.to_string());
                suggest(game, TileId::new(name, key.clone()), finding);
            }
        }
    }
}
