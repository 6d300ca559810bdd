//! A level's picture for a card: what lies around its start, drawn by the game's own renderer off the UI thread.

use std::sync::Arc;

use egui::{
    Color32, ColorImage, Context, CornerRadius, Painter, Rect, TextureHandle, TextureOptions, epaint::RectShape,
};
use glam::{UVec2, Vec2};
use playproof_level::{Level, Shape};
use playproof_render::{Authored, Camera, Headless, RgbaImage};
use playproof_script::Program;

/// Opens a graphics device of its own when it is first asked for a picture.
pub struct Studio {
    ctx: Context,
    may_open: bool,
    headless: Option<Headless>,
}

impl Studio {
    /// Where the window itself has no graphics, it draws nothing.
    pub fn new(ctx: &Context, has_graphics: bool) -> Self {
        Self { ctx: ctx.clone(), may_open: has_graphics, headless: None }
    }

    pub fn portrait(&mut self, program: &Program, level: &Level, size: UVec2) -> Option<TextureHandle> {
        if std::mem::take(&mut self.may_open) {
            self.headless = Headless::new().ok();
        }
        // Words would be cut off, or too small to read.
        let mut level = level.clone();
        for layer in level.layers.iter_mut().filter(|layer| !layer.objects().is_empty()).map(Arc::make_mut) {
            layer
                .objects_mut()
                .into_iter()
                .for_each(|all| all.retain(|object| !matches!(object.shape, Shape::Text(_))));
        }
        let (camera, scene) = (camera(program, &level, size), Authored::new(&program.game, &program.kinds, &level));
        let drawn = self.headless.as_mut()?.capture(size, |renderer, to| match level.is_3d() {
            true => renderer.draw_space(to, size, scene.eye(), &scene, None, &Default::default()),
            false => _ = renderer.draw_level(to, &camera, &scene),
        });
        Some(self.texture(&drawn.ok()?))
    }

    pub fn texture(&self, image: &RgbaImage) -> TextureHandle {
        let image = ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], image);
        self.ctx.load_texture("portrait", image, TextureOptions::LINEAR)
    }
}

/// As high as the game's own view, and filled by the level.
fn camera(program: &Program, level: &Level, viewport: UVec2) -> Camera {
    let (area, size) = (level.grid.pixel_bounds(level.bounds), viewport.as_vec2());
    let view = program.game.manifest.view * level.grid.cell.as_vec2();
    let zoom = (size / area.size.max(Vec2::ONE)).max_element().max(size.y / view.y.max(1.0));
    let start =
        level.objects().find(|object| program.kinds.named(&object.kind).is_some_and(|kind| kind.setup.is_player));
    let wanted = start.map_or(area.centre(), |start| level.grid.to_pixels(start.at.truncate()));
    let half = size / zoom / 2.0;
    Camera { centre: wanted.max(area.min + half).min(area.max() - half), zoom, viewport }
}

/// Fills `rect` with the middle of the picture, or with an icon while there is none.
pub fn paint(painter: &Painter, picture: Option<&TextureHandle>, rect: Rect, corners: CornerRadius, glyph: &str) {
    let Some(picture) = picture else {
        let (grey, font) = (Color32::from_gray(128), crate::theme::icon_font(rect.height().min(80.0) * 0.5));
        painter.rect_filled(rect, corners, grey.gamma_multiply(0.15));
        painter.text(rect.center(), egui::Align2::CENTER_CENTER, glyph, font, grey);
        return;
    };
    let shares = rect.size() / picture.size_vec2();
    let part = Rect::from_center_size(egui::pos2(0.5, 0.5), shares / shares.max_elem());
    painter.add(RectShape::filled(rect, corners, Color32::WHITE).with_texture(picture.id(), part));
}
