//! The files and levels that a user names.

use std::{fs, path::Path};

use playproof_level::{Problem, decode_text, limits};
use playproof_script::Program;
use playproof_sim::Replay;

/// The text of a file that the user named.
pub fn read_text(path: &Path) -> Result<String, Problem> {
    let file = path.display().to_string();
    let unreadable = |error: std::io::Error| Problem::error(&file, format!("cannot be read: {error}"));
    if fs::metadata(path).map_err(unreadable)?.len() > limits::FILE_BYTES {
        return Err(Problem::error(&file, "the file is past the limit of 1 GiB"));
    }
    Ok(decode_text(&file, &fs::read(path).map_err(unreadable)?)?.into_owned())
}

/// The level that the user named, or else the game's first.
pub fn chosen_level(program: &Program, typed: Option<&str>) -> Result<String, Problem> {
    let none = || Problem::error("levels", "the game has no levels yet");
    typed.map_or_else(
        || program.game.level_names().into_iter().next().ok_or_else(none),
        |typed| program.game.find_level(typed),
    )
}

/// `None` for the replay of one level.
pub fn read_whole_game(program: &Program, path: &Path) -> Result<Option<playproof_sim::screens::Recording>, Problem> {
    playproof_sim::screens::Recording::parse(
        &path.display().to_string(),
        &read_text(path)?,
        &program.game.manifest.controls,
    )
}

pub fn read_replay(program: &Program, path: &Path) -> Result<Replay, Problem> {
    Replay::parse(&path.display().to_string(), &read_text(path)?, &program.game.manifest.controls)
}
