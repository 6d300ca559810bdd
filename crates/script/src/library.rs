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

/// Each script of the library, by the path at which Luau's own tools would look for it.
pub fn library_sources() -> Vec<(String, &'static [u8])> {
    let (mut sources, mut folders) = (Vec::new(), vec![&LIBRARY]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            let Some(name) = file.path().to_str().and_then(|path| path.strip_suffix(".luau")) else { continue };
            // To them a name means the folder, where there is one.
            let ending = if LIBRARY.get_dir(name).is_some() { "/init.luau" } else { ".luau" };
            sources.push((format!("{name}{ending}"), file.contents()));
        }
    }
    sources
}

/// The translations of the ready-made screens, by the paths that a game's own have.
pub(crate) fn words() -> MemoryFiles {
    let files = LIBRARY.get_dir("words").into_iter().flat_map(Dir::files);
    files.fold(MemoryFiles::default(), |all, file| all.with(&file.path().to_string_lossy(), file.contents()))
}
