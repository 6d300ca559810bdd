//! Files that are written, moved and removed together or not at all.

use std::{collections::BTreeMap, fs, sync::Arc};

use playproof_level::{Files, Folder, Problem};

/// A file's bytes, or `None` where there is no file.
type Contents = Option<Arc<[u8]>>;

/// As [`Files`], it is the game as it would be afterwards.
#[derive(Clone, Debug)]
pub struct Change {
    folder: Folder,
    /// By path, before and after.
    files: BTreeMap<String, (Contents, Contents)>,
}

impl Change {
    pub fn new(folder: &Folder) -> Self {
        Self { folder: folder.clone(), files: BTreeMap::new() }
    }

    pub fn paths(&self) -> Vec<String> {
        self.files.keys().cloned().collect()
    }

    pub fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.set(path, Some(bytes.into()))
    }

    /// Moves a file as this change has it so far.
    pub fn relocate(&mut self, from: &str, to: &str) -> Result<(), Problem> {
        self.write(to, &self.read(from)?)?;
        self.set(from, None)
    }

    fn set(&mut self, path: &str, after: Contents) -> Result<(), Problem> {
        let before = self.files.remove(path).map_or_else(|| self.on_disk(path), |(before, _)| Ok(before))?;
        self.files.extend((before != after).then(|| (path.to_owned(), (before, after))));
        Ok(())
    }

    fn on_disk(&self, path: &str) -> Result<Contents, Problem> {
        self.folder.exists(path).then(|| self.folder.read(path).map(Arc::from)).transpose()
    }

    /// The change that takes this one back.
    pub fn reversed(&self) -> Self {
        let files = self.files.iter().map(|(path, (before, after))| (path.clone(), (after.clone(), before.clone())));
        Self { folder: self.folder.clone(), files: files.collect() }
    }

    /// After an error every file is as it was. Refuses if one has changed since this was worked out.
    pub fn apply(&self) -> Result<(), Problem> {
        for (path, (before, _)) in &self.files {
            if self.on_disk(path)? != *before {
                return Err(Problem::error(path, "this file has changed meanwhile, so nothing was done"));
            }
            if fs::metadata(self.folder.locate(path)?).is_ok_and(|file| file.permissions().readonly()) {
                return Err(Problem::error(path, "this file is read-only, so nothing was done")
                    .with_help("lock it or make it writable, then try again"));
            }
        }
        // New files first and removals last: a crash midway then leaves both names working.
        let mut steps: Vec<_> = self.files.iter().collect();
        steps.sort_by_key(|(_, (before, after))| (after.is_none(), before.is_some()));
        for (done, (path, (_, after))) in steps.iter().enumerate() {
            if let Err(problem) = self.put(path, after) {
                // The first failure is the one to report, whatever undoing meets.
                steps[..done].iter().rev().for_each(|(path, (before, _))| drop(self.put(path, before)));
                return Err(problem);
            }
        }
        Ok(())
    }

    fn put(&self, path: &str, contents: &Contents) -> Result<(), Problem> {
        match contents {
            Some(bytes) => self.folder.save(path, bytes),
            None => fs::remove_file(self.folder.locate(path)?)
                .map_err(|error| Problem::error(path, format!("cannot be removed: {error}"))),
        }
    }
}

impl Files for Change {
    fn read(&self, path: &str) -> Result<Vec<u8>, Problem> {
        match self.files.get(path) {
            Some((_, Some(bytes))) => Ok(bytes.to_vec()),
            Some((_, None)) => Err(Problem::error(path, "the game has no such file")),
            None => self.folder.read(path),
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let inside = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let is_shown = |path: &&String| path.starts_with(&inside) && !path.split('/').any(|part| part.starts_with('.'));
        let mut paths = self.folder.list(folder);
        paths.retain(|path| !self.files.contains_key(path));
        paths.extend(self.files.keys().filter(is_shown).filter(|path| self.exists(path)).cloned());
        paths.sort();
        paths
    }

    fn exists(&self, path: &str) -> bool {
        self.files.get(path).map_or_else(|| self.folder.exists(path), |(_, after)| after.is_some())
    }
}
