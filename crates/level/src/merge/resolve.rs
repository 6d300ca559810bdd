//! Settles a conflict for one side.

use std::sync::Arc;

use super::{Conflict, Owner, Side, keys::Keyed, layers, tiles};
use crate::{Layer, LayerId, Level, LooseTile, Object, ObjectId, Value, text::Plain};

/// Gives the level what `side` had, and takes the conflict off its list. If what the conflict was about has been
/// removed since, only the list changes.
pub fn resolve(level: &mut Level, conflict: &Conflict, side: Side) {
    if let Some(index) = level.conflicts.iter().position(|open| open == conflict) {
        level.conflicts.remove(index);
        take_side(level, conflict, side);
    }
}

pub fn resolve_all(level: &mut Level, side: Side) {
    for conflict in std::mem::take(&mut level.conflicts) {
        take_side(level, &conflict, side);
    }
}

fn take_side(level: &mut Level, conflict: &Conflict, side: Side) -> Option<()> {
    match conflict {
        Conflict::Key { owner, key, ours, theirs } => set_key(level, *owner, key, side.pick([ours, theirs]).as_ref())?,
        Conflict::Cells { layer, runs } => {
            let layer = Arc::make_mut(level.layers.iter_mut().find(|each| each.id == *layer)?).tiles_mut()?;
            for run in runs {
                let tile = side.pick(run.tiles);
                if tile.is_some() && run.area().intersection(layer.bounds) != run.area() {
                    layers::grow(layer, &mut level.bounds, run.area());
                }
                layer.tiles.update(run.area(), |_, _| tile);
            }
        }
        Conflict::Removed { by, .. } if *by != side => {}
        Conflict::Removed { owner: Owner::Level, .. } => {}
        Conflict::Removed { owner: Owner::Object(id), .. } => drop(take_object(level, *id)?),
        Conflict::Removed { owner: Owner::Layer(id), .. } => {
            let outer = take_layer(level, *id)?.group;
            for inner in level.layers.iter_mut().filter(|layer| layer.group == Some(*id)) {
                Arc::make_mut(inner).group = outer;
            }
        }
    }
    if matches!(conflict.owner(), Owner::Layer(_)) && !layers::groups_come_first(level) {
        layers::nest(level);
    }
    Some(())
}

fn set_key(level: &mut Level, owner: Owner, key: &str, value: Option<&Value>) -> Option<()> {
    let names = |id: &str| value.and_then(Value::as_text) == Some(id);
    match (owner, key) {
        (Owner::Layer(id), Conflict::AFTER) => {
            let layer = take_layer(level, id)?;
            let before = level.layers.iter().position(|each| names(each.id.as_str()));
            level.layers.insert(before.map_or(0, |before| before + 1), layer);
        }
        (Owner::Object(id), Conflict::AFTER) => {
            let (layer, object) = take_object(level, id)?;
            let objects = level.layer_mut(layer)?.objects_mut()?;
            let before = objects.iter().position(|each| names(each.id.as_str()));
            objects.insert(before.map_or(0, |before| before + 1), object);
        }
        (Owner::Object(id), Conflict::LAYER) => {
            let target = LayerId::from_value(value?).ok()?;
            if level.layer_mut(target)?.objects_mut()?.iter().all(|each| each.id != id) {
                let (_, object) = take_object(level, id)?;
                level.layer_mut(target)?.objects_mut()?.push(object);
            }
        }
        (Owner::Layer(id), _) => match tiles::loose_cell(key) {
            Some(cell) => {
                let stack = value.map_or(Ok(Vec::new()), Vec::<LooseTile>::from_value).ok()?;
                let loose = &mut level.layer_mut(id)?.tiles_mut()?.loose;
                let first = loose.iter().position(|each| each.cell == cell).unwrap_or(loose.len());
                loose.retain(|each| each.cell != cell);
                loose.splice(first..first, stack);
            }
            None => level.layer_mut(id)?.set(key, value)?,
        },
        (Owner::Object(id), _) => level.object_mut(id)?.set(key, value)?,
        (Owner::Level, _) => level.set(key, value)?,
    }
    Some(())
}

fn take_layer(level: &mut Level, id: LayerId) -> Option<Arc<Layer>> {
    let index = level.layers.iter().position(|layer| layer.id == id)?;
    Some(level.layers.remove(index))
}

fn take_object(level: &mut Level, id: ObjectId) -> Option<(LayerId, Arc<Object>)> {
    level.layers.iter_mut().find_map(|layer| {
        let index = layer.objects().iter().position(|object| object.id == id)?;
        Some((layer.id, Arc::make_mut(layer).objects_mut()?.remove(index)))
    })
}
