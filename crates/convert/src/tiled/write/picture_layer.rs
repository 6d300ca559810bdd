//! A level's picture layers as Tiled's.
//!
//! A picture of the whole level shows a backdrop on the background colour, within the level's bounds. Tiled leaves
//! that colour out and widens its picture by every offset, so the colour becomes a layer and the offset part of the
//! picture.

use glam::{BVec2, IVec2, UVec2, Vec2};
use image::{Rgba, RgbaImage};
use playproof_level::{Appearance, Content, ImageLayer, Layer, Level, Problem, limits};

use super::{Writing, properties::Properties};
use crate::{record, source, tiled::own, xml::Tag};

/// The side of the square of background colour that is repeated.
const SWATCH_PIXELS: u32 = 64;

/// Drawn scenery that moves against the level, as opposed to a picture that has its place in it.
fn is_backdrop(level: &Level, layer: &Layer, picture: &ImageLayer) -> bool {
    source::ending(picture.image.as_ref()) == "svg" && level.appearance(layer).parallax != Vec2::ONE
}

impl Writing<'_, '_> {
    fn with_source(&self, properties: Properties, picture: &ImageLayer) -> Properties {
        let hash = record::hash_of_files(&*self.export.game.files, std::slice::from_ref(&picture.image));
        properties.own(own::SOURCE, hash.as_ref().map(|_| picture.image.clone())).own(own::PICTURES, hash)
    }

    /// The layer of background colour, if the level has a backdrop.
    pub fn background(&mut self) -> Result<Option<Tag>, Problem> {
        let (level, manifest) = (self.export.level, &self.export.game.manifest);
        let backdrop = level.layers.iter().find_map(|layer| match &layer.content {
            Content::Image(picture) if is_backdrop(level, layer, picture) => Some((layer.id, picture)),
            _ => None,
        });
        let Some((id, picture)) = backdrop else { return Ok(None) };
        let color = Rgba(level.background.unwrap_or(manifest.background).0);
        let image =
            self.art.add(self.export, "background", &RgbaImage::from_pixel(SWATCH_PIXELS, SWATCH_PIXELS, color))?;
        let layer = Layer { locked: true, ..Layer::new(id, "Background", Content::Group) };
        let properties = self.with_source(Properties::default().own(own::BACKGROUND, Some(true)), picture);
        let tag = self.heading("imagelayer", &layer, layer.appearance).with("repeatx", 1).with("repeaty", 1);
        Ok(Some(tag.children(properties.tag()).children([image])))
    }

    pub fn picture(&mut self, layer: &Layer, picture: &ImageLayer, properties: Properties) -> Result<Tag, Problem> {
        let (level, corner, path) = (self.export.level, self.plane.view_corner(), &picture.image);
        let shift = Some(level.appearance(layer).offset - corner)
            .filter(|shift| *shift != Vec2::ZERO && is_backdrop(level, layer, picture));
        let mut moved = None;
        if let Some(shift) = shift {
            let pixels = self.art.cut(self.export, path, None, picture.transparent)?;
            moved =
                shifted(&pixels, shift.clamp(Vec2::splat(-1e6), Vec2::splat(1e6)).round().as_ivec2(), picture.repeat);
        }
        let image = match &moved {
            Some(pixels) => Some(self.art.add(self.export, &source::stem(path.as_ref()), pixels)?),
            None if path.is_empty() => None,
            None => Some(self.art.copy(self.export, path, picture.transparent)?),
        };
        let shift = shift.filter(|_| moved.is_some());
        let offset = layer.appearance.offset - corner - shift.unwrap_or_default();
        Ok((self.heading("imagelayer", layer, Appearance { offset, ..layer.appearance }))
            .maybe("repeatx", picture.repeat.x.then_some(1))
            .maybe("repeaty", picture.repeat.y.then_some(1))
            .children(self.with_source(properties, picture).own(own::SHIFT, shift).tag())
            .children(image))
    }
}

/// The picture that shows with no offset what `pixels` does at `shift`. `None` if that would be too large.
fn shifted(pixels: &RgbaImage, shift: IVec2, repeat: BVec2) -> Option<RgbaImage> {
    let old = UVec2::from(pixels.dimensions()).as_ivec2();
    let size = IVec2::select(repeat, old, old + shift).max(IVec2::ONE).as_uvec2();
    limits::check_image_size(size).ok()?;
    Some(RgbaImage::from_fn(size.x, size.y, |x, y| {
        let from = UVec2::new(x, y).as_ivec2() - shift;
        let from = IVec2::select(repeat, from.rem_euclid(old), from).as_uvec2();
        pixels.get_pixel_checked(from.x, from.y).copied().unwrap_or(Rgba([0; 4]))
    }))
}
