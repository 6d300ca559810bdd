//! What is drawn over a running game. All lengths here are screen pixels.

use playproof_level::{Color, PixelRect};

/// Words in the kit's font.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub words: String,
    /// The font's size.
    pub height: f32,
    pub bold: bool,
    pub italic: bool,
    /// The width past which a line wraps.
    pub wrap: Option<f32>,
    /// Where shorter lines lie beside the longest, from 0 (left) to 1 (right).
    pub align: f32,
}

impl Text {
    pub fn new(words: impl Into<String>, height: f32) -> Self {
        Self { words: words.into(), height, bold: false, italic: false, wrap: None, align: 0.0 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Panel {
        area: PixelRect,
        radius: f32,
        color: Color,
    },
    /// `corner` is the top left of the box that [`crate::Renderer::measure`] gives.
    Text {
        text: Text,
        corner: glam::Vec2,
        color: Color,
    },
    /// A sprite at rest, fitted into `area`.
    Icon {
        sprite: String,
        area: PixelRect,
    },
}
