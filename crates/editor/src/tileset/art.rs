//! Paints tiles straight from their sheets, so that they show the draft and not the game as last loaded.

use egui::{Color32, ColorImage, Rect, TextureFilter, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2};
use playproof_level::{Game, TileKey, Tileset};
use playproof_render::Pictures;
use rustc_hash::FxHashMap;

/// By path, each with its size in art pixels. `None` for one that cannot be read.
#[derive(Default)]
pub struct Sheets(pub FxHashMap<String, Option<(TextureHandle, Vec2)>>);

pub struct Art<'a> {
    pub sheets: &'a mut Sheets,
    pub game: &'a Game,
}

impl Art<'_> {
    pub fn sheet(&mut self, ui: &Ui, path: &str) -> Option<(TextureHandle, Vec2)> {
        let load = || {
            let mut pictures = Pictures::default();
            let size = pictures.size(self.game, path)?;
            let is_drawing = path.to_lowercase().ends_with(".svg");
            let image =
                pictures.texture_thumbnail(self.game, path, size.max_element() * if is_drawing { 4 } else { 1 });
            let image = ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], &image);
            let magnification = if is_drawing { TextureFilter::Linear } else { TextureFilter::Nearest };
            let texture =
                ui.ctx().load_texture(path, image, TextureOptions { magnification, ..TextureOptions::LINEAR });
            Some((texture, vec2(size.x as f32, size.y as f32)))
        };
        self.sheets.0.entry(path.to_owned()).or_insert_with(load).clone()
    }

    /// The tile's sheet, the part of it from 0 to 1, and that part's size in art pixels.
    fn part(&mut self, ui: &Ui, tileset: &Tileset, key: &TileKey) -> Option<(TextureHandle, Rect, Vec2)> {
        let (path, part) = tileset.source(key)?;
        let (texture, size) = self.sheet(ui, path)?;
        let (min, extent) =
            part.map_or((Vec2::ZERO, size), |part| (vec2(part.min.x, part.min.y), vec2(part.size.x, part.size.y)));
        // Shrunk a little, so that the tiles around it do not bleed in.
        let uv =
            Rect::from_min_size(pos2(0.0, 0.0) + min / size, extent / size).shrink2(0.12 * Vec2::splat(1.0) / size);
        Some((texture, uv, extent.max(Vec2::splat(1.0))))
    }

    /// In art pixels.
    pub fn size(&mut self, ui: &Ui, tileset: &Tileset, key: &TileKey) -> Vec2 {
        let usual = tileset.tile_size.as_vec2();
        self.part(ui, tileset, key).map_or(vec2(usual.x, usual.y), |(.., size)| size)
    }

    /// Paints the tile as large as fits in `rect`, and gives the place that it takes.
    pub fn fit(&mut self, ui: &Ui, tileset: &Tileset, key: &TileKey, rect: Rect) -> Rect {
        let size = self.size(ui, tileset, key);
        let place = Rect::from_center_size(rect.center(), size * (rect.size() / size).min_elem());
        self.paint(ui, tileset, key, place);
        place
    }

    pub fn paint(&mut self, ui: &Ui, tileset: &Tileset, key: &TileKey, place: Rect) {
        match self.part(ui, tileset, key) {
            Some((texture, uv, _)) => _ = ui.painter().image(texture.id(), place, uv, Color32::WHITE),
            None => _ = ui.painter().rect_filled(place, 0, Color32::MAGENTA.gamma_multiply(0.4)),
        }
    }
}
