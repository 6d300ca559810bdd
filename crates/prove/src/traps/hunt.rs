//! Surveys a level, and searches on from each footing that was not seen to lead to the goal.

use glam::IVec2;
use playproof_level::Fields;
use playproof_script::Program;
use playproof_sim::{EntityId, Input, NoScripts, Replay, State, TICKS_PER_SECOND, World, motion::Motion, units};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    graph::Graph,
    places::{Cause, Place, Places},
    survival::{idle, seconds_to_rest, survives},
};
use crate::{
    Reach,
    proof::rerun,
    search::{Ending, Key, NodeId, Quest, Report, Searcher, Stop, Visit},
};

/// What waiting does is tried once in each block of so many cells, for so many seconds.
const BLOCK: IVec2 = IVec2::new(8, 4);
const LONGEST_WAIT: u32 = 120;

/// The patience of a first search for a way out. It takes a full one to call a new place a trap.
const BRIEF: u64 = 40_000;

pub(super) struct Hunt<'a> {
    program: &'a Program,
    pub searcher: Searcher,
    pub places: Places,
    pub states: usize,
    /// Routes from the start through what a survey missed, and the first such cell of each.
    routes: Vec<Vec<(u32, Input)>>,
    overlooked: FxHashSet<IVec2>,
}

/// Why a round ended early.
enum Break {
    /// What tells states apart has changed, and the survey with it.
    Stale,
    Stop(Stop),
}

impl<T: Into<Stop>> From<T> for Break {
    fn from(stop: T) -> Self {
        Self::Stop(stop.into())
    }
}

impl<'a> Hunt<'a> {
    pub fn new(program: &'a Program, searcher: Searcher) -> Self {
        Self {
            program,
            searcher,
            places: Places::default(),
            states: 0,
            routes: Vec::new(),
            overlooked: FxHashSet::default(),
        }
    }

    /// Returns whether everything was looked at.
    pub fn run(&mut self) -> Result<bool, Stop> {
        loop {
            match self.round() {
                Ok(is_complete) => return Ok(is_complete),
                Err(Break::Stale) => {}
                Err(Break::Stop(stop)) => return Err(stop),
            }
        }
    }

    fn round(&mut self) -> Result<bool, Break> {
        let start = State::start(&self.searcher.runner.rules, 0, &Fields::new());
        // A survey that cannot end leaves time to look into what it has found.
        let whole = self.searcher.runner.deadline.clone();
        self.searcher.runner.deadline = whole.share_of_rest(0.75);
        self.searcher.reach = Reach::new(self.searcher.reach.bounds());
        let survey = self.searcher.survey(&start, &self.routes);
        self.searcher.runner.deadline = whole;
        let mut graph = Graph::new(survey?, self.searcher.reach.clone());
        let known_routes = self.routes.len();
        self.states = self.states.max(graph.survey.tree.len());

        let (footings, mut needed) = (graph.footings(), Vec::new());
        for node in footings.iter().copied() {
            if graph.is_undecided(node) && !self.is_in_known_place(&mut graph, node) {
                needed.extend(self.decide(&mut graph, node)?);
            }
        }
        let is_complete = graph.survey.ending == Ending::Dry;
        if is_complete && (!needed.is_empty() || self.routes.len() > known_routes) {
            self.searcher.mind_the_loss_of(&needed);
            return Err(Break::Stale);
        }
        if !graph.survey.is_exact && self.changes_with_time() {
            self.try_waiting(&mut graph, &footings)?;
        }
        Ok(is_complete)
    }

    /// A pit need not be confirmed again for each key that the player may fall into it with.
    fn is_in_known_place(&self, graph: &mut Graph, node: NodeId) -> bool {
        let mut around = self.places.around(graph.cell(node), Cause::Going).peekable();
        if around.peek().is_none() {
            return false;
        }
        let downstream = graph.downstream(node);
        let cells: FxHashSet<_> = downstream.iter().map(|node| graph.cell(*node)).collect();
        let is_known = around.any(|place| cells.contains(&place.cell) && cells.is_subset(&place.area));
        if is_known {
            graph.give_up(&downstream);
        }
        is_known
    }

    /// Returns the movers that the player cannot finish from here without landing on.
    fn decide(&mut self, graph: &mut Graph, node: NodeId) -> Result<Vec<EntityId>, Break> {
        let state = graph.survey.state(node, &mut self.searcher)?;
        if !survives(&mut self.searcher, &state)? {
            return Ok(Vec::new());
        }
        let cause = if graph.follows_a_change(node) { Cause::Changing } else { Cause::Going };
        let mut caught = Vec::new();
        if !graph.survey.is_exact || self.searcher.has_clocks() {
            let mut report = self.escape(graph, &state, &graph.hopeful, BRIEF)?;
            if report.ending == Ending::Dry && !self.is_known(graph, node, cause, &state, &report) {
                report = self.escape(graph, &state, &graph.hopeful, u64::MAX)?;
            }
            if let Ending::Found(end) = report.ending {
                if graph.overlooked(&report, end).is_some_and(|cell| self.overlooked.insert(cell)) {
                    self.routes.push([graph.survey.path(node), report.path(end)].concat());
                }
                let (mut route, stomped) = (report.keys_along(end), report.stomped_along(end));
                if !stomped.is_empty() {
                    let bare = self.without_springboards(&state, &stomped)?;
                    let unaided = self.escape(graph, &bare, &graph.hopeful, u64::MAX)?;
                    let Ending::Found(end) = unaided.ending else {
                        graph.give_up(&graph.downstream(node));
                        graph.give_up_those_in(&unaided);
                        return Ok(stomped);
                    };
                    route = unaided.keys_along(end);
                }
                graph.give_hope(node, route);
                return Ok(Vec::new());
            }
            caught.extend(report.tree.iter().map(|(_, node)| units::cell_of(node.at)));
            graph.give_up_those_in(&report);
        }
        let downstream = graph.downstream(node);
        graph.give_up(&downstream);
        caught.extend(downstream.iter().map(|node| graph.cell(*node)));
        let seconds = seconds_to_rest(&mut self.searcher.runner, &state)?;
        self.note(graph, node, seconds, cause, caught)?;
        Ok(Vec::new())
    }

    /// Whether a search from the node was shut up within a trap that is known.
    fn is_known(&self, graph: &Graph, node: NodeId, cause: Cause, state: &State, dry: &Report) -> bool {
        let stood = dry.tree.iter().filter(|(id, node)| node.footing == *id);
        let area = stood.map(|(_, node)| units::cell_of(node.at)).filter(|cell| graph.is_inside(*cell)).collect();
        let situation = self.searcher.relevance.facts(&self.searcher.runner.rules, state).key();
        self.places.has(&Place { cell: graph.cell(node), area, cause, situation })
    }

    /// Searches for the end of the level or a hopeful footing. What it returns is found or dry.
    fn escape(
        &mut self,
        graph: &Graph,
        from: &State,
        hopeful: &FxHashSet<Key>,
        patience: u64,
    ) -> Result<Report, Break> {
        let wanted = |visit: &Visit<'_>| {
            visit.state.outcome.is_finished() || visit.footing.is_some_and(|key| hopeful.contains(&key))
        };
        let full = Quest { wanted: &wanted, ..Quest::to_finish(from) };
        let report =
            self.searcher.escape(&if patience == BRIEF { Quest { patience, spare: 0, ..full } } else { full })?;
        match report.ending {
            Ending::Spent | Ending::GaveUp => Err(Stop::Spent.into()),
            _ if report.lessons != graph.survey.lessons => Err(Break::Stale),
            _ => Ok(report),
        }
    }

    /// The state as it would be if every mover that can be landed on were gone, but for those whose loss is minded.
    fn without_springboards(&mut self, state: &State, stomped: &[EntityId]) -> Result<State, Stop> {
        let (mut state, Searcher { runner, relevance, .. }) = (state.clone(), &mut self.searcher);
        let rules = &runner.rules;
        let soft = rules.placed.iter().map(|placed| &placed.entity).filter(|entity| {
            rules.first_setup(entity).hazard.as_ref().is_some_and(|hazard| hazard.stomp) || stomped.contains(&entity.id)
        });
        let mut world = World { rules, state: &mut state, log: &mut runner.log };
        soft.filter(|entity| relevance.is_expendable(entity.id)).for_each(|entity| world.kill(entity.id));
        world.finish_handler(&mut NoScripts)?;
        Ok(state)
    }

    /// Patrols come round again, but walkers wander off and scripts may do anything.
    fn changes_with_time(&self) -> bool {
        let Searcher { runner, relevance, .. } = &self.searcher;
        let mut setups = runner.rules.placed.iter().map(|placed| runner.rules.first_setup(&placed.entity));
        relevance.lively && (relevance.unruly || setups.any(|setup| matches!(setup.motion, Motion::Walk(_))))
    }

    /// A survey's states are the earliest of their like. This finds the traps that close on a player who dawdles.
    fn try_waiting(&mut self, graph: &mut Graph, footings: &[NodeId]) -> Result<(), Break> {
        let hopeful = footings.iter().copied().filter(|node| graph.is_hopeful(*node));
        let block = |node: NodeId| (graph.survey.tree[node].situation, graph.cell(node).div_euclid(BLOCK));
        let furthest: FxHashMap<_, NodeId> = hopeful.map(|node| (block(node), node)).collect();
        let mut samples: Vec<NodeId> = furthest.into_values().collect();
        samples.sort_unstable();
        let (mut still_hopeful, nowhere) = (FxHashSet::default(), FxHashSet::default());
        for node in samples {
            if self.places.around(graph.cell(node), Cause::Waiting).next().is_some() {
                continue;
            }
            let state = graph.survey.state(node, &mut self.searcher)?;
            let states = idle(&mut self.searcher.runner, &state, LONGEST_WAIT)?;
            let Some(last) = states.last() else { continue };
            // With a mover closing in, that others have finished from nearby says nothing.
            let is_safe = states.len() as u32 > LONGEST_WAIT;
            let hopeful = if is_safe { &still_hopeful } else { &nowhere };
            let mut report = self.escape(graph, last, hopeful, BRIEF)?;
            if report.ending == Ending::Dry {
                if self.is_known(graph, node, Cause::Waiting, last, &report) {
                    continue;
                }
                report = self.escape(graph, last, hopeful, u64::MAX)?;
            }
            if let Ending::Found(end) = report.ending {
                still_hopeful.extend(report.keys_along(end).into_iter().filter(|_| is_safe));
                continue;
            }
            let mut seconds = states.len() - 1;
            for sooner in [4, 8, 16, 32, 64].into_iter().filter(|sooner| sooner + 1 < states.len()) {
                let earlier = self.escape(graph, &states[sooner], &nowhere, u64::MAX)?;
                if earlier.ending == Ending::Dry {
                    (seconds, report) = (sooner, earlier);
                    break;
                }
            }
            let caught = report.tree.iter().map(|(_, node)| units::cell_of(node.at)).collect();
            self.note(graph, node, seconds as u32, Cause::Waiting, caught)?;
        }
        Ok(())
    }

    /// For a player who goes to the node and then waits.
    fn note(
        &mut self,
        graph: &Graph,
        node: NodeId,
        seconds: u32,
        cause: Cause,
        caught: Vec<IVec2>,
    ) -> Result<(), Stop> {
        let Searcher { runner, relevance, .. } = &self.searcher;
        let rules = &runner.rules;
        let mut replay = Replay::new(&rules.name, 0, Fields::new());
        graph.survey.append_to(&mut replay, node);
        replay.push(&Input::default(), seconds * TICKS_PER_SECOND);
        let run = rerun(self.program, rules, replay, &runner.deadline.extended())?.sealed(rules);
        let bounds = rules.level.bounds;
        let inside = |cell: IVec2| cell.min(bounds.end() - 1).max(bounds.origin);
        let cell = inside(run.route.last().map_or(graph.cell(node), |centre| centre.floor().as_ivec2()));
        let area = caught.into_iter().map(inside).chain([cell]).collect();
        if let Some(new) =
            self.places.merge(Place { cell, area, cause, situation: relevance.facts(rules, &run.end).key() })
        {
            self.places.add(new, run.replay);
        }
        Ok(())
    }
}
