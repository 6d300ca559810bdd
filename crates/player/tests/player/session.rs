//! Time, death, exits and faults.

use std::time::Duration;

use glam::{UVec2, Vec2};
use playproof_level::Value;
use playproof_player::{Phase, Session, Start};
use playproof_render::Headless;

use crate::course::*;

fn coins(session: &Session) -> Value {
    session.run.state.carry(&session.run.rules)["coins"].clone()
}

#[test]
fn a_second_is_sixty_ticks_at_any_frame_rate_and_a_stall_is_not_made_up() {
    for frames in [7, 60, 144, 1000] {
        let mut session = session(&[level(&["s.", "##"])]);
        (0..frames).for_each(|_| session.advance(Duration::from_millis(1005) / frames));
        assert_eq!(session.run.state.tick.0, 60, "at {frames} frames a second");
        assert!((session.blend() - 0.3).abs() < 0.01);
        session.advance(Duration::from_secs(3600));
        assert_eq!(session.run.state.tick.0, 75);
    }
}

#[test]
fn an_exit_carries_things_on_and_death_gives_back_what_was_carried_in() {
    let mut session = session(&[level(&["s.o.g", "#####"]), level(&["s.oo.x", "######"])]);
    run_until(&mut session, Phase::Finished);
    run_until(&mut session, Phase::Died);
    assert_eq!((session.run.rules.name.as_str(), coins(&session)), ("2", Value::Number(3.0)));
    run_until(&mut session, Phase::Playing);
    assert_eq!(
        (session.run.rules.name.as_str(), coins(&session), session.run.state.tick.0),
        ("2", Value::Number(1.0), 0)
    );
}

#[test]
fn the_last_exit_ends_the_game_and_a_restart_then_begins_it_again() {
    let mut session = session(&[level(&["s.o.g", "#####"]), level(&["s.g", "###"])]);
    run_until(&mut session, Phase::Ended);
    (0..300).for_each(|_| tick(&mut session));
    assert_eq!((session.phase(), session.run.rules.name.as_str()), (Phase::Ended, "2"));
    session.restart();
    assert_eq!(
        (session.phase(), session.run.rules.name.as_str(), coins(&session)),
        (Phase::Playing, "1", Value::Number(0.0))
    );
}

#[test]
fn the_recorded_replay_finishes_in_a_fresh_script_state() {
    let program = program(template(), &[level(&["s.k.d.g", "#######"])]);
    let mut session = Session::new(&program, first()).unwrap();
    run_until(&mut session, Phase::Ended);
    let replay = session.take_finished().unwrap();
    let end = replay.run(&session.run.rules, &mut program.scripts().unwrap()).unwrap();
    assert_eq!((end.outcome.is_finished(), replay.hash), (true, Some(end.hash())));
}

#[test]
fn an_edited_level_is_played_from_a_given_place_and_stayed_in() {
    let program = program(template(), &[level(&["s", "#"]), level(&["s", "#"])]);
    let (edited, at) = (Some(level(&["sx...g", "######"])), Some(Vec2::new(3.5, 0.5)));
    let mut session = Session::new(&program, Start { edited, at, stay: true, ..first() }).unwrap();
    run_until(&mut session, Phase::Ended);
    assert_eq!(session.take_finished(), None, "its inputs would not finish from the start");
    session.restart();
    assert_eq!(session.run.state.player(0).unwrap().centre().x, 3.5);
}

#[test]
fn a_script_fault_stops_the_game_with_its_file_and_line() {
    let files = template().with("kinds/coin.luau", "return kind({\non_touch = function()\nerror('ouch')\nend })");
    let mut session = Session::new(&program(files, &[level(&["so...", "#####"])]), first()).unwrap();
    session.keyboard.set(key("Right"), true);
    (0..60).for_each(|_| tick(&mut session));
    let Phase::Fault(problem) = session.phase() else { panic!("{:?}", session.phase()) };
    assert_eq!((problem.location().as_str(), problem.message.contains("ouch")), ("kinds/coin.luau:3", true));
    assert!(session.run.state.tick.0 < 30);
}

#[test]
fn an_exit_to_a_missing_level_is_a_fault_that_names_it() {
    let mut lost = level(&["sg", "##"]);
    let goal = lost.objects().last().unwrap().id;
    lost.object_mut(goal).unwrap().fields.insert("to".to_owned(), "nowhere".into());
    let mut session = session(&[lost]);
    run_until(&mut session, Phase::Finished);
    (0..300).for_each(|_| tick(&mut session));
    assert!(matches!(session.phase(), Phase::Fault(problem) if problem.message.contains("`nowhere`")));
}

#[test]
fn the_pointer_is_given_in_the_levels_cells() {
    let (mut session, viewport) = (session(&[level(&["..s.", "####"])]), UVec2::new(448, 256));
    Headless::new().unwrap().capture(viewport, |renderer, target| session.draw(renderer, target, viewport)).unwrap();
    // 16 pixels to a cell, with the level in the middle of the bottom.
    session.pointer = Some(Vec2::new(224.0 + 8.0, 256.0 - 24.0));
    assert_eq!(session.take_input().player(0).pointer, Some(Vec2::new(2.5, 0.5).extend(0.0)));
}
