//! Levels in order, with what is carried between them.

use playproof_level::{Cell, Level, Value};
use playproof_prove::{Campaign, Verdict, prove_campaign};
use playproof_sim::Outcome;

use crate::grids::*;

fn corridor(row: &str) -> Level {
    let wall = "#".repeat(row.len());
    level(&[&wall, row, &wall])
}

fn with_keys(mut level: Level, keys: u8) -> Level {
    level.carry.insert("keys".to_owned(), Value::Number(keys.into()));
    level
}

fn leading(mut level: Level, column: i32, to: &str) -> Level {
    level.object_mut(id_at(Cell::new(column, 1))).unwrap().fields.insert("to".to_owned(), to.into());
    level
}

/// Also plays the route, each level from what the one before ended with.
fn campaign(levels: &[(&str, Level)], order: &[&str]) -> (Campaign, Vec<String>) {
    let program = game(levels, order, &[]);
    let campaign = prove_campaign(&program, &ample(), &[]).unwrap().unwrap();
    let (mut next, mut carry) = (Some(order[0].to_owned()), None);
    for replay in &campaign.route {
        assert_eq!(next.as_ref(), Some(&replay.level));
        assert!(carry.is_none_or(|carry| carry == replay.carry));
        let rules = rules(&program, &replay.level);
        let end = replay.run(&rules, &mut program.scripts().unwrap()).unwrap();
        let Outcome::Finished { to } = &end.outcome else { panic!("{} is not finished", replay.level) };
        next = to.as_deref().or(program.game.level_after(&replay.level)).map(str::to_owned);
        carry = Some(end.carry(&rules));
    }
    assert!(campaign.route.is_empty() || next.is_none());
    let route = campaign.route.iter().map(|replay| replay.level.clone()).collect();
    (campaign, route)
}

#[test]
fn a_key_off_the_way_is_fetched_for_a_door_two_levels_on() {
    let levels = [("a", corridor("k....s.g")), ("b", corridor("s.g")), ("c", with_keys(corridor("s.d.g"), 1))];
    let (campaign, route) = campaign(&levels, &["a", "b", "c"]);
    assert_eq!(campaign.verdict, Verdict::Proven);
    assert_eq!(route, ["a", "b", "c"]);
}

#[test]
fn a_key_that_an_earlier_door_uses_up_cannot_be_brought() {
    let levels = [("a", corridor("s.k.d.g")), ("b", with_keys(corridor("s.d.g"), 1))];
    let (campaign, route) = campaign(&levels, &["a", "b"]);
    assert_eq!((campaign.verdict, route.len()), (Verdict::Blocked, 0));
    let first = &campaign.problems[0];
    assert!(first.file == "levels/b.level" && first.message.contains("keys = 1"), "{first}");
}

#[test]
fn a_hub_is_left_by_a_side_door_and_come_back_to_with_the_key() {
    let levels = [("hub", leading(corridor("g.s.d.g"), 0, "cellar")), ("cellar", leading(corridor("s.k.g"), 4, "hub"))];
    let (campaign, route) = campaign(&levels, &["hub"]);
    assert_eq!(campaign.verdict, Verdict::Proven);
    assert_eq!(route, ["hub", "cellar", "hub"]);
}

#[test]
fn levels_that_only_lead_to_each_other_have_no_ending() {
    let levels = [("a", corridor("s.o.g")), ("b", leading(corridor("s.g"), 2, "a")), ("c", corridor("s.g"))];
    let (campaign, _) = campaign(&levels, &["a", "b", "c"]);
    assert_eq!(campaign.verdict, Verdict::Blocked);
    assert!(campaign.problems[0].message.ends_with("play gets only to a, b"), "{}", campaign.problems[0]);
}

#[test]
fn what_a_secret_level_declares_must_be_had_too_but_not_that_of_one_that_nothing_leads_to() {
    let secret = ("secret", with_keys(corridor("s.d.g"), 1));
    let verdict = |first: Level| campaign(&[("a", first), secret.clone()], &["a"]).0.verdict;
    assert_eq!(verdict(leading(corridor("g.......s.g"), 0, "secret")), Verdict::Blocked);
    assert_eq!(verdict(leading(corridor("g...k...s.g"), 0, "secret")), Verdict::Proven);
    assert_eq!(verdict(corridor("s.g")), Verdict::Proven);
}

#[test]
fn a_level_in_the_order_of_play_that_no_exit_leads_to_is_a_warning() {
    let levels =
        [("one", leading(corridor("s..g"), 3, "three")), ("two", corridor("s..g")), ("three", corridor("s..g"))];
    let (campaign, route) = campaign(&levels, &["one", "two", "three"]);
    assert!(campaign.verdict == Verdict::Proven && route == ["one", "three"]);
    let told: Vec<_> = campaign.problems.iter().map(|problem| (problem.is_error(), problem.message.as_str())).collect();
    assert_eq!(told, [(false, "`levels` has `two`, and no exit leads there")]);
}
