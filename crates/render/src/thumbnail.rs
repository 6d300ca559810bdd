//! Small pictures of tiles, sprites and textures, for palettes. Each is `side` on its longer side, and not premultiplied.

use glam::{Affine2, UVec2, Vec2};
use image::{
    RgbaImage,
    imageops::{self, FilterType},
};
use playproof_level::{Cell, Flips, Game, Grid, PixelRect, Sprite, Tile};

use crate::{
    Pictures,
    picture::{self, Detail},
    pictures::Region,
    sprite_art::SpriteArt,
    tile_art::{self, TileArt},
};

const LONGEST_SIDE: u32 = 2048;

impl Pictures {
    /// The tile as it looks on the surface of a wide stretch of its own terrain.
    pub fn tile_thumbnail(&mut self, game: &Game, tile: Tile, side: u32) -> RgbaImage {
        self.follow(game);
        let art = TileArt::new(self, game, tile.id());
        let regions: Vec<Region> = art.flipbooks(Cell::ZERO, tile_art::ON_SURFACE).map(|book| book.first()).collect();
        let thumbnail = self.stacked(&regions, side);
        let size = UVec2::from(thumbnail.dimensions()).as_vec2();
        let flips = Flips::from_bits(tile.flips().bits() & !Flips::TURN.bits());
        let turned = Affine2::from_mat2(tile_art::turning(&Grid::default(), flips));
        let new_size = turned.transform_vector2(size).abs();
        RgbaImage::from_fn(new_size.x as u32, new_size.y as u32, |x, y| {
            let from =
                turned.inverse().transform_point2(UVec2::new(x, y).as_vec2() + 0.5 - new_size / 2.0) + size / 2.0;
            *thumbnail.get_pixel(from.x as u32, from.y as u32)
        })
    }

    /// The sprite at rest, without the empty space around it.
    pub fn sprite_thumbnail(&mut self, game: &Game, sprite: &str, side: u32) -> RgbaImage {
        self.follow(game);
        let region = self.icon(game, sprite);
        self.stacked(&[region], side)
    }

    pub fn texture_thumbnail(&mut self, game: &Game, path: &str, side: u32) -> RgbaImage {
        self.follow(game);
        let region = self.whole(path, None);
        self.stacked(&[region], side)
    }

    /// The manifest's `icon`, if it names one.
    pub fn game_icon(&mut self, game: &Game, side: u32) -> Option<RgbaImage> {
        Some(self.texture_thumbnail(game, game.manifest.icon.as_ref()?, side))
    }

    /// The part of the sprite's first frame at rest that has something in it.
    pub(crate) fn icon(&mut self, game: &Game, sprite: &str) -> Region {
        let frame = SpriteArt::new(self, game, sprite).frame(self, Sprite::RESTING, 0, 0);
        let detail = Detail::for_zoom(128.0 / frame.size.max_element() as f32).min(Detail::FULL);
        let texels = self.texels(frame, detail);
        let inked = texels.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 96).map(|(x, y, _)| UVec2::new(x, y));
        let ink = PixelRect::around(inked.flat_map(|texel| [texel, texel + 1].map(|at| at.as_vec2() / detail.scale())));
        if ink.size == Vec2::ZERO { frame } else { frame.part(ink) }
    }

    /// The regions over one another with their bottom left corners together, as tiles are.
    fn stacked(&mut self, regions: &[Region], side: u32) -> RgbaImage {
        let whole = regions.iter().fold(UVec2::ONE, |size, region| size.max(region.size));
        let zoom = side.clamp(1, LONGEST_SIDE) as f32 / whole.max_element() as f32;
        let scaled = |size: UVec2| (size.as_vec2() * zoom).round().as_uvec2().max(UVec2::ONE);
        let mut canvas = RgbaImage::new(scaled(whole).x, scaled(whole).y);
        for region in regions {
            let detail = Detail::for_zoom(zoom);
            let texels = self.texels(*region, if region.is_vector { detail } else { detail.min(Detail::FULL) });
            let filter = if region.is_vector || zoom < 1.0 { FilterType::Triangle } else { FilterType::Nearest };
            let layer = imageops::resize(&texels, scaled(region.size).x, scaled(region.size).y, filter);
            let top = canvas.height() - layer.height();
            for (x, y, pixel) in layer.enumerate_pixels() {
                let below = canvas.get_pixel_mut(x, top + y);
                below.0 = picture::over(pixel.0, below.0);
            }
        }
        picture::unmultiply(&mut canvas);
        canvas
    }
}
