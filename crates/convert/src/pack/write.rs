//! Packing a game, each file in the way that suits it.

use std::io::Cursor;

use image::ImageReader;
use playproof_level::{Files, Level, Problem, decode_text, limits};

use super::{
    MOST_FILES, MOST_PIXELS, Storage,
    bytes::{put_number, put_run},
    envelope, level, lines,
    names::{MOST_NAMES, Names},
};
use crate::{rects, source, squeeze::squeeze};

const TOML_ENDINGS: [&str; 3] = ["toml", "tileset", "sprite"];

pub struct Packed {
    pub bytes: Vec<u8>,
    pub files: usize,
    /// Of those files as they were.
    pub bytes_before: usize,
    /// How many of `bytes` hold the levels' tiles: palettes, cells and loose tiles.
    pub tile_bytes: usize,
    /// How many levels would not have come back exactly from binary, and so are kept as their text.
    pub levels_as_text: usize,
}

struct Entry {
    storage: Storage,
    /// The most bytes that it unpacks to.
    weight: usize,
    among_text: Vec<u8>,
    alone: Vec<u8>,
}

/// Leaves out hidden files, type definitions and other packs. Refuses a level that cannot be read.
pub fn pack(files: &dyn Files) -> Result<Packed, Problem> {
    let (mut names, mut index, mut text, mut alone) = (Names::default(), Vec::new(), Vec::new(), Vec::new());
    let mut packed = Packed { bytes: Vec::new(), files: 0, bytes_before: 0, tile_bytes: 0, levels_as_text: 0 };
    let (mut weight, mut path) = (0, String::new());
    let is_local = |path: &str| path.ends_with(".d.luau") || path.starts_with("out/") || path.starts_with("playtests/");
    for next in files.list("").into_iter().filter(|path| !is_local(path)) {
        let bytes = files.read(&next)?;
        if bytes.starts_with(envelope::MARK) {
            continue;
        }
        path = next;
        packed.files += 1;
        packed.bytes_before += bytes.len();
        let name = names.number(&path) as usize;
        let entry = entry(&path, bytes, &mut names)?;
        weight += entry.weight;
        if weight as u64 > limits::FILE_BYTES || packed.files > MOST_FILES || names.count() > MOST_NAMES {
            return Err(too_large(&path));
        }
        if entry.storage == Storage::Level {
            packed.tile_bytes += entry.alone.len();
        } else if is_level(&path) {
            packed.levels_as_text += 1;
        }
        for number in [name, entry.storage as usize, entry.weight, entry.among_text.len(), entry.alone.len()] {
            put_number(&mut index, number);
        }
        text.extend(entry.among_text);
        alone.extend(entry.alone);
    }

    let (mut front, mut contents) = (Vec::new(), Vec::new());
    names.write(&mut front);
    put_run(&mut front, &index);
    front.extend(text);
    put_number(&mut contents, front.len());
    put_run(&mut contents, &squeeze(&front).map_err(|error| Problem::error(&path, error))?);
    contents.extend(alone);
    packed.bytes = envelope::wrap(&contents);
    if front.len().max(packed.bytes.len()) as u64 > limits::FILE_BYTES {
        return Err(too_large(&path));
    }
    Ok(packed)
}

fn too_large(path: &str) -> Problem {
    let limits = format!("1 GiB unpacked, {MOST_FILES} files and {MOST_NAMES} names");
    Problem::error(path, format!("with this file the game is past a pack's limits of {limits}"))
        .with_help("move what the game does not use out of its folder")
}

fn is_level(path: &str) -> bool {
    path.starts_with("levels/") && path.ends_with(".level")
}

fn entry(path: &str, bytes: Vec<u8>, names: &mut Names) -> Result<Entry, Problem> {
    if is_level(path) {
        let text = decode_text(path, &bytes)?;
        let parsed = Level::parse(path, &text)?;
        // Conflict markers are not part of the level that they open as, and `check` must still see them.
        if !text.lines().any(|line| line.starts_with("<<<<<<<"))
            && let Some(level::Packed { outline, tiles, weight }) = level::write(path, &parsed, names)
        {
            return Ok(Entry { storage: Storage::Level, weight, among_text: outline, alone: tiles });
        }
    }
    let weight = bytes.len();
    let among_text = |storage, among_text| Entry { storage, weight, among_text, alone: Vec::new() };
    if let Ok(text) = str::from_utf8(&bytes) {
        let is_toml = TOML_ENDINGS.contains(&source::ending(path.as_ref()).as_str());
        let lines = is_toml.then(|| lines::write(text, names)).flatten();
        return Ok(lines.map_or_else(|| among_text(Storage::Text, bytes), |lines| among_text(Storage::Lines, lines)));
    }
    let others = [squeeze(&bytes).ok().map(|frame| (Storage::Zstd, frame)), as_rects(path, &bytes)];
    let smaller = others.into_iter().flatten().filter(|(_, other)| other.len() < weight);
    let (storage, alone) = smaller.min_by_key(|(_, other)| other.len()).unwrap_or((Storage::Plain, bytes));
    Ok(Entry { storage, weight, among_text: Vec::new(), alone })
}

fn as_rects(path: &str, bytes: &[u8]) -> Option<(Storage, Vec<u8>)> {
    let format = rects::format_of(path.as_ref())?;
    let (width, height) = ImageReader::with_format(Cursor::new(bytes), format).into_dimensions().ok()?;
    if u64::from(width) * u64::from(height) > MOST_PIXELS as u64 {
        return None;
    }
    let encoded = rects::encode(&rects::open(bytes).ok()?).ok()?;
    (rects::pixel_count(&encoded) <= MOST_PIXELS).then_some((Storage::Rects, encoded))
}
