//! What holds for the bots, and for every bundled table game.

use std::{path::Path, sync::Arc};

use playproof_bots::{Bot, Seat, Table};
use playproof_level::{Fields, Game, MemoryFiles};
use playproof_script::Program;

use crate::{bundled::names_in, scratch::Scratch};

/// Each bundled one's folder, and the game.
pub fn table_games() -> Vec<(String, Program)> {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games");
    let folders = names_in("games").into_iter().map(|name| top.join(name));
    let all = folders.map(|folder| (folder.display().to_string(), Program::open(&folder).unwrap()));
    let found: Vec<_> = all.filter(|(_, program)| program.is_table_game()).collect();
    assert_eq!(found.len(), 3);
    found
}

fn with_rules(rules: &str) -> Program {
    let rules = format!(
        "local deck, tabletop = require('@kit/table/deck'), require('@kit/table')\nreturn tabletop.rules({{ {rules} }})"
    );
    let files = MemoryFiles::default().with("game.toml", "format = 1\nname = 'Trial'").with("rules.luau", rules);
    Program::load(Game::load(Arc::new(files)).unwrap())
}

/// `balance` fails on an illegal move, and on a `check` that does not hold.
#[test]
fn ten_thousand_games_of_each_end_and_keep_their_invariants() {
    for (folder, program) in table_games() {
        assert!(program.game.scripts["rules.luau"].contains("check"), "{folder}");
        let report = Scratch::empty().run(&["balance", &folder, "--games", "10000", "--bots", "random", "--json"]);
        let report = report.exits(0).json();
        assert!(report["games"] == 10_000 && report["stalled"] == 0, "{folder}");
    }
}

#[test]
fn each_ends_with_any_one_option_changed_and_passes_tests_of_its_own() {
    for (folder, program) in table_games() {
        let mut table = program.table().unwrap();
        let results = table.run_tests();
        assert!(results.len() >= 15 && results.iter().all(Result::is_ok), "{folder}: {results:?}");
        for option in &table.terms.options {
            let other = option.choices.iter().find(|choice| **choice != option.default).unwrap();
            let changed = format!("{}={}", option.name, other.to_string().trim_matches('"'));
            Scratch::empty()
                .run(&["balance", &folder, "--games", "100", "--bots", "random", "--option", &changed])
                .exits(0);
        }
    }
}

/// With a fortieth of its usual effort, to keep this short.
#[test]
fn the_search_wins_nine_in_ten_two_player_games_of_market_against_random_moves() {
    let market = format!("{}/../../games/market", env!("CARGO_MANIFEST_DIR"));
    for (bots, seat) in [("search,random", 0), ("random,search", 1)] {
        let flags =
            ["balance", &market, "--games", "20", "--players", "2", "--bots", bots, "--effort", "300", "--json"];
        let report = Scratch::empty().run(&flags).exits(0).json();
        assert!(report["seats"][seat]["win_rate"].as_f64().unwrap() >= 0.9, "{}", report["seats"]);
    }
}

/// Whoever takes the last wins, so the right move leaves a multiple of 4.
#[test]
fn the_search_finds_the_one_winning_move_of_nim() {
    let program = with_rules(
        "players = { 2, 2 }, options = { { name = 'heap', choices = { 9, 10, 11 } } }, horizon = 12,
        setup = function(_, options) return { heap = options.heap, turn = 1 } end,
        turn = function(state) return state.turn end,
        moves = function(state) return { unpack({ '1', '2', '3' }, 1, math.min(3, state.heap)) } end,
        apply = function(state, move) state.heap -= tonumber(move) state.turn = 3 - state.turn end,
        score = function() return 0 end,
        result = function(state) return state.heap == 0 and { 3 - state.turn } end",
    );
    let mut table = program.table().unwrap();
    for (heap, right) in [(9.0, "1"), (10.0, "2"), (11.0, "3")] {
        let state = table.start(2, &Fields::from([("heap".to_owned(), heap.into())]), 0).unwrap();
        let view = table.view(&state, Seat(0)).unwrap();
        assert_eq!(Bot::Search(Bot::USUAL_EFFORT).choose(&mut table, &view, 1).unwrap(), right);
    }
}

/// The first seat wins by naming the second's card. Three of the four cards are red.
const GUESSING: &str = "players = { 2, 2 },
    setup = function()
        local state = { decks = { all = deck.new({ 'red', 'red', 'red', 'blue' }) } }
        state.hand = { deck.draw(state.decks.all) }
        return state
    end,
    view = function(state, seat) if seat ~= 2 then deck.hide(state, 'all', state.hand) end end,
    turn = function() return 1 end,
    moves = function() return { 'red', 'blue' } end,
    apply = function(state, move) state.winner = if move == state.hand[1] then 1 else 2 end,
    score = function() return 0 end,
    result = function(state) return state.winner and { state.winner } end";

#[test]
fn a_hidden_card_changes_neither_a_view_nor_a_bots_move_and_the_search_plays_the_odds() {
    let mut table = with_rules(GUESSING).table().unwrap();
    let (mut hands, mut views, mut choices) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..20 {
        let mut state = table.start(2, &Fields::new(), seed).unwrap();
        hands.push(table.view_as_data(&state, Seat(1)).unwrap().as_map().unwrap()["hand"].to_string());
        views.push(table.view_as_data(&state, Seat(0)).unwrap());
        let view = table.view(&state, Seat(0)).unwrap();
        choices.push([Bot::Random, Bot::Greedy, Bot::Search(400)].map(|bot| bot.choose(&mut table, &view, 5).unwrap()));
        table.apply(&mut state, "red").unwrap();
        assert_eq!(table.winners(&state).unwrap() == Some(vec![Seat(0)]), hands[seed as usize].contains("red"));
    }
    assert!(["red", "blue"].iter().all(|card| hands.iter().any(|hand| hand.contains(card))));
    assert!(views.iter().all(|view| *view == views[0]) && choices.iter().all(|each| *each == choices[0]));
    assert_eq!(choices[0][2], "red");
}

/// A guess is a state that differs from the real one only in what is hidden, so it must look the same.
#[test]
fn in_each_a_view_does_not_change_when_its_secrets_do() {
    for (folder, program) in table_games() {
        let mut table = program.table().unwrap();
        let players = table.terms.players[1];
        for seed in 0..5 {
            let mut state = table.start(players, &Fields::new(), seed).unwrap();
            while table.wander(&mut state, 7).unwrap() == 7 && table.winners(&state).unwrap().is_none() {
                let seat = table.turn(&state).unwrap();
                let (seen, view) = (table.view_as_data(&state, seat).unwrap(), table.view(&state, seat).unwrap());
                let guess = table
                    .imagine(&view, fastrand::Rng::with_seed(seed).u64(..) ^ seen.to_string().len() as u64)
                    .unwrap();
                assert_eq!(table.view_as_data(&guess, seat).unwrap(), seen, "{folder}");
            }
        }
    }
}
