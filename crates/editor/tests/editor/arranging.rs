//! Copying, aligning and linking objects, prefabs, and the outline.

use egui::{
    Event, Key, OutputCommand,
    PointerButton::{Primary, Secondary},
    vec2,
};
use playproof_level::{Level, Object};

use crate::desk::{ALT, CTRL, Desk, NONE, ROOM};

/// What the shortcut puts on the system's clipboard.
fn take(desk: &mut Desk, shortcut: Event) -> String {
    desk.ui.event(shortcut);
    desk.ui.step();
    let mut commands = desk.ui.output().platform_output.commands.iter();
    commands
        .find_map(|command| if let OutputCommand::CopyText(text) = command { Some(text.clone()) } else { None })
        .unwrap()
}

fn paste(desk: &mut Desk, text: &str, at: [f32; 2]) {
    desk.ui.hover_at(desk.at(at));
    desk.ui.event(Event::Paste(text.to_owned()));
    desk.settle();
}

fn field(object: &Object, name: &str) -> String {
    object.fields.get(name).map(ToString::to_string).unwrap_or_default()
}

/// Drops the link handle of `one`, which is selected, on a place.
fn link(desk: &mut Desk, to: [f32; 2]) {
    desk.stroke(Primary, NONE, &[desk.at([4.5, 2.0]) + vec2(0.0, 22.0), desk.at(to)]);
}

#[test]
fn a_reference_is_dragged_onto_an_object_and_off_again() {
    let mut desk = Desk::selecting(&["one"]);
    link(&mut desk, [8.5, 2.5]);
    assert_eq!(field(desk.object("one"), "target"), "\"two\"");
    link(&mut desk, [10.5, 0.5]);
    assert_eq!(desk.level().to_text(), ROOM);
}

#[test]
fn a_paths_stops_are_added_dragged_and_removed_in_the_viewport() {
    let mut desk = Desk::selecting(&["one"]);
    desk.stroke(Primary, NONE, &[desk.at([5.0, 1.5]) + vec2(26.0, 0.0), desk.at([10.4, 1.6])]);
    assert_eq!(field(desk.object("one"), "route"), "[[6, 0]]");
    desk.drag([7.5, 1.5], [7.5, 0.5]);
    desk.drag([10.5, 1.5], [10.5, 3.5]);
    assert_eq!(field(desk.object("one"), "route"), "[[3, -1], [6, 2]]");
    desk.stroke(Secondary, NONE, &[desk.at([7.5, 0.5])]);
    assert_eq!(field(desk.object("one"), "route"), "[[6, 2]]");
}

#[test]
fn objects_paste_into_another_level_with_new_ids_that_their_references_follow() {
    let other = format!("{}\n", ROOM.split("\n\n[[layer.object]]").next().unwrap());
    let mut desk = Desk::with(&[("levels/other.level", &other)]);
    desk.key(NONE, Key::V);
    desk.click([4.5, 1.5]);
    link(&mut desk, [8.5, 2.5]);
    desk.shift_click([8.5, 2.5]);
    let copied = take(&mut desk, Event::Copy);
    desk.open("other");
    desk.press_button("Discard");
    paste(&mut desk, &copied.replace('\n', "\r\n"), [5.5, 3.0]);
    let [first, second] = desk.level().layers[1].objects() else { panic!("{}", desk.level().to_text()) };
    assert_eq!([first.at.x, first.at.y, second.at.x, second.at.y], [3.5, 2.5, 7.5, 3.5]);
    assert_eq!((field(first, "target"), field(second, "note")), (format!("\"{}\"", second.id), "\"second\"".into()));
    assert_ne!(second.id.as_str(), "two");
}

#[test]
fn cut_tiles_paste_as_the_stamp() {
    let mut desk = Desk::new();
    desk.key(NONE, Key::M);
    desk.drag([0.5, 5.5], [2.5, 5.5]);
    let cut = take(&mut desk, Event::Cut);
    paste(&mut desk, &cut, [5.5, 0.5]);
    desk.click([5.5, 0.5]);
    assert_eq!([&desk.rows()[0], &desk.rows()[5]], ["....###.....", "...#########"]);
}

#[test]
fn pasting_other_text_says_so_and_changes_nothing() {
    let mut desk = Desk::new();
    paste(&mut desk, "Dear diary", [5.5, 0.5]);
    assert!(desk.shows("The clipboard holds no objects or tiles") && desk.level().to_text() == ROOM);
}

#[test]
fn a_duplicate_stands_beside_its_original_and_is_selected() {
    let mut desk = Desk::selecting(&["two"]);
    desk.key(CTRL, Key::D);
    let (two, copy) = (desk.object("two"), desk.object(desk.selected()[0]));
    assert_eq!((two.at.x, copy.at.x, &copy.fields), (8.5, 9.5, &two.fields));
}

#[test]
fn objects_are_aligned_and_spaced() {
    let mut desk = Desk::selecting(&["start", "one", "two"]);
    let places = |desk: &Desk| ["start", "one", "two"].map(|id| (desk.object(id).at.x, desk.object(id).at.y));
    desk.press_button("Align tops");
    desk.key(ALT, Key::X);
    assert_eq!(places(&desk)[1..], [(5.0, 1.5), (8.5, 1.5)]);
    desk.key(ALT, Key::C);
    assert!(places(&desk).iter().all(|(x, _)| *x == places(&desk)[0].0));
}

#[test]
fn a_prefabs_change_reaches_its_instances_in_every_level_except_where_they_override_it() {
    let elsewhere = ROOM.replace("fields.power = 2", "prefab = \"bomb\"\nfields.power = 2");
    let mut desk = Desk::with(&[("levels/other.level", &elsewhere)]);
    desk.key(NONE, Key::V);
    desk.click([4.5, 1.5]);
    desk.key(ALT, Key::N);
    desk.type_text("bomb");
    desk.key(NONE, Key::Enter);
    desk.press_button("Place Bomb prefab");
    desk.click([10.5, 3.5]);
    let own = desk.selected()[0].to_owned();
    desk.fill_in("Power", "9");
    assert!(desk.shows("Revert power"));

    desk.key(NONE, Key::V);
    desk.click([4.5, 1.5]);
    desk.fill_in("Power", "4");
    desk.press_button("Armed");
    desk.press_button("Apply to prefab");
    desk.press_button("Change them all");
    let values = |object: &Object| [field(object, "power"), field(object, "armed")];
    let other = Level::parse("other", &desk.read("levels/other.level")).unwrap();
    assert_eq!(values(other.object("one".parse().unwrap()).unwrap()), ["4", "true"]);
    assert_eq!(values(desk.object(&own)), ["9", "true"]);
    assert_eq!(values(desk.object("two")), ["7", ""]);

    desk.click([10.5, 3.5]);
    desk.press_button("Revert power");
    assert_eq!(values(desk.object(&own)), ["4", "true"]);
}

#[test]
fn the_outline_is_searched_and_selects_what_is_clicked_or_found() {
    let mut desk = Desk::new();
    desk.key(CTRL, Key::F);
    desk.type_text("GADGET");
    assert!(desk.shows("Gadget at 4, 1") && !desk.shows("Player at"));
    desk.key(NONE, Key::Enter);
    assert_eq!(desk.selected(), ["one", "two"]);
    desk.key(CTRL, Key::F);
    desk.key(CTRL, Key::A);
    desk.type_text("second");
    assert!(!desk.shows("Gadget at 4, 1"));
    desk.press_button("Gadget at 8, 2");
    assert_eq!(desk.selected(), ["two"]);
}
