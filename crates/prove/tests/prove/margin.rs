//! Margins where the width of the window is known from the rules.

use std::time::Duration;

use playproof_prove::{Budget, Margin, Source, measure_margin, prove};
use playproof_script::Program;

use crate::grids::*;

/// Starts from the scripted run, if there is one.
fn margin_of(program: &Program, inputs: Option<&str>, budget: &Budget) -> Margin {
    let (rules, earlier) =
        (rules(program, "test"), Vec::from_iter(inputs.map(|inputs| scripted(program, "test", inputs))));
    let proof = prove(program, &rules, &ample(), &earlier).unwrap().proof.unwrap();
    assert_eq!(proof.source == Source::Recorded, inputs.is_some());
    let margin = measure_margin(program, &rules, budget, &proof).unwrap();
    assert!(margin.proof.replay.run(&rules, &mut program.scripts().unwrap()).unwrap().outcome.is_finished());
    margin
}

fn course(rows: &[&str]) -> Program {
    game(&[("test", level(rows))], &[], &[])
}

/// Kills the player unless jump is first pressed within `window` ticks from tick 100. The goal works only after that.
fn with_cue(window: u32) -> Program {
    let cue = format!(
        r#"return kind({{
            goal = true,
            fields = {{ done = {{ default = false }} }},
            on_tick = function(self)
                local is_due = game.tick() >= 100 and game.tick() < 100 + {window}
                if not self.done and input.pressed("jump") then
                    if is_due then self.done = true else game.player():hurt() end
                elseif self.done and game.tick() >= 150 then
                    game.finish()
                end
            end,
        }})"#
    );
    game(&[("test", level(&["s..g", "####"]))], &[], &[("kinds/goal.luau", &cue)])
}

#[test]
fn the_margin_of_a_cue_is_its_window_wherever_in_it_the_route_presses() {
    for (window, waited) in [(1, 99), (4, 99), (4, 101), (5, 103), (9, 100)] {
        let margin = margin_of(&with_cue(window), Some(&format!("{waited}; 60 jump")), &ample());
        let press = margin.inputs.iter().min_by_key(|input| input.early + input.late).unwrap();
        assert!(margin.complete && press.change.contains("press jump"), "{press:?}");
        assert_eq!((press.tick.0 - press.early, press.early + press.late + 1), (99, window));
        assert_eq!(margin.ticks(), (window - 1) / 2);
        assert_eq!(margin.tight_spots().count() > 0, window < 7);
    }
}

#[test]
fn a_walk_has_the_widest_margin() {
    let margin = margin_of(&course(&["s..........g", "############"]), None, &ample());
    assert_eq!((margin.complete, margin.ticks()), (true, Margin::MOST));
}

#[test]
fn the_wider_a_gap_the_tighter_its_jump_and_the_spot_is_at_its_edge() {
    let over = |gap: usize| {
        let rows = [format!("s{}g", ".".repeat(10 + gap)), format!("######{}######", ".".repeat(gap))];
        margin_of(&course(&[&rows[0], &rows[1]]), None, &ample())
    };
    let (easy, hard) = (over(4), over(9));
    assert_eq!(easy.tight_spots().count(), 0, "{easy:?}");
    let spot = hard.tight_spots().next().expect("a jump at the limit is tight");
    assert!(spot.change.contains("press jump") && (5.0..8.0).contains(&spot.at.x), "{spot:?}");
}

#[test]
fn a_tight_short_cut_does_not_count_where_there_is_an_easy_way_round() {
    let program = course(&[
        "..s.....................g.",
        "..######.........#######..",
        "..######xxxxxxxxx#######..",
        "..######################..",
        "........................pp",
        "..........................",
        "##########################",
    ]);
    let margin = margin_of(&program, Some("42 right; 200 right jump"), &ample());
    assert_eq!(margin.tight_spots().count(), 0, "{:?}", margin.inputs);
    assert!(margin.proof.route.iter().any(|at| at.y > 5.0));
}

#[test]
fn a_margin_that_was_not_measured_to_the_end_says_so() {
    let no_time = Budget { time: Duration::ZERO, ..ample() };
    assert!(!margin_of(&course(&["s..g", "####"]), None, &no_time).complete);
}
