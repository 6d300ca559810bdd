//! The tiles of a level's layers: one palette, then each layer's bounds, cells and loose tiles.

use glam::Vec2;
use playproof_level::{CHUNK_SIDE, Cell, CellRect, Flips, LooseTile, Tile, TileGrid, TileId, TileKey, TileLayer};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    bytes::{Damaged, put_run, take_run, unsqueeze},
    coder::{Coder, Numbers, Rows},
    guesser::Guesser,
    names::Names,
};
use crate::squeeze::squeeze;

/// A layer of more cells than this goes through zstd, which is larger than guessing but loads many times faster.
const MOST_GUESSED: usize = 1 << 16;
/// Roughly what a palette entry or a loose tile takes once unpacked, less its names.
const ENTRY_BYTES: usize = 32;

/// What the coder has learnt so far.
struct Stream<'a> {
    coder: Coder<'a>,
    counts: Numbers,
    /// Tileset's name, flips, 0 or one more than the tile's name, row, column.
    palette: Rows<5>,
    /// Column, row, width, height, and 1 if any cell has a tile.
    bounds: Rows<5>,
    /// Row, column, offset, opacity.
    loose: Rows<5>,
}

impl<'a> Stream<'a> {
    fn new(coder: Coder<'a>, level: CellRect) -> Self {
        let mut bounds = Rows::new();
        bounds.last = bounds_row(level, true);
        Self { coder, counts: Numbers::NEW, palette: Rows::new(), bounds, loose: Rows::new() }
    }

    fn count(&mut self, count: usize) -> usize {
        self.counts.code(&mut self.coder, count as u32) as usize
    }
}

fn bounds_row(bounds: CellRect, painted: bool) -> [u32; 5] {
    [bounds.origin.x as u32, bounds.origin.y as u32, bounds.size.x, bounds.size.y, painted.into()]
}

/// The bytes for each cell of a layer that goes through zstd.
fn planes(palette: usize) -> usize {
    palette.max(1).ilog2() as usize / 8 + 1
}

fn cell_weight(layer: &TileLayer) -> usize {
    layer.symbols.longest().max(size_of::<Option<Tile>>())
}

fn tile_weight(tile: Tile) -> usize {
    let tile = tile.id().get();
    ENTRY_BYTES + tile.tileset.len() + if let TileKey::Named(name) = &tile.key { name.len() } else { 0 }
}

fn palette_of(layers: &[&TileLayer]) -> FxHashSet<Tile> {
    let used = |layer: &&TileLayer| {
        layer.tiles.distinct().into_iter().chain(layer.loose.iter().map(|loose| loose.tile)).collect::<Vec<_>>()
    };
    layers.iter().flat_map(used).collect()
}

/// The bytes that the layers count for against the limit on unpacking.
pub(super) fn weight(layers: &[&TileLayer]) -> usize {
    let of_layer = |layer: &&TileLayer| {
        let cells = if layer.tiles.is_empty() { 0 } else { layer.bounds.area() * cell_weight(layer) };
        cells + layer.loose.iter().map(|loose| tile_weight(loose.tile)).sum::<usize>()
    };
    palette_of(layers).into_iter().map(tile_weight).chain(layers.iter().map(of_layer)).sum()
}

pub(super) fn write(level: CellRect, layers: &[&TileLayer], names: &mut Names) -> Option<Vec<u8>> {
    let (mut stream, mut frames) = (Stream::new(Coder::writer(), level), Vec::new());
    let mut palette = Vec::from_iter(palette_of(layers));
    palette.sort_by_cached_key(|tile| (&tile.id().get().tileset, tile.flips(), &tile.id().get().key));
    stream.count(palette.len());
    for tile in &palette {
        let (tileset, flips) = (names.number(&tile.id().get().tileset), tile.flips().bits().into());
        let row = match &tile.id().get().key {
            TileKey::At { row, column } => [tileset, flips, 0, *row, *column],
            TileKey::Named(name) => [tileset, flips, names.number(name) + 1, 0, 0],
        };
        stream.palette.code(&mut stream.coder, row);
    }
    let numbers: FxHashMap<Tile, u32> = palette.iter().copied().zip(1..).collect();
    let number = |tile: Option<Tile>| tile.map_or(0, |tile| numbers[&tile]);

    let (mut on_grid, mut on_top) = (Guesser::new(palette.len()), Guesser::new(palette.len()));
    for layer in layers {
        stream.bounds.code(&mut stream.coder, bounds_row(layer.bounds, !layer.tiles.is_empty()));
        if !layer.tiles.is_empty() {
            let mut cells: Vec<u32> = layer.tiles.to_rows(layer.bounds).into_iter().map(number).collect();
            if cells.len() <= MOST_GUESSED {
                on_grid.code_rows(&mut stream.coder, &mut cells, layer.bounds.size.x as usize);
            } else {
                let plane = |plane: usize| cells.iter().map(move |cell| (cell >> (8 * plane)) as u8);
                put_run(&mut frames, &squeeze(&Vec::from_iter((0..planes(palette.len())).flat_map(plane))).ok()?);
            }
        }
        stream.count(layer.loose.len());
        let mut last = 0;
        for &LooseTile { cell, tile, offset, opacity } in &layer.loose {
            // Reversed, a round number's bits make a small integer.
            let [x, y, opacity] = [offset.x, offset.y, opacity].map(|number| number.to_bits().reverse_bits());
            stream.loose.code(&mut stream.coder, [cell.y as u32, cell.x as u32, x, y, opacity]);
            last = on_top.code(&mut stream.coder, [last, number(layer.tiles.get(cell)), 0, 0], number(Some(tile)));
        }
    }
    let mut out = Vec::new();
    put_run(&mut out, &stream.coder.finish());
    Some([out, frames].concat())
}

/// Fills in `layers`, refusing to go past `allowance` as [`weight`] counts it.
pub(super) fn read(
    mut input: &[u8],
    level: CellRect,
    layers: Vec<&mut TileLayer>,
    names: &Names,
    mut allowance: usize,
) -> Result<(), Damaged> {
    let mut spend = |bytes: usize| allowance.checked_sub(bytes).map(|left| allowance = left).ok_or(Damaged);
    let mut stream = Stream::new(Coder::reader(take_run(&mut input)?), level);
    let (mut palette, mut numbers) = (vec![None], FxHashMap::default());
    for number in 1..=stream.count(0) as u32 {
        let [tileset, flips, name, row, column] = stream.palette.code(&mut stream.coder, [0; 5]);
        let key = match name.checked_sub(1) {
            Some(name) => TileKey::Named(names.get(name as usize)?.to_owned()),
            None => TileKey::At { row, column },
        };
        let tile = Tile::new(TileId::new(names.get(tileset as usize)?, key), Flips::from_bits(flips as u8));
        spend(tile_weight(tile))?;
        palette.push(Some(tile));
        if numbers.insert(tile, number).is_some() {
            return Err(Damaged);
        }
    }

    let (mut on_grid, mut on_top) = (Guesser::new(numbers.len()), Guesser::new(numbers.len()));
    for layer in layers {
        let [column, row, width, height, painted] = stream.bounds.code(&mut stream.coder, [0; 5]);
        let bounds = CellRect::new(column as i32, row as i32, width, height);
        bounds.check_limits().map_err(|_| Damaged)?;
        (layer.bounds, layer.tiles, layer.loose) = (bounds, TileGrid::default(), Vec::new());
        if painted != 0 && !bounds.is_empty() {
            spend(bounds.area().saturating_mul(cell_weight(layer)))?;
            layer.tiles = if bounds.area() <= MOST_GUESSED {
                let mut cells = vec![0; bounds.area()];
                on_grid.code_rows(&mut stream.coder, &mut cells, width as usize);
                fill(bounds, &palette, |at| cells[at] as usize)?
            } else {
                let (area, planes) = (bounds.area(), planes(numbers.len()));
                let bytes = unsqueeze(take_run(&mut input)?, area * planes)?;
                let byte = |plane: usize, at: usize| usize::from(bytes[plane * area + at]) << (8 * plane);
                match planes {
                    1 => fill(bounds, &palette, |at| byte(0, at))?,
                    2 => fill(bounds, &palette, |at| byte(0, at) | byte(1, at))?,
                    _ => fill(bounds, &palette, |at| (0..planes).map(|plane| byte(plane, at)).sum())?,
                }
            };
        }
        let mut last = 0;
        for _ in 0..stream.count(0) {
            let [row, column, numbers_of_tile @ ..] = stream.loose.code(&mut stream.coder, [0; 5]);
            let [x, y, opacity] = numbers_of_tile.map(|bits| f32::from_bits(bits.reverse_bits()));
            let cell = Cell::new(column as i32, row as i32);
            let under = layer.tiles.get(cell).map_or(0, |tile| numbers[&tile]);
            last = on_top.code(&mut stream.coder, [last, under, 0, 0], 0);
            let tile = palette.get(last as usize).copied().flatten();
            let tile = tile.filter(|_| [x, y, opacity].iter().all(|number| number.is_finite())).ok_or(Damaged)?;
            spend(tile_weight(tile))?;
            layer.loose.push(LooseTile { cell, tile, offset: Vec2::new(x, y), opacity });
        }
    }
    Ok(())
}

/// `number` gives the place in `palette` of each cell, counted row by row.
fn fill(bounds: CellRect, palette: &[Option<Tile>], number: impl Fn(usize) -> usize) -> Result<TileGrid, Damaged> {
    let (mut tiles, width) = (TileGrid::default(), bounds.size.x as usize);
    let mut band = vec![None; width * CHUNK_SIDE as usize];
    for top in (0..bounds.size.y).step_by(CHUNK_SIDE as usize) {
        let rows = (bounds.size.y - top).min(CHUNK_SIDE as u32);
        let area = CellRect::new(bounds.origin.x, bounds.origin.y + top as i32, bounds.size.x, rows);
        let (first, mut at) = (top as usize * width, 0);
        let band = &mut band[..area.area()];
        while at < band.len() {
            let Some(tile) = palette.get(number(first + at)) else { return Err(Damaged) };
            band[at] = *tile;
            at += 1;
        }
        tiles.set_rows(area, band);
    }
    Ok(tiles)
}
