//! Sticks, of pads and on the screen, and rumble.

use glam::{UVec2, Vec2};
use playproof_level::Manifest;
use playproof_player::{Happening, Key, Stick};
use playproof_sim::{Event, PlayerInput, drawing::Flourish, screens::Saved};

use crate::theatre::{Theatre, files, load};

const WINDOW: UVec2 = UVec2::new(2000, 1000);
const MANIFEST: &str = r#"name = "Test"
[controls.buttons]
right = ["PadLeftStickRight"]
fire = ["Space"]
[controls.axes]
move_x = ["A", "D", "PadLeftStickLeft", "PadLeftStickRight"]
aim_y = ["PadRightStickUp", "PadRightStickDown"]
[controls.touch]
sticks = ["left", "Right"]
buttons = ["fire"]
"#;
const TITLE: &str = "return screen({ on_start = function() levels.play('empty') end, on_tick = function()
    if menu.chosen() == 'hit' then effects.rumble(3, 0.5) end
    if menu.chosen() == 'calm' then settings.rumble, settings.touch_controls = false, false end end })";

fn game() -> Theatre {
    let files = files(&[("title", TITLE)])
        .with("game.toml", MANIFEST)
        .with("levels/empty.level", "goal = false\nsize = [4, 4]");
    let mut game = Theatre::open(&load(files), Saved::default());
    game.0.take_input(WINDOW);
    game
}

fn input(game: &mut Theatre) -> PlayerInput {
    game.0.take_input(WINDOW).players[0]
}

fn finger(game: &mut Theatre, id: u64, x: f32, y: f32, down: bool) {
    game.0.handle(Happening::Finger { id, at: Vec2::new(x, y), down });
}

#[test]
fn a_stick_is_still_in_its_dead_zone_rises_evenly_beyond_it_and_holds_a_button_without_chatter() {
    let (mut game, [mut stick, _]) = (game(), Stick::pair());
    let mut tilt = |x: f32| {
        let mut happenings = Vec::new();
        stick.tilt(Vec2::new(x, 0.0), 0.2, &mut happenings);
        happenings.into_iter().for_each(|happening| game.0.handle(happening));
        let input = input(&mut game);
        (input.axes[0], input.buttons.0)
    };
    let seen = [0.19, 0.52, 1.0, 0.52, 0.4, -1.3, 0.0].map(&mut tilt);
    assert_eq!(seen, [(0, 0), (51, 0), (127, 1), (51, 1), (32, 0), (-127, 0), (0, 0)]);
}

#[test]
fn a_key_outweighs_a_stick_and_unplugging_lets_go() {
    let mut game = game();
    game.0.handle(Happening::Lean { key: Key::named("PadLeftStickRight").unwrap(), amount: 0.25 });
    game.0.handle(Happening::Key { key: Key::named("D").unwrap(), down: true });
    assert_eq!(input(&mut game).axes[0], 127);
    game.0.handle(Happening::LostFocus);
    assert_eq!(input(&mut game), PlayerInput::default());
}

#[test]
fn two_thumbs_steer_and_aim_while_a_third_finger_fires_and_a_fourth_points() {
    let mut game = game();
    for (id, [x, y], [to_x, to_y]) in [(7, [300.0, 700.0], [500.0, 700.0]), (8, [1400.0, 800.0], [1400.0, 500.0])] {
        finger(&mut game, id, x, y, true);
        finger(&mut game, id, to_x, to_y, true);
    }
    finger(&mut game, 9, 1850.0, 550.0, true);
    finger(&mut game, 10, 1900.0, 50.0, true);
    let all = game.0.take_input(WINDOW);
    assert_eq!((all.players[0].buttons.0, &all.players[0].axes[..2]), (0b11, &[127, -127][..]));
    assert_eq!(all.cursor, Some(Vec2::new(1900.0, 50.0)));

    finger(&mut game, 7, 500.0, 700.0, false);
    finger(&mut game, 9, 1850.0, 550.0, false);
    let rest = input(&mut game);
    assert_eq!((rest.buttons.0, &rest.axes[..2]), (0, &[0, -127][..]));
}

#[test]
fn a_tap_between_two_ticks_counts_once() {
    let mut game = game();
    [true, false].into_iter().for_each(|down| finger(&mut game, 1, 1850.0, 550.0, down));
    assert_eq!([input(&mut game).buttons.0, input(&mut game).buttons.0], [0b10, 0]);
}

#[test]
fn the_player_can_turn_off_rumble_and_the_controls_on_the_screen() {
    let mut game = game();
    let strongest = Event::Flourish(Flourish::Rumble { strength: 1.0, seconds: 0.5 });
    assert_eq!(game.play("1 choose:hit").0.take_rumble(), Some(strongest));
    assert_eq!(game.play("1 choose:calm; 1 choose:hit").0.take_rumble(), None);
    game.0.take_input(WINDOW);
    finger(&mut game, 1, 1850.0, 550.0, true);
    let pointed = game.0.take_input(WINDOW);
    assert_eq!((pointed.players[0].buttons.0, pointed.cursor), (0, Some(Vec2::new(1850.0, 550.0))));
}

#[test]
fn a_touch_button_must_be_one_of_the_controls() {
    let problem = Manifest::parse(&MANIFEST.replace("[\"fire\"]", "[\"fier\"]")).unwrap_err();
    assert!(problem.to_string().starts_with("game.toml:10") && problem.message.contains("`fier`"), "{problem}");
}
