//! Picks the writer for a file by its ending, and saves what it made.

use std::path::{Path, PathBuf};

use playproof_level::{Game, KindSchema, Level, Problem, save};

use crate::{grid, source, tiled};

#[derive(Debug, Default)]
pub struct Exported {
    /// What could not be carried over.
    pub warnings: Vec<Problem>,
    /// The pictures that the file refers to, then the file itself.
    pub written: Vec<PathBuf>,
}

/// One export under way.
pub(crate) struct Export<'a> {
    pub game: &'a Game,
    pub kinds: &'a [KindSchema],
    pub level: &'a Level,
    pub to: &'a Path,
    pub warnings: Vec<Problem>,
    /// Files that go with it, by their paths from its folder.
    pub companions: Vec<(String, Vec<u8>)>,
}

impl Export<'_> {
    pub fn warn(&mut self, message: impl std::fmt::Display) {
        let warning = Problem::warning(self.to.display(), message);
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

type Writer = fn(&mut Export<'_>) -> Result<Vec<u8>, Problem>;

const FORMATS: [(&str, Writer); 5] = [
    ("tmx", tiled::export),
    ("csv", grid::export_csv),
    ("tsv", grid::export_tsv),
    ("txt", grid::export_text),
    ("xlsx", grid::export_xlsx),
];

/// The endings of the files that [`export`] writes, in lower case and without the dot.
pub fn export_endings() -> impl Iterator<Item = &'static str> {
    FORMATS.iter().map(|(ending, _)| *ending)
}

/// Writes `level` of `game` in the format that the ending of `to` names.
pub fn export(level: &Level, to: &Path, game: &Game, kinds: &[KindSchema]) -> Result<Exported, Problem> {
    let Some((_, write)) = FORMATS.iter().find(|(ending, _)| *ending == source::ending(to)) else {
        let help = format!("end its name with .{}", export_endings().collect::<Vec<_>>().join(", ."));
        return Err(
            Problem::error(to.display(), "a level cannot be exported to a file with this ending").with_help(help)
        );
    };
    let game = &*grid::with_letters_of(game, Some(level)).map_err(|why| Problem::error(to.display(), why))?;
    let mut export = Export { game, kinds, level, to, warnings: Vec::new(), companions: Vec::new() };
    if !level.conflicts.is_empty() {
        export.warn("the level has unresolved conflicts, of which only our side is written");
    }
    if level.is_3d() {
        export.warn("the level is 3D, and only its plan is written: the sky and the models are left out");
    }
    let bytes = write(&mut export)?;
    let companions = export.companions.into_iter().map(|(path, bytes)| (to.with_file_name(path), bytes));
    let saved = companions.chain([(to.to_owned(), bytes)]).map(|(path, bytes)| save(&path, &bytes).map(|()| path));
    Ok(Exported { written: saved.collect::<Result<_, _>>()?, warnings: export.warnings })
}
