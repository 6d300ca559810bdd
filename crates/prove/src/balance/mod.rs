//! Bots against bots, over many seeded games of a table game.

mod game;
mod spread;
mod tally;

use std::{
    num::NonZeroUsize,
    panic,
    sync::atomic::{AtomicU32, Ordering},
    thread,
};

pub use playproof_bots::Bot;
use playproof_level::{Fields, Problem};
use playproof_script::Program;

pub(crate) use game::mixed;
pub use spread::Spread;
pub use tally::{Tally, Usage, Wins};

/// The main thread's, which scripts are known to fit in.
const STACK_BYTES: usize = 8 << 20;

#[derive(Clone, Debug)]
pub struct Plan {
    /// One for each seat.
    pub bots: Vec<Bot>,
    pub options: Fields,
    pub seed: u64,
    /// The games' numbers. With `seed`, a number decides all of a game.
    pub numbers: Vec<u32>,
}

/// The result does not depend on `jobs`. Of several games that fail, it names the first.
pub fn measure(
    program: &Program,
    plan: &Plan,
    jobs: NonZeroUsize,
    after_each: &(dyn Fn() + Sync),
) -> Result<Tally, Problem> {
    let (next, first_failure) = (AtomicU32::new(0), AtomicU32::new(u32::MAX));
    let work = || {
        let mut table = program.table().map_err(|problem| (0, problem))?;
        let mut tally = Tally::new(plan.bots.len(), &table.terms.cards);
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let number = plan.numbers.get(index as usize).filter(|_| index < first_failure.load(Ordering::Relaxed));
            let Some(number) = number else { return Ok(tally) };
            if let Err(problem) = game::play(&mut table, plan, *number, &mut tally) {
                first_failure.fetch_min(index, Ordering::Relaxed);
                return Err((index, problem));
            }
            after_each();
        }
    };
    let mut parts: Vec<Result<Tally, (u32, Problem)>> = thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..jobs.get().min(plan.numbers.len())).filter_map(spawn).collect();
        let own = work();
        others
            .into_iter()
            .map(|other| other.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
            .chain([own])
            .collect()
    });
    parts.sort_by_key(|part| part.as_ref().err().map(|(index, _)| *index));
    let whole = Tally::new(plan.bots.len(), &[]);
    parts.into_iter().try_fold(whole, |whole, part| Ok(whole.with(part.map_err(|(_, problem)| problem)?)))
}
