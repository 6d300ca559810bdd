//! Playing inside the editor: starting, editing and reloading on the way, and moving through time.

use egui::{Key, PointerButton, vec2};
use playproof_level::Value;
use playproof_sim::Outcome;

use crate::{
    arena,
    desk::{CTRL, Desk, NONE, SHIFT},
};

const HALL: [&str; 4] =
    ["....................", "....................", ".s.o...............o", "####################"];
const SPIKES: [&str; 3] = ["............", ".s....x.....", "############"];

#[test]
fn one_key_plays_and_stops_and_leaves_the_level_and_the_view_as_they_were() {
    let mut desk = Desk::drawn(&HALL);
    let view = desk.editor().view;
    desk.key(NONE, Key::F5);
    desk.hold_key(Key::D, 40);
    assert!(desk.title_says("playing") && desk.player().x > 5.0);
    desk.key(NONE, Key::F5);
    assert!(desk.editor().running().is_none() && !desk.editor().document.is_changed());
    assert_eq!(desk.editor().view, view);
}

#[test]
fn play_starts_from_the_cursor() {
    let mut desk = Desk::drawn(&HALL);
    desk.ui.hover_at(desk.at([12.5, 1.5]));
    desk.key(SHIFT, Key::F5);
    assert!((desk.player().x - 12.5).abs() < 0.01);
}

#[test]
fn a_click_paints_while_it_runs_only_once_the_tools_are_on() {
    let mut desk = Desk::drawn(&HALL);
    desk.key(NONE, Key::F5);
    desk.click([6.5, 2.5]);
    assert!(!desk.editor().document.is_changed());
    desk.key(NONE, Key::F3);
    desk.click([6.5, 2.5]);
    desk.hold_key(Key::ArrowRight, 90);
    assert!((5.5..6.0).contains(&desk.player().x), "{}", desk.player());
}

#[test]
fn an_edit_keeps_the_player_where_it_is_and_what_it_took() {
    let mut desk = Desk::drawn(&HALL);
    desk.run_right(40);
    let (tick, at, carried) = (desk.tick(), desk.player(), desk.state().carried.clone());
    assert!(carried.contains(&Value::Number(1.0)));
    desk.click([12.5, 2.5]);
    assert_eq!((desk.tick(), desk.player(), &desk.state().carried), (tick, at, &carried));
    let run = desk.editor().running().unwrap();
    assert_eq!(run.state.all_entities(&run.rules).count(), 2, "the first coin stays taken");
    desk.key(NONE, Key::F6);
    desk.hold_key(Key::ArrowRight, 120);
    assert!((11.5..12.0).contains(&desk.player().x), "{}", desk.player());
}

#[test]
fn a_pause_holds_still_and_steps_go_both_ways() {
    let mut desk = Desk::drawn(&HALL);
    desk.run_right(70);
    let (tick, hash) = (desk.tick(), desk.state().hash());
    desk.ui.run_steps(10);
    assert!(desk.title_says("paused") && desk.tick() == tick);
    desk.key(NONE, Key::F8);
    assert_eq!(desk.tick(), tick + 1);
    desk.key(NONE, Key::F7);
    assert_eq!(desk.state().hash(), hash);
    desk.key(SHIFT, Key::F7);
    assert_eq!(desk.tick(), tick - 60);
    desk.key(SHIFT, Key::F8);
    assert_eq!(desk.state().hash(), hash);
}

#[test]
fn slowed_down_twice_it_runs_a_tick_in_four_frames() {
    let mut desk = Desk::drawn(&HALL);
    [Key::F5, Key::F9, Key::F9].into_iter().for_each(|key| desk.key(NONE, key));
    let before = desk.tick();
    desk.ui.run_steps(80);
    assert!((19..=21).contains(&(desk.tick() - before)));
}

#[test]
fn the_timeline_goes_back_through_a_death_and_plays_it_again_the_same() {
    let mut desk = Desk::drawn(&SPIKES);
    desk.key(NONE, Key::F5);
    desk.ui.key_down(Key::ArrowRight);
    desk.wait_until(|desk| desk.state().outcome == Outcome::Died);
    desk.ui.key_up(Key::ArrowRight);
    let death = desk.state().hash();
    desk.wait_until(|desk| desk.state().outcome == Outcome::Running);

    let start = desk.control("Timeline").rect().left_center() + vec2(1.0, 0.0);
    desk.stroke(PointerButton::Primary, NONE, &[start]);
    assert!(desk.title_says("paused") && desk.tick() == 0);
    desk.key(NONE, Key::F6);
    assert!(desk.title_says("replaying"));
    desk.wait_until(|desk| desk.state().outcome == Outcome::Died);
    assert_eq!(desk.state().hash(), death);
    desk.wait_for_title("playing");
    assert!(desk.state().outcome == Outcome::Running && desk.player().x == 1.5);
}

#[test]
fn after_an_edit_the_inputs_that_lie_ahead_run_again() {
    let mut desk = Desk::drawn(&HALL);
    desk.run_right(80);
    let end = desk.player();
    desk.key(SHIFT, Key::F7);
    let ends_at = |desk: &Desk| desk.editor().trail().and_then(|trail| trail.points.last().copied());
    desk.wait_until(|desk| ends_at(desk) == Some(end) && desk.editor().trail().unwrap().points.len() == 61);
    desk.click([9.5, 2.5]);
    desk.wait_until(|desk| ends_at(desk).is_some_and(|at| at.x < 9.0));
    assert!(desk.says("Your run now ends here"));
    let foretold = ends_at(&desk);
    desk.key(SHIFT, Key::F8);
    assert_eq!(Some(desk.player()), foretold);
}

#[test]
fn the_last_run_is_tried_against_each_edit_after_play_has_stopped() {
    let mut desk = Desk::drawn(&SPIKES);
    desk.run_right(60);
    desk.key(NONE, Key::F5);
    desk.wait_until(|desk| desk.says("Your run dies here"));
    desk.key(NONE, Key::E);
    desk.click([6.5, 1.5]);
    desk.wait_until(|desk| desk.says("Your run now ends here"));
    assert!(desk.editor().trail().unwrap().points.last().unwrap().x > 7.0);
}

fn count(desk: &Desk) -> f64 {
    desk.live_field("thing8", "count").as_number().unwrap()
}

#[test]
fn a_script_changed_on_disk_takes_over_the_running_state() {
    let mut desk = Desk::scripted("self.count += 1", &[]);
    desk.run_right(10);
    let (before, at) = (count(&desk), desk.player());
    desk.put_on_disk("kinds/thing.luau", &arena::thing("self.count += 1000"));
    desk.wait_until(|desk| desk.editor().program.game.scripts["kinds/thing.luau"].contains("1000"));
    assert!(before > 10.0 && desk.player() == at);
    desk.key(NONE, Key::F8);
    assert_eq!(count(&desk), before + 1000.0);
    // The past stays as it was played.
    (0..2).for_each(|_| desk.key(NONE, Key::F7));
    assert_eq!(count(&desk), before - 1.0);
}

#[test]
fn a_broken_script_shows_its_error_while_the_last_good_one_runs_on() {
    let mut desk = Desk::scripted("self.count += 1", &[]);
    desk.key(NONE, Key::F5);
    desk.put_on_disk("kinds/thing.luau", &arena::thing("self.count += ) 1"));
    desk.wait_until(|desk| desk.shows("kinds/thing.luau:5"));
    assert!(desk.title_says("playing") && count(&desk) == f64::from(desk.tick()));
    desk.put_on_disk("kinds/thing.luau", &arena::thing("self.count = -1"));
    desk.wait_until(|desk| count(desk) == -1.0);
    assert!(!desk.shows("kinds/thing.luau:5"));
}

#[test]
fn the_level_changed_on_disk_is_played_on_in() {
    let mut desk = Desk::drawn(&HALL);
    desk.run_right(40);
    let at = desk.player();
    desk.put_on_disk("levels/room.level", &arena::level(&[HALL[0], HALL[1], ".s.o........#......o", HALL[3]]));
    desk.wait_until(|desk| desk.rows()[2].contains('#'));
    assert_eq!(desk.player(), at);
    desk.key(NONE, Key::F6);
    desk.hold_key(Key::ArrowRight, 120);
    assert!((11.5..12.0).contains(&desk.player().x), "{}", desk.player());
}

#[test]
fn art_is_reloaded_and_a_broken_picture_or_tileset_stops_nothing() {
    let mut desk = Desk::drawn(&HALL);
    desk.key(NONE, Key::F5);
    let coin = desk.read("art/coin.svg");
    desk.put_on_disk("art/coin.svg", "<svg");
    desk.wait_until(|desk| desk.editor().problem.as_ref().is_some_and(|problem| problem.file == "art/coin.svg"));
    desk.put_on_disk("art/coin.svg", &coin);
    desk.wait_until(|desk| desk.shows("Reloaded art/coin.svg"));
    assert!(desk.editor().problem.is_none());

    desk.put_on_disk("tilesets/terrain.tileset", "format = ");
    desk.wait_until(|desk| desk.shows("tilesets/terrain.tileset:1"));
    desk.hold_key(Key::ArrowRight, 40);
    assert!(desk.player().x > 5.0 && desk.state().player(0).unwrap().on_ground);
}

#[test]
fn opening_another_level_stops_play() {
    let mut desk = Desk::drawn(&HALL);
    desk.run_right(5);
    desk.key(CTRL, Key::N);
    assert!(desk.editor().running().is_none() && desk.editor().trail().is_none());
}
