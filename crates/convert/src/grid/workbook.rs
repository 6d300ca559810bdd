//! A level as a workbook to draw in: square cells that colour themselves by their symbols.

use glam::UVec2;
use playproof_level::{Collision, Game, LegendEntry, Problem, limits};
use rust_xlsxwriter::{
    ConditionalFormatCell, ConditionalFormatCellRule, Format, FormatAlign, Formula, Shape, Workbook, Worksheet,
    XlsxError,
};

use super::{
    drawing::{AIR, Sheet, legend},
    write::drawing,
};
use crate::export::Export;

const CELL_PIXELS: u32 = 24;
const LEGEND_LINE_PIXELS: u32 = 20;
const LEGEND_WIDTH_PIXELS: u32 = 180;
/// Fills with their inks.
const SOLID: (u32, u32) = (0x4e4039, 0x8d7b70);
const PLATFORM: (u32, u32) = (0xc89b62, 0x5b4020);
const DEADLY: (u32, u32) = (0xd64545, 0xffffff);
const SKY: (u32, u32) = (0xeaf5fc, 0xa9c7da);
/// For the other symbols in turn, all light enough for black letters.
const FILLS: [u32; 10] =
    [0x6fd08c, 0x63b3f5, 0xffa94d, 0xc5a3f0, 0xffe066, 0xf79ac0, 0x66d9d0, 0xc0dd6a, 0xb8c0cc, 0xe8c3a0];

pub(crate) fn export_xlsx(export: &mut Export<'_>) -> Result<Vec<u8>, Problem> {
    let drawing = drawing(export);
    let mut book = Workbook::new();
    let filled =
        drawing.sheets.iter().try_for_each(|sheet| fill(book.add_worksheet(), sheet, drawing.size, export.game));
    filled.and_then(|()| book.save_to_buffer()).map_err(|error| Problem::error(export.to.display(), error))
}

fn fill(worksheet: &mut Worksheet, sheet: &Sheet, size: UVec2, game: &Game) -> Result<(), XlsxError> {
    let (last_row, last_column) = (limits::LAYER_SIDE - 1, limits::LAYER_SIDE as u16 - 1);
    // `@` is the format under which whatever is typed stays text.
    let text = Format::new().set_num_format("@").set_align(FormatAlign::Center).set_align(FormatAlign::VerticalCenter);
    worksheet.set_name(&sheet.name)?.set_default_row_height_pixels(CELL_PIXELS);
    worksheet.set_column_range_width_pixels(0, last_column, CELL_PIXELS)?.set_column_range_format(
        0,
        last_column,
        &text,
    )?;
    for row in 0..size.y {
        worksheet.set_row_height_pixels(row, CELL_PIXELS)?;
        for column in 0..size.x {
            worksheet.write_string_with_format(
                row,
                column as u16,
                sheet.get(UVec2::new(column, row)).symbol(&game.manifest),
                &text,
            )?;
        }
    }

    let mut others = FILLS.iter().cycle().map(|fill| (*fill, 0));
    let colors = game
        .manifest
        .legend
        .iter()
        .map(|(symbol, entry)| (symbol.as_str(), ground_colors(entry, game).or_else(|| others.next())));
    for (symbol, colors) in colors.chain([(AIR, Some(SKY))]) {
        let (fill, ink) = colors.unwrap_or(SKY);
        let quoted = Formula::new(format!("\"{}\"", symbol.replace('"', "\"\"")));
        let format = Format::new().set_background_color(fill).set_font_color(ink);
        let rule = ConditionalFormatCell::new().set_rule(ConditionalFormatCellRule::EqualTo(quoted)).set_format(format);
        worksheet.add_conditional_format(0, 0, last_row, last_column, &rule)?;
    }
    // In a box and not in cells, which would be read back as part of the level.
    let lines = legend(&game.manifest);
    let key = Shape::textbox().set_text(lines.join(",  \n").replace("` ", " = ").replace('`', ""));
    worksheet.insert_shape(
        size.y + 2,
        1,
        &key.set_width(LEGEND_WIDTH_PIXELS).set_height((lines.len() as u32 + 1) * LEGEND_LINE_PIXELS),
    )?;
    Ok(())
}

fn ground_colors(entry: &LegendEntry, game: &Game) -> Option<(u32, u32)> {
    let LegendEntry::Tile(tile) = entry else { return None };
    match game.tilesets.get(&tile.id().get().tileset)?.collision_of(&tile.id().get().key) {
        Collision::None => None,
        Collision::Solid => Some(SOLID),
        Collision::Platform => Some(PLATFORM),
        Collision::Deadly => Some(DEADLY),
    }
}
