//! A grid as sheets of legend entries, and how any format's cells are read into one.

use std::num::NonZeroU16;

use glam::UVec2;
use playproof_level::{LegendEntry, Manifest, Place, Problem, Value, limits};
use rustc_hash::FxHashMap;

use super::cells::{Cells, cell_name};
use crate::source::{Source, check_cells};

pub(super) const AIR: &str = ".";

/// What a cell shows: an entry of the legend, or air.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Mark(Option<NonZeroU16>);

impl Mark {
    pub const AIR: Self = Self(None);

    /// Two symbols for one thing are one mark.
    pub fn of(manifest: &Manifest, entry: &LegendEntry) -> Self {
        let index = manifest.legend.iter().position(|(_, known)| known == entry);
        Self(index.and_then(|index| NonZeroU16::new(u16::try_from(index + 1).ok()?)))
    }

    pub fn entry(self, manifest: &Manifest) -> Option<&LegendEntry> {
        Some(&manifest.legend[usize::from(self.0?.get()) - 1].1)
    }

    pub fn symbol(self, manifest: &Manifest) -> &str {
        self.0.map_or(AIR, |number| &manifest.legend[usize::from(number.get()) - 1].0)
    }
}

#[derive(Default)]
pub(super) struct Sheet {
    pub name: String,
    /// Ragged: what is missing is air.
    pub rows: Vec<Vec<Mark>>,
}

impl Sheet {
    pub fn get(&self, cell: UVec2) -> Mark {
        self.rows.get(cell.y as usize).and_then(|row| row.get(cell.x as usize)).copied().unwrap_or_default()
    }

    pub fn set(&mut self, cell: UVec2, mark: Mark) {
        let (x, y) = (cell.x as usize, cell.y as usize);
        if self.rows.len() <= y {
            self.rows.resize(y + 1, Vec::new());
        }
        let row = &mut self.rows[y];
        if row.len() <= x {
            row.resize(x + 1, Mark::AIR);
        }
        row[x] = mark;
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.rows.iter().map(Vec::len).max().unwrap_or(0) as u32, self.rows.len() as u32)
    }

    /// Every cell that is not air, row by row.
    pub fn marks(&self) -> impl Iterator<Item = (UVec2, Mark)> {
        let cells = self
            .rows
            .iter()
            .zip(0..)
            .flat_map(|(row, y)| row.iter().zip(0..).map(move |(mark, x)| (UVec2::new(x, y), *mark)));
        cells.filter(|(_, mark)| *mark != Mark::AIR)
    }
}

pub(super) struct Drawing {
    pub size: UVec2,
    /// Back to front.
    pub sheets: Vec<Sheet>,
}

/// A drawing being read.
pub(super) struct Sketch<'a> {
    source: &'a Source,
    pub manifest: &'a Manifest,
    /// The names of sheets that were passed over.
    pub hidden: Vec<String>,
    sheets: Vec<Sheet>,
    sheet: Sheet,
    known: FxHashMap<String, Mark>,
    objects: usize,
    cells: u64,
}

impl<'a> Sketch<'a> {
    pub fn new(source: &'a Source, manifest: &'a Manifest) -> Self {
        let (hidden, sheets, sheet, known) = Default::default();
        Self { source, manifest, hidden, sheets, sheet, known, objects: 0, cells: 0 }
    }

    pub fn look_up(&self, symbol: &str) -> Option<Mark> {
        // An apostrophe in front is how a spreadsheet is told that a cell is text.
        let entry =
            self.manifest.legend_entry(symbol).or_else(|| self.manifest.legend_entry(symbol.strip_prefix('\'')?));
        entry.map(|entry| Mark::of(self.manifest, entry)).or((symbol == AIR).then_some(Mark::AIR))
    }

    fn unknown(&self, column: u64, row: u64, text: &str) -> Problem {
        let is_first_row = self.sheet.rows.iter().take(row as usize).all(Vec::is_empty);
        let mend = if is_first_row { "if this row is a title or a header, remove it; " } else { "" };
        self.error(column, row, &format!("holds {}, which is not in the legend", Value::from(text).quoted()))
            .with_help(format!("{mend}the legend in game.toml has {}", legend(self.manifest).join(", ")))
    }

    fn error(&self, column: u64, row: u64, what: &str) -> Problem {
        let cell = cell_name(column, row);
        match self.sheet.name.as_str() {
            "" => self.source.error(format!("{cell} {what}")).at(Place::Line { line: row as u32 + 1, column: 1 }),
            name => self.source.error(format!("{cell} of the sheet {name:?} {what}")),
        }
    }

    pub fn finish(mut self) -> Result<Drawing, Problem> {
        self.start_sheet("")?;
        if self.sheets.is_empty() {
            let help = format!("draw the level with {}", legend(self.manifest).join(", "));
            return Err(self.source.error("the grid is empty").with_help(help));
        }
        Ok(Drawing { size: self.sheets.iter().map(Sheet::size).fold(UVec2::ZERO, UVec2::max), sheets: self.sheets })
    }
}

impl Cells for Sketch<'_> {
    fn pass_over_hidden(&mut self, name: &str) {
        self.hidden.push(name.to_owned());
    }

    fn start_sheet(&mut self, name: &str) -> Result<(), Problem> {
        let done = std::mem::replace(&mut self.sheet, Sheet { name: name.to_owned(), rows: Vec::new() });
        self.cells += done.rows.iter().map(|row| row.len() as u64).sum::<u64>();
        self.sheets.extend(Some(done).filter(|sheet| !sheet.rows.is_empty()));
        match self.sheets.len() {
            sheets if sheets > limits::LAYERS => {
                Err(self.source.error(format!("the sheets are past the limit of {} layers", limits::LAYERS)))
            }
            _ => check_cells(self.cells).map_err(|why| self.source.error(why)),
        }
    }

    /// Empty cells leave no trace, so those at the end of a row or of the grid do not widen it.
    fn put(&mut self, column: u64, row: u64, text: &str) -> Result<(), Problem> {
        let symbol = text.trim();
        if symbol.is_empty() {
            return Ok(());
        }
        let side = limits::LAYER_SIDE;
        if column.max(row) >= u64::from(side) {
            return Err(self.error(column, row, &format!("is past the limit of {side} x {side} cells")));
        }
        let mark = match self.known.get(symbol) {
            Some(mark) => *mark,
            None => {
                let mark = self.look_up(symbol).ok_or_else(|| self.unknown(column, row, symbol))?;
                *self.known.entry(symbol.to_owned()).or_insert(mark)
            }
        };
        self.objects += usize::from(matches!(mark.entry(self.manifest), Some(LegendEntry::Object { .. })));
        if self.objects > limits::OBJECTS {
            return Err(self.error(column, row, &format!("holds an object past the limit of {}", limits::OBJECTS)));
        }
        self.sheet.set(UVec2::new(column as u32, row as u32), mark);
        Ok(())
    }
}

/// Each symbol with what it stands for.
pub(super) fn legend(manifest: &Manifest) -> Vec<String> {
    let entries = manifest.legend.iter().map(|(symbol, entry)| match entry {
        LegendEntry::Tile(tile) => format!("`{symbol}` {}", tile.id().get().key),
        LegendEntry::Object { kind, .. } => format!("`{symbol}` {kind}"),
    });
    entries.chain([format!("`{AIR}` air")]).collect()
}
