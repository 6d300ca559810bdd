//! The tileset editor.

use std::fs;

use egui::{Key, PointerButton, vec2};
use playproof_level::{Cell, Collision, PixelRect, TileInfo, TileKey, Tileset};

use crate::desk::{CTRL, Desk, NONE, SHIFT};

const FILE: &str = "tilesets/blocks.tileset";
const BLOCKS: &str = "format = 1\n# Mine.\nimage = \"art/blocks.svg\"\ntile_size = [32, 32]\n";
const SHEET: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128"><rect width="99" height="99"/></svg>"#;

/// With a sheet of 4 x 4 tiles open.
fn bench() -> Desk {
    let mut desk = Desk::with(&[(FILE, BLOCKS), ("art/blocks.svg", SHEET)]);
    desk.key(CTRL, Key::B);
    desk.fill_in("Search the assets", "blocks");
    desk.press_button(FILE);
    desk
}

/// From one share of a control's width and height to another.
fn drag_on(desk: &mut Desk, label: &str, shares: [[f32; 2]; 2]) {
    let rect = desk.control(label).rect();
    desk.stroke(PointerButton::Primary, NONE, &shares.map(|share| rect.lerp_inside(egui::Vec2::from(share))));
}

fn select(desk: &mut Desk, from: [u8; 2], to: [u8; 2]) {
    drag_on(desk, "The sheet", [from, to].map(|cell| cell.map(|index| (f32::from(index) + 0.5) / 4.0)));
}

fn saved(desk: &Desk, key: &str) -> TileInfo {
    let key: TileKey = key.parse().unwrap();
    Tileset::parse(FILE, &desk.read(FILE)).unwrap().tiles.remove(&key).unwrap_or_default()
}

#[test]
fn collision_is_set_for_a_block_reaches_the_game_and_is_undone_to_the_same_bytes() {
    let mut desk = bench();
    select(&mut desk, [2, 1], [1, 1]);
    desk.press_button("Platform");
    assert_eq!(
        ["0,1", "1,1", "2,1"].map(|key| saved(&desk, key).collision),
        [None, Some(Collision::Platform), Some(Collision::Platform)]
    );
    desk.wait_until(|desk| desk.editor().program.game.tilesets["blocks"].tiles.len() == 2);
    desk.press_button("Ramp");
    desk.press_button("Increase Left height");
    assert_eq!(saved(&desk, "2,1").slope, Some(glam::vec2(0.25, 1.0)));
    let edited = desk.read(FILE);
    (0..3).for_each(|_| desk.key(CTRL, Key::Z));
    assert_eq!(desk.read(FILE), BLOCKS);
    (0..3).for_each(|_| desk.key(CTRL | SHIFT, Key::Z));
    assert_eq!(desk.read(FILE), edited);
}

#[test]
fn a_box_is_dragged_out_on_the_tile_in_any_direction() {
    let mut desk = bench();
    select(&mut desk, [0, 0], [0, 0]);
    // The tile is drawn 192 points wide, so 6 to an art pixel.
    let centre = desk.control("The tile's outline").rect().center();
    desk.stroke(PointerButton::Primary, NONE, &[centre + vec2(48.0, 100.0), centre - vec2(24.0, 0.0)]);
    let info = saved(&desk, "0,0");
    assert_eq!((info.collision, info.shapes[0].rect), (Some(Collision::Solid), PixelRect::new(12.0, 16.0, 12.0, 16.0)));
    desk.press_button("Remove box 1");
    assert!(saved(&desk, "0,0").shapes.is_empty());
}

#[test]
fn a_block_becomes_a_terrain_whose_rules_can_be_changed() {
    let mut desk = bench();
    desk.press_button("Terrain settings");
    select(&mut desk, [0, 0], [3, 3]);
    desk.press_button("Make a terrain of this block");
    let own: TileKey = "1,1".parse().unwrap();
    let drawn = |desk: &Desk, neighbours| {
        saved(desk, "1,1").pictures(&own, Cell::ZERO, neighbours).map(TileKey::to_string).collect::<Vec<_>>()
    };
    let [up, left, right, down] = [1 << 1, 1 << 3, 1 << 4, 1 << 6];
    for (neighbours, tile) in [(right | down, "0,0"), (255, "1,1"), (up | left, "2,2"), (up | down, "3,1"), (0, "3,3")]
    {
        assert_eq!(drawn(&desk, neighbours), [tile]);
    }
    desk.press_button("Neighbour up left in look 1");
    assert_eq!(saved(&desk, "1,1").looks[0].when.to_string(), "#.? .o# ?#?");
    desk.press_button("Add a trim");
    select(&mut desk, [2, 3], [2, 3]);
    assert_eq!(drawn(&desk, 0), ["3,3", "2,3"]);
}

#[test]
fn tiles_become_frames_that_can_be_timed_ordered_and_added_to() {
    let mut desk = bench();
    desk.press_button("Animation settings");
    select(&mut desk, [0, 2], [1, 2]);
    desk.press_button("Animate these tiles");
    desk.fill_in("Frame 2 time", "250");
    desk.press_button("Show frame 2 earlier");
    desk.press_button("Add frames");
    select(&mut desk, [3, 3], [3, 3]);
    let frames: Vec<String> =
        saved(&desk, "0,2").frames.iter().map(|frame| format!("{} {}", frame.tile, frame.milliseconds)).collect();
    assert_eq!(frames, ["1,2 250", "0,2 120", "3,3 120"]);
}

#[test]
fn a_change_on_disk_is_taken_up_and_one_that_cannot_be_saved_is_refused_aloud() {
    let mut desk = bench();
    let (path, theirs) = (desk.folder.path().join(FILE), format!("{BLOCKS}collision = \"deadly\"\n"));
    fs::write(&path, &theirs).unwrap();
    desk.wait_until(|desk| desk.editor().program.game.tilesets["blocks"].collision == Collision::Deadly);
    select(&mut desk, [0, 0], [0, 0]);
    desk.press_button("Solid");
    let both = desk.read(FILE);
    assert!(both.starts_with(&theirs) && saved(&desk, "0,0").collision == Some(Collision::Solid));

    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    desk.press_button("Platform");
    assert!(desk.shows("the file is read-only"));
    assert_eq!(desk.read(FILE), both);
}

#[test]
fn a_picture_is_made_into_a_tileset_and_cut_to_size() {
    let mut desk = bench();
    desk.control("art/blocks.svg").click_secondary();
    desk.settle();
    desk.press_button("Make a tileset of it");
    desk.fill_in("Tile width", "16");
    assert_eq!(
        desk.read("tilesets/blocks-2.tileset"),
        "format = 1\nimage = \"art/blocks.svg\"\ntile_size = [16, 32]\n"
    );
    assert_eq!(desk.read(FILE), BLOCKS);
}
