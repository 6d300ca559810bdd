//! What a tile shows: its pictures by neighbours and by time, and how they lie on its cell.

use std::{
    collections::BTreeMap,
    ops::Range,
    sync::{Arc, OnceLock},
};

use glam::{Affine2, Mat2, Vec2};
use playproof_level::{
    Cell, Flips, Frame, Game, Grid, Orientation, PixelRect, Problem, TileId, TileInfo, TileKey, Tileset,
};
use rustc_hash::FxHashMap;

use crate::{Pictures, picture::Detail, pictures::Region, quad::Bounds};

/// The neighbours of a cell in the top row of a wide, deep stretch of its terrain.
pub(crate) const ON_SURFACE: u8 = 0b1111_1000;
pub(crate) const ALWAYS: Range<u64> = 0..u64::MAX;

/// The frames of one picture of a tile. A still one has a single frame.
pub(crate) struct Flipbook {
    /// Each with the time at which it ends, in milliseconds.
    frames: Vec<(Region, u64)>,
    average: OnceLock<[u8; 4]>,
}

impl Flipbook {
    fn new(pictures: &mut Pictures, name: &str, tileset: &Tileset, key: &TileKey) -> Self {
        let still = [Frame { tile: key.clone(), milliseconds: 0 }];
        let frames = tileset.tiles.get(key).map(|info| &info.frames[..]).filter(|frames| !frames.is_empty());
        let mut end = 0;
        let frames = frames.unwrap_or(&still).iter().map(|frame| {
            end += u64::from(frame.milliseconds);
            (region_of(pictures, name, tileset, &frame.tile), end)
        });
        Self { frames: frames.collect(), average: OnceLock::new() }
    }

    pub fn first(&self) -> Region {
        self.frames[0].0
    }

    /// The frame that shows at this time, and the times that it shows between.
    #[inline]
    pub fn at(&self, milliseconds: u64) -> (Region, Range<u64>) {
        let [_, .., (_, total @ 1..)] = self.frames[..] else { return (self.first(), ALWAYS) };
        let lap = milliseconds - milliseconds % total;
        let index = self.frames.partition_point(|(_, end)| lap + end <= milliseconds);
        let start = index.checked_sub(1).map_or(0, |before| self.frames[before].1);
        (self.frames[index].0, lap + start..lap + self.frames[index].1)
    }

    /// Its colour from afar, premultiplied.
    pub fn average(&self, pictures: &mut Pictures) -> [u8; 4] {
        *self.average.get_or_init(|| pictures.texels(self.first(), Detail::for_zoom(0.0)).get_pixel(0, 0).0)
    }
}

fn region_of(pictures: &mut Pictures, name: &str, tileset: &Tileset, key: &TileKey) -> Region {
    let Some((path, rect)) = tileset.source(key).filter(|(path, _)| !path.is_empty()) else {
        pictures.report(Problem::error(Tileset::file(name), format!("it has no picture for the tile `{key}`")));
        return Region::PLACEHOLDER.part(PixelRect { min: Vec2::ZERO, size: tileset.tile_size.as_vec2() });
    };
    let sheet = pictures.whole(path, tileset.transparent);
    rect.map_or(sheet, |rect| pictures.part_of(sheet, rect, || Tileset::file(name)))
}

pub(crate) struct TileArt {
    key: &'static TileKey,
    own: Flipbook,
    /// Its entry and the tiles that its looks and trims name, if it has any.
    joining: Option<(TileInfo, FxHashMap<TileKey, Flipbook>)>,
    /// The same number for the same terrain.
    pub terrain: Option<u64>,
    /// In the picture's own art pixels.
    pub offset: Vec2,
    fit: bool,
}

impl TileArt {
    pub fn new(pictures: &mut Pictures, game: &Game, id: TileId) -> Self {
        let (name, key) = (&id.get().tileset, &id.get().key);
        let Some(tileset) = game.tilesets.get(name) else {
            let file = Tileset::file(name);
            let cause = game.problems.iter().find(|problem| problem.file == file).cloned();
            pictures.report(cause.unwrap_or_else(|| Problem::error(file, "the game has no such tileset")));
            let own = Flipbook { frames: vec![(Region::PLACEHOLDER, 0)], average: OnceLock::new() };
            return Self { key, own, joining: None, terrain: None, offset: Vec2::ZERO, fit: true };
        };
        let info = tileset.tiles.get(key);
        let joining = info.filter(|info| info.depends_on_neighbours()).map(|info| {
            let named = info.looks.iter().chain(&info.trims).flat_map(|look| &look.tiles);
            (info.clone(), named.map(|key| (key.clone(), Flipbook::new(pictures, name, tileset, key))).collect())
        });
        let terrain = info.and_then(|info| info.terrain.as_ref());
        Self {
            key,
            own: Flipbook::new(pictures, name, tileset, key),
            joining,
            terrain: terrain.map(|terrain| std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, terrain)),
            offset: tileset.offset,
            fit: tileset.fit,
        }
    }

    pub fn depends_on_neighbours(&self) -> bool {
        self.joining.is_some()
    }

    /// What is drawn, bottom first.
    #[inline]
    pub fn flipbooks(&self, cell: Cell, neighbours: u8) -> impl Iterator<Item = &Flipbook> {
        let joined = self.joining.iter().flat_map(move |(info, named)| {
            info.pictures(self.key, cell, neighbours).map(|key| named.get(key).unwrap_or(&self.own))
        });
        self.joining.is_none().then_some(&self.own).into_iter().chain(joined)
    }

    /// From the art pixels of one of its regions to those of the layer, measured from the cell's bottom left corner.
    #[inline]
    pub fn placement(&self, region: Region, grid: &Grid, flips: Flips) -> Affine2 {
        let own_size = region.size.as_vec2();
        let size = if self.fit { grid.cell.as_vec2() } else { own_size };
        let lying = flips.has(Flips::DIAGONAL) && grid.orientation != Orientation::Hexagonal;
        let footprint = if lying { Vec2::new(size.y, size.x) } else { size };
        let centre = footprint * Vec2::new(0.5, -0.5) + self.offset * size / own_size;
        let axes = turning(grid, flips) * Mat2::from_diagonal(size / own_size);
        Affine2::from_mat2_translation(axes, centre - axes * own_size / 2.0)
    }

    /// All that any of its pictures can cover, measured from the cell's bottom left corner.
    pub fn reach(&self, grid: &Grid, flips: Flips) -> Bounds {
        let flipbooks = self.joining.iter().flat_map(|(_, named)| named.values()).chain([&self.own]);
        let regions = flipbooks.flat_map(|flipbook| &flipbook.frames).map(|(region, _)| *region);
        let covers = regions.map(|region| Bounds::placed(region.size.as_vec2(), &self.placement(region, grid, flips)));
        covers.fold(Bounds::NOTHING, Bounds::union)
    }
}

/// What the flips do to a picture, about its centre.
#[inline]
pub(crate) fn turning(grid: &Grid, flips: Flips) -> Mat2 {
    let sign = |flip| if flips.has(flip) { -1.0 } else { 1.0 };
    let mirror = Mat2::from_diagonal(Vec2::new(sign(Flips::HORIZONTAL), sign(Flips::VERTICAL)));
    match (grid.orientation, flips.has(Flips::DIAGONAL), flips.has(Flips::TURN)) {
        (Orientation::Hexagonal, true, true) => -mirror,
        (Orientation::Hexagonal, true, false) => Mat2::from_angle(60_f32.to_radians()) * mirror,
        (Orientation::Hexagonal, false, true) => Mat2::from_angle(120_f32.to_radians()) * mirror,
        (_, true, _) => mirror * Mat2::from_cols(Vec2::Y, Vec2::X),
        (_, false, _) => mirror,
    }
}

/// The art of every tile met so far.
#[derive(Default)]
pub(crate) struct TileArts {
    by_id: Vec<Option<Box<TileArt>>>,
    tilesets: BTreeMap<String, Arc<Tileset>>,
}

impl TileArts {
    pub fn of(game: &Game) -> Self {
        Self { by_id: Vec::new(), tilesets: game.tilesets.clone() }
    }

    pub fn suits(&self, game: &Game) -> bool {
        let alike = |(a, b): (&Arc<Tileset>, &Arc<Tileset>)| Arc::ptr_eq(a, b) || a == b;
        self.tilesets.keys().eq(game.tilesets.keys()) && self.tilesets.values().zip(game.tilesets.values()).all(alike)
    }

    pub fn load(&mut self, pictures: &mut Pictures, game: &Game, id: TileId) -> &TileArt {
        if self.by_id.len() <= id.index() {
            self.by_id.resize_with(id.index() + 1, || None);
        }
        self.by_id[id.index()].get_or_insert_with(|| Box::new(TileArt::new(pictures, game, id)))
    }

    /// `None` until it is loaded.
    #[inline]
    pub fn get(&self, id: TileId) -> Option<&TileArt> {
        self.by_id.get(id.index())?.as_deref()
    }
}
