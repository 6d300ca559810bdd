//! The open level: its undo history, whether it differs from its file, and what is selected in it.

use std::{cell::Cell, collections::BTreeSet, sync::Arc};

use playproof_level::{CellRect, Content, History, Layer, LayerId, Level, Object};

use crate::edit::{Selection, layers, objects};

pub struct Document {
    /// `None` until an untitled level is first saved.
    pub name: Option<String>,
    pub selection: Selection,
    /// The selected cells of the tile layer.
    pub marquee: Option<CellRect>,
    history: History<Level>,
    /// What the file holds, or what an untitled level began as.
    saved: Level,
    /// The file has gone, is broken or holds conflict markers, so `saved` is safe nowhere.
    is_unwritten: bool,
    file_revision: u64,
    /// The name of the undo step that the open gesture will become.
    gesture: String,
    /// The layers that were chosen, the latest first.
    chosen_layers: Vec<LayerId>,
    /// The answer of `is_changed` and the revision that it is for, since comparing is too slow for every frame.
    changed: Cell<Option<(u64, bool)>>,
    identity: u64,
    /// Those that the level used when it was opened.
    tilesets: BTreeSet<&'static str>,
}

impl Document {
    pub fn new(name: Option<String>, level: Level) -> Self {
        let is_ground = |layer: &&Arc<Layer>| layer.tiles().is_some_and(|tiles| tiles.collider);
        let tiles = level.layers.iter().filter_map(|layer| layer.tiles()).flat_map(|layer| layer.tiles.distinct());
        Self {
            name,
            tilesets: tiles.map(|tile| tile.id().get().tileset.as_str()).collect(),
            selection: Selection::default(),
            marquee: None,
            chosen_layers: level.layers.iter().rfind(is_ground).map(|layer| layer.id).into_iter().collect(),
            history: History::new(level.clone()),
            saved: level,
            is_unwritten: false,
            file_revision: 0,
            gesture: String::new(),
            changed: Cell::new(None),
            identity: fastrand::u64(..),
        }
    }

    /// Takes over the undo steps that led to this level, unless its file has changed since.
    pub fn resume(&mut self, earlier: Self) {
        if earlier.level().to_text() == self.level().to_text() {
            (self.history, self.saved) = (earlier.history, earlier.saved);
        }
    }

    pub fn title(&self) -> &str {
        self.name.as_deref().unwrap_or("Untitled")
    }

    pub fn level(&self) -> &Level {
        self.history.current()
    }

    /// Whether the level was made with this tileset, or with none.
    pub fn suits(&self, tileset: &str) -> bool {
        self.tilesets.is_empty() || self.tilesets.contains(tileset)
    }

    pub fn saved(&self) -> &Level {
        &self.saved
    }

    /// Differs whenever the level may have changed, and from one document to the next.
    pub fn revision(&self) -> u64 {
        self.identity.wrapping_add(self.history.revision())
    }

    /// Differs from one document to the next, but not with edits.
    pub fn identity(&self) -> u64 {
        self.identity
    }

    pub fn is_changed(&self) -> bool {
        let known = self.changed.get().filter(|(revision, _)| *revision == self.revision());
        let changed = known.map_or_else(|| *self.level() != self.saved, |(_, changed)| changed);
        self.changed.set(Some((self.revision(), changed)));
        changed || self.is_unwritten
    }

    /// Records that the file now holds `level`.
    pub fn mark_saved(&mut self, level: Level) {
        (self.saved, self.is_unwritten) = (level, false);
        self.file_revision += 1;
        self.changed.set(None);
    }

    /// Makes the level count as changed until it is saved.
    pub fn mark_unwritten(&mut self) {
        self.is_unwritten = true;
        self.file_revision += 1;
    }

    pub fn is_unwritten(&self) -> bool {
        self.is_unwritten
    }

    /// Grows whenever something new is known of the file.
    pub fn file_revision(&self) -> u64 {
        self.file_revision
    }

    /// The level, to change as part of the gesture called `label`. The editor commits the gesture once the pointer
    /// and the keyboard have let go.
    pub fn edit(&mut self, label: &str) -> &mut Level {
        if self.gesture != label {
            self.commit();
            label.clone_into(&mut self.gesture);
        }
        self.history.edit()
    }

    /// Makes one whole undo step.
    pub fn apply<R>(&mut self, label: &str, change: impl FnOnce(&mut Level) -> R) -> R {
        self.commit();
        let result = change(self.edit(label));
        self.commit();
        result
    }

    /// Changes each selected object, as part of the gesture called `label`.
    pub fn edit_selected(&mut self, label: &str, change: impl FnMut(&mut Object)) {
        let selection = self.selection.clone();
        objects::change(self.edit(label), &selection, change);
    }

    pub fn in_gesture(&self) -> bool {
        self.history.in_gesture()
    }

    pub fn commit(&mut self) {
        if self.history.commit(&self.gesture) {
            self.forget_missing();
        }
    }

    /// Takes back the open gesture.
    pub fn cancel(&mut self) {
        self.history.cancel();
    }

    pub fn undo(&mut self) {
        self.commit();
        self.history.undo();
        self.forget_missing();
    }

    pub fn redo(&mut self) {
        self.commit();
        self.history.redo();
        self.forget_missing();
    }

    pub fn undo_label(&self) -> Option<&str> {
        self.in_gesture().then_some(self.gesture.as_str()).or(self.history.undo_label())
    }

    pub fn redo_label(&self) -> Option<&str> {
        self.history.redo_label()
    }

    fn forget_missing(&mut self) {
        self.selection = self.selected().map(|object| object.id).collect();
    }

    /// The selected objects, in file order.
    pub fn selected(&self) -> impl Iterator<Item = &Arc<Object>> {
        objects::selected(self.level(), &self.selection)
    }

    pub fn deselect(&mut self) {
        self.selection.clear();
        self.marquee = None;
    }

    pub fn choose_layer(&mut self, id: LayerId) {
        if self.tile_layer().is_some_and(|layer| layer.id != id) {
            self.marquee = None;
        }
        self.chosen_layers.retain(|chosen| *chosen != id);
        self.chosen_layers.insert(0, id);
    }

    /// The current layer.
    pub fn layer(&self) -> Option<&Layer> {
        self.latest_layer(|_| true)
    }

    /// Where tiles are painted: the current layer, or else the tile layer that was current last.
    pub fn tile_layer(&self) -> Option<&Layer> {
        self.latest_layer(|layer| layer.tiles().is_some())
    }

    /// Where objects are placed: the current layer, or else the object layer that was current last.
    pub fn object_layer(&self) -> Option<&Layer> {
        self.latest_layer(|layer| matches!(layer.content, Content::Objects(_)))
    }

    fn latest_layer(&self, suits: impl Fn(&Layer) -> bool) -> Option<&Layer> {
        let level = self.level();
        let chosen = self.chosen_layers.iter().filter_map(|id| level.layer(*id)).find(|layer| suits(layer));
        let others = level.layers.iter().map(|layer| &**layer).filter(|layer| suits(layer));
        chosen.or_else(|| others.max_by_key(|layer| (layers::is_open(level, layer), layer.objects().len())))
    }
}
