//! Layers, and the level's own settings.

use egui::{Key, PointerButton::Primary, vec2};
use glam::Vec2;
use playproof_level::{CellRect, Layer};

use crate::desk::{ALT, CTRL, Desk, NONE, ROOM};

/// Back to front, each after the name of its group.
fn names(desk: &Desk) -> Vec<String> {
    let level = desk.level();
    let path = |layer: &Layer| {
        level.with_groups(layer).map(|layer| layer.name.clone()).reduce(|inner, outer| format!("{outer}/{inner}"))
    };
    level.layers.iter().filter_map(|layer| path(layer)).collect()
}

#[test]
fn layers_are_added_ordered_grouped_and_deleted() {
    let mut desk = Desk::new();
    desk.key(ALT, Key::T);
    assert_eq!(names(&desk), ["Ground", "Tiles", "Things"]);
    desk.key(ALT, Key::PageUp);
    desk.key(ALT, Key::G);
    assert_eq!(names(&desk), ["Ground", "Things", "Tiles", "Group"]);
    let [from, to] = ["Layer Ground", "Layer Group"].map(|label| desk.control(label).rect().center());
    desk.stroke(Primary, NONE, &[from, from - vec2(0.0, 10.0), to, to]);
    assert_eq!(names(&desk), ["Things", "Tiles", "Group", "Group/Ground"]);
    desk.press_button("Layer Group");
    desk.press_button("Delete layer");
    assert_eq!(names(&desk), ["Things", "Tiles"]);
}

#[test]
fn a_locked_or_hidden_layer_is_neither_painted_nor_picked_from() {
    for (verb, state) in [("Lock", "locked"), ("Hide", "hidden")] {
        let mut desk = Desk::new();
        desk.press_button(&format!("{verb} Ground"));
        desk.press_button(&format!("{verb} Things"));
        let before = desk.level().clone();
        desk.click([0.5, 0.5]);
        assert!(desk.shows(&format!("The layer “Ground” is {state}")));
        desk.key(NONE, Key::V);
        desk.drag([4.5, 1.5], [9.5, 3.5]);
        assert_eq!((desk.level(), desk.selected().len()), (&before, 0));
    }
}

#[test]
fn opacity_parallax_and_the_collider_flag_are_set_in_the_inspector() {
    let mut desk = Desk::new();
    desk.fill_in("Opacity", "40");
    desk.fill_in("Parallax X", "0.5");
    desk.press_button("Collides");
    let ground = &desk.level().layers[0];
    assert_eq!((ground.appearance.opacity, ground.appearance.parallax), (0.4, Vec2::new(0.5, 1.0)));
    assert!(!ground.tiles().unwrap().collider);
}

#[test]
fn a_layer_with_parallax_is_painted_where_it_shows() {
    let mut desk = Desk::new();
    desk.fill_in("Parallax X", "0.5");
    // The view's middle is 6 cells from the origin, so the layer lags 3 cells to the right.
    desk.click([4.5, 0.5]);
    assert_eq!(desk.rows()[0], ".#..........");
}

#[test]
fn a_size_is_typed_without_losing_tiles_on_the_way() {
    let mut desk = Desk::new();
    desk.key(CTRL, Key::L);
    desk.press_button("Columns");
    desk.key(CTRL, Key::A);
    ["1", "4"].into_iter().for_each(|digit| desk.type_text(digit));
    desk.key(NONE, Key::Enter);
    desk.press_button("Top");
    desk.press_button("Decrease Rows");
    assert_eq!(desk.level().bounds, CellRect::new(0, 1, 14, 5));
    assert_eq!(desk.rows()[4], "############..");
}

#[test]
fn the_levels_edge_is_dragged_by_its_handle() {
    let mut desk = Desk::selecting(&[]);
    let outward = vec2(13.0, 0.0);
    desk.stroke(Primary, NONE, &[[12.0, 3.0], [5.0, 3.0], [10.0, 3.0]].map(|at| desk.at(at) + outward));
    assert_eq!((desk.level().bounds, desk.rows()[5].as_str()), (CellRect::new(0, 0, 10, 6), "##########"));
    desk.key(CTRL, Key::Z);
    assert_eq!(desk.level().to_text(), ROOM);
}
