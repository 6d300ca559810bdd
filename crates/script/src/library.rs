//! The kit's own Luau and its translations, which are part of the program.

use std::sync::Arc;

use include_dir::{Dir, include_dir};
use playproof_level::{Game, MemoryFiles};

static LIBRARY: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../library");

/// Starts the path of each of the library's files among a game's scripts.
pub const KIT: &str = "@kit/";

/// Adds the files that the game requires to its scripts, where they are compiled, hashed and linted like its own.
/// A game that has a file of that path keeps it.
pub(crate) fn add_required(game: &mut Game) {
    let mut unread: Vec<Arc<str>> = game.scripts.values().cloned().collect();
    while let Some(source) = unread.pop() {
        for after in source.split(KIT).skip(1) {
            let name = after.split(['"', '\'', '`', ']', '.']).next().unwrap_or_default();
            let path = format!("{KIT}{name}.luau");
            let found = LIBRARY.get_file(&path[KIT.len()..]).and_then(|file| file.contents_utf8());
            if let Some(text) = found.filter(|_| !game.scripts.contains_key(&path)) {
                unread.push(text.into());
                game.scripts.insert(path, text.into());
            }
        }
    }
}

/// The translations of the ready-made screens, by the paths that a game's own have.
pub(crate) fn words() -> MemoryFiles {
    let files = LIBRARY.get_dir("words").into_iter().flat_map(Dir::files);
    files.fold(MemoryFiles::default(), |all, file| all.with(&file.path().to_string_lossy(), file.contents()))
}
