//! An open pack, which serves a game's files. Each is unpacked when it is asked for.

use std::{collections::BTreeMap, fmt, fs::File, io::Read, ops::Range, path::Path};

use playproof_level::{Files, Level, Problem, Value, is_inside_game, limits};

use super::{
    MOST_FILES, MOST_PIXELS, Storage,
    bytes::{Damaged, take_number, take_run, unsqueeze},
    damaged_file, envelope, level, lines,
    names::Names,
};
use crate::{rects, source::PAST_UNPACK_LIMIT};

/// Enough for a pack's mark, format and length.
const START_BYTES: u64 = 32;

pub struct Pack {
    names: Names,
    entries: BTreeMap<String, Entry>,
    text: Vec<u8>,
    alone: Vec<u8>,
}

struct Entry {
    storage: Storage,
    /// The most bytes that it may unpack to.
    weight: usize,
    among_text: Range<usize>,
    alone: Range<usize>,
}

enum Refusal {
    Damaged,
    TooLarge,
    Outside(String),
}

impl From<Damaged> for Refusal {
    fn from(_: Damaged) -> Self {
        Self::Damaged
    }
}

impl Pack {
    /// Reads no further than the first bytes of a file that is not a whole pack.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let name = path.display().to_string();
        let unreadable = |error| Problem::error(&name, format!("cannot be read: {error}"));
        let (file, mut bytes) = (File::open(path).map_err(unreadable)?, Vec::new());
        let size = file.metadata().map_err(unreadable)?.len();
        (&file).take(START_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
        envelope::check_start(&name, &bytes, size)?;
        file.take(size).read_to_end(&mut bytes).map_err(unreadable)?;
        Self::from_bytes(&name, &bytes)
    }

    /// `file` names the pack in errors.
    pub fn from_bytes(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        Self::from_contents(envelope::unwrap(file, bytes)?).map_err(|refusal| match refusal {
            Refusal::Damaged => envelope::damaged(file),
            Refusal::TooLarge => Problem::error(file, PAST_UNPACK_LIMIT),
            Refusal::Outside(path) => {
                Problem::error(file, format!("the pack names a path that leads outside the game: {path}"))
            }
        })
    }

    fn from_contents(mut contents: &[u8]) -> Result<Self, Refusal> {
        let within_limit =
            |bytes: usize| (bytes as u64 <= limits::FILE_BYTES).then_some(bytes).ok_or(Refusal::TooLarge);
        let front_length = within_limit(take_number(&mut contents)?)?;
        let mut text = unsqueeze(take_run(&mut contents)?, front_length)?;
        let mut front = &text[..];
        let names = Names::read(&mut front)?;
        let mut index = take_run(&mut front)?;

        let (mut entries, mut total_weight) = (BTreeMap::new(), 0_usize);
        let (mut text_end, mut alone_end) = (0_usize, 0_usize);
        while !index.is_empty() {
            let path = names.get(take_number(&mut index)?)?;
            if !is_inside_game(path) || path.split('/').any(|part| part.starts_with('.')) {
                return Err(Refusal::Outside(Value::from(path).quoted()));
            }
            let storage = *Storage::ALL.get(take_number(&mut index)?).ok_or(Damaged)?;
            let weight = take_number(&mut index)?;
            total_weight = within_limit(total_weight.saturating_add(weight))?;
            let among_text = text_end..text_end.saturating_add(take_number(&mut index)?);
            let alone = alone_end..alone_end.saturating_add(take_number(&mut index)?);
            (text_end, alone_end) = (among_text.end, alone.end);
            let repeated = entries.insert(path.to_owned(), Entry { storage, weight, among_text, alone }).is_some();
            if repeated || entries.len() > MOST_FILES {
                return Err(Refusal::Damaged);
            }
        }
        if (text_end, alone_end) != (front.len(), contents.len()) {
            return Err(Refusal::Damaged);
        }
        text.drain(..text.len() - text_end);
        Ok(Self { names, entries, text, alone: contents.to_vec() })
    }

    /// With its part among the text, and its part that stands alone.
    fn entry(&self, path: &str) -> Result<(&Entry, &[u8], &[u8]), Problem> {
        let entry = self.entries.get(path).ok_or_else(|| Problem::error(path, "the game has no such file"))?;
        Ok((entry, &self.text[entry.among_text.clone()], &self.alone[entry.alone.clone()]))
    }
}

impl Files for Pack {
    fn read(&self, path: &str) -> Result<Vec<u8>, Problem> {
        let (entry, among_text, alone) = self.entry(path)?;
        let bytes = match entry.storage {
            Storage::Text => Ok(among_text.to_vec()),
            Storage::Lines => lines::read(among_text, &self.names, entry.weight).map(String::into_bytes),
            Storage::Level => Ok(self.read_level(path)?.to_text().into_bytes()),
            Storage::Plain => Ok(alone.to_vec()),
            Storage::Zstd => unsqueeze(alone, entry.weight),
            Storage::Rects => (rects::format_of(path.as_ref()).filter(|_| rects::pixel_count(alone) <= MOST_PIXELS))
                .and_then(|format| rects::to_bytes(&rects::decode(alone), format).ok())
                .ok_or(Damaged),
        };
        bytes.map_err(|_| damaged_file(path))
    }

    fn read_level(&self, path: &str) -> Result<Level, Problem> {
        match self.entry(path)? {
            (Entry { storage: Storage::Level, weight, .. }, outline, tiles) => {
                level::read(path, outline, tiles, *weight, &self.names)
            }
            _ => Level::parse(path, &self.read_text(path)?),
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let start = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        self.entries.keys().filter(|path| path.starts_with(&start)).cloned().collect()
    }

    fn exists(&self, path: &str) -> bool {
        self.entries.contains_key(path)
    }
}

impl fmt::Debug for Pack {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(self.entries.keys()).finish()
    }
}
