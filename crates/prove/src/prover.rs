//! Proves one level.

use std::sync::Arc;

use playproof_level::Problem;
use playproof_script::Program;
use playproof_sim::{Replay, Rules};

use crate::{Answer, Budget, Reach, Verdict};

/// Tries each of the `earlier` replays, then searches. An error is a script's fault.
pub fn prove(_program: &Program, rules: &Arc<Rules>, _budget: &Budget, _earlier: &[Replay]) -> Result<Answer, Problem> {
    let mut reach = Reach::new(rules.level.bounds);
    reach.insert(rules.level.bounds.end());
    Ok(Answer { verdict: Verdict::Unknown, proof: None, reach, nearest: None, unreached: Vec::new(), simulated_ticks: 0, elapsed: Default::default() })
}
