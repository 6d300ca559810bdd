//! The following camera.

use std::{sync::Arc, time::Duration};

use glam::{UVec2, Vec2};
use playproof_level::{Files, Level, Object, ObjectId};
use playproof_player::Session;
use playproof_render::Headless;

use crate::course::*;

const VIEWPORT: UVec2 = UVec2::new(1280, 720);

/// 100 x 60 cells, with the start on a floor half way down.
fn field(start: usize) -> Level {
    let (air, ground) = (".".repeat(100), "#".repeat(100));
    let mut surface = air.clone();
    surface.replace_range(start..=start, "s");
    level(&[vec![air.as_str(); 29], vec![&surface], vec![&ground; 30]].concat())
}

#[test]
fn it_shows_at_least_the_games_view_and_only_the_level() {
    for start in [0, 99] {
        let session = session(&[field(start)]);
        for viewport in [VIEWPORT, UVec2::new(500, 900), UVec2::new(3440, 1440)] {
            let visible = session.camera(viewport).visible();
            assert!(visible.size.cmpge(session.run.rules.game.manifest.view * 32.0).all(), "{visible:?}");
            assert!(
                visible.min.min_element() > -0.01 && visible.max().cmplt(Vec2::new(3200.01, 1920.01)).all(),
                "{visible:?}"
            );
        }
    }
}

#[test]
fn it_leads_a_running_player_without_jitter_at_an_uneven_frame_rate() {
    let mut session = session(&[field(20)]);
    session.keyboard.set(key("Right"), true);
    let on_screen: Vec<f32> = (0..600)
        .map(|frame| {
            session.advance(Duration::from_micros(5000 + frame % 7 * 1000));
            let player = session.run.scene(session.blend()).position(session.run.state.player(0).unwrap());
            session.camera(VIEWPORT).to_screen(player * 32.0).x
        })
        .collect();
    let settled = &on_screen[400..];
    assert!(settled.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.05), "{settled:?}");
    assert!(settled[0] < 640.0 - 32.0, "the player is at {}", settled[0]);
}

#[test]
fn a_small_hop_does_not_move_it() {
    let mut session = session(&[field(50)]);
    let before = session.camera(VIEWPORT);
    session.keyboard.set(key("Space"), true);
    session.keyboard.set(key("Space"), false);
    let heights = (0..60).map(|_| {
        tick(&mut session);
        assert!(session.camera(VIEWPORT).centre.distance(before.centre) < 0.01);
        session.run.state.player(0).unwrap().centre().y
    });
    assert!(heights.fold(f32::MAX, f32::min) < 29.0, "the player left the ground");
}

/// The template, with more at the end of its `game.toml`.
fn session_with(settings: &str, level: Level) -> Session {
    let files = template();
    let manifest = format!("{}\n{settings}", files.read_text("game.toml").unwrap());
    Session::new(&program(files.with("game.toml", manifest), &[level]), first()).unwrap()
}

#[test]
fn the_level_scrolls_evenly_at_60_and_144_hertz() {
    for hertz in [60, 144] {
        let mut session = session_with("[display]\nresolution = [320, 180]\ninteger_scale = true", field(20));
        session.keyboard.set(key("Right"), true);
        let mut frame = |_| {
            session.advance(Duration::from_secs(1) / hertz);
            session.camera(VIEWPORT).centre.x
        };
        let centres: Vec<f32> = (0..hertz * 5).map(&mut frame).skip(hertz as usize * 4).collect();
        // The player runs at 10 cells of 32 pixels a second.
        let uneven = |pair: &[f32]| (pair[1] - pair[0] - 320.0 / hertz as f32).abs();
        assert!(centres.windows(2).map(uneven).all(|error| error < 0.02), "{centres:?}");
    }
}

#[test]
fn a_base_resolution_is_scaled_by_a_whole_number_between_black_bars() {
    let session =
        session_with("[display]\nresolution = [320, 180]\ninteger_scale = true\nfilter = 'nearest'", field(50));
    let zooms = [(1280, 720), (1279, 720), (1920, 1200), (160, 90)].map(|size| session.camera(size.into()).zoom);
    assert_eq!(zooms, [4.0, 3.0, 6.0, 0.5]);
    let (camera, scene) = (session.camera(UVec2::new(700, 400)), session.run.scene(1.0));
    let picture = Headless::new().unwrap().capture(camera.viewport, |it, to| it.draw_running(to, &camera, &scene, &[]));
    let is_bar = |(x, y): (u32, u32)| picture.as_ref().unwrap().get_pixel(x, y).0 == [0, 0, 0, 255];
    assert_eq!([(29, 100), (30, 100), (669, 100), (670, 100)].map(is_bar), [true, false, false, true]);
    assert_eq!([(100, 19), (100, 20), (100, 379), (100, 380)].map(is_bar), [true, false, false, true]);
}

#[test]
fn it_waits_until_the_player_leaves_the_games_dead_zone() {
    let mut session = session_with("[camera]\ndead_zone = [10, 4]\nlook_ahead = 0\nlag = 0", field(50));
    session.keyboard.set(key("Right"), true);
    for _ in 0..90 {
        tick(&mut session);
        let expected = (session.run.state.player(0).unwrap().centre().x - 5.0).max(50.5) * 32.0;
        assert!((session.run.camera.camera(VIEWPORT, 1.0).centre.x - expected).abs() < 0.01);
    }
}

#[test]
fn it_keeps_to_the_players_room_and_glides_to_the_next_even_when_turned_back() {
    let mut level = field(25);
    let rooms = [20.0, 60.0].map(|x| {
        let room = Object::new(ObjectId::derived(&x.to_string()), "room", Vec2::new(x, 30.0));
        Arc::new(Object { size: Some(glam::vec3(40.0, 20.0, 0.0)), ..room })
    });
    Arc::make_mut(&mut level.layers[1]).objects_mut().unwrap().extend(rooms);
    let mut session = session_with("[camera]\nroom = 'room'", level);
    let mut shown = Vec::new();
    for (held, until) in [("Right", 40.5), ("Left", 39.5), ("Right", 48.0)] {
        session.keyboard.release_all();
        session.keyboard.set(key(held), true);
        while (session.run.state.player(0).unwrap().centre().x - until).abs() > 0.2 {
            session.advance(Duration::from_secs(1) / 144);
            shown.push((session.run.state.player(0).unwrap().centre().x, session.camera(VIEWPORT).visible()));
        }
    }
    let mut before_the_door = shown.iter().take_while(|(player, _)| *player < 40.0);
    assert!(before_the_door.all(|(_, view)| view.max().x < 1280.01));
    assert!((shown.last().unwrap().1.min.x - 1280.0).abs() < 0.01);
    assert!(shown.windows(2).all(|pair| pair[0].1.min.distance(pair[1].1.min) < 25.0), "it never jumps");
}
