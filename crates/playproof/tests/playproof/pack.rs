//! `playproof pack`, and the commands that take a pack as their game.

use std::fs;

use playproof_script::Program;

use crate::scratch::Scratch;

fn with_pack() -> Scratch {
    let scratch = Scratch::with_game();
    scratch.run(&["pack", "game", "--out", "game.pack"]).exits(0);
    scratch
}

#[test]
fn a_pack_plays_as_its_folder_does() {
    let scratch = with_pack();
    for level in ["meadow", "caverns", "skyway"] {
        scratch.write(
            "run.replay",
            format!("level = \"{level}\"\ninputs = '''\n40 right\n20 right jump\n90 right\n'''\n"),
        );
        let [folder, pack] =
            ["game", "game.pack"].map(|game| scratch.run(&["replay", game, "run.replay", "--json"]).exits(0).json());
        assert_eq!(folder, pack);
        let [folder, pack] = ["game", "game.pack"].map(|game| {
            let program = Program::load(playproof_convert::pack::open_game(&scratch.path(game)).unwrap());
            program.rules(level, &program.game.level(level).unwrap()).unwrap().content_hash()
        });
        assert_eq!(folder, pack);
    }
}

#[test]
fn packing_again_gives_the_same_bytes_even_into_the_game_itself() {
    let scratch = with_pack();
    for game in ["game", "game", "game.pack"] {
        scratch.run(&["pack", game, "--out", "game/inside.pack"]).exits(0);
        assert!(fs::read(scratch.path("game/inside.pack")).unwrap() == fs::read(scratch.path("game.pack")).unwrap());
    }
}

#[test]
fn a_game_that_cannot_run_is_not_packed() {
    let scratch = Scratch::with_game();
    scratch.write("game/kinds/coin.luau", "return {");
    assert!(scratch.run(&["pack", "game", "--out", "game.pack"]).exits(2).stderr.contains("kinds/coin.luau"));
    assert!(!scratch.path("game.pack").exists());
}

#[test]
fn a_pack_is_not_written_over_a_file_of_its_game() {
    let scratch = Scratch::with_game();
    let before = scratch.read("game/game.toml");
    assert!(scratch.run(&["pack", "game", "--out", "game/game.toml"]).exits(2).stderr.contains("written over"));
    assert_eq!(scratch.read("game/game.toml"), before);
}

#[test]
fn a_pack_cut_short_or_too_large_is_refused_with_the_cause() {
    let scratch = with_pack();
    for (size, cause) in [(1000, "cut short"), (3 << 29, "limit of 1 GiB")] {
        fs::File::options().write(true).open(scratch.path("game.pack")).unwrap().set_len(size).unwrap();
        let said = scratch.run(&["play", "game.pack"]).exits(2).stderr;
        assert!(said.contains("game.pack") && said.contains(cause), "{said}");
    }
}
