//! Finds few rectangles that paint a picture, by peeling them off from the last painted to the first.
//!
//! A peeled cell may have had any colour before, so the next rectangle is one whose unpeeled cells share a colour.
//! Peeling more never hurts, so only rectangles that cannot grow are tried. One colour is left: the background.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::painting::MOST_RECTANGLES;

/// A bit for each column, the leftmost lowest.
type Row = u128;

/// Up to this many rectangles the search tries everything, and so finds the fewest.
const EXACT: usize = 4;
/// How many part-peeled pictures are carried from one rectangle to the next, in each attempt.
const BEAMS: [usize; 3] = [1, 8, 64];
/// Rows that those attempts may look at in all. Counting, and not timing, keeps the result the same everywhere.
const EFFORT: usize = 20_000_000;
/// In corners: how much less promising a rectangle is when it takes only part of a patch of its colour.
const PART_PENALTY: u32 = 6;

pub(super) struct Board {
    /// For each colour, its cells.
    colors: Vec<Vec<Row>>,
    width: usize,
    /// The cells that differ from the one to their right, and from the one below.
    unlike_right: Vec<Row>,
    unlike_below: Vec<Row>,
    /// The colour with most cells along the border.
    likely_background: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub color: usize,
    span: Row,
    top: usize,
    bottom: usize,
}

impl Stroke {
    pub fn columns(&self) -> Range<usize> {
        self.span.trailing_zeros() as usize..(Row::BITS - self.span.leading_zeros()) as usize
    }

    pub fn rows(&self) -> Range<usize> {
        self.top..self.bottom + 1
    }
}

#[derive(Clone)]
struct Peeled {
    left: Vec<Row>,
    strokes: Vec<Stroke>,
    /// The corners that are left, and the penalties so far. Lower is more promising.
    cost: u32,
}

/// The background's colour, and the rectangles in painting order.
type Painting = (usize, Vec<Stroke>);

pub(super) fn fewest(board: &Board) -> Option<Painting> {
    let (mut best, mut effort) = (None, EFFORT);
    let fewer = |best: &Option<Painting>| best.as_ref().map_or(MOST_RECTANGLES, |best| best.1.len().saturating_sub(1));
    for beam in BEAMS {
        best = board.search(beam, fewer(&best), &mut effort).or(best);
        if best.as_ref().is_none_or(|best| best.1.len() <= EXACT) {
            break;
        }
    }
    // Each rectangle adds at most two edges each way.
    if board.width.max(board.height()) <= 2 * EXACT + 1 {
        effort = usize::MAX;
        best = board.search(usize::MAX, fewer(&best).min(EXACT), &mut effort).or(best);
    }
    best
}

impl Board {
    pub const SIDE: usize = Row::BITS as usize;

    /// `cells` holds each cell's colour, row by row.
    pub fn new(cells: &[u8], width: usize, color_count: usize) -> Self {
        let blank = vec![0; cells.len() / width];
        let (mut colors, mut on_border) = (vec![blank.clone(); color_count], vec![0; color_count]);
        let (mut unlike_right, mut unlike_below) = (blank.clone(), blank);
        for (at, color) in cells.iter().enumerate() {
            let (x, y) = (at % width, at / width);
            let (right, below) = (cells.get(at + 1).filter(|_| x + 1 < width), cells.get(at + width));
            colors[usize::from(*color)][y] |= 1 << x;
            unlike_right[y] |= Row::from(right.is_some_and(|right| right != color)) << x;
            unlike_below[y] |= Row::from(below.is_some_and(|below| below != color)) << x;
            on_border[usize::from(*color)] += u32::from(x == 0 || y == 0 || right.is_none() || below.is_none());
        }
        let likely_background = (0..color_count).max_by_key(|color| on_border[*color]).unwrap_or(0);
        Self { colors, width, unlike_right, unlike_below, likely_background }
    }

    fn height(&self) -> usize {
        self.unlike_right.len()
    }

    fn whole_row(&self) -> Row {
        Row::MAX >> (Self::SIDE - self.width)
    }

    /// A painting of at most `most` rectangles, keeping the `beam` most promising pictures after each.
    fn search(&self, beam: usize, most: usize, effort: &mut usize) -> Option<Painting> {
        if self.colors.len() == 1 {
            return Some((0, Vec::new()));
        }
        let left = vec![self.whole_row(); self.height()];
        let cost = self.corners(0..self.height(), |y| left[y]);
        let mut pictures = vec![Peeled { left, strokes: Vec::new(), cost }];
        for spare in (0..most).rev() {
            let mut choices = Vec::new();
            for picture in &pictures {
                let present = self.colors_in(&picture.left);
                *effort = effort.checked_sub(self.colors.len() * self.height())?;
                for (color, own) in &present {
                    for stroke in self.largest_strokes(*color, own, &picture.left, effort)? {
                        let inside = |y: usize| if stroke.rows().contains(&y) { stroke.span } else { 0 };
                        let takes_all = own.iter().enumerate().all(|(y, cells)| cells & !inside(y) == 0);
                        // Each colour but the background needs a rectangle of its own.
                        let needed = present.len() - 1 - usize::from(takes_all);
                        if needed == 0 {
                            let (background, _) = present.iter().find(|(other, _)| other != color)?;
                            let strokes = picture.strokes.iter().copied().chain([stroke]).rev().collect();
                            return Some((*background, strokes));
                        }
                        if needed <= spare {
                            *effort = effort.checked_sub(4 * stroke.rows().len())?;
                            choices.push((self.cost_after(picture, stroke, own), !takes_all, picture, stroke));
                        }
                    }
                }
            }
            choices.sort_by_key(|(cost, leaves_some, ..)| (*cost, *leaves_some));
            let mut seen = FxHashSet::default();
            let peeled = choices.into_iter().map(|(cost, _, picture, stroke)| {
                let mut next = Peeled { cost, ..picture.clone() };
                next.left[stroke.rows()].iter_mut().for_each(|row| *row &= !stroke.span);
                next.strokes.push(stroke);
                next
            });
            pictures = peeled.filter(|next| seen.insert(next.left.clone())).take(beam).collect();
        }
        None
    }

    /// Each colour that has cells among `left`, with those cells.
    fn colors_in(&self, left: &[Row]) -> Vec<(usize, Vec<Row>)> {
        let own = |cells: &Vec<Row>| cells.iter().zip(left).map(|(cells, left)| cells & left).collect::<Vec<_>>();
        self.colors.iter().map(own).enumerate().filter(|(_, own)| own.iter().any(|row| *row != 0)).collect()
    }

    /// Every rectangle that holds some of `own` and nothing else of `left`, and that cannot grow.
    fn largest_strokes(&self, color: usize, own: &[Row], left: &[Row], effort: &mut usize) -> Option<Vec<Stroke>> {
        let open = |y: usize| own.get(y).map_or(0, |own| (own | !left[y]) & self.whole_row());
        let mut strokes = Vec::new();
        for top in 0..=own.iter().rposition(|row| *row != 0)? {
            let above = top.checked_sub(1).map_or(0, open);
            let (mut columns, mut met) = (open(top), 0);
            for (bottom, own) in own.iter().enumerate().skip(top) {
                if columns & !above == 0 {
                    break;
                }
                *effort = effort.checked_sub(1)?;
                met |= own;
                let below = open(bottom + 1);
                if columns & !below != 0 && columns & met != 0 {
                    let stuck = |span: &Row| span & !above != 0 && span & !below != 0 && span & met != 0;
                    strokes.extend(spans(columns).filter(stuck).map(|span| Stroke { color, span, top, bottom }));
                }
                columns &= below;
            }
        }
        Some(strokes)
    }

    fn cost_after(&self, picture: &Peeled, stroke: Stroke, own: &[Row]) -> u32 {
        let Stroke { span, top, bottom, color } = stroke;
        let near = top.saturating_sub(1)..(bottom + 2).min(self.height());
        let after = |y: usize| if stroke.rows().contains(&y) { picture.left[y] & !span } else { picture.left[y] };
        let corners_gone = self.corners(near.clone(), |y| picture.left[y]) - self.corners(near, after);
        let takes_part =
            own[stroke.rows()].iter().any(|row| ((row & span) << 1 | (row & span) >> 1) & row & !span != 0)
                || (top > 0 && own[top - 1] & own[top] & span != 0)
                || own.get(bottom + 1).is_some_and(|below| below & own[bottom] & span != 0);
        let penalty = u32::from(takes_part) * PART_PENALTY * if color == self.likely_background { 3 } else { 1 };
        picture.cost + penalty - corners_gone
    }

    /// The points between `rows` at which an upright and a level edge of unpeeled cells meet.
    fn corners(&self, rows: Range<usize>, left: impl Fn(usize) -> Row) -> u32 {
        let between = |y: usize| {
            let (upper, lower) = (left(y - 1), left(y));
            let upright = (self.unlike_right[y - 1] & upper & upper >> 1) | (self.unlike_right[y] & lower & lower >> 1);
            let level = self.unlike_below[y - 1] & upper & lower;
            (upright & (level | level >> 1)).count_ones()
        };
        (rows.start + 1..rows.end).map(between).sum()
    }
}

/// Each unbroken stretch of set bits.
fn spans(mut row: Row) -> impl Iterator<Item = Row> {
    std::iter::from_fn(move || {
        let span = row & !row.wrapping_add(row & row.wrapping_neg());
        row &= !span;
        (span != 0).then_some(span)
    })
}
