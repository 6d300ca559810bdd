//! A sprite with its sheet: its frames, and how one is laid over an object's box.

use glam::{Affine2, Mat2, Vec2};
use playproof_level::{Color, Game, PixelRect, Problem, Sprite};

use crate::{Pictures, brush::Brush, pictures::Region};

/// Past this, the middle of a widened sprite is stretched as well as repeated.
const MOST_REPEATS: f32 = 1024.0;

#[derive(Clone, Copy)]
pub(crate) struct SpriteArt<'a> {
    name: &'a str,
    /// `None` when it is missing or cannot be read.
    sprite: Option<&'a Sprite>,
    sheet: Region,
}

impl<'a> SpriteArt<'a> {
    pub fn new(pictures: &mut Pictures, game: &'a Game, name: &'a str) -> Self {
        let Some(sprite) = game.sprites.get(name) else {
            let file = Sprite::file(name);
            let cause = game.problems.iter().find(|problem| problem.file == file).cloned();
            pictures.report(cause.unwrap_or_else(|| Problem::error(file, "the game has no such sprite")));
            return Self { name, sprite: None, sheet: Region::PLACEHOLDER };
        };
        let sheet = pictures.whole(&sprite.image, None);
        Self { name, sprite: Some(&**sprite).filter(|_| !sheet.is_placeholder()), sheet }
    }

    pub fn frame(&self, pictures: &mut Pictures, animation: &str, milliseconds: u64) -> Region {
        let Some(sprite) = self.sprite else { return self.sheet };
        pictures.part_of(self.sheet, sprite.frame_at(animation, milliseconds), || Sprite::file(self.name))
    }

    pub fn moves_at_rest(&self) -> bool {
        self.sprite.and_then(|sprite| sprite.animations.get(Sprite::RESTING)).is_some_and(|idle| idle.frames.len() > 1)
    }

    pub fn mirrors(&self) -> bool {
        self.sprite.is_some_and(|sprite| sprite.mirror)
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
        let whole = frame.size.as_vec2();
        let fit = self.sprite.map_or(PixelRect { min: Vec2::ZERO, size: whole }, |sprite| sprite.fit);
        let mut paint = |part: Region, corner: Vec2, scale: Vec2| {
            brush.picture(
                part,
                &(placement * Affine2::from_mat2_translation(Mat2::from_diagonal(scale), corner)),
                color,
            );
        };
        let scale = size / fit.size;
        let ends = self.sprite.and_then(|sprite| sprite.ends).map(|ends| ends.round().max(Vec2::ZERO));
        let Some(ends) = ends.filter(|ends| ends.element_sum() < whole.x && scale.x != scale.y) else {
            return paint(frame, -fit.centre() * scale, scale);
        };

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
