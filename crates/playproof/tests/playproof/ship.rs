//! `ship`, and the program that it writes.

use std::{fs, path::PathBuf, process::Command};

use playproof_level::{Files, Folder};

use crate::{bundled::names_in, desktop::Desktop, scratch::Scratch};

/// Moves the shipped folder far from the game, which is then removed.
fn moved(scratch: &Scratch, program: &str) -> PathBuf {
    fs::create_dir(scratch.path("far away")).unwrap();
    fs::rename(scratch.path("shipped"), scratch.path("far away/it")).unwrap();
    fs::remove_dir_all(scratch.path("game")).unwrap();
    scratch.path("far away/it").join(program)
}

#[test]
fn a_shipped_game_replays_as_its_folder_does_from_anywhere_and_has_no_editor() {
    let scratch = Scratch::empty();
    scratch.run(&["new", "game", "--template", names_in("games").last().unwrap()]).exits(0);
    scratch
        .write("game/game.toml", scratch.read("game/game.toml").replace("name = \"game\"", "name = \"../My Game!\""));
    scratch.write("game/fonts/OFL.txt", "The font's own terms.");
    let replay = &Folder::open(&scratch.path("game")).unwrap().list("replays")[0];
    scratch.write("run.replay", scratch.read(&format!("game/{replay}")));
    let expected = scratch.run(&["replay", "game", "run.replay", "--json"]).exits(0).json();
    scratch.run(&["ship", "game", "--out", "shipped"]).exits(0);

    let notices = scratch.read("shipped/NOTICES.txt");
    for part in ["The font's own terms.", "SIL OPEN FONT LICENSE", "luau0-src", "Permission is hereby granted"] {
        assert!(notices.contains(part), "{part}");
    }
    assert_eq!(image::open(scratch.path("shipped/icon.png")).unwrap().width(), 256);

    let program = moved(&scratch, "my-game");
    let run =
        |arguments: &[&str]| Command::new(&program).args(arguments).current_dir(scratch.path("")).env_clear().output();
    let ran = run(&["--replay", "run.replay", "--json"]).unwrap();
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&ran.stdout).unwrap(), expected);
    assert_eq!(expected["outcome"], "finished");
    assert_eq!(run(&["edit", "."]).unwrap().status.code(), Some(2));
}

#[test]
fn a_game_that_fails_its_check_is_shipped_only_by_force_and_never_over_other_files() {
    let scratch = Scratch::with_game();
    scratch.write("walled.txt", "###\ns#g\n###\n");
    scratch.run(&["import", "walled.txt", "--into", "game"]).exits(0);
    assert!(scratch.run(&["ship", "game", "--out", "shipped"]).exits(1).stderr.contains("--force"));
    assert!(!scratch.path("shipped").exists());

    scratch.write("mine/notes.txt", "mine");
    for taken in ["mine", "game/build"] {
        scratch.run(&["ship", "game", "--out", taken, "--force"]).exits(2);
    }
    for _ in 0..2 {
        scratch.run(&["ship", "game", "--out", "shipped", "--force"]).exits(0);
    }
    assert!(scratch.path("shipped/game").is_file());
}

#[test]
fn an_error_in_a_shipped_game_leaves_a_log_and_a_replay_that_leads_to_it() {
    let scratch = Scratch::empty();
    scratch.write("game/game.toml", "name = \"Playproof\"");
    let title = "return screen({ on_tick = function()\n if menu.pressed('accept') then error('out of cake') end end })";
    scratch.write("game/screens/title.luau", title);
    scratch.run(&["ship", "game", "--out", "shipped"]).exits(0);
    let program = moved(&scratch, "playproof");

    let mut desktop = Desktop::of(&scratch, Command::new(&program));
    let replay = scratch.path("home/playproof/saves/Playproof/error.replay");
    desktop.press_until("Return Escape", || replay.exists());
    assert_eq!(desktop.wait_for_exit(), Some(1));
    assert!(scratch.read("home/playproof/saves/Playproof/error.log").contains("screens/title.luau:2"));
    let again = Command::new(&program).arg("--replay").arg(replay).output().unwrap();
    assert!(String::from_utf8_lossy(&again.stderr).contains("out of cake"));
}

#[test]
fn with_traps_a_game_that_has_one_is_not_shipped() {
    let scratch = crate::check::game_of(&[("pit", &format!("s.......g\n{}#########\n", "###...###\n".repeat(6)))]);
    assert!(scratch.run(&["ship", "game", "--traps", "--out", "shipped"]).exits(1).stdout.contains("trap at"));
    assert!(!scratch.path("shipped").exists());
}
