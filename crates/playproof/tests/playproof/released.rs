//! What each released format stored must go on opening, whole.
//!
//! A folder of `tests/released` has a game's pack, some of the text files that went into it, and the game's saves.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use playproof_convert::pack::open_game;
use playproof_level::{Files, Folder, Game, MemoryFiles};
use playproof_player::Store;
use playproof_script::Program;

use crate::scratch::Scratch;

fn releases() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let releases: Vec<PathBuf> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    releases
}

#[test]
fn its_pack_checks_clean_and_its_replay_runs() {
    for release in releases() {
        let scratch = Scratch::empty();
        fs::copy(release.join("game.pack"), scratch.path("game.pack")).unwrap();
        fs::copy(release.join("text/replays/meadow.replay"), scratch.path("old.replay")).unwrap();
        let checked = scratch.run(&["check", "game.pack", "--json", "--budget", "300"]).exits(0).json();
        assert_eq!(checked["levels"].as_array().unwrap().len(), 3);
        let replayed = scratch.run(&["replay", "game.pack", "old.replay", "--json"]).exits(0).json();
        assert!(replayed["ticks"].as_u64().unwrap() > 0);
    }
}

#[test]
fn its_text_files_hold_what_its_pack_does() {
    for release in releases() {
        let packed = open_game(&release.join("game.pack")).unwrap();
        let (text, mut files) =
            (Folder::open(&release.join("text")).unwrap(), MemoryFiles::copy_of(&*packed.files).unwrap());
        text.list("").iter().for_each(|path| files.insert(path, text.read(path).unwrap()));
        let program = Program::load(Game::load(Arc::new(files)).unwrap());
        assert_eq!(program.broken(), None);
        let level = program.game.level("meadow").unwrap();
        assert_eq!(level.to_text(), packed.level("meadow").unwrap().to_text());
        assert_eq!((level.tile_count(), level.object_count()), (496, 40));
    }
}

#[test]
fn its_saves_open() {
    for release in releases() {
        let (scratch, saves) = (Scratch::empty(), Folder::open(&release.join("saves")).unwrap());
        saves.list("").iter().for_each(|path| scratch.write(path, saves.read(path).unwrap()));
        let store = Store::open(&scratch.path(""));
        let saved = |part: &str, name: &str| store.saved().0[part][name].clone();
        assert_eq!((saved("settings", "music"), saved("slot-1", "level")), (0.5.into(), "caverns".into()));
    }
}
