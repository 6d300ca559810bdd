//! Random games a second on one core, and how long the searching bot takes, for each bundled table game.

use std::{num::NonZeroUsize, path::Path, time::Instant};

use playproof_bots::{Table, any_of};
use playproof_level::{Fields, Problem};
use playproof_prove::balance::{Bot, Plan, measure};
use playproof_script::Program;

const GAMES: u32 = 1000;

/// Of a move at the usual effort, at every tenth move of a random game: the median and the longest, in seconds.
fn thinking(program: &Program, players: usize) -> Result<[f64; 2], Problem> {
    let mut table = program.table()?;
    let (mut state, mut times, mut made) = (table.start(players, &Fields::new(), 0)?, Vec::new(), 0_u64);
    while table.winners(&state)?.is_none() {
        let (seat, moves) = (table.turn(&state)?, table.moves(&state)?);
        if made.is_multiple_of(10) && moves.len() > 1 {
            let (began, view) = (Instant::now(), table.view(&state, seat)?);
            Bot::Search(Bot::USUAL_EFFORT).choose(&mut table, &view, made)?;
            times.push(began.elapsed().as_secs_f64());
        }
        table.play(&mut state, &any_of(moves, made), !made)?;
        made += 1;
    }
    times.sort_by(f64::total_cmp);
    Ok([times.len() / 2, times.len().saturating_sub(1)].map(|index| times.get(index).copied().unwrap_or(0.0)))
}

fn main() -> Result<(), Problem> {
    let folders = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games").read_dir().into_iter().flatten().flatten();
    for program in folders.filter_map(|folder| Program::open(&folder.path()).ok()).filter(Program::is_table_game) {
        let players = program.table()?.terms.players[1];
        let plan =
            Plan { bots: vec![Bot::Random; players], options: Fields::new(), seed: 0, numbers: (1..=GAMES).collect() };
        let began = Instant::now();
        let tally = measure(&program, &plan, NonZeroUsize::MIN, &|| {})?;
        let rate = f64::from(GAMES) / began.elapsed().as_secs_f64();
        let [median, longest] = thinking(&program, players)?;
        println!(
            "{}: {rate:.0} random games a second, of {:.0} moves; the search takes {median:.2} s, and at most {longest:.2} s",
            program.game.manifest.name,
            tally.moves.mean(),
        );
    }
    Ok(())
}
