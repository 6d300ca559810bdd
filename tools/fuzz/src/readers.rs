//! Each reader, given any bytes, must not panic; and what it takes must be written so that it reads back the same.
//!
//! The tests run these too, on each input that once broke one.

use std::sync::LazyLock;

use playproof_convert::{cards, pack::Pack, rects};
use playproof_level::{Files, Folder, Game, Level, Manifest, MemoryFiles, Value};
use playproof_net::wire::{self, Said, Told};
use playproof_sim::{
    Replay,
    screens::{Recording, Saved},
};

pub type Reader = fn(&[u8]);

const MANIFEST: &str = "format = 1\nname = 'Fuzz'\nplayers = 2
[controls.buttons]\nleft = ['A']\nright = ['D']\njump = ['W']\n[controls.axes]\nmove_x = ['J', 'L']";

pub fn named(name: &str) -> Reader {
    match name {
        "level" => |bytes| level(&String::from_utf8_lossy(bytes)),
        "pack" => pack,
        "rects" => |bytes| drop(rects::decode(bytes)),
        "replay" => |bytes| replay(&String::from_utf8_lossy(bytes)),
        "save" => |bytes| save(&String::from_utf8_lossy(bytes)),
        "packets" => packet,
        "tiled" => tiled,
        "cards" => |bytes| drop(cards::read(&MemoryFiles::default().with("cards/a.csv", bytes), "a")),
        _ => panic!("there is no reader {name:?}"),
    }
}

fn level(text: &str) {
    if let Ok(written) = Level::parse("a", text).map(|level| level.to_text()) {
        assert_eq!(Level::parse("a", &written).map(|level| level.to_text()), Ok(written));
    }
}

/// The checksum is put right, or no change would get past it.
fn pack(bytes: &[u8]) {
    let covered = &bytes[..bytes.len().saturating_sub(size_of::<u64>())];
    let mended = [covered, &xxhash_rust::xxh3::xxh3_64(covered).to_le_bytes()].concat();
    let Ok(pack) = Pack::from_bytes("a", &mended) else { return };
    for path in pack.list("") {
        let _ = pack.read(&path);
    }
}

fn replay(text: &str) {
    static GAME: LazyLock<Manifest> = LazyLock::new(|| Manifest::parse(MANIFEST).expect("it is valid"));
    let controls = &GAME.controls;
    if let Ok(written) = Replay::parse("a", text, controls).map(|replay| replay.to_text(controls)) {
        assert_eq!(Replay::parse("a", &written, controls).map(|replay| replay.to_text(controls)), Ok(written));
    }
    let rewritten = |text: &str| Recording::parse("a", text, controls).map(|read| Some(read?.to_text(controls)));
    if let Ok(Some(written)) = rewritten(text) {
        assert_eq!(rewritten(&written), Ok(Some(written)));
    }
}

fn save(text: &str) {
    if let Ok(fields) = Saved::parse_part("a", text) {
        assert_eq!(Saved::parse_part("a", &Saved::part_to_text(&fields)), Ok(fields));
    }
}

fn packet(bytes: &[u8]) {
    match (wire::decode(bytes), wire::decode(bytes)) {
        (Some(Said::Move { value: text, .. }), _) | (_, Some(Told::View(text))) => {
            if let Ok(value) = Value::parse(&text) {
                assert_eq!(Value::parse(&value.to_string()), Ok(value));
            }
        }
        (Some(Said::Pose(pose)), _) | (_, Some(Told::Pose { pose, .. })) => assert!(pose.motion().at.is_finite()),
        _ => {}
    }
}

/// A level that an import writes must open.
fn tiled(bytes: &[u8]) {
    let import = || {
        let scratch = tempfile::tempdir().ok()?;
        let (file, root) = (scratch.path().join("map.tmj"), scratch.path().join("game"));
        std::fs::create_dir(&root).and_then(|()| std::fs::write(&file, bytes)).ok()?;
        std::fs::write(root.join(Manifest::FILE), MANIFEST).ok()?;
        let made = playproof_convert::import(&file, &Folder::open(&root).ok()?, &Game::open(&root).ok()?, &[]).ok()?;
        let opened = |game: Game| made.levels.iter().try_for_each(|level| game.level(&level.name).map(drop));
        Some(Game::open(&root).and_then(opened))
    };
    assert_eq!(import().unwrap_or(Ok(())), Ok(()));
}
