//! What an import remembers of a file that it wrote, kept in a hidden file beside it.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use playproof_level::{Files, Folder, Level};
use serde::{Deserialize, Serialize};

/// Stored as one line of JSON, followed by `text`.
#[derive(Default, Deserialize, Serialize)]
pub(crate) struct Record {
    /// Of the file as imported.
    pub hash: String,
    /// For each import that uses the file, where it came from, as a path from the game's folder.
    pub sources: BTreeMap<String, String>,
    /// A text file as imported: the base from which edits made since are told apart.
    #[serde(skip)]
    pub text: String,
}

impl Record {
    pub fn file(of: &str) -> String {
        let (folder, name) = of.rsplit_once('/').unwrap_or_default();
        format!("{folder}/.{name}.imported")
    }

    /// A damaged record counts as none, so that the file is taken for the user's own and not overwritten unasked.
    pub fn read(folder: &Folder, of: &str) -> Option<Self> {
        let whole = folder.read_text(&Self::file(of)).ok()?;
        let (header, text) = whole.split_once('\n')?;
        Some(Self { text: text.to_owned(), ..serde_json::from_str(header).ok()? })
    }

    pub fn to_text(&self) -> String {
        format!("{}\n{}", serde_json::json!(self), self.text)
    }
}

/// Whether `text` is what an import keeps beside a file that it wrote.
pub fn is_record(text: &str) -> bool {
    text.split_once('\n').is_some_and(|(header, _)| serde_json::from_str::<Record>(header).is_ok())
}

pub(crate) fn hash(bytes: &[u8]) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(bytes))
}

/// The way from the game's folder to `source`, which is the same in every clone of a repository that holds both.
pub(crate) fn way_to(folder: &Folder, source: &Path) -> String {
    let source = fs::canonicalize(source).unwrap_or_else(|_| source.to_owned());
    let shared = folder.root().iter().zip(&source).take_while(|(a, b)| a == b).count();
    let up = folder.root().iter().skip(shared).map(|_| "..".into());
    up.chain(source.iter().skip(shared).map(|part| part.to_string_lossy())).collect::<Vec<_>>().join("/")
}

/// The file that the level called `name` was last imported from, if it is still there.
pub fn source_of(folder: &Folder, name: &str) -> Option<PathBuf> {
    let record = Record::read(folder, &Level::file(name))?;
    fs::canonicalize(folder.root().join(record.sources.values().next()?)).ok()
}

/// `None` if the game lacks one of them.
pub(crate) fn hash_of_files(files: &dyn Files, paths: &[String]) -> Option<String> {
    let hashes: Option<String> = paths.iter().map(|path| Some(hash(&files.read(path).ok()?))).collect();
    Some(hash(hashes?.as_bytes()))
}
