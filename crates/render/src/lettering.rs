//! Sets text in the kit's font: shaping, wrapping, and the outline of the result.

use damascene_fonts_inter::{INTER_VARIABLE, INTER_VARIABLE_ITALIC};
use glam::{UVec2, Vec2};
use harfrust::{FontRef, ShapeOptions, Shaper, ShaperData, ShaperInstance, UnicodeBuffer};
use resvg::tiny_skia::PathBuilder;
use skrifa::{
    GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};

use crate::{Text, picture::Picture};

/// In font sizes: from one line to the next, and from a line's top to its baseline.
const LINE: f32 = 1.21;
const ASCENT: f32 = 0.97;
const MOST_CHARACTERS: usize = 16_384;
const TALLEST: f32 = 4096.0;

#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Key(String, [bool; 2], [u32; 3]);

impl Key {
    pub fn of(text: &Text) -> Self {
        let lengths = [text.height, text.wrap.unwrap_or(f32::INFINITY), text.align];
        Self(text.words.clone(), [text.bold, text.italic], lengths.map(f32::to_bits))
    }
}

pub(crate) struct Lettering {
    pub picture: Picture,
    /// The box of its lines.
    pub size: Vec2,
}

#[derive(Default)]
struct Line {
    /// Each with its place from the start of the baseline.
    glyphs: Vec<(GlyphId, Vec2)>,
    /// With and without the space at its end.
    advance: f32,
    width: f32,
}

impl Lettering {
    /// How far the picture reaches beyond the box on every side, since accents and slanted letters do.
    pub fn margin(text: &Text) -> f32 {
        (text.height.clamp(0.0, TALLEST) / 4.0).ceil()
    }

    pub fn new(text: &Text) -> Self {
        let font = FontRef::new(if text.italic { INTER_VARIABLE_ITALIC } else { INTER_VARIABLE })
            .expect("the font is part of the program");
        let weight =
            harfrust::Variation { tag: harfrust::Tag::new(b"wght"), value: if text.bold { 720.0 } else { 450.0 } };
        let (data, instance) = (ShaperData::new(&font), ShaperInstance::from_variations(&font, [weight]));
        let height = text.height.clamp(0.0, TALLEST);
        let lines = set_lines(&data.shaper(&font).instance(Some(&instance)).build(), text, height);
        let size =
            Vec2::new(lines.iter().map(|line| line.width).fold(0.0, f32::max), lines.len() as f32 * LINE * height);

        let (outlines, margin) = (font.outline_glyphs(), Self::margin(text));
        let mut pen = Pen { path: PathBuilder::new(), origin: Vec2::ZERO };
        for (row, line) in lines.iter().enumerate() {
            let start = Vec2::new((size.x - line.width) * text.align, ((row as f32 * LINE + ASCENT) * height).round());
            for (glyph, place) in line.glyphs.iter().filter_map(|(id, place)| Some((outlines.get(*id)?, place))) {
                pen.origin = start + place + margin;
                // A glyph that the font cannot draw leaves a gap.
                let _ = glyph.draw((Size::new(height), LocationRef::new(instance.coords())), &mut pen);
            }
        }
        let pixels = (size + margin * 2.0).ceil().as_uvec2().max(UVec2::ONE);
        Self { picture: Picture::Lettering { outline: pen.path.finish(), size: pixels }, size }
    }
}

fn set_lines(shaper: &Shaper<'_>, text: &Text, height: f32) -> Vec<Line> {
    let words: String = text.words.chars().take(MOST_CHARACTERS).map(|c| if c == '\t' { ' ' } else { c }).collect();
    let (scale, room) = (height / shaper.units_per_em() as f32, text.wrap.unwrap_or(f32::INFINITY));
    let mut lines = Vec::new();
    for paragraph in words.lines() {
        let mut line = Line::default();
        for word in paragraph.split_inclusive([' ', '-']) {
            let mut buffer = UnicodeBuffer::new();
            buffer.push_str(word);
            buffer.guess_segment_properties();
            let shaped = shaper.shape(buffer, ShapeOptions::new());
            let glyphs = || {
                shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, position)| {
                    let is_space = word.as_bytes().get(info.cluster as usize) == Some(&b' ');
                    let offset = Vec2::new(position.x_offset as f32, -position.y_offset as f32) * scale;
                    (GlyphId::new(info.glyph_id), offset, position.x_advance as f32 * scale, is_space)
                })
            };
            // The word goes to a new line if it does not fit, and is broken only if it does not fit there either.
            let mut needed: f32 = glyphs().filter(|(.., is_space)| !is_space).map(|(_, _, advance, _)| advance).sum();
            for (glyph, offset, advance, is_space) in glyphs() {
                if !is_space && line.width > 0.0 && line.advance + needed.max(advance) > room {
                    lines.push(std::mem::take(&mut line));
                }
                needed = 0.0;
                line.glyphs.push((glyph, offset + Vec2::X * line.advance));
                line.advance += advance;
                if !is_space {
                    line.width = line.advance;
                }
            }
        }
        lines.push(line);
    }
    lines
}

/// A font's `y` runs upward.
struct Pen {
    path: PathBuilder,
    origin: Vec2,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.origin.x + x, self.origin.y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.origin.x + x, self.origin.y - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let Vec2 { x: left, y: base } = self.origin;
        self.path.quad_to(left + x1, base - y1, left + x, base - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let Vec2 { x: left, y: base } = self.origin;
        self.path.cubic_to(left + x1, base - y1, left + x2, base - y2, left + x, base - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
