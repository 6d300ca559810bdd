//! The inspector's controls, on one object and on several.

use egui::{Key, PointerButton::Primary, accesskit::Toggled, vec2};
use egui_kittest::kittest::NodeT;
use glam::Vec2;
use playproof_level::Shape;

use crate::desk::{CTRL, Desk, NONE, ROOM};

fn is_on(desk: &Desk, label: &str) -> Option<bool> {
    desk.control(label)
        .accesskit_node()
        .toggled()
        .filter(|state| *state != Toggled::Mixed)
        .map(|state| state == Toggled::True)
}

/// The colour of the smallest filled box under the control's middle.
fn fill(desk: &Desk, label: &str) -> egui::Color32 {
    let middle = desk.control(label).rect().center();
    let boxes = desk.shapes().filter_map(|shape| if let egui::Shape::Rect(rect) = shape { Some(rect) } else { None });
    let under = boxes.filter(|shape| shape.rect.contains(middle));
    under.min_by(|a, b| a.rect.area().total_cmp(&b.rect.area())).unwrap().fill
}

#[test]
fn differing_values_show_as_mixed_and_editing_one_field_leaves_the_others() {
    let mut desk = Desk::selecting(&["one", "two"]);
    let shown = ["X", "Power", "Width"].map(|label| desk.text_in(label));
    assert_eq!(shown, ["Mixed", "Mixed", "1"]);
    desk.fill_in("Power", "5");
    assert_eq!(desk.level().to_text(), ROOM.replace("power = 2", "power = 5").replace("power = 7", "power = 5"));
    assert_eq!(desk.text_in("Power"), "5");
    desk.key(CTRL, Key::Z);
    assert_eq!(desk.level().to_text(), ROOM);
}

#[test]
fn entering_and_leaving_a_mixed_box_changes_nothing() {
    let mut desk = Desk::selecting(&["one", "two"]);
    for label in ["Power", "X", "Note"] {
        desk.press_button(label);
        desk.key(NONE, Key::Enter);
    }
    assert_eq!(desk.level().to_text(), ROOM);
}

#[test]
fn stepping_mixed_values_moves_each_from_its_own() {
    let mut desk = Desk::selecting(&["one", "two"]);
    desk.press_button("Increase Power");
    assert_eq!(desk.level().to_text(), ROOM.replace("power = 2", "power = 3").replace("power = 7", "power = 8"));
}

#[test]
fn position_and_size_apply_at_each_click_of_their_steppers() {
    let mut desk = Desk::selecting(&["one"]);
    for label in ["Increase X", "Decrease Y", "Increase Width", "Increase Height", "Increase Height"] {
        desk.press_button(label);
    }
    let one = desk.object("one");
    assert_eq!((one.at.truncate(), desk.editor().size_of(one)), (Vec2::new(5.5, 0.5), Vec2::new(2.0, 3.0)));
}

#[test]
fn dragging_a_stepper_applies_before_it_is_let_go_and_is_one_undo_step() {
    let mut desk = Desk::selecting(&["one"]);
    for label in ["X", "Y", "Width", "Height"] {
        let start = desk.control(label).rect().center();
        desk.hold(&[start, start + vec2(12.0, 0.0), start + vec2(24.0, 0.0)]);
        assert_ne!(desk.level().to_text(), ROOM, "{label}");
        desk.let_go(start + vec2(24.0, 0.0));
        desk.key(CTRL, Key::Z);
        assert_eq!(desk.level().to_text(), ROOM, "{label}");
    }
}

#[test]
fn a_typed_number_may_have_a_decimal_comma_and_is_kept_in_range() {
    let mut desk = Desk::selecting(&["one"]);
    for (typed, stored) in [(" 2,5 ", "2.5"), ("99", "10"), ("lots", "10")] {
        desk.fill_in("Power", typed);
        assert_eq!(desk.object("one").fields["power"].to_string(), stored);
    }
    desk.fill_in("Power", "1");
    assert!(desk.object("one").fields.is_empty(), "a default is not stored");
}

#[test]
fn a_texture_is_picked_from_a_dropdown_of_thumbnails_and_starts_as_none() {
    let mut desk = Desk::selecting(&["one"]);
    assert_eq!(desk.text_in("Texture"), "None");
    desk.press_button("Texture");
    let path = desk.editor().pictures[0].clone();
    let row = desk.control(&format!("Use {path}")).rect();
    let is_thumbnail = |shape: &egui::Shape| {
        shape.texture_id() != Default::default() && row.contains_rect(shape.visual_bounding_rect())
    };
    assert!(desk.shapes().any(is_thumbnail));
    desk.press_button(&format!("Use {path}"));
    assert_eq!(desk.object("one").texture, Some(path));
    desk.press_button("Texture");
    desk.press_button("Use no picture");
    assert_eq!(desk.level().to_text(), ROOM);
}

#[test]
fn flags_and_choices_are_toggles_that_light_up_when_on() {
    let mut desk = Desk::selecting(&["one"]);
    let (bright, labels) = (fill(&desk, "Day"), ["Armed", "Day", "Night", "Fire", "Ice"]);
    assert_eq!(labels.map(|label| is_on(&desk, label).unwrap()), [false, true, false, false, false]);
    assert!(bright.intensity() > 2.0 * fill(&desk, "Night").intensity());
    ["Armed", "Night", "Ice"].into_iter().for_each(|label| desk.press_button(label));
    desk.stroke(Primary, NONE, &[desk.at([4.5, 1.5])]);
    assert_eq!(labels.map(|label| is_on(&desk, label).unwrap()), [true, false, true, false, true]);
    assert_eq!(labels.map(|label| fill(&desk, label) == bright), [true, false, true, false, true]);
    let fields = "fields.armed = true\nfields.dimension = \"night\"\nfields.effects = [\"ice\"]\nfields.power = 2";
    assert_eq!(desk.level().to_text(), ROOM.replace("fields.power = 2", fields));
}

#[test]
fn one_of_several_choices_is_switched_on_each_object_without_losing_its_others() {
    let mut desk = Desk::selecting(&["one"]);
    desk.press_button("Ice");
    desk.shift_click([8.5, 2.5]);
    assert_eq!(is_on(&desk, "Ice"), None);
    desk.press_button("Fire");
    let effects = ["one", "two"].map(|id| desk.object(id).fields["effects"].to_string());
    assert_eq!(effects, [r#"["fire", "ice"]"#, r#"["fire"]"#]);
}

#[test]
fn a_list_applies_once_its_text_can_be_read() {
    let mut desk = Desk::selecting(&["one"]);
    desk.fill_in("Loot", "[1, ");
    assert_eq!(desk.level().to_text(), ROOM);
    desk.fill_in("Loot", "[1, 'gem']");
    assert_eq!(desk.object("one").fields["loot"].to_string(), r#"[1, "gem"]"#);
}

#[test]
fn an_object_takes_another_shape_and_a_polygon_has_its_corners_dragged() {
    let mut desk = Desk::selecting(&["one"]);
    desk.press_button("Shape");
    desk.press_button("Polygon");
    desk.drag([5.0, 2.0], [6.5, 3.5]);
    let corners = [(-0.5, -0.5), (0.5, -0.5), (2.0, 2.0), (-0.5, 0.5)].map(Vec2::from);
    assert_eq!(desk.object("one").shape, Shape::Polygon(corners.to_vec()));
    desk.press_button("Shape");
    desk.press_button("Text");
    desk.fill_in("Words", "Keep out");
    assert!(matches!(&desk.object("one").shape, Shape::Text(label) if label.text == "Keep out"));
}
