//! Adding, removing and ordering layers. A group always comes before the layers inside it.

use std::sync::Arc;

use playproof_level::{Content, Layer, LayerId, Level, limits};

use super::objects;

/// Whether the layer, or a group that it is in, is locked.
pub fn is_locked(level: &Level, layer: &Layer) -> bool {
    level.with_groups(layer).any(|layer| layer.locked)
}

/// Whether tools may change the layer: it is neither locked nor hidden.
pub fn is_open(level: &Level, layer: &Layer) -> bool {
    !is_locked(level, layer) && level.appearance(layer).visible
}

/// The layer and all that are inside it, back to front.
pub fn family(level: &Level, id: LayerId) -> Vec<Arc<Layer>> {
    level.layers.iter().filter(|layer| level.with_groups(layer).any(|outer| outer.id == id)).cloned().collect()
}

/// Where a layer goes, by another layer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    InFrontOf(LayerId),
    Behind(LayerId),
    /// At the front of a group.
    Inside(LayerId),
    Front,
}

fn insert(level: &mut Level, mut layers: Vec<Arc<Layer>>, slot: Slot) {
    let index_of = |id| level.layers.iter().position(|layer| layer.id == id);
    let after_family = |id| family(level, id).last().and_then(|last| index_of(last.id)).map(|last| last + 1);
    let group_of = |id| level.layer(id).and_then(|layer| layer.group);
    let (index, group) = match slot {
        Slot::InFrontOf(id) => (after_family(id), group_of(id)),
        Slot::Behind(id) => (index_of(id), group_of(id)),
        Slot::Inside(id) if level.layer(id).is_some_and(|layer| matches!(layer.content, Content::Group)) => {
            (after_family(id), Some(id))
        }
        Slot::Inside(_) | Slot::Front => (None, None),
    };
    if let Some(outermost) = layers.first_mut().filter(|layer| layer.group != group) {
        Arc::make_mut(outermost).group = group;
    }
    let index = index.unwrap_or(level.layers.len());
    level.layers.splice(index..index, layers);
}

/// `wanted`, with a number after it if a layer has that name.
fn free_name(level: &Level, wanted: &str) -> String {
    let numbered = (2..).map(|number| format!("{wanted} {number}"));
    let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
    names.find(|name| level.layers.iter().all(|layer| layer.name != *name)).unwrap_or_default()
}

fn check_room(level: &Level, more: usize) -> Result<(), String> {
    match level.layers.len() + more <= limits::LAYERS {
        true => Ok(()),
        false => Err(format!("a level can hold at most {} layers", limits::LAYERS)),
    }
}

pub fn add(level: &mut Level, name: &str, content: Content, slot: Slot) -> Result<LayerId, String> {
    check_room(level, 1)?;
    let id = LayerId::random();
    insert(level, vec![Arc::new(Layer::new(id, &free_name(level, name), content))], slot);
    Ok(id)
}

/// A group goes with all that is inside it.
pub fn remove(level: &mut Level, id: LayerId) {
    let gone = family(level, id);
    level.layers.retain(|layer| gone.iter().all(|other| other.id != layer.id));
}

/// Does nothing if that would put a group inside itself.
pub fn move_to(level: &mut Level, id: LayerId, slot: Slot) {
    let moved = family(level, id);
    if let Slot::InFrontOf(by) | Slot::Behind(by) | Slot::Inside(by) = slot
        && moved.iter().any(|layer| layer.id == by)
    {
        return;
    }
    remove(level, id);
    insert(level, moved, slot);
}

/// The slot one step forward or backward: past the next layer of its group, or else out of the group.
pub fn next_slot(level: &Level, id: LayerId, forward: bool) -> Option<Slot> {
    let group = level.layer(id)?.group;
    let siblings = level.layers.iter().filter(|layer| layer.group == group).map(|layer| layer.id);
    match forward {
        true => siblings.skip_while(|sibling| *sibling != id).nth(1).or(group).map(Slot::InFrontOf),
        false => siblings.take_while(|sibling| *sibling != id).last().or(group).map(Slot::Behind),
    }
}

pub fn duplicate(level: &mut Level, id: LayerId) -> Result<LayerId, String> {
    let mut copies = family(level, id);
    check_room(level, copies.len())?;
    objects::check_room(level, copies.iter().map(|layer| layer.objects().len()).sum())?;
    let salt = LayerId::random();
    let renewed = |old: LayerId| LayerId::derived(&format!("{salt} {old}"));
    for copy in copies.iter_mut().map(Arc::make_mut) {
        (copy.id, copy.group) = (renewed(copy.id), copy.group.map(renewed));
        copy.name = free_name(level, &copy.name);
    }
    let objects = copies.iter_mut().filter_map(|copy| Arc::make_mut(copy).objects_mut()).flatten();
    objects::renew_ids(objects.map(Arc::make_mut).collect());
    insert(level, copies, Slot::InFrontOf(id));
    Ok(renewed(id))
}
