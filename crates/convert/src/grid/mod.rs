//! Grids of the legend's symbols: text, CSV and spreadsheets.

mod archive;
pub(crate) mod cells;
mod draw;
mod drawing;
mod letters;
pub(crate) mod ods;
mod redraw;
pub(crate) mod text;
mod workbook;
mod write;
pub(crate) mod xlsx;

use playproof_level::{LegendEntry, Level, Problem};

use self::drawing::{Drawing, Sketch};
pub(crate) use self::{
    letters::with_letters_of,
    workbook::export_xlsx,
    write::{export_csv, export_text, export_tsv},
};
use crate::{backdrop::new_level, job::Job, source, source::Source};

pub(crate) fn import_text(job: &mut Job<'_>, source: &Source) -> Result<(), Problem> {
    import(job, source, text::read)
}

pub(crate) fn import_xlsx(job: &mut Job<'_>, source: &Source) -> Result<(), Problem> {
    import(job, source, |source, sketch| xlsx::read(source, sketch))
}

pub(crate) fn import_ods(job: &mut Job<'_>, source: &Source) -> Result<(), Problem> {
    import(job, source, |source, sketch| ods::read(source, sketch))
}

fn import(
    job: &mut Job<'_>,
    source: &Source,
    read: fn(&Source, &mut Sketch<'_>) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut target = job.target(&source::stem(&source.path))?;
    let game = &*with_letters_of(job.game, target.present.as_ref())
        .map_err(|why| Problem::error(Level::file(&target.name), why))?;
    let mut sketch = Sketch::new(source, &game.manifest);
    read(source, &mut sketch)?;
    for name in std::mem::take(&mut sketch.hidden) {
        job.warn(source.warning(format!("the hidden sheet {name:?} is left out")));
    }
    let drawing: Drawing = sketch.finish()?;

    // A level that was made here is its own base, so that what a grid cannot show outlives a trip through one.
    target.base = target.base.or_else(|| target.present.clone());
    let mut level = target.base.clone().unwrap_or_else(|| new_level(game, drawing.size));
    redraw::redraw(&mut level, target.present.as_ref(), &drawing, game);

    let entries = || {
        drawing
            .sheets
            .iter()
            .flat_map(|sheet| sheet.rows.iter().flatten())
            .filter_map(|mark| mark.entry(&game.manifest))
    };
    let tiles = entries().filter(|entry| matches!(entry, LegendEntry::Tile(_))).count();
    job.add_level(target, level, tiles, entries().count() - tiles)
}
