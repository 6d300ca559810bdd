//! What holds for every template and every bundled game.

use std::path::Path;

use playproof_script::Program;
use playproof_sim::{
    Log, Replay, State,
    screens::{Recording, Saved},
    step,
};
use serde_json::json;

use crate::{scratch::Scratch, whole_game::restored_midway};

/// Those in `templates` or in `games`.
pub fn names_in(folder: &str) -> Vec<String> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder).read_dir().unwrap().flatten();
    let games = entries.filter(|entry| entry.path().join("game.toml").exists());
    let mut names: Vec<String> = games.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    assert!(!names.is_empty());
    names
}

fn made(scratch: &Scratch, name: &str) -> Program {
    scratch.run(&["new", name, "--template", name]).exits(0);
    Program::open(&scratch.path(name)).unwrap()
}

#[test]
fn each_checks_clean_and_its_proofs_end_the_same_when_restored_midway_into_fresh_scripts() {
    let scratch = Scratch::empty();
    for name in [names_in("templates"), names_in("games")].concat() {
        let program = made(&scratch, &name);
        assert!(scratch.path(&name).join(".gitattributes").exists());
        let result = scratch.run(&["check", &name, "--json", "--budget", "300"]).exits(0).json();
        let recorded = result["levels"].as_array().unwrap().iter().filter(|level| level["source"] != "search");
        assert!(
            recorded.count() <= usize::from(program.game.level_names().len() > 5),
            "only a boss may be a recorded run"
        );
        assert_eq!(result["problems"], json!([]), "{name}");
        for level in result["levels"].as_array().unwrap() {
            let file = level["replay"].as_str().unwrap();
            let proof = Replay::parse(file, &scratch.read(file), &program.game.manifest.controls).unwrap();
            let rules = program.rules(&proof.level, &program.game.level(&proof.level).unwrap()).unwrap();
            let (mut state, mut scripts) = (State::start(&rules, proof.seed, &proof.carry), program.scripts().unwrap());
            for (tick, input) in proof.inputs().enumerate() {
                if tick % 41 == 20 {
                    (state, scripts) =
                        (State::from_bytes(&rules, &state.to_bytes()).unwrap(), program.scripts().unwrap());
                }
                step(&rules, &mut scripts, &mut state, input, &mut Log::default()).unwrap();
            }
            assert!(state.outcome.is_finished() && !proof.diverges(&rules, &state), "{file}");
        }
    }
}

/// A replay's comments say what must be among the saves at its end, and what must not.
#[test]
fn each_game_has_replays_from_its_title_to_an_ending_that_save_what_they_say() {
    let scratch = Scratch::empty();
    for name in names_in("games") {
        let program = made(&scratch, &name);
        let replays = program.game.files.list("replays");
        let mut tried = 0;
        for path in replays {
            let (file, text) = (format!("{name}/{path}"), program.game.files.read_text(&path).unwrap());
            let Some(recording) = Recording::parse(&file, &text, &program.game.manifest.controls).unwrap() else {
                continue;
            };
            tried += 1;
            let end = restored_midway(&program, &recording, 601);
            let unbroken = scratch.run(&["replay", &name, &file, "--json"]).exits(0).json();
            assert_eq!(unbroken["hash"], format!("{:016x}", end.hash()), "{file}");
            assert!(recording.screen == program.screens.first && end.finished, "{file}");
            let saved: String = end.saved.0.values().map(|part| Saved::part_to_text(part)).collect();
            let claims = text.lines().filter_map(|line| {
                line.strip_prefix("# Saves: ")
                    .zip(Some(true))
                    .or(line.strip_prefix("# Does not save: ").zip(Some(false)))
            });
            let claims: Vec<_> = claims.collect();
            assert!(
                !claims.is_empty() && claims.iter().all(|(text, is)| saved.contains(text) == *is),
                "{file}: {saved}"
            );
        }
        assert!(tried > 0 && program.game.files.exists("screenshot.png"), "{name}");
    }
}

#[test]
fn importing_the_maps_and_workbooks_of_each_changes_no_level() {
    let (scratch, mut imported) = (Scratch::empty(), 0);
    for name in names_in("games") {
        let files = made(&scratch, &name).game.files.clone();
        let levels = || files.list("levels").iter().map(|path| files.read_text(path).unwrap()).collect::<Vec<_>>();
        let before = levels();
        for source in
            files.list("").iter().filter(|path| [".tmx", ".xlsx", ".gltf"].iter().any(|ending| path.ends_with(ending)))
        {
            scratch.run(&["import", &format!("{name}/{source}"), "--into", &name]).exits(0);
            imported += 1;
        }
        assert_eq!(levels(), before);
    }
    assert!(imported > 0);
}

#[test]
fn each_screen_of_each_draws_with_no_warning() {
    let scratch = Scratch::empty();
    for name in [names_in("templates"), names_in("games")].concat() {
        let program = made(&scratch, &name);
        let mut headless = playproof_render::Headless::new().unwrap();
        for screen in &program.screens.all {
            let opening = Recording { screen: screen.name.clone(), ..Recording::default() };
            let mut session = playproof_player::ScreenSession::new(&program, &opening).unwrap();
            (0..2).for_each(|_| session.tick(&Default::default()));
            let size = [96, 54].into();
            headless.capture(size, |renderer, target| session.draw(renderer, target, size)).unwrap();
            assert_eq!((session.fault, headless.renderer.take_problems()), (None, vec![]), "{name}: {}", screen.name);
        }
    }
}

#[test]
fn each_level_of_the_moves_template_needs_its_move() {
    let scratch = Scratch::empty();
    made(&scratch, "moves");
    scratch.write("moves/kinds/player.luau", "return kind({ body = { size = { 0.7, 0.85 } }, platformer = {} })");
    scratch.write("moves/kinds/crate.luau", "return kind({})");
    let result = scratch.run(&["check", "moves", "--json", "--budget", "300"]).exits(1).json();
    let verdicts: Vec<_> = result["levels"].as_array().unwrap().iter().map(|level| &level["verdict"]).collect();
    assert_eq!(verdicts, ["blocked"; 8]);
}
