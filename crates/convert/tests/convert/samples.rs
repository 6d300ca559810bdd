//! Pictures and levels that both the tests and the benchmark of small files measure.

use std::{collections::BTreeMap, io::Write, path::Path, sync::Arc};

use fastrand::Rng;
use flate2::{Compression, write::ZlibEncoder};
use image::{DynamicImage, Rgb, RgbImage};
use playproof_convert::pack::{Pack, pack};
use playproof_level::{
    CellRect, Content, Files, Folder, Game, Grid, Layer, LayerId, Level, Manifest, Tile, TileGrid, TileId, TileKey,
    TileLayer,
};

/// A 256 x 256 picture of a background and `count` rectangles in pure colours. Some seeds draw from few colours or
/// few edges, so that rectangles often share a colour, cross, line up and hide each other's corners.
pub fn flat_picture(seed: u64, count: usize) -> DynamicImage {
    let mut random = Rng::with_seed(seed);
    let colors: Vec<u8> = (0..[2, 3, 4, 64][seed as usize % 4]).map(|_| random.u8(..8)).collect();
    let color = |random: &mut Rng| {
        let bits = colors[random.usize(..colors.len())];
        Rgb([4, 2, 1].map(|bit| if bits & bit == 0 { 0 } else { 255 }))
    };
    let mut picture = RgbImage::from_pixel(256, 256, color(&mut random));
    for index in 0..count {
        let [columns, rows] = [0, 1].map(|axis| {
            let [a, b] = match seed / 4 % 4 {
                0 => [random.u32(..=256), random.u32(..=256)],
                1 => [random.u32(..=8) * 32, random.u32(..=8) * 32],
                2 => [random.u32(..128), random.u32(129..=256)],
                // Bars, lying and standing by turns.
                _ if axis == index % 2 => [random.u32(..60), random.u32(196..=256)],
                _ => [0, random.u32(1..40)].map({
                    let start = random.u32(..216);
                    move |offset| start + offset
                }),
            };
            a.min(b)..a.max(b)
        });
        let fill = color(&mut random);
        rows.for_each(|y| columns.clone().for_each(|x| picture.put_pixel(x, y, fill)));
    }
    picture.into()
}

/// One square layer, whose every cell is one of `kinds` tiles or is empty, in runs of up to `longest_run` cells.
pub fn scattered_level(side: u32, kinds: u32, longest_run: usize) -> Level {
    let (bounds, mut random) = (CellRect::new(-5, 3, side, side), Rng::with_seed(1));
    let tile = |number| Some(Tile::from(TileId::new("sheet", TileKey::At { row: number / 32, column: number % 32 })));
    let choices: Vec<Option<Tile>> = (0..kinds).map(tile).chain([None]).collect();
    let run = || std::iter::repeat_n(choices[random.usize(..choices.len())], random.usize(1..=longest_run));
    let mut layer = TileLayer::new(bounds);
    layer.tiles.set_rows(bounds, &Vec::from_iter(std::iter::repeat_with(run).flatten().take(bounds.area())));
    let layers = vec![Arc::new(Layer::new(LayerId::derived("ground"), "Ground", Content::Tiles(layer)))];
    Level { layers, ..Level::new(Grid::default(), bounds) }
}

/// Imports a map into an empty game, packs that, and checks that its levels come back. Returns the bytes of tile
/// data in the pack, and in TMX's base64 and zlib.
pub fn tile_bytes(map: &Path) -> [usize; 2] {
    let root = tempfile::tempdir().unwrap();
    let folder = Folder::open(root.path()).unwrap();
    folder.save(Manifest::FILE, b"format = 1\nname = \"Empty\"\n").unwrap();
    playproof_convert::import(map, &folder, &Game::open(root.path()).unwrap(), &[]).unwrap();
    let mut files = playproof_level::MemoryFiles::default();
    folder.list("levels").iter().for_each(|path| files.insert(path, folder.read(path).unwrap()));
    let packed = pack(&files).unwrap();
    assert_eq!(packed.levels_as_text, 0, "{}", map.display());
    let opened = Pack::from_bytes("map.pack", &packed.bytes).unwrap();
    let in_tmx = |path: &String| {
        assert!(opened.read(path).unwrap() == files.read(path).unwrap(), "{path} of {}", map.display());
        bytes_in_tmx(&opened.read_level(path).unwrap())
    };
    [packed.tile_bytes, files.list("").iter().map(in_tmx).sum()]
}

/// A TMX layer has one tile a cell, so stacked tiles take further layers. In TMX's favour, this numbers only the tiles
/// in use, and leaves out empty layers and the offsets and opacity of loose tiles, which the pack's figure includes.
fn bytes_in_tmx(level: &Level) -> usize {
    let mut grids: Vec<(CellRect, TileGrid)> = Vec::new();
    for layer in level.layers.iter().filter_map(|layer| layer.tiles()) {
        let mut stack = vec![layer.tiles.clone()];
        for loose in &layer.loose {
            let above = stack.iter().rposition(|grid| grid.get(loose.cell).is_some()).map_or(0, |top| top + 1);
            stack.resize_with(stack.len().max(above + 1), TileGrid::default);
            stack[above].set(loose.cell, Some(loose.tile));
        }
        grids.extend(stack.into_iter().filter(|grid| !grid.is_empty()).map(|grid| (layer.bounds, grid)));
    }
    let ids: BTreeMap<_, _> =
        grids.iter().flat_map(|(_, grid)| grid.distinct()).map(|tile| (tile.id().get(), tile.id())).collect();
    let numbers: rustc_hash::FxHashMap<TileId, u32> = ids.into_values().zip(1..).collect();
    let number = |tile: Tile| numbers[&tile.id()] | u32::from(tile.flips().bits().reverse_bits()) << 24;
    let in_base64 = |(bounds, grid): &(CellRect, TileGrid)| {
        let cells = grid.to_rows(*bounds).into_iter().flat_map(|cell| cell.map_or(0, number).to_le_bytes());
        let mut zlib = ZlibEncoder::new(Vec::new(), Compression::default());
        zlib.write_all(&Vec::from_iter(cells)).unwrap();
        zlib.finish().unwrap().len().div_ceil(3) * 4
    };
    grids.iter().map(in_base64).sum()
}
