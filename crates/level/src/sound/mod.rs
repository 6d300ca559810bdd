//! A game's sounds: where each is kept, and those that are written as text.

mod notes;
mod score;

pub use notes::Note;
pub use score::{Envelope, Score, Voice, Wave};

use crate::{Files, Problem, closest};

pub const FOLDER: &str = "sounds";
/// The ending of a [`Score`]'s file. The others are recordings.
pub const SCORE_ENDING: &str = "sound";
const ENDINGS: [&str; 6] = [SCORE_ENDING, "wav", "ogg", "oga", "mp3", "flac"];

/// The name of the sound that this file of a game holds: its path within `sounds/`, less the ending.
pub fn name_of(path: &str) -> Option<&str> {
    let (name, ending) = path.strip_prefix(FOLDER)?.strip_prefix('/')?.rsplit_once('.')?;
    ENDINGS.contains(&ending.to_lowercase().as_str()).then_some(name)
}

pub fn is_score(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case(SCORE_ENDING))
}

/// The file of the sound called `name`, which may also be given with its ending or as its whole path.
pub fn file_of(files: &dyn Files, name: &str) -> Result<String, Problem> {
    let all = files.list(FOLDER);
    let is_meant =
        |path: &&String| name_of(path).is_some_and(|stem| [stem, &path[FOLDER.len() + 1..], path].contains(&name));
    match all.iter().filter(is_meant).collect::<Vec<_>>()[..] {
        [path] => Ok(path.clone()),
        [first, second, ..] => Err(Problem::error(first, format!("`{name}` could be this sound or {second}"))
            .with_help("remove one, or give the ending too")),
        [] => {
            let help = match closest(name, all.iter().filter_map(|path| name_of(path))) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("a sound is a file in {FOLDER}/ that ends in .{}", ENDINGS.join(", .")),
            };
            Err(Problem::error(format!("{FOLDER}/{name}"), format!("the game has no sound `{name}`")).with_help(help))
        }
    }
}
