//! A level. A copy shares every layer, chunk and object until one side changes it, so copies serve as undo steps.

use std::sync::Arc;

use glam::Vec2;

use crate::{
    Appearance, CellRect, Color, Fields, Grid, Layer, LayerId, Object, ObjectId, Problem, limits,
    merge::{self, Conflict},
    text::{self, Notes},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// Shown to players. The level's name is the stem of its file.
    pub title: String,
    /// False for an arena or a board, which is linted but not proven.
    pub goal: bool,
    pub grid: Grid,
    /// The playing field, in cells.
    pub bounds: CellRect,
    pub background: Option<Color>,
    /// The camera position, in art pixels, at which parallax layers line up with the rest.
    pub parallax_origin: Vec2,
    /// What the player carries on a fresh start, beyond the game's defaults.
    pub carry: Fields,
    /// Its sky and weather. With any, it is three-dimensional.
    pub space: Fields,
    pub fields: Fields,
    /// Back to front.
    pub layers: Vec<Arc<Layer>>,
    /// What a merge left for someone to choose.
    pub conflicts: Vec<Conflict>,
    pub notes: Notes,
}

impl Level {
    pub fn new(grid: Grid, bounds: CellRect) -> Self {
        Self {
            title: String::new(),
            goal: true,
            grid,
            bounds,
            background: None,
            parallax_origin: Vec2::ZERO,
            carry: Fields::new(),
            space: Fields::new(),
            fields: Fields::new(),
            layers: Vec::new(),
            conflicts: Vec::new(),
            notes: Notes::default(),
        }
    }

    /// Where the level called `name` is kept in its game.
    pub fn file(name: &str) -> String {
        format!("levels/{name}.level")
    }

    /// Reads the text of a `.level` file. `file` names it in errors.
    /// A text that holds git's or Subversion's conflict markers gives the merge of its versions.
    pub fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        text::read_level(file, text).or_else(|problem| match merge::first_marker(text) {
            Some(_) => merge::from_markers(file, text, None),
            None => Err(problem),
        })
    }

    /// The canonical text: equal levels give equal bytes.
    pub fn to_text(&self) -> String {
        text::write_level(self)
    }

    pub fn layer(&self, id: LayerId) -> Option<&Layer> {
        self.layers.iter().find(|layer| layer.id == id).map(|layer| &**layer)
    }

    pub fn layer_mut(&mut self, id: LayerId) -> Option<&mut Layer> {
        self.layers.iter_mut().find(|layer| layer.id == id).map(Arc::make_mut)
    }

    /// The layer, then each group that it is in, from the inside out.
    pub fn with_groups<'a>(&'a self, layer: &'a Layer) -> impl Iterator<Item = &'a Layer> {
        std::iter::successors(Some(layer), |layer| self.layer(layer.group?)).take(limits::LAYERS)
    }

    /// How the layer is drawn, its groups taken into account.
    pub fn appearance(&self, layer: &Layer) -> Appearance {
        self.with_groups(layer).fold(Appearance::default(), |inner, outer| inner.inside(outer.appearance))
    }

    /// Every object, in file order.
    pub fn objects(&self) -> impl Iterator<Item = &Arc<Object>> {
        self.layers.iter().flat_map(|layer| layer.objects())
    }

    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        self.objects().find(|object| object.id == id).map(|object| &**object)
    }

    pub fn object_mut(&mut self, id: ObjectId) -> Option<&mut Object> {
        let (layer, index) = self.layers.iter_mut().find_map(|layer| {
            let index = layer.objects().iter().position(|object| object.id == id)?;
            Some((layer, index))
        })?;
        Some(Arc::make_mut(&mut Arc::make_mut(layer).objects_mut()?[index]))
    }

    pub fn tile_count(&self) -> usize {
        let tile_layers = self.layers.iter().filter_map(|layer| layer.tiles());
        tile_layers.map(|layer| layer.tiles.count() + layer.loose.len()).sum()
    }

    pub fn object_count(&self) -> usize {
        self.layers.iter().map(|layer| layer.objects().len()).sum()
    }

    /// Says which limit the level passes, if any. A level past one could be written but not read back.
    pub fn check_limits(&self) -> Result<(), String> {
        if self.layers.len() > limits::LAYERS {
            return Err(format!("{} layers is past the limit of {}", self.layers.len(), limits::LAYERS));
        }
        if self.object_count() > limits::OBJECTS {
            return Err(format!("{} objects is past the limit of {}", self.object_count(), limits::OBJECTS));
        }
        self.bounds.check_limits()?;
        self.layers.iter().filter_map(|layer| layer.tiles()).try_for_each(|tiles| tiles.bounds.check_limits())
    }

    /// The bounds that the level has when its file gives none: those of the tile layers on its own grid.
    pub(crate) fn implied_bounds(&self) -> CellRect {
        let on_grid = self.layers.iter().filter_map(|layer| layer.tiles()).filter(|tiles| tiles.cell.is_none());
        on_grid.fold(CellRect::default(), |bounds, tiles| bounds.union(tiles.bounds))
    }
}
