//! Pictures: decoding them within the limits, and copying them into a game.

use std::{fs, io::Cursor, path::Path};

use glam::UVec2;
use image::{ImageFormat, RgbaImage};
use playproof_level::{Problem, bitmap, is_inside_game, limits};
use resvg::{tiny_skia, usvg};

use crate::{
    aseprite,
    asset::Asset,
    job::{Job, Reference},
    source::{self, Source},
};

/// Within `art/`, for the pictures that a map brings with it.
pub(crate) const BROUGHT: &str = "imported/";

/// A picture of the game.
#[derive(Clone)]
pub(crate) struct Picture {
    pub path: String,
    pub size: UVec2,
}

/// The pixels, and the ending that the bytes call for.
pub(crate) fn decode(file: &Path, bytes: &[u8]) -> Result<(RgbaImage, &'static str), Problem> {
    let decoded = match bitmap::format_of(bytes) {
        Some(format) => bitmap::decode(bytes, format).map(|pixels| (pixels.into_rgba8(), format.extensions_str()[0])),
        _ if source::ending(file) == "svg" => draw_svg(bytes).map(|pixels| (pixels, "svg")),
        _ => Err("this is not a PNG, BMP, JPEG, GIF, SVG or Aseprite picture".to_owned()),
    };
    decoded.map_err(|why| Problem::error(file.display(), why))
}

/// Of a picture in any format that a map may refer to.
pub(crate) fn pixels(source: &Source) -> Result<RgbaImage, Problem> {
    if aseprite::is_aseprite(&source.bytes) {
        aseprite::first_frame(source)
    } else {
        Ok(decode(&source.path, &source.bytes)?.0)
    }
}

fn draw_svg(bytes: &[u8]) -> Result<RgbaImage, String> {
    let mut resolvers = usvg::Resolvers::default();
    // A picture from a stranger must not pull in other files of this machine.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let text = std::str::from_utf8(bytes).map_err(|_| "this SVG is not UTF-8 text")?;
    let tree = usvg::Tree::from_str(text, &usvg::Options::default(), &resolvers).map_err(|error| error.to_string())?;
    let size = glam::Vec2::new(tree.size().width(), tree.size().height()).ceil().as_uvec2();
    limits::check_image_size(size)?;
    let mut canvas = tiny_skia::Pixmap::new(size.x, size.y).ok_or("the picture is too large")?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut canvas.as_mut());
    Ok(from_canvas(canvas))
}

pub(crate) fn from_canvas(canvas: tiny_skia::Pixmap) -> RgbaImage {
    RgbaImage::from_raw(canvas.width(), canvas.height(), canvas.take_demultiplied()).unwrap_or_default()
}

pub(crate) fn to_png(file: &Path, pixels: &RgbaImage) -> Result<Vec<u8>, Problem> {
    let mut png = Cursor::new(Vec::new());
    pixels.write_to(&mut png, ImageFormat::Png).map_err(|error| Problem::error(file.display(), error))?;
    Ok(png.into_inner())
}

impl Job<'_> {
    /// Copies in the picture that a map or a tileset refers to.
    pub fn bring_picture(&mut self, reference: &Reference<'_>) -> Result<Picture, Problem> {
        let path = reference.find("picture")?;
        if let Some(known) = self.pictures.get(&path) {
            return Ok(known.clone());
        }
        let source = self.read(&path)?;
        let name = format!("{BROUGHT}{}", source::slug(&source::stem(&path)));
        let picture = match aseprite::is_aseprite(&source.bytes) {
            true => self.add_pixels(&name, &path, &aseprite::first_frame(&source)?)?,
            false => self.copy_picture(&name, &source)?.0,
        };
        self.pictures.insert(path, picture.clone());
        Ok(picture)
    }

    /// Only what decodes as a picture is copied, whatever file a map points at.
    pub fn copy_picture(&mut self, name: &str, source: &Source) -> Result<(Picture, RgbaImage), Problem> {
        let (pixels, ending) = decode(&source.path, &source.bytes)?;
        let path = match self.path_within_game(&source.path) {
            Some(path) => path,
            None => self.add_picture(name, ending, &source.path, source.bytes.clone())?,
        };
        Ok((Picture { path, size: pixels.dimensions().into() }, pixels))
    }

    pub fn add_pixels(&mut self, name: &str, source: &Path, pixels: &RgbaImage) -> Result<Picture, Problem> {
        let path = self.add_picture(name, "png", source, to_png(source, pixels)?)?;
        Ok(Picture { path, size: pixels.dimensions().into() })
    }

    pub fn add_picture(
        &mut self,
        name: &str,
        ending: &'static str,
        source: &Path,
        bytes: Vec<u8>,
    ) -> Result<String, Problem> {
        let asset = Asset::Picture { ending };
        Ok(asset.file(&self.add_asset(asset, name, source, bytes)?))
    }

    /// A picture that already lies in `art/` is used where it is.
    fn path_within_game(&self, source: &Path) -> Option<String> {
        let real = fs::canonicalize(source).ok()?;
        let parts: Option<Vec<&str>> =
            real.strip_prefix(self.folder.root()).ok()?.iter().map(|part| part.to_str()).collect();
        Some(parts?.join("/")).filter(|path| path.starts_with("art/") && is_inside_game(path) && !path.contains("/."))
    }
}
