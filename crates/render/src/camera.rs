//! Which part of a level a target shows.

use glam::{UVec2, Vec2};
use playproof_level::PixelRect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// In art pixels.
    pub centre: Vec2,
    /// Screen pixels for one art pixel.
    pub zoom: f32,
    /// The size of the target, in screen pixels.
    pub viewport: UVec2,
}

impl Camera {
    /// The closest camera that shows all of `area`.
    pub fn showing(area: PixelRect, viewport: UVec2) -> Self {
        let zoom = (viewport.max(UVec2::ONE).as_vec2() / area.size.max(Vec2::ONE)).min_element();
        Self { centre: area.centre(), zoom, viewport }
    }

    /// From art pixels to screen pixels, which count from the target's top left corner.
    pub fn to_screen(&self, pixels: Vec2) -> Vec2 {
        (pixels - self.centre) * self.zoom + self.viewport.as_vec2() / 2.0
    }

    /// From art pixels to screen pixels, with the picture turned clockwise about its middle by so many radians.
    pub fn turned(&self, turn: f32) -> glam::Affine2 {
        let corner = Vec2::from_angle(turn).rotate(-self.centre) * self.zoom + self.viewport.as_vec2() / 2.0;
        glam::Affine2::from_scale_angle_translation(Vec2::splat(self.zoom), turn, corner)
    }

    /// From screen pixels to art pixels.
    pub fn to_pixels(&self, screen: Vec2) -> Vec2 {
        (screen - self.viewport.as_vec2() / 2.0) / self.zoom + self.centre
    }

    /// The art pixels that it shows.
    pub fn visible(&self) -> PixelRect {
        PixelRect { min: self.to_pixels(Vec2::ZERO), size: self.viewport.as_vec2() / self.zoom }
    }

    /// How far parallax shifts a layer, in art pixels, on top of its offset.
    pub fn parallax_shift(&self, parallax: Vec2, origin: Vec2) -> Vec2 {
        (self.centre - origin) * (1.0 - parallax)
    }
}
