//! `ship --target`, with stand-ins for the players. scripts/check-players runs the real ones.

use std::{fs, io::Read};

use serde_json::Value;

use crate::scratch::{Ran, Scratch};

const NAME: &str = "</title><b>\"$BYTES\" & Co";

/// The headers of a 64-bit Windows program, and one empty section.
fn empty_exe() -> Vec<u8> {
    let mut exe = vec![0; 0x600];
    let (pe, optional, section) = (0x40, 0x58, 0x148);
    for (at, bytes) in [(0, &b"MZ"[..]), (pe, b"PE"), (section, b".text")] {
        exe[at..][..bytes.len()].copy_from_slice(bytes);
    }
    let numbers = [
        (0x3c, pe as u32),
        (pe + 4, 0x1_8664),    // the machine, and one section
        (pe + 20, 240),        // the optional header's size
        (optional, 0x20b),     // 64 bits
        (optional + 32, 4096), // alignment in memory, and in the file
        (optional + 36, 512),
        (optional + 56, 8192), // the size in memory, and that of the headers
        (optional + 60, 0x400),
        (optional + 108, 16), // directories
        (section + 8, 512),   // its size and place in memory, and in the file
        (section + 12, 4096),
        (section + 16, 512),
        (section + 20, 0x400),
    ];
    numbers.into_iter().for_each(|(at, number)| exe[at..][..4].copy_from_slice(&number.to_le_bytes()));
    exe
}

fn game_and_players() -> Scratch {
    let scratch = Scratch::empty();
    scratch.write("game/game.toml", format!("name = '{NAME}'\nicon = 'icon.svg'"));
    let icon =
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="4"><path d="M0 0h8v4H0z" fill="red"/></svg>"#;
    scratch.write("game/icon.svg", icon);
    scratch.write("game/screens/title.luau", "return screen({})");
    for target in ["web", "windows"] {
        scratch.write(&format!("players/{target}/VERSION"), concat!(env!("CARGO_PKG_VERSION"), "\n"));
        scratch.write(&format!("players/{target}/NOTICES.txt"), format!("The terms of the {target} player."));
    }
    for file in ["player.wasm.brotli", "unpacker.wasm", "page.js", "devices.js", "bindings.js"] {
        scratch.write(&format!("players/web/{file}"), file);
    }
    scratch.write("players/windows/player.exe", empty_exe());
    scratch.run(&["pack", "game", "--out", "expected.pack"]).exits(0);
    scratch
}

fn ship(scratch: &Scratch, target: &str) -> Ran {
    scratch.run(&["ship", "game", "--target", target, "--players", "players", "--out", "out"])
}

fn bytes(scratch: &Scratch, file: &str) -> Vec<u8> {
    fs::read(scratch.path(file)).unwrap()
}

#[test]
fn a_site_has_the_pack_and_the_player_and_its_zip_has_the_same_files_at_the_top() {
    let scratch = game_and_players();
    // The second time, the first zip is there to be left out.
    (0..2).for_each(|_| drop(ship(&scratch, "web").exits(0)));
    assert_eq!(bytes(&scratch, "out/game.pack"), bytes(&scratch, "expected.pack"));
    assert_eq!(scratch.read("out/player.wasm.brotli"), "player.wasm.brotli");
    assert!(scratch.read("out/NOTICES.txt").contains("The terms of the web player."));

    let mut zip = zip::ZipArchive::new(fs::File::open(scratch.path("out/title-b-bytes-co.zip")).unwrap()).unwrap();
    assert_eq!(zip.len() + 1, fs::read_dir(scratch.path("out")).unwrap().count());
    for entry in fs::read_dir(scratch.path("out")).unwrap() {
        let (name, mut zipped) = (entry.unwrap().file_name().into_string().unwrap(), Vec::new());
        if !name.ends_with(".zip") {
            zip.by_name(&name).unwrap().read_to_end(&mut zipped).unwrap();
            assert_eq!(zipped, bytes(&scratch, &format!("out/{name}")), "{name}");
        }
    }
}

#[test]
fn a_games_name_stays_text_on_its_page_and_its_icons_are_square() {
    let scratch = game_and_players();
    ship(&scratch, "web").exits(0);
    let title = "<title>&lt;/title&gt;&lt;b&gt;&quot;$BYTES&quot; &amp; Co</title>";
    assert!(scratch.read("out/index.html").contains(title));
    assert_eq!(serde_json::from_str::<Value>(&scratch.read("out/manifest.json")).unwrap()["name"], NAME);
    let icon = image::open(scratch.path("out/icon-512.png")).unwrap().into_rgba8();
    assert_eq!(icon.dimensions(), (512, 512));
    assert_eq!([icon[(256, 10)].0, icon[(256, 256)].0], [[0; 4], [255, 0, 0, 255]]);
}

#[test]
fn a_changed_game_gets_new_addresses_so_that_no_cache_serves_the_old_one() {
    let scratch = game_and_players();
    let address_of_pack = || {
        ship(&scratch, "web").exits(0);
        let offline = scratch.read("out/offline.js");
        let query = offline.split('"').find_map(|part| part.strip_prefix("game.pack")).unwrap().to_owned();
        assert!(scratch.read("out/index.html").contains(&format!("\"page.js{query}\"")));
        query
    };
    let first = address_of_pack();
    assert_eq!(address_of_pack(), first);
    scratch.write("game/screens/title.luau", "return screen({ on_tick = function() end })");
    assert_ne!(address_of_pack(), first);
}

#[test]
fn a_windows_program_has_the_games_icon_and_ends_with_its_pack() {
    let scratch = game_and_players();
    ship(&scratch, "windows").exits(0);
    let (exe, pack) = (bytes(&scratch, "out/title-b-bytes-co.exe"), bytes(&scratch, "expected.pack"));
    assert!(exe[..exe.len() - 16].ends_with(&pack));
    let program = editpe::Image::parse(&exe).unwrap();
    let icon = program.resource_directory().unwrap().get_main_icon().unwrap().unwrap();
    assert_eq!(image::load_from_memory(icon).unwrap().into_rgba8()[(128, 128)].0, [255, 0, 0, 255]);
}

#[test]
fn a_player_that_is_missing_damaged_or_of_another_version_is_refused_with_how_to_get_one() {
    let scratch = game_and_players();
    let refused = |target: &str, why: &str| {
        let said = ship(&scratch, target).exits(2).stderr;
        assert!(said.contains(why) && said.contains(&format!("scripts/build-players {target}")), "{said}");
        assert!(!scratch.path("out").exists());
    };
    scratch.write("players/windows/player.exe", "MZ");
    refused("windows", "player.exe: this is no Windows program");
    fs::remove_file(scratch.path("players/web/page.js")).unwrap();
    refused("web", "page.js: cannot be read");
    scratch.write("players/web/VERSION", "0.0.1");
    refused("web", "Playproof 0.0.1");
    fs::remove_dir_all(scratch.path("players")).unwrap();
    refused("web", "there is no web player");
}

#[test]
fn the_players_are_found_beside_the_program_as_in_a_release() {
    let scratch = game_and_players();
    fs::copy(env!("CARGO_BIN_EXE_playproof"), scratch.path("playproof")).unwrap();
    // Another test's child may still hold the copy open for writing.
    let mut command = std::process::Command::new(scratch.path("playproof"));
    command.args(["ship", ".", "--target", "web", "--out", "../out"]).current_dir(scratch.path("game")).env_clear();
    let ran = std::iter::repeat_with(|| command.output())
        .find(|ran| !ran.as_ref().is_err_and(|error| error.kind() == std::io::ErrorKind::ExecutableFileBusy));
    assert!(ran.unwrap().unwrap().status.success());
    assert_eq!(scratch.read("out/page.js"), "page.js");
}
