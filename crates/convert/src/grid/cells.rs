//! Whatever takes a workbook's cells as they are read.

use playproof_level::Problem;

pub(crate) trait Cells {
    fn start_sheet(&mut self, name: &str) -> Result<(), Problem>;

    fn pass_over_hidden(&mut self, name: &str);

    /// It must refuse a cell that is past [`playproof_level::limits::LAYER_SIDE`], which is what ends a vast run.
    fn put(&mut self, column: u64, row: u64, text: &str) -> Result<(), Problem>;
}

/// As a spreadsheet shows it, and in numbers.
pub(crate) fn cell_name(column: u64, row: u64) -> String {
    format!("cell {}{} (row {}, column {})", column_letters(column), row + 1, row + 1, column + 1)
}

fn column_letters(column: u64) -> String {
    let before = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
