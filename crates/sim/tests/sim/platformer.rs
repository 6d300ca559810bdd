use crate::stage::{Stage, assert_near, feet};

const FLAT: &str = "s....................... ########################";

fn highest(trail: &[playproof_sim::Entity]) -> f32 {
    trail.iter().map(feet).fold(f32::MAX, f32::min)
}

#[test]
fn running_builds_up_to_full_speed_and_letting_go_stops_sooner() {
    let mut stage = Stage::new(FLAT);
    let speeds: Vec<i32> = stage.hold("right", 12).iter().map(|player| player.moved.x).collect();
    // 10 cells a second at 75 cells a second each second takes 8 ticks; braking at 120 takes 5.
    assert!(speeds[..8].is_sorted_by(|a, b| a < b) && speeds[8] == speeds[11]);
    let start = stage.player().centre().x;
    stage.hold("right", 60);
    assert_near(stage.player().centre().x - start, 10.0, 0.01);
    assert_eq!(stage.hold("", 6)[5].moved.x, 0);
}

#[test]
fn a_jump_is_as_high_as_the_button_is_held() {
    let rise = |held| {
        let mut stage = Stage::new(FLAT);
        1.0 - highest(&[stage.hold("jump", held), stage.hold("", 60)].concat())
    };
    assert_near(rise(60), 4.5, 0.02);
    assert!([1, 5, 10, 20].map(rise).is_sorted_by(|a, b| a < b) && rise(1) < 1.5);
}

#[test]
fn holding_the_button_jumps_once_and_there_is_no_jump_in_the_air() {
    let mut stage = Stage::new(FLAT);
    assert!(stage.hold("jump", 120)[60..].iter().all(|player| player.on_ground));
    let mut stage = Stage::new(FLAT);
    assert!(1.0 - highest(&[stage.hold("jump", 24), stage.hold("", 1), stage.hold("jump", 40)].concat()) < 4.52);
}

#[test]
fn a_jump_works_for_a_tenth_of_a_second_after_leaving_a_ledge() {
    let jumps_after = |ticks| {
        let mut stage = Stage::new("s......... ##........ .......... .......... ..........");
        while stage.hold("right", 1)[0].on_ground {}
        stage.hold("right", ticks);
        stage.hold("right jump", 1)[0].velocity.y < 0
    };
    assert_eq!([0, 5, 6].map(jumps_after), [true, true, false]);
}

#[test]
fn a_jump_pressed_a_tenth_of_a_second_before_landing_counts() {
    let falling = Stage::new("s . . . . #");
    let until_landed = falling.clone().hold("", 60).iter().position(|player| player.on_ground).unwrap() as u32 + 1;
    let jumps = |early: u32| {
        let mut stage = falling.clone();
        stage.hold("", until_landed - early);
        stage.hold("jump", early + 1).last().unwrap().velocity.y < 0
    };
    assert_eq!([1, 6, 7].map(jumps), [true, true, false]);
}

#[test]
fn a_jump_that_clips_a_corner_overhead_is_nudged_past_it() {
    let rise_from = |x| {
        let mut stage = Stage::new("#... .... .s.. ####");
        stage.put_player(x, 2.5);
        stage.hold("", 2);
        3.0 - highest(&stage.hold("jump", 40))
    };
    // The body reaches 0.35 to each side, so these overlap the block by 0.25 and by 0.35.
    assert_near(rise_from(1.1), 4.5, 0.02);
    assert_near(rise_from(1.0), 1.15, 0.001);
}

#[test]
fn a_falling_player_can_steer_into_a_gap_one_cell_high_from_any_height() {
    for start in 0..20 {
        let mut stage = Stage::new(&format!("s### {} .... .### .### .###", ".### ".repeat(8)));
        stage.put_player(0.65, 0.5 + start as f32 * 0.05);
        stage.hold("right", 90);
        assert_eq!((feet(stage.player()), stage.player().bounds().max.x), (10.0, 4 << 16), "from {start}");
    }
}
