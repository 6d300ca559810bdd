//! From keys to input.

use playproof_level::{Binding, Controls};
use playproof_player::{Key, Keyboard};

use crate::course::key;

fn binding(name: &str, keys: &[&str]) -> Binding {
    Binding { name: name.to_owned(), keys: keys.iter().map(|key| key.to_string()).collect() }
}

fn keyboard() -> Keyboard {
    let (buttons, axes) = (vec![binding("jump", &["space", "W"])], vec![binding("x", &["Left", "Right", "A", "D"])]);
    Keyboard::new(&Controls { buttons, axes }).unwrap()
}

fn jumps<const TICKS: usize>(keyboard: &mut Keyboard) -> [bool; TICKS] {
    std::array::from_fn(|_| keyboard.take_input().buttons.0 == 1)
}

#[test]
fn a_key_may_be_spelled_in_any_case_and_as_other_toolkits_name_it() {
    for (name, spellings) in [
        ("Left", ["LEFT", "ArrowLeft", " left arrow "]),
        ("A", ["a", "KeyA", "key_a"]),
        ("7", ["Digit7", "Numpad7", "7"]),
        ("Shift", ["ShiftLeft", "Left Shift", "right-shift"]),
        ("Minus", ["-", "minus", "Minus"]),
    ] {
        assert_eq!(spellings.map(|spelling| Key::named(spelling).map(Key::name)), [Some(name); 3]);
    }
    assert_eq!(["", "Key", "é", "F13"].map(Key::named), [None; 4]);
}

#[test]
fn an_unknown_key_is_refused_with_its_control_and_the_likely_key() {
    let problem =
        Keyboard::new(&Controls { buttons: vec![binding("jump", &["Spcae"])], axes: Vec::new() }).unwrap_err();
    assert_eq!(
        problem.to_string(),
        r#"game.toml: the control `jump` names "Spcae", which is not a key (did you mean "Space"?)"#
    );
}

#[test]
fn a_tap_between_two_ticks_lasts_one_tick() {
    let mut keyboard = keyboard();
    keyboard.set(key("Space"), true);
    keyboard.set(key("Space"), false);
    assert_eq!(jumps(&mut keyboard), [true, false]);
}

#[test]
fn pressing_again_between_two_ticks_is_a_new_press_but_auto_repeat_is_not() {
    let mut keyboard = keyboard();
    for _ in 0..2 {
        keyboard.set(key("W"), true);
        assert_eq!(jumps(&mut keyboard), [true]);
    }
    keyboard.set(key("W"), false);
    keyboard.set(key("W"), true);
    assert_eq!(jumps(&mut keyboard), [false, true, true]);
    keyboard.release_all();
    assert_eq!(jumps(&mut keyboard), [false]);
}

#[test]
fn opposite_keys_of_an_axis_cancel() {
    let mut keyboard = keyboard();
    let axis = [("A", true), ("Right", true), ("A", false)].map(|(name, down)| {
        keyboard.set(key(name), down);
        keyboard.take_input().axes[0]
    });
    assert_eq!(axis, [-127, 0, 127]);
}
