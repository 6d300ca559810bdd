//! Small pictures of tiles, sprites, textures and models, made once and kept as textures.

use std::cell::RefCell;

use egui::{Align2, Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui, pos2};
use glam::UVec2;
use playproof_level::{Block, Object, Tile};
use playproof_render::Pictures;
use rustc_hash::FxHashMap;

use crate::{Editor, theme};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Subject {
    Tile(Tile),
    Sprite(String),
    /// The picture at this path.
    Texture(String),
    Model(String),
}

#[derive(Default)]
pub struct Thumbnails {
    pictures: RefCell<Pictures>,
    /// By the longer side in pixels.
    textures: RefCell<FxHashMap<(Subject, u32), TextureHandle>>,
}

impl Editor {
    /// A picture's size in art pixels, if it can be read.
    pub(crate) fn picture_size(&self, path: &str) -> Option<UVec2> {
        self.thumbnails.pictures.borrow_mut().size(&self.program.game, path)
    }

    /// Paints the subject as large as fits in `rect`, keeping its proportions.
    pub(crate) fn paint_thumbnail(&self, ui: &Ui, subject: Subject, rect: Rect) {
        if !ui.is_rect_visible(rect) {
            return;
        }
        // Rounded up, so that resizing a panel does not make a new texture for every width.
        let side = ((rect.size().max_elem() * ui.pixels_per_point()) as u32).clamp(1, 2048);
        let side = if side <= 64 { side.next_multiple_of(8) } else { side.next_power_of_two() };
        let (mut textures, game) = (self.thumbnails.textures.borrow_mut(), &self.program.game);
        let texture = textures.entry((subject, side)).or_insert_with_key(|(subject, _)| {
            let mut pictures = self.thumbnails.pictures.borrow_mut();
            let image = match subject {
                Subject::Tile(tile) => pictures.tile_thumbnail(game, *tile, side),
                Subject::Sprite(sprite) => pictures.sprite_thumbnail(game, sprite, side),
                Subject::Texture(path) => pictures.texture_thumbnail(game, path, side),
                Subject::Model(name) => match game.models.prop(name) {
                    Ok(prop) => crate::space::likeness::of(&prop, 2 * side),
                    Err(_) => playproof_render::RgbaImage::new(1, 1),
                },
            };
            let image = ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], &image);
            ui.ctx().load_texture("thumbnail", image, TextureOptions::LINEAR)
        });
        let size = texture.size_vec2() * (rect.size() / texture.size_vec2()).min_elem();
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter().image(texture.id(), Rect::from_center_size(rect.center(), size), whole, Color32::WHITE);
    }

    /// Paints what the object looks like, or an icon in its kind's colour if it has no picture.
    pub(crate) fn paint_object_thumbnail(&self, ui: &Ui, object: &Object, rect: Rect) {
        let sprite = || self.kind(&object.kind)?.sprite.clone().map(Subject::Sprite);
        let (kind, block) = (self.kind(&object.kind), object.block(None));
        let model = object.model_name(kind).filter(|name| self.program.game.models.prop(name).is_ok());
        match model
            .map(|name| Subject::Model(name.to_owned()))
            .or(object.tile.map(Subject::Tile))
            .or(object.texture.clone().map(Subject::Texture))
            .or_else(sprite)
        {
            Some(subject) => self.paint_thumbnail(ui, subject, rect),
            None => {
                let glyph = match object.shape {
                    playproof_level::Shape::Text(_) => egui_phosphor::regular::TEXT_T,
                    _ if block == Some(Block::Room) => egui_phosphor::regular::HOUSE_LINE,
                    _ if block == Some(Block::Portal) => egui_phosphor::regular::DOOR_OPEN,
                    _ if block == Some(Block::Light) => egui_phosphor::regular::LIGHTBULB,
                    _ if object.kind.is_empty() => egui_phosphor::regular::BOUNDING_BOX,
                    _ if self.kind(&object.kind).is_none() => egui_phosphor::regular::QUESTION,
                    _ => egui_phosphor::regular::CUBE,
                };
                let [red, green, blue, _] = playproof_render::kind_color(&object.kind).0;
                let font = theme::icon_font(rect.height() * 0.85);
                ui.painter().text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    glyph,
                    font,
                    Color32::from_rgb(red, green, blue),
                );
            }
        }
    }
}
