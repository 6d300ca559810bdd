//! The merge of a tile layer: its bounds edge by edge, and its tiles cell by cell.

use std::collections::BTreeMap;

use super::{Ancestor, Conflict, Merging, Owner, Run, Three, order, runs};
use crate::{Cell, CellRect, LayerId, LooseTile, TileLayer, text::Plain};

/// Comes before the `column,row` in the key of a cell's loose tiles.
const LOOSE: &str = "loose.";

/// Where both sides moved an edge, the outer place wins, since that loses nothing.
pub(super) fn bounds(all: Three<CellRect>) -> CellRect {
    let both = all.ours.union(all.theirs);
    let edges = |corner: fn(CellRect) -> Cell| {
        Cell::from_array([0, 1].map(|axis| all.map(|rect| corner(rect)[axis]).agreed().unwrap_or(corner(both)[axis])))
    };
    let (origin, end) = (edges(|rect| rect.origin), edges(CellRect::end));
    let by_edge = (!all.base.is_empty() && origin.cmplt(end).all()).then(|| CellRect::spanning(origin, end - 1));
    all.agreed().or(by_edge).unwrap_or(both)
}

/// The smallest rectangle that holds every tile outside the layer's bounds.
pub(super) fn overhang(layer: &TileLayer) -> CellRect {
    let rim = layer.tiles.chunks().filter(|(area, _)| area.intersection(layer.bounds) != *area);
    let cells = rim.flat_map(|(area, chunk)| area.cells().zip(chunk.iter()).filter(|(_, tile)| tile.is_some()));
    let outside = cells.filter(|(cell, _)| !layer.bounds.contains(*cell));
    outside.fold(CellRect::default(), |all, (cell, _)| all.union(CellRect::spanning(cell, cell)))
}

/// The loose tiles of each cell, by its column and row.
fn stacks(layer: &TileLayer) -> BTreeMap<[i32; 2], Vec<LooseTile>> {
    let mut stacks: BTreeMap<_, Vec<_>> = BTreeMap::new();
    layer.loose.iter().for_each(|loose| stacks.entry(loose.cell.to_array()).or_default().push(*loose));
    stacks
}

/// The cell whose loose tiles `key` stands for.
pub(super) fn loose_cell(key: &str) -> Option<Cell> {
    let (column, row) = key.strip_prefix(LOOSE)?.split_once(',')?;
    Some(Cell::new(column.parse().ok()?, row.parse().ok()?))
}

impl Merging {
    /// `merged` starts with our tiles. It may end with some outside its bounds.
    pub(super) fn tiles(&mut self, layer: LayerId, all: Three<&TileLayer>, merged: &mut TileLayer) {
        merged.bounds = bounds(all.map(|tiles| tiles.bounds));
        merged.symbols.adopt(&all.theirs.symbols);
        let mut disputed = Vec::new();
        for area in runs::changed_chunks(&all.ours.tiles, &all.theirs.tiles) {
            let rows = all.map(|layer| layer.tiles.to_rows(area));
            merged.tiles.update(area, |at, ours| {
                let index = area.index_of(at)?;
                let cell = rows.as_ref().map(|rows| rows[index]);
                let both_have_it = || all.ours.bounds.contains(at) && all.theirs.bounds.contains(at);
                let in_doubt = self.ancestor == Ancestor::Unknown && ours != cell.theirs && both_have_it();
                cell.agreed().filter(|_| !in_doubt).unwrap_or_else(|| {
                    runs::push(&mut disputed, Run { at, length: 1, tiles: [ours, cell.theirs] });
                    ours
                })
            });
        }
        self.conflicts.extend(runs::patches(disputed).into_iter().map(|runs| Conflict::Cells { layer, runs }));
        merged.loose = match all.map(|tiles| &tiles.loose).agreed() {
            Some(agreed) => agreed.clone(),
            None => self.loose(layer, all),
        };
    }

    fn loose(&mut self, layer: LayerId, all: Three<&TileLayer>) -> Vec<LooseTile> {
        let stacks = all.map(stacks);
        let mut merged = stacks.theirs.clone();
        merged.extend(stacks.ours.clone());
        for (cell, stack) in &mut merged {
            let versions = stacks.as_ref().map(|stacks| stacks.get(cell));
            let chosen = versions.agreed().unwrap_or_else(|| {
                let (ours, theirs) = (versions.ours.map(Plain::to_value), versions.theirs.map(Plain::to_value));
                let key = format!("{LOOSE}{},{}", cell[0], cell[1]);
                self.conflicts.push(Conflict::Key { owner: Owner::Layer(layer), key, ours, theirs });
                versions.ours
            });
            *stack = chosen.cloned().unwrap_or_default();
        }
        // A loose tile is known by its cell and its height in that cell's stack.
        let lists = all.map(|tiles| {
            let mut heights: BTreeMap<[i32; 2], usize> = BTreeMap::new();
            let place = |cell: [i32; 2]| (cell, *heights.entry(cell).and_modify(|height| *height += 1).or_default());
            tiles.loose.iter().map(|loose| loose.cell.to_array()).map(place).collect::<Vec<_>>()
        });
        let height_of = |cell: &[i32; 2]| merged.get(cell).map_or(0, Vec::len);
        let order = order::merge(lists.as_ref().map(Vec::as_slice), |(cell, height)| height < height_of(&cell));
        merged.values_mut().for_each(|stack| stack.reverse());
        order.items.into_iter().filter_map(|(cell, _)| merged.get_mut(&cell)?.pop()).collect()
    }
}
