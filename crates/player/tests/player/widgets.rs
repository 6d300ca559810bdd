//! The library's widgets, worked by the mouse, a finger, keys and a pad.

use std::time::Duration;

use glam::{UVec2, Vec2};
use playproof_player::Happening;

use crate::{course::key, theatre::Theatre};

/// In a window of 1280 x 720, a lone widget of the usual size spans 450 to 830 across and 332 to 388 down.
fn showing(view: &str) -> Theatre {
    let source = format!(
        "return ui.screen({{ fields = {{ n = 0, on = false, text = '', pick = 1 }}, on_back = function() print('back') end,
        view = function(self) local function say(word) return function() print(word) end end return {view} end }})"
    );
    Theatre::of(&[("title", &source)])
}

fn click(x: u32, y: u32) -> String {
    format!("1 cursor:{x},{y} menu:click; 1 cursor:{x},{y}")
}

#[test]
fn a_button_fires_on_release_inside_and_only_if_pressed_there() {
    let mut game = showing("ui.button('A', say('a'))");
    assert_eq!(game.play("5 cursor:640,360 menu:click").printed(), "");
    assert_eq!(game.play("1 cursor:650,370").printed(), "a");
    assert_eq!(game.play("1 cursor:640,360 menu:click; 1 cursor:9,9 menu:click; 1 cursor:9,9").printed(), "");
    assert_eq!(game.play("1 cursor:9,9 menu:click; 1 cursor:640,360 menu:click; 1 cursor:640,360").printed(), "");
}

#[test]
fn the_corner_of_a_round_button_is_not_part_of_it() {
    let mut game = showing("ui.button('A', say('a'), { round = true, width = 200 })");
    assert_eq!(game.play(&click(720, 440)).printed(), "");
    assert_eq!(game.play(&click(735, 360)).printed(), "a");
}

#[test]
fn focus_wraps_skips_what_is_disabled_and_moves_along_a_row() {
    let mut game = showing(
        "ui.column({ ui.button('A', say('a')), false, ui.button('B', say('b'), { disabled = true }),
            ui.row({ ui.button('C', say('c')), ui.button('D', say('d')) }), ui.button('E', say('e')) })",
    );
    let mut after = |way: &str| game.play(&format!("1 menu:{way}; 1; 1 menu:accept; 1")).printed();
    assert_eq!(
        ["up", "down", "down", "right", "right", "down", "back"].map(&mut after),
        ["e", "a", "c", "d", "c", "e", "back; e"]
    );
}

#[test]
fn a_slider_follows_a_drag_steps_by_keys_and_as_a_gauge_takes_no_focus() {
    let mut game = showing("ui.slider('', self.n, function(n) self.n = n end, { max = 100, step = 10 })");
    assert_eq!(game.play("1 cursor:640,360 menu:click").field("n"), "50");
    assert_eq!(game.play("1 cursor:1200,20 menu:click; 1").field("n"), "100");
    // Once as it is pressed, and again in the 24th and the 29th tick.
    assert_eq!(game.play("30 menu:left").field("n"), "70");
    assert_eq!(
        showing("ui.column({ ui.slider('Fuel', 0.5), ui.button('A', say('a')) })").play("1 menu:accept").printed(),
        "a"
    );
}

#[test]
fn a_toggle_flips_and_a_choice_goes_round() {
    let mut game = showing(
        "ui.column({ ui.toggle('T', self.on, function(on) self.on = on end),
            ui.choice('C', { 'x', 'y', 'z' }, self.pick, function(pick) self.pick = pick end) })",
    );
    game.play("1 menu:accept; 1 menu:down; 1 menu:left");
    assert_eq!((game.field("on"), game.field("pick")), ("true".into(), "3".into()));
}

const ENTRY: &str = "ui.column({ ui.entry('', self.text, function(text) self.text = text end, { most = 4, focus = true, on_submit = print }),
    ui.button('A', say('a')) })";

#[test]
fn an_entry_takes_any_letters_up_to_its_limit_and_keeps_the_keys_of_menus_as_letters() {
    let mut game = showing(ENTRY);
    game.play("1 typed:s down:S menu:down; 40 menu:down; 1 typed:%20 down:Space menu:accept; 1 typed:%D0%AF%D0%AF%08; 1 typed:xyz");
    assert_eq!(game.play("1 down:Enter menu:accept").printed(), "s Яx");
    assert_eq!(game.play("1 menu:down; 1 menu:accept").printed(), "a");
}

#[test]
fn enter_submits_an_entry_also_in_the_tick_of_its_last_letter() {
    assert_eq!(showing(ENTRY).play("1; 1 typed:hi down:H down:I down:Enter menu:accept").printed(), "hi");
}

#[test]
fn a_pad_spells_a_name_by_turning_its_last_letter() {
    let mut game = showing(ENTRY);
    game.play(
        "1 device:pad; 1 menu:up; 1; 1 menu:up; 1 menu:right; 1; 1 menu:right; 1 menu:left; 1 menu:up; 1; 1 menu:up",
    );
    assert_eq!(game.play("1 menu:accept").printed(), "BC");
}

const LONG_LIST: &str = "(function() local rows = {} for n = 1, 40 do rows[n] = ui.button(`{n}`, say(n)) end
    return ui.column({ ui.list(rows), ui.button('Done', say('done')) }) end)()";

#[test]
fn a_list_scrolls_by_wheel_and_by_a_finger_which_then_presses_nothing() {
    let mut game = showing(LONG_LIST);
    assert_eq!(game.play(&click(640, 60)).printed(), "1");
    // A row and its gap are 68 high.
    assert_eq!(game.play("1 cursor:640,60 wheel:2").play(&click(640, 60)).printed(), "3");
    assert_eq!(game.play("1 cursor:640,400 menu:click; 1 cursor:640,196 menu:click; 1 cursor:640,196").printed(), "");
    assert_eq!(game.play(&click(640, 60)).printed(), "6");
    assert_eq!(game.play(&click(640, 670)).printed(), "done");
}

#[test]
fn keys_reach_every_row_of_a_list_before_what_follows_it() {
    let mut game = showing(LONG_LIST);
    let seen: Vec<String> = (0..41).map(|_| game.play("1 menu:down; 1 menu:accept").printed()).collect();
    assert_eq!(seen.join(" "), (2..=40).map(|row| format!("{row} ")).collect::<String>() + "done 1");
    assert_eq!(["1 menu:up; 1 menu:accept"; 2].map(|lines| game.play(lines).printed()), ["done", "40"]);
    assert_eq!(game.play(&click(640, 590)).printed(), "40");
}

#[test]
fn every_button_can_be_clicked_in_a_window_of_any_shape() {
    let tall = "(function() local rows = { width = 900 } for n = 1, 14 do rows[n] = ui.button(`{n}`, say(n)) end return ui.column(rows) end)()";
    for (width, height) in [(320, 180), (400, 900), (3000, 400)] {
        let mut game = showing(tall);
        game.play(&format!("1 window:{width},{height}"));
        let mut hit: Vec<String> = (0..height).step_by(4).map(|y| game.play(&click(width / 2, y)).printed()).collect();
        hit.retain(|word| !word.is_empty());
        hit.dedup();
        assert_eq!(hit, (1..=14).map(|row| row.to_string()).collect::<Vec<_>>(), "{width} x {height}");
    }
}

#[test]
fn all_that_is_done_within_one_slow_frame_keeps_its_order_and_its_place() {
    let mut game =
        showing("ui.column({ ui.button('A', say('a')), ui.button('B', say('b')), ui.button('C', say('c')) })");
    let tap = |name| [true, false].map(|down| Happening::Key { key: key(name), down });
    let move_to = |y| [Happening::Pointer(Some(Vec2::new(640.0, y)))];
    let clicks = move_to(290.0).into_iter().chain(tap("MouseLeft")).chain(move_to(9.0));
    ["Down", "Down", "Enter"].into_iter().flat_map(tap).chain(clicks).for_each(|happening| game.0.handle(happening));
    game.0.advance(Duration::from_millis(250), UVec2::new(1280, 720), &mut |_, _| {});
    assert_eq!(game.printed(), "c; a");
}
