//! Random platformer levels, against a player who presses buttons at random for a long time.

use std::{collections::HashSet, env, ops::Range, sync::Arc};

use fastrand::Rng;
use playproof_level::{Cell, Fields};
use playproof_prove::{TrapSearch, Verdict, find_traps, prove};
use playproof_script::Program;
use playproof_sim::{Buttons, Input, Log, Outcome, Rules, State, step};
use rayon::prelude::*;

use crate::{
    casebook::ample,
    drawn::{self, Sheet},
};

/// `PLAYPROOF_SEEDS=100..900` tries others.
fn seeds(usual: Range<u64>) -> Range<u64> {
    let Ok(range) = env::var("PLAYPROOF_SEEDS") else { return usual };
    range.split_once("..").map(|(from, to)| from.parse().unwrap()..to.parse().unwrap()).unwrap()
}

/// Blocks, planks and spikes, with up to three of each of `things` on them.
fn terrain(dice: &mut Rng, things: &str) -> Sheet {
    let (width, height) = (dice.usize(16..=36), dice.usize(10..=20));
    let mut sheet = Sheet::new(width, height);
    sheet.fill(0..dice.usize(3..2 * width), height - 1..height, b'#');
    for _ in 0..dice.usize(width * height / 60..width * height / 16) {
        let (column, row, length) = (dice.usize(2..width), dice.usize(1..height), dice.usize(1..8));
        match dice.usize(0..10) {
            0..=3 => sheet.fill(column..column + length, row..row + 1, b'#'),
            4..=6 => sheet.fill(column..column + 1, row..row + length + 2, b'#'),
            7 => sheet.fill(column..column + length, row..row + 1, b'p'),
            _ => sheet.fill(column..column + length, row..row + 1, b'x'),
        }
    }
    let mut floor: Vec<(usize, usize)> =
        (0..height - 1).flat_map(|row| (2..width).map(move |column| (column, row))).collect();
    floor.retain(|(column, row)| sheet.0[*row][*column] == b'.' && sheet.0[row + 1][*column] == b'#');
    dice.shuffle(&mut floor);
    for thing in things.bytes() {
        floor.drain(..dice.usize(0..=3).min(floor.len())).for_each(|(column, row)| sheet.0[row][column] = thing);
    }
    sheet.0[height - 2][0] = b's';
    sheet
}

/// Plays on from states that were new when it came to them. Returns the empty cells that it came to, in order, each
/// with whether it stood there on a whole tile.
fn wander(program: &Program, rules: &Arc<Rules>, sheet: &Sheet, dice: &mut Rng) -> Vec<(Cell, bool)> {
    let button = |name| Buttons::named(&rules.game.manifest.controls, name);
    let (mut scripts, mut log) = (program.scripts().unwrap(), Log::default());
    let (mut states, mut seen) = (vec![State::start(rules, 0, &Fields::new())], HashSet::new());
    let (mut cells, mut known) = (Vec::new(), HashSet::new());
    let symbol = |cell: Cell| sheet.0.get(cell.y as usize).map(|row| row[cell.x as usize]);
    for _ in 0..6000 {
        let mut state = states[dice.usize(0..states.len()).max(dice.usize(0..states.len()))].clone();
        for _ in 0..4 {
            let held = button(["", "left", "right"][dice.usize(0..3)]) | button(["", "jump"][dice.usize(0..2)]);
            for _ in 0..dice.usize(1..30) {
                step(rules, &mut scripts, &mut state, &Input::holding(held), &mut log).unwrap();
                let Some(player) = state.player(0).filter(|_| state.outcome == Outcome::Running) else { break };
                let cell = player.centre().floor().as_ivec2();
                let stands = player.on_ground && matches!(symbol(cell + Cell::Y), Some(b'#' | b'p'));
                cells.extend((symbol(cell) == Some(b'.') && known.insert((cell, stands))).then_some((cell, stands)));
                let pose =
                    (player.position >> 15, player.velocity.signum(), player.on_ground, state.resting.first().copied());
                states.extend(seen.insert(pose).then(|| state.clone()));
            }
        }
    }
    cells
}

fn with(sheet: &Sheet, cell: Cell, symbol: u8) -> Sheet {
    let mut sheet = sheet.clone();
    sheet.0[cell.y as usize][cell.x as usize] = symbol;
    sheet
}

#[test]
fn a_goal_that_random_play_reaches_is_proven() {
    let program = drawn::program(&[]);
    let unproven = |seed| {
        let mut dice = Rng::with_seed(seed);
        let sheet = terrain(&mut dice, "kde");
        let cells = wander(&program, &drawn::rules(&program, &sheet.text()), &sheet, &mut dice);
        // Those that it came to last were the hardest.
        let hardest = [false, true].map(|wanted| cells.iter().rev().filter(move |(_, stood)| *stood == wanted).take(2));
        let mut drawings = hardest.into_iter().flatten().map(|(cell, _)| with(&sheet, *cell, b'g').text());
        let verdict = |drawing: &str| prove(&program, &drawn::rules(&program, drawing), &ample(), &[]).unwrap().verdict;
        drawings
            .find(|drawing| verdict(drawing) != Verdict::Proven)
            .map(|drawing| format!("== {seed}: proven\n{drawing}"))
    };
    let faults: String = seeds(0..40).into_par_iter().filter_map(unproven).collect();
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
fn a_cell_is_in_a_trap_just_when_the_level_is_blocked_from_there() {
    let program = drawn::program(&[]);
    let compare = |seed| {
        let mut dice = Rng::with_seed(seed);
        let sheet = terrain(&mut dice, "");
        let mut cells = wander(&program, &drawn::rules(&program, &sheet.text()), &sheet, &mut dice);
        cells.retain(|(_, stood)| *stood);
        let sheet = with(&sheet, cells.pop()?.0, b'g');
        let found = find_traps(&program, &drawn::rules(&program, &sheet.text()), &ample()).unwrap();
        assert_eq!(found.search, TrapSearch::Complete);
        let unstarted = with(&sheet, Cell::new(0, sheet.0.len() as i32 - 2), b'.');
        let is_wrong = |cell: &Cell| {
            let rules = drawn::rules(&program, &with(&unstarted, *cell, b's').text());
            let is_blocked = prove(&program, &rules, &ample(), &[]).unwrap().verdict == Verdict::Blocked;
            is_blocked != found.traps.iter().any(|trap| trap.area.contains(cell))
        };
        dice.shuffle(&mut cells);
        let wrong = cells.into_iter().take(6).map(|(cell, _)| cell).find(is_wrong);
        let count = found.traps.len();
        Some((count, wrong.map(|cell| format!("== {seed} at {cell}: {count} traps\n{}", sheet.text()))))
    };
    let results: Vec<(usize, Option<String>)> = seeds(0..20).into_par_iter().filter_map(compare).collect();
    assert!(results.iter().any(|(count, _)| *count > 0) && results.iter().any(|(count, _)| *count == 0));
    let faults: String = results.into_iter().filter_map(|(_, fault)| fault).collect();
    assert!(faults.is_empty(), "\n{faults}");
}
