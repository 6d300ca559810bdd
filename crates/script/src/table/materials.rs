//! A game's cards and boards as plain data, read once for all its script states.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use playproof_level::{Game, Layer, Level, Object, Problem, Value, text::Plain};

/// Tiles of a board. A script gets each as an entry of a table.
const MOST_TILES: usize = 65_536;

#[derive(Debug, Default)]
pub(crate) struct Materials(Mutex<BTreeMap<String, Value>>);

impl Materials {
    pub fn all(&self) -> Vec<Value> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).values().cloned().collect()
    }

    pub fn cards(&self, game: &Game, name: &str) -> Result<Value, Problem> {
        let read = || Ok(Value::list(playproof_convert::cards::read(&*game.files, name)?.into_iter().map(Value::map)));
        self.kept(format!("cards/{name}"), read)
    }

    pub fn board(&self, game: &Game, typed: &str) -> Result<Value, Problem> {
        let name = game.find_level(typed)?;
        self.kept(Level::file(&name), || board(game, &name))
    }

    fn kept(&self, key: String, read: impl FnOnce() -> Result<Value, Problem>) -> Result<Value, Problem> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let value = all.get(&key).cloned().map_or_else(read, Ok)?;
        Ok(all.entry(key).or_insert(value).clone())
    }
}

fn board(game: &Game, name: &str) -> Result<Value, Problem> {
    let level = game.level(name)?;
    if level.layers.iter().filter_map(|layer| layer.tiles()).map(|layer| layer.tiles.count()).sum::<usize>()
        > MOST_TILES
    {
        return Err(Problem::error(Level::file(name), format!("a board is past the limit of {MOST_TILES} tiles")));
    }
    let object = |object: &Object| {
        let has_kind = game.scripts.contains_key(&format!("kinds/{}.luau", object.kind));
        let always = [
            ("id", object.id.as_str().into()),
            ("kind", object.kind.to_value()),
            ("has_kind", has_kind.into()),
            ("name", object.name.to_value()),
            ("at", object.at.to_value()),
            ("angle", object.angle.into()),
            ("fields", Value::map(object.fields.clone())),
        ];
        Value::map(always.into_iter().chain(object.size.map(|size| ("size", size.to_value()))))
    };
    let tile_layer = |layer: &Layer| {
        let tiles = layer.tiles()?.tiles.iter();
        let tiles =
            tiles.map(|(cell, tile)| (format!("{},{}", cell.x, cell.y), tile.id().get().key.to_string().to_value()));
        Some(Value::map([
            ("id", layer.id.as_str().into()),
            ("name", layer.name.to_value()),
            ("tiles", Value::map(tiles)),
        ]))
    };
    Ok(Value::map([
        ("size", level.bounds.size.to_value()),
        ("objects", Value::list(level.layers.iter().flat_map(|layer| layer.objects()).map(|each| object(each)))),
        ("layers", Value::list(level.layers.iter().filter_map(|layer| tile_layer(layer)))),
    ]))
}
