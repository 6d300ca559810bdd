//! Turns a tile's opaque pixels into collision pieces.

use glam::{IVec2, Vec2};
use image::RgbaImage;
use playproof_level::{Cell, Collision, Flips, Game, Grid, PixelRect, Problem, Tile, Tileset, bitmap};
use rustc_hash::FxHashMap;

use crate::{Aabb, Piece, units};

/// A cell is tested at this many points each way.
const SAMPLES: i32 = 16;

/// The pictures read so far, by path.
#[derive(Default)]
pub(crate) struct Masks(FxHashMap<String, RgbaImage>);

impl Masks {
    fn picture(&mut self, game: &Game, path: &str) -> Result<&RgbaImage, Problem> {
        if !self.0.contains_key(path) {
            let bytes = game.files.read(path)?;
            // Two machines may draw an SVG differently, and a level must play the same on both.
            let format =
                bitmap::format_of(&bytes).ok_or_else(|| "collision by pixels needs a PNG, BMP or GIF".to_owned());
            let pixels = format.and_then(|format| bitmap::decode(&bytes, format));
            self.0.insert(path.to_owned(), pixels.map_err(|why| Problem::error(path, why))?.into_rgba8());
        }
        Ok(&self.0[path])
    }

    /// The parts of the tile's own cell that its picture covers, where the cell is `extent` of the level's cells.
    pub fn pieces(
        &mut self,
        game: &Game,
        (tileset, tile): (&Tileset, Tile),
        (grid, extent): (&Grid, Vec2),
        role: Collision,
    ) -> Result<Vec<Piece>, Problem> {
        let Some((path, part)) = tileset.source(&tile.id().get().key) else { return Ok(Vec::new()) };
        let (picture, flips) = (self.picture(game, path)?, tile.flips());
        let part = part.unwrap_or(PixelRect::new(0.0, 0.0, picture.width() as f32, picture.height() as f32));
        let turned = |point: Vec2| if flips.has(Flips::DIAGONAL) { Vec2::new(point.y, point.x) } else { point };
        let (cell, drawn) =
            (grid.cell_box(Cell::ZERO), if tileset.fit { grid.cell.as_vec2() } else { turned(part.size) });
        let corner = cell.min + Vec2::new(0.0, cell.size.y - drawn.y) + tileset.offset;
        let is_opaque = |sample: IVec2| {
            let mut at = (grid.to_pixels((sample.as_vec2() + 0.5) / SAMPLES as f32) - corner) / drawn;
            at.x = if flips.has(Flips::HORIZONTAL) { 1.0 - at.x } else { at.x };
            at.y = if flips.has(Flips::VERTICAL) { 1.0 - at.y } else { at.y };
            let pixel = (part.min + turned(at) * part.size).as_uvec2();
            let pixel = picture.get_pixel_checked(pixel.x, pixel.y).filter(|_| at.floor() == Vec2::ZERO);
            pixel.is_some_and(|pixel| pixel[3] >= 128 && tileset.transparent.is_none_or(|color| color.0 != pixel.0))
        };

        // Each row's runs lengthen a box that ends above them, or else begin one.
        let mut boxes: Vec<Aabb> = Vec::new();
        for y in 0..SAMPLES {
            let opaque: Vec<i32> = (0..SAMPLES).filter(|x| is_opaque(IVec2::new(*x, y))).collect();
            for run in opaque.chunk_by(|left, right| left + 1 == *right) {
                let row = Aabb { min: IVec2::new(run[0], y), max: IVec2::new(run[0] + run.len() as i32, y + 1) };
                match boxes.iter_mut().find(|above| above.min.x == row.min.x && above.max == row.max.with_y(y)) {
                    Some(above) => above.max = row.max,
                    None => boxes.push(row),
                }
            }
        }
        let place = |sample: IVec2| units::point(sample.as_vec2() / SAMPLES as f32 * extent);
        Ok(boxes.into_iter().map(|it| Piece::flat(Aabb { min: place(it.min), max: place(it.max) }, role)).collect())
    }
}
