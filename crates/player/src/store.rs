//! Keeps what a game saves in a folder: each part in a file of its own, with the version before it alongside.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use playproof_level::{Fields, Problem, Severity, decode_text};
use playproof_sim::screens::Saved;

use crate::platform;

/// Something that the player must be told.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    /// For the game's window, where it is translated.
    pub words: &'static str,
    pub problem: Problem,
}

pub struct Store {
    folder: PathBuf,
    /// What the files hold.
    written: Saved,
    /// Whether the last write failed, which is told only once.
    failing: bool,
    troubles: Vec<Trouble>,
}

impl Store {
    /// Where the system keeps this game's saves.
    pub fn folder_of(game_name: &str) -> Option<PathBuf> {
        let plain = game_name.trim().chars().map(|c| if c.is_alphanumeric() || c == ' ' || c == '-' { c } else { '_' });
        let name: String = plain.take(60).collect();
        Some(platform::data_folder()?.join("saves").join(if name.is_empty() { "_" } else { name.trim_end() }))
    }

    /// A damaged file is set aside, and the one before it takes its place.
    pub fn open(folder: &Path) -> Self {
        let mut store =
            Self { folder: folder.to_owned(), written: Saved::default(), failing: false, troubles: Vec::new() };
        for part in Saved::parts() {
            let fields = store.read(&part, "toml").unwrap_or_else(|damage| store.recover(&part, damage));
            store.written.0.extend(fields.map(|fields| (part, Arc::new(fields))));
        }
        store
    }

    pub fn saved(&self) -> &Saved {
        &self.written
    }

    fn path(&self, part: &str, ending: &str) -> PathBuf {
        self.folder.join(format!("{part}.{ending}"))
    }

    fn read(&self, part: &str, ending: &str) -> Result<Option<Fields>, Problem> {
        let path = self.path(part, ending);
        let file = path.display().to_string();
        platform::read_file(&path)?.map(|bytes| Saved::parse_part(&file, &decode_text(&file, &bytes)?)).transpose()
    }

    fn recover(&mut self, part: &str, damage: Problem) -> Option<Fields> {
        let (path, aside) = (self.path(part, "toml"), self.path(part, "damaged"));
        let previous = self.read(part, "previous").ok().flatten();
        let (words, mut help) = match previous {
            Some(_) => ("A save was damaged, so the one before it is used.", "the save before it is used".to_owned()),
            None => ("A save was damaged, and there is none before it.", "there is no save before it".to_owned()),
        };
        // It is replaced only once a copy is safe, since someone may yet mend it.
        let mended = platform::read_file(&path).and_then(|bytes| {
            platform::write_file(&aside, &bytes.unwrap_or_default())?;
            platform::write_file(&path, Saved::part_to_text(&previous.clone().unwrap_or_default()).as_bytes())
        });
        if mended.is_ok() {
            help += &format!("; this one is kept as {}", aside.display());
        }
        self.troubles
            .push(Trouble { words, problem: Problem { severity: Severity::Warning, ..damage.with_help(help) } });
        previous
    }

    /// Writes the parts that have changed. One that cannot be written is tried again by the next call.
    pub fn keep(&mut self, saved: &Saved) {
        let written = saved.0.iter().try_for_each(|(part, fields)| self.write(part, fields));
        let was_failing = std::mem::replace(&mut self.failing, written.is_err());
        if let Some(problem) = written.err().filter(|_| !was_failing) {
            self.troubles.push(Trouble { words: "The game cannot be saved.", problem });
        }
    }

    fn write(&mut self, part: &str, fields: &Arc<Fields>) -> Result<(), Problem> {
        let before = self.written.0.get(part);
        if before.is_some_and(|before| Arc::ptr_eq(before, fields) || before == fields) {
            return Ok(());
        }
        for (ending, fields) in before.map(|before| ("previous", before)).into_iter().chain([("toml", fields)]) {
            platform::write_file(&self.path(part, ending), Saved::part_to_text(fields).as_bytes())?;
        }
        self.written.0.insert(part.to_owned(), fields.clone());
        Ok(())
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }
}
