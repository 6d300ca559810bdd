//! The display list: what scripts ask to have drawn, as plain data for the renderer. None of it is in the state.
//!
//! Lengths are pixels with y down, and angles are radians, clockwise.

mod easing;
mod marks;
mod tween;

use std::{ops::Range, sync::Arc};

pub use easing::Easing;
use glam::{Vec2, Vec4};
pub use marks::{Art, Blend, Burst, Figure, Fill, Group, Light, Mark, Outline, Picture, Shading, Space, Text};
use playproof_level::Color;
pub use tween::Tweens;

use crate::EntityId;

/// Marks from back to front. Every [`Mark::Push`] has its [`Mark::Pop`].
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub marks: Vec<Mark>,
    /// The time that it shows.
    pub seconds: f64,
    /// These outlast [`Self::begin`], so keep one drawing from frame to frame.
    pub tweens: Tweens,
}

impl Drawing {
    /// Empties it for a new frame.
    pub fn begin(&mut self, seconds: f64) {
        self.marks.clear();
        self.seconds = seconds;
        self.tweens.begin_frame();
    }

    /// Whether it says itself where the level goes.
    pub fn places_level(&self) -> bool {
        self.marks.iter().any(|mark| matches!(mark, Mark::Level { .. }))
    }
}

/// What the kinds' `draw` handlers drew, each about its entity's centre.
#[derive(Clone, Debug, Default)]
pub struct Looks {
    pub drawing: Drawing,
    /// In id order, each with its marks.
    pub entities: Vec<(EntityId, Range<usize>)>,
}

impl Looks {
    #[inline]
    pub fn of(&self, id: EntityId) -> Option<&[Mark]> {
        let index = self.entities.binary_search_by_key(&id, |(id, _)| *id).ok()?;
        self.drawing.marks.get(self.entities[index].1.clone())
    }
}

/// What only the renderer knows, and a script needs for its layout.
pub trait Measure {
    /// The size of the text's box.
    fn text(&self, text: &Text) -> Vec2;
}

/// Something for the eye or the hand that a handler asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Flourish {
    /// `at` is in cells, and so is `height` in a 3D level.
    Burst { particles: Arc<str>, at: Vec2, height: f32, angle: f32, color: Color },
    /// `strength` is in cells.
    Shake { strength: f32, seconds: f32 },
    /// `strength` is from 0 to 1.
    Rumble { strength: f32, seconds: f32 },
}

/// Each channel from 0 to 1.
pub fn channels(color: Color) -> Vec4 {
    Vec4::from_array(color.0.map(f32::from)) / 255.0
}

pub fn color_of(channels: Vec4) -> Color {
    Color((channels * 255.0 + 0.5).to_array().map(|channel| channel as u8))
}

/// From 0 up to 1, the same for the same `seed`, and unrelated for any other.
#[inline]
pub fn scatter(seed: u64) -> f32 {
    let mixed = (seed ^ seed >> 30).wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    ((mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb) >> 40) as f32 / (1 << 24) as f32
}
