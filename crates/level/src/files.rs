//! Where a game's files come from. Nothing outside the game can be reached through here.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    fmt::Debug,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{Level, Problem, limits};

/// A game's files, by paths from its top with `/` between folders.
pub trait Files: Debug + Send + Sync {
    fn read(&self, path: &str) -> Result<Vec<u8>, Problem>;

    /// Every file in `folder` and below, sorted, leaving out hidden ones. The empty folder is the whole game.
    fn list(&self, folder: &str) -> Vec<String>;

    fn exists(&self, path: &str) -> bool;

    fn read_text(&self, path: &str) -> Result<String, Problem> {
        decode_text(path, &self.read(path)?).map(Cow::into_owned)
    }

    /// The level at `path`. Files that keep it in another form than text hand it over without parsing.
    fn read_level(&self, path: &str) -> Result<Level, Problem> {
        Level::parse(path, &self.read_text(path)?)
    }
}

/// UTF-8, or whatever a byte-order mark says. Other bytes are refused, since saving would lose them.
pub fn decode_text<'a>(file: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, Problem> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        (text, _, true) => Err(Problem::error(file, "this is not UTF-8 text")
            .at_offset(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0))
            .with_help("save the file as UTF-8")),
    }
}

/// Whether `path` stays inside a game on every system: relative, and with no step upward.
pub fn is_inside_game(path: &str) -> bool {
    !path.contains(['\\', ':', '\0']) && path.split('/').all(|part| !matches!(part, "" | ".."))
}

#[derive(Clone, Debug)]
pub struct Folder {
    root: PathBuf,
}

impl Folder {
    pub fn open(root: &Path) -> Result<Self, Problem> {
        match fs::canonicalize(root) {
            Ok(root) if root.is_dir() => Ok(Self { root }),
            Ok(_) => Err(Problem::error(root.display(), "this is a file, and a game is a folder")),
            Err(error) => Err(Problem::error(root.display(), format!("cannot be opened: {error}"))),
        }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where `path` is on disk, whether or not it exists yet. Refuses one that leaves the game, also by a link.
    pub fn locate(&self, path: &str) -> Result<PathBuf, Problem> {
        let full = self.root.join(path);
        let real = full.ancestors().find_map(|ancestor| fs::canonicalize(ancestor).ok());
        if !is_inside_game(path) || !real.is_some_and(|real| real.starts_with(&self.root)) {
            return Err(Problem::error(path, "this path leads outside the game's folder")
                .with_help("copy the file into the game, and write its path from there with `/` between folders"));
        }
        Ok(full)
    }

    pub fn save(&self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        crate::save(&self.locate(path)?, bytes).map_err(|problem| Problem { file: path.to_owned(), ..problem })
    }

    fn collect(&self, folder: &str, found: &mut Vec<String>) {
        for entry in fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten() {
            let Some(name) = entry.file_name().into_string().ok().filter(|name| !name.starts_with('.')) else {
                continue;
            };
            let path = if folder.is_empty() { name } else { format!("{folder}/{name}") };
            // `file_type` does not follow links, so a loop of them cannot trap this walk.
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                self.collect(&path, found);
            } else {
                found.push(path);
            }
        }
    }
}

impl Files for Folder {
    fn read(&self, path: &str) -> Result<Vec<u8>, Problem> {
        let full = self.locate(path)?;
        let unreadable = |error: std::io::Error| match error.kind() {
            std::io::ErrorKind::NotFound => missing(path),
            _ => Problem::error(path, format!("cannot be read: {error}")),
        };
        let metadata = fs::metadata(&full).map_err(unreadable)?;
        if !metadata.is_file() {
            return Err(Problem::error(path, "this is not a plain file"));
        }
        if metadata.len() > limits::FILE_BYTES {
            return Err(Problem::error(path, "the file is past the limit of 1 GiB"));
        }
        fs::read(full).map_err(unreadable)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let mut found = Vec::new();
        if folder.is_empty() || self.locate(folder).is_ok() {
            self.collect(folder, &mut found);
        }
        found.sort();
        found
    }

    fn exists(&self, path: &str) -> bool {
        self.locate(path).is_ok_and(|full| full.is_file())
    }
}

#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(BTreeMap<String, Arc<[u8]>>);

impl MemoryFiles {
    pub fn copy_of(files: &dyn Files) -> Result<Self, Problem> {
        let read = |path: String| files.read(&path).map(|bytes| (path, bytes.into()));
        files.list("").into_iter().map(read).collect::<Result<_, _>>().map(Self)
    }

    pub fn insert(&mut self, path: &str, bytes: impl AsRef<[u8]>) {
        self.0.insert(path.to_owned(), bytes.as_ref().into());
    }

    pub fn with(mut self, path: &str, bytes: impl AsRef<[u8]>) -> Self {
        self.insert(path, bytes);
        self
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &str) -> Result<Vec<u8>, Problem> {
        self.0.get(path).map(|bytes| bytes.to_vec()).ok_or_else(|| missing(path))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let inside =
            |path: &&String| folder.is_empty() || path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'));
        self.0.keys().filter(inside).cloned().collect()
    }

    fn exists(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }
}

fn missing(path: &str) -> Problem {
    Problem::error(path, "the game has no such file")
}
