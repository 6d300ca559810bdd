//! A game that moves in whole cells, where a plain search over exact states gives the true answers.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use fastrand::Rng;
use playproof_level::{Cell, Fields};
use playproof_prove::{TrapSearch, Verdict, find_traps, prove};
use playproof_script::Program;
use playproof_sim::{Buttons, Input, Log, Outcome, Rules, State, TICKS_PER_SECOND, Tick, step};
use rayon::prelude::*;

use crate::{
    casebook::ample,
    drawn::{self, Sheet},
};

const LEVELS: u64 = 2000;
const KINDS: [(&str, &str); 7] = [
    (
        "player",
        "return kind({ player = true, body = { enclosed = true }, on_tick = function(self)
            if input.held('left') then self:move(vector.create(-1, 0))
            elseif input.held('right') then self:move(vector.create(1, 0))
            elseif input.held('up') then self:move(vector.create(0, -1))
            elseif input.held('down') then self:move(vector.create(0, 1)) end
        end })",
    ),
    // A switch, and the gates that it shuts and opens.
    (
        "w",
        "return kind({ on_enter = function()
            for _, name in { 'a', 'b' } do for _, gate in game.find(name) do gate.solid = not gate.solid end end
        end })",
    ),
    // It shuts the open gates, once.
    (
        "u",
        "return kind({ on_enter = function(self) for _, gate in game.find('b') do gate.solid = true end self:remove() end })",
    ),
    ("a", "return kind({ body = { solid = true } })"),
    ("b", "return kind({})"),
    // Guards who take a step at every tick.
    ("h", "return kind({ hazard = {}, patrol = { path = { { 2, 0 } }, speed = 60 } })"),
    ("v", "return kind({ hazard = {}, patrol = { path = { { 0, 3 } }, speed = 60 } })"),
];

fn random_drawing(seed: u64) -> String {
    let mut dice = Rng::with_seed(seed);
    let (width, height) = (dice.usize(4..=6), dice.usize(2..=4));
    let mut symbols = b"sgu".to_vec();
    for (things, most) in [("k", 2), ("d", 2), ("w", 1), ("h", 1), ("v", 1), ("#", width * height / 4)] {
        symbols.extend(things.repeat(dice.usize(0..=most)).bytes());
    }
    symbols.resize(width * height, b'.');
    dice.shuffle(&mut symbols);
    let mut rows: Vec<Vec<u8>> = symbols.chunks(width).map(<[u8]>::to_vec).collect();
    // Walls from top to bottom, each with a door or a gate as the one way through.
    for _ in 0..dice.usize(0..=2) {
        let (column, opening, way) = (dice.usize(1..width), dice.usize(..height), b"ddabb"[dice.usize(..5)]);
        rows.iter_mut().zip(0..).for_each(|(row, at)| row.insert(column, if at == opening { way } else { b'#' }));
    }
    Sheet(rows).text()
}

/// Nothing in this game minds the time, or what was held a tick ago.
fn identity(state: &State) -> u64 {
    let mut state = state.clone();
    (state.tick, state.inputs[0]) = (Tick(0), Default::default());
    state.entities.iter_mut().for_each(|entity| entity.moved = Cell::ZERO);
    state.hash()
}

struct Truth {
    is_finishable: bool,
    /// Where the player is, by the identity of each state that is a trap.
    traps: HashMap<u64, Cell>,
}

fn truth(program: &Program, rules: &Arc<Rules>) -> Truth {
    let inputs = ["", "left", "right", "up", "down"].map(|name| Buttons::named(&rules.game.manifest.controls, name));
    let (mut scripts, mut log) = (program.scripts().unwrap(), Log::default());
    let mut states = vec![State::start(rules, 0, &Fields::new())];
    let mut numbers = HashMap::from([(identity(&states[0]), 0)]);
    let mut onward: Vec<Vec<usize>> = Vec::new();
    while let Some(from) = states.get(onward.len()).cloned() {
        let after = |buttons: &Buttons| {
            let mut state = from.clone();
            step(rules, &mut scripts, &mut state, &Input::holding(*buttons), &mut log).unwrap();
            *numbers.entry(identity(&state)).or_insert_with(|| {
                states.push(state);
                states.len() - 1
            })
        };
        let next = inputs.iter().filter(|_| from.outcome == Outcome::Running).map(after).collect();
        onward.push(next);
    }

    let leading_to = |set: &[bool]| -> Vec<bool> { onward.iter().map(|next| next.iter().any(|to| set[*to])).collect() };
    let repeated = |mut set: Vec<bool>, most: u32, step: &dyn Fn(&[bool]) -> Vec<bool>| {
        for _ in 0..most {
            let next = step(&set);
            if std::mem::replace(&mut set, next) == set {
                break;
            }
        }
        set
    };
    let finishes = repeated(states.iter().map(|state| state.outcome.is_finished()).collect(), u32::MAX, &|set| {
        leading_to(set).into_iter().zip(set).map(|(leads, is)| leads || *is).collect()
    });
    let running = states.iter().map(|state| state.outcome == Outcome::Running).collect();
    let survives = repeated(running, 5 * TICKS_PER_SECOND, &leading_to);
    let trapped = states.iter().enumerate().filter(|(number, _)| survives[*number] && !finishes[*number]);
    let cell = |state: &State| state.player(0).unwrap().centre().floor().as_ivec2();
    Truth { is_finishable: finishes[0], traps: trapped.map(|(_, state)| (identity(state), cell(state))).collect() }
}

#[derive(Debug, PartialEq)]
enum Sort {
    Blocked,
    Clean,
    Trapped,
}

fn compare(program: &Program, drawing: &str) -> Sort {
    let rules = drawn::rules(program, drawing);
    let (truth, verdict) = (truth(program, &rules), prove(program, &rules, &ample(), &[]).unwrap().verdict);
    assert_eq!(verdict, if truth.is_finishable { Verdict::Proven } else { Verdict::Blocked }, "\n{drawing}");
    if !truth.is_finishable {
        return Sort::Blocked;
    }
    let found = find_traps(program, &rules, &ample()).unwrap();
    assert_eq!(found.search, TrapSearch::Complete, "\n{drawing}");
    for trap in &found.traps {
        let end = trap.replay.run(&rules, &mut program.scripts().unwrap()).unwrap();
        assert_eq!(truth.traps.get(&identity(&end)), Some(&trap.cell), "a false trap\n{drawing}");
    }
    let covered: HashSet<&Cell> = found.traps.iter().flat_map(|trap| &trap.area).collect();
    assert_eq!(truth.traps.values().find(|cell| !covered.contains(cell)), None, "a missed trap\n{drawing}");
    if truth.traps.is_empty() { Sort::Clean } else { Sort::Trapped }
}

#[test]
fn verdicts_and_traps_agree_with_a_plain_search_over_exact_states() {
    let program = drawn::program(&KINDS);
    let sorts: Vec<Sort> = (0..LEVELS).into_par_iter().map(|seed| compare(&program, &random_drawing(seed))).collect();
    for sort in [Sort::Blocked, Sort::Clean, Sort::Trapped] {
        let count = sorts.iter().filter(|each| **each == sort).count();
        println!("{sort:?}: {count}");
        assert!(count >= 50, "only {count} levels are {sort:?}");
    }
}
