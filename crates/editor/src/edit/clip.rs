//! What is copied and pasted. As text it is a small level, so it passes between levels, games and text editors.

use std::sync::Arc;

use glam::Vec2;
use playproof_level::{CellRect, Content, Grid, Layer, LayerId, Level, Object, PixelRect, Problem, TileLayer};

use super::{Stamp, objects};

#[derive(Clone, Debug, PartialEq)]
pub enum Clip {
    Objects(Vec<Object>),
    Tiles(Stamp),
}

impl Clip {
    pub fn to_text(&self) -> String {
        let (content, bounds) = match self {
            Self::Objects(objects) => {
                (Content::Objects(objects.iter().cloned().map(Arc::new).collect()), CellRect::default())
            }
            Self::Tiles(stamp) => {
                let mut layer = TileLayer::new(stamp.area());
                layer.tiles.update(stamp.area(), |cell, _| stamp.repeated(cell - stamp.area().origin));
                (Content::Tiles(layer), stamp.area())
            }
        };
        let mut level = Level::new(Grid::default(), bounds);
        level.layers.push(Arc::new(Layer::new(LayerId::derived("clip"), "", content)));
        level.to_text()
    }

    /// A level's objects, or if it has none, its first tile layer. `file` names the text in errors.
    pub fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        let level = Level::parse(file, text)?;
        let objects: Vec<Object> = level.objects().map(|object| Object::clone(object)).collect();
        match level.layers.iter().find_map(|layer| layer.tiles()) {
            _ if !objects.is_empty() => Ok(Self::Objects(objects)),
            Some(layer) => Ok(Self::Tiles(Stamp::taken(&layer.tiles, layer.bounds))),
            None => Err(Problem::error(file, "this holds neither objects nor tiles")),
        }
    }
}

/// Gives the objects new ids, and moves them by whole cells until their middle is nearest to `position`.
pub fn pasted(mut copies: Vec<Object>, position: Vec2) -> Vec<Object> {
    let shift = (position - PixelRect::around(copies.iter().map(|copy| copy.at.truncate())).centre()).round();
    copies.iter_mut().for_each(|copy| objects::place(copy, copy.at.truncate() + shift));
    objects::renew_ids(copies.iter_mut().collect());
    copies
}
