//! What a recorded session leaves on disk.

use playproof_level::{Files, Folder};
use playproof_player::Recorder;
use playproof_sim::{Buttons, Input, Replay};

use crate::course::*;

#[test]
fn each_run_is_kept_in_order_and_ends_the_same_when_replayed() {
    let program = program(template(), &[level(&["g..s...x", "########"])]);
    let mut session = session(&[level(&["g..s...x", "########"])]);
    let (game, controls) = (tempfile::tempdir().unwrap(), &program.game.manifest.controls);
    let mut recorder = Recorder::new(game.path());
    // A death, a try in which nothing is pressed, one that is given up, a finish, and one that is cut off.
    for (button, ticks) in [("right", 50), ("", 30), ("jump", 20), ("left", 50), ("jump", 7)] {
        let input = Input::holding(Buttons::named(controls, button));
        for _ in 0..ticks {
            session.tick(&input);
            recorder.observe(&session.run, &input);
        }
        session.restart();
    }
    let (folder, count) = recorder.finish().unwrap();
    assert_eq!((folder.parent().unwrap(), count), (&*game.path().join("playtests"), 4));

    let files = Folder::open(&folder).unwrap();
    let ending = |file: &String| {
        let replay = Replay::parse(file, &files.read_text(file).unwrap(), controls).unwrap();
        let end = replay.run(&session.run.rules, &mut program.scripts().unwrap()).unwrap();
        assert!(replay.content == Some(session.run.rules.content_hash()) && !replay.diverges(&session.run.rules, &end));
        (end.outcome.word(), (!end.outcome.is_finished() && replay.hash.is_none()).then_some(replay.ticks()))
    };
    let endings: Vec<_> = files.list("").iter().map(ending).collect();
    assert_eq!(endings, [("died", None), ("running", Some(20)), ("finished", None), ("running", Some(7))]);
}
