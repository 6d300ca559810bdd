//! Every state that a search has kept, as the action that led to it. Only some keep the state itself.

use std::collections::VecDeque;

use glam::IVec2;
use playproof_sim::{Entity, Input, State};

use super::{
    actions::{ActionId, Actions, IDLE},
    bits::Key,
    runner::{Runner, Stop},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(pub u32);

impl NodeId {
    pub const ROOT: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A state is kept for good once this many ticks lie between it and the last such, so that any is quick to make again.
const ANCHOR_TICKS: u32 = 96;
/// States of more bytes than this are kept further apart.
const LIGHT_STATE: usize = 4096;

pub(crate) struct Node {
    pub parent: NodeId,
    pub action: ActionId,
    /// Ticks since the root.
    pub time: u32,
    pub situation: u32,
    /// The player's anchor.
    pub at: IVec2,
    pub pose: Key,
    /// The node that stands for the last place where the player could have stayed: for such a place, itself or its like.
    pub footing: NodeId,
    anchor_time: u32,
    state: Option<Box<State>>,
}

pub(crate) struct Tree {
    nodes: Vec<Node>,
    /// The nodes whose states may be let go, oldest first.
    lent: VecDeque<NodeId>,
    lent_bytes: usize,
    most_lent_bytes: usize,
    anchor_bytes: usize,
}

fn weight(state: &State) -> usize {
    let unshared = |owners: usize, bytes: usize| if owners <= 2 { bytes } else { 0 };
    size_of::<State>()
        + 64
        + state.entities.len() * size_of::<Entity>()
        + state.timers.len() * 32
        + unshared(std::sync::Arc::strong_count(&state.resting), state.resting.len() * 8)
        + if state.fields.is_empty() { 0 } else { 400 + state.fields.len() * 64 }
}

impl Tree {
    pub fn new(root: State, map: &super::Map, memory: usize) -> Self {
        let node = Node {
            parent: NodeId::ROOT,
            action: IDLE,
            time: 0,
            situation: 0,
            at: root.player(0).map_or(IVec2::ZERO, |player| map.anchor(player)),
            pose: Key::default(),
            footing: NodeId::ROOT,
            anchor_time: 0,
            state: Some(Box::new(root)),
        };
        let most_lent_bytes = (memory / 16).min(32 << 20);
        Self { nodes: vec![node], lent: VecDeque::new(), lent_bytes: 0, most_lent_bytes, anchor_bytes: 0 }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (NodeId, &Node)> {
        (0..).map(NodeId).zip(&self.nodes)
    }

    pub fn bytes(&self) -> usize {
        self.nodes.len() * size_of::<Node>() + self.lent_bytes + self.anchor_bytes
    }

    /// Adds a node that is like its parent in all but how it was reached.
    pub fn grow(&mut self, parent: NodeId, action: ActionId, ticks: u32) -> NodeId {
        let node = Node { parent, action, time: self[parent].time + ticks, state: None, ..self[parent] };
        self.nodes.push(node);
        NodeId(self.nodes.len() as u32 - 1)
    }

    pub fn keep(&mut self, id: NodeId, state: &State) {
        let (node, bytes) = (&mut self.nodes[id.0 as usize], weight(state));
        node.state = Some(Box::new(state.clone()));
        if node.time - node.anchor_time >= ANCHOR_TICKS * (1 + (bytes / LIGHT_STATE).isqrt() as u32) {
            node.anchor_time = node.time;
            self.anchor_bytes += bytes;
            return;
        }
        self.lent.push_back(id);
        self.lent_bytes += bytes;
        while let Some(oldest) = self.lent.pop_front_if(|_| self.lent_bytes > self.most_lent_bytes) {
            self.lent_bytes -= self.lent_bytes / (self.lent.len() + 1);
            self.nodes[oldest.0 as usize].state = None;
        }
    }

    /// A copy of the node's state.
    #[inline]
    pub fn state(&mut self, id: NodeId, runner: &mut Runner, actions: &Actions) -> Result<State, Stop> {
        let (mut known, mut since) = (id, Vec::new());
        let mut state = loop {
            match &self[known].state {
                Some(state) => break State::clone(state),
                None => since.push(known),
            }
            known = self[known].parent;
        };
        for (input, ticks) in since.iter().rev().map(|id| self.run_to(*id, actions)) {
            (0..ticks).try_for_each(|_| runner.step(&mut state, input))?;
        }
        if known != id {
            self.keep(id, &state);
        }
        Ok(state)
    }

    fn run_to<'a>(&self, id: NodeId, actions: &'a Actions) -> (&'a Input, u32) {
        (&actions[self[id].action].input, self[id].time - self[self[id].parent].time)
    }

    /// The node, its parent and so on, leaving out the root.
    pub fn way_back(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |id| Some(self[*id].parent)).take_while(|id| *id != NodeId::ROOT)
    }

    /// The inputs from the root to the node, each with its count of ticks.
    pub fn path(&self, id: NodeId, actions: &Actions) -> Vec<(u32, Input)> {
        let runs = self.way_back(id).map(|id| self.run_to(id, actions));
        let mut path: Vec<_> = runs.map(|(input, ticks)| (ticks, input.clone())).collect();
        path.reverse();
        path
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    #[inline]
    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }
}

impl std::ops::IndexMut<NodeId> for Tree {
    #[inline]
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}
