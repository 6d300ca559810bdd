//! A foreign file, read and unpacked within the limits.

use std::{
    borrow::Cow,
    fmt::Display,
    fs,
    io::{ErrorKind, Read},
    path::{Path, PathBuf},
};

use playproof_level::{Problem, decode_text, limits};
use serde::de::DeserializeOwned;

pub(crate) const PAST_UNPACK_LIMIT: &str = "the file unpacks to more than the limit of 1 GiB";

pub(crate) struct Source {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let refuse = |why: &dyn Display| Problem::error(path.display(), why);
        let unreadable = |error: std::io::Error| match error.kind() {
            ErrorKind::NotFound => refuse(&"there is no such file"),
            _ => refuse(&format!("cannot be read: {error}")),
        };
        let metadata = fs::metadata(path).map_err(unreadable)?;
        match metadata.len() {
            _ if !metadata.is_file() => Err(refuse(&"this is not a plain file")),
            0 => Err(refuse(&"the file is empty")),
            1..=limits::FILE_BYTES => Ok(Self { path: path.to_owned(), bytes: fs::read(path).map_err(unreadable)? }),
            _ => Err(refuse(&"the file is past the limit of 1 GiB")),
        }
    }

    pub fn error(&self, message: impl Display) -> Problem {
        Problem::error(self.path.display(), message)
    }

    pub fn warning(&self, message: impl Display) -> Problem {
        Problem::warning(self.path.display(), message)
    }

    pub fn text(&self) -> Result<Cow<'_, str>, Problem> {
        decode_text(&self.path.to_string_lossy(), &self.bytes)
    }

    /// `what` the file should be completes the sentence "this is not …".
    pub fn json<T: DeserializeOwned>(&self, what: &str) -> Result<T, Problem> {
        serde_json::from_str(&self.text()?).map_err(|error| {
            let cause = error.to_string();
            let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
            let message = if error.is_eof() {
                "the file is cut short".to_owned()
            } else {
                format!("this is not {what}: {cause}")
            };
            self.error(message)
                .at(playproof_level::Place::Line { line: error.line() as u32, column: error.column().max(1) as u32 })
        })
    }
}

pub(crate) fn stem(path: &Path) -> Cow<'_, str> {
    path.file_stem().unwrap_or_default().to_string_lossy()
}

/// In lower case, without its dot.
pub(crate) fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The file that `reference` names, written as it may be on Windows: with backslashes, or in another letter case.
pub(crate) fn resolve(referrer: &Path, reference: &str) -> PathBuf {
    let mut path = referrer.parent().unwrap_or(Path::new("")).to_owned();
    for part in Path::new(&reference.replace('\\', "/")) {
        let other_case = || {
            let mut names = fs::read_dir(Path::new(".").join(&path)).ok()?.flatten().map(|entry| entry.file_name());
            names.find(|name| name.eq_ignore_ascii_case(part))
        };
        let name = if path.join(part).exists() { None } else { other_case() };
        path.push(name.as_deref().unwrap_or(part));
    }
    path
}

/// Says so if that many cells, at four bytes each, are more than one file may unpack to.
pub(crate) fn check_cells(cells: u64) -> Result<(), String> {
    if cells.saturating_mul(4) > limits::FILE_BYTES { Err(PAST_UNPACK_LIMIT.to_owned()) } else { Ok(()) }
}

/// Exactly `length` bytes from a decompressor, which is never run further than that.
pub(crate) fn unpack(packed: impl Read, length: usize) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    packed
        .take(length as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| format!("is damaged or cut short: {error}"))?;
    match bytes.len() {
        found if found > length => Err(format!("holds more than the {length} bytes that its size calls for")),
        found if found < length => Err(format!("is cut short: it holds {found} of {length} bytes")),
        _ => Ok(bytes),
    }
}

/// The part of a name that is safe in a file's name on any system.
pub(crate) fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric() && !matches!(c, '-' | '_')).filter(|word| !word.is_empty());
    let slug: String = words.collect::<Vec<_>>().join("_").to_lowercase().chars().take(48).collect();
    if slug.is_empty() { "unnamed".to_owned() } else { slug }
}

/// `name`, then `name-2`, `name-3` and so on.
pub(crate) fn numbered(name: &str) -> impl Iterator<Item = String> {
    std::iter::once(name.to_owned()).chain((2_u64..).map(move |number| format!("{name}-{number}")))
}
