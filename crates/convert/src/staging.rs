//! Files that are written to a game together or not at all.

use std::{collections::BTreeMap, fs, path::PathBuf};

use playproof_level::{Files, Folder, Problem};

#[derive(Default)]
pub(crate) struct Staging(BTreeMap<String, Vec<u8>>);

impl Staging {
    pub fn insert(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path.to_owned(), bytes.into());
    }

    /// Gives the paths of the files that changed.
    pub fn commit(self, folder: &Folder) -> Result<Vec<String>, Problem> {
        let mut changes = Vec::new();
        let mut new_folders: Vec<PathBuf> = Vec::new();
        for (path, new) in self.0 {
            new_folders
                .extend(folder.locate(&path)?.ancestors().skip(1).take_while(|up| !up.exists()).map(PathBuf::from));
            let old = folder.exists(&path).then(|| folder.read(&path)).transpose()?;
            if old.as_ref() != Some(&new) {
                changes.push((path, old, new));
            }
        }
        // An editor that watches the folder finds a level's art already there. The copy kept as imported goes after
        // the level, so that a crash between the two cannot make new work look like an edit that undoes it.
        changes.sort_by_key(|(path, ..)| (path.contains("/."), path.ends_with(".level")));
        for (done, (path, _, new)) in changes.iter().enumerate() {
            let Err(problem) = folder.save(path, new) else { continue };
            // The first failure is the one to report, whatever undoing meets.
            for (path, old, _) in &changes[..done] {
                match old {
                    Some(old) => drop(folder.save(path, old)),
                    None => drop(fs::remove_file(folder.root().join(path))),
                }
            }
            new_folders.sort();
            new_folders.iter().rev().for_each(|made| drop(fs::remove_dir(made)));
            return Err(problem);
        }
        Ok(changes.into_iter().map(|(path, ..)| path).collect())
    }
}
