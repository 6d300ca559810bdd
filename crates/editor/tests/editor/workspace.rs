//! Menus, the command palette, the dock, themes, labels, and drawing nothing while idle.

use std::collections::BTreeMap;

use egui::{Key, PointerButton::Primary, accesskit::Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::desk::{ALT, CTRL, Desk, NONE, SHIFT};

fn buttons(desk: &Desk) -> Vec<(String, egui::Rect)> {
    let buttons = desk.ui.query_all_by_role(Role::Button);
    buttons.map(|button| (button.accesskit_node().label().unwrap_or_default(), button.rect())).collect()
}

#[test]
fn every_menu_item_shows_a_shortcut_of_its_own() {
    let mut desk = Desk::new();
    let (closed, mut by_keys) = (buttons(&desk), BTreeMap::new());
    let file = desk.control("File").rect();
    let menus = closed.iter().filter(|(_, rect)| rect.y_range() == file.y_range() && rect.left() < 700.0);
    for (menu, rect) in menus {
        desk.stroke(Primary, NONE, &[rect.center()]);
        let items: Vec<_> = buttons(&desk).into_iter().filter(|button| !closed.contains(button)).collect();
        assert!(!items.is_empty(), "{menu}");
        for (label, rect) in items {
            let (name, keys) = label.rsplit_once(' ').unwrap();
            assert_eq!(desk.texts_in(rect).last().unwrap(), keys, "{name}");
            assert_eq!(by_keys.insert(keys.to_owned(), name.to_owned()), None, "{keys} is also {name}");
        }
        desk.key(NONE, Key::Escape);
    }
    assert_eq!([&by_keys["Ctrl+N"], &by_keys["Ctrl+O"], &by_keys["B"]], ["New level", "Open level…", "Brush"]);
}

#[test]
fn the_palette_finds_a_command_by_its_words_and_runs_it() {
    let mut desk = Desk::new();
    desk.key(CTRL, Key::P);
    desk.type_text("LAYER new obj");
    desk.key(NONE, Key::Enter);
    assert_eq!(desk.editor().document.layer().unwrap().name, "Objects");
    assert!(!desk.shows("Type to search"));
}

#[test]
fn typing_in_a_box_runs_no_shortcut() {
    let mut desk = Desk::selecting(&["one"]);
    desk.press_button("Note");
    [Key::Delete, Key::G, Key::ArrowLeft].into_iter().for_each(|key| desk.key(NONE, key));
    assert!(!desk.editor().document.is_changed() && desk.editor().settings.grid);
}

#[test]
fn a_panel_is_docked_elsewhere_and_is_there_on_the_next_start() {
    let mut desk = Desk::new();
    let is_left = |desk: &Desk| desk.control("Layers tab").rect().right() < desk.editor().view.rect.left();
    let [from, to] = ["Layers tab", "Palette tab"].map(|label| desk.control(label).rect().center());
    desk.hold(&[from, from + vec2(-40.0, 40.0), to + vec2(20.0, 0.0), to]);
    desk.let_go(to);
    assert!(is_left(&desk));
    let mut desk = desk.restarted();
    assert!(is_left(&desk));
    desk.key(CTRL | ALT, Key::R);
    assert!(!is_left(&desk) && desk.editor().settings.panels.is_none());
}

#[test]
fn the_theme_and_the_interfaces_size_change_and_last() {
    let mut desk = Desk::new();
    let backdrop = |desk: &Desk| desk.ui.ctx.global_style().visuals.panel_fill.intensity();
    assert!(backdrop(&desk) < 0.2);
    desk.key(CTRL | SHIFT, Key::L);
    assert!(backdrop(&desk) > 0.8);
    (0..2).for_each(|_| desk.key(CTRL | ALT, Key::Equals));
    let desk = desk.restarted();
    assert!(!desk.editor().settings.dark);
    assert_eq!(desk.ui.ctx.zoom_factor(), 1.25);
}

#[test]
fn every_control_has_a_name_for_screen_readers() {
    let mut desk = Desk::selecting(&["one"]);
    for (held, key) in [(NONE, Key::V), (NONE, Key::Escape), (CTRL, Key::L), (CTRL, Key::F)] {
        desk.key(held, key);
        let roles = [Role::Button, Role::CheckBox, Role::ComboBox, Role::SpinButton, Role::TextInput, Role::ColorWell];
        for control in roles.into_iter().flat_map(|role| desk.ui.query_all_by_role(role)) {
            let name = control.accesskit_node().label().unwrap_or_default();
            assert!(name.chars().any(|letter| letter.is_alphanumeric()), "{control:?}");
        }
    }
}

#[test]
fn an_idle_editor_asks_for_no_frames() {
    let mut desk = Desk::selecting(&["one"]);
    desk.open("meadow");
    desk.key(NONE, Key::B);
    desk.stroke(Primary, NONE, &[desk.editor().view.rect.center()]);
    desk.press_button("Layer name");
    desk.wait_until(|desk| !desk.editor().title().contains("checking"));
    desk.wait_until(|desk| !desk.ui.ctx.has_requested_repaint());
    desk.ui.run_steps(120);
    for _ in 0..60 {
        desk.ui.step();
        assert_eq!(desk.ui.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay, std::time::Duration::MAX);
    }
}

#[test]
fn a_level_is_dragged_to_another_place_in_the_order_of_play() {
    let mut desk = Desk::new();
    let first = desk.editor().level_names[0].clone();
    let (from, to) =
        (desk.control("Open room").rect().center(), desk.control(&format!("Open {first}")).rect().center());
    desk.hold(&[from, from - vec2(0.0, 10.0), to + vec2(0.0, 6.0)]);
    desk.let_go(to + vec2(0.0, 6.0));
    assert_eq!(
        playproof_level::Manifest::parse(&desk.read("game.toml")).unwrap().levels[..2],
        [first.as_str(), "room"]
    );
}
