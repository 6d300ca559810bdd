//! Tries one action from one node: holds it for a few ticks, and on through a jump or a wait.

use playproof_sim::{
    Entity, EntityId, Event, Outcome, State, TICKS_PER_SECOND,
    units::{self, CELL},
};
use smallvec::SmallVec;

use super::{
    Searcher, Visit,
    actions::{ActionId, Actions, IDLE},
    attempt::{Attempt, Halt},
    bits::Key,
    guide::STRIDE,
    keys::{Facts, Resolution},
    map::anchor,
    novelty::Scrutiny,
    quest::Link,
    situation::{Aim, Lead},
    tree::NodeId,
    variables::Values,
};

/// An action that gets the player nowhere new is held for at most this long.
const LONGEST_HOLD: u32 = TICKS_PER_SECOND;
const LONGEST_FLIGHT: u32 = 5 * TICKS_PER_SECOND;
/// Each further action of a node comes this much later; and steering in the air after all else nearby.
const RETRY: u32 = STRIDE / 2;
const STEERING: u32 = 10 * STRIDE;

/// How long the player stands still while nothing new happens, and whether on past the first thing that does.
#[derive(Clone, Copy)]
struct Wait {
    ticks: u32,
    watches_on: bool,
}

impl Wait {
    const NONE: Self = Self { ticks: 0, watches_on: false };
    const PAUSE: Self = Self { ticks: 2 * TICKS_PER_SECOND, watches_on: false };
    /// Each once in a block of cells.
    const WATCH: Self = Self { ticks: 12 * TICKS_PER_SECOND, watches_on: true };
    const VIGIL: Self = Self { ticks: 180 * TICKS_PER_SECOND, watches_on: true };
}

/// A few ticks of one action.
#[derive(Default)]
struct Stretch {
    ticks: u32,
    /// Off a spring or an enemy.
    thrown: bool,
    /// Whether it ended on touching a target for the first time in its situation.
    met_target: bool,
    /// An expendable mover that the player killed by touching it.
    stomped: Option<EntityId>,
}

impl Attempt<'_> {
    pub fn plant(&mut self) -> Result<(), Halt> {
        let (state, searcher) = (self.quest.from, &*self.searcher);
        let Some(player) = state.player(0).filter(|_| state.outcome == Outcome::Running) else { return Ok(()) };
        let id = self.situation_of(state, searcher.relevance.facts(&searcher.runner.rules, state));
        let pose = self.coarse_pose(state, player);
        let key = self.situations[id as usize].key.and(pose);
        self.tree[NodeId::ROOT].pose = pose;
        self.seen.coarse.insert(key, NodeId::ROOT);
        self.note_meters(state, key);
        self.mark(id, player, false);
        self.add_lead(NodeId::ROOT, Resolution::Coarse, 0, None, false)
    }

    /// Tries the next action of the situation's best lead.
    pub fn follow_lead(&mut self, id: u32, resolution: Resolution) -> Result<(), Halt> {
        let situation = &mut self.situations[id as usize];
        let is_early = !situation.leads[0].is_empty();
        let Some(mut lead) = situation.leads[resolution as usize].pop() else { return Ok(()) };
        let Some(in_zone) = self.due(id, resolution, &lead) else {
            self.situations[id as usize].set_aside[resolution as usize].push(lead);
            return Ok(());
        };
        let (actions, started) = (self.searcher.actions.clone(), self.ticks);
        let state = self.tree.state(lead.node, &mut self.searcher.runner, &actions)?;
        let Some(&player) = state.player(0) else { return Ok(()) };
        let stands = self.stands(&state, &player);
        if let Some(wait) = self.watch_due(&lead, &player, resolution, is_early).filter(|_| stands) {
            let scrutiny = Scrutiny { resolution: Resolution::Timing, in_zone: true };
            self.try_action(lead.node, state.clone(), IDLE, scrutiny, wait)?;
        }

        let may_jump = player.on_ground || player.coyote > 1 || player.jumping || self.quest.exact;
        let is_open = |action: &ActionId| {
            Some(*action) != lead.followed && (may_jump || actions[*action].without_jump == *action)
        };
        let mut open =
            actions.in_order(lead.order).iter().zip(1..).skip(lead.tried.into()).filter(|(action, _)| is_open(action));
        let (next, has_more) = (open.next(), open.next().is_some());
        lead.tried = next.map_or(0, |(_, tried)| tried);
        self.pass_on(id, resolution, lead, has_more);
        if let Some((&action, _)) = next {
            let waits = action == IDLE && stands && resolution == Resolution::Timing;
            let wait = if waits { Wait::PAUSE } else { Wait::NONE };
            self.try_action(lead.node, state, action, Scrutiny { resolution, in_zone }, wait)?;
        }

        let spent = self.ticks - started;
        self.situations[id as usize].stalled[resolution as usize] += spent;
        match resolution {
            Resolution::Coarse => self.coarse_ticks += spent,
            _ => self.early_ticks += if is_early { spent } else { 0 },
        }
        Ok(())
    }

    fn stands(&self, state: &State, player: &Entity) -> bool {
        player.on_ground || state.setup(&self.searcher.runner.rules, player).gravity == 0
    }

    fn watch_due(&mut self, lead: &Lead, player: &Entity, resolution: Resolution, is_early: bool) -> Option<Wait> {
        let (wait, block_bits) = match resolution {
            Resolution::Timing => (Wait::WATCH, 17),
            Resolution::Fine if !is_early => (Wait::VIGIL, 19),
            _ => return None,
        };
        let node = &self.tree[lead.node];
        let is_still = player.velocity.truncate().abs().max_element() < units::speed(2.5) || player.riding.is_some();
        let block = Key(node.situation.into()).with(block_bits).with_pair(node.at >> block_bits);
        (lead.tried == 0 && is_still && self.searcher.relevance.lively && self.seen.finer.insert(block)).then_some(wait)
    }

    /// Puts a lead back, or hands it to the finer resolutions once it has no actions left.
    fn pass_on(&mut self, id: u32, resolution: Resolution, lead: Lead, has_more: bool) {
        let situation = &mut self.situations[id as usize];
        if has_more {
            let priority = if lead.priority == 0 { 0 } else { lead.priority + RETRY };
            situation.leads[resolution as usize].push(Lead { priority, handicap: lead.handicap + RETRY, ..lead });
            return;
        }
        let again = Lead { tried: 0, followed: None, priority: lead.priority.max(1), ..lead };
        match resolution {
            Resolution::Coarse if self.quest.exact => {}
            Resolution::Coarse => {
                situation.leads[Resolution::Timing as usize].extend(self.searcher.relevance.lively.then_some(again));
                situation.leads[Resolution::Fine as usize].push(again);
            }
            Resolution::Timing => situation.timed.push(again),
            Resolution::Fine => situation.leads[Resolution::Finest as usize].push(again),
            Resolution::Finest => {}
        }
    }

    fn coarse_pose(&self, state: &State, player: &Entity) -> Key {
        let Searcher { relevance, runner, .. } = &*self.searcher;
        match self.quest.exact {
            true => relevance.exact(&runner.rules, state),
            false => relevance.pose(&runner.rules, state, player, Resolution::Coarse),
        }
    }

    fn try_action(
        &mut self,
        from: NodeId,
        mut state: State,
        mut action: ActionId,
        scrutiny: Scrutiny,
        wait: Wait,
    ) -> Result<(), Halt> {
        let origin = &self.tree[from];
        let (mut id, mut footing, mut time) = (origin.situation, origin.footing, origin.time);
        // A jump is flown to its end even through states that are not new, since it may just outreach their like.
        let leaps = footing == from || state.player(0).is_some_and(|player| player.on_ground || player.coyote > 1);
        let (mut last, mut unkept) = (from, SmallVec::<[(ActionId, u32); 4]>::new());
        let (mut stomped, mut is_sure) = (Vec::new(), true);
        loop {
            let (stretch, facts) = self.hold(&mut state, action, id, scrutiny.resolution)?;
            stomped.extend(stretch.stomped);
            is_sure &= stretch.stomped.is_none() || self.quest.exact;
            time += stretch.ticks;
            match unkept.last_mut() {
                Some((held, ticks)) if *held == action => *ticks += stretch.ticks,
                _ => unkept.push((action, stretch.ticks)),
            }
            let Some(&player) =
                state.player(0).filter(|_| state.outcome != Outcome::Died && time <= self.quest.longest)
            else {
                return Ok(());
            };
            if self.quest.shunned.is_some_and(|area| area.overlaps(player.bounds())) {
                return Ok(());
            }
            let mut keep = |attempt: &mut Self| {
                let node =
                    unkept.drain(..).fold(last, |parent, (action, ticks)| attempt.tree.grow(parent, action, ticks));
                attempt.stomps.extend(stomped.drain(..).map(|mover| (node, mover)));
                node
            };
            if state.outcome.is_finished() {
                self.exits.insert(footing);
                let is_wanted = (self.quest.wanted)(&Visit { state: &state, situation: facts.key(), footing: None });
                return if is_wanted { Err(Halt::Found(keep(self))) } else { Ok(()) };
            }

            let changed = facts != self.situations[id as usize].facts;
            if changed {
                id = self.situation_of(&state, facts);
                self.mark(id, &player, false);
            }
            let stands = self.stands(&state, &player);
            let stays = stands || stretch.thrown || self.quest.exact;
            let pose = self.coarse_pose(&state, &player);
            let pose = if stretch.thrown && !self.quest.exact { pose.with(1) } else { pose };
            let situation = self.situations[id as usize].key;
            let key = situation.and(pose);
            if (self.quest.wanted)(&Visit { state: &state, situation, footing: stays.then_some(key) }) {
                return Err(Halt::Found(keep(self)));
            }
            let known = self.seen.coarse.get(&key).copied();
            let novelty = match known {
                None => Some(Resolution::Coarse),
                Some(_) if stretch.met_target => Some(Resolution::Coarse),
                Some(_) => self.novelty(&state, &player, id, key, scrutiny),
            };
            if novelty.is_some() {
                last = keep(self);
            }
            if known.is_none() {
                self.seen.coarse.insert(key, last);
                self.note_meters(&state, key);
            }
            if stays {
                let reached = known.unwrap_or(last);
                if self.quest.survey && reached != footing {
                    self.links.insert(Link { from: footing, to: reached, is_sure });
                }
                (footing, is_sure) = (reached, true);
            }

            let flies = !stays && (leaps || novelty.is_some()) && time - self.tree[from].time < LONGEST_FLIGHT;
            let waits = stands
                && !changed
                && time - self.tree[last].time < wait.ticks
                && (wait.watches_on || novelty.is_none());
            action = if player.jumping { action } else { self.searcher.actions[action].without_jump };
            if let Some(resolution) = novelty {
                let node = &mut self.tree[last];
                (node.situation, node.at, node.pose, node.footing) = (id, anchor(&player), pose, footing);
                self.tree.keep(last, &state);
                let followed = ((flies || waits) && resolution == scrutiny.resolution).then_some(action);
                let handicap = if stays || player.coyote > 1 { 0 } else { STEERING };
                // Whatever answers a touch may want a button too.
                let is_urgent = stretch.met_target && self.searcher.relevance.reads.buttons.0 != 0;
                self.add_lead(last, resolution, handicap, followed, is_urgent)?;
            }
            if !flies && !(waits && time - self.tree[from].time < 4 * wait.ticks) {
                return Ok(());
            }
        }
    }

    fn add_lead(
        &mut self,
        id: NodeId,
        resolution: Resolution,
        mut handicap: u32,
        followed: Option<ActionId>,
        is_urgent: bool,
    ) -> Result<(), Halt> {
        let (at, time, owner) = (self.tree[id].at, self.tree[id].time, self.tree[id].situation);
        self.aim(owner)?;
        let situation = &mut self.situations[owner as usize];
        let (estimate, mut heading) = self.searcher.consult(situation.guide, at)?.unwrap_or_default();
        if estimate + STRIDE / 2 < situation.best {
            (situation.best, situation.best_at, situation.stalled) = (estimate, at, [0; 4]);
        }
        // Against a clock, the time taken counts nearly as much as the way to go.
        handicap += if self.has_clocks { time * 2 } else { time / 2 };
        if resolution != Resolution::Coarse {
            let visits = self.seen.visits.entry(situation.key.with(resolution as u64).with_pair(at >> 16)).or_default();
            *visits += 1;
            handicap += *visits * STRIDE / 8;
        }
        if self.quest.variation != 0 {
            let dice = Key(self.quest.variation).with(id.0.into()).0;
            handicap += dice as u32 % (2 * STRIDE);
            heading.y = if (dice >> 32).is_multiple_of(4) { -1 } else { heading.y };
        }
        let priority = if is_urgent { 0 } else { estimate + handicap + 1 };
        let lead = Lead { priority, handicap, node: id, order: Actions::order_for(heading), tried: 0, followed };
        situation.leads[resolution as usize].push(lead);
        self.wake(owner);
        Ok(())
    }

    /// Holds an action until there is reason to choose again.
    #[inline]
    fn hold(
        &mut self,
        state: &mut State,
        action: ActionId,
        id: u32,
        resolution: Resolution,
    ) -> Result<(Stretch, Facts), Halt> {
        let (actions, values) = (self.searcher.actions.clone(), Values::of(state));
        let mut facts = self.situations[id as usize].facts;
        let mut stretch = Stretch::default();
        let Some(&first) = state.player(0) else { return Ok((stretch, facts)) };
        let first_pose = self.searcher.relevance.pose(&self.searcher.runner.rules, state, &first, resolution);
        let mut before = first;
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
                return Ok((stretch, facts));
            }
            if !changed
                && ((anchor(&player) ^ anchor(&before)) | (player.position ^ before.position).truncate()) >> 16
                    != glam::IVec2::ZERO
            {
                self.mark(id, &player, resolution != Resolution::Coarse);
            }
            if stretch.met_target && resolution != Resolution::Coarse {
                self.hard_won.insert(self.searcher.map.index_at(anchor(&player)));
            }

            let Searcher { runner, relevance, .. } = &mut *self.searcher;
            let pull = state.setup(&runner.rules, &player).gravity.signum();
            let turns_up = before.velocity.y * pull >= 0 && player.velocity.y * pull < 0;
            stretch.thrown =
                turns_up && !runner.log.touched.is_empty() && !runner.log.events.contains(&Event::Jumped(player.id));
            if stretch.thrown {
                let is_lost =
                    |id: &EntityId| state.entity(&runner.rules, *id).is_none() && relevance.is_expendable(*id);
                stretch.stomped = runner.log.touched.iter().copied().find(is_lost);
            }
            let gone = (player.position - first.position).truncate().abs();
            let is_event = changed
                || stretch.met_target
                || stretch.thrown
                || state.outcome != Outcome::Running
                || (pull != 0 && player.on_ground != before.on_ground && !player.jumping)
                || (player.coyote == 2 && !player.on_ground)
                || (before.jumping && !player.jumping)
                || gone.x >= CELL
                || gone.y >= CELL << pull.abs()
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
                if !runner.stirred()
                    && state
                        .entities
                        .iter()
                        .any(|entity| entity.player.is_none() && !relevance.is_mover(&runner.rules, entity))
                {
                    facts = relevance.facts(&runner.rules, state);
                }
                return Ok((stretch, facts));
            }
            before = player;
        }
    }

    #[inline]
    fn mark(&mut self, id: u32, player: &Entity, is_hard: bool) {
        let (situation, cell) = (&mut self.situations[id as usize], self.searcher.map.index_at(anchor(player)));
        if situation.reached.insert(cell) {
            situation.findings += 1;
            if is_hard && self.searcher.map.is_foothold(cell) {
                self.hard_won.insert(cell);
            }
        }
        self.searcher.reach.insert(units::cell_of(player.position.truncate()));
    }

    /// Returns whether the player touched a target for the first time in this situation.
    fn note_touches(&mut self, state: &State, player: &Entity, id: u32, changed: bool) -> bool {
        let (searcher, situation) = (&mut *self.searcher, &mut self.situations[id as usize]);
        let mut met_target = false;
        for other in &searcher.runner.log.touched {
            searcher.touched.insert(other.0 as usize);
            if state.outcome == Outcome::Died {
                if searcher.relevance.is_restless(*other) {
                    situation.deaths.insert((searcher.map.index_at(anchor(player)) as u32, *other));
                }
            } else if situation.touched.insert(other.0 as usize)
                && let Some(target) = situation.targets.iter().find(|target| target.id == *other)
            {
                if !changed && target.is_solid && searcher.relevance.reads.buttons.0 == 0 {
                    self.futile.insert(target.likeness);
                }
                situation.findings += 1;
                situation.is_misled |= situation.aim == Some(Aim::Errands);
                met_target = true;
            }
        }
        met_target
    }
}
