//! What the search's thread does after an edit: the verdict first, then the margin, then the traps.

use std::time::Duration;

use playproof_level::{Level, Problem};
use playproof_prove::{Answer, Budget, Margin, Traps, find_traps, measure_margin, prove};
use playproof_script::Program;
use playproof_sim::Replay;

use super::stored;
use crate::{background::Outbox, ink::Region};

/// Short, since the traps wait for it.
const MARGIN_TIME: Duration = Duration::from_secs(3);
/// A quarter of what `check` takes, since it runs beside the user's other programs.
const MEMORY: usize = 256 << 20;

pub enum News {
    /// With the cells that were reached, if it is not proven.
    Answer(Box<Answer>, Region),
    Margin(Margin),
    /// With the area of each.
    Traps(Traps, Vec<Region>),
    Fault(Problem),
}

pub fn run(program: &Program, name: &str, level: &Level, last_proof: Option<Replay>, outbox: &Outbox<News>) {
    let stages = || {
        let rules = program.rules(name, level)?;
        let budget = Budget { memory: MEMORY, cancel: outbox.cancel.clone(), ..Budget::default() };
        let earlier: Vec<Replay> = last_proof.into_iter().chain(stored::read(&program.game, name)).collect();
        let answer = prove(program, &rules, &budget, &earlier)?;
        let Some(proof) = answer.proof.clone() else {
            if !budget.cancel.is_cancelled() {
                let reach = Region::new(answer.reach.bounds(), |cell| answer.reach.contains(cell));
                outbox.send(News::Answer(Box::new(answer), reach));
            }
            return Ok(());
        };
        outbox.send(News::Answer(Box::new(answer), Region::default()));
        let brief = Budget { time: MARGIN_TIME, ..budget.clone() };
        outbox.send(News::Margin(measure_margin(program, &rules, &brief, &proof)?));
        let traps = find_traps(program, &rules, &budget)?;
        let areas = traps.traps.iter().map(|trap| Region::of_cells(&trap.area)).collect();
        outbox.send(News::Traps(traps, areas));
        Ok(())
    };
    if let Err(problem) = stages() {
        outbox.send(News::Fault(problem));
    }
}
