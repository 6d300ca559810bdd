//! Zooming, panning and the grid.

use egui::{Event, Key, MouseWheelUnit, PointerButton, Shape, TouchPhase, vec2};

use crate::desk::{Desk, NONE, ROOM, SHIFT};

/// The opacity of the grid's line at each column, from 1 to 6.
fn column_lines(desk: &Desk) -> [u8; 6] {
    [1.0, 2.0, 3.0, 4.0, 5.0, 6.0].map(|column| {
        let ends = [desk.at([column, 0.0]), desk.at([column, 6.0])];
        let drawn = desk.shapes().find_map(|shape| match shape {
            Shape::LineSegment { points, stroke } if *points == ends => Some(stroke.color.a()),
            _ => None,
        });
        drawn.unwrap_or(0)
    })
}

#[test]
fn the_wheel_zooms_about_the_cursor() {
    let mut desk = Desk::new();
    let (cursor, zoom) = (desk.at([9.0, 1.0]), desk.editor().view.zoom);
    desk.ui.hover_at(cursor);
    for (notches, factor) in [(4.0, 2.0), (-8.0, 0.5)] {
        let (unit, delta, phase) = (MouseWheelUnit::Line, vec2(0.0, notches), TouchPhase::Move);
        desk.ui.event(Event::MouseWheel { unit, delta, phase, modifiers: NONE });
        desk.settle();
        assert!((desk.editor().view.zoom / zoom - factor).abs() < 1e-3);
        assert!(desk.at([9.0, 1.0]).distance(cursor) < 0.01);
    }
}

#[test]
fn the_middle_button_pans_without_painting_and_home_shows_the_level_again() {
    let mut desk = Desk::new();
    let start = desk.at([3.0, 3.0]);
    desk.stroke(PointerButton::Middle, NONE, &[start, start + vec2(50.0, -30.0)]);
    assert!(desk.at([3.0, 3.0]).distance(start + vec2(50.0, -30.0)) < 0.01);
    desk.key(NONE, Key::Home);
    assert_eq!((desk.at([3.0, 3.0]), desk.level().to_text()), (start, ROOM.to_owned()));
}

#[test]
fn the_view_can_go_to_the_selection() {
    let mut desk = Desk::selecting(&["two"]);
    desk.key(SHIFT, Key::Home);
    assert!(desk.at([8.5, 2.5]).distance(desk.editor().view.rect.center()) < 0.1);
}

#[test]
fn a_drag_past_the_edge_of_the_viewport_carries_the_view_along() {
    let mut desk = Desk::selecting(&[]);
    let beyond = desk.editor().view.rect.right_center() + vec2(60.0, 0.0);
    desk.hold(&[desk.at([8.5, 2.5]), beyond]);
    desk.ui.run_steps(30);
    desk.let_go(beyond);
    let at = desk.object("two").at.truncate();
    assert!(at.x > 15.0 && desk.editor().view.rect.expand(40.0).contains(desk.at(at.into())), "{at}");
}

#[test]
fn every_second_line_of_the_grid_is_darker_until_another_count_is_set() {
    let mut desk = Desk::new();
    let [minor, major, ..] = column_lines(&desk);
    assert!(0 < minor && minor * 2 <= major);
    assert_eq!(column_lines(&desk), [minor, major, minor, major, minor, major]);
    desk.press_button("Grid settings");
    desk.press_button("Increase Darker every");
    assert_eq!(column_lines(&desk), [minor, minor, major, minor, minor, major]);
    desk.key(NONE, Key::Escape);
    desk.key(NONE, Key::G);
    assert_eq!(column_lines(&desk), [0; 6]);
}

#[test]
fn one_option_of_a_field_that_kinds_share_can_be_viewed_alone() {
    let other = "return kind({ fields = { effects = { type = 'choices', options = { 'fire', 'ice' } } } })";
    let room = ROOM.replace("fields.power = 2", "fields.effects = [\"ice\"]");
    let mut desk = Desk::with(&[("kinds/other.luau", other), ("levels/room.level", &room)]);
    desk.key(NONE, Key::V);
    for (view, picked) in [("Only fire", vec![]), ("Only ice", vec!["one"]), ("All", vec!["one"])] {
        desk.press_button(view);
        desk.click([8.5, 2.5]);
        assert_eq!(desk.selected(), ["two"], "it has none chosen, so it is in all");
        desk.click([4.5, 1.5]);
        assert_eq!(desk.selected(), picked, "{view}");
    }
}
