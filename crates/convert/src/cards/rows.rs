//! Cards as the rows of a spreadsheet, beneath a row of headings.

use std::{collections::BTreeMap, sync::LazyLock};

use playproof_level::{Fields, Problem, Value, limits};
use regex_lite::Regex;

use super::{Cards, key_of};
use crate::{
    grid::{
        cells::{Cells, cell_name},
        ods, text, xlsx,
    },
    source::{self, Source},
};

const MOST_COLUMNS: u64 = 256;
const FORMULA_ERRORS: [&str; 6] = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

type Row = BTreeMap<u64, String>;

/// The cells of the first sheet that are not empty.
struct Sheet<'a> {
    source: &'a Source,
    rows: BTreeMap<u64, Row>,
    is_done: bool,
    /// Where cells are parted by semicolons, 1,5 is a number.
    has_decimal_comma: bool,
}

impl Cells for Sheet<'_> {
    fn start_sheet(&mut self, _: &str) -> Result<(), Problem> {
        self.is_done = !self.rows.is_empty();
        Ok(())
    }

    fn pass_over_hidden(&mut self, _: &str) {}

    fn put(&mut self, column: u64, row: u64, text: &str) -> Result<(), Problem> {
        let text = text.trim();
        if !text.is_empty() && (column >= MOST_COLUMNS || row >= limits::LAYER_SIDE.into()) {
            let why = format!("it is past the limit of {} rows and {MOST_COLUMNS} columns", limits::LAYER_SIDE);
            return Err(self.error(column, row, &why));
        }
        if !text.is_empty() && !self.is_done {
            self.rows.entry(row).or_default().insert(column, text.to_owned());
        }
        Ok(())
    }
}

impl Sheet<'_> {
    fn error(&self, column: u64, row: u64, why: &str) -> Problem {
        self.source.error(format!("{}: {why}", cell_name(column, row))).at_line(row as u32 + 1)
    }

    /// The first row that has a `name`. What is above it is a title.
    fn headings(&self) -> Option<(u64, &Row)> {
        let found = self.rows.iter().find(|(_, row)| row.values().any(|cell| key_of(cell) == "name"));
        found.map(|(number, row)| (*number, row))
    }

    fn value(&self, cell: &str) -> Result<Value, String> {
        static GROUPED: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"^-?[1-9]\d{0,2}([.,\x{a0}\x{202f} ]\d{3})+$").expect("it is valid"));
        let (numeral, point) = (cell.replace('\u{2212}', "-"), if self.has_decimal_comma { "," } else { "." });
        match (numeral.replace(point, ".").parse::<f64>(), cell.to_lowercase().parse::<bool>()) {
            _ if GROUPED.is_match(&numeral) && numeral.matches(point).count() != 1 => Err(format!(
                "{cell:?} can be read in more than one way; write a number with nothing between its thousands"
            )),
            _ if FORMULA_ERRORS.contains(&cell) => Err(format!("its formula gives {cell}")),
            (Ok(number), _) if number.is_finite() => Ok((number + 0.0).into()),
            (_, Ok(flag)) => Ok(flag.into()),
            _ => Ok(cell.into()),
        }
    }
}

/// A row that adds up the counts above it is no card.
fn is_total(card: &Fields, above: &[Fields]) -> bool {
    let count = |card: &Fields| card.get("count").and_then(Value::as_number);
    let name = card.get("name").and_then(Value::as_text).unwrap_or("total").to_lowercase();
    ["total", "totals", "sum"].contains(&name.trim_end_matches(':'))
        && above.len() > 1
        && count(card) == Some(above.iter().filter_map(count).sum())
}

fn sheet(source: &Source) -> Result<Sheet<'_>, Problem> {
    let empty = || Sheet { source, rows: BTreeMap::new(), is_done: false, has_decimal_comma: false };
    let mut sheet = empty();
    match source::ending(&source.path).as_str() {
        "xlsx" => xlsx::read(source, &mut sheet)?,
        "ods" => ods::read(source, &mut sheet)?,
        _ => {
            let written = source.text()?.replace("\r\n", "\n").replace('\r', "\n");
            let parted = |separator: u8| {
                let mut sheet = Sheet { has_decimal_comma: separator == b';', ..empty() };
                let read = text::read_separated(source, &written, separator, &mut sheet);
                (sheet.headings().map_or(0, |(_, row)| row.len()), read.map(|()| sheet))
            };
            // The separator is the one that gives the most headings.
            let best = text::SEPARATORS.into_iter().rev().map(parted).max_by_key(|(headings, _)| *headings);
            sheet = best.map_or(Ok(sheet), |(_, sheet)| sheet)?;
        }
    }
    Ok(sheet)
}

pub(super) fn read(source: &Source) -> Result<Vec<Fields>, Problem> {
    let sheet = sheet(source)?;
    let (top, headings) = sheet.headings().ok_or_else(|| {
        source
            .error("no row has the heading `name`")
            .with_help("start with a row of headings, such as: name, count, text")
    })?;
    let mut columns = BTreeMap::new();
    for (column, heading) in headings {
        if columns.insert(key_of(heading), *column).is_some() {
            return Err(sheet.error(*column, top, &format!("an earlier column is headed {heading:?} too")));
        }
    }
    let mut cards = Cards::default();
    for (number, row) in sheet.rows.range(top + 1..).filter(|(_, row)| *row != headings) {
        let mut card = Fields::new();
        for (column, cell) in row {
            let key = headings.get(column).map(|heading| key_of(heading)).ok_or_else(|| {
                let problem = sheet.error(*column, *number, "its column has no heading");
                problem.with_help("give it one; or, if a cell before it holds the separator, put that cell in quotes")
            })?;
            let value = if key == "name" { Ok(cell.as_str().into()) } else { sheet.value(cell) };
            card.insert(key, value.map_err(|why| sheet.error(*column, *number, &why))?);
        }
        if is_total(&card, &cards.all) {
            continue;
        }
        cards.add(card).map_err(|(key, why)| sheet.error(columns.get(key).copied().unwrap_or(0), *number, &why))?;
    }
    Ok(cards.all)
}
