//! Tries one action from one node: holds it for a few ticks, and on through a jump or a wait.

use playproof_sim::{Entity, Input, Outcome, State, TICKS_PER_SECOND, units};

use super::{
    Searcher,
    actions::{ActionId, Actions, IDLE},
    attempt::{Attempt, Halt},
    bits::Key,
    guide::STRIDE,
    keys::Resolution,
    novelty::Scrutiny,
    situation::Lead,
    trail::{Arrival, Trail},
    tree::NodeId,
};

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
        self.add_lead(NodeId::ROOT, Resolution::Coarse, false, None, false)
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
        self.situations[id as usize].barren +=
            if resolution == Resolution::Coarse && !lead.is_detour { 0 } else { spent };
        match resolution {
            Resolution::Coarse => self.coarse_ticks += spent,
            _ => self.early_ticks += if is_early { spent } else { 0 },
        }
        Ok(())
    }

    pub fn stands(&self, state: &State, player: &Entity) -> bool {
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

    pub fn coarse_pose(&self, state: &State, player: &Entity) -> Key {
        let Searcher { relevance, runner, .. } = &*self.searcher;
        match self.quest.exact {
            true => relevance.exact(&runner.rules, state),
            false => relevance.pose(&runner.rules, state, player, Resolution::Coarse),
        }
    }

    fn try_action(
        &mut self,
        from: NodeId,
        state: State,
        mut action: ActionId,
        scrutiny: Scrutiny,
        wait: Wait,
    ) -> Result<(), Halt> {
        let Some(&first) = state.player(0) else { return Ok(()) };
        let (started, is_coarse) = (self.tree[from].time, scrutiny.resolution == Resolution::Coarse);
        // A jump is flown to its end even through states that are not new, since it may just outreach their like.
        let leaps =
            self.tree[from].footing == from || first.on_ground || first.coyote > 1 || (first.jumping && !is_coarse);
        let (mut trail, mut was_at) = (Trail::new(&self.tree, from, state), first.position);
        while let Some(arrival) = self.advance(&mut trail, action, u32::MAX, scrutiny)? {
            let (Arrival { player, novelty, stands, changed, .. }, elapsed) = (&arrival, trail.time - started);
            let flies = !arrival.is_footing && (leaps || novelty.is_some()) && elapsed < LONGEST_FLIGHT;
            let waits = *stands
                && !changed
                && trail.time - self.tree[trail.last].time < wait.ticks
                && (wait.watches_on || novelty.is_none());
            // One who pushes something heavy takes many stretches to get out of a cell.
            let moved = player.position != std::mem::replace(&mut was_at, player.position);
            let is_slow =
                trail.last == from && self.searcher.map.anchor(player) >> 16 == self.searcher.map.anchor(&first) >> 16;
            let creeps = is_coarse
                && *stands
                && !self.quest.exact
                && moved
                && (is_slow || arrival.stretch.pushed)
                && elapsed < LONGEST_FLIGHT;
            action = if player.jumping { action } else { self.searcher.actions[action].without_jump };
            let followed = ((flies || waits) && *novelty == Some(scrutiny.resolution)).then_some(action);
            self.lead_on_from(&trail, &arrival, followed)?;
            if !(flies || creeps || (waits && elapsed < 4 * wait.ticks)) {
                break;
            }
        }
        Ok(())
    }

    /// Plays a route from the root, so that the search goes on from all along it.
    pub fn follow_route(&mut self, route: &[(u32, Input)]) -> Result<(), Halt> {
        let mut trail = Trail::new(&self.tree, NodeId::ROOT, self.quest.from.clone());
        let scrutiny = Scrutiny { resolution: Resolution::Coarse, in_zone: true };
        for (ticks, input) in route {
            let Some(action) = self.searcher.actions.all.iter().position(|action| action.input == *input) else {
                break;
            };
            let until = trail.time + ticks;
            while trail.time < until {
                let most = until - trail.time;
                let Some(arrival) = self.advance(&mut trail, action as ActionId, most, scrutiny)? else {
                    return Ok(());
                };
                self.lead_on_from(&trail, &arrival, None)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn lead_on_from(&mut self, trail: &Trail, arrival: &Arrival, followed: Option<ActionId>) -> Result<(), Halt> {
        let Some(resolution) = arrival.novelty else { return Ok(()) };
        let steers = !arrival.is_footing && arrival.player.coyote <= 1;
        // Whatever answers a touch may want a button too.
        let is_urgent = arrival.stretch.met_target && self.searcher.relevance.reads.buttons.0 != 0;
        self.add_lead(trail.last, resolution, steers, followed, is_urgent)
    }

    fn add_lead(
        &mut self,
        id: NodeId,
        resolution: Resolution,
        steers: bool,
        followed: Option<ActionId>,
        is_urgent: bool,
    ) -> Result<(), Halt> {
        let (at, time, owner) = (self.tree[id].at, self.tree[id].time, self.tree[id].situation);
        self.aim(owner)?;
        let situation = &mut self.situations[owner as usize];
        let (mut estimate, mut heading) = self.searcher.consult(situation.guide, at)?.unwrap_or_default();
        if self.quest.survey && resolution != Resolution::Coarse {
            estimate = situation.way_to_frontier(self.searcher.map.index_at(at));
        }
        if estimate + STRIDE / 2 < situation.best {
            (situation.best, situation.best_at, situation.stalled) = (estimate, at, [0; 4]);
        }
        // Against a clock, the time taken counts nearly as much as the way to go, unless the player drifts and so
        // seldom keeps its top speed up.
        let hurries =
            self.has_clocks && !matches!(self.searcher.player.motion, playproof_sim::motion::Motion::Flying(_));
        let mut handicap = u32::from(steers) * STEERING + self.searcher.way_in(time) / if hurries { 4 } else { 16 } * 3;
        if self.quest.survey && resolution != Resolution::Coarse {
            handicap = u32::from(steers) * STRIDE;
        }
        if resolution != Resolution::Coarse {
            let visits = self.seen.visits.entry(situation.key.with(resolution as u64).with_pair(at >> 16)).or_default();
            *visits += 1;
            handicap += *visits * STRIDE / 8;
            // When a jump starts matters far more often than when it is steered.
            handicap += if resolution == Resolution::Timing && steers { 3 * STEERING } else { 0 };
        }
        if self.quest.variation != 0 {
            let dice = Key(self.quest.variation).with(id.0.into()).0;
            handicap += dice as u32 % (2 * STRIDE);
            heading.y = if (dice >> 32).is_multiple_of(4) { -1 } else { heading.y };
        }
        let priority = if is_urgent { 0 } else { estimate + handicap + 1 };
        let is_detour = self.quest.survey && steers && resolution == Resolution::Coarse;
        let lead =
            Lead { priority, handicap, node: id, order: Actions::order_for(heading), tried: 0, followed, is_detour };
        situation.leads[resolution as usize].push(lead);
        self.wake(owner);
        Ok(())
    }
}
