use glam::UVec2;
use playproof_level::*;

const TILESET: &str = r#"format = 1
image = "art/sheet.png"
tile_size = [16, 16]
margin = 1
spacing = 2

[[tile]]
id = "2,1"
frames = [{ ms = 100, tile = "0,0" }, { ms = 50, tile = "1,0" }]

[[tile]]
id = "ground"
collision = "solid"
terrain = "earth"
looks = [{ if = "?.? ?o? ???", tiles = ["grass"] }]
trims = [{ if = "??? .o? ???", tiles = ["left"] }, { if = "??? ?o. ???", tiles = ["right"] }]
"#;

fn key(text: &str) -> TileKey {
    text.parse().unwrap()
}

#[test]
fn a_tileset_writes_back_as_it_was_read() {
    assert_eq!(Tileset::parse("t", TILESET).unwrap().to_text(), TILESET);
}

#[test]
fn an_emptied_file_is_not_taken_for_a_tileset_with_no_tiles() {
    assert!(Tileset::parse("t", "").unwrap_err().message.contains("not a tileset"));
}

#[test]
fn a_tile_of_a_sheet_is_found_past_the_margin_and_spacing() {
    let tileset = Tileset::parse("t", TILESET).unwrap();
    assert_eq!(tileset.source(&key("2,1")), Some(("art/sheet.png", Some(PixelRect::new(37.0, 19.0, 16.0, 16.0)))));
    assert_eq!(tileset.source(&key("nothing")), None);
    assert_eq!(tileset.sheet_size(UVec2::new(53, 34)), UVec2::new(3, 1));
}

#[test]
fn each_frame_shows_for_its_own_time_and_then_they_repeat() {
    let tileset = Tileset::parse("t", TILESET).unwrap();
    let shown = [99, 100, 149, 150].map(|time| tileset.tiles[&key("2,1")].frame_at(time).unwrap().to_string());
    assert_eq!(shown, ["0,0", "1,0", "1,0", "0,0"]);
}

#[test]
fn terrain_takes_its_first_matching_look_and_every_matching_trim() {
    let (tileset, ground) = (Tileset::parse("t", TILESET).unwrap(), key("ground"));
    let pictures = |joins: fn(Cell) -> bool| {
        let pictures = tileset.tiles[&ground].pictures(&ground, Cell::ZERO, Pattern::neighbours(Cell::ZERO, joins));
        pictures.map(TileKey::to_string).collect::<Vec<_>>()
    };
    assert_eq!(pictures(|_| true), ["ground"]);
    assert_eq!(pictures(|cell| cell.y >= 0 && cell.x <= 0), ["grass", "right"]);
    assert_eq!(pictures(|_| false), ["grass", "left", "right"]);
}

#[test]
fn a_sprite_holds_its_last_frame_unless_it_repeats_and_falls_back_to_idle() {
    let text = "format = 1\nimage = \"a.svg\"\nframe = [10, 20]\n\n[[animation]]\nname = \"gone\"\nstart = [1, 1]\ncount = 2\nrepeat = false\n\n\
                [[animation]]\nname = \"idle\"\ncount = 2\n";
    let sprite = Sprite::parse("a", text).unwrap();
    assert_eq!(sprite.frame_at("gone", 9000), PixelRect::new(20.0, 20.0, 10.0, 20.0));
    assert_eq!([100, 200].map(|time| sprite.frame_at("run", time).min.x), [10.0, 0.0]);
    assert_eq!(sprite.to_text(), text);
}

#[test]
fn changing_the_order_of_play_keeps_the_rest_of_the_manifest() {
    let changed = Manifest::with_levels(
        "name = 'x' # ours\nlevels = ['a', 'b'] # order\n",
        &["a".into(), "c".into(), "b".into()],
    );
    assert_eq!(changed.unwrap(), "name = 'x' # ours\nlevels = ['a', \"c\", \"b\"] # order\n");
}

#[test]
fn a_fault_in_the_manifest_names_its_line() {
    let problem =
        Manifest::parse("name = 'x'\n[carry]\nkeys = 0\nlives = { type = 'integer', default = 1.5 }").unwrap_err();
    assert_eq!(problem.to_string(), "game.toml:4: the default of `lives` must be a whole number, not 1.5");
}
