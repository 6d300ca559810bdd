//! What the search says besides its verdict, and how it keeps to its budget.

use std::time::Duration;

use playproof_level::Cell;
use playproof_prove::{Answer, Budget, Source, TrapSearch, Verdict, find_traps, prove};
use playproof_sim::Replay;
use rayon::prelude::*;

use crate::{casebook::ample, courses::course, drawn};

fn answer(drawing: &str, budget: &Budget, earlier: &[Replay]) -> Answer {
    let program = drawn::program(&[]);
    prove(&program, &drawn::rules(&program, drawing), budget, earlier).unwrap()
}

/// A long course whose goal is behind a door that has no key.
fn locked_course() -> String {
    let mut sheet = course(1, 2000);
    sheet.fill(1990..1991, 0..16, b'd');
    sheet.text()
}

#[test]
fn a_blocked_level_tells_what_was_reached_how_near_and_what_never_was() {
    let answer = answer("########## s.o.d.ok.g ##########", &ample(), &[]);
    assert_eq!(answer.verdict, Verdict::Blocked);
    assert_eq!(answer.reach.cells().collect::<Vec<_>>(), [0, 1, 2, 3].map(|column| Cell::new(column, 1)));
    let nearest = answer.nearest.unwrap();
    assert!((3.0..4.0).contains(&nearest.at.x) && nearest.goal.x == 9.5, "{}", nearest.at);
    assert_eq!(nearest.route.len() as u32, nearest.replay.ticks() + 1);
    let unreached: Vec<_> = answer.unreached.iter().map(|thing| (thing.kind.as_str(), thing.at.x)).collect();
    assert_eq!(unreached, [("goal", 9.5), ("coin", 6.5), ("key", 7.5)]);
    assert_eq!(answer.unopened.iter().map(|thing| thing.at.x).collect::<Vec<_>>(), [4.5]);
}

#[test]
fn a_level_with_no_player_or_no_goal_is_blocked() {
    for drawing in ["...g ####", "s... ####"] {
        assert_eq!(answer(drawing, &ample(), &[]).verdict, Verdict::Blocked);
    }
}

#[test]
fn an_earlier_proof_is_used_for_as_long_as_it_finishes() {
    let first = answer("...... ...... s....g ######", &ample(), &[]).proof.unwrap();
    let source = |drawing| answer(drawing, &ample(), std::slice::from_ref(&first.replay)).proof.unwrap().source;
    assert_eq!(first.source, Source::Search);
    assert_eq!(source("...... ...... s..o.g ######"), Source::Recorded);
    assert_eq!(source("...... ..#... s.#..g ######"), Source::Search);
}

#[test]
fn a_search_that_is_out_of_time_or_memory_or_is_cancelled_claims_nothing() {
    let program = drawn::program(&[]);
    let rules = drawn::rules(&program, &locked_course());
    let cancelled = ample();
    cancelled.cancel.cancel();
    for budget in
        [Budget { time: Duration::from_millis(2), ..ample() }, Budget { memory: 200_000, ..ample() }, cancelled]
    {
        assert_eq!(prove(&program, &rules, &budget, &[]).unwrap().verdict, Verdict::Unknown);
        assert_eq!(find_traps(&program, &rules, &budget).unwrap().search, TrapSearch::CutShort);
    }
}

#[test]
fn a_search_can_be_cancelled_from_another_thread() {
    let (drawing, budget) = (locked_course(), ample());
    std::thread::scope(|scope| {
        let search = scope.spawn(|| answer(&drawing, &budget, &[]));
        budget.cancel.cancel();
        assert_eq!(search.join().unwrap().verdict, Verdict::Unknown);
    });
}

#[test]
fn the_proof_is_the_same_on_any_thread_and_with_any_memory_that_is_enough() {
    let drawing = course(7, 600).text();
    let search = |memory: usize| answer(&drawing, &Budget { memory, ..ample() }, &[]).proof.unwrap().replay;
    let replays: Vec<Replay> = [1 << 30, 1 << 30, 64 << 20, 4 << 20].into_par_iter().map(search).collect();
    assert!(replays.iter().all(|replay| *replay == replays[0]));
}

#[test]
fn a_scripts_fault_is_an_error_with_its_line() {
    let program = drawn::program(&[("t", "return kind({ on_touch = function()\nerror('broken')\nend })")]);
    let rules = drawn::rules(&program, "##### s.t.g #####");
    let faults =
        [prove(&program, &rules, &ample(), &[]).unwrap_err(), find_traps(&program, &rules, &ample()).unwrap_err()];
    assert!(faults.iter().all(|fault| fault.to_string().contains("kinds/t.luau:2")), "{faults:?}");
}
