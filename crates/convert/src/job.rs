//! One import under way: what it has read, what it will write, and what it has to say.

use std::path::{Path, PathBuf};

use playproof_level::{Folder, Game, KindSchema, Problem};
use rustc_hash::FxHashMap;

use crate::{
    Imported,
    picture::Picture,
    source::{self, Source},
    staging::Staging,
};

/// More than these would bury the first, and nobody reads them.
const MOST_WARNINGS: usize = 100;

pub(crate) struct Job<'a> {
    pub folder: &'a Folder,
    pub game: &'a Game,
    pub kinds: &'a [KindSchema],
    /// The file that was asked for.
    pub file: &'a Path,
    /// What importing again has in common with this import: the file's stem, told apart for art.
    pub name: String,
    pub staging: Staging,
    /// The hash of what this import has put at, or found at, each path of the game.
    pub claimed: FxHashMap<String, String>,
    /// By the file that each was copied from.
    pub pictures: FxHashMap<PathBuf, Picture>,
    /// The cells of all the levels so far.
    pub cells: u64,
    pub report: Imported,
}

impl Job<'_> {
    /// Says each thing once, at the first place where it holds.
    pub fn warn(&mut self, warning: Problem) {
        let warnings = &mut self.report.warnings;
        if warnings.len() < MOST_WARNINGS && warnings.iter().all(|said| said.message != warning.message) {
            warnings.push(warning);
        } else if warnings.len() == MOST_WARNINGS {
            warnings.push(Problem::warning(self.file.display(), "further warnings are left out"));
        }
    }

    pub fn read(&mut self, path: &Path) -> Result<Source, Problem> {
        self.report.sources.push(path.to_owned());
        Source::read(path)
    }
}

/// A path that one file gives for another.
pub(crate) struct Reference<'a> {
    pub from: &'a Path,
    pub line: Option<u32>,
    pub to: &'a str,
}

impl Reference<'_> {
    /// `what` the file is, such as "picture", goes into the error.
    pub fn find(&self, what: &str) -> Result<PathBuf, Problem> {
        let path = source::resolve(self.from, self.to);
        if path.exists() {
            return Ok(path);
        }
        let problem = Problem::error(self.from.display(), format!("the {what} {:?} is missing", self.to))
            .with_help(format!("put it at {}, or mend the path", path.display()));
        Err(self.line.into_iter().fold(problem, Problem::at_line))
    }
}
