//! Puts pieces on pages at true size. Lengths are millimetres from a page's top left corner.

use glam::{UVec2, Vec2};

use super::Piece;

/// What a printer may not reach, with room for the cut marks. The foot has the ruler too.
pub const MARGIN: f32 = 10.0;
const FOOT: f32 = 6.0;
/// Between blocks: room for the cut marks of both.
const BLOCK_GAP: f32 = 9.0;
const MOST_PAGES: usize = 500;

/// Cells of one size, edge to edge, so that one cut serves two.
pub struct Block {
    pub corner: Vec2,
    pub cell: Vec2,
    pub columns: u32,
    /// By position in the list of pieces, row by row.
    pub pieces: Vec<usize>,
    /// For a part of a piece: the piece's size as it lies, and where in that the cell starts.
    pub part_of: Option<(Vec2, Vec2)>,
    /// Whether its pieces lie a quarter turn round.
    pub is_turned: bool,
    pub is_cut: bool,
}

impl Block {
    pub fn cells(&self) -> UVec2 {
        let count = self.pieces.len() as u32;
        UVec2::new(self.columns.min(count), count.div_ceil(self.columns))
    }
}

#[derive(Default)]
pub struct Page {
    pub blocks: Vec<Block>,
    pub note: String,
}

pub fn pages(pieces: &[Piece], paper: Vec2) -> Result<Vec<Page>, String> {
    let room = paper - 2.0 * MARGIN - Vec2::new(0.0, FOOT);
    let (mut pages, mut by_size) = (Vec::new(), Vec::<(Vec2, Vec<usize>)>::new());
    for (index, piece) in pieces.iter().enumerate() {
        let copies = std::iter::repeat_n(index, piece.count as usize);
        if piece.is_page || piece.size.cmpgt(room).any() {
            copies.take(MOST_PAGES + 1).for_each(|_| split(index, piece, room, &mut pages));
        } else if let Some((_, alike)) = by_size.iter_mut().find(|(size, _)| *size == piece.size) {
            alike.extend(copies);
        } else {
            by_size.push((piece.size, copies.collect()));
        }
        check_count(&pages)?;
    }
    let mut used = room.y;
    for (cell, alike) in &by_size {
        let (columns, mut rest) = ((room.x / cell.x) as u32, &alike[..]);
        while !rest.is_empty() {
            if used + cell.y > room.y {
                pages.push(Page::default());
                check_count(&pages)?;
                used = 0.0;
            }
            let fitting = (((room.y - used) / cell.y) as u32).max(1) * columns;
            let pieces = rest.split_off(..rest.len().min(fitting as usize)).unwrap_or_default().to_vec();
            let corner = Vec2::new(MARGIN + (room.x - columns as f32 * cell.x) / 2.0, MARGIN + used);
            let block = Block { corner, cell: *cell, columns, pieces, part_of: None, is_turned: false, is_cut: true };
            used += block.cells().y as f32 * cell.y + BLOCK_GAP;
            pages.last_mut().into_iter().zip([block]).for_each(|(page, block)| page.blocks.push(block));
        }
    }
    Ok(pages)
}

fn check_count(pages: &[Page]) -> Result<(), String> {
    if pages.len() > MOST_PAGES { Err(format!("the pieces are past the limit of {MOST_PAGES} pages")) } else { Ok(()) }
}

/// Into equal parts, a page each, lying whichever way needs fewer.
fn split(index: usize, piece: &Piece, room: Vec2, pages: &mut Vec<Page>) {
    let (parts_of, turned) = (|size: Vec2| (size / room).ceil().as_uvec2(), Vec2::new(piece.size.y, piece.size.x));
    let is_turned = parts_of(turned).element_product() < parts_of(piece.size).element_product();
    let whole = if is_turned { turned } else { piece.size };
    let (parts, cell) = (parts_of(whole), whole / parts_of(whole).as_vec2());
    for part in (0..parts.y).flat_map(|row| (0..parts.x).map(move |column| UVec2::new(column, row))) {
        let block = Block {
            corner: MARGIN + (room - cell) / 2.0,
            cell,
            columns: 1,
            pieces: vec![index],
            part_of: Some((whole, part.as_vec2() * cell)),
            is_turned,
            is_cut: !piece.is_page,
        };
        let note = match parts.element_product() {
            1 => piece.name.clone(),
            _ => format!("{}: row {} of {}, column {} of {}", piece.name, part.y + 1, parts.y, part.x + 1, parts.x),
        };
        pages.push(Page { blocks: vec![block], note });
    }
}
