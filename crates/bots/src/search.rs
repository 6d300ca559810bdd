//! Monte Carlo tree search over information sets (Cowling, Powley and Whitehouse, 2012).
//!
//! Each line starts from a fresh guess at what is hidden. The tree holds moves and not states, so chance needs no nodes.

use std::collections::BTreeMap;

use playproof_level::Problem;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    Seat, Table, below,
    table::{fortune, leads},
};

/// Rewards are from -1 to 1, and most lie within a third of that.
const EXPLORATION: f64 = 0.35;
/// The share of a reward that comes from how things stand just after the first move. It steadies a short search.
const FIRST_GLANCE: f64 = 0.4;
/// The most that a lead is worth, beside 1 for a win.
const LEAD_WORTH: f64 = 0.8;
/// Random lines, from which it learns how large a change of lead is in this game.
const SAMPLES: u32 = 6;

/// A move, after those that lead to it.
struct Node {
    mover: Seat,
    visits: f64,
    /// How often it was legal when its parent was reached.
    chances: f64,
    reward: f64,
    /// By seat, since chance may decide who is next.
    children: BTreeMap<Seat, BTreeMap<String, usize>>,
}

impl Node {
    fn new(mover: Seat) -> Self {
        Self { mover, visits: 0.0, chances: 1.0, reward: 0.0, children: BTreeMap::new() }
    }

    fn mean(&self) -> f64 {
        self.reward / self.visits
    }
}

pub struct Search {
    nodes: Vec<Node>,
    moves: Vec<String>,
    random: Pcg32,
    /// Each seat's lead now, and how far that usually changes within the horizon.
    leads: Vec<f64>,
    swing: f64,
}

impl Search {
    pub fn new<T: Table>(table: &mut T, known: &T::Knowledge, seed: u64) -> Result<Self, Problem> {
        let mut random = Pcg32::seed_from_u64(seed);
        let now = table.imagine(known, random.next_u64())?;
        let (seat, moves, start) = (table.turn(&now)?, table.moves(&now)?, leads(&table.values(&now)?));
        let mut swing = 0.0;
        for _ in 0..if moves.len() > 1 { SAMPLES } else { 0 } {
            let mut state = table.imagine(known, random.next_u64())?;
            table.wander(&mut state, table.horizon() + 1)?;
            swing += (leads(&table.values(&state)?)[seat.0] - start[seat.0]).abs() / f64::from(SAMPLES);
        }
        let swing = if swing > 0.0 { 2.0 * swing } else { 1.0 };
        Ok(Self { nodes: vec![Node::new(seat)], moves, random, leads: start, swing })
    }

    /// Whether there is only one move.
    pub fn is_settled(&self) -> bool {
        self.moves.len() == 1
    }

    /// Tries at least so many more moves.
    pub fn go_on<T: Table>(&mut self, table: &mut T, known: &T::Knowledge, effort: u32) -> Result<(), Problem> {
        let mut spent = 0;
        while spent < effort && !self.is_settled() {
            spent += self.try_line(table, known)?;
        }
        Ok(())
    }

    pub fn best(&self) -> String {
        let root = &self.nodes[0];
        let assured = |chosen: &&String| {
            let node = root.children.get(&root.mover).and_then(|children| children.get(*chosen));
            node.map(|node| &self.nodes[*node]).map_or(-2.0, |node| node.mean() - EXPLORATION / node.visits.sqrt())
        };
        self.moves.iter().max_by(|a, b| assured(a).total_cmp(&assured(b))).cloned().unwrap_or_default()
    }

    /// Gives how many moves it made.
    fn try_line<T: Table>(&mut self, table: &mut T, known: &T::Knowledge) -> Result<u32, Problem> {
        let mut state = table.imagine(known, self.random.next_u64())?;
        let (mut line, mut at, mut glance) = (Vec::new(), 0, Vec::new());
        while line.is_empty() || table.winners(&state)?.is_none() {
            let (chosen, child) = self.pick(at, table.turn(&state)?, table.moves(&state)?);
            table.apply(&mut state, &chosen)?;
            if line.is_empty() {
                glance = self.rewards(table, &state)?;
            }
            line.push(child);
            at = child;
            if self.nodes[child].visits == 0.0 {
                break;
            }
        }
        // Lines of one length compare fairly: otherwise those that stop before a rival's answer would look best.
        let wandered = table.wander(&mut state, (table.horizon() + 1).saturating_sub(line.len() as u32))?;
        let rewards = self.rewards(table, &state)?;
        for index in &line {
            let node = &mut self.nodes[*index];
            node.visits += 1.0;
            node.reward += FIRST_GLANCE * glance[node.mover.0] + (1.0 - FIRST_GLANCE) * rewards[node.mover.0];
        }
        Ok(line.len() as u32 + wandered)
    }

    /// A move that is new here, or else the one that may yet prove best.
    fn pick(&mut self, parent: usize, mover: Seat, mut moves: Vec<String>) -> (String, usize) {
        let children = self.nodes[parent].children.entry(mover).or_default();
        let known: Vec<Option<usize>> = moves.iter().map(|each| children.get(each).copied()).collect();
        known.iter().flatten().for_each(|child| self.nodes[*child].chances += 1.0);
        let untried: Vec<usize> = (0..moves.len()).filter(|index| known[*index].is_none()).collect();
        if !untried.is_empty() {
            let (chosen, child) =
                (moves.swap_remove(untried[below(untried.len(), &mut self.random)]), self.nodes.len());
            self.nodes[parent].children.entry(mover).or_default().insert(chosen.clone(), child);
            self.nodes.push(Node::new(mover));
            return (chosen, child);
        }
        let hope = |node: &Node| node.mean() + EXPLORATION * (libm::log(node.chances) / node.visits).sqrt();
        let hopes =
            known.into_iter().flatten().enumerate().map(|(index, child)| (hope(&self.nodes[child]), index, child));
        let (_, index, child) = hopes.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        (moves.swap_remove(index), child)
    }

    fn rewards<T: Table>(&self, table: &mut T, state: &T::State) -> Result<Vec<f64>, Problem> {
        let (winners, leads) = (table.winners(state)?, leads(&table.values(state)?));
        let reward = |(seat, (lead, before)): (usize, (&f64, &f64))| {
            let gain = (lead - before) / ((lead - before).abs() + self.swing);
            match &winners {
                Some(winners) => LEAD_WORTH * fortune(winners, Seat(seat)) + (1.0 - LEAD_WORTH) * gain,
                None => LEAD_WORTH * gain,
            }
        };
        Ok(leads.iter().zip(&self.leads).enumerate().map(reward).collect())
    }
}
