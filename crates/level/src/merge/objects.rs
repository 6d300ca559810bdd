//! The merge of a level's objects, which keep their ids when they move from layer to layer.

use std::sync::Arc;

use glam::Vec2;
use rustc_hash::FxHashMap;

use super::{Conflict, Merging, Owner, Side, Three, order};
use crate::{Layer, LayerId, Level, Object, ObjectId, text::Plain};

/// Each object with its layer.
pub(crate) type Index<'a> = FxHashMap<ObjectId, (LayerId, &'a Arc<Object>)>;

pub(crate) fn index(level: &Level) -> Index<'_> {
    level.layers.iter().flat_map(|layer| layer.objects().iter().map(|each| (each.id, (layer.id, each)))).collect()
}

impl Merging {
    /// Fills each of `layers` that holds objects.
    pub(super) fn objects(&mut self, levels: Three<&Level>, indexes: Three<&Index<'_>>, layers: &mut [Layer]) {
        let mut merged = FxHashMap::default();
        for id in [levels.ours, levels.theirs, levels.base].into_iter().flat_map(Level::objects).map(|each| each.id) {
            merged.entry(id).or_insert_with(|| self.object(id, indexes.map(|index| index.get(&id).copied())));
        }
        for layer in layers {
            let layer_id = layer.id;
            let Some(objects) = layer.objects_mut() else { continue };
            let lists = levels.map(|level| {
                level.layer(layer_id).into_iter().flat_map(Layer::objects).map(|each| each.id).collect::<Vec<_>>()
            });
            let here = |id: ObjectId| merged.get(&id)?.as_ref().filter(|(layer, _)| *layer == layer_id);
            let order = order::merge(lists.as_ref().map(Vec::as_slice), |id| here(id).is_some());
            *objects = order.items.into_iter().filter_map(here).map(|(_, object)| object.clone()).collect();
            order
                .disputed
                .into_iter()
                .for_each(|(id, places)| self.dispute(Owner::Object(id), Conflict::AFTER, places));
        }
    }

    pub(super) fn dispute<T: Plain>(&mut self, owner: Owner, key: &str, values: [Option<T>; 2]) {
        let [ours, theirs] = values.map(|value| value.as_ref().map(T::to_value));
        self.conflicts.push(Conflict::Key { owner, key: key.to_owned(), ours, theirs });
    }

    fn object(&mut self, id: ObjectId, all: Three<Option<(LayerId, &Arc<Object>)>>) -> Option<(LayerId, Arc<Object>)> {
        let owner = Owner::Object(id);
        let (layer, object) = match (all.agreed(), all.ours, all.theirs) {
            (Some(agreed), ..) => agreed?,
            (None, Some((our_layer, ours)), Some((their_layer, theirs))) => {
                let layers = all.map(|version| version.map(|(layer, _)| layer));
                if layers.agreed().is_none() {
                    self.dispute(owner, Conflict::LAYER, [Some(our_layer), Some(their_layer)]);
                }
                let blank = Object::new(id, "", Vec2::ZERO);
                let base = all.base.map_or(&blank, |(_, base)| base);
                let merged = self.keys::<Object>(owner, Three { base, ours, theirs });
                return Some((layers.agreed().flatten().unwrap_or(our_layer), Arc::new(merged)));
            }
            (None, ours, theirs) => {
                let by = if ours.is_none() { Side::Ours } else { Side::Theirs };
                self.conflicts.push(Conflict::Removed { owner, by });
                ours.or(theirs)?
            }
        };
        Some((layer, object.clone()))
    }
}
