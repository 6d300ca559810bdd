//! What each released format stored must go on opening, whole.
//!
//! A folder of `tests/released` has a game's pack, some of the text files that went into it, and the game's saves.
//! One called `table-…` has a table game's pack, the replay of a sitting, and the save that this left.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use playproof_convert::pack::open_game;
use playproof_level::{Files, Folder, Game, MemoryFiles};
use playproof_player::{ScreenSession, Store};
use playproof_script::Program;
use playproof_sim::screens::{Notice, Recording, ScreenInput};

use crate::scratch::Scratch;

fn releases(sort: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let mut releases: Vec<PathBuf> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    releases.retain(|release| release.file_name().unwrap().to_str().unwrap().starts_with(sort));
    assert!(!releases.is_empty());
    releases
}

#[test]
fn its_pack_checks_clean_and_its_replay_runs() {
    for release in releases("format-") {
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
    for release in releases("format-") {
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
    for release in releases("format-") {
        let (scratch, saves) = (Scratch::empty(), Folder::open(&release.join("saves")).unwrap());
        saves.list("").iter().for_each(|path| scratch.write(path, saves.read(path).unwrap()));
        let store = Store::open(&scratch.path(""));
        let saved = |part: &str, name: &str| store.saved().0[part][name].clone();
        assert_eq!((saved("settings", "music"), saved("slot-1", "level")), (0.5.into(), "caverns".into()));
    }
}

#[test]
fn a_table_games_pack_and_replay_run_and_its_saved_game_goes_on() {
    for release in releases("table-") {
        let (scratch, [pack, replay]) =
            (Scratch::empty(), ["game.pack", "sitting.replay"].map(|file| release.join(file)));
        scratch.run(&["replay", pack.to_str().unwrap(), replay.to_str().unwrap()]).exits(0);
        scratch.run(&["balance", pack.to_str().unwrap(), "--games", "4"]).exits(0);

        fs::copy(release.join("slot-1.toml"), scratch.path("slot-1.toml")).unwrap();
        let (program, saved) =
            (Program::load(open_game(&pack).unwrap()), Store::open(&scratch.path("")).saved().clone());
        let sitting = saved.0["slot-1"]["table"].as_map().unwrap()["sitting"].clone();
        assert!(sitting.as_map().unwrap()["made"].as_number() > Some(1.0));
        let mut session =
            ScreenSession::new(&program, &Recording { screen: "title".to_owned(), saved, ..Recording::default() })
                .unwrap();
        for tick in 0..60 {
            let notices = (tick == 20).then(|| Notice::Choose("continue".to_owned())).into_iter().collect();
            session.tick(&ScreenInput { notices, ..ScreenInput::default() });
        }
        assert!(session.fault.is_none() && session.play.stack[0].fields.contains(&sitting));
    }
}
