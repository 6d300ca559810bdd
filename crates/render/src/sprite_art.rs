//! A sprite with its sheet: its frames, and how one is laid over an object's box.

use glam::{Affine2, Mat2, Vec2};
use playproof_level::{Color, Game, PixelRect, Sprite};

use crate::{Pictures, brush::Brush, pictures::Region};

/// Past this, the middle of a widened sprite is stretched as well as repeated.
const MOST_REPEATS: f32 = 1024.0;

#[derive(Clone, Copy)]
pub(crate) struct SpriteArt<'a> {
    name: &'a str,
    /// `None` for a lone picture, and when it is missing or cannot be read.
    sprite: Option<&'a Sprite>,
    sheet: Region,
}

impl<'a> SpriteArt<'a> {
    pub fn new(pictures: &mut Pictures, game: &'a Game, name: &'a str) -> Self {
        let Some(sprite) = game.sprites.get(name) else {
            let is_picture = name.contains('.');
            if is_picture {
                return Self { name, sprite: None, sheet: pictures.whole(name, None) };
            }
            pictures.report_missing(game, Sprite::file(name), name, game.sprites.keys());
            return Self { name, sprite: None, sheet: Region::PLACEHOLDER };
        };
        let sheet = pictures.whole(&sprite.image, None);
        Self { name, sprite: Some(&**sprite).filter(|_| !sheet.is_placeholder()), sheet }
    }

    /// `row` is that of a direction.
    #[inline]
    pub fn frame(&self, pictures: &mut Pictures, animation: &str, milliseconds: u64, row: u32) -> Region {
        let Some(sprite) = self.sprite else { return self.sheet };
        let mut frame = sprite.frame_at(animation, milliseconds);
        frame.min.y += row as f32 * frame.size.y;
        pictures.part_of(self.sheet, frame, || Sprite::file(self.name))
    }

    pub fn moves_at_rest(&self) -> bool {
        self.sprite.and_then(|sprite| sprite.animations.get(Sprite::RESTING)).is_some_and(|idle| idle.frames.len() > 1)
    }

    /// See [`Sprite::turned_toward`].
    #[inline]
    pub fn turned_toward(&self, facing: Vec2) -> (u32, bool) {
        self.sprite.map_or((0, false), |sprite| sprite.turned_toward(facing))
    }

    /// The part of a frame that covers the box.
    #[inline]
    pub fn fit(&self, frame: Region) -> PixelRect {
        self.sprite.map_or(PixelRect { min: Vec2::ZERO, size: frame.size.as_vec2() }, |sprite| sprite.fit)
    }

    /// From a frame to the centre of a box of this size, unless its ends must keep their shape there.
    #[inline]
    pub fn stretched(&self, frame: Region, size: Vec2) -> Option<Affine2> {
        let (fit, scale) = (self.fit(frame), size / self.fit(frame).size);
        let is_plain = scale.x == scale.y || self.ends(frame).is_none();
        is_plain.then(|| Affine2::from_mat2_translation(Mat2::from_diagonal(scale), -fit.centre() * scale))
    }

    fn ends(&self, frame: Region) -> Option<Vec2> {
        Some(self.sprite?.ends?.round().max(Vec2::ZERO)).filter(|ends| ends.element_sum() < frame.size.x as f32)
    }

    /// How many times its box a frame reaches from the box's centre, at most.
    pub fn overhang(&self) -> f32 {
        self.sprite.map_or(1.0, |Sprite { frame, fit, .. }| {
            (fit.centre().abs().max((frame.as_vec2() - fit.centre()).abs()) / fit.size * 2.0).max_element().max(1.0)
        })
    }

    /// `placement` leads from the centre of the box, which is `size` in art pixels.
    #[inline]
    pub fn paint(&self, brush: &mut Brush<'_>, frame: Region, size: Vec2, placement: &Affine2, color: Color) {
        if let Some(onto_box) = self.stretched(frame, size) {
            return brush.picture(frame, &(placement * onto_box), color);
        }
        let (whole, fit, ends) = (frame.size.as_vec2(), self.fit(frame), self.ends(frame).unwrap_or_default());
        let mut paint = |part: Region, corner: Vec2, scale: Vec2| {
            brush.picture(
                part,
                &(placement * Affine2::from_mat2_translation(Mat2::from_diagonal(scale), corner)),
                color,
            );
        };
        let scale = size / fit.size;
        let middle = whole.x - ends.element_sum();
        let width = size.x + (whole.x - fit.size.x) * scale.y;
        // In a box too narrow for both ends, they are squeezed.
        let end_scale = scale.y.min(width / ends.element_sum());
        let filled = width - ends.element_sum() * end_scale;
        let repeats = (filled / (middle * scale.y)).round().clamp(1.0, MOST_REPEATS);
        let middles = std::iter::repeat_n((ends.x, middle, filled / repeats / middle), repeats as usize);
        let mut corner = -size / 2.0 - fit.min * scale.y;
        let columns =
            [(0.0, ends.x, end_scale)].into_iter().chain(middles).chain([(ends.x + middle, ends.y, end_scale)]);
        for (left, width, stretch) in columns.filter(|(_, width, stretch)| width * stretch > 1e-3) {
            paint(frame.part(PixelRect::new(left, 0.0, width, whole.y)), corner, Vec2::new(stretch, scale.y));
            corner.x += width * stretch;
        }
    }
}
