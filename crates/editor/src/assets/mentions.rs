//! Every place in a game's text files that names one asset.

use std::{collections::BTreeMap, ops::Range};

use playproof_level::{Files, Manifest, Problem, Value};
use playproof_script::{Program, required_file, type_name};

use super::{Asset, Sort, in_luau, in_toml};

const TOML_ENDINGS: [&str; 6] = [".level", ".prefab", ".tileset", ".sprite", ".particles", ".replay"];
/// Importing one of these again goes through the legend, and so speaks of the new names.
const GRID_ENDINGS: [&str; 5] = [".csv", ".tsv", ".txt", ".xlsx", ".ods"];

/// What a piece of text stands for, going by where it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Names(Sort),
    /// `tileset:tile`
    Tile,
    /// `kind.landed`
    Occasion,
    /// The path that `require` is given.
    Script,
    /// A kind's type in Luau.
    Type,
    /// Free text, which a script might use as any name.
    Unknown,
}

/// A string or a word of a file.
#[derive(Clone, Debug)]
pub(super) struct Word {
    pub role: Role,
    pub text: String,
    /// With its quotes.
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Mention {
    pub file: String,
    pub line: u32,
    /// The line as written.
    pub excerpt: String,
    /// Whether its place shows that it means the asset. Otherwise it is only spelled the same.
    pub is_certain: bool,
    /// Whether renaming changes it.
    pub follows: bool,
    word: Word,
}

pub struct Mentions {
    pub asset: Asset,
    /// By file, then by line.
    pub all: Vec<Mention>,
    /// Each file that has one, as it was read.
    pub(super) texts: BTreeMap<String, String>,
    /// Whether free text of the same spelling is taken to mean the asset.
    trusts_spelling: bool,
}

impl Mentions {
    /// An error is a file that may name the asset and cannot be read.
    pub fn find(program: &Program, asset: &Asset) -> Result<Self, Problem> {
        let (files, others) = (&*program.game.files, Asset::all(&*program.game.files));
        let has_rival = others.iter().any(|other| other.sort < asset.sort && other.name() == asset.name());
        let mut found =
            Self { asset: asset.clone(), all: Vec::new(), texts: BTreeMap::new(), trusts_spelling: !has_rival };
        for path in files.list("") {
            let is_script = path.ends_with(".luau") && !path.ends_with(".d.luau");
            if is_script || path == Manifest::FILE || TOML_ENDINGS.iter().any(|ending| path.ends_with(ending)) {
                found.add(program, &path, files.read_text(&path)?, 0)?;
            }
            if let Some((record, start)) = path.ends_with(".level").then(|| grid_record(files, &path)).flatten() {
                // A damaged record counts as none.
                let _ = found.add(program, &record_of(&path), record, start);
            }
        }
        Ok(found)
    }

    /// Those outside hidden files.
    pub fn shown(&self) -> impl Iterator<Item = &Mention> {
        self.all.iter().filter(|mention| !mention.file.contains("/."))
    }

    /// `text`, which is a level's that may not be on disk, with the asset called as `new` is.
    pub fn mend_level(&self, program: &Program, file: &str, text: String, new: &Asset) -> Result<String, Problem> {
        let mut own = Self { asset: self.asset.clone(), all: Vec::new(), texts: BTreeMap::new(), ..*self };
        own.add(program, file, text.clone(), 0)?;
        let doubted = self.all.iter().find(|mention| mention.file == file && !mention.is_certain);
        if let Some(doubted) = doubted {
            own.all.iter_mut().filter(|own| !own.is_certain).for_each(|own| own.follows = doubted.follows);
        }
        Ok(own.mended(file, &text, new))
    }

    fn add(&mut self, program: &Program, file: &str, text: String, start: usize) -> Result<(), Problem> {
        let asset = &self.asset;
        if !text.contains(asset.stem()) && !text.contains(&type_name(asset.name())) {
            return Ok(());
        }
        let words = match file.ends_with(".luau") {
            true => in_luau::words(file, &text)?,
            false => in_toml::words(file, &text[start..], &program.kinds)?,
        };
        let (before, mut line, mut counted) = (self.all.len(), 1, 0);
        for mut word in words.into_iter().filter(|word| word.respelled(file, asset, asset).is_some()) {
            word.span = word.span.start + start..word.span.end + start;
            line += text[counted..word.span.start].matches('\n').count() as u32;
            counted = word.span.start;
            let line_start = text[..counted].rfind('\n').map_or(0, |newline| newline + 1);
            let excerpt = text[line_start..].lines().next().unwrap_or_default().trim().chars().take(120).collect();
            let is_certain = word.role != Role::Unknown || word.text == asset.path;
            let follows = is_certain || self.trusts_spelling;
            self.all.push(Mention { file: file.to_owned(), line, excerpt, is_certain, follows, word });
        }
        self.texts.extend((self.all.len() > before).then(|| (file.to_owned(), text)));
        Ok(())
    }

    pub(super) fn mended(&self, file: &str, text: &str, new: &Asset) -> String {
        let (mut out, mut copied) = (String::new(), 0);
        for Mention { word, .. } in self.all.iter().filter(|mention| mention.follows && mention.file == file) {
            let Some(respelled) = word.respelled(file, &self.asset, new) else { continue };
            let written = &text[word.span.clone()];
            out += &text[copied..word.span.start];
            // The quotes stay as they were typed, unless escapes keep the text from being found between them.
            out += &match written.contains(&word.text) {
                true => written.replacen(&word.text, &respelled, 1),
                false => Value::from(respelled.as_str()).to_string(),
            };
            copied = word.span.end;
        }
        out + &text[copied..]
    }
}

impl Word {
    /// What it becomes when `old` is renamed to `new`, if it names `old`.
    fn respelled(&self, file: &str, old: &Asset, new: &Asset) -> Option<String> {
        let text = self.text.as_str();
        let by_name = (text == old.name()).then(|| new.name().to_owned());
        let by_path = (text == old.path).then(|| new.path.clone());
        let as_tile = || {
            let (tileset, tile) = text.rsplit_once(':')?;
            (old.sort == Sort::Tileset && tileset.trim() == old.name()).then(|| format!("{}:{tile}", new.name()))
        };
        match self.role {
            Role::Names(sort) => by_name.filter(|_| sort == old.sort).or(by_path),
            Role::Tile => as_tile(),
            Role::Occasion => {
                let (kind, occasion) = text.trim().rsplit_once('.')?;
                (old.sort == Sort::Kind && kind == old.name()).then(|| format!("{}.{occasion}", new.name()))
            }
            Role::Type => (old.sort == Sort::Kind && text == type_name(old.name())).then(|| type_name(new.name())),
            Role::Script => {
                let (before, after) = text.rsplit_once('/').map_or(("", text), |(up, last)| (&text[..=up.len()], last));
                (required_file(file, text)? == old.path)
                    .then(|| format!("{before}{}", after.replacen(old.stem(), new.stem(), 1)))
            }
            Role::Unknown if matches!(old.sort, Sort::Tileset | Sort::Prefab) => by_path.or_else(as_tile),
            Role::Unknown => by_name.or(by_path),
        }
    }
}

/// The hidden file in which an import remembers what it wrote to `path`.
pub fn record_of(path: &str) -> String {
    let (folder, name) = path.rsplit_once('/').unwrap_or_default();
    format!("{folder}/.{name}.imported")
}

/// The record of a level that came from a grid, and where the level's text starts in it.
fn grid_record(files: &dyn Files, level: &str) -> Option<(String, usize)> {
    let record = files.read_text(&record_of(level)).ok()?;
    let header = record.split_once('\n')?.0;
    let is_grid = GRID_ENDINGS.iter().any(|ending| header.to_lowercase().contains(&format!("{ending}\"")));
    let start = header.len() + 1;
    is_grid.then_some((record, start))
}
