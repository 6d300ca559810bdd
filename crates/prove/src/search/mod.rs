//! A best-first search over the real simulation, which knows nothing of particular kinds.
//!
//! States are grouped into situations (which keys are taken, which doors are open), and within one are told apart by
//! a rounded pose. The search follows a guide toward the goal, or toward whatever might change the situation. When a
//! situation runs dry it is searched again more finely, wherever something unreached is near.

mod actions;
mod aim;
mod attempt;
mod bits;
mod expand;
mod guide;
mod habits;
mod keys;
mod map;
mod novelty;
mod parking;
mod quest;
mod refine;
mod relevance;
mod runner;
mod situation;
mod storeys;
mod stretch;
mod trail;
mod tree;
mod variables;
mod zone;

use std::{rc::Rc, sync::Arc};

use playproof_level::{Fields, Problem};
use playproof_script::Program;
use playproof_sim::{EntityId, Input, Rules, Setup, State, motion::Motion, units::CELL};
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use bits::{Bits, Key};
pub(crate) use quest::{Ending, Quest, Report, Visit};
pub(crate) use runner::{Deadline, Runner, Stop, within_budget};
pub(crate) use tree::NodeId;

use crate::Reach;
use actions::Actions;
use attempt::{Attempt, Halt};
use guide::Guide;
use habits::Habits;
use keys::Resolution;
use map::Map;
use parking::Parking;
use relevance::Relevance;
use variables::Hold;

/// Ticks for a search in which no two states count as alike, and for finding out whether one is worth trying.
const EXACT_ALLOWANCE: u64 = 500_000;
const GLANCE: u64 = 600;
const MOST_PLACES_IN_A_CELL: usize = 40;
/// Ticks for the last look at a level that could be finished if there were more time.
const HURRIED_ALLOWANCE: u64 = 1_000_000;

/// What lies nearest to somewhere unreached is tried first, so what a finer search finds at all it finds soon.
const SURVEY_PATIENCE: u64 = 750_000;

/// What is known of one level, which serves any number of quests in it.
pub(crate) struct Searcher {
    pub runner: Runner,
    /// Over all quests.
    pub reach: Reach,
    pub touched: Bits,
    /// The solid objects that were gone, open or moved in some situation.
    pub yielded: Bits,
    pub relevance: Relevance,
    player: Setup,
    map: Map,
    actions: Rc<Actions>,
    guides: FxHashMap<Key, Guide>,
    may_park: bool,
    moves_in_steps: Option<bool>,
    /// How often what tells states apart has changed.
    lessons: u32,
}

impl Searcher {
    /// `None` for a level with no player.
    pub fn new(program: &Program, rules: &Arc<Rules>, deadline: Deadline) -> Result<Option<Self>, Stop> {
        let start = State::start(rules, 0, &Fields::new());
        let Some(player) = start.player(0).map(|player| rules.first_setup(player).clone()) else { return Ok(None) };
        let mut runner = Runner::new(program, rules, deadline)?;
        let habits = Habits::watch(&mut runner, &start)?;
        let relevance = Relevance::new(rules, &start, habits, &runner.log.reads);
        runner.parking = Parking::new(rules, &relevance.reads, keys::top_speed(&player));
        Ok(Some(Self {
            runner,
            reach: Reach::new(rules.level.bounds),
            touched: Bits::default(),
            yielded: Bits::default(),
            map: Map::new(rules, &player, relevance.falls),
            actions: Rc::new(Actions::new(rules, &player, &relevance.reads)),
            relevance,
            player,
            guides: FxHashMap::default(),
            may_park: true,
            moves_in_steps: None,
            lessons: 0,
        }))
    }

    /// Where the player is on the map, as a quest's `toward` and a node's `at` count.
    pub fn anchor(&self, player: &playproof_sim::Entity) -> glam::IVec2 {
        self.map.area_of(player).min + player.half
    }

    /// Where such a point is in the level, in cells.
    pub fn folded(&self, point: glam::IVec2) -> glam::Vec3 {
        self.map.folded(point)
    }

    pub fn ticks(&self) -> u64 {
        self.runner.ticks + self.runner.parking.as_ref().map_or(0, Parking::ticks)
    }

    /// From now on every state is whole. Returns whether any was not.
    pub fn stop_parking(&mut self) -> bool {
        self.may_park = false;
        self.runner.ticks = self.ticks();
        self.runner.parking.take().is_some()
    }

    pub fn is_moved_by_script(&self) -> bool {
        self.player.motion == Motion::Free
    }

    pub fn has_clocks(&self) -> bool {
        self.relevance.has_clocks(&self.runner.rules)
    }

    /// Equal for states in one situation whose players are about as far along.
    pub fn likeness(&self, state: &State) -> Key {
        let (rules, relevance) = (&self.runner.rules, &self.relevance);
        let pose = state.player(0).map(|player| relevance.pose(rules, state, player, Resolution::Fine));
        relevance.facts(rules, state).key().and(pose.unwrap_or_default())
    }

    /// Touching nothing comes first.
    pub fn actions(&self) -> Vec<Input> {
        self.actions.all.iter().map(|action| action.input.clone()).collect()
    }

    /// One search. An error is a script's fault.
    pub fn search(&mut self, quest: &Quest<'_>) -> Result<Report, Problem> {
        loop {
            self.runner.held = quest.held.map(|hold| self.relevance.hold(&self.runner.rules, quest.from, hold));
            let mut attempt = Attempt::new(self, quest);
            let halt = attempt.run();
            let mut report = attempt.into_report();
            self.runner.held = None;
            report.ending = match halt {
                Ok(()) => Ending::Dry,
                Err(Halt::Found(node)) => Ending::Found(node),
                Err(Halt::GaveUp) => Ending::GaveUp,
                Err(Halt::Stop(Stop::Spent)) => Ending::Spent,
                Err(Halt::Stop(Stop::Fault(problem))) => return Err(problem),
                Err(Halt::Learnt) => {
                    self.take_in_lessons();
                    continue;
                }
            };
            return Ok(report);
        }
    }

    /// Whether a script moves the player between so few places in a cell that its exact states can be counted.
    fn moves_in_steps(&mut self) -> Result<bool, Problem> {
        if let Some(known) = self.moves_in_steps {
            return Ok(known);
        }
        let start = State::start(&self.runner.rules, 0, &Fields::new());
        let quest =
            Quest { wanted: &|_| false, survey: true, exact: true, allowance: GLANCE, ..Quest::to_finish(&start) };
        let places: FxHashSet<_> = self.search(&quest)?.tree.iter().map(|(_, node)| node.at & (CELL - 1)).collect();
        Ok(*self.moves_in_steps.insert(places.len() <= MOST_PLACES_IN_A_CELL))
    }

    /// What a search that rounds nothing finds, if that can tell.
    fn search_exactly(&mut self, quest: &Quest<'_>) -> Result<Option<Report>, Problem> {
        if !self.is_moved_by_script() || !self.moves_in_steps()? {
            return Ok(None);
        }
        let report = self.search(&Quest { exact: true, allowance: EXACT_ALLOWANCE, ..*quest })?;
        Ok(Some(report).filter(|report| report.ending != Ending::GaveUp))
    }

    /// Rounding can lose what a script does at every tick, so an exact search has the last word where there can be one.
    fn exhaust(&mut self, quest: &Quest<'_>) -> Result<Report, Problem> {
        if self.is_moved_by_script() {
            let quick = self.search(&Quest { allowance: 4 * GLANCE, ..*quest })?;
            if matches!(quick.ending, Ending::Found(_)) {
                return Ok(quick);
            }
        }
        self.search_exactly(quest)?.map_or_else(|| self.search(quest), Ok)
    }

    /// Searches until something is found or every way of looking has run dry.
    pub fn settle(&mut self, quest: &Quest<'_>) -> Result<Report, Problem> {
        let mut report = self.exhaust(quest)?;
        // If time is all that is wrong, a tick gained anywhere on the way may be the one that is missing.
        if report.ending == Ending::Dry && !report.is_exact && self.has_clocks() {
            match self.search(&Quest { held: Some(Hold::All), ..*quest })?.ending {
                Ending::Found(_) => {
                    let hurried = self.search(&Quest { thorough: true, allowance: HURRIED_ALLOWANCE, ..*quest })?;
                    report = if hurried.ending == Ending::GaveUp { report } else { hurried };
                }
                other => report.ending = other,
            }
        }
        Ok(report)
    }

    /// Like [`Searcher::settle`], but a way that needs clocks and meters to stand still will do.
    pub fn escape(&mut self, quest: &Quest<'_>) -> Result<Report, Problem> {
        for hold in [Hold::All, Hold::Begun] {
            if self.has_clocks() {
                self.runner.met_timer = false;
                let report = self.exhaust(&Quest { held: Some(hold), ..*quest })?;
                let held_nothing =
                    !self.runner.met_timer && self.relevance.meters.is_empty() && !self.relevance.reads.clock;
                if report.ending != Ending::Dry || held_nothing {
                    return Ok(report);
                }
            }
        }
        self.exhaust(quest)
    }

    /// Visits every state that it can tell apart: all of them, if the game has few enough.
    pub fn survey(&mut self, from: &State, routes: &[Vec<(u32, Input)>]) -> Result<Report, Problem> {
        let quest =
            Quest { wanted: &|_| false, survey: true, routes, patience: SURVEY_PATIENCE, ..Quest::to_finish(from) };
        self.search_exactly(&quest)?.map_or_else(|| self.search(&quest), Ok)
    }

    /// From now on, states differ by whether these movers are gone.
    pub fn mind_the_loss_of(&mut self, movers: &[EntityId]) {
        if !movers.is_empty() {
            self.stop_parking();
            self.relevance.mind_the_loss_of(&self.runner.rules, movers);
            self.lessons += 1;
        }
    }

    fn take_in_lessons(&mut self) {
        self.lessons += 1;
        let (rules, reads) = (self.runner.rules.clone(), &self.relevance.reads);
        self.actions = Rc::new(Actions::new(&rules, &self.player, reads));
        if self.map.falls != self.relevance.falls {
            self.map = Map::new(&rules, &self.player, self.relevance.falls);
            self.guides.clear();
        }
        if self.may_park && (reads.clock || !reads.presence.is_empty()) {
            self.runner.ticks = self.ticks();
            self.runner.parking = Parking::new(&rules, reads, keys::top_speed(&self.player));
        }
    }
}
