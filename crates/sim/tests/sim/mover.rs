use playproof_level::Collision;
use playproof_sim::Outcome;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use crate::stage::{Stage, assert_near, feet};

#[test]
fn running_over_seams_between_tiles_and_platforms_never_catches() {
    let mut stage = Stage::new("s............... ###==##=#====###");
    stage.hold("right", 10);
    let trail = stage.hold("right", 70);
    assert!(trail.iter().all(|player| player.on_ground && player.moved == trail[0].moved && player.moved.y == 0));
}

#[test]
fn sliding_down_a_wall_is_as_fast_as_falling_free() {
    let fall = |buttons| {
        Stage::new(&format!("s# {} ##", ".# ".repeat(12))).hold(buttons, 60).iter().map(feet).collect::<Vec<_>>()
    };
    assert_eq!(fall("right"), fall(""));
}

#[test]
fn over_slopes_both_ways_the_player_keeps_its_speed_and_its_feet_on_the_ground() {
    let mut stage = Stage::new(
        r"..../#\..........w#\.....
          s../###\..12\...w###\....
          #########################",
    );
    for (buttons, sign) in [("right", 1), ("left", -1)] {
        stage.hold(buttons, 14);
        let trail = stage.hold(buttons, 120);
        assert!(trail.iter().all(|player| player.on_ground && player.moved.x == sign * 10923), "{buttons}");
        assert!(trail.iter().all(|player| player.moved.y.abs() <= 10924), "no step is steeper than the slope");
        assert_eq!(trail.iter().map(feet).fold(f32::MAX, f32::min), 0.0);
    }
}

#[test]
fn standing_on_a_slope_is_perfectly_still() {
    let mut stage = Stage::new(".s. ./# ###");
    stage.hold("", 30);
    assert!(stage.hold("", 30).iter().all(|player| player.on_ground && player.moved == glam::IVec2::ZERO));
    // The box rests on its uphill corner, 0.35 from its middle.
    assert_near(feet(stage.player()), 1.15, 0.001);
    assert_near(stage.rules.terrain.dip_under(stage.player().bounds()) as f32 / 65536.0, 0.35, 0.001);
}

#[test]
fn a_tiles_own_shape_decides_where_bodies_stop() {
    let mut stage = Stage::new("s . _");
    stage.hold("", 60);
    assert_eq!(feet(stage.player()), 2.5);
}

#[test]
fn a_platform_is_jumped_through_and_then_stood_on() {
    let mut stage = Stage::new(". = . s #");
    stage.hold("jump", 90);
    assert_eq!((feet(stage.player()), stage.player().on_ground), (1.0, true));
}

#[test]
fn a_rider_keeps_its_exact_place_on_a_moving_platform() {
    let mut stage = Stage::new("......... ......... .s....... .h....... ......... .........");
    stage.hold("", 5);
    let place = |stage: &Stage| stage.player().position - stage.find("h").unwrap().position;
    let first = place(&stage);
    for _ in 0..600 {
        assert!(stage.hold("", 1)[0].on_ground);
        assert_eq!(place(&stage), first);
    }
}

#[test]
fn a_moving_solid_crushes_a_player_against_the_floor_or_the_ceiling() {
    for drawing in ["c . . s #", "# . . s v"] {
        let mut stage = Stage::new(drawing);
        stage.hold("", 50);
        assert_eq!(stage.state.outcome, Outcome::Running);
        stage.hold("", 30);
        assert_eq!(stage.state.outcome, Outcome::Died, "{drawing}");
    }
}

#[test]
fn the_sides_are_walls_even_above_the_open_top_and_the_bottom_kills() {
    let mut stage = Stage::new("s... ##..");
    let trail = stage.hold("left jump", 60);
    assert!(trail.iter().any(|player| feet(player) < -3.0) && trail.iter().all(|player| player.bounds().min.x >= 0));
    stage.hold("right", 90);
    assert_eq!(stage.state.outcome, Outcome::Died);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_input_puts_a_body_inside_a_solid(
        cells in vec(select("........##=/\\12w_".chars().collect::<Vec<_>>()), 79),
        body in select(vec!['s', 't', 'f']),
        presses in vec((select(vec!["", "left", "right", "jump up", "left jump up", "right jump up", "down", "right down"]), 1..25_u32), 30),
    ) {
        let cells: Vec<char> = std::iter::once(body).chain(cells).collect();
        let rows: Vec<String> = cells.chunks(10).map(String::from_iter).collect();
        let mut stage = Stage::new(&format!("{} ##########", rows.join(" ")));
        for (buttons, ticks) in presses {
            for player in stage.hold(buttons, ticks) {
                prop_assert!(!stage.rules.terrain.touches(player.bounds(), Collision::Solid), "at {}", player.centre());
            }
        }
    }
}
