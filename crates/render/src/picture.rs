//! One picture, decoded, and any part of it as texels at any level of detail.

use glam::{IVec2, UVec2, Vec2};
use image::RgbaImage;
use playproof_level::{Color, bitmap, decode_text, limits};
use resvg::{
    tiny_skia::{self, FillRule, Paint, Pixmap, Transform},
    usvg,
};

/// Drawing an SVG costs much the same whatever part of it is wanted, so up to this many texels it is drawn whole, once.
const LARGEST_SHEET: f32 = 5e6;
const PLACEHOLDER_COLORS: [[u8; 4]; 2] = [[214, 74, 178, 255], [142, 46, 128, 255]];

/// Texels for one art pixel, as a power of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Detail(i8);

impl Detail {
    pub const FULL: Self = Self(0);

    /// The least that looks sharp at this zoom. Enlarging by a tenth does not show, and saves three quarters.
    pub fn for_zoom(zoom: f32) -> Self {
        // Rounds the logarithm up, by carrying any fraction into the exponent.
        let exponent = (((zoom / 1.1).abs().to_bits() + 0x7f_ffff) >> 23) as i32 - 127;
        Self(exponent.clamp(-12, 6) as i8)
    }

    pub fn scale(self) -> f32 {
        f32::from_bits(((127 + i32::from(self.0)) as u32) << 23)
    }

    pub fn texels(self, pixels: UVec2) -> UVec2 {
        (pixels.as_vec2() * self.scale()).ceil().as_uvec2().max(UVec2::ONE)
    }
}

pub(crate) enum Picture {
    /// Premultiplied.
    Bitmap(RgbaImage),
    Svg {
        tree: Box<usvg::Tree>,
        sheets: Vec<(Detail, RgbaImage)>,
    },
    /// White, to be tinted.
    Letter {
        outline: tiny_skia::Path,
        thickening: f32,
        size: UVec2,
    },
    /// Stands in for what cannot be read, and has no edge.
    Placeholder,
}

impl Picture {
    pub fn decode(path: &str, bytes: &[u8], transparent: Option<Color>) -> Result<Self, String> {
        match bitmap::format_of(bytes) {
            Some(format) => decode_bitmap(bytes, format, transparent),
            _ if path.to_lowercase().ends_with(".svg") => decode_svg(path, bytes),
            _ => Err("this is not a PNG, BMP, JPEG, GIF or SVG picture".to_owned()),
        }
    }

    /// In art pixels.
    pub fn size(&self) -> UVec2 {
        match self {
            Self::Bitmap(pixels) => pixels.dimensions().into(),
            Self::Svg { tree, .. } => Vec2::new(tree.size().width(), tree.size().height()).ceil().as_uvec2(),
            Self::Letter { size, .. } => *size,
            Self::Placeholder => UVec2::splat(32),
        }
    }

    pub fn is_vector(&self) -> bool {
        matches!(self, Self::Svg { .. } | Self::Letter { .. })
    }

    /// A part of it, premultiplied. Only a vector picture has more than full detail.
    pub fn texels(&mut self, corner: IVec2, size: UVec2, detail: Detail) -> RgbaImage {
        let (whole, texels) = (self.size(), detail.texels(size));
        let scale = texels.as_vec2() / size.as_vec2();
        let onto_part = Transform::from_scale(scale.x, scale.y).pre_translate(-corner.x as f32, -corner.y as f32);
        // Tiles are reduced after they are cut out, so that none bleeds into the next.
        let drawn = detail.max(Detail::FULL);
        match self {
            Self::Bitmap(pixels) => cut(pixels, corner, size, texels),
            Self::Svg { tree, sheets } if drawn.texels(whole).as_vec2().element_product() <= LARGEST_SHEET => {
                let index = sheets.iter().position(|(known, _)| *known == drawn).unwrap_or_else(|| {
                    let enlarged = Transform::from_scale(drawn.scale(), drawn.scale());
                    sheets.push((drawn, paint(drawn.texels(whole), |onto| resvg::render(tree, enlarged, onto))));
                    sheets.len() - 1
                });
                cut(&sheets[index].1, corner * drawn.scale() as i32, drawn.texels(size), texels)
            }
            Self::Svg { tree, .. } => paint(texels, |onto| resvg::render(tree, onto_part, onto)),
            Self::Letter { outline, thickening, .. } => paint(texels, |onto| {
                let mut white = Paint::default();
                white.set_color(tiny_skia::Color::WHITE);
                onto.fill_path(outline, &white, FillRule::Winding, onto_part, None);
                if *thickening > 0.0 {
                    let stroke = tiny_skia::Stroke { width: *thickening, ..Default::default() };
                    onto.stroke_path(outline, &white, &stroke, onto_part, None);
                }
            }),
            Self::Placeholder => RgbaImage::from_fn(texels.x, texels.y, |x, y| {
                let square = (UVec2::new(x, y).as_vec2() / scale / 8.0).as_uvec2();
                PLACEHOLDER_COLORS[square.element_sum() as usize % 2].into()
            }),
        }
    }
}

fn decode_bitmap(bytes: &[u8], format: image::ImageFormat, transparent: Option<Color>) -> Result<Picture, String> {
    let mut pixels = bitmap::decode(bytes, format)?.into_rgba8();
    for pixel in pixels.as_chunks_mut::<4>().0 {
        if transparent.is_some_and(|color| color.0 == *pixel) {
            *pixel = [0; 4];
        } else if pixel[3] != u8::MAX {
            *pixel = premultiplied(Color(*pixel));
        }
    }
    Ok(Picture::Bitmap(pixels))
}

fn decode_svg(path: &str, bytes: &[u8]) -> Result<Picture, String> {
    let text = decode_text(path, bytes).map_err(|problem| problem.message)?;
    // A picture from a stranger must not pull in other files of this machine.
    let image_href =
        usvg::ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
    let tree = usvg::Tree::from_str(&text, &usvg::Options::default(), &usvg::Resolvers { image_href })
        .map_err(|error| format!("this SVG cannot be read: {error}"))?;
    let picture = Picture::Svg { tree: Box::new(tree), sheets: Vec::new() };
    limits::check_image_size(picture.size()).map(|()| picture)
}

fn paint(size: UVec2, draw: impl FnOnce(&mut tiny_skia::PixmapMut<'_>)) -> RgbaImage {
    let painted = Pixmap::new(size.x, size.y).and_then(|mut pixmap| {
        draw(&mut pixmap.as_mut());
        RgbaImage::from_raw(size.x, size.y, pixmap.take())
    });
    painted.unwrap_or_else(|| RgbaImage::new(size.x, size.y))
}

/// A part of `sheet`, averaged down to `texels`. What lies outside the sheet is clear.
fn cut(sheet: &RgbaImage, corner: IVec2, size: UVec2, texels: UVec2) -> RgbaImage {
    let (pixels, bounds) = (sheet.as_chunks::<4>().0, UVec2::from(sheet.dimensions()).as_ivec2());
    let span = |y: i32, left: i32, right: i32| match (0..bounds.y).contains(&y) {
        true => {
            &pixels[y as usize * bounds.x as usize..]
                [left.clamp(0, bounds.x) as usize..right.clamp(0, bounds.x) as usize]
        }
        false => &[],
    };
    let mut part = RgbaImage::new(texels.x, texels.y);
    let rows = part.as_chunks_mut::<4>().0.chunks_mut(texels.x as usize).zip(0..);
    if texels == size && corner.x >= 0 {
        for (row, y) in rows {
            let source = span(corner.y + y as i32, corner.x, corner.x + size.x as i32);
            row[..source.len()].copy_from_slice(source);
        }
        return part;
    }
    let edge = |texel: UVec2| corner + (texel.as_u64vec2() * size.as_u64vec2() / texels.as_u64vec2()).as_ivec2();
    for (row, y) in rows {
        for (texel, x) in row.iter_mut().zip(0..) {
            let (first, end) = (edge(UVec2::new(x, y)), edge(UVec2::new(x + 1, y + 1)));
            let mut sums = [0_u64; 4];
            for pixel in (first.y..end.y).flat_map(|y| span(y, first.x, end.x)) {
                sums.iter_mut().zip(pixel).for_each(|(sum, channel)| *sum += u64::from(*channel));
            }
            let count = (end - first).as_u64vec2().element_product().max(1);
            *texel = sums.map(|sum| ((sum + count / 2) / count) as u8);
        }
    }
    part
}

pub(crate) fn premultiplied(color: Color) -> [u8; 4] {
    let alpha = color.0[3];
    color.multiply(Color([alpha, alpha, alpha, u8::MAX])).0
}

/// The reverse of [`premultiplied`], for a whole picture.
pub(crate) fn unmultiply(pixels: &mut RgbaImage) {
    for [color @ .., alpha] in pixels.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| !matches!(pixel[3], 0 | 255)) {
        let alpha = u32::from(*alpha);
        *color = color.map(|channel| ((u32::from(channel) * 255 + alpha / 2) / alpha).min(255) as u8);
    }
}

/// Both are premultiplied.
pub(crate) fn over(top: [u8; 4], below: [u8; 4]) -> [u8; 4] {
    let showing = Color(below).multiply(Color([u8::MAX - top[3]; 4])).0;
    std::array::from_fn(|channel| top[channel].saturating_add(showing[channel]))
}
