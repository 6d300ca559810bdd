//! Holds one action for a few ticks, and notes where the player went and what it touched.

use glam::IVec2;
use playproof_sim::{
    Entity, EntityId, Event, Outcome, Solidity, State, TICKS_PER_SECOND,
    units::{self, CELL},
};

use super::{
    Searcher,
    actions::{ActionId, IDLE},
    attempt::{Attempt, Halt},
    keys::{Facts, Resolution, rising},
    situation::Aim,
    variables::Values,
};

/// An action that gets the player nowhere new is held for at most this long.
const LONGEST_HOLD: u32 = TICKS_PER_SECOND;

/// A few ticks of one action.
#[derive(Default)]
pub(super) struct Stretch {
    pub ticks: u32,
    /// Off a spring or an enemy.
    pub thrown: bool,
    /// Whether it ended on touching a target for the first time in its situation.
    pub met_target: bool,
    /// An expendable mover that the player killed by touching it.
    pub stomped: Option<EntityId>,
    /// Whether something that does not move by itself has moved.
    pub pushed: bool,
}

impl Attempt<'_> {
    /// Holds an action until there is reason to choose again, or for the `most` ticks.
    #[inline]
    pub fn hold(
        &mut self,
        state: &mut State,
        action: ActionId,
        most: u32,
        id: u32,
        resolution: Resolution,
    ) -> Result<(Stretch, Facts), Halt> {
        let (actions, values) = (self.searcher.actions.clone(), Values::of(state));
        let mut facts = self.situations[id as usize].facts;
        let mut stretch = Stretch::default();
        let Some(&first) = state.player(0) else { return Ok((stretch, facts)) };
        let first_pose = self.searcher.relevance.pose(&self.searcher.runner.rules, state, &first, resolution);
        let (mut before, first_fixtures) =
            (first, self.searcher.relevance.fixtures(&self.searcher.runner.rules, state));
        loop {
            self.searcher.runner.step(state, &actions[action].input)?;
            (self.ticks, stretch.ticks) = (self.ticks + 1, stretch.ticks + 1);
            let Searcher { runner, relevance, .. } = &mut *self.searcher;
            if relevance.learn_reads(&runner.rules, state, &runner.log.reads) {
                return Err(Halt::Learnt);
            }
            let Some(&player) = state.player(0) else { return Ok((stretch, facts)) };
            if runner.stirred() {
                facts = relevance.facts(&runner.rules, state);
            }
            let changed = facts != self.situations[id as usize].facts;
            if !runner.log.touched.is_empty() {
                stretch.met_target = self.note_touches(state, &player, id, changed);
            }
            if state.outcome == Outcome::Died {
                self.note_watchers(state, &player, id);
                return Ok((stretch, facts));
            }
            let crossed = (self.searcher.map.anchor(&player) ^ self.searcher.map.anchor(&before))
                | (player.position ^ before.position).truncate();
            if !changed && (crossed >> 16 != IVec2::ZERO || player.on_ground != before.on_ground) {
                self.mark(id, &player, resolution != Resolution::Coarse);
            }
            if stretch.met_target && resolution != Resolution::Coarse {
                self.hard_won.insert(self.searcher.map.index_at(self.searcher.map.anchor(&player)));
            }

            let Searcher { runner, relevance, .. } = &mut *self.searcher;
            let pull = state.setup(&runner.rules, &player).gravity.signum();
            let is_flat = runner.rules.solids.is_none();
            let sinking = |body: &Entity| pull * if is_flat { body.velocity.y } else { -rising(body) };
            let turns_up = sinking(&before) >= 0 && sinking(&player) < 0;
            stretch.thrown =
                turns_up && !runner.log.touched.is_empty() && !runner.log.events.contains(&Event::Jumped(player.id));
            if stretch.thrown {
                let is_lost =
                    |id: &EntityId| state.entity(&runner.rules, *id).is_none() && relevance.is_expendable(*id);
                stretch.stomped = runner.log.touched.iter().copied().find(is_lost);
            }
            let gone = (player.position - first.position).abs();
            let is_event = changed
                || stretch.met_target
                || stretch.thrown
                || state.outcome != Outcome::Running
                || (pull != 0 && player.on_ground != before.on_ground && !player.jumping)
                || (player.coyote == 2 && !player.on_ground)
                || (before.jumping && !player.jumping)
                || gone.x >= CELL
                || gone.y >= CELL << (pull.abs() * i32::from(is_flat))
                || (gone.z >= CELL && !is_flat)
                || stretch.ticks >= most
                || self.quest.exact;
            // A script may take a few ticks to answer a button.
            let least = if relevance.unruly && action != IDLE { 16 } else { 0 };
            let is_over = || {
                (player.position == before.position && stretch.ticks >= least)
                    || stretch.ticks >= LONGEST_HOLD
                    || relevance.pose(&runner.rules, state, &player, resolution) != first_pose
            };
            if is_event || (stretch.ticks >= resolution.hold() && is_over()) {
                let touched = !runner.log.touched.is_empty();
                if relevance.learn_changes(&runner.rules, &values, state, touched, runner.removed()) {
                    return Err(Halt::Learnt);
                }
                // What was pushed or let go may still be moving, with no handler to tell of it.
                stretch.pushed = relevance.fixtures(&runner.rules, state) != first_fixtures;
                if stretch.pushed && !runner.stirred() {
                    facts = relevance.facts(&runner.rules, state);
                }
                return Ok((stretch, facts));
            }
            before = player;
        }
    }

    #[inline]
    pub fn mark(&mut self, id: u32, player: &Entity, is_hard: bool) {
        let (situation, cell) =
            (&mut self.situations[id as usize], self.searcher.map.index_at(self.searcher.map.anchor(player)));
        // To fly past a ledge is not to have reached it.
        if (player.on_ground || !self.searcher.map.is_ledge(cell)) && situation.reached.insert(cell) {
            situation.findings += 1;
            if self.searcher.map.is_foothold(cell) {
                situation.barren = 0;
            }
            if is_hard && self.searcher.map.is_foothold(cell) {
                self.hard_won.insert(cell);
            }
        }
        self.searcher.reach.insert(units::cell_of(player.position.truncate()));
        if player.on_ground && self.searcher.map.storeys.is_some() {
            self.searcher.reach.stand_at(player.place());
        }
    }

    /// A player who dies on being seen may be timed to the watcher, or to what moves across its view.
    fn note_watchers(&mut self, state: &State, player: &Entity, id: u32) {
        let Searcher { runner, relevance, map, .. } = &*self.searcher;
        for watcher in runner.log.watchers.iter().filter_map(|watcher| state.entity(&runner.rules, *watcher)) {
            let range = state.setup(&runner.rules, watcher).sight.as_ref().map_or(0, |sight| sight.range.0);
            let hides = |other: &Entity| {
                other.solidity == Solidity::Solid && other.bounds().overlaps(watcher.bounds().grown(range))
            };
            let movers = state.entities.iter().filter(|other| relevance.is_restless(other.id));
            let (cell, deaths) = (map.index_at(map.anchor(player)) as u32, &mut self.situations[id as usize].deaths);
            deaths.extend(movers.filter(|other| other.id == watcher.id || hides(other)).map(|other| (cell, other.id)));
        }
    }

    /// Returns whether the player touched a target for the first time in this situation.
    fn note_touches(&mut self, state: &State, player: &Entity, id: u32, changed: bool) -> bool {
        let (searcher, situation) = (&mut *self.searcher, &mut self.situations[id as usize]);
        let mut met_target = false;
        for other in &searcher.runner.log.touched {
            searcher.touched.insert(other.0 as usize);
            if state.outcome == Outcome::Died {
                if searcher.relevance.is_restless(*other) {
                    situation.deaths.insert((searcher.map.index_at(searcher.map.anchor(player)) as u32, *other));
                }
            } else if situation.touched.insert(other.0 as usize)
                && let Some(target) = situation.targets.iter().find(|target| target.id == *other)
            {
                if !changed && target.is_solid && searcher.relevance.reads.buttons.0 == 0 {
                    self.futile.insert(target.likeness);
                }
                (situation.findings, situation.barren) = (situation.findings + 1, 0);
                situation.is_misled |= situation.aim == Some(Aim::Errands);
                met_target = true;
            }
        }
        met_target
    }
}
