//! Selecting objects, and making, moving, resizing and turning them in the viewport.

use egui::{Key, PointerButton::Primary, vec2};
use glam::{Vec2, Vec3};
use playproof_level::Object;

use crate::desk::{ALT, CTRL, Desk, NONE, ROOM, SHIFT};

fn newest(desk: &Desk) -> &Object {
    desk.level().objects().last().unwrap()
}

fn boxed(desk: &Desk) -> (Vec2, Vec2) {
    (newest(desk).at.truncate(), desk.editor().size_of(newest(desk)))
}

/// With a box from 2, 2 to 4, 4, selected.
fn with_box() -> Desk {
    let mut desk = Desk::new();
    desk.key(NONE, Key::U);
    desk.drag([2.0, 2.0], [4.0, 4.0]);
    desk
}

#[test]
fn a_click_selects_shift_adds_or_takes_away_and_a_click_on_nothing_deselects() {
    let mut desk = Desk::selecting(&["one"]);
    desk.shift_click([8.5, 2.5]);
    assert_eq!(desk.selected(), ["one", "two"]);
    desk.shift_click([4.5, 1.5]);
    assert_eq!(desk.selected(), ["two"]);
    desk.click([1.5, 4.5]);
    assert_eq!(desk.selected(), ["start"]);
    desk.click([10.5, 0.5]);
    assert!(desk.selected().is_empty());
    assert_eq!(desk.level().to_text(), ROOM);
}

#[test]
fn a_box_selects_what_it_touches_whichever_way_it_is_dragged() {
    let mut desk = Desk::selecting(&[]);
    for (from, to) in [([3.2, 0.5], [10.0, 3.5]), ([10.0, 3.5], [3.2, 0.5]), ([3.2, 3.5], [10.0, 0.5])] {
        desk.key(NONE, Key::Escape);
        desk.drag(from, to);
        assert_eq!(desk.selected(), ["one", "two"]);
    }
    desk.stroke(Primary, SHIFT, &[desk.at([0.3, 3.2]), desk.at([2.5, 4.8])]);
    assert_eq!(desk.selected(), ["start", "one", "two"]);
}

#[test]
fn a_drag_in_any_direction_makes_the_same_rectangle_with_no_texture() {
    let mut desk = Desk::new();
    let corners = [[2.1, 1.2], [5.2, 0.9], [4.9, 3.1], [1.8, 2.9]];
    for first in 0..4 {
        desk.key(NONE, Key::U);
        desk.drag(corners[first], corners[(first + 2) % 4]);
        assert_eq!(boxed(&desk), (Vec2::new(3.5, 2.0), Vec2::new(3.0, 2.0)));
        assert_eq!((desk.level().object_count(), &newest(&desk).texture), (4, &None));
        desk.key(CTRL, Key::Z);
        assert_eq!(desk.level().to_text(), ROOM);
    }
}

#[test]
fn a_handle_resizes_while_the_opposite_side_stays() {
    let mut desk = with_box();
    desk.drag([4.0, 4.0], [7.1, 4.9]);
    assert_eq!(boxed(&desk), (Vec2::new(4.5, 3.5), Vec2::new(5.0, 3.0)));
    desk.drag([2.0, 3.5], [1.0, 1.0]);
    assert_eq!(boxed(&desk), (Vec2::new(4.0, 3.5), Vec2::new(6.0, 3.0)));
}

#[test]
fn the_handle_above_turns_and_a_turned_box_resizes_along_its_own_sides() {
    let mut desk = with_box();
    desk.stroke(Primary, NONE, &[desk.at([3.0, 2.0]) - vec2(0.0, 22.0), desk.at([6.0, 3.1])]);
    assert_eq!(newest(&desk).angle, 90.0);
    // Its right side now faces down.
    desk.drag([3.0, 4.0], [3.0, 5.0]);
    assert_eq!(boxed(&desk), (Vec2::new(3.0, 3.5), Vec2::new(3.0, 2.0)));
}

#[test]
fn a_move_snaps_to_the_grid_unless_ctrl_is_held_or_snapping_is_off() {
    let mut desk = Desk::selecting(&[]);
    desk.drag([4.5, 1.5], [6.7, 3.3]);
    assert_eq!(desk.object("one").at, Vec3::new(6.5, 3.5, 0.0));
    desk.stroke(Primary, CTRL, &[desk.at([6.5, 3.5]), desk.at([6.75, 1.2])]);
    assert_eq!(desk.object("one").at, Vec3::new(6.75, 1.2, 0.0));
    desk.key(SHIFT, Key::G);
    desk.drag([6.75, 1.2], [3.1, 1.4]);
    assert_eq!(desk.object("one").at, Vec3::new(3.1, 1.4, 0.0));
}

#[test]
fn several_objects_move_together_as_one_undo_step() {
    let mut desk = Desk::selecting(&["one", "two"]);
    desk.stroke(Primary, NONE, &[[4.5, 1.5], [5.5, 1.5], [6.5, 2.5]].map(|at| desk.at(at)));
    assert_eq!(desk.level().to_text(), ROOM.replace("[4.5, 1.5]", "[6.5, 2.5]").replace("[8.5, 2.5]", "[10.5, 3.5]"));
    desk.key(CTRL, Key::Z);
    assert_eq!(desk.level().to_text(), ROOM);
}

#[test]
fn escape_takes_back_a_drag_that_is_under_way() {
    let mut desk = Desk::selecting(&[]);
    desk.hold(&[desk.at([4.5, 1.5]), desk.at([6.5, 1.5])]);
    assert_eq!(desk.object("one").at.x, 6.5);
    desk.key(NONE, Key::Escape);
    desk.let_go(desk.at([7.5, 1.5]));
    assert_eq!((desk.level().to_text().as_str(), desk.editor().document.undo_label()), (ROOM, None));
}

#[test]
fn arrows_nudge_alt_drags_a_copy_and_delete_removes() {
    let mut desk = Desk::selecting(&["one"]);
    desk.key(NONE, Key::ArrowDown);
    assert_eq!(desk.object("one").at.y, 2.5);
    desk.stroke(Primary, ALT, &[desk.at([4.5, 2.5]), desk.at([6.5, 2.5])]);
    assert_eq!((desk.object("one").at.x, newest(&desk).at.x), (4.5, 6.5));
    assert_eq!(newest(&desk).fields, desk.object("one").fields);
    desk.key(NONE, Key::Delete);
    assert_eq!(desk.level().to_text(), ROOM.replace("[4.5, 1.5]", "[4.5, 2.5]"));
}

#[test]
fn a_drag_places_a_run_of_objects_but_only_ever_one_start() {
    let mut desk = Desk::new();
    desk.press_button("Place Coin");
    desk.stroke(Primary, NONE, &[[2.4, 0.5], [2.6, 0.5], [3.5, 0.5], [4.5, 0.6]].map(|at| desk.at(at)));
    let coins: Vec<_> = desk.level().objects().filter(|object| object.kind == "coin").map(|coin| coin.at.x).collect();
    assert_eq!(coins, [2.5, 3.5, 4.5]);
    desk.press_button("Place Player");
    desk.click([10.5, 4.5]);
    assert_eq!((desk.level().object_count(), desk.object("start").at.x), (6, 10.5));
}

#[test]
fn an_object_is_dragged_from_the_palette_into_the_level() {
    let mut desk = Desk::new();
    let card = desk.control("Place Coin").rect().center();
    desk.stroke(Primary, NONE, &[card, card + vec2(20.0, 0.0), desk.at([2.5, 0.5]), desk.at([6.4, 3.6])]);
    let coin = newest(&desk);
    assert_eq!((desk.level().object_count(), coin.kind.as_str(), coin.at), (4, "coin", Vec3::new(6.5, 3.5, 0.0)));
}

#[test]
fn a_click_on_the_part_of_a_picture_that_rises_above_its_box_selects_it() {
    let room = crate::desk::ROOM.replace("kind = \"player\"", "kind = \"goal\"");
    let mut desk = Desk::with(&[("levels/room.level", &room)]);
    desk.key(NONE, Key::V);
    for (height, picked) in [(3.1, vec!["start"]), (2.2, vec![])] {
        desk.click([1.5, height]);
        assert_eq!(desk.selected(), picked);
    }
}
