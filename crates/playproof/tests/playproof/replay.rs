use playproof_script::Program;
use playproof_sim::Replay;

use crate::scratch::Scratch;

/// The example level of docs/formats.md, with a start and a goal on its plank, and a replay with these inputs.
fn with_replay(inputs: &str) -> Scratch {
    let scratch = Scratch::with_game();
    let example =
        include_str!("../../../../docs/formats.md").split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let things =
        "[[layer.object]]\nkind = 'player'\nat = [2.5, -0.5]\n[[layer.object]]\nkind = 'goal'\nat = [4.5, -0.5]\n";
    scratch.write("game/levels/cave.level", format!("{example}{things}"));
    scratch.write("run.replay", format!("level = 'cave'\ninputs = '''\n{inputs}\n'''"));
    scratch
}

#[test]
fn any_outcome_exits_0() {
    for (inputs, outcome) in [("60 right", "finished"), ("300 left", "died"), ("7", "running")] {
        assert_eq!(
            with_replay(inputs).run(&["replay", "game", "run.replay", "--json"]).exits(0).json()["outcome"],
            outcome
        );
    }
}

#[test]
fn a_wrong_hash_exits_1_until_the_game_is_edited() {
    let scratch = with_replay("7");
    let program = Program::open(&scratch.path("game")).unwrap();
    let (controls, rules) =
        (&program.game.manifest.controls, program.rules("cave", &program.game.level("cave").unwrap()).unwrap());
    let mut replay = Replay::parse("run.replay", &scratch.read("run.replay"), controls).unwrap();
    let end = replay.run(&rules, &mut program.scripts().unwrap()).unwrap();
    replay.seal(&rules, &end);
    scratch.write("run.replay", replay.to_text(controls));
    let result = scratch.run(&["replay", "game", "run.replay", "--json"]).exits(0).json();
    assert_eq!(result, serde_json::json!({ "outcome": "running", "ticks": 7, "hash": format!("{:016x}", end.hash()) }));

    replay.hash = Some(1);
    scratch.write("run.replay", replay.to_text(controls));
    assert!(scratch.run(&["replay", "game", "run.replay"]).exits(1).stderr.contains("diverges"));
    scratch.write("game/kinds/walker.luau", scratch.read("game/kinds/walker.luau").replace("0.8", "0.9"));
    scratch.run(&["replay", "game", "run.replay"]).exits(0);
}

#[test]
fn a_scripts_fault_exits_2_with_its_line() {
    let scratch = with_replay("7");
    scratch.write("game/kinds/walker.luau", "return kind({ on_tick = function()\nwhile true do end\nend })");
    assert!(scratch.run(&["replay", "game", "run.replay"]).exits(2).stderr.contains("kinds/walker.luau:2: scripts"));
}
