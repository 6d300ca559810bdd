//! Chooses what a situation's guide leads to: the goal, or whatever might open the way to it.

use glam::{IVec2, IVec3};
use playproof_sim::{Aabb, units::CELL};

use super::{
    Searcher,
    attempt::{Attempt, PATIENCE},
    bits::Key,
    guide::{DETOUR, Guide, STRIDE},
    keys::top_speed,
    runner::Stop,
    situation::{Aim, Target},
};

/// Beyond this, guides are let go and worked out again when needed.
const MOST_GUIDE_BYTES: usize = 48 << 20;
/// How much further the player goes to take something before trying a door, and to try the door that is on the way.
const TAKING_FIRST: u32 = 60 * STRIDE;
const MOST_ASTRAY: u32 = 120 * STRIDE;

impl Searcher {
    fn guide_to(&mut self, targets: &[(Aabb, u32)], obstacles: &[Aabb]) -> Key {
        let with_box = |key: Key, area: &Aabb| key.with_pair(area.min >> 16).with_pair((area.max - 1) >> 16);
        let key = targets.iter().fold(Key::default(), |key, (area, head)| with_box(key, area).with((*head).into()));
        let key = obstacles.iter().fold(key, with_box);
        if !self.guides.contains_key(&key) {
            let map = &self.map;
            if self.guides.len() * map.area() * 4 > MOST_GUIDE_BYTES.min(self.runner.deadline.budget.memory / 8) {
                self.guides.clear();
            }
            let cells = targets.iter().flat_map(|(area, head)| map.cells_of(*area).map(|cell| (cell, *head)));
            let solid = obstacles.iter().flat_map(|area| map.cells_of(*area));
            self.guides.insert(key, Guide::new(map, cells, solid.collect()));
        }
        key
    }

    /// The distance from a point and the way to steer there. Nothing, if the guide has been let go.
    #[inline]
    pub(super) fn consult(&mut self, guide: Option<Key>, at: IVec2) -> Result<Option<(u32, IVec3)>, Stop> {
        let Some(guide) = guide.and_then(|key| self.guides.get_mut(&key)) else { return Ok(None) };
        let estimate = guide.estimate(&self.map, at, &self.runner.deadline)?;
        Ok(Some((estimate, guide.heading(&self.map, self.map.index_at(at)))))
    }

    /// How far the player goes in so many ticks at its top speed, as a guide counts.
    #[inline]
    pub(super) fn way_in(&self, ticks: u32) -> u32 {
        (u64::from(ticks) * top_speed(&self.player) as u64 * u64::from(STRIDE) / CELL as u64)
            .min(u64::from(DETOUR) << 8) as u32
    }

    fn distance(&mut self, guide: Key, at: IVec2) -> Result<u32, Stop> {
        Ok(self.consult(Some(guide), at)?.map_or(0, |(estimate, _)| estimate))
    }
}

impl Attempt<'_> {
    /// Makes sure that the situation has a guide, and that its leads are in the order of that.
    #[inline]
    pub fn aim(&mut self, id: u32) -> Result<(), Stop> {
        let situation = &mut self.situations[id as usize];
        if situation.stall() > (8 * PATIENCE) << situation.turns.min(20) && !situation.leads[0].is_empty() {
            situation.turns += 1;
            situation.aim = Some(if situation.aim == Some(Aim::Goal) { Aim::Errands } else { Aim::Goal });
        } else if situation.guide.is_some_and(|key| self.searcher.guides.contains_key(&key)) && !situation.is_misled {
            return Ok(());
        }
        let guide = self.choose_guide(id)?;
        let situation = &mut self.situations[id as usize];
        situation.is_misled = false;
        if situation.guide.replace(guide) == Some(guide) {
            return Ok(());
        }
        (situation.best, situation.stalled) = (u32::MAX, [0; 4]);
        for heap in &mut situation.leads {
            let mut leads = std::mem::take(heap).into_vec();
            for lead in leads.iter_mut().filter(|lead| lead.priority > 0) {
                let estimate = self.searcher.distance(guide, self.tree[lead.node].at)?;
                lead.priority = estimate + lead.handicap + 1;
                situation.best = situation.best.min(estimate);
            }
            *heap = leads.into();
        }
        Ok(())
    }

    fn choose_guide(&mut self, id: u32) -> Result<Key, Stop> {
        let (searcher, situation) = (&mut *self.searcher, &mut self.situations[id as usize]);
        if let Some(point) = self.quest.toward {
            return Ok(searcher.guide_to(&[(Aabb { min: point, max: point + 1 }, 0)], &situation.obstacles));
        }
        // A survey goes everywhere, in any order.
        if self.quest.survey {
            return Ok(searcher.guide_to(&[], &[]));
        }
        let goals: Vec<_> =
            situation.targets.iter().filter(|target| target.is_goal).map(|goal| (goal.bounds, 0)).collect();
        let to_goal = searcher.guide_to(&goals, &situation.obstacles);
        let is_open = searcher.distance(to_goal, situation.best_at)? < DETOUR;
        let aim = *situation.aim.get_or_insert(if is_open { Aim::Goal } else { Aim::Errands });

        let mut errands: Vec<&Target> =
            situation.untouched().filter(|target| !self.futile.contains(&target.likeness)).collect();
        if errands.iter().any(|errand| !errand.is_restless && !errand.is_goal) {
            errands.retain(|errand| !errand.is_restless);
        }
        let mut heads = Vec::new();
        for errand in errands.iter().filter(|errand| aim == Aim::Errands && (is_open || !errand.is_goal)) {
            let middle = errand.bounds.min + (errand.bounds.max - errand.bounds.min) / 2;
            heads.push((errand.bounds, errand.is_solid.then(|| searcher.distance(to_goal, middle)).transpose()?));
        }
        if heads.is_empty() {
            return Ok(to_goal);
        }
        let nearest = heads.iter().filter_map(|(_, to_goal)| *to_goal).min().unwrap_or(0);
        let head = |to_goal: Option<u32>| to_goal.map_or(0, |far| TAKING_FIRST + (far - nearest).min(MOST_ASTRAY));
        let targets: Vec<_> = heads.into_iter().map(|(bounds, to_goal)| (bounds, head(to_goal))).collect();
        Ok(searcher.guide_to(&targets, &situation.obstacles))
    }
}
