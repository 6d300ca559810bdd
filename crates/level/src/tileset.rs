//! A tileset: where its tiles' pictures are, and how they collide, animate and join.

use std::collections::BTreeMap;

use glam::{UVec2, Vec2};

use crate::{
    Cell, Color, Fields, Look, PixelRect, Problem, Shape, TileKey,
    text::{self, Notes},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Tileset {
    /// The path of the sheet; empty when every tile has a picture of its own.
    pub image: String,
    /// A tile of the sheet, in art pixels.
    pub tile_size: UVec2,
    pub margin: u32,
    pub spacing: u32,
    /// Art pixels by which every tile is shifted when drawn.
    pub offset: Vec2,
    /// A colour of the pictures that is drawn as nothing.
    pub transparent: Option<Color>,
    /// Whether tiles are scaled to their cell. Otherwise they keep their own size.
    pub fit: bool,
    /// How tiles collide unless their own entry says.
    pub collision: Collision,
    /// The tiles that have something to say, and all named ones.
    pub tiles: BTreeMap<TileKey, TileInfo>,
    pub fields: Fields,
    pub notes: Notes,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Collision {
    #[default]
    None,
    Solid,
    /// Stood on from above, and passed through from any other side.
    Platform,
    Deadly,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TileInfo {
    /// A picture of its own, in place of the sheet.
    pub image: Option<String>,
    /// Its part of the picture. A named tile without one is the whole picture.
    pub rect: Option<PixelRect>,
    pub collision: Option<Collision>,
    /// Makes a solid tile a ramp: the floor's height at its left and right edges, from 0 to 1.
    pub slope: Option<Vec2>,
    /// The parts of the tile that collide. With none, all of it does.
    pub shapes: Vec<TileShape>,
    pub frames: Vec<Frame>,
    /// Tiles with the same terrain count as neighbours for each other's `looks` and `trims`.
    pub terrain: Option<String>,
    /// The first that applies is drawn in place of the tile.
    pub looks: Vec<Look>,
    /// All that apply are drawn over it.
    pub trims: Vec<Look>,
    /// Keeps a tile that serves only as a frame or a look out of the editor's palette.
    pub hidden: bool,
    pub fields: Fields,
    pub notes: Notes,
}

/// In art pixels from the tile's top left corner; a polygon's corners are measured from `rect.min`.
#[derive(Clone, Debug, PartialEq)]
pub struct TileShape {
    pub shape: Shape,
    pub rect: PixelRect,
    /// Degrees clockwise about `rect.min`.
    pub angle: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub tile: TileKey,
    pub milliseconds: u32,
}

impl Tileset {
    /// The field that [`Self::collides_by_pixels`] reads.
    pub const PIXEL_COLLISION: &str = "pixel_collision";

    pub fn new(image: &str, tile_size: UVec2) -> Self {
        Self {
            image: image.to_owned(),
            tile_size,
            margin: 0,
            spacing: 0,
            offset: Vec2::ZERO,
            transparent: None,
            fit: false,
            collision: Collision::None,
            tiles: BTreeMap::new(),
            fields: Fields::new(),
            notes: Notes::default(),
        }
    }

    pub fn file(name: &str) -> String {
        format!("tilesets/{name}.tileset")
    }

    pub fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        text::read_tileset(file, text)
    }

    pub fn to_text(&self) -> String {
        text::write_tileset(self)
    }

    /// The path of a tile's picture and its part of it, or no part for the whole. `None` for an unknown name.
    pub fn source(&self, key: &TileKey) -> Option<(&str, Option<PixelRect>)> {
        let info = self.tiles.get(key);
        let image = info.and_then(|info| info.image.as_deref()).unwrap_or(&self.image);
        let on_sheet = match key {
            TileKey::At { column, row } => {
                let (size, position) = (self.tile_size.as_vec2(), UVec2::new(*column, *row).as_vec2());
                Some(PixelRect { min: self.margin as f32 + position * (size + self.spacing as f32), size })
            }
            TileKey::Named(_) => info?.rect,
        };
        Some((image, info.and_then(|info| info.rect).or(on_sheet)))
    }

    /// How many columns and rows of tiles a sheet of `pixels` holds.
    pub fn sheet_size(&self, pixels: UVec2) -> UVec2 {
        let usable = pixels.saturating_add(UVec2::splat(self.spacing)).saturating_sub(UVec2::splat(self.margin));
        usable / self.tile_size.saturating_add(UVec2::splat(self.spacing)).max(UVec2::ONE)
    }

    /// Whether its tiles collide only where their pictures are opaque.
    pub fn collides_by_pixels(&self) -> bool {
        self.fields.get(Self::PIXEL_COLLISION) == Some(&true.into())
    }

    pub fn collision_of(&self, key: &TileKey) -> Collision {
        self.tiles.get(key).and_then(|info| info.collision).unwrap_or(self.collision)
    }
}

impl TileInfo {
    pub fn depends_on_neighbours(&self) -> bool {
        !self.looks.is_empty() || !self.trims.is_empty()
    }

    /// The tiles to draw, bottom first, for the tile `own` at `cell`. See [`crate::Pattern::neighbours`].
    pub fn pictures<'a>(&'a self, own: &'a TileKey, cell: Cell, neighbours: u8) -> impl Iterator<Item = &'a TileKey> {
        let applying = move |looks: &'a [Look], salt: usize| {
            looks.iter().zip(salt..).filter_map(move |(look, salt)| look.pick(cell, neighbours, salt))
        };
        let base = applying(&self.looks, 0).next().unwrap_or(own);
        std::iter::once(base).chain(applying(&self.trims, self.looks.len()))
    }

    /// The frame that shows `milliseconds` after the start, if the tile is animated.
    pub fn frame_at(&self, milliseconds: u64) -> Option<&TileKey> {
        Frame::at(&self.frames, milliseconds, true).map(|frame| &frame.tile)
    }
}

impl TileShape {
    /// What collides, in art pixels from the tile's top left corner. A round shape counts as its box.
    pub fn corners(&self) -> Vec<Vec2> {
        let corners = match &self.shape {
            Shape::Polygon(points) | Shape::Polyline(points) => points.clone(),
            _ => [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| corner * self.rect.size).to_vec(),
        };
        let turn = Vec2::from_angle(self.angle.to_radians());
        corners.into_iter().map(|corner| self.rect.min + turn.rotate(corner)).collect()
    }
}

impl Frame {
    /// The frame that shows `milliseconds` after the start. Unless `repeat`, the last one stays.
    pub fn at(frames: &[Self], milliseconds: u64, repeat: bool) -> Option<&Self> {
        let total: u64 = frames.iter().map(|frame| u64::from(frame.milliseconds)).sum();
        let time = if repeat { milliseconds % total.max(1) } else { milliseconds };
        let mut end = 0;
        let showing = frames.iter().find(|frame| {
            end += u64::from(frame.milliseconds);
            time < end
        });
        showing.or(frames.last())
    }
}
