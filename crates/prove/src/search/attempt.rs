//! One run of a search, and the order in which it turns to its situations.

use std::collections::BinaryHeap;

use playproof_sim::{Entity, EntityId, State};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Ending, Quest, Report, Searcher,
    bits::{Bits, Key},
    guide::DETOUR,
    keys::{Facts, Resolution},
    novelty::Seen,
    quest::Link,
    runner::Stop,
    situation::{Lead, Situation, Zones},
    tree::{NodeId, Tree},
};

/// Why an attempt ended before it ran dry.
pub(super) enum Halt {
    Found(NodeId),
    GaveUp,
    /// What tells states apart has changed, so it must start again.
    Learnt,
    Stop(Stop),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

/// The queues that situations take turns from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Queue {
    /// Whichever is getting somewhere.
    Promising,
    /// Whichever has done most, until it is dry at the coarse resolution.
    Deepest,
    /// The same, of those that are.
    Dry,
}

/// Actions tried in one turn.
const TURN: u32 = 32;
/// Ticks without getting any nearer, after which something else deserves a try.
pub(super) const PATIENCE: u64 = 1500;
/// No more betters than this are kept for a situation, and no more of its family than this are compared.
const MOST_BETTERS: usize = 8;
const MOST_COMPARED: usize = 2048;

pub(super) struct Attempt<'a> {
    pub searcher: &'a mut Searcher,
    pub quest: &'a Quest<'a>,
    pub tree: Tree,
    pub seen: Seen,
    pub situations: Vec<Situation>,
    pub links: FxHashSet<Link>,
    pub stomps: Vec<(NodeId, EntityId)>,
    pub exits: FxHashSet<NodeId>,
    /// The likenesses of targets that were touched to no effect.
    pub futile: FxHashSet<Key>,
    /// By [`Situation::physics`]: where the finer resolutions have been tried in vain.
    pub settled: FxHashMap<Key, Zones>,
    /// The footholds and targets' cells that some situation reached only at a finer resolution.
    pub hard_won: Bits,
    /// Whether nothing is set aside.
    pub everywhere: bool,
    /// Ticks spent on trying actions: in all, at the coarse resolution, and at finer ones before that ran dry.
    /// Making a state again does not count, so that the course of a search does not depend on its memory.
    pub ticks: u64,
    pub coarse_ticks: u64,
    pub early_ticks: u64,
    pub has_clocks: bool,
    /// What situations and zones take.
    pub bytes: usize,
    by_key: FxHashMap<Key, u32>,
    families: FxHashMap<Key, Vec<u32>>,
    counts_met: FxHashSet<Key>,
    /// The highest comes first.
    queues: [BinaryHeap<(i32, u32, u32)>; 3],
}

impl<'a> Attempt<'a> {
    pub fn new(searcher: &'a mut Searcher, quest: &'a Quest<'a>) -> Self {
        Self {
            tree: Tree::new(quest.from.clone(), &searcher.map, searcher.runner.deadline.budget.memory),
            has_clocks: searcher.relevance.has_clocks(&searcher.runner.rules),
            searcher,
            quest,
            seen: Seen::default(),
            situations: Vec::new(),
            links: FxHashSet::default(),
            stomps: Vec::new(),
            hard_won: Bits::default(),
            exits: FxHashSet::default(),
            futile: FxHashSet::default(),
            settled: FxHashMap::default(),
            everywhere: quest.thorough,
            ticks: 0,
            coarse_ticks: 0,
            early_ticks: 0,
            bytes: 0,
            by_key: FxHashMap::default(),
            families: FxHashMap::default(),
            counts_met: FxHashSet::default(),
            queues: Default::default(),
        }
    }

    pub fn into_report(self) -> Report {
        let Self { tree, links, exits, stomps, seen, searcher, quest, .. } = self;
        let (is_exact, lessons, actions) = (quest.exact, searcher.lessons, searcher.actions.clone());
        Report { ending: Ending::Dry, tree, known: seen.coarse, links, exits, is_exact, lessons, stomps, actions }
    }

    /// Returns once it is out of states.
    pub fn run(&mut self) -> Result<(), Halt> {
        self.plant()?;
        self.quest.routes.iter().try_for_each(|route| self.follow_route(route))?;
        self.drain(u64::MAX)?;
        if !self.everywhere && self.quest.spare > 0 {
            self.everywhere = true;
            for id in 0..self.situations.len() as u32 {
                let Situation { leads, set_aside, .. } = &mut self.situations[id as usize];
                leads.iter_mut().zip(set_aside).for_each(|(leads, aside)| leads.extend(aside.drain(..)));
                self.wake(id);
            }
            self.drain(self.ticks + self.quest.spare)?;
            self.everywhere = false;
            self.drain(u64::MAX)?;
        }
        Ok(())
    }

    fn drain(&mut self, until: u64) -> Result<(), Halt> {
        const ROUND: [Queue; 5] = [Queue::Promising, Queue::Deepest, Queue::Promising, Queue::Deepest, Queue::Dry];
        for queue in ROUND.into_iter().cycle() {
            if self.queues.iter().all(BinaryHeap::is_empty) || self.ticks >= until {
                break;
            }
            let Some(&(_, _, id)) = self.queues[queue as usize].peek() else { continue };
            // What a situation has left to refine depends on how far its betters get.
            let waits =
                !self.situations[id as usize].betters.is_empty() && !self.queues[Queue::Deepest as usize].is_empty();
            if queue != Queue::Deepest && waits {
                if queue == Queue::Promising {
                    self.queues[queue as usize].pop();
                }
                continue;
            }
            self.queues[queue as usize].pop();
            self.situations[id as usize].queued[queue as usize] = false;
            self.take_turn(id, queue)?;
            self.wake(id);
            self.check_budget()?;
        }
        Ok(())
    }

    fn take_turn(&mut self, id: u32, queue: Queue) -> Result<(), Halt> {
        let known = self.situations.len();
        if self.quest.survey && self.situations[id as usize].zones.is_some() {
            self.refresh_zones(id)?;
        }
        for _ in 0..TURN {
            self.aim(id)?;
            let resolution = match self.situations[id as usize].leads[0].is_empty() {
                false => self.early_resolution(id),
                true if queue == Queue::Dry => match self.late_resolution(id)? {
                    Some(resolution) => resolution,
                    None => break,
                },
                true => break,
            };
            self.follow_lead(id, resolution)?;
            if self.situations.len() > known {
                break;
            }
        }
        Ok(())
    }

    /// Puts a situation in the queues that it has work for.
    pub fn wake(&mut self, id: u32) {
        let situation = &mut self.situations[id as usize];
        let queues: &[Queue] = match situation.leads.iter().position(|leads| !leads.is_empty()) {
            Some(0) => &[Queue::Promising, Queue::Deepest],
            Some(_) => &[Queue::Dry],
            None if situation.zones.is_some() => &[Queue::Dry],
            None => &[],
        };
        for queue in queues {
            if !std::mem::replace(&mut situation.queued[*queue as usize], true) {
                let hopeless = situation.best != u32::MAX && situation.best >= DETOUR;
                let doubt =
                    (situation.stall() / (2 * PATIENCE) + 1).ilog2() + situation.turns + 3 * u32::from(hopeless);
                let rank = if *queue == Queue::Promising { -(doubt as i32) } else { 0 };
                self.queues[*queue as usize].push((rank, situation.progress, id));
            }
        }
    }

    fn check_budget(&self) -> Result<(), Halt> {
        let Searcher { runner, map, guides, .. } = &*self.searcher;
        let bytes = self.bytes
            + self.tree.bytes()
            + self.tree.len() * 3 * size_of::<Lead>()
            + self.seen.bytes()
            + self.links.capacity() * 3 * size_of::<Link>()
            + (guides.len() + 1) * map.area() * 4
            + runner.parking.as_ref().map_or(0, |parking| parking.bytes());
        if bytes > runner.deadline.budget.memory {
            runner.deadline.outgrown.store(true, std::sync::atomic::Ordering::Relaxed);
            return Err(Stop::Spent.into());
        }
        if self.ticks >= self.quest.allowance {
            return Err(Halt::GaveUp);
        }
        Ok(runner.deadline.check()?)
    }

    /// The situation with these facts, which are those of `state`.
    pub fn situation_of(&mut self, state: &State, facts: Facts) -> u32 {
        let id = self.situations.len() as u32;
        let known = *self.by_key.entry(facts.key()).or_insert(id);
        if known != id {
            return known;
        }
        let mut new =
            Situation::new(&self.searcher.runner.rules, &self.searcher.relevance, &self.searcher.map, state, facts);
        let Searcher { runner, relevance, yielded, .. } = &mut *self.searcher;
        let stance = |entity: &Entity| (entity.position, entity.solidity);
        for placed in relevance.gates.iter().filter_map(|gate| runner.rules.placed(*gate)) {
            if state.entity(&runner.rules, placed.entity.id).map(stance) != Some(stance(&placed.entity)) {
                yielded.insert(placed.entity.id.0 as usize);
            }
        }
        let family = facts.workings.and(facts.gates);
        new.stands_alone = self.counts_met.insert(family.and(facts.counts)) || self.quest.survey || self.quest.exact;
        let family = self.families.entry(family).or_default();
        for other in family.iter().rev().take(MOST_COMPARED).copied() {
            let old = &mut self.situations[other as usize];
            if new.is_better_than(old) {
                old.betters.push(id);
            } else if old.is_better_than(&new) {
                new.betters.push(other);
            }
        }
        family.push(id);
        self.bytes += new.bytes() + self.searcher.map.area() / 8;
        self.situations.push(new);
        for member in family.iter().rev().take(MOST_COMPARED + 1).map(|member| *member as usize) {
            if self.situations[member].betters.len() > MOST_BETTERS {
                let mut betters = std::mem::take(&mut self.situations[member].betters);
                betters.sort_by_key(|better| std::cmp::Reverse(self.situations[*better as usize].progress));
                betters.truncate(MOST_BETTERS);
                self.situations[member].betters = betters;
            }
        }
        id
    }

    /// While a situation still has coarse leads, the finer ones get a share of the time that it is stuck for.
    fn early_resolution(&self, id: u32) -> Resolution {
        let situation = &self.situations[id as usize];
        if situation.stall() < PATIENCE || self.early_ticks > 100_000 + self.coarse_ticks || self.quest.survey {
            return Resolution::Coarse;
        }
        let shares = [(Resolution::Coarse, 1), (Resolution::Timing, 1), (Resolution::Fine, 6)];
        let open = shares.into_iter().filter(|(resolution, _)| !situation.leads[*resolution as usize].is_empty());
        let owed = open.min_by_key(|(resolution, weight)| situation.stalled[*resolution as usize] * weight);
        owed.map_or(Resolution::Coarse, |(resolution, _)| resolution)
    }
}
