//! Draws the objects that have no picture: text, the box of a kind with no sprite, and outlines.

use glam::{Affine2, Vec2};
use playproof_level::{Color, Label, Shape};

use super::{ObjectPainter, POINT};
use crate::{Text, brush::Figure, quad::Bounds};

/// In screen pixels.
const OUTLINE: f32 = 1.5;

impl ObjectPainter<'_> {
    pub(super) fn label(&mut self, label: &Label, size: Vec2, upright: &Affine2, tint: Color) {
        let translations = self.brush.pictures.translations.clone();
        let words = translations.get(&label.text).and_then(|entry| entry.as_text()).unwrap_or(&label.text);
        // No letter is wider or taller than twice the font's size.
        let reach = Vec2::splat(size.element_sum() + words.len() as f32 * label.height * 2.0);
        let around = Bounds { min: upright.translation - reach, max: upright.translation + reach };
        if !around.overlaps(self.brush.clip) || label.height * self.brush.zoom < 1.0 {
            return;
        }
        let text = Text {
            font: label.font.clone(),
            bold: label.bold,
            italic: label.italic,
            wrap: label.wrap.then_some(size.x),
            align: label.align.x,
            ..Text::new(words, label.height)
        };
        let corner = (size - self.brush.pictures.typecase.set(&text).size) * label.align - size / 2.0;
        let mut placement = upright * Affine2::from_translation(corner);
        placement.translation = placement.translation.round();
        self.brush.text(&text, Vec2::ZERO, &placement, label.color.multiply(tint));
    }

    /// Stands for a kind with no sprite.
    pub(super) fn plain_box(&mut self, shape: Option<&Shape>, size: Vec2, ground: &Affine2, color: Color) {
        let size = if size.min_element() > 0.0 { size } else { self.grid.cell.as_vec2() / 2.0 };
        let rim = (size.min_element() / 12.0).min(self.grid.cell.y as f32 / 14.0);
        for (inset, color) in [(0.0, color.multiply(Color([130, 130, 150, 255]))), (rim, color)] {
            let figure = match shape {
                Some(Shape::Ellipse | Shape::Point) => Figure::Ellipse,
                Some(Shape::Capsule) => Figure::Box { radius: f32::MAX },
                _ => Figure::Box { radius: rim * 3.0 - inset },
            };
            self.brush.figure(
                figure,
                size - inset * 2.0,
                &(ground * Affine2::from_translation(inset - size / 2.0)),
                0.0,
                color,
            );
        }
    }

    pub(super) fn outline(&mut self, shape: &Shape, size: Vec2, ground: &Affine2, color: Color) {
        let figure = match shape {
            Shape::Polygon(corners) | Shape::Polyline(corners) => {
                let closing = corners.first().filter(|_| matches!(shape, Shape::Polygon(_)));
                let points = corners
                    .iter()
                    .chain(closing)
                    .map(|corner| ground.transform_point2(corner * self.grid.cell.as_vec2()));
                return points
                    .clone()
                    .zip(points.skip(1))
                    .for_each(|(from, to)| self.brush.line(from, to, OUTLINE, color));
            }
            _ if *shape == Shape::Point || size.min_element() <= 0.0 => {
                let size = Vec2::splat(POINT / self.brush.zoom);
                let placement = Affine2::from_translation(ground.translation - size / 2.0);
                return self.brush.figure(Figure::Ellipse, size, &placement, OUTLINE * 2.0, color);
            }
            Shape::Ellipse => Figure::Ellipse,
            Shape::Capsule => Figure::Box { radius: f32::MAX },
            _ => Figure::Box { radius: 0.0 },
        };
        self.brush.figure(figure, size, &(ground * Affine2::from_translation(-size / 2.0)), OUTLINE, color);
    }
}
