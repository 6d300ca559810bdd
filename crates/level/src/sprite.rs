//! A sprite: a sheet of equal frames, and the animations made of them.

use std::collections::BTreeMap;

use glam::{UVec2, Vec2};

use crate::{
    Frame, PixelRect, Problem, TileKey,
    text::{self, Notes},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    /// The path of the sheet.
    pub image: String,
    /// One frame, in art pixels.
    pub frame: UVec2,
    /// The part of a frame that covers the object's box; the rest hangs over. By default the whole frame.
    pub fit: PixelRect,
    /// Art pixels at the left and right that keep their size when the object is widened, while the middle
    /// repeats. Without these the frame is stretched.
    pub ends: Option<Vec2>,
    /// Whether it is mirrored while its entity faces left.
    pub mirror: bool,
    pub animations: BTreeMap<String, Animation>,
    pub notes: Notes,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    /// Each is a [`TileKey::At`] of the sheet.
    pub frames: Vec<Frame>,
    pub repeat: bool,
    pub notes: Notes,
}

impl Sprite {
    /// The animation that shows when the wanted one is missing.
    pub const RESTING: &str = "idle";

    pub fn new(image: &str, frame: UVec2) -> Self {
        Self {
            image: image.to_owned(),
            frame,
            fit: PixelRect { min: Vec2::ZERO, size: frame.as_vec2() },
            ends: None,
            mirror: true,
            animations: BTreeMap::new(),
            notes: Notes::default(),
        }
    }

    pub fn file(name: &str) -> String {
        format!("art/{name}.sprite")
    }

    pub fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        text::read_sprite(file, text)
    }

    pub fn to_text(&self) -> String {
        text::write_sprite(self)
    }

    /// The part of the sheet that shows `milliseconds` into an animation.
    pub fn frame_at(&self, animation: &str, milliseconds: u64) -> PixelRect {
        let animation = self.animations.get(animation).or_else(|| self.animations.get(Self::RESTING));
        let position = match animation.and_then(|shown| Frame::at(&shown.frames, milliseconds, shown.repeat)) {
            Some(Frame { tile: TileKey::At { column, row }, .. }) => UVec2::new(*column, *row),
            _ => UVec2::ZERO,
        };
        PixelRect { min: position.as_vec2() * self.frame.as_vec2(), size: self.frame.as_vec2() }
    }
}
