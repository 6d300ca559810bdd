//! `balance`, on games so small that their odds can be worked out.

use serde_json::{Value, json};

use crate::scratch::{Ran, Scratch};

/// One move: `rest` goes among the rules.
fn with_rules(apply: &str, rest: &str) -> Scratch {
    let scratch = Scratch::empty();
    scratch.write("game/game.toml", "format = 1\nname = '<b>Toss</b>'");
    let rules = format!(
        "local tabletop = require('@kit/table')
        local rules = {{
            players = {{ 2, 3 }},
            options = {{ {{ name = 'fair' }}, {{ name = 'size', choices = {{ 'small', 'large' }} }} }},
            setup = function(players, options) return {{ options = options, points = table.create(players, 0) }} end,
            turn = function() return 1 end,
            moves = function() return {{ 'toss', 'resign now' }} end,
            apply = function(state, move, say) {apply} end,
            score = function(state, seat) return state.points[seat] end,
            result = function(state) return state.winners end,
        }}
        for key, value in {{ {rest} }} do rules[key] = value end
        return tabletop.rules(rules)"
    );
    scratch.write("game/rules.luau", rules);
    scratch
}

/// The first seat wins on 1 of 4 sides, or with `fair` on 2.
const TOSS: &str = "local wins = move == 'toss' and tabletop.roll(state, 4) <= (if state.options.fair then 2 else 1)
    state.winners = { if wins then 1 else 2 }
    state.points = { if move == 'toss' then 7 else 0, 3, state.points[3] }
    say('Tossed.', { card = 'Heads' })";

fn balance(scratch: &Scratch, flags: &str) -> Ran {
    scratch.run(&["balance", "game"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>())
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn win_rates_are_those_of_the_dice_and_two_sets_of_options_stand_side_by_side() {
    let scratch = with_rules(TOSS, "cards = { 'Heads', 'Tails' }");
    let report = balance(&scratch, "--games 4000 --compare Fair=on --json").exits(0).json();
    assert_eq!((&report["games"], &report["stalled"]), (&json!(4000), &json!(0)));
    for (side, rates) in [(&report, [0.25, 0.75, 0.0]), (&report["compared"], [0.5, 0.5, 0.0])] {
        for (seat, rate) in side["seats"].as_array().unwrap().iter().zip(rates) {
            assert!((number(&seat["win_rate"]) - rate).abs() < 0.03 && seat["bot"] == "greedy", "{seat}");
        }
    }
    assert_eq!((&report["unused_moves"], &report["unused_cards"]), (&json!(["resign"]), &json!(["Tails"])));
    assert_eq!((number(&report["length"]["moves"]["mean"]), number(&report["score_gap"]["median"])), (1.0, 7.0));
}

#[test]
fn a_shared_win_is_split_and_an_interval_is_wilsons() {
    let rest = "character = function(_, seat) return if seat == 3 then 'Imp' else 'Elf' end,
        round = function() return 1 end, is_dead = function(_, seat) return seat == 3 end";
    let report = balance(&with_rules("state.winners = { 1, 2 }", rest), "--games 100 --json").exits(0).json();
    // 50 of 100 gives 40.38% to 59.62%, and none of 100 gives 0 to 3.70%.
    let ends = |wins: &Value| [0, 1].map(|end| (number(&wins["interval"][end]) * 1e4).round());
    assert_eq!((ends(&report["seats"][0]), ends(&report["seats"][2])), ([4038.0, 5962.0], [0.0, 370.0]));
    let elf = &report["characters"][0];
    assert_eq!((&elf["name"], &elf["games"], number(&elf["win_rate"])), (&json!("Elf"), &json!(200), 0.5));
    assert_eq!(report["first_turn_deaths"], 100);
}

#[test]
fn shards_add_up_to_the_whole_and_cores_change_nothing() {
    let scratch = with_rules(TOSS, "");
    let report = |flags: &str| balance(&scratch, &format!("--games 301 --bots random --json {flags}")).exits(0).json();
    let whole = report("--jobs 1");
    assert_eq!(whole, report("--jobs 3"));
    assert_ne!(whole, report("--seed 1"));
    let told = balance(&scratch, "--games 301 --bots random --shard 2/3 --out page.html").exits(0).stdout;
    assert!([told, scratch.read("page.html")].iter().all(|report| report.contains("100 (shard 2/3)")));
    let shards = ["1/3", "2/3", "3/3"].map(|shard| report(&format!("--shard {shard}")));
    for figure in ["/games", "/seats/0/wins", "/moves/toss/made"] {
        let sum: f64 = shards.iter().map(|shard| number(shard.pointer(figure).unwrap())).sum();
        assert_eq!(sum, number(whole.pointer(figure).unwrap()), "{figure}");
    }
}

#[test]
fn games_that_never_end_are_counted_and_the_answer_is_no() {
    let report = balance(&with_rules("", "longest = 50"), "--games 3 --json").exits(1).json();
    assert_eq!((&report["stalled"], &report["stalled_games"]), (&json!(3), &json!([1, 2, 3])));
}

#[test]
fn a_broken_rule_is_told_with_its_line_its_game_and_its_very_move() {
    let check = "check = function(state) assert(state.points[1] < 5, 'a piece is lost') end";
    let scratch = with_rules("state.points[1] += 1", check);
    let told = balance(&scratch, "--games 9").exits(2).stderr;
    assert!(told.contains("rules.luau:12: a piece is lost (game 1, at move 5,"), "{told}");
    assert!(scratch.run(&["check", "game"]).exits(1).stderr.contains("a piece is lost"));
}

#[test]
fn check_finds_faults_of_the_rules_and_of_their_tests() {
    let peeking = "view = function(state) state.points = { 1, 1, 1 } end, moves = function(state) return { `take {state.points[1]}` } end";
    for (apply, rest, cause) in [
        ("state.list = { [2] = 1 } state.winners = {}", "", "not plain data"),
        ("", "moves = function() return {} end", "no legal move"),
        ("", "turn = function() return 9 end", "gave the seat 9"),
        (TOSS, peeking, "depends on what `view` hides"),
        (TOSS, "tally = function() return { { text = 'All', points = 99 } } end", "adds up to 99"),
        ("say('{player} gains {cuont}.', { player = 1, count = 2 })", "", "no value for \"cuont\""),
        (TOSS, "veiw = print", "rules have no \"veiw\""),
    ] {
        let told = with_rules(apply, rest).run(&["check", "game"]);
        assert!(told.status != 0 && told.stderr.contains(cause), "{cause}: {}", told.stderr);
    }
    let scratch = with_rules(TOSS, "");
    scratch.run(&["check", "game"]).exits(0);
    let tests = "local rules = require('../rules')\nreturn { ['it is illegal'] = function() rules.play(rules.start(2), 'cheat') end }";
    scratch.write("game/tests/moves.luau", tests);
    assert!(
        scratch.run(&["check", "game"]).exits(1).stderr.contains("the test \"it is illegal\" fails: \"cheat\" is not")
    );
}

#[test]
fn what_cannot_be_played_is_refused_with_the_cause() {
    let scratch = with_rules(TOSS, "");
    for (flags, cause) in [
        ("--option fiar=true", "did you mean `fair`"),
        ("--option size=huge", "one of small, large"),
        ("--players 5", "for 2 to 3 players"),
        ("--shard 3/2", "such as 2/4"),
        ("--out report.pdf", ".html"),
    ] {
        assert!(balance(&scratch, flags).exits(2).stderr.contains(cause), "{flags}");
    }
    assert!(Scratch::with_game().run(&["balance", "game"]).exits(2).stderr.contains("not a table game"));
}

#[test]
fn the_text_and_the_page_give_the_rates_and_a_games_words_stay_text() {
    let scratch = with_rules("state.winners = { 2 }", "character = function() return '<script>' end");
    let text = balance(&scratch, "--games 100 --players 2 --out page.html").exits(0).stdout;
    let page = scratch.read("page.html");
    assert!([&text, &page].iter().all(|report| report.contains("100.0% (96.3 to 100.0)")), "{text}");
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains("<b>Toss"));
}
