//! Looks one move ahead.

use playproof_level::Problem;

use crate::{
    Table, any_of,
    table::{fortune, leads},
};

pub(crate) fn choose<T: Table>(table: &mut T, known: &T::Knowledge, seed: u64) -> Result<String, Problem> {
    let now = table.imagine(known, seed)?;
    let (seat, moves) = (table.turn(&now)?, table.moves(&now)?);
    if moves.len() == 1 {
        return Ok(any_of(moves, seed));
    }
    let (mut best, mut best_worth) = (Vec::new(), (f64::NEG_INFINITY, 0.0));
    for each in moves {
        // Every move meets the same guess and the same luck.
        let mut state = table.imagine(known, seed)?;
        table.apply(&mut state, &each)?;
        let ending = table.winners(&state)?.map_or(0.0, |winners| fortune(&winners, seat));
        let worth = (ending, leads(&table.values(&state)?)[seat.0]);
        if worth > best_worth {
            (best, best_worth) = (Vec::new(), worth);
        }
        best.extend((worth == best_worth).then_some(each));
    }
    Ok(any_of(best, !seed))
}
