//! A table game's rules go wrong in a few random games, or fail their own tests.

use playproof_bots::{Table, any_of};
use playproof_level::{Fields, Problem};
use playproof_script::{LuauTable, Program, RULES_FILE};

use super::Findings;
use crate::balance::mixed;

/// Half have the usual options, and half have others.
const GAMES: u64 = 4;
const MOVES_BETWEEN_LOOKS: u64 = 5;

pub(super) fn check(program: &Program, found: &mut Findings) {
    if !program.is_table_game() || program.broken().is_some() {
        return;
    }
    let mut table = match program.table() {
        Ok(table) => table,
        Err(problem) => return found.add_problem(problem),
    };
    let played = (0..GAMES).try_for_each(|number| play(&mut table, number));
    table
        .run_tests()
        .into_iter()
        .chain([played])
        .filter_map(Result::err)
        .for_each(|problem| found.add_problem(problem));
}

fn play(table: &mut LuauTable, number: u64) -> Result<(), Problem> {
    let other = |option: &playproof_script::TableOption| {
        Some((option.name.clone(), option.choices.iter().rfind(|choice| **choice != option.default)?.clone()))
    };
    let options: Fields = table.terms.options.iter().filter(|_| number >= GAMES / 2).filter_map(other).collect();
    let players = table.terms.players[number as usize % 2];
    let mut state = table.start(players, &options, number)?;
    for made in 0..u64::from(table.terms.longest) {
        table.check(&state)?;
        if table.winners(&state)?.is_some() {
            return table.as_data(&state).and_then(|_| table.check_scores(&state, playproof_bots::Seat(0)));
        }
        let (seat, moves, seed) = (table.turn(&state)?, table.moves(&state)?, mixed(number, made));
        if made.is_multiple_of(MOVES_BETWEEN_LOOKS) {
            table.as_data(&state)?;
            table.check_scores(&state, seat)?;
            let sent = table.view_as_data(&state, seat)?;
            let view = table.view_from_data(&sent, seat, players)?;
            let guess = table.imagine(&view, seed)?;
            table.values(&guess)?;
            let seen = table.moves(&guess)?;
            if let Some(odd) = seen.iter().chain(&moves).find(|each| !seen.contains(each) || !moves.contains(each)) {
                let message = format!("whether {odd:?} is legal depends on what `view` hides from seat {}", seat.0 + 1);
                return Err(Problem::error(RULES_FILE, message));
            }
        }
        let chosen = any_of(moves, seed);
        let during =
            |problem: Problem| Problem { message: format!("{} (in the move {chosen:?})", problem.message), ..problem };
        table
            .check_lines(&state, &chosen, !seed)
            .and_then(|()| table.play(&mut state, &chosen, !seed))
            .map_err(during)?;
    }
    let message = format!("a random game had not ended after {} moves", table.terms.longest);
    Err(Problem::warning(RULES_FILE, message).with_help("make the rules force an end, or raise `longest`"))
}
