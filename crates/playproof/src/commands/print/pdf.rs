//! Writes the pages, with their cut marks and a ruler.

use glam::{UVec2, Vec2};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::{
    Picture,
    layout::{Block, MARGIN, Page},
};

const POINTS_A_MILLIMETRE: f32 = 72.0 / 25.4;
/// A cut mark starts and ends this far from its block.
const MARK: [f32; 2] = [1.0, 4.0];
const RULER: u8 = 50;
const FONT: Name<'_> = Name(b"F");

fn name_of(piece: usize) -> String {
    format!("P{piece}")
}

pub fn write(title: &str, paper: Vec2, pages: &[Page], pictures: &[Picture]) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, font, info] = [(); 4].map(|()| next.bump());
    let images: Vec<Ref> = pictures.iter().map(|_| next.bump()).collect();
    let leaves: Vec<[Ref; 2]> = pages.iter().map(|_| [next.bump(), next.bump()]).collect();
    pdf.catalog(catalog).pages(tree).viewer_preferences().pair(Name(b"PrintScaling"), Name(b"None"));
    pdf.document_info(info).title(TextStr(title));
    pdf.pages(tree).kids(leaves.iter().map(|[leaf, _]| *leaf)).count(pages.len() as i32);
    pdf.type1_font(font).base_font(Name(b"Helvetica")).encoding_predefined(Name(b"WinAnsiEncoding"));
    for (id, picture) in images.iter().zip(pictures) {
        let mut image = pdf.image_xobject(*id, &picture.jpeg);
        image.filter(Filter::DctDecode);
        image.width(picture.pixels.x as i32).height(picture.pixels.y as i32).bits_per_component(8);
        image.color_space().device_rgb();
    }
    for (number, (page, [leaf, drawing])) in pages.iter().zip(leaves).enumerate() {
        let note = format!("{title}, page {} of {}.  {}", number + 1, pages.len(), page.note);
        pdf.stream(drawing, &draw(page, paper, &note));
        let (mut leaf, points) = (pdf.page(leaf), paper * POINTS_A_MILLIMETRE);
        leaf.parent(tree).media_box(Rect::new(0.0, 0.0, points.x, points.y)).contents(drawing);
        let mut resources = leaf.resources();
        resources.fonts().pair(FONT, font);
        let used: std::collections::BTreeSet<usize> =
            page.blocks.iter().flat_map(|block| block.pieces.clone()).collect();
        let mut objects = resources.x_objects();
        used.into_iter().for_each(|piece| _ = objects.pair(Name(name_of(piece).as_bytes()), images[piece]));
    }
    pdf.finish()
}

fn draw(page: &Page, paper: Vec2, note: &str) -> Vec<u8> {
    let mut content = Content::new();
    // From here on: millimetres, with y down.
    content.transform([POINTS_A_MILLIMETRE, 0.0, 0.0, -POINTS_A_MILLIMETRE, 0.0, paper.y * POINTS_A_MILLIMETRE]);
    for block in &page.blocks {
        draw_pieces(&mut content, block);
        if block.is_cut {
            draw_marks(&mut content, block);
        }
    }
    let foot = Vec2::new(MARGIN, paper.y - MARGIN + 1.0);
    line(&mut content, foot, foot + Vec2::X * f32::from(RULER));
    for tick in (0..=RULER).step_by(10).map(|along| foot + Vec2::X * f32::from(along)) {
        line(&mut content, tick, tick - Vec2::Y * 1.5);
    }
    content.set_stroke_gray(0.0).set_line_width(0.15).stroke();
    // The standard fonts have Latin-1, and the pieces' own text is in their pictures.
    let letters: Vec<u8> = format!("{RULER} mm      {note}").chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect();
    content.begin_text().set_font(FONT, 2.6).set_text_matrix([
        1.0,
        0.0,
        0.0,
        -1.0,
        foot.x + f32::from(RULER) + 2.0,
        foot.y,
    ]);
    content.show(Str(&letters)).end_text();
    content.finish().to_vec()
}

fn line(content: &mut Content, from: Vec2, to: Vec2) {
    content.move_to(from.x, from.y).line_to(to.x, to.y);
}

fn draw_pieces(content: &mut Content, block: &Block) {
    for (piece, index) in block.pieces.iter().zip(0..) {
        let cell = block.corner + UVec2::new(index % block.columns, index / block.columns).as_vec2() * block.cell;
        let (size, start) = block.part_of.unwrap_or((block.cell, Vec2::ZERO));
        let corner = cell - start;
        content.save_state().rect(cell.x, cell.y, block.cell.x, block.cell.y).clip_nonzero().end_path();
        content.transform(match block.is_turned {
            true => [0.0, size.y, size.x, 0.0, corner.x, corner.y],
            false => [size.x, 0.0, 0.0, -size.y, corner.x, corner.y + size.y],
        });
        content.x_object(Name(name_of(*piece).as_bytes())).restore_state();
        if block.is_cut {
            content.set_stroke_gray(0.7).set_line_width(0.08).rect(cell.x, cell.y, block.cell.x, block.cell.y).stroke();
        }
    }
}

/// At both ends of each cut.
fn draw_marks(content: &mut Content, block: &Block) {
    let (cells, [near, far]) = (block.cells(), MARK);
    for (across, along) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        for cut in 0..=cells.as_vec2().dot(across) as u32 {
            let start = block.corner + across * block.cell * cut as f32;
            let end = start + along * block.cell * cells.as_vec2();
            line(content, start - along * near, start - along * far);
            line(content, end + along * near, end + along * far);
        }
    }
    content.set_stroke_gray(0.0).set_line_width(0.15).stroke();
}
