//! `check`: verdicts, stored proofs, and the ways of spreading a game over jobs and machines.

use std::fs;

use serde_json::{Value, json};

use crate::scratch::{Scratch, shared};

const FLAT: &str = "s......g\n########\n";
const WALLED: &str = "s.o.#..k.g\n##########\n";

/// A platformer with these grids in place of its levels, and no order of play.
pub fn game_of(grids: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::with_game();
    fs::remove_dir_all(scratch.path("game/levels")).unwrap();
    let manifest = scratch.read("game/game.toml");
    let kept = manifest.lines().filter(|line| !line.starts_with("levels =") && !line.starts_with("backdrop ="));
    scratch.write("game/game.toml", kept.map(|line| format!("{line}\n")).collect::<String>());
    grids.iter().for_each(|(name, grid)| import(&scratch, name, grid));
    scratch
}

fn import(scratch: &Scratch, name: &str, grid: &str) {
    // The top is open, so a wall must be this high.
    let wall: String = grid.lines().next().unwrap().chars().map(|cell| if cell == '#' { '#' } else { '.' }).collect();
    scratch.write(&format!("{name}.txt"), format!("{wall}\n").repeat(6) + grid);
    scratch.run(&["import", &format!("{name}.txt"), "--into", "game"]).exits(0);
}

/// The budget is generous, since the machine may be busy.
#[track_caller]
fn check(scratch: &Scratch, flags: &[&str], status: i32) -> Value {
    scratch.run(&[&["check", "game", "--json", "--budget", "300"], flags].concat()).exits(status).json()
}

fn column(result: &Value, key: &str) -> Value {
    result["levels"].as_array().unwrap().iter().map(|level| level[key].clone()).collect()
}

#[track_caller]
fn replayed(scratch: &Scratch, game: &str, file: &Value) -> Value {
    scratch.run(&["replay", game, file.as_str().unwrap(), "--json"]).exits(0).json()
}

#[test]
fn every_solver_case_gets_its_verdict_and_each_proof_finishes_in_another_process() {
    let Some(cases) = shared("solver-cases") else { return };
    let (scratch, expected) = (Scratch::with_game(), fs::read_to_string(cases.join("expected.tsv")).unwrap());
    assert!(expected.lines().count() > 1);
    for row in expected.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        let (name, finishable, has_trap) = (row[0].trim_end_matches(".csv"), row[1] == "yes", row[2] == "yes");
        scratch.run(&["import", cases.join(row[0]).to_str().unwrap(), "--into", "game"]).exits(0);
        let flags = ["--level", name, "--traps", "--out", "out"];
        let level = check(&scratch, &flags, i32::from(!finishable || has_trap))["levels"][0].take();
        assert_eq!(level["verdict"], if finishable { "proven" } else { "blocked" }, "{name}");
        if !finishable {
            assert_eq!(level["replay"], Value::Null);
            continue;
        }
        assert_eq!(level["replay"], format!("out/{name}.replay"));
        let end = replayed(&scratch, "game", &level["replay"]);
        assert_eq!((&end["outcome"], &end["ticks"]), (&json!("finished"), &level["ticks"]), "{name}");
        let traps = level["traps"].as_array().unwrap();
        assert_eq!((!traps.is_empty(), &level["trap_search"]), (has_trap, &json!("complete")), "{name}");
        traps.iter().for_each(|trap| assert_eq!(replayed(&scratch, "game", &trap["replay"])["outcome"], "running"));
    }
}

#[test]
fn a_new_game_checks_clean_and_its_proofs_are_run_again_until_fresh_ones_are_asked_for() {
    let scratch = Scratch::with_game();
    let first = check(&scratch, &[], 0);
    assert_eq!(column(&first, "source"), json!(["search", "search", "search"]));
    assert_eq!((&first["problems"], &first["campaign"]["verdict"]), (&json!([]), &json!("proven")));
    assert_eq!(first["levels"][0]["replay"], "game/replays/meadow.replay");

    let again = check(&scratch, &[], 0);
    assert_eq!(column(&again, "source"), json!(["recorded", "recorded", "recorded"]));
    assert_eq!(column(&again, "simulated_ticks"), column(&first, "ticks"));
    assert_eq!(column(&check(&scratch, &["--fresh", "--level", "Meadow"], 0), "source"), json!(["search"]));
}

#[test]
fn a_recorded_run_counts_until_the_level_stops_it() {
    for file in ["game/replays/mine.replay", "game/playtests/monday/0001-hall.replay"] {
        let scratch = game_of(&[("hall", FLAT)]);
        scratch.write(file, "level = \"hall\"\ninputs = '''\n100\n200 right\n'''\n");
        let level = check(&scratch, &[], 0)["levels"][0].take();
        assert_eq!(level["source"], "recorded");
        assert!((101..300).contains(&level["ticks"].as_u64().unwrap()));

        import(&scratch, "hall", "s...x..g\n########\n");
        assert_eq!(column(&check(&scratch, &[], 0), "source"), json!(["search"]));
        import(&scratch, "hall", WALLED);
        assert_eq!(column(&check(&scratch, &[], 1), "verdict"), json!(["blocked"]));
    }
}

#[test]
fn a_blocked_level_says_how_near_the_player_got_and_what_was_never_reached() {
    let scratch = game_of(&[("walled", WALLED)]);
    let level = check(&scratch, &[], 1)["levels"][0].take();
    assert_eq!(level["nearest"]["cell"], json!([3, 6]));
    let unreached = level["unreached"].as_array().unwrap().iter().map(|thing| json!([thing["kind"], thing["cell"]]));
    assert_eq!(unreached.collect::<Value>(), json!([["goal", [9, 6]], ["key", [7, 6]]]));
    assert_eq!(replayed(&scratch, "game", &level["nearest"]["replay"])["outcome"], "running");

    let words = scratch.run(&["check", "game", "--budget", "300"]).exits(1).stdout;
    for part in ["✗ walled  blocked", "never reached: key at [7, 6]", "···@#  ? G\n", "0 of 1 level proven"] {
        assert!(words.contains(part), "{part} is not in {words}");
    }
}

#[test]
fn a_search_with_no_time_or_no_memory_is_unknown() {
    let scratch = Scratch::with_game();
    let result = scratch.run(&["check", "game", "--json", "--budget", "0"]).exits(1).json();
    assert_eq!(column(&result, "verdict"), json!(["unknown", "unknown", "unknown"]));

    let floor = "#".repeat(3000);
    import(&scratch, "long", &format!("s{}#g\n{floor}\n", ".".repeat(2997)));
    let words = scratch.run(&["check", "game", "--level", "long", "--budget", "300", "--memory", "1"]).exits(1).stdout;
    assert!(words.contains("unknown  out of memory"), "{words}");
}

#[test]
fn the_result_is_the_same_for_any_count_of_jobs() {
    let scratch = Scratch::with_game();
    import(&scratch, "walled", WALLED);
    let [one, four] = ["1", "4"].map(|jobs| {
        let result = check(&scratch, &["--fresh", "--jobs", jobs, "--out", jobs], 1);
        let proofs = ["meadow", "caverns", "skyway"].map(|name| scratch.read(&format!("{jobs}/{name}.replay")));
        (["name", "verdict", "ticks", "simulated_ticks"].map(|key| column(&result, key)), proofs)
    });
    assert_eq!(one, four);
    assert!(!scratch.path("game/replays").exists());
}

#[test]
fn shards_hold_each_level_once_and_leave_out_one_with_no_goal() {
    let scratch = game_of(&[("a", FLAT), ("b", FLAT), ("c", FLAT), ("d", FLAT), ("lobby", FLAT)]);
    let lobby = scratch.read("game/levels/lobby.level").replacen("format = 1\n", "format = 1\ngoal = false\n", 1);
    scratch.write("game/levels/lobby.level", lobby);
    let names = ["1/3", "2/3", "3/3", "9/9"].map(|shard| column(&check(&scratch, &["--shard", shard], 0), "name"));
    assert_eq!(names, [json!(["a", "d"]), json!(["b"]), json!(["c"]), json!([])]);
    for wrong in ["0/3", "4/3", "1/0", "half"] {
        assert!(scratch.run(&["check", "game", "--shard", wrong]).exits(2).stderr.contains("such as 2/4"));
    }
}

#[test]
fn junit_has_a_case_for_each_level_and_keeps_names_as_text() {
    let scratch = game_of(&[("fine", FLAT), ("walled", WALLED)]);
    scratch.write("game/game.toml", scratch.read("game/game.toml").replace("name = \"game\"", "name = '<R&D \"1\">'"));
    check(&scratch, &["--junit", "results/junit.xml"], 1);
    let xml = scratch.read("results/junit.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let suite = document.root_element().first_element_child().unwrap();
    assert_eq!(["name", "tests", "failures"].map(|key| suite.attribute(key).unwrap()), ["<R&D \"1\">", "3", "1"]);
    let failed = document.descendants().filter(|node| node.has_tag_name("failure"));
    let failed: Vec<_> = failed.map(|failure| failure.parent().unwrap().attribute("name").unwrap()).collect();
    assert_eq!(failed, ["level walled"]);
}

#[test]
fn a_lint_error_is_a_no_and_a_file_that_cannot_be_read_is_unusable() {
    let scratch = game_of(&[("fine", FLAT), ("endless", "s...\n####\n")]);
    let result = check(&scratch, &[], 1);
    assert_eq!(result["problems"][0]["message"], "the level has no goal");

    scratch.write("game/levels/endless.level", "format = 1\ntitle = \n");
    let result = check(&scratch, &[], 2);
    assert_eq!(
        (&result["problems"][0]["file"], &result["problems"][0]["line"]),
        (&json!("levels/endless.level"), &json!(2))
    );
    assert_eq!(column(&result, "verdict"), json!(["proven"]));
    assert_eq!(check(&scratch, &["--level", "fime"], 2)["problems"][0]["help"], "did you mean `fine`?");
}

#[test]
fn a_script_that_fails_in_the_search_is_named_with_its_line() {
    let scratch = game_of(&[("hall", "s..d...g\n########\n")]);
    let door =
        "return kind({\n\tbody = { solid = true },\n\ton_touch = function()\n\t\terror(\"jammed\")\n\tend,\n})\n";
    scratch.write("game/kinds/door.luau", door);
    import(&scratch, "hall", "...#....\ns..d...g\n########\n");
    let result = check(&scratch, &[], 1);
    let fault = result["problems"].as_array().unwrap().iter().find(|problem| problem["severity"] == "error").unwrap();
    assert_eq!((&fault["file"], &fault["line"]), (&json!("kinds/door.luau"), &json!(4)));
    assert_eq!(column(&result, "verdict"), json!(["unknown"]));
}

#[test]
fn a_pack_is_checked_like_its_game() {
    let scratch = game_of(&[("hall", FLAT)]);
    // A tester's runs are not shipped, so the pack's level is searched.
    scratch.write("game/playtests/a/1.replay", "level = \"hall\"\ninputs = '''\n200 right\n'''\n");
    scratch.run(&["pack", "game", "--out", "hall.pack"]).exits(0);
    let level = scratch.run(&["check", "hall.pack", "--json", "--budget", "300"]).exits(0).json()["levels"][0].take();
    assert_eq!([&level["source"], &level["replay"]], ["search", "hall.replays/hall.replay"]);
    assert_eq!(replayed(&scratch, "hall.pack", &level["replay"])["outcome"], "finished");
}

#[test]
fn a_game_that_demands_a_margin_fails_only_the_level_that_lacks_it() {
    let gap = |cells: usize| format!("s{}g\n######{}######\n", ".".repeat(10 + cells), ".".repeat(cells));
    let scratch = game_of(&[("easy", &gap(4)), ("hard", &gap(9))]);
    assert_eq!(column(&check(&scratch, &[], 0), "margin"), json!([null, null]));
    scratch.write("game/game.toml", scratch.read("game/game.toml") + "\n[proof]\nmargin = 4\n");
    let result = check(&scratch, &[], 1);
    let errors = result["problems"].as_array().unwrap().iter().filter(|problem| problem["severity"] == "error");
    assert_eq!(errors.map(|error| error["file"].clone()).collect::<Value>(), json!(["levels/hard.level"]));
    assert_eq!(column(&result, "verdict"), json!(["proven", "proven"]));
    assert_eq!(replayed(&scratch, "game", &result["levels"][0]["replay"])["outcome"], "finished");
}

#[test]
fn each_part_of_the_workflow_that_new_writes_passes_and_together_they_check_everything_once() {
    let scratch = game_of(&[("a", FLAT), ("b", FLAT), ("c", FLAT)]);
    scratch.write("game/game.toml", format!("levels = ['a', 'b', 'c']\n{}", scratch.read("game/game.toml")));
    let workflow = scratch.read("game/.github/workflows/check.yml");
    let flags = workflow.split_once("${{ matrix.part }}").unwrap().1.split_once('\'').unwrap().0;
    let parts: Vec<&str> = workflow
        .lines()
        .filter_map(|line| line.trim().strip_prefix("- "))
        .filter(|part| part.starts_with("--"))
        .collect();
    let mut cases = String::new();
    for part in parts {
        let line = format!("check game {part} {flags}").replace("--budget 30", "--budget 300");
        scratch.run(&line.split_whitespace().collect::<Vec<_>>()).exits(0);
        cases += &scratch.read("out/junit.xml");
    }
    for name in ["level a", "level b", "level c", "campaign"] {
        assert_eq!(cases.matches(&format!(" name=\"{name}\"")).count(), 1, "{name}");
    }
    assert_eq!(replayed(&scratch, "game", &json!("out/campaign.leg-3.replay"))["outcome"], "finished");
}

#[test]
fn a_player_who_falls_upward_out_of_the_level_soon_dies() {
    let scratch = game_of(&[("flat", FLAT)]);
    scratch.write("game/kinds/player.luau", "return kind({ body = { gravity = -52 }, platformer = {} })");
    scratch.write("wait.replay", "level = 'flat'\ninputs = '''\n120\n'''");
    assert_eq!(scratch.run(&["replay", "game", "wait.replay", "--json"]).exits(0).json()["outcome"], "died");
}

#[test]
fn in_3d_an_upward_fall_ends_over_the_highest_object() {
    let scratch = Scratch::empty();
    scratch.write("game/game.toml", "format = 1\nname = 'Up'");
    scratch.write("game/kinds/player.luau", "return kind({ body = { gravity = -52 }, on_foot = {} })");
    scratch.write("wait.replay", "level = 'hall'\ninputs = '''\n120\n'''");
    let outcome = |beam_height: u32| {
        let level = format!(
            "size = [8, 8]\nspace.up = 'z'\n[[layer]]\n[[layer.object]]\nkind = 'player'\nat = [2, 2, 0]
            [[layer.object]]\nmodel = 'box'\nat = [6, 6, {beam_height}]"
        );
        scratch.write("game/levels/hall.level", level);
        scratch.run(&["replay", "game", "wait.replay", "--json"]).exits(0).json()["outcome"].clone()
    };
    assert_eq!(outcome(2), "died");
    assert_ne!(outcome(40), "died");
}

#[test]
fn a_proof_that_still_holds_is_left_alone_when_another_file_changes() {
    let scratch = game_of(&[("flat", FLAT)]);
    scratch.run(&["check", "game", "--budget", "120"]).exits(0);
    let proof = scratch.read("game/replays/flat.replay");
    scratch.write("game/kinds/statue.luau", "return kind({})");
    scratch.run(&["check", "game", "--budget", "120"]).exits(0);
    assert_eq!(scratch.read("game/replays/flat.replay"), proof);
}
