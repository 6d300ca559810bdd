use crate::scratch::Scratch;

#[test]
fn a_new_game_is_named_after_its_folder_and_has_type_definitions() {
    let scratch = Scratch::empty();
    scratch.run(&["new", "games/My \"first\"", "--template", "Platformer"]).exits(0);
    assert!(scratch.read("games/My \"first\"/game.toml").contains("name = \"My \\\"first\\\"\"\n"));
    assert!(scratch.read("games/My \"first\"/playproof.d.luau").contains("type Walker extends Entity"));
}

#[test]
fn an_existing_game_is_never_overwritten() {
    let scratch = Scratch::with_game();
    scratch.write("game/game.toml", "mine");
    assert!(scratch.run(&["new", "game"]).exits(2).stderr.contains("already holds"));
    assert_eq!(scratch.read("game/game.toml"), "mine");
}

#[test]
fn an_unknown_template_lists_the_known_ones_and_makes_nothing() {
    let scratch = Scratch::empty();
    assert!(scratch.run(&["new", "game", "--template", "platformer/art"]).exits(2).stderr.contains("are platformer"));
    assert!(!scratch.path("game").exists());
}

#[test]
fn with_json_even_unusable_input_gives_one_object() {
    let ran = Scratch::empty().run(&["replay", "nowhere", "none.replay", "--json"]).exits(2);
    assert_eq!(ran.json()["problems"][0]["file"], "nowhere");
}
