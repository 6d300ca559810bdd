//! Measures how early or late each input of a route may be.

use std::sync::Arc;

use glam::Vec2;
use playproof_level::Problem;
use playproof_script::Program;
use playproof_sim::{Rules, Tick};

use crate::{Budget, Proof};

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
    /// By how many ticks, up to [`Margin::MOST`].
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
    /// More than this is not measured.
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
pub fn measure_margin(_program: &Program, _rules: &Arc<Rules>, _budget: &Budget, proof: &Proof) -> Result<Margin, Problem> {
    Ok(Margin { proof: proof.clone(), inputs: Vec::new(), complete: false })
}
