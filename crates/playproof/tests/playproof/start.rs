//! The start window, and the ways between it and the editor.

use crate::{desktop::Desktop, scratch::Scratch};

#[test]
fn a_new_game_is_made_beside_the_last_one_and_opens_in_the_editor() {
    let scratch = Scratch::with_game();
    let mut desktop = Desktop::open(&scratch, &["edit", "game"]);
    desktop.send("key ctrl+shift+o");
    desktop.turn_to("^Playproof$");
    desktop.send("key ctrl+n");
    desktop.press_until("Return", || scratch.path("My game").exists());
    desktop.turn_to("My.game.-.Playproof");
    desktop.send("key ctrl+q");
    assert_eq!(desktop.wait_for_exit(), Some(0));
    let recent: serde_json::Value = serde_json::from_str(&scratch.read("home/playproof/recent.json")).unwrap();
    let games = ["My game", "game"].map(|name| scratch.path(name).canonicalize().unwrap());
    assert_eq!(recent["games"], serde_json::json!(games));
}

#[test]
fn with_no_display_the_bare_command_points_to_the_others() {
    assert!(Scratch::empty().run(&[]).exits(2).stderr.contains("playproof --help"));
}
