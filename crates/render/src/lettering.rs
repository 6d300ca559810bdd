//! Draws text letter by letter, each from a picture that is made for its size on the screen.

use glam::{Affine2, Mat2, UVec2, Vec2};
use playproof_level::Color;
use playproof_sim::drawing::Text;
use resvg::tiny_skia::{PathBuilder, Transform};
use skrifa::{
    GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};

use crate::{
    brush::Brush,
    fonts::Face,
    picture::{Detail, Picture},
    quad::Bounds,
    typeset::TALLEST,
};

/// In screen pixels. Up to the first, letters start on quarter pixels; up to the second they are drawn unscaled.
const SMALL: f32 = 32.0;
const MIDDLING: f32 = 64.0;
const LARGEST: f32 = 512.0;
/// In font sizes: what is added around the outlines of a font that has no bold, and the lean of one with no italic.
const THICKENING: f32 = 0.035;
const LEAN: f32 = 0.2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Letter {
    pub face: usize,
    id: GlyphId,
    bold: bool,
    italic: bool,
    /// In half pixels.
    size: u32,
    /// In quarter pixels.
    shift: u8,
}

impl Letter {
    /// Its picture, and the way from its place on the baseline to that picture's corner. `None` if it leaves no ink.
    pub fn picture(self, face: &Face) -> Option<(Picture, Vec2)> {
        let (size, mut pen) = (self.size as f32 / 2.0, Pen(PathBuilder::new()));
        let location = LocationRef::new(face.instances[usize::from(self.bold)].coords());
        face.font().outline_glyphs().get(self.id)?.draw((Size::new(size), location), &mut pen).ok()?;
        let lean = if self.italic && !face.is_italic { LEAN } else { 0.0 };
        let thickening = if self.bold && !face.has_bold { size * THICKENING } else { 0.0 };
        // A font's `y` runs upward.
        let outline =
            pen.0.finish()?.transform(Transform::from_row(1.0, 0.0, lean, -1.0, f32::from(self.shift) / 4.0, 0.0))?;
        let (ink, margin) = (outline.bounds(), 1.0 + thickening);
        let corner = (Vec2::new(ink.left(), ink.top()) - margin).floor();
        let size = ((Vec2::new(ink.right(), ink.bottom()) + margin).ceil() - corner).as_uvec2();
        let outline = outline.transform(Transform::from_translate(-corner.x, -corner.y))?;
        Some((Picture::Letter { outline, thickening, size: size.min(UVec2::splat(LARGEST as u32 * 3)) }, corner))
    }
}

impl Brush<'_> {
    /// `anchor` is the share of the text's box that lies left of and above the zero of `placement`.
    pub fn text(&mut self, text: &Text, anchor: Vec2, placement: &Affine2, color: Color) {
        let (setting, height) = (self.pictures.typecase.set(text), text.height.clamp(0.0, TALLEST));
        let placement = placement * Affine2::from_translation(-setting.size * anchor);
        let reach = Bounds { min: Vec2::ZERO, max: setting.size }.grown(Vec2::splat(height));
        let axes = placement.matrix2 * self.zoom;
        let on_screen = height * axes.x_axis.length().max(axes.y_axis.length());
        if !(reach.transformed(&placement).overlaps(self.clip) && on_screen >= 1.0) {
            return;
        }
        let size = match on_screen {
            ..SMALL => (on_screen * 2.0).round() / 2.0,
            ..MIDDLING => on_screen.round(),
            _ => ((on_screen.log2() * 4.0).ceil() / 4.0).exp2().round().min(LARGEST),
        };
        let is_upright = axes.x_axis.x > 0.0 && axes.abs_diff_eq(Mat2::IDENTITY * axes.x_axis.x, 1e-4);
        let on_grid = is_upright && on_screen < MIDDLING;
        let axes = if on_grid { Mat2::IDENTITY / self.zoom } else { placement.matrix2 * (height / size) };
        for glyph in setting.glyphs.iter().filter(|glyph| text.reveal.is_none_or(|shown| glyph.character < shown)) {
            let (mut at, mut shift) = (placement.transform_point2(glyph.at) * self.zoom, 0);
            if !(Bounds { min: at / self.zoom, max: at / self.zoom })
                .grown(Vec2::splat(on_screen * 3.0 / self.zoom))
                .overlaps(self.clip)
            {
                continue;
            }
            if on_grid {
                at.y = at.y.round();
            }
            if on_grid && on_screen < SMALL {
                let quarters = (at.x * 4.0).round();
                (at.x, shift) = ((quarters / 4.0).floor(), quarters.rem_euclid(4.0) as u8);
            }
            let (bold, italic, size) = (text.bold, text.italic, (size * 2.0) as u32);
            if let Some((region, corner)) =
                self.pictures.letter(Letter { face: glyph.face, id: glyph.id, bold, italic, size, shift })
            {
                let placement = Affine2::from_mat2_translation(axes, at / self.zoom + axes * corner);
                self.small_picture(region, Detail::FULL, &placement, color);
            }
        }
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
