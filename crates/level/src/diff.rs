//! What changed between two versions of a level, as data and in words.

use std::collections::BTreeSet;

use crate::{
    CellRect, Layer, LayerId, Level, ObjectId, Value,
    merge::{Conflict, Names, Owner, Run, counted, keys::Keyed, order, runs, spell_tile, spell_value},
    text::Plain,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// The objects of a layer that is added or removed have changes of their own.
    Added(Owner),
    Removed(Owner),
    /// It has another place among its neighbours, which decides what is drawn in front.
    Reordered(Owner),
    /// A key such as `at` or `fields.speed`; `layer` for an object that moved to another.
    Key {
        owner: Owner,
        key: String,
        old: Option<Value>,
        new: Option<Value>,
    },
    Resized {
        owner: Owner,
        old: CellRect,
        new: CellRect,
    },
    /// One patch of touching cells. Each run has the old tile, then the new.
    Cells {
        layer: LayerId,
        runs: Vec<Run>,
    },
    LooseTiles(LayerId),
    Comments(Owner),
    /// How many merge conflicts are open.
    Conflicts {
        old: usize,
        new: usize,
    },
}

/// Empty exactly when the levels are equal, but for the order of unknown keys.
pub fn changes(old: &Level, new: &Level) -> Vec<Change> {
    let mut changes = Vec::new();
    if old.bounds != new.bounds {
        changes.push(Change::Resized { owner: Owner::Level, old: old.bounds, new: new.bounds });
    }
    keys(Owner::Level, old, new, &mut changes);
    if old.conflicts != new.conflicts {
        changes.push(Change::Conflicts { old: old.conflicts.len(), new: new.conflicts.len() });
    }
    let (before, after) = (Names::of(old), Names::of(new));
    let twin = |layer: &Layer, other: &'_ Level| {
        other.layer(layer.id).is_some_and(|twin| twin.type_in_words() == layer.type_in_words())
    };
    let removed = old.layers.iter().filter(|layer| !twin(layer, new));
    changes.extend(removed.map(|layer| Change::Removed(Owner::Layer(layer.id))));
    let ids = |level: &Level| level.layers.iter().map(|layer| layer.id).collect::<Vec<_>>();
    changes.extend(reordered(&ids(old), &ids(new)).map(|id| Change::Reordered(Owner::Layer(id))));
    for layer in &new.layers {
        match old.layer(layer.id).filter(|_| twin(layer, old)) {
            Some(was) => layer_changes(was, layer, [old.bounds, new.bounds], &mut changes),
            None => changes.push(Change::Added(Owner::Layer(layer.id))),
        }
        for object in layer.objects() {
            let owner = Owner::Object(object.id);
            let Some((was_in, was)) = before.objects.get(&object.id) else {
                changes.push(Change::Added(owner));
                continue;
            };
            if *was_in != layer.id {
                let (key, old, new) = (Conflict::LAYER.to_owned(), Some(was_in.to_value()), Some(layer.id.to_value()));
                changes.push(Change::Key { owner, key, old, new });
            }
            if *was != object {
                keys(owner, &***was, object, &mut changes);
            }
        }
    }
    let removed = old.objects().filter(|object| after.object(object.id).is_none());
    changes.extend(removed.map(|object| Change::Removed(Owner::Object(object.id))));
    changes
}

fn keys<T: Keyed>(owner: Owner, old: &T, new: &T, changes: &mut Vec<Change>) {
    let (before, after) = (old.keys(), new.keys());
    for key in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
        let (old, new) = (before.get(key), after.get(key));
        if old != new {
            changes.push(Change::Key { owner, key: key.clone(), old: old.cloned(), new: new.cloned() });
        }
    }
    if !old.notes().has_comments_of(new.notes()) {
        changes.push(Change::Comments(owner));
    }
}

fn reordered<K: Copy + Ord + std::hash::Hash>(old: &[K], new: &[K]) -> impl Iterator<Item = K> + use<K> {
    let known: BTreeSet<K> = old.iter().copied().collect();
    order::placed(old, new).into_iter().map(|(id, _)| id).filter(move |id| known.contains(id))
}

/// A layer that was resized with its level, from one of `level_bounds` to the other, gets no change for that.
fn layer_changes(old: &Layer, new: &Layer, level_bounds: [CellRect; 2], changes: &mut Vec<Change>) {
    let owner = Owner::Layer(new.id);
    keys(owner, old, new, changes);
    let ids = |layer: &Layer| layer.objects().iter().map(|object| object.id).collect::<Vec<ObjectId>>();
    changes.extend(reordered(&ids(old), &ids(new)).map(|id| Change::Reordered(Owner::Object(id))));
    let Some((before, after)) = old.tiles().zip(new.tiles()) else { return };
    if before.bounds != after.bounds && [before.bounds, after.bounds] != level_bounds {
        changes.push(Change::Resized { owner, old: before.bounds, new: after.bounds });
    }
    let patches = runs::patches(runs::between(&before.tiles, &after.tiles));
    changes.extend(patches.into_iter().map(|runs| Change::Cells { layer: new.id, runs }));
    if before.loose != after.loose {
        changes.push(Change::LooseTiles(new.id));
    }
}

/// A sentence for each change, in the order of [`changes`], such as `moved the coin from [3.5, 4.5] to [5.5, 4.5]`.
pub fn in_words(old: &Level, new: &Level) -> Vec<String> {
    let (before, after) = (Names::of(old), Names::of(new));
    let whole = |level: &Level, names: &Names<'_>, owner: Owner| {
        let layer = if let Owner::Layer(id) = owner { level.layer(id) } else { None };
        let holding = match layer.and_then(Layer::tiles) {
            Some(tiles) => format!(", with {}", counted(tiles.tiles.count() + tiles.loose.len(), "tile")),
            None => String::new(),
        };
        names.describe(owner) + &holding
    };
    let size = |rect: CellRect, show_origin: bool| {
        let origin = if show_origin { format!(" starting at {}", rect.origin) } else { String::new() };
        format!("{} x {} cells{origin}", rect.size.x, rect.size.y)
    };
    let say = |change: Change| match change {
        Change::Added(owner) => format!("added {}", whole(new, &after, owner)),
        Change::Removed(owner) => format!("removed {}", whole(old, &before, owner)),
        Change::Reordered(owner) => format!("changed the drawing order of {}", after.describe(owner)),
        Change::Key { owner, key, old, new } => {
            key_in_words(owner, &key, old.as_ref(), new.as_ref(), [&before, &after])
        }
        Change::Resized { owner, old, new } => {
            let moved = old.origin != new.origin;
            format!("resized {} from {} to {}", after.describe(owner), size(old, moved), size(new, moved))
        }
        Change::Cells { layer, runs } => {
            let cells = format!("{} of {}", Run::describe(&runs), after.describe(Owner::Layer(layer)));
            let [was, is] = [0, 1].map(|version| spell_tile(&runs, version));
            match [0, 1].map(|version| runs.iter().all(|run| run.tiles[version].is_none())) {
                [true, _] => format!("painted {is} in {cells}"),
                [_, true] => format!("erased {was} from {cells}"),
                _ => format!("replaced {was} by {is} in {cells}"),
            }
        }
        Change::LooseTiles(layer) => format!("changed the loose tiles of {}", after.describe(Owner::Layer(layer))),
        Change::Comments(owner) => format!("changed the comments on {}", after.describe(owner)),
        Change::Conflicts { old, new } => {
            format!("left {} open, where there were {old}", counted(new, "merge conflict"))
        }
    };
    changes(old, new).into_iter().map(say).collect()
}

fn key_in_words(owner: Owner, key: &str, old: Option<&Value>, new: Option<&Value>, names: [&Names<'_>; 2]) -> String {
    let (was, is, name) =
        (spell_value(old), spell_value(new), key.strip_prefix("fields.").unwrap_or(key).escape_debug());
    let layer = new.and_then(|id| LayerId::from_value(id).ok()).map(|id| names[1].describe(Owner::Layer(id)));
    if let Owner::Object(id) = owner
        && let Some(moved) = names[0].object(id).filter(|_| key == "at")
    {
        return format!("moved {} from {was} to {is}", moved.describe_anywhere());
    }
    match (key, layer, old, new) {
        (Conflict::LAYER | "group", Some(layer), ..) => format!("moved {} into {layer}", names[1].describe(owner)),
        (.., None, _) => format!("set `{name}` of {} to {is}", names[1].describe(owner)),
        (.., None) => format!("cleared `{name}` of {}, which was {was}", names[1].describe(owner)),
        _ => format!("changed `{name}` of {} from {was} to {is}", names[1].describe(owner)),
    }
}
