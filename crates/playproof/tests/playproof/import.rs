//! `playproof import`

use serde_json::json;

use crate::scratch::Scratch;

#[test]
fn a_grid_becomes_a_level_named_after_its_file() {
    let scratch = Scratch::with_game();
    let manifest = scratch.read("game/game.toml");
    scratch.write("maps/cave.csv", "s,,o,g\n#,#,p,#\n");
    let ran = scratch.run(&["import", "maps/cave.csv", "--into", "game", "--json"]).exits(0);
    assert_eq!(ran.json(), json!({ "levels": [{ "name": "cave", "tiles": 4, "objects": 3 }], "warnings": [] }));
    assert!(scratch.read("game/levels/cave.level").contains("\n##p#\n"));
    assert_eq!(scratch.read("game/game.toml"), manifest);
    assert!(
        scratch.run(&["import", "maps/cave.csv", "--into", "game"]).exits(0).stdout.contains("nothing has changed")
    );
}

#[test]
fn objects_take_the_kinds_that_the_games_scripts_declare() {
    let scratch = Scratch::with_game();
    let map = "<map width='2' height='2' tilewidth='32' tileheight='32'><objectgroup mode='add'><object type='Lift' x='0' y='0'>\
        <properties><property name='Speed' value='7'/></properties></object></objectgroup></map>";
    scratch.write("cave.tmx", map);
    let ran = scratch.run(&["import", "cave.tmx", "--into", "game", "--json"]).exits(0);
    assert!(ran.json()["warnings"][0].as_str().unwrap().contains("blend mode") && ran.stderr.contains("blend mode"));
    let level = scratch.read("game/levels/cave.level");
    assert!(level.contains("kind = \"lift\"") && level.contains("fields.speed = 7"), "{level}");
}

#[test]
fn a_file_that_cannot_be_used_exits_2_and_adds_nothing() {
    let scratch = Scratch::with_game();
    scratch.write("cave.csv", "s,?\n");
    scratch.write("cave.pdf", "s,g\n");
    for (file, cause) in [("cave.csv", "cell B1"), ("cave.pdf", ".tmx"), ("gone.csv", "no such file")] {
        let ran = scratch.run(&["import", file, "--into", "game"]).exits(2);
        assert!(ran.stderr.contains(file) && ran.stderr.contains(cause), "{}", ran.stderr);
    }
    assert!(!scratch.path("game/levels/cave.level").exists());
}
