//! What is drawn over a running game. All lengths here are screen pixels.

use playproof_level::{Color, PixelRect};
use playproof_sim::drawing::Text;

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
