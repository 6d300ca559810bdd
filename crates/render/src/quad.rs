//! What a level is drawn with: a box on the screen, with the way from its pixels to a picture's or a shape's.
//!
//! Since the box is only where to look, cutting a quad off at an edge is just shrinking its box.

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Mat2, Vec2};
use playproof_level::PixelRect;

/// A rectangle by its corners, which neighbours share exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Bounds {
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    pub const NOTHING: Self = Self { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };

    /// Around the rectangle from zero to `size`, once it is placed.
    #[inline]
    pub fn placed(size: Vec2, placement: &Affine2) -> Self {
        let (across, down) = (placement.matrix2.x_axis * size.x, placement.matrix2.y_axis * size.y);
        Self {
            min: placement.translation + across.min(Vec2::ZERO) + down.min(Vec2::ZERO),
            max: placement.translation + across.max(Vec2::ZERO) + down.max(Vec2::ZERO),
        }
    }

    #[inline]
    pub fn transformed(self, transform: &Affine2) -> Self {
        Self::placed(self.size(), &Affine2 { translation: transform.transform_point2(self.min), ..*transform })
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Option<Self> {
        Some(Self { min: self.min.max(other.min), max: self.max.min(other.max) })
            .filter(|both| both.min.cmplt(both.max).all())
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.intersection(other).is_some()
    }

    pub fn holds(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn grown(self, by: Vec2) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    /// All that `other` covers while its zero is anywhere in this.
    pub fn swept_by(self, other: Self) -> Self {
        Self { min: self.min + other.min, max: self.max + other.max }
    }
}

impl From<PixelRect> for Bounds {
    fn from(rect: PixelRect) -> Self {
        Self { min: rect.min, max: rect.max() }
    }
}

/// The shader has the same numbers. One of the first five, with any of the rest.
pub(crate) mod style {
    pub const SMOOTH: u32 = 0;
    /// Square texels when enlarged, and smooth when reduced.
    pub const CRISP: u32 = 1;
    pub const NEAREST: u32 = 2;
    pub const BOX: u32 = 3;
    pub const ELLIPSE: u32 = 4;
    /// The picture does not fill its box.
    pub const TURNED: u32 = 8;
    pub const REPEAT_X: u32 = 16;
    pub const REPEAT_Y: u32 = 32;
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Quad {
    /// In art pixels.
    pub bounds: Bounds,
    /// Where the top left corner of the picture or the shape is, and the way from there to its own units.
    pub origin: Vec2,
    pub to_local: [f32; 4],
    /// A picture's corner and size on its page. For a shape: its corners' radius, its outline's width on the screen
    /// (0 to fill it), and its size.
    pub slot: [f32; 4],
    /// Premultiplied.
    pub color: [u8; 4],
    pub style: u32,
}

impl Quad {
    pub const ATTRIBUTES: [wgpu::VertexAttribute; 6] = wgpu::vertex_attr_array![
        0 => Float32x4, 1 => Float32x2, 2 => Float32x4, 3 => Float32x4, 4 => Unorm8x4, 5 => Uint32
    ];

    /// [`style::TURNED`], unless these axes keep a rectangle square to the screen.
    #[inline]
    pub fn turned(axes: Mat2) -> u32 {
        let square = (axes.x_axis.y == 0.0 && axes.y_axis.x == 0.0) || (axes.x_axis.x == 0.0 && axes.y_axis.y == 0.0);
        if square { 0 } else { style::TURNED }
    }
}
