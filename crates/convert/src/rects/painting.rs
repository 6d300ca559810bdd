//! A picture as a background with rectangles painted over it, one after another.

use std::ops::Range;

use super::{
    bits::BitReader,
    colors::{self, Palette, Pixel},
    header::Header,
    search::{self, Board},
};

pub(super) const MOST_RECTANGLES: usize = 255;

/// `None` for a picture too detailed to search.
pub(super) fn write(header: Header, pixels: &[Pixel]) -> Option<Vec<u8>> {
    // A row or a column like the one before it needs no edge of its own, so the search sees only the others.
    let width = header.width as usize;
    let row = |y: usize| &pixels[y * width..][..width];
    let tops = changes(header.rows() as usize, |y| row(y) != row(y - 1))?;
    let lefts = changes(width, |x| tops.iter().any(|y| row(*y)[x] != row(*y)[x - 1]))?;
    let cells: Vec<Pixel> = tops.iter().flat_map(|y| lefts.iter().map(|x| row(*y)[*x])).collect();
    let (colors, indices) = colors::indexed(&cells)?;
    let (background, strokes) = search::fewest(&Board::new(&indices, lefts.len(), colors.len()))?;

    let (mut out, mut palette) = (header.write(), Palette::new(header.gamut));
    palette.write(&mut out, colors[background]);
    out.length(strokes.len() as u32 + 1);
    for stroke in strokes {
        palette.write(&mut out, colors[stroke.color]);
        for (span, edges, side) in [(stroke.columns(), &lefts, header.width), (stroke.rows(), &tops, header.rows())] {
            let [start, end] = [span.start, span.end].map(|edge| edges.get(edge).map_or(side, |at| *at as u32));
            out.below(start, side);
            out.below(end - start - 1, side - start);
        }
    }
    Some(out.finish())
}

/// The first line and each that `differs` from the one before it, unless there are more than a board holds.
fn changes(lines: usize, differs: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
    let found: Vec<usize> = (0..lines).filter(|line| *line == 0 || differs(*line)).take(Board::SIDE + 1).collect();
    (found.len() <= Board::SIDE).then_some(found)
}

pub(super) fn read(header: Header, mut input: BitReader<'_>, pixels: &mut [Pixel]) {
    let mut palette = Palette::new(header.gamut);
    let sides = [header.width, header.rows()];
    let mut rectangles = vec![(palette.read(&mut input), sides.map(|side| 0..side as usize))];
    for _ in 0..(input.length() as usize - 1).min(MOST_RECTANGLES) {
        let color = palette.read(&mut input);
        let span = |side: u32| {
            let start = input.below(side);
            start as usize..(start + input.below(side - start)) as usize + 1
        };
        rectangles.push((color, sides.map(span)));
    }

    // Each pixel is written once, however many rectangles lie over it.
    let [columns, rows] = [0, 1].map(|axis| bands(rectangles.iter().map(|(_, spans)| &spans[axis])));
    let width = header.width as usize;
    for band in rows {
        let crossing: Vec<_> = rectangles.iter().filter(|(_, [_, rows])| rows.contains(&band.start)).collect();
        let (first, others) = pixels[band.start * width..band.end * width].split_at_mut(width);
        for part in &columns {
            if let Some((color, _)) = crossing.iter().rfind(|(_, [columns, _])| columns.contains(&part.start)) {
                first[part.clone()].fill(*color);
            }
        }
        others.chunks_mut(width).for_each(|row| row.copy_from_slice(first));
    }
}

/// The stretches between the ends of `spans`.
fn bands<'a>(spans: impl Iterator<Item = &'a Range<usize>>) -> Vec<Range<usize>> {
    let mut edges: Vec<usize> = spans.flat_map(|span| [span.start, span.end]).collect();
    edges.sort_unstable();
    edges.dedup();
    edges.windows(2).map(|pair| pair[0]..pair[1]).collect()
}
