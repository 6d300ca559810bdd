//! A level's layers: tiles, objects, a picture, or a group of other layers.

use std::sync::Arc;

use glam::{BVec2, UVec2, Vec2};

use crate::{
    Cell, CellRect, Color, Fields, Grid, LayerId, Object, Tile, TileGrid,
    text::{Notes, Symbols},
};

/// How a layer is drawn. A group passes its own on to the layers inside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    pub visible: bool,
    pub opacity: f32,
    pub tint: Color,
    /// In art pixels.
    pub offset: Vec2,
    /// Its share of the camera's motion: 1 moves with the level, 0 stays with the screen.
    pub parallax: Vec2,
}

impl Default for Appearance {
    fn default() -> Self {
        Self { visible: true, opacity: 1.0, tint: Color::WHITE, offset: Vec2::ZERO, parallax: Vec2::ONE }
    }
}

impl Appearance {
    pub fn inside(self, group: Self) -> Self {
        Self {
            visible: self.visible && group.visible,
            opacity: self.opacity * group.opacity,
            tint: self.tint.multiply(group.tint),
            offset: self.offset + group.offset,
            parallax: self.parallax * group.parallax,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub id: LayerId,
    pub name: String,
    /// The group that it is in, which comes earlier in the level's list.
    pub group: Option<LayerId>,
    pub appearance: Appearance,
    pub locked: bool,
    pub content: Content,
    pub fields: Fields,
    pub notes: Notes,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Tiles(TileLayer),
    /// Drawn and updated in this order.
    Objects(Vec<Arc<Object>>),
    Image(ImageLayer),
    Group,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TileLayer {
    /// Every tile of `tiles` lies inside this.
    pub bounds: CellRect,
    /// Its own cell size in art pixels, where that differs from the level's.
    pub cell: Option<UVec2>,
    /// Whether bodies collide with its tiles, as their tilesets say.
    pub collider: bool,
    pub tiles: TileGrid,
    /// Drawn after `tiles`, in this order.
    pub loose: Vec<LooseTile>,
    pub symbols: Symbols,
}

/// A tile stacked on another, or shifted off the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LooseTile {
    pub cell: Cell,
    pub tile: Tile,
    /// In art pixels.
    pub offset: Vec2,
    pub opacity: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImageLayer {
    /// The path of a picture of the game, drawn with its top left corner at the layer's offset; empty for none.
    pub image: String,
    pub repeat: BVec2,
    /// A colour of the picture that is drawn as nothing.
    pub transparent: Option<Color>,
}

// As for `Object`: comparing two undo steps then costs only what differs.
impl Eq for Layer {}

impl Layer {
    /// The field that [`Self::is_sorted`] reads.
    pub const SORTED: &str = "sorted";

    pub fn new(id: LayerId, name: &str, content: Content) -> Self {
        Self {
            id,
            name: name.to_owned(),
            group: None,
            appearance: Appearance::default(),
            locked: false,
            content,
            fields: Fields::new(),
            notes: Notes::default(),
        }
    }

    /// Whether it is drawn by depth, together with the layers next to it that are too.
    pub fn is_sorted(&self) -> bool {
        let can_be = matches!(self.content, Content::Tiles(_) | Content::Objects(_));
        can_be && self.fields.get(Self::SORTED) == Some(&true.into())
    }

    pub fn tiles(&self) -> Option<&TileLayer> {
        if let Content::Tiles(tiles) = &self.content { Some(tiles) } else { None }
    }

    pub fn tiles_mut(&mut self) -> Option<&mut TileLayer> {
        if let Content::Tiles(tiles) = &mut self.content { Some(tiles) } else { None }
    }

    /// Empty unless this is an object layer.
    pub fn objects(&self) -> &[Arc<Object>] {
        if let Content::Objects(objects) = &self.content { objects } else { &[] }
    }

    pub fn objects_mut(&mut self) -> Option<&mut Vec<Arc<Object>>> {
        if let Content::Objects(objects) = &mut self.content { Some(objects) } else { None }
    }
}

impl TileLayer {
    pub fn new(bounds: CellRect) -> Self {
        Self { bounds, ..Self::default() }
    }

    /// The level's grid, at this layer's cell size.
    pub fn grid(&self, level: &Grid) -> Grid {
        Grid { cell: self.cell.unwrap_or(level.cell), ..*level }
    }

    /// Does nothing outside the layer's bounds.
    pub fn paint(&mut self, cell: Cell, tile: Option<Tile>) {
        if self.bounds.contains(cell) {
            self.tiles.set(cell, tile);
        }
    }
}
