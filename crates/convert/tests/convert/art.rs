//! Aseprite's files and plain sheets.

use playproof_level::{Files, Sprite};

use crate::workshop::{Workshop, assert_says, png, said, zlib};

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// A frame or a chunk: its length, the word for what it is, and the rest.
fn part(kind: u16, rest: &[&[u8]]) -> Vec<u8> {
    let rest = rest.concat();
    [&(rest.len() as u32 + 6).to_le_bytes()[..], &words(&[kind]), &rest].concat()
}

fn name(text: &str) -> Vec<u8> {
    [words(&[text.len() as u16]), text.into()].concat()
}

fn layer(title: &str, visible: bool, kind: u16, depth: u16) -> Vec<u8> {
    part(0x2004, &[&words(&[visible.into(), kind, depth, 0, 0, 0, 255, 0]), &name(title), &[0; 4]])
}

fn cel(layer: u16, x: u16, kind: u16, rest: &[&[u8]]) -> Vec<u8> {
    part(0x2005, &[&words(&[layer, x, 0]), &[255], &words(&[kind]), &[0; 7], &rest.concat()])
}

fn dot(layer: u16, x: u16, red: u8) -> Vec<u8> {
    cel(layer, x, 2, &[&words(&[1, 1]), &zlib(&[red, 0, 0, 255])])
}

fn tag(title: &str, frames: [u16; 2], direction: u8, repeat: u16) -> Vec<u8> {
    [&words(&frames)[..], &[direction], &words(&[repeat]), &[0; 10], &name(title)].concat()
}

/// Frame `n` lasts `10 * (n + 1)` milliseconds.
fn aseprite(size: [u16; 2], frames: &[&[Vec<u8>]]) -> Vec<u8> {
    let mut header = words(&[0, 0, 0xa5e0, frames.len() as u16, size[0], size[1], 32, 1]);
    header.resize(128, 0);
    let frame = |(chunks, number): (&&[Vec<u8>], u16)| {
        part(0xf1fa, &[&words(&[chunks.len() as u16, 10 * number, 0, 0, 0]), &chunks.concat()])
    };
    header.into_iter().chain(frames.iter().zip(1..).flat_map(frame)).collect()
}

/// The red of each pixel along the top of the frame that shows at a time.
fn reds(shop: &Workshop, sprite: &Sprite, animation: &str, milliseconds: u64) -> Vec<u8> {
    let (sheet, corner) = (shop.picture(&sprite.image), sprite.frame_at(animation, milliseconds).min.as_uvec2());
    (0..sprite.frame.x).map(|x| sheet.get_pixel(corner.x + x, corner.y)[0]).collect()
}

#[test]
fn visible_layers_are_flattened_and_tags_become_animations() {
    let tags = [tag("Idle", [0, 2], 2, 0), tag("Back", [1, 2], 1, 2)];
    let first = [
        layer("body", true, 0, 0),
        layer("hat", true, 0, 0),
        layer("drafts", false, 1, 0),
        layer("sketch", true, 0, 1),
        part(0x2018, &[&words(&[2, 0, 0, 0, 0]), &tags.concat()]),
        dot(1, 0, 20),
        dot(0, 0, 10),
        dot(3, 1, 99),
    ];
    let linked = cel(0, 0, 1, &[&words(&[0])]);
    let shop = Workshop::new();
    let imported =
        shop.import("Hero.aseprite", aseprite([2, 1], &[&first, &[linked, dot(1, 1, 30)], &[dot(0, 1, 40)]]));
    assert!(imported.levels.is_empty());
    assert_says(&said(&imported.warnings), &["\"drafts\""]);
    let hero = &shop.game().sprites["hero"];
    assert_eq!([0, 10, 30].map(|time| reds(&shop, hero, "idle", time)), [[20, 0], [10, 30], [0, 40]]);
    let times = |name: &str| hero.animations[name].frames.iter().map(|frame| frame.milliseconds).collect::<Vec<_>>();
    assert_eq!((times("idle"), hero.animations["idle"].repeat), (vec![10, 20, 30, 20], true));
    assert_eq!((times("Back"), hero.animations["Back"].repeat), (vec![30, 20, 30, 20], false));
}

#[test]
fn a_tilemap_layer_is_drawn_from_its_tileset() {
    let pictures = zlib(&[[0; 4], [0; 4], [1, 0, 0, 255], [2, 0, 0, 255]].concat());
    let length = (pictures.len() as u32).to_le_bytes();
    let tileset = part(0x2023, &[&words(&[0, 0, 2, 0, 2, 0, 2, 1, 1]), &[0; 14], &name(""), &length, &pictures]);
    let masks = [0x1fff_ffff_u32, 1 << 31, 1 << 30, 1 << 29].map(u32::to_le_bytes).concat();
    let map = cel(
        0,
        0,
        3,
        &[&words(&[3, 1, 32]), &masks, &[0; 10], &zlib(&[1, 0, 1 | 1_u32 << 31].map(u32::to_le_bytes).concat())],
    );
    let shop = Workshop::new();
    shop.import("wall.ase", aseprite([6, 1], &[&[tileset, layer("map", true, 2, 0), map]]));
    assert_eq!(reds(&shop, &shop.game().sprites["wall"], "idle", 0), [1, 2, 0, 0, 2, 1]);
}

#[test]
fn a_sheet_is_cut_by_the_size_in_its_name_or_else_by_a_guess_that_is_stated() {
    let shop = Workshop::new();
    assert_eq!(shop.import("bat_16x24.png", png(48, 48, 1)).warnings, []);
    assert_says(&said(&shop.import("flame.png", png(40, 10, 1)).warnings), &["4 x 1 frames of 10 x 10"]);
    let game = shop.game();
    assert_eq!(
        (game.sprites["bat_16x24"].animations["row2"].frames.len(), game.tilesets["bat_16x24"].tile_size.y),
        (3, 24)
    );
    assert_eq!(
        (game.sprites["flame"].animations["idle"].frames.len(), game.tilesets.contains_key("flame")),
        (4, false)
    );
}

#[test]
fn a_sprite_never_overwrites_the_games_own_and_updates_its_earlier_import() {
    let shop = Workshop::new();
    let own = shop.folder.read("art/coin.sprite").unwrap();
    assert_eq!(shop.import("coin.png", png(7, 9, 1)).written, ["art/coin-2.sprite", "art/coin.png"]);
    assert_eq!(shop.import("newer/coin.png", png(7, 9, 2)).written, ["art/coin.png"]);
    assert_eq!(shop.folder.read("art/coin.sprite").unwrap(), own);
}

#[test]
fn a_picture_that_is_cut_short_or_too_large_is_refused() {
    let shop = Workshop::new();
    assert_says(&shop.refusal("cut.png", &png(64, 64, 1)[..80]), &["cut short"]);
    assert_says(&shop.refusal("wide.png", png(16_385, 1, 1)), &["limit of 16384"]);
    assert_says(&shop.refusal("wide.ase", aseprite([20_000, 1], &[&[]])), &["limit of 16384"]);
    assert_says(&shop.refusal("long.ase", aseprite([16_000, 16_000], &[&[], &[]])), &["2 frames", "limit of 16384"]);
    let swollen = cel(0, 0, 2, &[&words(&[1, 1]), &zlib(&[0; 100_000])]);
    assert_says(
        &shop.refusal("swollen.ase", aseprite([1, 1], &[&[layer("a", true, 0, 0), swollen]])),
        &["more than the 4 bytes"],
    );
}
