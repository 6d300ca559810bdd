//! What a search is asked, and what it answers.

use std::rc::Rc;

use glam::IVec2;
use playproof_sim::{EntityId, Input, Replay, State};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Searcher,
    actions::Actions,
    bits::Key,
    runner::Stop,
    tree::{NodeId, Tree},
    variables::Hold,
};

/// A state that the search has come to.
pub(crate) struct Visit<'a> {
    pub state: &'a State,
    pub situation: Key,
    /// The state's coarse key, if the player could stay here.
    pub footing: Option<Key>,
}

/// What to search for, and how.
#[derive(Clone, Copy)]
pub(crate) struct Quest<'a> {
    pub from: &'a State,
    pub wanted: &'a dyn Fn(&Visit<'_>) -> bool,
    /// A point to head for in place of the goals.
    pub toward: Option<IVec2>,
    /// Ticks of simulation in all; and more of them, once dry, for what did not seem worth trying.
    pub allowance: u64,
    pub spare: u64,
    /// The ticks of finer search that a situation gets without finding anywhere new.
    pub patience: u64,
    /// The most ticks that a route may take.
    pub longest: u32,
    /// Anything but 0 leads to other routes than the most direct.
    pub variation: u64,
    /// Visits everything, and keeps [`Report::links`].
    pub survey: bool,
    /// Inputs to play first, for the search to go on from.
    pub routes: &'a [Vec<(u32, Input)>],
    /// No rounding, and a choice of action at every tick.
    pub exact: bool,
    /// Every resolution everywhere.
    pub thorough: bool,
    /// Clocks and meters get no worse.
    pub held: Option<Hold>,
    /// Where the player must not go.
    pub shunned: Option<playproof_sim::Aabb>,
}

impl<'a> Quest<'a> {
    pub fn to_finish(from: &'a State) -> Self {
        Self {
            from,
            wanted: &|visit| visit.state.outcome.is_finished(),
            toward: None,
            allowance: u64::MAX,
            spare: 150_000,
            patience: u64::MAX,
            longest: Replay::MOST_TICKS,
            variation: 0,
            survey: false,
            routes: &[],
            exact: false,
            thorough: false,
            held: None,
            shunned: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Found(NodeId),
    /// Out of states.
    Dry,
    /// Out of the quest's allowance.
    GaveUp,
    /// Out of budget.
    Spent,
}

/// The player was seen to go from one footing to another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Link {
    pub from: NodeId,
    pub to: NodeId,
    /// False if it was by landing on a mover, which may be gone another time.
    pub is_sure: bool,
}

pub(crate) struct Report {
    pub ending: Ending,
    pub tree: Tree,
    /// The node that stands for each coarse key.
    pub known: FxHashMap<Key, NodeId>,
    pub links: FxHashSet<Link>,
    /// The footings from which the player finished.
    pub exits: FxHashSet<NodeId>,
    /// Whether no two states counted as alike.
    pub is_exact: bool,
    /// The keys of two reports can be compared only if this is equal.
    pub lessons: u32,
    /// The expendable movers that were killed between a node and the one before.
    pub(super) stomps: Vec<(NodeId, EntityId)>,
    pub(super) actions: Rc<Actions>,
}

impl Report {
    /// Adds the inputs that lead to a node.
    pub fn append_to(&self, replay: &mut Replay, node: NodeId) {
        self.path(node).iter().for_each(|(ticks, input)| replay.push(input, *ticks));
    }

    pub fn path(&self, node: NodeId) -> Vec<(u32, Input)> {
        self.tree.path(node, &self.actions)
    }

    /// The coarse keys of states on the way to a node.
    pub fn keys_along(&self, node: NodeId) -> Vec<Key> {
        let way: FxHashSet<NodeId> = self.tree.way_back(node).chain([NodeId::ROOT]).collect();
        self.known.iter().filter(|(_, node)| way.contains(node)).map(|(key, _)| *key).collect()
    }

    pub fn stomped_along(&self, node: NodeId) -> Vec<EntityId> {
        let way: FxHashSet<NodeId> = self.tree.way_back(node).collect();
        self.stomps.iter().filter(|(node, _)| way.contains(node)).map(|(_, mover)| *mover).collect()
    }

    pub fn state(&mut self, node: NodeId, searcher: &mut Searcher) -> Result<State, Stop> {
        self.tree.state(node, &mut searcher.runner, &self.actions)
    }
}
