//! The game's pictures, cut out and laid over each other into PNG files that go beside the map.

use std::rc::Rc;

use glam::{UVec2, Vec2};
use image::{RgbaImage, imageops};
use playproof_level::{Color, PixelRect, Problem, Sprite, limits};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    export::Export,
    picture::{self},
    source::{numbered, slug, stem},
    xml::Tag,
};

#[derive(Default)]
pub(super) struct Art {
    decoded: FxHashMap<String, Rc<RgbaImage>>,
    /// The path from the map's folder of each whole picture that has been written.
    copies: FxHashMap<String, String>,
    names: FxHashSet<String>,
}

impl Art {
    pub fn pixels(&mut self, export: &Export<'_>, path: &str) -> Result<Rc<RgbaImage>, Problem> {
        if !self.decoded.contains_key(path) {
            let (pixels, _) = picture::decode(path.as_ref(), &export.game.files.read(path)?)?;
            self.decoded.insert(path.to_owned(), Rc::new(pixels));
        }
        Ok(self.decoded[path].clone())
    }

    /// An `<image>` of a whole picture of the game. Only an SVG is made anew.
    pub fn copy(&mut self, export: &mut Export<'_>, path: &str, transparent: Option<Color>) -> Result<Tag, Problem> {
        let pixels = self.pixels(export, path)?;
        if !self.copies.contains_key(path) {
            let bytes = export.game.files.read(path)?;
            let (ending, bytes) = match image::guess_format(&bytes) {
                Ok(format) => (format.extensions_str()[0], bytes),
                Err(_) => ("png", picture::to_png(export.to, &pixels)?),
            };
            let written = self.write(export, &stem(path.as_ref()), ending, bytes);
            self.copies.insert(path.to_owned(), written);
        }
        let transparent = transparent.map(|Color([red, green, blue, _])| format!("{red:02x}{green:02x}{blue:02x}"));
        Ok(image_tag(&self.copies[path], &pixels).maybe("trans", transparent))
    }

    /// An `<image>` of pixels made here.
    pub fn add(&mut self, export: &mut Export<'_>, name: &str, pixels: &RgbaImage) -> Result<Tag, Problem> {
        let png = picture::to_png(export.to, pixels)?;
        Ok(image_tag(&self.write(export, name, "png", png), pixels))
    }

    fn write(&mut self, export: &mut Export<'_>, name: &str, ending: &str, bytes: Vec<u8>) -> String {
        let name = numbered(&slug(name)).find(|name| self.names.insert(name.clone())).unwrap_or_default();
        let path = format!("{}_files/{name}.{ending}", stem(export.to));
        export.companions.push((path.clone(), bytes));
        path
    }

    /// The `part` of a picture, or all of it, with the `transparent` colour taken out.
    pub fn cut(
        &mut self,
        export: &Export<'_>,
        path: &str,
        part: Option<PixelRect>,
        transparent: Option<Color>,
    ) -> Result<RgbaImage, Problem> {
        let whole = self.pixels(export, path)?;
        let (corner, size) = part.map_or((Vec2::ZERO, whole.dimensions().into()), |part| {
            (part.min, part.size.round().as_uvec2().max(UVec2::ONE))
        });
        limits::check_image_size(size).map_err(|why| Problem::error(path, why))?;
        let mut cut = RgbaImage::new(size.x, size.y);
        imageops::replace(&mut cut, &*whole, -corner.x as i64, -corner.y as i64);
        if let Some(Color(color)) = transparent {
            cut.pixels_mut().filter(|pixel| pixel.0[..3] == color[..3]).for_each(|pixel| pixel.0 = [0; 4]);
        }
        Ok(cut)
    }
}

fn image_tag(path: &str, pixels: &RgbaImage) -> Tag {
    Tag::new("image").with("source", path).with("width", pixels.width()).with("height", pixels.height())
}

/// The pictures over each other, standing on one bottom left corner as tiles do.
pub(super) fn stack(pictures: &[RgbaImage]) -> RgbaImage {
    let size = pictures.iter().map(|picture| picture.dimensions().into()).fold(UVec2::ONE, UVec2::max);
    let mut all = RgbaImage::new(size.x, size.y);
    for (picture, index) in pictures.iter().zip(0..) {
        let lay = if index == 0 { imageops::replace } else { imageops::overlay };
        lay(&mut all, picture, 0, (size.y - picture.height()).into());
    }
    all
}

/// A frame of a sprite that has `ends`, at another `width`: the middle repeats a whole number of times.
pub(super) fn widen(frame: &RgbaImage, sprite: &Sprite, width: u32) -> RgbaImage {
    let ends = sprite.ends.unwrap_or_default().as_uvec2().min(UVec2::splat(width.min(frame.width()) / 2));
    let middle = (frame.width() - ends.element_sum()).max(1);
    let filled = (width - ends.element_sum()).max(1);
    let repeats = ((filled + middle / 2) / middle).max(1);
    RgbaImage::from_fn(width, frame.height(), |x, y| {
        let from = match x {
            x if x < ends.x => x,
            x if width - x <= ends.y => frame.width() - (width - x),
            x => ends.x + (x - ends.x) * repeats * middle / filled % middle,
        };
        *frame.get_pixel(from.min(frame.width() - 1), y)
    })
}
