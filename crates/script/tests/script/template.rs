//! The platformer's rules, as the contract states them.

use playproof_level::{Level, Sprite, Value};
use playproof_sim::Outcome;

use crate::stage::{Stage, program};

/// Whether running right, and jumping at some tick, reaches the goal.
fn some_jump_finishes(drawing: &str) -> bool {
    let mut stage = Stage::new(&[], drawing);
    let start = stage.state.clone();
    (0..120).any(|run_up| {
        stage.state = start.clone();
        stage.hold("right", run_up).hold("right jump", 180).state.outcome.is_finished()
    })
}

#[test]
fn the_player_gets_onto_a_wall_of_four_but_not_of_six() {
    let wall = |height: usize| format!("{} s....#.g ########", ".....#.. ".repeat(height - 1));
    assert_eq!([4, 6].map(|height| some_jump_finishes(&wall(height))), [true, false]);
}

#[test]
fn the_player_clears_a_gap_of_seven_with_a_run_up_of_four_but_never_one_of_twelve() {
    let gap = |run_up: usize, width: usize| {
        format!("s{}g {}{}##", ".".repeat(run_up + width), "#".repeat(run_up), ".".repeat(width))
    };
    assert_eq!([gap(4, 7), gap(12, 12)].map(|drawing| some_jump_finishes(&drawing)), [true, false]);
}

#[test]
fn the_player_fits_a_corridor_one_high_and_a_shaft_one_wide() {
    let mut stage = Stage::new(&[], "##### s...# ###.# ###.# g...# #####");
    assert!(stage.hold("right", 90).hold("left", 60).state.outcome.is_finished());
}

#[test]
fn a_door_uses_up_one_key_and_is_solid_without_one() {
    let mut stage = Stage::new(&[], "######## sk.d.d.g ########");
    assert_eq!(stage.hold("right", 120).state.outcome, Outcome::Running);
    assert_eq!(stage.state.player(0).unwrap().bounds().max.x, 5 << 16);
    assert_eq!(stage.state.carry(&stage.rules)["keys"], Value::Number(0.0));
    assert!(Stage::new(&[], "######## skkd.d.g ########").hold("right", 120).state.outcome.is_finished());
}

#[test]
fn spikes_kill_in_a_corridor() {
    assert_eq!(Stage::new(&[], "##### s.x.g #####").hold("right", 60).state.outcome, Outcome::Died);
}

#[test]
fn its_files_load_without_a_problem_and_are_written_as_the_editor_would() {
    let program = program(&[]);
    assert_eq!((&program.problems, &program.game.problems), (&vec![], &vec![]));
    let (game, text) = (&program.game, |path: String| program.game.files.read_text(&path).unwrap());
    assert_eq!(game.level_names().len(), 3);
    for name in game.level_names() {
        let (written, kept) = (game.level(&name).unwrap().to_text(), text(Level::file(&name)));
        assert!(written == kept, "{name}: {:?}", written.lines().zip(kept.lines()).find(|(a, b)| a != b));
    }
    assert!(program.kinds.iter().all(|kind| game.files.exists(&Sprite::file(kind.schema.sprite.as_ref().unwrap()))));
}
