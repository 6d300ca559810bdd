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

#[test]
fn tiled_draws_an_exported_level_as_the_game_does() {
    let scratch = Scratch::with_game();
    scratch.write("cave.txt", "...o....\n..ppp...\ns.k..edg\n##x#####\n########\n");
    scratch.run(&["import", "cave.txt", "--into", "game"]).exits(0);
    scratch.run(&["export", "game", "--level", "cave", "--to", "cave.tmx"]).exits(0);
    scratch.run(&["shot", "game", "--level", "cave", "--whole", "--out", "ours.png"]).exits(0);
    let mut tiled = std::process::Command::new("tmxrasterizer");
    tiled.args(["cave.tmx", "tiled.png"]).current_dir(scratch.path("")).env("QT_QPA_PLATFORM", "offscreen");
    assert!(tiled.output().expect("Debian's package `tiled` is needed").status.success());

    let [ours, theirs] = ["ours.png", "tiled.png"].map(|file| image::open(scratch.path(file)).unwrap().into_rgba8());
    assert_eq!(ours.dimensions(), theirs.dimensions());
    // Each translucent layer is rounded to a byte once more on its way through a PNG.
    let unlike = ours.iter().zip(theirs.iter()).filter(|(a, b)| a.abs_diff(**b) > 8).count();
    assert_eq!(unlike, 0);
}
