//! The following camera.

use std::time::Duration;

use glam::{UVec2, Vec2};
use playproof_level::Level;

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
