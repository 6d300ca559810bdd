//! Everything that is asked of one level, and what came of it.

use std::{path::PathBuf, sync::Arc};

use glam::Vec2;
use playproof_level::{Cell, Level, Place, Problem, Severity};
use playproof_prove::{Answer, Budget, Margin, Proof, Traps, Verdict, find_traps, measure_margin, prove};
use playproof_script::Program;
use playproof_sim::Rules;

use super::{Args, line::Line, sketch, store::Store};
use crate::output::count;

pub struct Checker<'a> {
    pub args: &'a Args,
    pub program: &'a Program,
    pub store: &'a Store,
    pub budget: Budget,
}

#[derive(Default)]
pub struct Checked {
    pub name: String,
    /// The level's top left cell, from which JSON counts cells.
    origin: Cell,
    /// `None` if a script's fault kept it from being searched.
    pub answer: Option<Answer>,
    /// Of where the player got to in a level that is not proven.
    pub sketch: Vec<Line>,
    /// Whether a search stopped short with time to spare.
    pub lacked_memory: bool,
    pub wants_traps: bool,
    pub traps: Option<Traps>,
    pub margin: Option<Margin>,
    pub proof_file: Option<PathBuf>,
    pub nearest_file: Option<PathBuf>,
    pub trap_files: Vec<PathBuf>,
    pub is_saved: bool,
    pub problems: Vec<Problem>,
}

impl Checked {
    pub fn verdict(&self) -> Verdict {
        self.answer.as_ref().map_or(Verdict::Unknown, |answer| answer.verdict)
    }

    /// The most forgiving that is known.
    pub fn proof(&self) -> Option<&Proof> {
        self.margin.as_ref().map(|margin| &margin.proof).or(self.answer.as_ref()?.proof.as_ref())
    }

    pub fn passes(&self) -> bool {
        let has_traps = self.traps.as_ref().is_some_and(|found| !found.traps.is_empty());
        self.verdict() == Verdict::Proven && !has_traps && !self.problems.iter().any(Problem::is_error)
    }

    pub fn cell(&self, cell: Cell) -> [i32; 2] {
        (cell - self.origin).to_array()
    }

    pub fn cell_at(&self, point: Vec2) -> [i32; 2] {
        self.cell(point.floor().as_ivec2())
    }
}

impl Checker<'_> {
    /// `None` for a level that has no goal, or that cannot be read, which lint has told of.
    pub fn check(&self, name: &str) -> Option<Checked> {
        let level = self.program.game.level(name).ok().filter(|level| level.goal)?;
        let mut checked = Checked {
            name: name.to_owned(),
            origin: level.bounds.origin,
            wants_traps: self.args.traps,
            is_saved: true,
            ..Checked::default()
        };
        // Lint has told of this too.
        let Ok(rules) = self.program.rules(name, &level) else { return Some(checked) };
        if let Err(fault) = self.search(&rules, &mut checked) {
            let help =
                fault.help.clone().unwrap_or_else(|| format!("this happened while checking {}", Level::file(name)));
            checked.problems.push(fault.with_help(help));
        }
        if let Err(problem) = self.save(&mut checked) {
            // The verdict on a game that cannot be written to still stands.
            checked.is_saved = self.args.out.is_none();
            let severity = if checked.is_saved { Severity::Warning } else { Severity::Error };
            checked.problems.push(Problem { severity, ..problem });
        }
        Some(checked)
    }

    fn search(&self, rules: &Arc<Rules>, checked: &mut Checked) -> Result<(), Problem> {
        let (program, budget) = (self.program, &self.budget);
        let answer = checked.answer.insert(prove(program, rules, budget, self.store.of_level(&rules.name))?);
        let Some(proof) = &answer.proof else {
            checked.lacked_memory = answer.verdict == Verdict::Unknown && answer.elapsed < budget.time;
            checked.sketch = sketch::draw(rules, answer);
            return Ok(());
        };
        if self.args.traps {
            let found = checked.traps.insert(find_traps(program, rules, budget)?);
            checked.lacked_memory = found.lacked_memory;
        }
        let demanded = program.game.manifest.proof.margin;
        if self.args.margin || demanded > 0 {
            let margin = checked.margin.insert(measure_margin(program, rules, budget, proof)?);
            checked.problems.extend(shortfall(&rules.name, margin, demanded));
        }
        Ok(())
    }

    fn save(&self, checked: &mut Checked) -> Result<(), Problem> {
        let (store, name) = (self.store, &checked.name);
        let Some(answer) = &checked.answer else { return Ok(()) };
        checked.proof_file = checked.proof().map(|proof| store.save_proof(name, &proof.replay)).transpose()?;
        checked.nearest_file = store.save_nearest(name, answer.nearest.as_ref().map(|nearest| &nearest.replay))?;
        if let Some(found) = &checked.traps {
            checked.trap_files = store.save_series(name, "trap", found.traps.iter().map(|trap| &trap.replay))?;
        }
        Ok(())
    }
}

fn shortfall(name: &str, margin: &Margin, demanded: u32) -> Option<Problem> {
    let file = Level::file(name);
    match margin.inputs.iter().min_by_key(|input| input.ticks()).filter(|input| input.ticks() < demanded) {
        Some(tightest) => {
            let (change, ticks) = (&tightest.change, count(tightest.ticks() as usize, "tick"));
            let message = format!("`{change}` has a margin of {ticks} here, and game.toml demands {demanded}");
            let problem = Problem::error(file, message).at(Place::Cell(tightest.at.floor().as_ivec2()));
            Some(problem.with_help("make this spot easier, or lower `margin` under [proof]"))
        }
        None if demanded > 0 && !margin.complete => Some(
            Problem::error(file, "the budget ran out before the margin that game.toml demands was measured")
                .with_help("raise --budget"),
        ),
        None => None,
    }
}
