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
    /// With these, an animation's frames are those of the first, and each further one is a row lower on the sheet.
    pub directions: Vec<Direction>,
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

/// On the screen, clockwise in eighths of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
    Up,
    UpRight,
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
            directions: Vec::new(),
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

    /// How many rows lower the frames for this way of facing are, and whether to mirror them.
    #[inline]
    pub fn turned_toward(&self, facing: Vec2) -> (u32, bool) {
        if self.directions.is_empty() {
            return (0, self.mirror && facing.x < 0.0);
        }
        let (facing, mut best) = (facing.normalize_or_zero(), (f32::MIN, (0, false)));
        // Those that are drawn come first, and win a tie. So does a side view, against one from the front or back.
        for mirrored in [false, true].into_iter().take(1 + usize::from(self.mirror)) {
            for (direction, row) in self.directions.iter().zip(0..) {
                let way = Vec2::from_angle(f32::from(*direction as u8) * std::f32::consts::FRAC_PI_4);
                let likeness = facing.dot(way * Vec2::new(if mirrored { -1.01 } else { 1.01 }, 1.0));
                if likeness > best.0 + 1e-4 {
                    best = (likeness, (row, mirrored));
                }
            }
        }
        best.1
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
