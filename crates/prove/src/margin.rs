//! Measures how early or late each input of a route may be.

mod gauge;
mod reroute;
mod route;

use std::sync::Arc;

use glam::Vec2;
use playproof_level::Problem;
use playproof_script::Program;
use playproof_sim::{Rules, Tick};

use crate::{
    Budget, Proof, Source,
    proof::rerun,
    search::{Deadline, Searcher, Stop, within_budget},
};
use gauge::{Gauge, Measured};
use reroute::harshness;
use route::Route;

#[derive(Clone, Debug)]
pub struct Margin {
    /// The most forgiving route that was found, which is the one measured.
    pub proof: Proof,
    /// Each change of input along it, in order.
    pub inputs: Vec<InputMargin>,
    /// False if the budget ran out before every input was measured.
    pub complete: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InputMargin {
    /// Ticks that have passed when the input changes.
    pub tick: Tick,
    /// The centre of the player's body then, in cells.
    pub at: Vec2,
    /// Such as `press jump`.
    pub change: String,
    /// By how many ticks. Together they are measured up to twice [`Margin::MOST`].
    pub early: u32,
    pub late: u32,
}

impl InputMargin {
    /// Ticks early or late that it allows, when aimed at the middle of its window.
    pub fn ticks(&self) -> u32 {
        (self.early + self.late) / 2
    }
}

impl Margin {
    /// More than this is not measured, unless the game demands more.
    pub const MOST: u32 = 6;
    /// An input that allows less than this is a tight spot.
    pub const TIGHT: u32 = 3;

    /// The least that any input allows.
    pub fn ticks(&self) -> u32 {
        self.inputs.iter().map(InputMargin::ticks).min().unwrap_or(Self::MOST)
    }

    pub fn tight_spots(&self) -> impl Iterator<Item = &InputMargin> {
        self.inputs.iter().filter(|input| input.ticks() < Self::TIGHT)
    }
}

/// Looks for a forgiving route, starting from `proof`, and measures it. An error is a script's fault.
pub fn measure_margin(
    program: &Program,
    rules: &Arc<Rules>,
    budget: &Budget,
    proof: &Proof,
) -> Result<Margin, Problem> {
    let mut margin = Margin { proof: proof.clone(), inputs: Vec::new(), complete: false };
    within_budget(measure(program, rules, &Deadline::new(budget), &mut margin))?;
    Ok(margin)
}

/// Keeps `margin` true to its own proof, wherever the budget runs out.
fn measure(program: &Program, rules: &Arc<Rules>, deadline: &Deadline, margin: &mut Margin) -> Result<(), Stop> {
    let Some(mut searcher) = Searcher::new(program, rules, deadline.clone())? else {
        // With no player there is nothing to time.
        margin.complete = true;
        return Ok(());
    };
    searcher.stop_parking();
    let Some(route) = Route::trace(&mut searcher.runner, margin.proof.replay.clone())? else { return Ok(()) };
    let needed = rules.game.manifest.proof.margin.max(Margin::TIGHT);
    let (mut gauge, count) = (Gauge { searcher, most: needed.max(Margin::MOST) }, route.changes.len());
    let mut first = Measured { route, inputs: Vec::new() };
    let measuring = gauge.measure(&mut first, count);
    (margin.inputs, margin.complete) = (first.inputs.clone(), measuring.is_ok());
    measuring?;

    // What is really tight has the first call on the budget.
    let mut best = first;
    for (round, (aim, effort)) in (0..).zip([(needed, 4_000_000), (needed, 2_000_000), (gauge.most, 500_000)]) {
        let eased = gauge.ease(best.clone(), aim, effort, round)?;
        let rank = |inputs: &[InputMargin]| {
            (inputs.iter().map(|input| aim.saturating_sub(input.ticks())).max().unwrap_or(0), harshness(inputs, aim))
        };
        // Only a tight spot is worth a detour.
        let is_direct = eased.route.replay.ticks() <= best.route.replay.ticks() * 11 / 10;
        if rank(&eased.inputs) < rank(&best.inputs)
            && (is_direct || best.inputs.iter().any(|input| input.ticks() < needed))
            && let Some(proof) =
                rerun(program, rules, eased.route.replay.clone(), deadline)?.into_proof(rules, Source::Search)
        {
            (margin.proof, margin.inputs, best) = (proof, eased.inputs.clone(), eased);
        }
    }
    Ok(())
}
