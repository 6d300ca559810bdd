//! A level as a grid of text, and what any grid leaves out of it.

use std::{borrow::Cow, collections::BTreeSet};

use glam::UVec2;
use playproof_level::{LegendEntry, Manifest, Problem};

use super::{
    draw::{draw, flatten, object_mark, tile_marks},
    drawing::{Drawing, Sheet},
};
use crate::export::Export;

/// Names in a warning past this many are only counted.
const MOST_NAMED: usize = 8;

pub(crate) fn export_csv(export: &mut Export<'_>) -> Result<Vec<u8>, Problem> {
    separated(export, b',')
}

pub(crate) fn export_tsv(export: &mut Export<'_>) -> Result<Vec<u8>, Problem> {
    separated(export, b'\t')
}

pub(crate) fn export_text(export: &mut Export<'_>) -> Result<Vec<u8>, Problem> {
    let (sheet, size, manifest) = (flat(export), export.level.bounds.size, &export.game.manifest);
    if sheet.marks().any(|(_, mark)| mark.symbol(manifest).chars().count() != 1) {
        return export_tsv(export);
    }
    Ok((0..size.y).flat_map(|row| symbols(&sheet, row, size.x, manifest).chain(["\n"])).collect::<String>().into())
}

fn symbols<'a>(sheet: &'a Sheet, row: u32, width: u32, manifest: &'a Manifest) -> impl Iterator<Item = &'a str> {
    (0..width).map(move |column| sheet.get(UVec2::new(column, row)).symbol(manifest))
}

fn separated(export: &mut Export<'_>, separator: u8) -> Result<Vec<u8>, Problem> {
    let (sheet, size) = (flat(export), export.level.bounds.size);
    let failed = |error: &dyn std::fmt::Display| Problem::error(export.to.display(), error);
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    for row in 0..size.y {
        writer
            .write_record(symbols(&sheet, row, size.x, &export.game.manifest).map(as_text))
            .map_err(|error| failed(&error))?;
    }
    writer.into_inner().map_err(|error| failed(&error))
}

/// An apostrophe keeps a spreadsheet from running a symbol as a formula.
fn as_text(symbol: &str) -> Cow<'_, [u8]> {
    let is_formula = symbol.len() > 1 && symbol.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{symbol}").into_bytes().into() } else { symbol.as_bytes().into() }
}

fn flat(export: &mut Export<'_>) -> Sheet {
    let sheets = drawing(export).sheets;
    let flat = flatten(&sheets);
    let mut covered = sheets.iter().flat_map(Sheet::marks).filter(|(cell, mark)| flat.get(*cell) != *mark);
    if let Some((cell, _)) = covered.next() {
        let count = covered.count() + 1;
        export.warn(format!(
            "a cell shows one thing, so {count} under another are left out, the first at {cell}; .xlsx keeps them"
        ));
    }
    flat
}

/// Warns of all that the legend's symbols do not say.
pub(super) fn drawing(export: &mut Export<'_>) -> Drawing {
    let (level, game, manifest) = (export.level, export.game, &export.game.manifest);
    let (mut tiles, mut stand_ins, mut objects, mut details) =
        <(BTreeSet<_>, BTreeSet<_>, BTreeSet<_>, BTreeSet<_>)>::default();
    for (layer, content) in level.layers.iter().filter_map(|layer| Some((layer, layer.tiles()?))) {
        let marks = if content.cell.is_none() { tile_marks(content, game) } else { Default::default() };
        if marks.len() < content.tiles.distinct().len() || !content.loose.is_empty() {
            tiles.insert(layer.name.clone());
        }
        let differs = marks.iter().filter(|(tile, mark)| mark.entry(manifest) != Some(&LegendEntry::Tile(**tile)));
        stand_ins.extend(differs.map(|(tile, _)| tile.id().to_string()));
    }
    let mut shown = rustc_hash::FxHashSet::default();
    for object in level.objects() {
        let kind = || if object.kind.is_empty() { "markers".to_owned() } else { object.kind.clone() };
        let mark = object_mark(level, object, manifest).filter(|mark| shown.insert(*mark));
        match mark.and_then(|(_, mark)| mark.entry(manifest)) {
            Some(LegendEntry::Object { fields, .. }) if *fields == object.fields && object.size.is_none() => {}
            Some(_) => drop(details.insert(kind())),
            None => drop(objects.insert(kind())),
        }
    }
    for (what, names) in [
        ("tiles that the legend has no symbol for are left out, on the layers", tiles),
        ("these tiles take the symbol of one that collides in the same way", stand_ins),
        ("objects with no symbol, or no cell to themselves, are left out", objects),
        ("a symbol does not hold the sizes and fields of these objects", details),
    ] {
        let listed: Vec<&str> = names.iter().take(MOST_NAMED).map(String::as_str).collect();
        let more =
            names.len().checked_sub(MOST_NAMED + 1).map_or(String::new(), |more| format!(" and {} more", more + 1));
        if !listed.is_empty() {
            export.warn(format!("{what}: {}{more}", listed.join(", ")));
        }
    }
    draw(level, game).drawing
}
