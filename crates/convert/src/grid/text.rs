//! Grids as text: cells between separators, or one character a cell.

use playproof_level::{Problem, Value, limits};

use super::{cells::Cells, drawing::Sketch};
use crate::source::{self, Source};

/// The reader holds a whole row, at several times its size. No row within the limits is near this many bytes.
const LONGEST_LINE: usize = 1 << 20;
pub(crate) const SEPARATORS: [u8; 4] = *b",;\t|";

pub(super) fn read(source: &Source, sketch: &mut Sketch<'_>) -> Result<(), Problem> {
    let mut text = source.text()?;
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    // Excel reads and writes a first line that names the separator.
    let (stated, text) = match text.split_once('\n').map(|(first, rest)| (first.trim_matches('"').as_bytes(), rest)) {
        Some(([b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator], rest)) => (Some(*separator), rest),
        _ => (None, &*text),
    };
    match stated {
        Some(separator) => read_separated(source, text, separator, sketch),
        None if source::ending(&source.path) != "txt" => read_separated(source, text, separator(text, sketch), sketch),
        None if text.contains('\t') => read_separated(source, text, b'\t', sketch),
        None => read_characters(text, sketch),
    }
}

/// The commonest of those that the legend has no use for.
fn separator(text: &str, sketch: &Sketch<'_>) -> u8 {
    let start = &text.as_bytes()[..text.len().min(1 << 20)];
    let unused = SEPARATORS.into_iter().filter(|byte| sketch.look_up(&char::from(*byte).to_string()).is_none());
    let counted = unused.map(|separator| (start.iter().filter(|byte| **byte == separator).count(), separator));
    counted.max().filter(|(count, _)| *count > 0).map_or(b',', |(_, separator)| separator)
}

pub(crate) fn read_separated(
    source: &Source,
    text: &str,
    separator: u8,
    sketch: &mut dyn Cells,
) -> Result<(), Problem> {
    if let Some(row) = text.lines().position(|line| line.len() > LONGEST_LINE) {
        let message = format!("this row is past the limit of {} cells", limits::LAYER_SIDE);
        return Err(source.error(message).at_line(row as u32 + 1));
    }
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut row = 0;
    loop {
        // The reader passes over empty lines, which are rows of air.
        row += text.as_bytes()[reader.position().byte() as usize..].iter().take_while(|byte| **byte == b'\n').count()
            as u64;
        if !reader.read_record(&mut record).map_err(|error| source.error(error))? {
            return Ok(());
        }
        for (cell, column) in record.iter().zip(0..) {
            // Quotes that follow a space are not quotes to the reader.
            let unquoted = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            sketch.put(column, row, unquoted.unwrap_or(cell))?;
        }
        row += 1;
    }
}

fn read_characters(text: &str, sketch: &mut Sketch<'_>) -> Result<(), Problem> {
    for (line, row) in text.lines().zip(0..) {
        for (symbol, column) in line.chars().zip(0..) {
            sketch.put(column, row, symbol.encode_utf8(&mut [0; 4])).map_err(|problem| Problem {
                message: format!("{}, in the row {}", problem.message, Value::from(line).quoted()),
                ..problem
            })?;
        }
    }
    Ok(())
}
