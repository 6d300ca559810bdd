//! What a situation does once it is dry at the coarse resolution.

use std::collections::BinaryHeap;

use playproof_sim::EntityId;

use super::{
    attempt::Attempt,
    bits::Bits,
    guide::STRIDE,
    keys::Resolution,
    map::Passage,
    runner::Stop,
    situation::{Lead, Situation, Zones},
    zone::{FULL_SLACK, Frontier, Zone},
};

/// A mover is a suspect if it killed the player within three cells of somewhere new.
const SUSPECT_SLACK: u8 = FULL_SLACK - 6;
const MOST_SUSPECTS: usize = 8;

impl Attempt<'_> {
    /// The resolution whose turn it is. `None` once the situation has nothing left that is worth trying.
    pub fn late_resolution(&mut self, id: u32) -> Result<Option<Resolution>, Stop> {
        let owed = |situation: &Situation| {
            let shares = [(Resolution::Timing, 1), (Resolution::Fine, 2), (Resolution::Finest, 8)];
            let open = shares.into_iter().filter(|(resolution, _)| !situation.leads[*resolution as usize].is_empty());
            open.min_by_key(|(resolution, weight)| situation.stalled[*resolution as usize] * weight)
                .map(|(owed, _)| owed)
        };
        self.refresh_zones(id)?;
        let situation = &mut self.situations[id as usize];
        if !situation.leads[0].is_empty() {
            return Ok(Some(Resolution::Coarse));
        }
        if situation.barren > self.quest.patience {
            let Situation { leads, set_aside, .. } = situation;
            leads.iter_mut().zip(set_aside).for_each(|(leads, aside)| aside.extend(leads.drain()));
        }
        if owed(situation).is_none()
            && let Some((zones, ..)) = situation.zones.take()
        {
            self.bytes -= 3 * self.searcher.map.area();
            let settled = self.settled.entry(situation.physics()).or_insert_with(|| {
                self.bytes += 2 * self.searcher.map.area();
                Zones::default()
            });
            settled.wide.absorb(&zones.wide, &situation.reached);
            settled.narrow.absorb(&zones.narrow, &situation.reached);
        }
        Ok(owed(situation))
    }

    /// Draws them again if more has been reached, but spends no longer on that than on searching.
    pub fn refresh_zones(&mut self, id: u32) -> Result<(), Stop> {
        let situation = &self.situations[id as usize];
        let is_stale = situation.zones.as_ref().is_none_or(|(_, findings, made)| {
            let can_afford = self.ticks - made > self.searcher.map.area() as u64 + self.tree.len() as u64 / 16;
            *findings != situation.findings && (can_afford || situation.leads.iter().all(BinaryHeap::is_empty))
        });
        if is_stale && !self.everywhere { self.draw_zones(id) } else { Ok(()) }
    }

    fn draw_zones(&mut self, id: u32) -> Result<(), Stop> {
        let (searcher, situation) = (&*self.searcher, &self.situations[id as usize]);
        let (map, unruly) = (&searcher.map, searcher.relevance.unruly);
        let (mut reached, mut touched) = (situation.reached.clone(), situation.touched.clone());
        for better in situation.betters.iter().filter(|_| !situation.stands_alone) {
            reached.add_all(&self.situations[*better as usize].reached);
            touched.add_all(&self.situations[*better as usize].touched);
        }
        let untouched = situation.targets.iter().filter(|target| !touched.contains(target.id.0 as usize));
        let mut targets: Vec<usize> = untouched.flat_map(|target| map.cells_of(target.bounds)).collect();
        targets.extend(self.quest.toward.map(|point| map.index_at(point)));
        // With no goal to head for, or one that wants more than a touch, anywhere new may be where the level ends.
        let goals = || situation.targets.iter().filter(|target| target.is_goal);
        if self.quest.survey || goals().all(|goal| touched.contains(goal.id.0 as usize)) {
            // Next to where it has stood, a slope, a spring or the goal may keep the player from standing.
            let stood_in = |cell: usize| map.falls && reached.contains(cell) && map.is_foothold(cell);
            let unreached = (0..map.area()).filter(|cell| map.is_foothold(*cell) && !reached.contains(*cell));
            targets.extend(unreached.filter(|cell| !map.around(*cell).any(stood_in)));
        }
        // Where scripts act by themselves, what is in the way may only need waiting for.
        let obstacles: Bits =
            situation.obstacles.iter().filter(|_| !unruly).flat_map(|area| map.cells_of(*area)).collect();
        let frontier = Frontier { map, targets, is_reached: &|cell| reached.contains(cell), obstacles: &obstacles };
        // A survey has every foothold to look for, and most of those that are left are far out of reach.
        let hardest = if self.quest.survey && !unruly { Passage::Doubtful } else { Passage::Implausible };
        let wide = Zone::around(&frontier, hardest, &searcher.runner.deadline)?;
        let narrow = match unruly || self.quest.survey {
            true => wide.clone(),
            false => Zone::around(&frontier, Passage::Doubtful, &searcher.runner.deadline)?,
        };
        let missed = self.hard_won.iter().filter(|cell| wide.slack(*cell) > 0 && !reached.contains(*cell));
        let missed = Frontier { map, targets: missed.collect(), is_reached: &|_| true, obstacles: &obstacles };
        let fruitful = Zone::around(&missed, Passage::Implausible, &searcher.runner.deadline)?;

        let mut killers: Vec<(u8, EntityId)> =
            situation.deaths.iter().map(|(cell, killer)| (FULL_SLACK - wide.slack(*cell as usize), *killer)).collect();
        killers.retain(|(short, _)| *short <= FULL_SLACK - SUSPECT_SLACK);
        killers.sort_unstable();
        let situation = &mut self.situations[id as usize];
        let mut suspects = Vec::new();
        for (_, killer) in killers {
            suspects.extend((!suspects.contains(&killer) && suspects.len() < MOST_SUSPECTS).then_some(killer));
        }
        let has_new_suspects = suspects.iter().any(|suspect| !situation.suspected.contains(suspect.0 as usize));
        suspects.iter().for_each(|suspect| _ = situation.suspected.insert(suspect.0 as usize));
        situation.suspects = suspects;

        if situation.zones.replace((Zones { wide, narrow, fruitful }, situation.findings, self.ticks)).is_none() {
            self.bytes += 3 * map.area();
        }
        for resolution in &Resolution::ALL[usize::from(!self.quest.survey)..] {
            let set_aside = std::mem::take(&mut self.situations[id as usize].set_aside[*resolution as usize]);
            let (due, rest): (Vec<Lead>, _) =
                set_aside.into_iter().partition(|lead| self.due(id, *resolution, lead).is_some());
            let situation = &mut self.situations[id as usize];
            situation.leads[*resolution as usize].extend(due);
            situation.set_aside[*resolution as usize] = rest;
        }
        if self.quest.survey {
            let situation = &mut self.situations[id as usize];
            for resolution in [Resolution::Timing, Resolution::Fine] {
                let mut leads = std::mem::take(&mut situation.leads[resolution as usize]).into_vec();
                for lead in &mut leads {
                    let cell = self.searcher.map.index_at(self.tree[lead.node].at);
                    lead.handicap = lead.handicap.min(4 * STRIDE);
                    lead.priority = situation.way_to_frontier(cell) + lead.handicap + 1;
                }
                situation.leads[resolution as usize] = leads.into();
            }
        }
        if has_new_suspects {
            let situation = &mut self.situations[id as usize];
            situation.leads[Resolution::Timing as usize].extend(situation.timed.drain(..));
        }
        Ok(())
    }

    /// `None` if a lead is not worth trying for now, and otherwise whether it is in the zone.
    #[inline]
    pub fn due(&self, id: u32, resolution: Resolution, lead: &Lead) -> Option<bool> {
        let (situation, node) = (&self.situations[id as usize], &self.tree[lead.node]);
        if self.everywhere {
            return Some(true);
        }
        if resolution == Resolution::Coarse && lead.is_detour {
            let (zones, ..) = situation.zones.as_ref()?;
            let is_near = zones.wide.slack(self.searcher.map.index_at(node.at)) > 0;
            return (is_near && situation.barren <= self.quest.patience).then_some(true);
        }
        if resolution == Resolution::Coarse {
            let was_tried =
                |better: &u32| self.seen.coarse.contains_key(&self.situations[*better as usize].key.and(node.pose));
            return (situation.stands_alone || !situation.betters.iter().any(was_tried)).then_some(true);
        }
        let Some((zones, ..)) = situation.zones.as_ref().filter(|_| situation.leads[0].is_empty() || self.quest.survey)
        else {
            return Some(true);
        };
        let (cell, settled) = (self.searcher.map.index_at(node.at), self.settled.get(&situation.physics()));
        let inside = |zone: fn(&Zones) -> &Zone| {
            let done = settled.filter(|_| zones.fruitful.slack(cell) == 0);
            zone(zones).slack(cell) > done.map_or(0, |done| zone(done).slack(cell))
        };
        match resolution {
            Resolution::Timing if !situation.suspects.is_empty() => Some(zones.wide.slack(cell) > 0),
            Resolution::Timing if self.has_clocks => Some(inside(|zones| &zones.wide)),
            Resolution::Finest => (!self.quest.survey && inside(|zones| &zones.narrow)).then_some(true),
            _ => inside(|zones| &zones.wide).then_some(true),
        }
    }
}
