use glam::Vec3;
use playproof_level::{Fields, Manifest, Value};
use playproof_sim::{Buttons, Input, Message, NoScripts, PlayerInput, Replay};

use crate::stage::{Stage, level, rules};

#[test]
fn every_part_of_the_input_survives_the_text_form() {
    let stage = Stage::new("s #");
    let controls = &stage.rules.game.manifest.controls;
    let mut replay = Replay::new("cave", u64::MAX, Fields::from([("coins".to_owned(), Value::Number(3.0))]));
    let second = PlayerInput {
        buttons: Buttons(0b101),
        axes: [-127, 0, 0, 0, 0, 0, 0, 0],
        pointer: Some(Vec3::new(0.1, -2.0, 3.0)),
    };
    let message = |name: &str| Message { player: 1, name: name.to_owned(), value: Some(Value::list([true.into()])) };
    replay.push(&stage.input("right jump"), 12);
    replay.push(&Input { messages: vec![message("b"), message("a")], ..stage.input("right jump") }, 2);
    replay.push(&Input { players: [PlayerInput::default(), second].into_iter().collect(), messages: Vec::new() }, 3);
    replay.seal(&stage.rules, &stage.state);
    let text = replay.to_text(controls);
    assert!(text.contains("\n12 right jump\n"), "{text}");
    assert_eq!(Replay::parse("a.replay", &text, controls).unwrap(), replay);
}

#[test]
fn a_replay_opens_after_the_controls_are_reordered_or_lose_a_button() {
    let controls = Manifest::parse("name = 'x'\ncontrols.buttons = { jump = 'Z', right = 'D' }").unwrap().controls;
    let replay = Replay::parse("a.replay", "level = 'a'\ninputs = '''\n5 Right dash\n\n'''", &controls).unwrap();
    assert_eq!(replay.runs, [(5, Input::holding(Buttons(0b10)))]);
}

#[test]
fn a_bad_or_endless_line_is_refused_at_its_place() {
    for line in ["right", "4000000000 right", "3 @1", "3 x=900"] {
        let text = format!("level = 'a'\ninputs = '''\n5\n{line}\n'''");
        assert_eq!(Replay::parse("a.replay", &text, &Default::default()).unwrap_err().location(), "a.replay:4");
    }
}

#[test]
fn only_the_same_content_with_another_hash_diverges() {
    let stage = Stage::new("s..g ####");
    let mut replay = Replay::new("test", 0, Fields::new());
    replay.push(&stage.input("right"), 60);
    let end = replay.run(&stage.rules, &mut NoScripts).unwrap();
    replay.seal(&stage.rules, &end);
    assert!(end.outcome.is_finished() && !replay.diverges(&stage.rules, &end));
    assert!(replay.diverges(&stage.rules, &stage.state));
    let edited = rules(&level("s.#g ####"));
    assert!(!replay.diverges(&edited, &replay.run(&edited, &mut NoScripts).unwrap()));
}
