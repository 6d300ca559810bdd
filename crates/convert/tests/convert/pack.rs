//! Packing a game, and opening the pack.

use std::{collections::BTreeMap, io::Cursor, sync::Arc};

use fastrand::Rng;
use glam::Vec2;
use image::ImageFormat;
use playproof_convert::pack::{Pack, pack};
use playproof_level::{
    Cell, CellRect, Content, Files, Flips, Grid, Layer, LayerId, Level, LooseTile, MemoryFiles, Object, ObjectId, Tile,
    TileId, TileKey, TileLayer,
};

use crate::{
    corpus,
    samples::{flat_picture, scattered_level, tile_bytes},
    workshop::{Workshop, assert_says},
};

const LEVEL: &str = "levels/cave.level";

const HAND_MADE: &str = r##"format = 1
title = "Cave \"007\""
weather = { wind = 3, since = 2020-01-02 }

# The floor.
[[layer]]
id = "floor"
origin = [-2, 1]
# Rock is hard.
legend."#" = "terrain:ground"
legend.x = "terrain:3,1|hd"
tiles = '''
..x.
####
''' # Two rows.
loose = [{ at = [0, 1], tile = "props:1,0", offset = [0.5, -3], opacity = 0.25 }]
future = true

[[layer]]
id = "things"
type = "objects"

[[layer.object]]
id = "door"
kind = "door"
prefab = "gate"
at = [1.05, -2]
fields.code = 12345678901
hinge = "left"
"##;

fn packed(files: &dyn Files) -> Pack {
    let packed = pack(files).unwrap();
    assert_eq!(packed.levels_as_text, 0);
    Pack::from_bytes("game.pack", &packed.bytes).unwrap()
}

#[track_caller]
fn assert_comes_back(level: &Level) {
    let text = level.to_text();
    let pack = packed(&MemoryFiles::default().with(LEVEL, &text));
    assert!(pack.read_level(LEVEL).unwrap() == *level, "{text}");
    assert!(pack.read_text(LEVEL).unwrap() == text, "{text}");
}

fn refusal(bytes: &[u8]) -> String {
    Pack::from_bytes("game.pack", bytes).unwrap_err().to_string()
}

fn numbers(numbers: &[usize]) -> Vec<u8> {
    let bytes = |number: &usize| {
        let parts = std::iter::successors(Some(*number), |rest| Some(rest >> 7).filter(|rest| *rest > 0));
        parts.map(|rest| rest as u8 & 0x7f | u8::from(rest > 0x7f) << 7)
    };
    numbers.iter().flat_map(bytes).collect()
}

fn run(bytes: &[u8]) -> Vec<u8> {
    [&numbers(&[bytes.len()]), bytes].concat()
}

/// A pack as docs/pack.md lays it out, with a checksum that matches whatever it holds.
fn sealed(front: &[u8], alone: &[u8]) -> Vec<u8> {
    let contents = [&numbers(&[front.len()]), &run(&zstd::bulk::compress(front, 1).unwrap()), alone].concat();
    let start = [b"\x89PPK\x01", &run(&contents)[..]].concat();
    [&start[..], &xxhash_rust::xxh3::xxh3_64(&start).to_le_bytes()].concat()
}

/// A pack of one text file, which claims to unpack to `weight` bytes.
fn holding(path: &str, weight: usize) -> Vec<u8> {
    let names = [numbers(&[1, path.len()]), run(path.as_bytes())].concat();
    sealed(&[&names[..], &run(&numbers(&[0, 0, weight, 2, 0])), b"hi"].concat(), &[])
}

#[test]
fn every_file_of_the_template_comes_back() {
    let shop = Workshop::new();
    let pack = packed(&shop.folder);
    for folder in ["", "art", "levels", "level"] {
        assert_eq!(pack.list(folder), shop.folder.list(folder));
    }
    for path in shop.folder.list("") {
        match path.ends_with(".level") {
            true => assert_eq!(pack.read_text(&path), Ok(shop.folder.read_level(&path).unwrap().to_text())),
            false => assert_eq!(pack.read(&path), shop.folder.read(&path)),
        }
    }
    assert_eq!(pack.read("art/none.png"), shop.folder.read("art/none.png"));
}

#[test]
fn unknown_keys_comments_and_symbols_are_kept() {
    let level = Level::parse(LEVEL, HAND_MADE).unwrap();
    assert_says(&level.to_text(), &["weather", "future", "hinge", "gate", "Rock is hard", "Two rows", "####"]);
    assert_comes_back(&level);
}

#[test]
fn any_level_comes_back_the_same() {
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let text = |random: &mut Rng| -> String {
            let pieces = ["\"", "\\", "0", "007", "4294967296", "é", "\n", "\0", " = ", "'''", "wall"];
            (0..random.usize(..5)).map(|_| pieces[random.usize(..pieces.len())]).collect()
        };
        let tile = |random: &mut Rng| {
            let key = match random.u8(..8) {
                0 => TileKey::Named(format!("rock{}", random.u8(..4))),
                1 => TileKey::At { row: random.u32(..), column: random.u32(..) },
                _ => TileKey::At { row: random.u32(..20), column: random.u32(..20) },
            };
            Tile::new(TileId::new(["a", "b/c"][random.usize(..2)], key), Flips::from_bits(random.u8(..)))
        };
        let tiles: Vec<Tile> = (0..1 << random.u8(..10)).map(|_| tile(&mut random)).collect();
        let mut level = Level { title: text(&mut random), ..Level::new(Grid::default(), CellRect::new(-1, 2, 30, 20)) };
        for index in 0..random.usize(..4) {
            let bounds = CellRect::new(random.i32(-99..99), random.i32(-99..99), random.u32(1..70), random.u32(1..40));
            let cell = |random: &mut Rng| bounds.origin + Cell::new(random.i32(0..70), random.i32(0..40));
            let pick = |random: &mut Rng| tiles[random.usize(..tiles.len())];
            let content = if random.u8(..4) == 0 {
                let object = |number: u8| {
                    let (id, at) = (ObjectId::derived(&format!("{index} {number}")), cell(&mut random).as_vec2() / 7.0);
                    let fields = BTreeMap::from([(text(&mut random), text(&mut random).as_str().into())]);
                    Arc::new(Object { fields, ..Object::new(id, &text(&mut random), at) })
                };
                Content::Objects((0..5).map(object).collect())
            } else {
                let mut layer = TileLayer::new(bounds);
                (0..(1 << random.u8(..12)) - 1).for_each(|_| layer.paint(cell(&mut random), Some(pick(&mut random))));
                for _ in 0..random.u8(..4) {
                    let (offset, opacity) = (Vec2::new(random.f32(), -2.0), random.f32());
                    layer.loose.push(LooseTile { cell: cell(&mut random), tile: pick(&mut random), offset, opacity });
                }
                if random.bool() {
                    layer.symbols.prefer(tiles[0], "#");
                }
                Content::Tiles(layer)
            };
            level.layers.push(Arc::new(Layer::new(LayerId::derived(&index.to_string()), &text(&mut random), content)));
        }
        assert_comes_back(&level);
    }
}

#[test]
fn large_layers_come_back_whatever_the_size_of_their_palette() {
    for kinds in [1, 255, 256, 700] {
        assert_comes_back(&scattered_level(257, kinds, 9));
    }
}

#[test]
fn a_picture_goes_through_the_codec_where_that_wins() {
    let picture = flat_picture(3, 4);
    for (path, format) in [("art/a.png", ImageFormat::Png), ("art/a.BMP", ImageFormat::Bmp)] {
        let mut bytes = Cursor::new(Vec::new());
        picture.write_to(&mut bytes, format).unwrap();
        let files = MemoryFiles::default().with(path, bytes.get_ref());
        assert!(pack(&files).unwrap().bytes.len() < 80);
        assert!(image::load_from_memory_with_format(&packed(&files).read(path).unwrap(), format).unwrap() == picture);
    }
}

#[test]
fn other_files_come_back_byte_for_byte() {
    let noise: Vec<u8> = std::iter::repeat_with({
        let mut random = Rng::with_seed(1);
        move || random.u8(..)
    })
    .take(999)
    .collect();
    let files = (MemoryFiles::default().with("a.ogg", noise).with("b.wav", [0xff; 999]).with("empty", []))
        .with("art/broken.png", b"\x89PNG\r\n\x1a\nno")
        .with("odd.toml", "\u{feff}a = \"\0\"\r\nb = \"open 01")
        .with("crlf.toml", "\u{feff}a = 1\r\nb = \"open 01");
    let pack = packed(&files);
    files.list("").iter().for_each(|path| assert_eq!(pack.read(path), files.read(path)));
}

#[test]
fn a_level_that_cannot_be_read_is_not_packed() {
    let problem = pack(&MemoryFiles::default().with(LEVEL, "format = 1\ntitle = \n")).err().unwrap();
    assert_eq!((problem.file.as_str(), problem.line()), (LEVEL, Some(2)));
}

#[test]
fn over_the_corpus_tiles_take_at_most_half_of_what_they_do_in_tmx() {
    for kind in ["tiled", "ldtk"] {
        let sizes: Vec<_> = corpus::rows(kind).iter().map(|(map, _)| tile_bytes(map)).collect();
        let [packed, tmx] = [0, 1].map(|side| sizes.iter().map(|size| size[side]).sum::<usize>());
        assert!(packed * 2 <= tmx, "{kind}: {packed} bytes against {tmx}");
    }
}

#[test]
fn a_pack_cut_short_or_changed_anywhere_is_refused() {
    let bytes = pack(&MemoryFiles::default().with(LEVEL, HAND_MADE)).unwrap().bytes;
    assert_says(&refusal(&[]), &["game.pack", "empty"]);
    for at in 1..bytes.len() {
        assert_says(&refusal(&bytes[..at]), &["game.pack", "cut short"]);
        let mut changed = bytes.clone();
        changed[at] ^= 4;
        assert_says(&refusal(&changed), &[if at > 6 { "checksum" } else { "game.pack" }]);
    }
    assert_says(&refusal(&[&bytes[..], b"more"].concat()), &["damaged"]);
    assert_says(&refusal(b"format = 1"), &["not a packed game"]);
    assert_says(&refusal(b"\x89PPK\x02"), &["format 2", "newer Playproof"]);
}

#[test]
fn a_pack_past_the_limit_is_refused_before_it_is_unpacked() {
    assert_says(&refusal(&[b"\x89PPK\x01", &numbers(&[1 << 31])[..]].concat()), &["limit of 1 GiB"]);
    assert_says(&refusal(&holding("a.txt", (1 << 30) + 1)), &["limit of 1 GiB"]);
}

#[test]
fn a_pack_cannot_name_a_path_outside_itself() {
    assert_eq!(Pack::from_bytes("game.pack", &holding("art/a.txt", 2)).unwrap().read("art/a.txt").unwrap(), b"hi");
    for path in ["../a", "/a", "art/../../a", "C:/a", "art\\..\\a", "", "./a", ".git/config"] {
        assert_says(&refusal(&holding(path, 2)), &["outside the game"]);
    }
}

#[test]
fn nonsense_under_a_matching_checksum_is_refused_or_is_a_level_within_the_limits() {
    let bytes = pack(&MemoryFiles::default().with(LEVEL, HAND_MADE)).unwrap().bytes;
    let frame = &bytes[bytes.windows(4).position(|start| start == b"\x28\xb5\x2f\xfd").unwrap()..bytes.len() - 8];
    let (frame, alone) = frame.split_at(zstd::zstd_safe::find_frame_compressed_size(frame).unwrap());
    let (whole, mut random) = ([zstd::decode_all(frame).unwrap(), alone.to_vec()], Rng::with_seed(1));
    let mut refused = 0;
    for _ in 0..4000 {
        let mut parts = whole.clone();
        let part = &mut parts[random.usize(..2)];
        let at = random.usize(..part.len());
        part[at] = random.u8(..);
        match Pack::from_bytes("game.pack", &sealed(&parts[0], &parts[1])).and_then(|pack| pack.read_level(LEVEL)) {
            Ok(level) => assert!(level.check_limits().is_ok() && !level.to_text().is_empty()),
            Err(_) => refused += 1,
        }
    }
    assert!((1..4000).contains(&refused));
}
