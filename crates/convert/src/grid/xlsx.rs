//! Excel workbooks, a sheet a layer.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};
use playproof_level::Problem;

use super::{archive, cells::Cells};
use crate::source::Source;

pub(crate) fn read(source: &Source, sink: &mut dyn Cells) -> Result<(), Problem> {
    archive::open(source)?;
    let damaged = |error| archive::damaged(source, error);
    let mut book = Xlsx::new(Cursor::new(&source.bytes[..])).map_err(damaged)?;
    for sheet in book.sheets_metadata().to_vec().into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        if sheet.visible != SheetVisible::Visible {
            sink.pass_over_hidden(&sheet.name);
            continue;
        }
        sink.start_sheet(&sheet.name)?;
        // Cell by cell, since one stray cell far away would make the sheet's whole range vast.
        let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            sink.put(column.into(), row.into(), &Data::from(cell.get_value().clone()).to_string())?;
        }
    }
    Ok(())
}
