//! Puts an imported level into the game, keeping the edits made here since it was last imported.

use std::sync::Arc;

use playproof_level::{Files, Level, Problem, merge};
use rustc_hash::FxHashMap;

use crate::{
    ImportedLevel,
    job::Job,
    record::{self, Record},
    source::{check_cells, numbered},
};

/// The level that an import is about to write, as the game has it.
pub(crate) struct Target {
    pub name: String,
    pub present: Option<Level>,
    /// What the last import made of it.
    pub base: Option<Level>,
}

/// `wanted`, less what a file's name cannot hold on some system.
pub(crate) fn level_name(wanted: &str) -> String {
    let name = wanted.replace(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c), "_");
    Some(name.trim_start_matches(['.', ' ']).trim()).filter(|name| !name.is_empty()).unwrap_or("level").to_owned()
}

impl Job<'_> {
    pub fn target(&self, wanted: &str) -> Result<Target, Problem> {
        let wanted = &level_name(wanted);
        // Two names that differ only in letter case are one file on Windows and macOS.
        let names = self.game.level_names();
        let known = names.iter().find(|name| *name == wanted);
        let Some(name) = known.or_else(|| names.iter().find(|name| name.to_lowercase() == wanted.to_lowercase()))
        else {
            return Ok(Target { name: wanted.to_owned(), present: None, base: None });
        };
        let file = Level::file(name);
        let text = self.folder.read_text(&file)?;
        let present = Level::parse(&file, &text).map_err(|problem| match problem.help {
            None => problem.with_help("mend or delete this level, then import again"),
            Some(_) => problem,
        })?;
        let base = Record::read(self.folder, &file).and_then(|record| match record.text == text {
            true => Some(present.clone()),
            false => Level::parse(&file, &record.text).ok(),
        });
        Ok(Target { name: name.clone(), present: Some(present), base })
    }

    /// `tiles` and `objects` are the counts of the source.
    pub fn add_level(&mut self, target: Target, level: Level, tiles: usize, objects: usize) -> Result<(), Problem> {
        let Target { name, present, base } = target;
        let file = Level::file(&name);
        let past_limit = |why| Problem::error(self.file.display(), why);
        level.check_limits().map_err(past_limit)?;
        // A layer's text has a symbol for every cell, however few tiles the source gave it.
        let painted = level.layers.iter().filter_map(|layer| layer.tiles()).filter(|tiles| !tiles.tiles.is_empty());
        self.cells += painted.map(|tiles| tiles.bounds.area() as u64).sum::<u64>();
        check_cells(self.cells).map_err(past_limit)?;
        let text = level.to_text();
        let updated = match (present, base) {
            (None, _) => Some(text.clone()),
            (Some(present), base) => {
                let merged = match base {
                    Some(base) => self.merge(&file, &base, &present, &level),
                    None => self.replace(&file, &present, level)?,
                };
                merged.check_limits().map_err(|why| Problem::error(self.file.display(), why))?;
                (merged != present).then(|| merged.to_text())
            }
        };
        if let Some(updated) = updated {
            self.staging.insert(&file, updated);
        }
        let sources = [(self.name.clone(), record::way_to(self.folder, self.file))].into();
        self.staging
            .insert(&Record::file(&file), Record { hash: record::hash(text.as_bytes()), sources, text }.to_text());
        self.report.levels.push(ImportedLevel { name, tiles, objects });
        Ok(())
    }

    fn merge(&mut self, file: &str, base: &Level, present: &Level, imported: &Level) -> Level {
        let merged = merge::merge(base, present, imported);
        if merged.conflicts.iter().any(|conflict| !present.conflicts.contains(conflict)) {
            let message =
                "something was changed both here and in the source; the level holds both values as a conflict";
            self.warn(Problem::warning(file, message).with_help("open the level in the editor and pick one"));
        }
        merged
    }

    /// With no earlier import to compare with, the source wins, and the level that it replaces is kept aside.
    fn replace(&mut self, file: &str, present: &Level, mut imported: Level) -> Result<Level, Problem> {
        keep_notes(present, &mut imported);
        if imported != *present {
            let mut backups = numbered("backup").map(|ending| format!("{file}.{ending}"));
            let backup = backups.find(|backup| !self.folder.exists(backup)).unwrap_or_default();
            self.staging.insert(&backup, self.folder.read(file)?);
            self.warn(Problem::warning(
                file,
                format!("this level was made here and is replaced; the old one is kept as {backup}"),
            ));
        }
        Ok(imported)
    }
}

/// Comments and the spelling of tiles cannot travel through another program.
fn keep_notes(from: &Level, to: &mut Level) {
    let objects: FxHashMap<_, _> = from.objects().map(|object| (object.id, &object.notes)).collect();
    to.notes = from.notes.clone();
    for layer in to.layers.iter_mut().map(Arc::make_mut) {
        if let Some(old) = from.layer(layer.id) {
            layer.notes = old.notes.clone();
            if let (Some(tiles), Some(old)) = (layer.tiles_mut(), old.tiles()) {
                tiles.symbols = old.symbols.clone();
            }
        }
        for object in layer.objects_mut().into_iter().flatten() {
            if let Some(notes) = objects.get(&object.id) {
                Arc::make_mut(object).notes = (*notes).clone();
            }
        }
    }
}
