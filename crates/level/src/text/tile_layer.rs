//! A tile layer as text: a legend, and a block with a row a line.

use glam::{UVec2, Vec2};
use rustc_hash::FxHashMap;

use super::{
    Plain, Reader, Symbols, Writer,
    plain::{Record, unless},
};
use crate::{CHUNK_SIDE, Cell, CellRect, LooseTile, Problem, Tile, TileGrid, TileLayer, Value};

const EMPTY: char = '.';
/// An empty layer of more cells than this is written as its size alone.
const LARGEST_EMPTY_BLOCK: usize = 1 << 16;

pub(super) fn read(table: &mut Reader<'_>) -> Result<TileLayer, Problem> {
    let legend: Vec<(String, Tile)> = table.map("legend")?;
    let width = legend.first().map_or(1, |(symbol, _)| symbol.chars().count());
    for (symbol, _) in &legend {
        let fault = match symbol.chars().count() {
            _ if symbol.chars().all(|c| c == EMPTY || c == ' ') => "dots and spaces stand for an empty cell",
            length if length != width => "all symbols of a layer must be equally long",
            _ => continue,
        };
        return Err(table.error_in_map("legend", symbol, format!("the symbol {symbol:?} cannot be used: {fault}")));
    }

    let mut rows: Vec<&str> = table.block("tiles")?.unwrap_or_default().lines().map(str::trim_end).collect();
    rows.truncate(rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1));
    let columns = rows.iter().map(|row| row.chars().count().div_ceil(width)).max().unwrap_or(0);
    let size = UVec2::new(columns as u32, rows.len() as u32).max(table.get("size", UVec2::ZERO)?);
    let bounds = CellRect { origin: table.get("origin", Cell::ZERO)?, size };
    bounds.check_limits().map_err(|why| table.error("tiles", why))?;

    Ok(TileLayer {
        bounds,
        cell: super::level::cell_size(table)?,
        collider: table.get("collider", false)?,
        tiles: read_rows(table, &rows, bounds, &Legend::new(&legend, width))?,
        loose: table.get("loose", Vec::new())?,
        symbols: Symbols::from_legend(&legend),
    })
}

struct Legend<'a> {
    entries: &'a [(String, Tile)],
    width: usize,
    by_symbol: FxHashMap<&'a str, Tile>,
    /// The common case, without hashing.
    by_byte: [Option<Tile>; 256],
}

impl<'a> Legend<'a> {
    fn new(entries: &'a [(String, Tile)], width: usize) -> Self {
        let by_symbol: FxHashMap<_, _> = entries.iter().map(|(symbol, tile)| (symbol.as_str(), *tile)).collect();
        let by_byte = std::array::from_fn(|byte| by_symbol.get(std::str::from_utf8(&[byte as u8]).ok()?).copied());
        Self { entries, width, by_symbol, by_byte }
    }

    /// The outer `None` is a symbol that the legend lacks.
    fn cell(&self, symbol: &str) -> Option<Option<Tile>> {
        let known = match symbol.as_bytes() {
            [byte] => self.by_byte[usize::from(*byte)],
            _ => self.by_symbol.get(symbol).copied(),
        };
        if known.is_some() || symbol.chars().all(|c| c == EMPTY || c == ' ') { Some(known) } else { None }
    }

    fn listed(&self) -> String {
        let symbols: Vec<&str> = self.entries.iter().take(40).map(|(symbol, _)| symbol.as_str()).collect();
        format!("the layer's legend has `{}`, and `{EMPTY}` is an empty cell", symbols.join("` `"))
    }
}

fn read_rows(table: &Reader<'_>, rows: &[&str], bounds: CellRect, legend: &Legend<'_>) -> Result<TileGrid, Problem> {
    let mut tiles = TileGrid::default();
    let columns = bounds.size.x as usize;
    // A band of rows at a time, so that memory follows the tiles and not the layer's area.
    for (band, top) in rows.chunks(CHUNK_SIDE as usize).zip((0..).step_by(CHUNK_SIDE as usize)) {
        let mut cells = vec![None; columns * band.len()];
        for (y, row) in band.iter().enumerate() {
            let mut rest = *row;
            for x in (0..columns).take_while(|_| !row.is_empty()) {
                let symbol;
                (symbol, rest) =
                    rest.split_at(rest.char_indices().nth(legend.width).map_or(rest.len(), |(end, _)| end));
                cells[y * columns + x] = legend.cell(symbol).ok_or_else(|| {
                    let message = format!("{symbol:?} is not in the legend");
                    table.error_in_block("tiles", top + y, x * legend.width, message).with_help(legend.listed())
                })?;
            }
        }
        let area = CellRect::new(bounds.origin.x, bounds.origin.y + top as i32, bounds.size.x, band.len() as u32);
        tiles.update(area, |cell, _| cells[area.index_of(cell)?]);
    }
    Ok(tiles)
}

pub(super) fn write(table: &mut Writer<'_>, layer: &TileLayer) {
    table.put("collider", &layer.collider, &false);
    table.optional("cell", &layer.cell);
    table.put("origin", &layer.bounds.origin, &Cell::ZERO);
    if layer.tiles.is_empty() && (layer.bounds.is_empty() || layer.bounds.area() > LARGEST_EMPTY_BLOCK) {
        table.always("size", &layer.bounds.size);
    } else {
        write_rows(table, layer);
    }
    table.put("loose", &layer.loose, &Vec::new());
}

fn write_rows(table: &mut Writer<'_>, layer: &TileLayer) {
    let legend = layer.symbols.assign(&layer.tiles.distinct());
    let symbols: FxHashMap<Tile, &str> = legend.iter().map(|(symbol, tile)| (*tile, symbol.as_str())).collect();
    let empty = EMPTY.to_string().repeat(legend.keys().next().map_or(1, |symbol| symbol.chars().count()));
    let mut block = String::with_capacity((layer.bounds.area() + layer.bounds.size.y as usize) * empty.len());
    for row in layer.tiles.to_rows(layer.bounds).chunks(layer.bounds.size.x.max(1) as usize) {
        block.extend(row.iter().map(|cell| cell.map_or(empty.as_str(), |tile| symbols[&tile])));
        block.push('\n');
    }
    table.map("legend", &legend);
    table.block("tiles", &block);
}

impl Plain for LooseTile {
    fn from_value(value: &Value) -> Result<Self, String> {
        let record = Record::new(value, &["at", "tile", "offset", "opacity"])?;
        Ok(Self {
            cell: record.need("at")?,
            tile: record.need("tile")?,
            offset: record.get("offset")?.unwrap_or(Vec2::ZERO),
            opacity: record.get("opacity")?.unwrap_or(1.0),
        })
    }

    fn to_value(&self) -> Value {
        Record::write([
            ("at", Some(self.cell.to_value())),
            ("tile", Some(self.tile.to_value())),
            ("offset", unless(&self.offset, &Vec2::ZERO)),
            ("opacity", unless(&self.opacity, &1.0)),
        ])
    }
}
