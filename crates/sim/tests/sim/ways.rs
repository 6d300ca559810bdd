//! What a body can see, and the ways that it finds.

use glam::Vec2;

use crate::stage::*;

fn view_area(drawing: &str) -> f32 {
    let stage = Stage::new(drawing);
    let view = stage.state.view(&stage.rules, stage.find("u").unwrap());
    view.iter().zip(view.iter().cycle().skip(1)).map(|(from, to)| from.perp_dot(*to) / 2.0).sum()
}

#[test]
fn a_view_is_a_triangle_less_what_walls_hide() {
    let room = |row: &str, middle: &str| format!("{0}{middle} {0}", format!("{row} ").repeat(4));
    assert_near(view_area(&room("......", "u.....")), 16.0, 0.01);
    assert_near(view_area(&room("...#..", "u..#..")), 2.5 * 2.5, 0.01);
    // The pillar's face is 1 wide at 1.5 away, so its shadow is 8 / 3 wide at 4.
    assert_near(view_area(&room("......", "u.#...")), 16.0 - (1.0 + 8.0 / 3.0) / 2.0 * 2.5, 0.08);
}

fn way(drawing: &str, to: [f32; 2]) -> Vec<Vec2> {
    let stage = Stage::new(drawing);
    stage.state.way(&stage.rules, stage.player(), to.into())
}

#[test]
fn a_way_is_straight_in_the_open_and_goes_round_walls_spikes_and_solid_things() {
    assert_eq!(way("t.... ..... .....", [4.4, 2.3]).len(), 1);
    for obstacle in ['#', 'x', 'v'] {
        let corners = way(&format!("t.#.. ..{obstacle}.. ....."), [4.5, 0.5]);
        assert_eq!(corners.last(), Some(&Vec2::new(4.5, 0.5)));
        assert!(corners.iter().any(|corner| corner.y == 2.5) && corners.len() <= 5, "{obstacle}: {corners:?}");
    }
}

#[test]
fn a_way_to_where_it_cannot_go_ends_as_near_as_it_can() {
    assert_eq!(way("t.#.. ..#.. ..#..", [4.5, 2.5]).last(), Some(&Vec2::new(1.5, 2.5)));
    assert_eq!(way("t.", [1e9, 0.5]).last(), Some(&Vec2::new(1.5, 0.5)));
}
