use glam::Vec2;
use playproof_level::{Fields, Value};
use playproof_sim::{Outcome, State};

use crate::stage::{Stage, assert_near, feet, level, rules};

#[test]
fn a_walker_sets_off_left_at_two_cells_a_second_and_turns_at_walls() {
    let mut stage = Stage::new("#..e...# ########");
    stage.hold("", 59);
    assert_near(stage.find("e").unwrap().centre().x, 1.5, 0.001);
    // 0.1 to the wall, and 1.9 back.
    stage.hold("", 60);
    assert_near(stage.find("e").unwrap().centre().x, 3.3, 0.04);
}

#[test]
fn a_walker_falls_off_a_ledge_unless_it_turns_at_them() {
    let mut stage = Stage::new("..e#..l. ..##..##");
    stage.hold("", 600);
    assert!(stage.find("e").is_none());
    assert_eq!(feet(stage.find("l").unwrap()), 1.0);
}

#[test]
fn a_walker_dies_when_landed_on_and_otherwise_kills() {
    let mut stage = Stage::new("s . . e #");
    assert!(stage.hold("", 30).iter().any(|player| player.velocity.y < 0), "the player bounces");
    assert_eq!((stage.find("e"), &stage.state.outcome), (None, &Outcome::Running));
    let mut stage = Stage::new("#### s..e ####");
    for buttons in ["jump", ""].repeat(30) {
        stage.hold(buttons, 3);
    }
    assert_eq!(stage.state.outcome, Outcome::Died);
}

#[test]
fn pickups_are_carried_out_through_an_exit_and_into_the_next_level() {
    let mut stage = Stage::new("soo.g #####");
    assert_eq!(stage.state.entities.len(), 1, "what rests takes no room in the state");
    stage.hold("right", 60);
    assert_eq!(stage.state.outcome, Outcome::Finished { to: Some("next".into()) });
    let carried = stage.state.carry(&stage.rules);
    assert_eq!(carried, Fields::from([("coins".to_owned(), Value::Number(2.0))]));
    assert_eq!(*State::start(&stage.rules, 0, &carried).carried, [Value::Number(2.0)]);
}

#[test]
fn a_deadly_tile_kills_and_an_ended_level_stays_as_it_is() {
    let mut stage = Stage::new("s.x.g #####");
    stage.hold("right", 30);
    let ended = stage.state.clone();
    stage.hold("left", 30);
    assert_eq!((&ended.outcome, &ended), (&Outcome::Died, &stage.state));
}

#[test]
fn top_down_is_no_faster_on_a_diagonal_and_is_walled_in_on_all_sides() {
    let mut stage = Stage::new("t.... ..... ..... ..... .....");
    assert_near(stage.hold("right down", 20)[19].moved.as_vec2().length() / 65536.0 * 60.0, 6.0, 0.03);
    assert_eq!(stage.hold("right down", 120)[119].bounds().max, glam::IVec2::splat(5 << 16));
}

#[test]
fn a_flyer_tops_out_at_thrust_over_drag_and_drifts_to_a_stop() {
    let mut stage = Stage::new(&format!("f{}", ".".repeat(60)));
    assert_near(stage.hold("right", 180)[179].moved.x as f32 / 65536.0 * 60.0, 10.0, 0.05);
    let drift = stage.hold("", 300);
    assert!(drift[10].moved.x > 0 && drift[299].moved.x == 0);
}

#[test]
fn a_ball_with_half_bounce_rises_a_quarter_as_high_and_comes_to_rest() {
    let mut stage = Stage::new("b . . . . #");
    let heights: Vec<f32> = (0..300).map(|_| (stage.hold("", 1), 5.0 - feet(stage.find("b").unwrap())).1).collect();
    let first_bounce = heights.iter().position(|height| *height == 0.0).unwrap();
    assert_near(heights[first_bounce..].iter().copied().fold(0.0, f32::max), 1.0, 0.12);
    assert!(heights[200..].iter().all(|height| *height == 0.0));
}

#[test]
fn a_ray_stops_at_walls_and_slopes_but_not_at_platforms() {
    let stage = Stage::new("t=..# ../## #####");
    let cast =
        |from: (f32, f32), to: (f32, f32)| stage.state.cast(&stage.rules, stage.player(), from.into(), to.into());
    assert_eq!(
        cast((0.5, 0.5), (9.0, 0.5)).map(|hit| (hit.position, hit.normal)),
        Some((Vec2::new(4.0, 0.5), Vec2::NEG_X))
    );
    assert_eq!(cast((0.5, 1.75), (4.5, 1.75)).unwrap().position, Vec2::new(2.25, 1.75));
    assert_eq!(cast((0.5, 0.5), (3.9, 0.9)), None);
}

#[test]
fn an_edit_during_play_keeps_the_player_what_it_took_and_where_walkers_are() {
    let mut stage = Stage::new("so.......e ##########");
    stage.hold("right", 20);
    let edited = rules(&level("so....o..e ##########"));
    let carried_over = Stage { state: stage.state.carried_over(&stage.rules, &edited), rules: edited };
    assert_eq!(carried_over.player(), stage.player());
    assert_eq!(carried_over.find("e").unwrap().position, stage.find("e").unwrap().position);
    assert_eq!((carried_over.find("o").unwrap().centre().x, &carried_over.state.carried), (6.5, &stage.state.carried));
}

#[test]
fn a_swimmer_gains_speed_evenly_turns_gradually_and_sinks_when_let_go() {
    let mut stage = Stage::new(&format!("{0}m{0}", ".".repeat(12)));
    let speed = |entity: &playproof_sim::Entity| entity.velocity.as_vec3().truncate() / 65536.0 * 60.0;
    let swim = stage.hold("left", 70);
    assert_near(speed(&swim[14]).x, -3.0, 0.05);
    assert_near(speed(&swim[69]).x, -6.0, 0.01);
    assert_near(swim[29].direction().x, 0.0, 0.01);
    assert_eq!(swim[69].direction(), Vec2::NEG_X);

    let mut stage = Stage::new(&format!("m{}", " .".repeat(12)));
    assert_near(speed(&stage.hold("", 400)[399]).y, 1.0, 0.01);
}

#[test]
fn on_an_isometric_grid_up_is_up_the_screen_and_run_is_faster() {
    let mut stage = Stage::new(&format!("{0} {0} {0} {0} {0} {0} .......i", ".".repeat(8)));
    let mut pace = |buttons| stage.hold(buttons, 12)[11].moved.as_vec2() / 65536.0 * 60.0;
    assert!(pace("up").distance(Vec2::splat(-3.0 / 2.0_f32.sqrt())) < 0.03);
    assert!(pace("up right run").distance(Vec2::new(0.0, -6.0)) < 0.03);
}

#[test]
fn a_patrol_turns_late_in_its_pause_stands_while_halted_and_with_no_path_looks_about() {
    let mut stage = Stage::new("j... k...");
    let facing = |stage: &Stage, kind| stage.find(kind).unwrap().direction();
    assert_eq!(facing(&stage, "k"), Vec2::Y);
    stage.hold("", 118);
    assert_eq!((facing(&stage, "j"), facing(&stage, "k")), (Vec2::X, Vec2::NEG_X));
    stage.hold("", 31);
    assert_near(facing(&stage, "j").x, 0.0, 0.01);

    stage.hold("", 60);
    let (id, x) = stage.find("j").map(|guard| (guard.id, guard.centre().x)).unwrap();
    for (halted, moved) in [(true, 0.0), (false, -0.5)] {
        stage.state.entity_mut(&stage.rules, id).unwrap().halted = halted;
        stage.hold("", 15);
        assert_near(stage.find("j").unwrap().centre().x - x, moved, 0.001);
    }
}
