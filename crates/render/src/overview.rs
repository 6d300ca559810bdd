//! A large tile layer seen from afar: one texel for each cell, in its tile's average colour.

use glam::{Affine2, UVec2};
use image::RgbaImage;
use playproof_level::{CHUNK_SIDE, Cell, CellRect, TileLayer};
use rustc_hash::FxHashMap;

use crate::{
    Pictures,
    brush::Brush,
    gpu::Page,
    picture,
    quad::{Bounds, Quad, style},
    survey::{self, Survey},
    tile_art::{TileArt, TileArts},
};

/// In cells.
const SHEET_SIDE: i32 = 8 * CHUNK_SIDE;

#[derive(Default)]
pub(crate) struct Overview {
    /// By position, counted in sheets.
    sheets: FxHashMap<Cell, Sheet>,
}

struct Sheet {
    page: Option<Page>,
    /// The blocks whose texels are yet to be made, by their first cells.
    stale: Vec<Cell>,
}

fn squares_over(area: CellRect, side: i32) -> impl Iterator<Item = Cell> {
    let [first, last] = [area.origin, area.end() - 1].map(|cell| cell.div_euclid(Cell::splat(side)));
    CellRect::spanning(first, last).cells()
}

impl Overview {
    pub fn forget(&mut self, cells: CellRect) {
        for origin in squares_over(cells, CHUNK_SIDE).map(|block| block * CHUNK_SIDE) {
            let sheet = self.sheets.get_mut(&origin.div_euclid(Cell::splat(SHEET_SIDE)));
            sheet.filter(|sheet| !sheet.stale.contains(&origin)).into_iter().for_each(|sheet| sheet.stale.push(origin));
        }
    }

    pub fn draw(&mut self, brush: &mut Brush<'_>, survey: &Survey, layer: &TileLayer, arts: &TileArts) {
        let basis = survey.grid.basis();
        for key in squares_over(layer.bounds, SHEET_SIDE) {
            let area = CellRect { origin: key * SHEET_SIDE, size: UVec2::splat(SHEET_SIDE as u32) };
            let placement = Affine2::from_mat2_translation(basis, basis * area.origin.as_vec2());
            let Some(bounds) = Bounds::placed(area.size.as_vec2(), &placement).intersection(brush.clip) else {
                continue;
            };
            let sheet = self.sheets.entry(key).or_insert_with(|| Sheet {
                page: None,
                stale: squares_over(area, CHUNK_SIDE).map(|block| block * CHUNK_SIDE).collect(),
            });
            for block in sheet.stale.drain(..).filter_map(|origin| survey.blocks.get(&(origin.y, origin.x))) {
                let page = sheet.page.get_or_insert_with(|| brush.gpu.page(area.size));
                let texels = texels_of(brush.pictures, layer, arts, block);
                brush.gpu.write(page, (block.area.origin - area.origin).as_uvec2(), &texels);
            }
            let Some(page) = &sheet.page else { continue };
            let quad = Quad {
                bounds,
                origin: placement.translation,
                to_local: basis.inverse().to_cols_array(),
                slot: [0.0, 0.0, SHEET_SIDE as f32, SHEET_SIDE as f32],
                color: [u8::MAX; 4],
                style: Quad::turned(basis) | if Quad::turned(basis) == 0 { style::CRISP } else { style::NEAREST },
            };
            brush.mesh.push(quad, Some(&page.binding));
        }
    }
}

fn texels_of(pictures: &mut Pictures, layer: &TileLayer, arts: &TileArts, block: &survey::Block) -> RgbaImage {
    let mut texels = RgbaImage::new(block.area.size.x, block.area.size.y);
    let mut add = |cell: Cell, art: &TileArt, neighbours: u8| {
        let local = (cell - block.area.origin).as_uvec2();
        let texel = texels.get_pixel_mut(local.x, local.y);
        texel.0 =
            art.flipbooks(cell, neighbours).fold(texel.0, |below, top| picture::over(top.average(pictures), below));
    };
    survey::each_tile(layer, arts, block.area, |cell, _, art, neighbours| add(cell, art, neighbours));
    for loose in block.loose.iter().map(|index| &layer.loose[*index]) {
        arts.get(loose.tile.id()).into_iter().for_each(|art| add(loose.cell, art, 0));
    }
    texels
}
