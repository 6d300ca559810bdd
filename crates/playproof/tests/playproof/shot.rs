//! `playproof shot`, against Tiled's own pictures; and what `play` says when it cannot open a window.

use std::{fs, path::Path, process::Command};

use image::RgbaImage;

use crate::scratch::{Scratch, shared};

/// In 255ths of a premultiplied channel. Tiled rounds after every blend, and each layer can add an error of 1.
const ROUNDING: u32 = 2;

fn open(path: &Path) -> RgbaImage {
    image::open(path).unwrap().into_rgba8()
}

fn has_tiled() -> bool {
    let found = tmxrasterizer().arg("--version").output().is_ok();
    if !found {
        assert!(std::env::var_os("CI").is_none(), "CI requires tmxrasterizer");
        eprintln!("skipped: tmxrasterizer is absent");
    }
    found
}

fn tmxrasterizer() -> Command {
    let mut command = Command::new("tmxrasterizer");
    command.env("QT_QPA_PLATFORM", "offscreen");
    command
}

/// How the shot of an imported map differs from Tiled's picture of it, if it does. `None` if Tiled cannot open it.
fn compare_with_tiled(map: &Path, tolerance: u32) -> Option<Result<(), String>> {
    let scratch = Scratch::with_game();
    tmxrasterizer().arg(map).arg(scratch.path("tiled.png")).output().ok().filter(|output| output.status.success())?;
    let imported = scratch.run(&["import", map.to_str()?, "--into", "game", "--json"]).exits(0).json();
    let level = imported["levels"][0]["name"].as_str().unwrap();
    scratch.run(&["shot", "game", "--level", level, "--whole", "--out", "ours.png"]).exits(0);

    let (tiled, ours) = (open(&scratch.path("tiled.png")), open(&scratch.path("ours.png")));
    if tiled.dimensions() != ours.dimensions() {
        return Some(Err(format!("{}: {:?} pixels, not {:?}", map.display(), ours.dimensions(), tiled.dimensions())));
    }
    let premultiplied = |pixel: [u8; 4]| {
        let [red, green, blue, alpha] = pixel.map(u32::from);
        [red, green, blue, 255].map(|channel| (channel * alpha + 127) / 255)
    };
    let differs =
        |a, b| a != b && premultiplied(a).iter().zip(premultiplied(b)).any(|(a, b)| a.abs_diff(b) > tolerance);
    let wrong = tiled.enumerate_pixels().zip(ours.pixels()).find(|((.., theirs), ours)| differs(theirs.0, ours.0));
    Some(wrong.map_or(Ok(()), |(theirs, ours)| Err(format!("{}: {ours:?}, not {theirs:?}", map.display()))))
}

#[test]
fn the_whole_of_each_corpus_map_without_objects_matches_tiled() {
    let Some(corpus) = shared("corpus").filter(|_| has_tiled()) else { return };
    let expected = fs::read_to_string(corpus.join("expected.tsv")).unwrap();
    let rows = expected.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let maps = rows.filter(|row| row[0].ends_with(".tmx") && row[4] == "0").map(|row| corpus.join(row[0]));
    let compared: Vec<_> = maps.filter_map(|map| compare_with_tiled(&map, ROUNDING)).collect();
    assert!(compared.len() >= 20, "Tiled opened only {} maps", compared.len());
    assert_eq!(compared.into_iter().filter_map(Result::err).collect::<Vec<_>>(), [""; 0]);
}

/// Every tile and flip of the sheet, with some gaps.
fn cells(count: u32, flips: &[u32]) -> String {
    let gid = |index: u32| {
        (index * 5 % 7) | if (index * 5).is_multiple_of(7) { 0 } else { flips[index as usize % flips.len()] << 28 }
    };
    (0..count).map(|index| gid(index).to_string()).collect::<Vec<_>>().join(",")
}

#[test]
fn the_whole_of_a_map_with_every_kind_of_layer_matches_tiled_in_each_orientation() {
    if !has_tiled() {
        return;
    }
    let scratch = Scratch::empty();
    let blotch = |x: u32, y: u32| (x / 3 * 7 + y / 3 * 13) as usize;
    let colors =
        [[255, 0, 255, 255], [200, 40, 10, 255], [0; 4], [20, 90, 240, 128], [250, 250, 30, 255], [9, 200, 99, 60]];
    RgbaImage::from_fn(78, 66, |x, y| colors[blotch(x, y) % 6].into()).save(scratch.path("sheet.png")).unwrap();

    for (name, map) in [
        ("right-down", "orientation='orthogonal' backgroundcolor='#336699' parallaxoriginx='9'"),
        ("left-up", "orientation='orthogonal' renderorder='left-up'"),
        ("right-up", "orientation='orthogonal' renderorder='right-up' infinite='1'"),
        ("isometric", "orientation='isometric' parallaxoriginx='9'"),
        ("staggered-rows", "orientation='staggered' staggeraxis='y' staggerindex='even'"),
        ("staggered-columns", "orientation='staggered' staggeraxis='x' staggerindex='odd' infinite='1'"),
        ("hex-rows", "orientation='hexagonal' staggeraxis='y' staggerindex='odd' hexsidelength='5'"),
        ("hex-columns", "orientation='hexagonal' staggeraxis='x' staggerindex='even' hexsidelength='6'"),
    ] {
        let flips: &[u32] = if map.contains("hexagonal") { &[0, 8, 4, 12, 3] } else { &[0, 8, 4, 12, 2, 10, 6, 14] };
        let data = match map.contains("infinite") {
            true => format!("<chunk x='-16' y='16' width='16' height='16'>{}</chunk>", cells(256, flips)),
            false => cells(40 * 3, flips),
        };
        let tiles =
            |more: &str| format!("<layer width='40' height='3' {more}><data encoding='csv'>{data}</data></layer>");
        let text = format!(
            "<map version='1.8' width='40' height='3' tilewidth='16' tileheight='12' {map}>\
            <tileset firstgid='1' name='sheet' tilewidth='24' tileheight='31' margin='1' spacing='2'>\
            <tileoffset x='-3' y='5'/><image source='sheet.png' trans='ff00ff'/></tileset>\
            <imagelayer offsetx='-7' offsety='4' repeatx='1' parallaxx='0.5'><image source='sheet.png'/></imagelayer>{}\
            <group offsetx='11' opacity='0.6' tintcolor='#ff8040'>{}\
            <imagelayer offsetx='1.5' offsety='-2.25'><image source='sheet.png' trans='c8280a'/></imagelayer></group>{}</map>",
            tiles(""),
            tiles("offsety='9' parallaxy='2'"),
            tiles("offsetx='30' visible='0'"),
        );
        scratch.write(&format!("{name}.tmx"), text);
        // A tint is one more rounding, and so is an opacity.
        assert_eq!(compare_with_tiled(&scratch.path(&format!("{name}.tmx")), ROUNDING + 2), Some(Ok(())));
    }
}

#[test]
fn the_whole_of_a_grid_is_its_cells_and_its_backdrop_fills_it() {
    let scratch = Scratch::with_game();
    scratch.write("room.txt", "s...g\n#####\n");
    scratch.run(&["import", "room.txt", "--into", "game"]).exits(0);
    let ran = scratch.run(&["shot", "game", "--level", "Room", "--whole", "--out", "room.png"]).exits(0);
    let picture = open(&scratch.path("room.png"));
    assert_eq!((picture.dimensions(), ran.stderr.as_str()), ((5 * 32, 2 * 32), ""));
    assert!(picture.pixels().all(|pixel| pixel[3] == 255));
}

#[test]
fn a_shot_of_a_replay_shows_the_wanted_tick_and_no_later_than_its_end() {
    let scratch = Scratch::with_game();
    let controls = playproof_level::Game::open(&scratch.path("game")).unwrap().manifest.controls;
    let mut replay = playproof_sim::Replay::new("meadow", 0, Default::default());
    replay.push(&playproof_sim::Input::holding(playproof_sim::Buttons::named(&controls, "right")), 30);
    scratch.write("run.replay", replay.to_text(&controls));
    let shot = |more: &[&str]| {
        let ran = scratch.run(&[&["shot", "game", "--size", "320x180", "--out", "shot.png"], more].concat()).exits(0);
        (open(&scratch.path("shot.png")), ran.stderr)
    };
    let at = |tick| shot(&["--replay", "run.replay", "--tick", tick]);
    let (start, end, past) = (at("0"), at("30"), at("500"));
    assert_eq!(start.0.dimensions(), (320, 180));
    assert!(start == shot(&[]) && start.0 != end.0 && end.0 == past.0);
    assert!(end.1.is_empty() && past.1.contains("ends at tick 30"), "{}", past.1);
    let other = scratch.run(&["shot", "game", "--replay", "run.replay", "--level", "caverns", "--out", "shot.png"]);
    assert!(other.exits(2).stderr.contains("`meadow`, not `caverns`"));
}

#[test]
fn a_missing_picture_is_a_warning_and_the_shot_is_still_made() {
    let scratch = Scratch::with_game();
    fs::remove_file(scratch.path("game/art/player.svg")).unwrap();
    let ran = scratch.run(&["shot", "game", "--size", "64x36", "--out", "shot.png"]).exits(0);
    assert_eq!(ran.stderr, "warning: art/player.svg: the game has no such file\n");
    assert!(scratch.path("shot.png").exists());
}

#[test]
fn play_says_so_when_there_is_no_display() {
    assert!(Scratch::with_game().run(&["play", "game"]).exits(2).stderr.contains("no display"));
}
