//! Paints an Aseprite frame from its layers' cels, tilemaps included.

use std::collections::BTreeSet;

use aseprite_loader::binary::{
    blend_mode::BlendMode,
    chunk::Chunk,
    chunks::{
        cel::{CelChunk, CelContent},
        layer::{LayerChunk, LayerType},
    },
    color_depth::ColorDepth,
    palette::{Palette, create_palette},
};
use glam::UVec2;
use image::RgbaImage;
use playproof_level::limits;
use resvg::tiny_skia::{self, ColorU8, Pixmap, PixmapPaint, Transform};

use super::document::Document;
use crate::{
    picture::from_canvas,
    source::{PAST_UNPACK_LIMIT, unpack},
};

/// Bits of a layer's flags.
const VISIBLE: u16 = 1;
const BACKGROUND: u16 = 8;
const REFERENCE: u16 = 64;
/// Bits of the header's flags.
const LAYERS_HAVE_OPACITY: u32 = 1;
const GROUPS_HAVE_OPACITY: u32 = 2;

struct Shown<'a> {
    layer: &'a LayerChunk<'a>,
    /// With that of its groups; 0 for a hidden layer.
    opacity: f32,
    blend_mode: tiny_skia::BlendMode,
}

pub(super) struct Painter<'a> {
    document: &'a Document<'a>,
    layers: Vec<Shown<'a>>,
    palette: Palette,
    unpacked: u64,
    pub left_out: BTreeSet<String>,
}

impl<'a> Painter<'a> {
    pub fn new(document: &'a Document<'a>) -> Result<Self, String> {
        let palette = match document.header.color_depth {
            ColorDepth::Indexed => {
                create_palette(&document.header, &document.frames).map_err(|_| "its palette is missing or damaged")?
            }
            ColorDepth::Unknown(bits) => {
                return Err(format!("{bits} bits a pixel is not one of Aseprite's colour modes"));
            }
            _ => Palette::default(),
        };
        let mut painter = Self { document, layers: Vec::new(), palette, unpacked: 0, left_out: BTreeSet::new() };
        let mut groups: Vec<f32> = Vec::new();
        for chunk in document.chunks() {
            let Chunk::Layer(layer) = chunk else { continue };
            groups.truncate(layer.child_level.into());
            let flag = if layer.layer_type == LayerType::Group { GROUPS_HAVE_OPACITY } else { LAYERS_HAVE_OPACITY };
            let mut opacity = if document.header.flags & flag == 0 { 1.0 } else { f32::from(layer.opacity) / 255.0 };
            if layer.flags.bits() & (VISIBLE | REFERENCE) != VISIBLE {
                painter.left_out.insert(format!("the hidden or reference layer {:?} is left out", layer.name));
                opacity = 0.0;
            }
            opacity *= groups.last().unwrap_or(&1.0);
            groups.push(opacity);
            let blend_mode = blend_mode(layer.blend_mode)
                .filter(|mode| layer.layer_type != LayerType::Group || *mode == Default::default());
            if blend_mode.is_none() {
                painter.left_out.insert(format!(
                    "the layer {:?} is drawn without its blend mode, {:?}",
                    layer.name, layer.blend_mode
                ));
            }
            painter.layers.push(Shown { layer, opacity, blend_mode: blend_mode.unwrap_or_default() });
        }
        Ok(painter)
    }

    pub fn frame(&mut self, index: usize) -> Result<RgbaImage, String> {
        let document = self.document;
        let mut canvas = Pixmap::new(document.size.x, document.size.y).ok_or("the picture is too large")?;
        let mut cels: Vec<&CelChunk<'_>> = document.frames[index].cels().collect();
        cels.sort_by_key(|cel| (i32::from(cel.layer_index) + i32::from(cel.z_index), cel.z_index));
        for cel in cels {
            let damaged = |why: &str| format!("a cel of frame {} {why}", index + 1);
            let shown = self
                .layers
                .get(usize::from(cel.layer_index))
                .ok_or_else(|| damaged("is on a layer that is missing"))?;
            let (layer, opacity, blend_mode) = (shown.layer, shown.opacity, shown.blend_mode);
            let original = match cel.content {
                _ if opacity == 0.0 => continue,
                CelContent::LinkedCel { frame_position } => (document.frames.get(usize::from(frame_position)))
                    .and_then(|frame| frame.cels().find(|other| other.layer_index == cel.layer_index))
                    .ok_or_else(|| damaged("is linked to one that is missing"))?,
                _ => cel,
            };
            let pixels = self.cel(original, layer).map_err(|why| damaged(&why))?;
            let paint = PixmapPaint {
                opacity: opacity * f32::from(original.opacity) / 255.0,
                blend_mode,
                ..PixmapPaint::default()
            };
            canvas.draw_pixmap(
                original.x.into(),
                original.y.into(),
                pixels.as_ref(),
                &paint,
                Transform::identity(),
                None,
            );
        }
        Ok(from_canvas(canvas))
    }

    fn spend(&mut self, bytes: u64) -> Result<usize, String> {
        self.unpacked = self.unpacked.saturating_add(bytes);
        if self.unpacked > limits::FILE_BYTES {
            Err(format!("is too much: {PAST_UNPACK_LIMIT}"))
        } else {
            Ok(bytes as usize)
        }
    }

    fn inflate(&mut self, packed: &[u8], bytes: u64) -> Result<Vec<u8>, String> {
        unpack(flate2::bufread::ZlibDecoder::new(packed), self.spend(bytes)?)
    }

    fn cel(&mut self, cel: &CelChunk<'_>, layer: &LayerChunk<'_>) -> Result<Pixmap, String> {
        let depth = self.document.header.color_depth.pixel_size().unwrap_or(1);
        match cel.content {
            CelContent::Image(ref image) => {
                let size = UVec2::new(image.width.into(), image.height.into());
                limits::check_image_size(size).map_err(|why| format!("cannot be used: {why}"))?;
                let length = u64::from(size.element_product()) * depth as u64;
                let bytes = if image.compressed {
                    self.inflate(image.data, length)?
                } else {
                    unpack(image.data, self.spend(length)?)?
                };
                self.pixmap(size, layer, |at| bytes.get((at.y * size.x + at.x) as usize * depth..)?.get(..depth))
            }
            CelContent::CompressedTilemap { width, height, bits_per_tile: 32, bitmask_tile_id, data, .. } => {
                let tileset = self.document.chunks().find_map(|chunk| match chunk {
                    Chunk::Tileset(tileset) if Some(tileset.id) == layer.tileset_index => {
                        Some((tileset, tileset.tiles.as_ref()?))
                    }
                    _ => None,
                });
                let (tileset, packed) = tileset.ok_or("uses a tileset that the file does not hold")?;
                let (tile, map) =
                    (UVec2::new(tileset.width.into(), tileset.height.into()), UVec2::new(width.into(), height.into()));
                limits::check_image_size(tile * map).map_err(|why| format!("cannot be used: {why}"))?;
                let tile_bytes = tile.element_product() as usize * depth;
                let pictures = self.inflate(packed.data, tile_bytes as u64 * u64::from(tileset.number_of_tiles))?;
                let cells = self.inflate(data, u64::from(map.element_product()) * 4)?;
                self.spend(u64::from((tile * map).element_product()) * 4)?;
                self.pixmap(tile * map, layer, |at| {
                    let cell =
                        u32::from_le_bytes(cells.as_chunks().0[(at.y / tile.y * map.x + at.x / tile.x) as usize]);
                    let within = unflipped(at % tile, tile, cell);
                    let picture = pictures.chunks(tile_bytes).nth((cell & bitmask_tile_id) as usize)?;
                    picture.chunks(depth).nth((within.y * tile.x + within.x) as usize)
                })
            }
            _ => Err("is of a kind that is not known".to_owned()),
        }
    }

    /// `stored` gives a pixel's bytes in the file's colour mode.
    fn pixmap<'b>(
        &self,
        size: UVec2,
        layer: &LayerChunk<'_>,
        stored: impl Fn(UVec2) -> Option<&'b [u8]>,
    ) -> Result<Pixmap, String> {
        let mut pixmap = Pixmap::new(size.x, size.y).ok_or("is too large")?;
        let is_background = layer.flags.bits() & BACKGROUND != 0;
        for (pixel, index) in pixmap.pixels_mut().iter_mut().zip(0..) {
            let [red, green, blue, alpha] = match stored(UVec2::new(index % size.x, index / size.x)) {
                Some(&[red, green, blue, alpha]) => [red, green, blue, alpha],
                Some(&[grey, alpha]) => [grey, grey, grey, alpha],
                Some(&[entry]) => {
                    let color = self.palette.colors[usize::from(entry)];
                    [color.red, color.green, color.blue, if is_background { 255 } else { color.alpha }]
                }
                _ => [0; 4],
            };
            *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
        Ok(pixmap)
    }
}

/// The pixel of a tile that shows `at` a place in its cell. A cell's top bits flip it across, down and diagonally.
fn unflipped(at: UVec2, tile: UVec2, cell: u32) -> UVec2 {
    let at = UVec2::select(glam::BVec2::new(cell >> 31 == 1, cell >> 30 & 1 == 1), tile - 1 - at, at);
    if cell >> 29 & 1 == 1 { UVec2::new(at.y, at.x) } else { at }
}

fn blend_mode(mode: BlendMode) -> Option<tiny_skia::BlendMode> {
    macro_rules! same_names {
        ($($name:ident),*) => {
            match mode {
                BlendMode::Normal => Some(tiny_skia::BlendMode::SourceOver),
                BlendMode::Addition => Some(tiny_skia::BlendMode::Plus),
                $(BlendMode::$name => Some(tiny_skia::BlendMode::$name),)*
                _ => None,
            }
        };
    }
    same_names!(
        Multiply, Screen, Overlay, Darken, Lighten, ColorDodge, ColorBurn, HardLight, SoftLight, Difference, Exclusion,
        Hue, Saturation, Color, Luminosity
    )
}
