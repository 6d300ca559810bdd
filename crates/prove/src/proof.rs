//! A replay that was seen to finish its level.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use playproof_script::Program;
use playproof_sim::{Entity, Replay, Rules, State};

use crate::search::{Deadline, Runner, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Search,
    /// An earlier replay that still finishes.
    Recorded,
}

impl Source {
    /// As the command line's JSON spells it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Search => "search",
            Self::Recorded => "recorded",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Proof {
    /// Sealed, and ending on the tick that finishes the level.
    pub replay: Replay,
    pub source: Source,
    /// The centre of the player's body, in cells, at the start and after each tick.
    pub route: Vec<Vec2>,
    /// Its z at each of those.
    pub heights: Vec<f32>,
}

/// A replay, and what came of running it from its start in a fresh script state.
pub(crate) struct Rerun {
    pub replay: Replay,
    pub route: Vec<Vec2>,
    pub heights: Vec<f32>,
    pub end: State,
}

pub(crate) fn rerun(program: &Program, rules: &Arc<Rules>, replay: Replay, deadline: &Deadline) -> Result<Rerun, Stop> {
    let mut route: Vec<Vec3> = Vec::new();
    let follow = |state: &State| route.extend(state.player(0).map(Entity::place).or(route.last().copied()));
    let end = Runner::new(program, rules, deadline.clone())?.play(&replay, follow)?;
    let (route, heights) = route.into_iter().map(|at| (at.truncate(), at.z)).unzip();
    Ok(Rerun { replay, route, heights, end })
}

impl Rerun {
    pub fn sealed(mut self, rules: &Rules) -> Self {
        self.replay.truncate(self.end.tick.0);
        self.replay.seal(rules, &self.end);
        self
    }

    /// `None` if it did not finish.
    pub fn into_proof(self, rules: &Rules, source: Source) -> Option<Proof> {
        let Self { replay, route, heights, .. } = self.end.outcome.is_finished().then_some(self)?.sealed(rules);
        Some(Proof { replay, source, route, heights })
    }
}
