//! Sets text in any script: a font for each character, shaping, line breaks, and right-to-left order.

use std::ops::Range;

use glam::Vec2;
use harfrust::{Direction, ShapeOptions, UnicodeBuffer};
use playproof_sim::drawing::Text;
use skrifa::{GlyphId, MetadataProvider};
use unicode_bidi::{BidiInfo, Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};

use crate::fonts::Face;

/// In font sizes: from one line to the next, and from a line's top to its baseline.
const LINE: f32 = 1.21;
const ASCENT: f32 = 0.97;
const MOST_CHARACTERS: usize = 16_384;
pub(crate) const TALLEST: f32 = 4096.0;

pub(crate) struct Setting {
    /// The box of its lines.
    pub size: Vec2,
    pub glyphs: Vec<Glyph>,
}

#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    pub face: usize,
    pub id: GlyphId,
    /// Its place on the baseline, from the box's corner.
    pub at: Vec2,
    /// How many characters of the text come before its own.
    pub character: usize,
}

/// A glyph that has no line yet, so that its `at` is only an offset.
struct Shaped {
    glyph: Glyph,
    advance: f32,
    level: Level,
    is_space: bool,
    /// Whether a line may start with it, and whether it can do so if it must.
    starts_word: bool,
    starts_cluster: bool,
}

/// A stretch of a paragraph that is shaped in one go.
struct Run {
    bytes: Range<usize>,
    face: usize,
    level: Level,
    script: Script,
}

/// `order` is the faces to try for each character.
pub(crate) fn set(text: &Text, faces: &[Face], order: &[usize]) -> Setting {
    let words: String = text.words.chars().take(MOST_CHARACTERS).map(|c| if c == '\t' { ' ' } else { c }).collect();
    let height = text.height.clamp(0.0, TALLEST);
    let (mut lines, mut before) = (Vec::new(), 0);
    for paragraph in words.split_inclusive('\n') {
        let shaped = shape(paragraph.trim_end_matches(['\n', '\r']), before, height, text.bold, faces, order);
        lines.extend(broken(&shaped, text.wrap.unwrap_or(f32::INFINITY)).into_iter().map(|line| lay(&shaped[line])));
        before += paragraph.chars().count();
    }
    let width = lines.iter().map(|(_, width)| *width).fold(0.0, f32::max);
    let size = Vec2::new(width, lines.len().max(1) as f32 * LINE * height);
    let glyphs = lines.into_iter().enumerate().flat_map(|(row, (glyphs, own_width))| {
        let start = Vec2::new((width - own_width) * text.align, (row as f32 * LINE + ASCENT) * height);
        glyphs.into_iter().map(move |glyph| Glyph { at: glyph.at + start, ..glyph })
    });
    Setting { size, glyphs: glyphs.collect() }
}

fn runs(paragraph: &str, faces: &[Face], order: &[usize]) -> Vec<Run> {
    let levels = ParagraphBidiInfo::new(paragraph, None).levels;
    let maps: Vec<_> = faces.iter().map(|face| face.font().charmap()).collect();
    let mut runs = Vec::<Run>::new();
    for (at, character) in paragraph.char_indices() {
        let (script, end) = (character.script(), at + character.len_utf8());
        let first_with_it = order.iter().copied().find(|face| maps[*face].map(character).is_some());
        // An accent or a joiner stays with its letter, whichever font that came from.
        let held = runs.last().filter(|_| script == Script::Inherited).map(|run| run.face);
        let face = held.or(first_with_it).unwrap_or(order[0]);
        let is_shared = |script| matches!(script, Script::Common | Script::Inherited);
        match runs.last_mut().filter(|run| (run.face, run.level) == (face, levels[at])) {
            Some(run) if is_shared(script) || run.script == script => run.bytes.end = end,
            Some(run) if is_shared(run.script) => (run.bytes.end, run.script) = (end, script),
            _ => runs.push(Run { bytes: at..end, face, level: levels[at], script }),
        }
    }
    runs
}

/// In reading order. `before` counts the characters of earlier paragraphs.
fn shape(paragraph: &str, before: usize, height: f32, bold: bool, faces: &[Face], order: &[usize]) -> Vec<Shaped> {
    let breaks: Vec<usize> = unicode_linebreak::linebreaks(paragraph).map(|(at, _)| at).collect();
    let starts: Vec<usize> = paragraph.char_indices().map(|(at, _)| at).collect();
    let mut shaped = Vec::new();
    for run in runs(paragraph, faces, order) {
        let (face, mut buffer) = (&faces[run.face], UnicodeBuffer::new());
        let font = face.font();
        let shaper = face.data.shaper(&font).instance(Some(&face.instances[usize::from(bold)])).build();
        buffer.push_str(&paragraph[run.bytes.clone()]);
        buffer.set_direction(if run.level.is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        let (output, scale) = (shaper.shape(buffer, ShapeOptions::new()), height / shaper.units_per_em().max(1) as f32);
        let mut glyphs: Vec<_> = output.glyph_infos().iter().zip(output.glyph_positions()).collect();
        if run.level.is_rtl() {
            glyphs.reverse();
        }
        let mut cluster = None;
        shaped.extend(glyphs.into_iter().map(|(info, position)| {
            let byte = run.bytes.start + info.cluster as usize;
            let (starts_cluster, character) =
                (cluster.replace(byte) != Some(byte), starts.partition_point(|at| *at < byte));
            let at = Vec2::new(position.x_offset as f32, -position.y_offset as f32) * scale;
            Shaped {
                glyph: Glyph { face: run.face, id: GlyphId::new(info.glyph_id), at, character: before + character },
                advance: position.x_advance as f32 * scale,
                level: run.level,
                is_space: paragraph.as_bytes().get(byte) == Some(&b' '),
                starts_word: starts_cluster && breaks.binary_search(&byte).is_ok(),
                starts_cluster,
            }
        }));
    }
    shaped
}

/// A word goes to a new line if it does not fit, and is broken only if it does not fit there either.
fn broken(shaped: &[Shaped], room: f32) -> Vec<Range<usize>> {
    /// So that a text fits the width that it was measured to have.
    const SLACK: f32 = 0.01;
    let (mut lines, mut start, mut word, mut width) = (Vec::new(), 0, 0, 0.0);
    for (index, glyph) in shaped.iter().enumerate() {
        word = if glyph.starts_word { index } else { word };
        if !glyph.is_space
            && width + glyph.advance > room + SLACK
            && index > start
            && (word > start || glyph.starts_cluster)
        {
            let next = if word > start { word } else { index };
            lines.push(start..next);
            (start, width) = (next, shaped[next..index].iter().map(|glyph| glyph.advance).sum());
        }
        width += glyph.advance;
    }
    lines.push(start..shaped.len());
    lines
}

/// One line from left to right, and its width without the spaces at its end.
fn lay(line: &[Shaped]) -> (Vec<Glyph>, f32) {
    let line = &line[..line.iter().rposition(|glyph| !glyph.is_space).map_or(0, |last| last + 1)];
    let (levels, mut width) = (line.iter().map(|glyph| glyph.level).collect::<Vec<_>>(), 0.0);
    let placed = BidiInfo::reorder_visual(&levels).into_iter().filter_map(|index| {
        let Shaped { glyph, advance, is_space, .. } = line[index];
        let at = glyph.at + Vec2::X * width;
        width += advance;
        (!is_space).then_some(Glyph { at, ..glyph })
    });
    (placed.collect(), width)
}
