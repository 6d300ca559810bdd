//! A state on its way from a node, which leaves a node of its own wherever it comes to something new.

use playproof_sim::{Entity, EntityId, Outcome, State};
use smallvec::SmallVec;

use super::{
    actions::ActionId,
    attempt::{Attempt, Halt},
    keys::Resolution,
    novelty::Scrutiny,
    quest::{Link, Visit},
    stretch::Stretch,
    tree::{NodeId, Tree},
};

pub(super) struct Trail {
    state: State,
    situation: u32,
    footing: NodeId,
    /// Ticks since the root.
    pub time: u32,
    /// The last node that was kept; and what has been held, and stomped, since.
    pub last: NodeId,
    unkept: SmallVec<[(ActionId, u32); 4]>,
    stomped: Vec<EntityId>,
    /// Whether nothing was stomped since the footing.
    is_sure: bool,
}

/// Where a stretch ended.
pub(super) struct Arrival {
    pub player: Entity,
    pub stretch: Stretch,
    /// If it is new, it is the trail's last node.
    pub novelty: Option<Resolution>,
    /// Whether it is in another situation than before.
    pub changed: bool,
    pub stands: bool,
    pub is_footing: bool,
}

impl Trail {
    #[inline]
    pub fn new(tree: &Tree, from: NodeId, state: State) -> Self {
        let (node, unkept, stomped) = (&tree[from], SmallVec::new(), Vec::new());
        let (situation, footing, time) = (node.situation, node.footing, node.time);
        Self { state, situation, footing, time, last: from, unkept, stomped, is_sure: true }
    }
}

impl Attempt<'_> {
    /// Goes on by one stretch of at `most` so many ticks. `None` where the trail ends.
    #[inline]
    pub fn advance(
        &mut self,
        trail: &mut Trail,
        action: ActionId,
        most: u32,
        scrutiny: Scrutiny,
    ) -> Result<Option<Arrival>, Halt> {
        let (stretch, facts) = self.hold(&mut trail.state, action, most, trail.situation, scrutiny.resolution)?;
        trail.stomped.extend(stretch.stomped);
        trail.is_sure &= stretch.stomped.is_none() || self.quest.exact;
        trail.time += stretch.ticks;
        match trail.unkept.last_mut() {
            Some((held, ticks)) if *held == action => *ticks += stretch.ticks,
            _ => trail.unkept.push((action, stretch.ticks)),
        }
        let (state, quest) = (&trail.state, self.quest);
        let goes_on = |player: &&Entity| {
            let is_shunned = quest.shunned.is_some_and(|area| area.overlaps(player.bounds()));
            state.outcome != Outcome::Died && trail.time <= quest.longest && !is_shunned
        };
        let Some(&player) = state.player(0).filter(goes_on) else { return Ok(None) };
        if state.outcome.is_finished() {
            self.exits.insert(trail.footing);
            let is_wanted = (quest.wanted)(&Visit { state, situation: facts.key(), footing: None });
            return if is_wanted { Err(Halt::Found(self.keep(trail))) } else { Ok(None) };
        }

        let changed = facts != self.situations[trail.situation as usize].facts;
        if changed {
            trail.situation = self.situation_of(state, facts);
            self.mark(trail.situation, &player, false);
        }
        let stands = self.stands(state, &player);
        let is_footing = stands || stretch.thrown || quest.exact;
        let pose = self.coarse_pose(state, &player);
        let pose = if stretch.thrown && !quest.exact { pose.with(1) } else { pose };
        let situation = self.situations[trail.situation as usize].key;
        let key = situation.and(pose);
        if (quest.wanted)(&Visit { state, situation, footing: is_footing.then_some(key) }) {
            return Err(Halt::Found(self.keep(trail)));
        }
        let known = self.seen.coarse.get(&key).copied();
        let novelty = match known.is_none() || stretch.met_target {
            true => Some(Resolution::Coarse),
            false => self.novelty(state, &player, trail.situation, key, scrutiny),
        };
        if novelty.is_some() {
            self.keep(trail);
        }
        if known.is_none() {
            self.seen.coarse.insert(key, trail.last);
            self.note_meters(&trail.state, key);
        }
        if is_footing {
            let reached = known.unwrap_or(trail.last);
            if quest.survey && reached != trail.footing {
                self.links.insert(Link { from: trail.footing, to: reached, is_sure: trail.is_sure });
            }
            (trail.footing, trail.is_sure) = (reached, true);
        }
        if novelty.is_some() {
            let node = &mut self.tree[trail.last];
            (node.situation, node.at, node.pose, node.footing) =
                (trail.situation, self.searcher.map.anchor(&player), pose, trail.footing);
            self.tree.keep(trail.last, &trail.state);
        }
        Ok(Some(Arrival { player, stretch, novelty, changed, stands, is_footing }))
    }

    fn keep(&mut self, trail: &mut Trail) -> NodeId {
        let node =
            trail.unkept.drain(..).fold(trail.last, |parent, (action, ticks)| self.tree.grow(parent, action, ticks));
        self.stomps.extend(trail.stomped.drain(..).map(|mover| (node, mover)));
        trail.last = node;
        node
    }
}
