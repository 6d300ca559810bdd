//! The map of the levels.

use egui::Key;

use crate::desk::{CTRL, Desk, ROOM};

const PORTAL: &str = "return kind({ on_touch = function() game.finish('meadow') end })";

fn map() -> Desk {
    let exit = |id: &str, rest: &str| format!("\n[[layer.object]]\nid = \"{id}\"\nat = [2.5, 4.5]\n{rest}\n");
    let exits = [
        exit("a", "kind = \"goal\"\nfields.to = \"skyway\""),
        exit("b", "kind = \"goal\"\nfields.to = \"attic\""),
        exit("c", "kind = \"portal\""),
    ];
    let (hub, pit) = (ROOM.to_owned() + &exits.concat(), ROOM.replace("goal = false\n", ""));
    let files = [
        ("levels/hub.level", &*hub),
        ("levels/pit.level", &pit),
        ("levels/torn.level", "["),
        ("kinds/portal.luau", PORTAL),
    ];
    let mut desk = Desk::with(&files);
    desk.key(CTRL, Key::M);
    desk.wait_until(|desk| !desk.shows("being read"));
    desk
}

#[test]
fn the_map_shows_the_order_and_every_exit_and_a_click_opens_a_level() {
    let mut desk = map();
    for card in ["meadow: leads to caverns", "skyway: leads to the ending", "hub: leads to attic, meadow, skyway"] {
        assert!(desk.shows(card), "{card}");
    }
    assert!(desk.shows("attic is missing") && desk.shows("pit: no exit") && desk.shows("torn: levels/torn.level"));
    desk.press_button("caverns: leads to skyway");
    assert_eq!(desk.editor().document.title(), "caverns");
    assert!(desk.shows("Viewport") && !desk.shows("attic is missing"));
}

#[test]
fn a_level_is_moved_in_the_order_of_play_and_the_exits_follow() {
    let mut desk = map();
    let manifest = desk.read("game.toml");
    desk.control("skyway: leads to the ending").click_secondary();
    desk.settle();
    desk.press_button("Play it earlier");
    assert_eq!(desk.read("game.toml"), manifest.replace("\"caverns\", \"skyway\"", "\"skyway\", \"caverns\""));
    desk.wait_until(|desk| desk.shows("meadow: leads to skyway") && desk.shows("caverns: leads to the ending"));
}
