//! Reads the files in `tests/cases`, which hold levels with known answers and the kinds that they use.
//!
//! `== kind NAME` starts a kind's Luau, which serves the levels after it. `== TITLE: ANSWER` starts a drawing, where
//! the answer is `blocked`, `proven`, or a count of traps such as `2 traps`. A `!` marks a cell that is in a trap.

use std::{fs, path::Path, sync::Arc, time::Duration};

use playproof_level::Cell;
use playproof_prove::{Answer, Budget, TrapSearch, Traps, Verdict, find_traps, prove};
use playproof_script::Program;
use playproof_sim::{Outcome, Rules};

use crate::drawn;

pub struct Case {
    pub title: String,
    program: Program,
    rules: Arc<Rules>,
    verdict: Verdict,
    traps: Option<usize>,
    marked: Vec<Cell>,
}

/// Far more than any test needs, on however loaded a machine.
pub fn ample() -> Budget {
    Budget { time: Duration::from_secs(3000), ..Budget::default() }
}

pub fn read(file: &Path) -> Vec<Case> {
    let (text, mut kinds, mut cases) = (format!("\n{}", fs::read_to_string(file).unwrap()), Vec::new(), Vec::new());
    for (heading, body) in text.split("\n== ").skip(1).map(|section| section.split_once('\n').unwrap()) {
        match heading.strip_prefix("kind ") {
            Some(name) => kinds.push((name, body)),
            None => cases.push(Case::new(drawn::program(&kinds), heading, body)),
        }
    }
    cases
}

impl Case {
    pub fn new(program: Program, heading: &str, drawing: &str) -> Self {
        let (title, answer) = heading.rsplit_once(": ").unwrap();
        let (verdict, traps) = match answer {
            "blocked" => (Verdict::Blocked, None),
            "proven" => (Verdict::Proven, None),
            count => (Verdict::Proven, Some(count.split(' ').next().unwrap().parse().unwrap())),
        };
        let rules = drawn::rules(&program, drawing);
        let symbols = rules.level.bounds.cells().zip(drawing.split_whitespace().flat_map(str::chars));
        let marked = symbols.filter(|(_, symbol)| *symbol == '!').map(|(cell, _)| cell).collect();
        Self { title: title.to_owned(), program, rules, verdict, traps, marked }
    }

    pub fn search(&self, budget: &Budget) -> (Answer, Option<Traps>) {
        let answer = prove(&self.program, &self.rules, budget, &[]).unwrap();
        (answer, self.traps.map(|_| find_traps(&self.program, &self.rules, budget).unwrap()))
    }

    /// What is wrong with what the search said, if anything.
    pub fn fault(&self, (answer, found): &(Answer, Option<Traps>)) -> Option<String> {
        let end =
            |replay: &playproof_sim::Replay| replay.run(&self.rules, &mut self.program.scripts().unwrap()).unwrap();
        if answer.verdict != self.verdict {
            return Some(format!("it is {}", answer.verdict.word()));
        }
        if answer.proof.as_ref().is_some_and(|proof| !end(&proof.replay).outcome.is_finished()) {
            return Some("its proof does not finish".to_owned());
        }
        let Traps { traps, search, .. } = found.as_ref()?;
        let cells: Vec<Cell> = traps.iter().map(|trap| trap.cell).collect();
        let leads_in = traps.iter().all(|trap| {
            let end = end(&trap.replay);
            let cell = end.player(0).unwrap().centre().floor().as_ivec2();
            end.outcome == Outcome::Running && cell.max(Cell::ZERO) == trap.cell
        });
        let covers = self.marked.iter().all(|cell| traps.iter().any(|trap| trap.area.contains(cell)));
        let is_right = *search == TrapSearch::Complete && Some(traps.len()) == self.traps && leads_in && covers;
        (!is_right)
            .then(|| format!("{} with traps at {cells:?}; leads in: {leads_in}; covers: {covers}", search.word()))
    }
}
