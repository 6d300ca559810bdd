//! The footings that a survey found, and what is known of the way on from each.

use playproof_level::Cell;
use playproof_sim::units;
use rustc_hash::FxHashSet;

use crate::{
    Reach,
    search::{Key, NodeId, Report},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Prospect {
    Undecided,
    /// The level can be finished from it.
    Hopeful,
    /// It lies in a trap that is known.
    Lost,
}

pub(super) struct Graph {
    pub survey: Report,
    /// Where the survey went.
    reach: Reach,
    /// The keys of the hopeful footings.
    pub hopeful: FxHashSet<Key>,
    /// By node.
    keys: Vec<Key>,
    prospects: Vec<Prospect>,
    /// Both sorted. Links that need a mover which may be gone lead only onward.
    onward: Vec<(NodeId, NodeId)>,
    backward: Vec<(NodeId, NodeId)>,
}

fn linked(links: &[(NodeId, NodeId)], from: NodeId) -> impl Iterator<Item = NodeId> {
    let first = links.partition_point(|link| link.0 < from);
    links[first..].iter().take_while(move |link| link.0 == from).map(|link| link.1)
}

impl Graph {
    pub fn new(mut survey: Report, reach: Reach) -> Self {
        let links = std::mem::take(&mut survey.links);
        let mut onward: Vec<_> = links.iter().map(|link| (link.from, link.to)).collect();
        let mut backward: Vec<_> = links.iter().filter(|link| link.is_sure).map(|link| (link.to, link.from)).collect();
        onward.sort_unstable();
        backward.sort_unstable();
        let mut keys = vec![Key::default(); survey.tree.len()];
        survey.known.iter().for_each(|(key, node)| keys[node.index()] = *key);
        let (prospects, exits) = (vec![Prospect::Undecided; keys.len()], std::mem::take(&mut survey.exits));
        let mut graph = Self { survey, reach, hopeful: FxHashSet::default(), keys, prospects, onward, backward };
        graph.spread_hope(exits.into_iter().collect());
        graph
    }

    /// The soonest reached first.
    pub fn footings(&self) -> Vec<NodeId> {
        let tree = &self.survey.tree;
        let mut footings: Vec<NodeId> =
            tree.iter().filter(|(id, node)| node.footing == *id).map(|(id, _)| id).collect();
        footings.sort_by_key(|id| tree[*id].time);
        footings
    }

    pub fn is_undecided(&self, node: NodeId) -> bool {
        self.prospects[node.index()] == Prospect::Undecided
    }

    pub fn is_hopeful(&self, node: NodeId) -> bool {
        self.prospects[node.index()] == Prospect::Hopeful
    }

    pub fn cell(&self, node: NodeId) -> Cell {
        units::cell_of(self.survey.tree[node].at)
    }

    pub fn is_inside(&self, cell: Cell) -> bool {
        // A 3D level's upper floors lie beyond its bounds on the map, and the player cannot leave it.
        self.reach.bounds().contains(cell) || self.reach.floors().next().is_some()
    }

    /// Whether the player came to it by changing something, rather than only by going there.
    pub fn follows_a_change(&self, node: NodeId) -> bool {
        let tree = &self.survey.tree;
        tree[tree[tree[node].parent].footing].situation != tree[node].situation
    }

    /// The first cell that another search stood in on its way to `end`, and that the survey never came to.
    pub fn overlooked(&self, other: &Report, end: NodeId) -> Option<Cell> {
        let footings = other.tree.way_back(end).filter(|id| other.tree[*id].footing == *id);
        let cells = footings.map(|id| units::cell_of(other.tree[id].at));
        cells.filter(|cell| self.reach.bounds().contains(*cell) && !self.reach.contains(*cell)).last()
    }

    /// For a footing from which a search finished, by way of states with these keys.
    pub fn give_hope(&mut self, node: NodeId, route: Vec<Key>) {
        let known = route.iter().filter_map(|key| self.survey.known.get(key).copied());
        self.spread_hope(known.chain([node]).collect());
        self.hopeful.extend(route);
    }

    fn spread_hope(&mut self, mut waiting: Vec<NodeId>) {
        while let Some(node) = waiting.pop() {
            if std::mem::replace(&mut self.prospects[node.index()], Prospect::Hopeful) != Prospect::Hopeful {
                self.hopeful.insert(self.keys[node.index()]);
                waiting.extend(linked(&self.backward, node));
            }
        }
    }

    /// The footing itself, and all that it leads to by footings that are not hopeful.
    pub fn downstream(&self, node: NodeId) -> Vec<NodeId> {
        let (mut found, mut seen, mut done) = (vec![node], FxHashSet::from_iter([node]), 0);
        while let Some(&from) = found.get(done) {
            found.extend(linked(&self.onward, from).filter(|to| !self.is_hopeful(*to) && seen.insert(*to)));
            done += 1;
        }
        found
    }

    /// For a search that ran dry.
    pub fn give_up_those_in(&mut self, dry: &Report) {
        let met: Vec<NodeId> = dry.known.keys().filter_map(|key| self.survey.known.get(key).copied()).collect();
        self.give_up(&met);
    }

    pub fn give_up(&mut self, nodes: &[NodeId]) {
        for node in nodes {
            if self.is_undecided(*node) {
                self.prospects[node.index()] = Prospect::Lost;
            }
        }
    }
}
