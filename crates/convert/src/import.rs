//! Picks the reader for a file by its ending, and writes what it made.

use std::path::{Path, PathBuf};

use playproof_level::{Folder, Game, KindSchema, Problem};
use serde::Serialize;

use crate::{
    aseprite, gltf, grid,
    job::Job,
    ldtk, sheet,
    source::{self, Source},
    tiled,
};

#[derive(Debug, Default)]
pub struct Imported {
    /// Empty for a sprite or a tileset.
    pub levels: Vec<ImportedLevel>,
    /// What could not be carried over.
    pub warnings: Vec<Problem>,
    /// The game's files that were added or changed. None when the source holds nothing new.
    pub written: Vec<String>,
    /// Every file that was read: importing again is worthwhile when one of them changes.
    pub sources: Vec<PathBuf>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct ImportedLevel {
    pub name: String,
    /// As the source counts them.
    pub tiles: usize,
    pub objects: usize,
}

struct Format {
    endings: &'static [&'static str],
    /// Whether it holds levels. A level and a sprite of one name have nothing to do with each other.
    levels: bool,
    read: fn(&mut Job<'_>, &Source) -> Result<(), Problem>,
}

const FORMATS: &[Format] = &[
    Format { endings: &["csv", "tsv", "txt"], levels: true, read: grid::import_text },
    Format { endings: &["xlsx"], levels: true, read: grid::import_xlsx },
    Format { endings: &["ods"], levels: true, read: grid::import_ods },
    Format { endings: &["tmx", "tmj", "tsx", "tsj", "json", "xml"], levels: true, read: tiled::import },
    Format { endings: &["ldtk"], levels: true, read: ldtk::import },
    Format { endings: &["gltf", "glb"], levels: true, read: gltf::import },
    Format { endings: &["aseprite", "ase"], levels: false, read: aseprite::import },
    Format { endings: &["png", "bmp", "jpg", "jpeg", "gif", "svg"], levels: false, read: sheet::import },
];

/// The endings of the files that [`import`] reads, in lower case and without the dot.
pub fn import_endings() -> impl Iterator<Item = &'static str> {
    FORMATS.iter().flat_map(|format| format.endings).copied()
}

/// Adds what `file` holds to the game in `folder`, or updates it if a file of that stem was imported before.
/// After an error the game is as it was. After success, `game` is out of date.
pub fn import(file: &Path, folder: &Folder, game: &Game, kinds: &[KindSchema]) -> Result<Imported, Problem> {
    let ending = source::ending(file);
    let Some(format) = FORMATS.iter().find(|format| format.endings.contains(&ending.as_str())) else {
        let help = match ending.as_str() {
            "xls" | "numbers" => "save it as .xlsx, .ods or .csv".to_owned(),
            "ldtkl" => "import the .ldtk project that this level belongs to".to_owned(),
            _ => format!("the endings that can are .{}", import_endings().collect::<Vec<_>>().join(", .")),
        };
        return Err(Problem::error(file.display(), "a file with this ending cannot be imported").with_help(help));
    };
    let name = format!("{}{}", if format.levels { "" } else { "art/" }, source::stem(file).to_lowercase());
    let (staging, claimed, pictures, report) = Default::default();
    let mut job = Job { folder, game, kinds, file, name, staging, claimed, pictures, cells: 0, report };
    let source = job.read(file)?;
    (format.read)(&mut job, &source)?;
    let mut written = job.staging.commit(folder)?;
    written.retain(|path| !path.contains("/."));
    Ok(Imported { written, ..job.report })
}
