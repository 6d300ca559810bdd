//! New ids for different things that share one. Random ids never do, but typed, copied and imported ones can.

use std::{mem::discriminant, sync::Arc};

use rustc_hash::FxHashMap;

use super::{Ancestor, objects};
use crate::{Layer, LayerId, Level, Object, ObjectId, Value};

pub(super) fn tell_apart(base: &Level, ours: &mut Level, theirs: &mut Level, ancestor: Ancestor) {
    // A layer that became another type of layer is a new one.
    for side in [&mut *ours, &mut *theirs] {
        for id in retyped(base, side) {
            rename_layer(side, id);
        }
    }
    for id in retyped(ours, theirs) {
        rename_layer(ours, id);
        rename_layer(theirs, id);
    }
    if ancestor == Ancestor::Unknown {
        return;
    }
    // Tiled numbers its layers, so two people who each add one give them one number.
    let added = ours.layers.iter().filter(|layer| base.layer(layer.id).is_none());
    let twins: Vec<_> = added.filter_map(|it| Some((it.id, it.name.cmp(&theirs.layer(it.id)?.name)))).collect();
    for (id, order) in twins.into_iter().filter(|(_, order)| order.is_ne()) {
        rename_layer(if order.is_gt() { ours } else { theirs }, id);
    }
    let (old, their_index) = (objects::index(base), objects::index(theirs));
    let whereabouts = |object: &Object| format!("{} {}", object.kind, object.at);
    let mut new_ids = [FxHashMap::default(), FxHashMap::default()];
    for object in ours.objects().filter(|object| !old.contains_key(&object.id)) {
        let Some((_, twin)) = their_index.get(&object.id) else { continue };
        let twins = [whereabouts(object), whereabouts(twin)];
        if twins[0] != twins[1] {
            // By what they are and not by side, so that it does not matter who merges whom.
            let side = usize::from(twins[0] < twins[1]);
            new_ids[side].insert(object.id, ObjectId::derived(&format!("{} {}", object.id, twins[side])));
        }
    }
    for (side, new_ids) in [ours, theirs].into_iter().zip(&new_ids).filter(|(_, new_ids)| !new_ids.is_empty()) {
        rename_objects(side, new_ids);
    }
}

fn retyped(a: &Level, b: &Level) -> Vec<LayerId> {
    let differs = |layer: &Layer| {
        b.layer(layer.id).is_some_and(|twin| discriminant(&twin.content) != discriminant(&layer.content))
    };
    a.layers.iter().filter(|layer| differs(layer)).map(|layer| layer.id).collect()
}

fn rename_layer(level: &mut Level, old: LayerId) {
    let Some(layer) = level.layer_mut(old) else { return };
    let new = LayerId::derived(&format!("{old} {}", layer.type_in_words()));
    layer.id = new;
    for layer in level.layers.iter_mut().filter(|layer| layer.group == Some(old)) {
        Arc::make_mut(layer).group = Some(new);
    }
}

/// The fields that refer to them follow.
fn rename_objects(level: &mut Level, new_ids: &FxHashMap<ObjectId, ObjectId>) {
    fn follow(value: &Value, new_ids: &FxHashMap<ObjectId, ObjectId>) -> Value {
        let new_id = || new_ids.get(&value.as_text()?.parse::<ObjectId>().ok()?);
        match value {
            Value::List(items) => Value::list(items.iter().map(|item| follow(item, new_ids))),
            _ => new_id().map_or_else(|| value.clone(), |id| id.as_str().into()),
        }
    }
    for object in level.layers.iter_mut().filter_map(|layer| Arc::make_mut(layer).objects_mut()).flatten() {
        let object = Arc::make_mut(object);
        object.id = new_ids.get(&object.id).copied().unwrap_or(object.id);
        object.fields.values_mut().for_each(|value| *value = follow(value, new_ids));
    }
}
