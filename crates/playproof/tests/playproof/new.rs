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

#[test]
fn a_new_game_has_what_the_language_server_needs_and_types_keeps_its_settings() {
    let scratch = Scratch::with_game();
    let json = |path: &str| serde_json::from_str::<serde_json::Value>(&scratch.read(path)).unwrap();
    let kit = format!("game/{}", json("game/.luaurc")["aliases"]["kit"].as_str().unwrap());
    assert!(scratch.read(&format!("{kit}/ui/init.luau")).contains("function ui.button"));
    assert_eq!(json("game/.vscode/settings.json")["luau-lsp.types.definitionFiles"]["@playproof"], "playproof.d.luau");

    scratch.write("game/.vscode/settings.json", "mine");
    std::fs::remove_file(scratch.path("game/.luaurc")).unwrap();
    scratch.run(&["types", "game"]).exits(0);
    assert!(scratch.read("game/.vscode/settings.json") == "mine" && scratch.path("game/.luaurc").exists());
}

#[test]
fn bash_completes_a_command() {
    let scratch = Scratch::empty();
    scratch.write("completions", scratch.run(&["completions", "bash"]).exits(0).stdout);
    let typing = "source completions; COMP_WORDS=(playproof bal) COMP_CWORD=1; _playproof playproof bal playproof; echo $COMPREPLY";
    let said = std::process::Command::new("bash").args(["-c", typing]).current_dir(scratch.path("")).output().unwrap();
    assert_eq!(said.stdout, b"balance\n");
}
