//! No game fails, whatever is pressed. `PLAYPROOF_SEEDS=20` makes this a longer run.

use fastrand::Rng;
use glam::{UVec2, Vec2};
use playproof_player::{Phase, ScreenSession, Session, Start};
use playproof_render::Headless;
use playproof_script::Program;
use playproof_sim::{
    Buttons, Input, PlayerInput,
    screens::{MenuButton, Notice, Recording, ScreenInput},
};

use crate::{bundled::names_in, scratch::Scratch};

const WINDOW: UVec2 = UVec2::new(160, 90);

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("PLAYPROOF_SEEDS").map_or(1, |count| count.parse().unwrap())
}

fn every_game(mut try_on: impl FnMut(&str, &Program)) {
    let scratch = Scratch::empty();
    for name in [names_in("templates"), names_in("games")].concat() {
        scratch.run(&["new", &name, "--template", &name]).exits(0);
        try_on(&name, &Program::open(&scratch.path(&name)).unwrap());
    }
}

fn any_controls(program: &Program, rng: &mut Rng) -> PlayerInput {
    let buttons = (0..program.game.manifest.controls.buttons.len()).filter(|_| rng.u8(..3) == 0);
    let buttons = Buttons(buttons.map(|button| 1 << button).sum());
    let pointer = rng.bool().then(|| Vec2::new(rng.f32() * 60.0 - 5.0, rng.f32() * 30.0 - 5.0).extend(0.0));
    PlayerInput { buttons, axes: std::array::from_fn(|_| *rng.choice(&[-127, -40, 0, 0, 127, 127]).unwrap()), pointer }
}

fn any_input(program: &Program, rng: &mut Rng) -> ScreenInput {
    let odds = |button: MenuButton| match button {
        MenuButton::Back | MenuButton::Pause => 60,
        MenuButton::Accept | MenuButton::Click => 3,
        _ => 7,
    };
    let menu =
        MenuButton::ALL.iter().filter(|(button, _)| rng.u8(..odds(*button)) == 0).map(|(button, _)| button.bit()).sum();
    let once = [Notice::Typed("é{x}\u{8}".to_owned()), Notice::Wheel(rng.i8(-3..4)), Notice::Down("K".to_owned())];
    ScreenInput {
        players: [any_controls(program, rng)].into(),
        cursor: (rng.u8(..4) > 0).then(|| Vec2::new(rng.f32(), rng.f32()) * WINDOW.as_vec2()),
        notices: once.into_iter().filter(|_| rng.u8(..12) == 0).chain([Notice::Window(WINDOW)]).collect(),
        loading: None,
        menu,
    }
}

#[test]
fn no_level_of_any_game_fails() {
    every_game(|name, program| {
        for (level, seed) in program.game.level_names().iter().flat_map(|level| seeds().map(move |seed| (level, seed)))
        {
            let mut rng = Rng::with_seed(seed);
            let mut session =
                Session::new(program, Start { level: level.clone(), stay: true, seed, ..Start::default() }).unwrap();
            for _ in 0..60 {
                let input = Input::solo(any_controls(program, &mut rng));
                (0..rng.u8(1..40)).for_each(|_| session.tick(&input));
                assert!(
                    !matches!(session.phase(), Phase::Fault(_)),
                    "{name}, {level}, seed {seed}: {:?}",
                    session.phase()
                );
            }
        }
    });
}

#[test]
fn no_screen_of_any_game_fails() {
    every_game(|name, program| {
        let mut headless = Headless::new().unwrap();
        let Some(opening) = ScreenSession::opening(program, None) else { return };
        for seed in seeds() {
            let start = || ScreenSession::new(program, &Recording { seed, ..opening.clone() }).unwrap();
            let (mut rng, mut session) = (Rng::with_seed(seed), start());
            for gesture in 0..400 {
                let mut input = any_input(program, &mut rng);
                for _ in 0..rng.u8(1..8) {
                    session.tick(&input);
                    input.notices.clear();
                    input.menu &= if rng.bool() { 0 } else { !0 };
                }
                if gesture % 50 == 49 {
                    headless.capture(WINDOW, |renderer, target| session.draw(renderer, target, WINDOW)).unwrap();
                }
                assert_eq!(session.fault, None, "{name}, seed {seed}, gesture {gesture}");
                if session.play.has_quit() {
                    session = start();
                }
            }
        }
    });
}
