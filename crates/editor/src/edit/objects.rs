//! Adding, removing, changing and ordering objects.

use std::sync::Arc;

use glam::Vec2;
use playproof_level::{Field, Fields, LayerId, Level, Object, ObjectId, Value, limits};
use rustc_hash::{FxHashMap, FxHashSet};

pub type Selection = FxHashSet<ObjectId>;

/// The selected objects, in file order.
pub fn selected<'a>(level: &'a Level, selection: &'a Selection) -> impl Iterator<Item = &'a Arc<Object>> {
    level.objects().filter(|object| selection.contains(&object.id)).take(selection.len())
}

/// The lists of the layers that hold a selected object. Other layers stay shared with the undo steps.
fn lists_holding<'a>(level: &'a mut Level, selection: &Selection) -> impl Iterator<Item = &'a mut Vec<Arc<Object>>> {
    let layers = level.layers.iter_mut();
    let holding = layers.filter(|layer| layer.objects().iter().any(|object| selection.contains(&object.id)));
    holding.filter_map(|layer| Arc::make_mut(layer).objects_mut())
}

pub fn change(level: &mut Level, selection: &Selection, mut change: impl FnMut(&mut Object)) {
    let objects = lists_holding(level, selection).flatten();
    objects.filter(|object| selection.contains(&object.id)).for_each(|object| change(Arc::make_mut(object)));
}

pub fn remove(level: &mut Level, selection: &Selection) {
    lists_holding(level, selection).for_each(|objects| objects.retain(|object| !selection.contains(&object.id)));
}

pub(super) fn check_room(level: &Level, more: usize) -> Result<(), String> {
    match level.object_count() + more <= limits::OBJECTS {
        true => Ok(()),
        false => Err(format!("a level can hold at most {} objects", limits::OBJECTS)),
    }
}

/// Puts the objects at the front of an object layer.
pub fn add(level: &mut Level, layer: LayerId, objects: Vec<Object>) -> Result<Selection, String> {
    check_room(level, objects.len())?;
    let list = level.layer_mut(layer).and_then(|layer| layer.objects_mut()).ok_or("this layer cannot hold objects")?;
    let ids = objects.iter().map(|object| object.id).collect();
    list.extend(objects.into_iter().map(Arc::new));
    Ok(ids)
}

/// A position or a size to the ten-thousandth of a cell, so that files hold no rounding noise.
pub fn tidy(cells: Vec2) -> Vec2 {
    ((cells.as_dvec2() * 1e4).round() / 1e4).as_vec2() + Vec2::ZERO
}

pub fn place(object: &mut Object, at: Vec2) {
    object.at = tidy(at).extend(object.at.z);
}

/// Sets the object's box. The size that its kind gives it is not stored.
pub fn resize(object: &mut Object, size: Vec2, of_kind: Option<Vec2>) {
    let size = tidy(size).extend(object.size.map_or(0.0, |old| old.z));
    object.size = Some(size).filter(|size| Some(*size) != of_kind.map(|of_kind| of_kind.extend(0.0)));
}

pub fn shift(level: &mut Level, selection: &Selection, by: Vec2) {
    if by != Vec2::ZERO {
        change(level, selection, |object| place(object, object.at.truncate() + by));
    }
}

/// Sets a declared field. A default is not stored.
pub fn set_field(fields: &mut playproof_level::Fields, field: &Field, value: Value) {
    match field.clamp(value) {
        value if value == field.default => fields.remove(&field.name),
        value => fields.insert(field.name.clone(), value),
    };
}

/// Gives copies ids of their own. References among them follow; references to other objects stay.
pub fn renew_ids(copies: Vec<&mut Object>) {
    let renewed: FxHashMap<ObjectId, ObjectId> = copies.iter().map(|copy| (copy.id, ObjectId::random())).collect();
    for copy in copies {
        copy.id = renewed[&copy.id];
        copy.fields.values_mut().for_each(|value| *value = redirected(value, &renewed));
    }
}

fn redirected(value: &Value, renewed: &FxHashMap<ObjectId, ObjectId>) -> Value {
    match value {
        Value::Text(text) => match text.parse().ok().and_then(|id| renewed.get(&id)) {
            Some(id) => id.as_str().into(),
            None => value.clone(),
        },
        Value::List(items) => Value::list(items.iter().map(|item| redirected(item, renewed))),
        Value::Map(entries) => Value::map(entries.iter().map(|(key, item)| (key, redirected(item, renewed)))),
        Value::Flag(_) | Value::Number(_) => value.clone(),
    }
}

/// Copies each selected object within its own layer. Returns the copies.
pub fn duplicate(level: &mut Level, selection: &Selection) -> Result<Selection, String> {
    check_room(level, selection.len())?;
    let mut copies = Vec::new();
    for objects in lists_holding(level, selection) {
        let originals: Vec<_> = objects.iter().filter(|object| selection.contains(&object.id)).cloned().collect();
        let first_copy = objects.len();
        objects.extend(originals);
        copies.extend(objects[first_copy..].iter_mut().map(Arc::make_mut));
    }
    renew_ids(copies.iter_mut().map(|copy| &mut **copy).collect());
    Ok(copies.iter().map(|copy| copy.id).collect())
}

/// Moves the selected objects to the front of their layers, or to the back.
pub fn restack(level: &mut Level, selection: &Selection, to_front: bool) {
    for objects in lists_holding(level, selection) {
        objects.sort_by_key(|object| selection.contains(&object.id) == to_front);
    }
}

pub fn move_to_layer(level: &mut Level, selection: &Selection, layer: LayerId) {
    if level.layer_mut(layer).and_then(|layer| layer.objects_mut()).is_none() {
        return;
    }
    let moved: Vec<_> = selected(level, selection).cloned().collect();
    remove(level, selection);
    if let Some(objects) = level.layer_mut(layer).and_then(|layer| layer.objects_mut()) {
        objects.extend(moved);
    }
}

/// One that is off is left out.
pub fn set_flag(fields: &mut Fields, name: &str, on: bool) {
    match on {
        true => drop(fields.insert(name.to_owned(), true.into())),
        false => drop(fields.remove(name)),
    }
}
