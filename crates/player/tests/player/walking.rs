//! On foot in a 3D level, and the camera that follows.

use glam::Vec3;
use playproof_player::{Session, Start};
use playproof_sim::{Buttons, Input, PlayerInput};

use crate::site::{explorer, level};

/// The player starts at 10, 20 on a wide floor, facing north.
fn among(objects: &str) -> Session {
    let base = "model = 'box'; at = [10, 10, -1]; size = [40, 60, 1]\nkind = 'player'; at = [10, 20, 0]; angle = 180\n";
    let start = Start {
        level: "site".to_owned(),
        edited: Some(level("", &format!("{base}{objects}"))),
        stay: true,
        ..Start::default()
    };
    Session::new(&explorer(&[]), start).unwrap()
}

/// Gives where its feet end up.
fn go_north(session: &mut Session, ticks: u32, jumps: bool) -> Vec3 {
    let controls = session.run.rules.game.manifest.controls.clone();
    for tick in 0..ticks {
        let mut input =
            Input::holding(if jumps && tick % 50 == 20 { Buttons::named(&controls, "jump") } else { Buttons::NONE });
        input.players[0].axes[controls.axis("move_y").unwrap()] = -PlayerInput::FULL;
        session.tick(&input);
    }
    session.run.state.player(0).unwrap().place()
}

/// With a ledge of this height whose edge is at y = 16.
fn before_a_ledge(height: f32, more: &str) -> Session {
    among(&format!("model = 'box'; at = [10, 1, 0]; size = [8, 30, {height}]\n{more}"))
}

#[test]
fn it_walks_up_a_step_and_must_jump_at_a_higher_one() {
    for (height, jumps, arrives) in [(0.4, false, true), (0.6, false, false), (1.0, true, true), (1.8, true, false)] {
        let end = go_north(&mut before_a_ledge(height, ""), 119, jumps);
        let expected =
            if arrives { end.y < 15.0 && (end.z - height).abs() < 0.02 } else { (end.y - 16.3).abs() < 0.05 };
        assert!(expected, "{height}: {end}");
    }
}

#[test]
fn it_climbs_stairs_ladders_and_gentle_slopes_but_not_steep_ones() {
    for (way, arrives) in [
        ("model = 'stairs'; at = [10, 17.5, 0]; size = [2, 3, 2]", true),
        ("model = 'ramp'; at = [10, 17.5, 0]; size = [2, 3, 2]", true),
        ("model = 'ramp'; at = [10, 16.5, 0]; size = [2, 1, 2]", false),
        ("model = 'ladder'; at = [10, 16.25, 0]; size = [0.8, 0.5, 2]", true),
    ] {
        let end = go_north(&mut before_a_ledge(2.0, way), 150, false);
        assert_eq!(end.y < 15.0 && (end.z - 2.0).abs() < 0.02, arrives, "{way}: {end}");
    }
}

#[test]
fn a_model_is_its_own_collision_mesh_unless_it_names_another_or_none() {
    let end = |keys: &str| go_north(&mut among(&format!("at = [10, 15, 0]; scale = 3; {keys}")), 120, false).y;
    assert!((end("model = 'models/gate.model'; tilt = [0, 0]") - 15.5).abs() < 0.3);
    assert!((end("model = 'models/gate.model'; collision = 'box'") - 16.8).abs() < 0.05);
    assert!(end("model = 'models/gate.model'; collision = 'none'") < 12.0);
}

#[test]
fn a_room_is_left_through_a_portal_and_the_camera_stays_inside_its_walls() {
    let room = "model = 'room'; at = [10, 19, 0.01]; size = [6, 6, 3]\n";
    let mut shut = among(room);
    for _ in 0..200 {
        shut.run.animator.orbit.turn(glam::vec2(0.05, 0.004));
        go_north(&mut shut, 1, false);
        let inside = (shut.run.scene(0.5).eye().at - glam::vec3(10.0, 19.0, 1.3)).abs();
        assert!(inside.cmplt(glam::vec3(2.6, 2.6, 1.3)).all(), "{inside}");
    }
    assert!((go_north(&mut shut, 1, false).y - 16.7).abs() < 0.05);
    assert!(go_north(&mut among(&format!("{room}model = 'portal'; at = [10, 16.2, 0]")), 120, false).y < 12.0);
}

#[test]
fn things_touch_only_at_the_same_height() {
    let left = |height: f32| {
        let mut session = among(&format!("kind = 'key'; at = [10, 17, {height}]"));
        go_north(&mut session, 60, false);
        session.run.state.all_entities(&session.run.rules).count()
    };
    assert_eq!([left(0.0), left(3.0)], [1, 2]);
}

#[test]
fn a_start_that_is_sunk_in_the_floor_stands_on_it() {
    assert_eq!(go_north(&mut among("model = 'box'; at = [10, 20, -1]; size = [4, 4, 1.9]"), 2, false).z.round(), 1.0);
}
