//! A journal on disk: one folder for each editor that has unsaved work, locked for as long as that editor runs.
//!
//! `work` is a line of JSON and then the level as edited. That line names a second file, which holds the level as it
//! was last saved. The second is written first and each is swapped in whole, so the two agree at every moment.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    time::SystemTime,
};

use playproof_level::{Files, Folder, Level, Problem, save};
use serde::{Deserialize, Serialize};

use crate::saving::text_of;

const FORMAT: u32 = 1;
const WORK: &str = "work";
const LOCK: &str = "lock";

pub struct Entry {
    /// `None` for an untitled level.
    pub name: Option<String>,
    pub saved: Level,
    pub edited: Level,
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: u32,
    game: String,
    level: Option<String>,
    saved: u32,
}

pub struct Journal {
    folder: PathBuf,
    game: String,
    /// The system lets go of it however the process ends.
    lock: Option<File>,
    /// The saved level that the folder holds, and its number.
    saved: Option<(u32, Level)>,
}

/// The work of an editor that ended without saving or discarding it.
pub struct Abandoned {
    pub name: Option<String>,
    pub written: SystemTime,
    pub journal: Journal,
}

fn saved_file(number: u32) -> String {
    format!("saved-{number}")
}

fn header_in(folder: &Path) -> Option<Header> {
    let line = BufReader::new(File::open(folder.join(WORK)).ok()?).lines().next()?.ok()?;
    serde_json::from_str(&line).ok().filter(|header: &Header| header.format <= FORMAT)
}

impl Journal {
    /// Nothing is on disk until the first entry.
    pub fn new(home: &Path, game: &Path) -> Self {
        Self::at(home.join(format!("{:016x}", fastrand::u64(..))), game)
    }

    fn at(folder: PathBuf, game: &Path) -> Self {
        Self { folder, game: game.to_string_lossy().into_owned(), lock: None, saved: None }
    }

    /// The game's journals whose editors no longer run, the latest first. Each is ours until it is dropped.
    pub fn abandoned(home: &Path, game: &Path) -> Vec<Abandoned> {
        let take_over = |folder: PathBuf| {
            let mut journal = Self::at(folder, game);
            let header = header_in(&journal.folder).filter(|header| header.game == journal.game)?;
            journal.take_lock().ok()?;
            let written = fs::metadata(journal.folder.join(WORK)).and_then(|file| file.modified()).ok()?;
            Some(Abandoned { name: header.level, written, journal })
        };
        let folders = fs::read_dir(home).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut found: Vec<Abandoned> = folders.filter_map(take_over).collect();
        found.sort_by_key(|each| std::cmp::Reverse(each.written));
        found
    }

    fn take_lock(&mut self) -> std::io::Result<()> {
        if self.lock.is_none() {
            fs::create_dir_all(&self.folder)?;
            let file = File::create(self.folder.join(LOCK))?;
            file.try_lock()?;
            self.lock = Some(file);
        }
        Ok(())
    }

    pub fn write(&mut self, entry: &Entry) -> Result<(), Problem> {
        let shown = self.folder.display().to_string();
        self.take_lock().map_err(|error| Problem::error(&shown, format!("cannot be written: {error}")))?;
        let held = self.saved.as_ref().filter(|(_, level)| *level == entry.saved).map(|(number, _)| *number);
        let number = held.unwrap_or_else(|| fastrand::u32(..));
        let saved_path = self.folder.join(saved_file(number));
        if held.is_none() || !saved_path.exists() {
            save(&saved_path, entry.saved.to_text().as_bytes())?;
            self.saved = Some((number, entry.saved.clone()));
        }
        let before = header_in(&self.folder).map(|header| header.saved).filter(|before| *before != number);
        let header = Header { format: FORMAT, game: self.game.clone(), level: entry.name.clone(), saved: number };
        let header = serde_json::to_string(&header).map_err(|error| Problem::error(&shown, error))?;
        save(&self.folder.join(WORK), format!("{header}\n{}", text_of(&shown, &entry.edited)?).as_bytes())?;
        if let Some(before) = before {
            let _ = fs::remove_file(self.folder.join(saved_file(before)));
        }
        Ok(())
    }

    /// The text of the level as edited.
    pub fn edited_text(&self) -> Result<String, Problem> {
        let text = Folder::open(&self.folder)?.read_text(WORK)?;
        Ok(text.split_once('\n').map_or("", |(_, level)| level).to_owned())
    }

    pub fn read(&self) -> Result<Entry, Problem> {
        let shown = self.folder.join(WORK).display().to_string();
        let header = header_in(&self.folder).ok_or_else(|| Problem::error(&shown, "this journal cannot be read"))?;
        let edited = Level::parse(&shown, &self.edited_text()?)?;
        // The work is worth having without its past, though it can then no longer be merged by cell.
        let saved = Folder::open(&self.folder)?.read_level(&saved_file(header.saved));
        let saved = saved.unwrap_or_else(|_| Level::new(edited.grid, edited.bounds));
        Ok(Entry { name: header.level, saved, edited })
    }

    pub fn clear(&mut self) {
        if self.lock.is_some() {
            // The work goes first, so that what a kill leaves is never half a journal.
            let _ = fs::remove_file(self.folder.join(WORK));
            (self.lock, self.saved) = (None, None);
            let _ = fs::remove_dir_all(&self.folder);
        }
    }
}
