//! `playproof export`

use crate::scratch::Scratch;

#[test]
fn the_ending_picks_the_format() {
    let scratch = Scratch::with_game();
    scratch.write("cave.txt", "S G\n###\n");
    scratch.run(&["import", "cave.txt", "--into", "game"]).exits(0);
    scratch.run(&["export", "game", "--level", "cave", "--to", "out/cave.csv"]).exits(0);
    assert_eq!(scratch.read("out/cave.csv"), "s,.,g\n#,#,#\n");
    assert!(scratch.run(&["export", "game", "--level", "cave", "--to", "cave.pdf"]).exits(2).stderr.contains(".xlsx"));
    assert!(scratch.run(&["export", "game", "--level", "cove", "--to", "a.csv"]).exits(2).stderr.contains("`cave`"));
}

#[test]
fn a_level_comes_back_from_tiled_into_another_copy_of_its_game() {
    let scratch = Scratch::with_game();
    scratch.run(&["new", "other", "--template", "platformer"]).exits(0);
    scratch.run(&["export", "game", "--level", "skyway", "--to", "copy.tmx"]).exits(0);
    scratch.run(&["import", "copy.tmx", "--into", "other"]).exits(0);
    let level = |file| playproof_level::Level::parse(file, &scratch.read(file)).unwrap();
    assert!(level("other/levels/copy.level") == level("game/levels/skyway.level"));
}
