//! The merge of a level's list of layers: which there are, in what order, and in which groups.

use std::sync::Arc;

use super::{
    Conflict, Merging, Owner, Side, Three,
    keys::Keyed,
    objects::{self, Index},
    order, runs, tiles,
};
use crate::{CellRect, Content, ImageLayer, Layer, LayerId, Level, TileLayer};

impl Merging {
    pub(super) fn layers(&mut self, levels: Three<&Level>, merged: &mut Level) {
        let mut indexes = levels.map(objects::index);
        let spared = [Side::Ours, Side::Theirs].map(|by| spared(levels, indexes.as_ref(), by));
        for (by, ids) in [Side::Ours, Side::Theirs].into_iter().zip(&spared) {
            self.conflicts.extend(ids.iter().map(|id| Conflict::Removed { owner: Owner::Layer(*id), by }));
            // The conflict is over the whole layer, so its objects count as untouched.
            let index = by.pick([&mut indexes.ours, &mut indexes.theirs]);
            for (id, entry) in indexes.base.iter().filter(|(_, (layer, _))| ids.contains(layer)) {
                index.entry(*id).or_insert(*entry);
            }
        }
        let keep = |id: LayerId| {
            let has = levels.map(|level| level.layer(id).is_some());
            has.agreed() == Some(true) || spared.iter().any(|ids| ids.contains(&id))
        };
        let lists = levels.map(|level| level.layers.iter().map(|layer| layer.id).collect::<Vec<_>>());
        let order = order::merge(lists.as_ref().map(Vec::as_slice), keep);
        order.disputed.into_iter().for_each(|(id, places)| self.dispute(Owner::Layer(id), Conflict::AFTER, places));

        let mut layers: Vec<Layer> =
            order.items.iter().filter_map(|id| self.layer(*id, levels, merged.bounds)).collect();
        self.objects(levels, indexes.as_ref(), &mut layers);
        for layer in layers.iter_mut().filter_map(Layer::tiles_mut) {
            // One side painted where the other cut the layer off.
            let overhang = tiles::overhang(layer);
            if !overhang.is_empty() {
                grow(layer, &mut merged.bounds, overhang);
            }
        }
        merged.layers = layers.into_iter().map(Arc::new).collect();
        if !is_nested(merged) && is_nested(levels.ours) && is_nested(levels.theirs) || !groups_come_first(merged) {
            nest(merged);
        }
    }

    /// `bounds` are those of the merged level.
    fn layer(&mut self, id: LayerId, levels: Three<&Level>, bounds: CellRect) -> Option<Layer> {
        let all = levels.map(|level| level.layer(id));
        let (Some(ours), Some(theirs)) = (all.ours, all.theirs) else {
            let (mut only, level) = (all.ours.or(all.theirs)?.clone(), all.ours.map_or(levels.theirs, |_| levels.ours));
            // A layer that covered its level still does, though the other side resized that.
            if let Some(tiles) = only.tiles_mut().filter(|tiles| tiles.cell.is_none() && tiles.bounds == level.bounds) {
                tiles.bounds = bounds;
            }
            return Some(only);
        };
        let blank = blank(ours);
        let all = Three { base: all.base.unwrap_or(&blank), ours, theirs };
        let mut merged = self.keys(Owner::Layer(id), all);
        if let (Three { base: Some(base), ours: Some(ours), theirs: Some(theirs) }, Some(tiles)) =
            (all.map(Layer::tiles), merged.tiles_mut())
        {
            self.tiles(id, Three { base, ours, theirs }, tiles);
        }
        Some(merged)
    }
}

/// Makes the layer hold `area`, and the level too if they share a grid.
pub(super) fn grow(layer: &mut TileLayer, level: &mut CellRect, area: CellRect) {
    if layer.cell.is_none() && layer.bounds.intersection(*level) == layer.bounds {
        *level = level.union(area);
    }
    layer.bounds = layer.bounds.union(area);
}

fn blank(like: &Layer) -> Layer {
    let content = match like.content {
        Content::Tiles(_) => Content::Tiles(TileLayer::default()),
        Content::Objects(_) => Content::Objects(Vec::new()),
        Content::Image(_) => Content::Image(ImageLayer::default()),
        Content::Group => Content::Group,
    };
    Layer::new(like.id, "", content)
}

/// The layers that the side `by` removed, but that hold work of the other side's.
fn spared(levels: Three<&Level>, indexes: Three<&Index<'_>>, by: Side) -> Vec<LayerId> {
    let (remover, keeper) = (by.pick([levels.ours, levels.theirs]), by.pick([levels.theirs, levels.ours]));
    let left = by.pick([indexes.ours, indexes.theirs]);
    let mut spared = Vec::new();
    // From the front, so that the layers of a group are settled before the group is.
    for layer in keeper.layers.iter().rev().filter(|layer| remover.layer(layer.id).is_none()) {
        let Some(old) = levels.base.layer(layer.id) else { continue };
        let painted = old.tiles().zip(layer.tiles()).is_some_and(|(old, new)| {
            old.loose != new.loose || runs::between(&old.tiles, &new.tiles).iter().any(|run| run.tiles[1].is_some())
        });
        let placed = layer.objects().iter().any(|object| match indexes.base.get(&object.id) {
            Some((was_in, was)) => *was_in != layer.id || (*was != object && !left.contains_key(&object.id)),
            None => true,
        });
        let joined = keeper.layers.iter().filter(|inner| inner.group == Some(layer.id)).any(|inner| {
            spared.contains(&inner.id) || levels.base.layer(inner.id).is_none_or(|old| old.group != inner.group)
        });
        if painted || placed || joined || old.keys() != layer.keys() || old.notes != layer.notes {
            spared.push(layer.id);
        }
    }
    spared
}

/// Whether each layer's group is a group that comes before it, as a level's text demands.
pub(super) fn groups_come_first(level: &Level) -> bool {
    level.layers.iter().enumerate().all(|(index, layer)| {
        let is_its_group = |other: &Arc<Layer>| Some(other.id) == layer.group && other.content == Content::Group;
        layer.group.is_none() || level.layers[..index].iter().any(is_its_group)
    })
}

/// Whether the layers of each group follow it with no other in between.
fn is_nested(level: &Level) -> bool {
    level
        .layers
        .windows(2)
        .all(|pair| pair[1].group.is_none_or(|group| level.with_groups(&pair[0]).any(|outer| outer.id == group)))
}

/// Puts each group's layers straight after it. A layer whose group is gone, or lies inside it, leaves that group.
pub(super) fn nest(level: &mut Level) {
    for index in 0..level.layers.len() {
        let layer = &level.layers[index];
        let Some(group) = layer.group else { continue };
        let group = level.layer(group).filter(|group| group.content == Content::Group);
        if group.is_none_or(|group| level.with_groups(group).any(|outer| outer.id == layer.id)) {
            Arc::make_mut(&mut level.layers[index]).group = None;
        }
    }
    let before = level.clone();
    level.layers.sort_by_cached_key(|layer| {
        let position = |layer: &Layer| before.layers.iter().position(|each| each.id == layer.id);
        let mut path: Vec<_> = before.with_groups(layer).map(position).collect();
        path.reverse();
        path
    });
}
