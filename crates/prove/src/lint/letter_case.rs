//! Files or folders whose names differ only by letter case: on Windows and macOS they are one.

use std::collections::BTreeSet;

use playproof_level::{Game, Severity};
use rustc_hash::FxHashMap;

use super::Findings;

pub(super) fn check(game: &Game, found: &mut Findings) {
    let files = game.files.list("");
    let folders = files.iter().flat_map(|file| file.match_indices('/').map(|(end, _)| &file[..end]));
    let mut seen = FxHashMap::default();
    for path in folders.chain(files.iter().map(String::as_str)).collect::<BTreeSet<_>>() {
        let first = *seen.entry(path.to_lowercase()).or_insert(path);
        if first != path {
            let message = format!("this name and `{first}` differ only by letter case");
            found
                .add_in(path, Severity::Error, message)
                .help("rename one: on Windows and macOS they are the same file");
        }
    }
}
