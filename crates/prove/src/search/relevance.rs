//! Which parts of a state can matter, as far as is known. A search that learns better starts again.

use std::collections::BTreeMap;

use playproof_level::Value;
use playproof_sim::{Entity, EntityId, Handler, Reads, Rules, Setup, Solidity, State, motion::Motion};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    bits::Bits,
    habits::Habits,
    variables::{Held, Hold, Meter, Role, Values, Variable},
};

/// A number that takes more values than this, with nothing taken or opened, is a meter.
const MOST_VALUES: usize = 12;

#[derive(Default)]
struct Record {
    values: Vec<f64>,
    /// Rises less falls.
    balance: i32,
}

pub(crate) struct Relevance {
    pub reads: Reads,
    pub restless: Bits,
    pub roles: FxHashMap<Variable, Role>,
    pub personal: Vec<Variable>,
    pub meters: Vec<Meter>,
    /// The placed entities whose going matters: those that are in the way, and those that are only taken.
    pub gates: Vec<EntityId>,
    pub takings: Vec<EntityId>,
    pub targets: Vec<EntityId>,
    /// The pickups that open nothing.
    pub trinkets: Bits,
    /// Whether anything happens while the player waits.
    pub lively: bool,
    /// Whether scripts may move the player in ways that the map knows nothing of.
    pub unruly: bool,
    /// Whether gravity has always pulled the player down.
    pub falls: bool,
    /// The carried values that count even if no script of this level reads them.
    insisted: Vec<usize>,
    /// The movers that the player has turned out to need.
    minded: Bits,
    /// Those that were seen to change while no script had read them.
    overlooked: FxHashSet<Variable>,
    records: BTreeMap<Variable, Record>,
}

impl Relevance {
    pub fn new(rules: &Rules, start: &State, habits: Habits, reads: &Reads) -> Self {
        let player = start.player(0);
        let mut relevance = Self {
            reads: Reads::default(),
            restless: habits.restless,
            roles: FxHashMap::default(),
            personal: Vec::new(),
            meters: Vec::new(),
            gates: Vec::new(),
            takings: Vec::new(),
            targets: Vec::new(),
            trinkets: Bits::default(),
            lively: false,
            unruly: false,
            falls: player.is_some_and(|player| rules.first_setup(player).gravity > 0) && !rules.level.is_3d(),
            insisted: Vec::new(),
            minded: Bits::default(),
            overlooked: FxHashSet::default(),
            records: BTreeMap::new(),
        };
        for (variable, trend) in habits.trends {
            let one_way = trend.drift != 0.0 && (trend.rises == 0 || trend.rises == trend.changes);
            match variable {
                _ if one_way => relevance.add_meter(rules, start, variable, -trend.drift.signum(), trend.drift.abs()),
                Variable::Field(id, _) if player.is_none_or(|player| player.id != id) => {
                    relevance.restless.insert(id.0 as usize);
                    relevance.roles.insert(variable, Role::Local);
                }
                _ => relevance.add_personal(variable),
            }
        }
        relevance.adopt(rules, reads);
        relevance
    }

    pub fn insist_on(&mut self, rules: &Rules, slots: Vec<usize>) {
        self.insisted = slots;
        self.adopt(rules, &self.reads.clone());
    }

    pub fn mind_the_loss_of(&mut self, rules: &Rules, movers: &[EntityId]) {
        movers.iter().for_each(|id| _ = self.minded.insert(id.0 as usize));
        self.adopt(rules, &self.reads.clone());
    }

    /// Whether it is a mover whose going leaves the situation as it was.
    pub fn is_expendable(&self, id: EntityId) -> bool {
        self.is_restless(id) && self.gates.binary_search(&id).is_err() && self.takings.binary_search(&id).is_err()
    }

    fn adopt(&mut self, rules: &Rules, reads: &Reads) {
        self.reads = reads.clone();
        self.reads.carried.resize(rules.game.manifest.carry.len(), false);
        self.insisted.iter().for_each(|slot| self.reads.carried[*slot] = true);
        (self.gates, self.takings, self.targets, self.trinkets) = Default::default();
        let (mut ticks, mut rings) = (false, false);
        for entity in rules.placed.iter().map(|placed| &placed.entity) {
            let setup = rules.first_setup(entity);
            ticks |= setup.handlers.has(Handler::Tick);
            rings |= setup.handlers.has(Handler::Timer);
            if self.is_target(entity, setup) {
                self.targets.push(entity.id);
            }
            let counted = self.is_looked_for(entity) || self.gives_something(setup);
            match entity.solidity {
                _ if entity.player.is_some() => {}
                _ if self.minded.contains(entity.id.0 as usize) => self.gates.push(entity.id),
                _ if self.is_restless(entity.id) && entity.solidity == Solidity::Open && !counted => {}
                Solidity::Open if setup.hazard.is_some() && !counted => self.gates.push(entity.id),
                Solidity::Open if counted || setup.is_goal || !setup.handlers.without(Handler::Start).is_empty() => {
                    self.takings.push(entity.id)
                }
                Solidity::Open if setup.pickup.is_some() => _ = self.trinkets.insert(entity.id.0 as usize),
                Solidity::Open => {}
                Solidity::Solid | Solidity::Platform => self.gates.push(entity.id),
            }
        }
        self.unruly |= ticks || rings || reads.clock || reads.buttons.0 != 0;
        self.lively = ticks || rings || reads.clock || self.restless.count() > 0 || !self.meters.is_empty();
    }

    fn is_looked_for(&self, entity: &Entity) -> bool {
        self.reads.presence.get(entity.kind.index()) == Some(&true)
    }

    fn gives_something(&self, setup: &Setup) -> bool {
        setup.pickup.as_ref().is_some_and(|pickup| self.reads.carried[pickup.slot])
    }

    /// Whether it is worth going to.
    pub fn is_target(&self, entity: &Entity, setup: &Setup) -> bool {
        let answers = setup.handlers.has(Handler::Touch) || setup.handlers.has(Handler::Enter);
        let sought = setup.is_goal || self.gives_something(setup) || self.is_looked_for(entity);
        entity.player.is_none() && (sought || (answers && setup.hazard.is_none()))
    }

    #[inline]
    pub fn is_restless(&self, id: EntityId) -> bool {
        self.restless.contains(id.0 as usize)
    }

    /// Whether it counts only while it is near the player.
    #[inline]
    pub fn is_mover(&self, rules: &Rules, entity: &Entity) -> bool {
        if rules.placed(entity.id).is_some() {
            return self.is_restless(entity.id);
        }
        let setup = rules.first_setup(entity);
        setup.motion != Motion::Free || setup.handlers.has(Handler::Tick) || entity.velocity != glam::IVec3::ZERO
    }

    /// Whether anything can get better or worse with time.
    pub fn has_clocks(&self, rules: &Rules) -> bool {
        let rings =
            |entity: &Entity| rules.kinds[entity.kind].handlers.has(Handler::Timer) && !self.is_restless(entity.id);
        self.reads.clock || !self.meters.is_empty() || rules.placed.iter().any(|placed| rings(&placed.entity))
    }

    pub fn hold(&self, rules: &Rules, state: &State, hold: Hold) -> Held {
        let level = |meter: &Meter| Some((meter.clone(), meter.variable.number(rules, state)?));
        Held {
            meters: self.meters.iter().filter_map(level).collect(),
            clock: self.reads.clock,
            restless: self.restless.clone(),
            only: (hold == Hold::Begun).then(|| state.timers.clone()),
        }
    }

    fn add_personal(&mut self, variable: Variable) {
        self.roles.insert(variable, Role::Personal);
        self.personal.push(variable);
    }

    fn add_meter(&mut self, rules: &Rules, state: &State, variable: Variable, better: f64, seen: f64) {
        let Some(field) = variable.declaration(rules) else { return };
        let levels =
            [field.default.as_number(), variable.number(rules, state), field.max.filter(|_| field.min.is_some())];
        let span = levels.into_iter().flatten().map(f64::abs).fold(seen, f64::max);
        if self.roles.insert(variable, Role::Meter) != Some(Role::Meter) {
            self.personal.retain(|known| *known != variable);
            self.meters.push(Meter { variable, better, span });
            self.lively = true;
        }
    }

    /// Takes in what scripts have read. Returns whether keys or actions change by it.
    #[inline]
    pub fn learn_reads(&mut self, rules: &Rules, state: &State, reads: &Reads) -> bool {
        if reads.version == self.reads.version {
            return false;
        }
        let old = self.reads.clone();
        self.adopt(rules, reads);
        let now = &self.reads;
        let mattered = self.overlooked.iter().any(|variable| variable.is_read(rules, state, now));
        self.overlooked.retain(|variable| !variable.is_read(rules, state, now));
        mattered || Reads { fields: now.fields.clone(), random: now.random, version: now.version, ..old } != *now
    }

    /// Takes in what changed between two states. Returns whether keys change by it.
    pub fn learn_changes(
        &mut self,
        rules: &Rules,
        before: &Values,
        after: &State,
        touched: bool,
        removed: bool,
    ) -> bool {
        let (Some(player), mut learnt) = (after.player(0), false) else { return false };
        let setup = after.setup(rules, player);
        if !std::ptr::eq(setup, rules.first_setup(player)) {
            self.unruly = true;
            learnt |= setup.gravity <= 0 && std::mem::take(&mut self.falls);
        }
        for (variable, old, new) in before.changes(rules, after) {
            let is_players = !matches!(variable, Variable::Field(id, _) if id != player.id);
            match (self.roles.get(&variable), old, new) {
                _ if !variable.is_read(rules, after, &self.reads) => _ = self.overlooked.insert(variable),
                (Some(Role::Local | Role::Meter), ..) => {}
                _ if removed => {}
                (None, ..) if is_players && !touched => {
                    self.add_personal(variable);
                    learnt = true;
                }
                // A guard that is startled from afar is no more a new situation than one that has turned round.
                (None, ..) if !touched && matches!(variable, Variable::Field(id, _) if self.is_restless(id)) => {
                    self.roles.insert(variable, Role::Local);
                    learnt = true;
                }
                (_, Value::Number(old), Value::Number(new)) => {
                    learnt |= self.record(rules, after, variable, *old, *new)
                }
                _ => {}
            }
        }
        learnt
    }

    /// Returns whether the number has turned out to be a meter.
    fn record(&mut self, rules: &Rules, state: &State, variable: Variable, old: f64, new: f64) -> bool {
        let record = self.records.entry(variable).or_default();
        record.balance += if new > old { 1 } else { -1 };
        record.values.extend((!record.values.contains(&new)).then_some(new));
        if record.values.len() <= MOST_VALUES {
            return false;
        }
        let (better, seen) = (
            if record.balance > 0 { -1.0 } else { 1.0 },
            record.values.iter().fold(0.0, |most, value| value.abs().max(most)),
        );
        match variable {
            Variable::Carried(_) => self.add_meter(rules, state, variable, better, seen),
            // The others of its kind would each cost a new start of their own.
            Variable::Field(id, index) => {
                let kind = rules.placed[id.0 as usize].entity.kind;
                for alike in rules.placed.iter().filter(|placed| placed.entity.kind == kind) {
                    self.add_meter(rules, state, Variable::Field(alike.entity.id, index), better, seen);
                }
            }
        }
        true
    }
}
