//! How a level's file compares with what the editor last knew it to hold.

use playproof_level::{Files, Folder, Level, Problem, diff, merge};
use playproof_team::WorkingCopy;

pub enum OnDisk {
    Same,
    /// The same level, but in a text that holds conflict markers.
    Marked,
    Gone,
    Unreadable(Problem),
    Other(Box<Version>),
}

pub struct Version {
    pub level: Level,
    pub has_markers: bool,
    /// How it differs from what was known, in words.
    pub changes: Vec<String>,
}

/// Too slow for the UI thread.
pub fn compare(folder: &Folder, file: &str, known: &Level) -> OnDisk {
    if !folder.exists(file) {
        return OnDisk::Gone;
    }
    read(folder, file, known).unwrap_or_else(OnDisk::Unreadable)
}

pub fn has_markers(folder: &Folder, file: &str) -> bool {
    folder.read_text(file).is_ok_and(|text| merge::first_marker(&text).is_some())
}

fn read(folder: &Folder, file: &str, known: &Level) -> Result<OnDisk, Problem> {
    let text = folder.read_text(file)?;
    // Most changes on disk are our own saves, and writing a level is far quicker than reading one.
    if text == known.to_text() {
        return Ok(OnDisk::Same);
    }
    let has_markers = merge::first_marker(&text).is_some();
    let level = match has_markers.then(|| WorkingCopy::open(folder.root()).ok()).flatten() {
        Some(copy) => copy.merged(file)?,
        None => Level::parse(file, &text)?,
    };
    Ok(match (level == *known, has_markers) {
        (true, false) => OnDisk::Same,
        (true, true) => OnDisk::Marked,
        _ => OnDisk::Other(Box::new(Version { changes: diff::in_words(known, &level), level, has_markers })),
    })
}
