//! A level being played in the editor: at any moment of its timeline, and kept up with each edit.

use std::{sync::Arc, time::Duration};

use playproof_level::{Level, Problem};
use playproof_player::{FollowingCamera, Key, Phase, Run, Session, Start};
use playproof_render::Animator;
use playproof_script::{Luau, Program};
use playproof_sim::{EntityId, Event, Input, Log, Replay, Rules, TICKS_PER_SECOND, Tick, World};

use super::timeline::{Moment, Timeline};
use crate::debug::timing::{self, Culprit, Timing};

/// A script's error. Play stands just before the tick in which it happens.
pub struct Fault {
    pub problem: Problem,
    pub tick: Tick,
    pub culprit: Option<Culprit>,
}

pub struct Playing {
    /// Its run is the one on show, always under the present rules.
    pub session: Session,
    pub timeline: Timeline,
    pub moment: Moment,
    pub paused: bool,
    pub fault: Option<Fault>,
    /// What the recorded inputs are, such as `the proof`, until the user takes over.
    pub watching: Option<String>,
    /// The entity that the debugger shows.
    pub picked: Option<EntityId>,
    /// Kept only while it is on show, since each tick then runs twice.
    pub timing: Option<Timing>,
    /// What scripts have printed and emitted, until the console takes it.
    pub output: Vec<(Tick, Event)>,
    /// The events of the ticks that were played, until they are sounded.
    pub unheard: Vec<Event>,
    pub start: Start,
    program: Program,
    /// For the console and for measuring.
    scripts: Luau,
    held: Vec<Key>,
    /// Whether the timeline has yet to be told that the run on show was edited or carried over.
    differs: bool,
}

impl Playing {
    pub fn new(program: &Program, level: &Level, start: Start) -> Result<Self, Problem> {
        let mut session = Session::new(program, Start { edited: Some(level.clone()), ..start.clone() })?;
        // The timeline has the inputs, and each copy of the run would repeat them.
        session.run.replay = None;
        Ok(Self {
            timeline: Timeline::new(&session.run, program),
            moment: 0,
            paused: false,
            fault: None,
            watching: None,
            picked: session.run.state.player(0).map(|player| player.id),
            timing: None,
            output: Vec::new(),
            unheard: Vec::new(),
            scripts: program.scripts()?,
            program: program.clone(),
            held: Vec::new(),
            differs: false,
            session,
            start,
        })
    }

    pub fn run(&self) -> &Run {
        &self.session.run
    }

    /// Whether recorded inputs lie ahead.
    pub fn is_replaying(&self) -> bool {
        self.moment < self.timeline.end()
    }

    /// An empty replay that begins as this run's attempts do.
    pub fn blank_replay(&self) -> Replay {
        Replay::new(&self.start.level, self.start.seed, self.start.carry.clone())
    }

    /// While it replays, pressing one of the game's keys takes over.
    pub fn set_key(&mut self, key: Key, down: bool) {
        let was_down = self.held.contains(&key);
        self.held.retain(|held| *held != key);
        self.held.extend(down.then_some(key));
        if !self.paused {
            self.session.keyboard.set(key, down);
            if down && !was_down && self.is_replaying() && self.session.keyboard.binds(key) {
                self.take_over();
            }
        }
    }

    pub fn release_keys(&mut self) {
        self.held.clear();
        self.hold_keys();
    }

    fn hold_keys(&mut self) {
        self.session.keyboard.release_all();
        self.held.iter().for_each(|key| self.session.keyboard.set(*key, true));
    }

    pub fn resume(&mut self) {
        (self.paused, self.fault) = (false, None);
        self.hold_keys();
    }

    /// Drops the inputs that lie ahead, and plays on from here.
    pub fn take_over(&mut self) {
        self.timeline.cut(self.moment);
        self.watching = None;
        self.resume();
    }

    pub fn restart(&mut self) {
        self.take_over();
        self.timeline.push(&Input::default(), 1);
        self.moment += 1;
        self.session.restart();
        self.begin_attempt();
    }

    fn begin_attempt(&mut self) {
        (self.session.run.replay, self.differs) = (None, false);
        self.timeline.restart(&self.session.run, &self.program);
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.unheard.clear();
        for _ in 0..self.session.ticks_due(elapsed) {
            if !self.paused {
                self.tick();
            }
        }
    }

    /// One tick on, with the keys that are held unless an input is recorded for it.
    pub fn step(&mut self) {
        self.resume();
        self.tick();
        self.paused = true;
    }

    fn tick(&mut self) {
        if self.is_replaying() {
            self.measure(&self.timeline.input(self.moment).cloned().unwrap_or_default());
            let events = self.seek(self.moment + 1);
            let tick = self.run().state.tick;
            self.unheard.extend_from_slice(&events);
            return self.output.extend(events.into_iter().filter(is_told).map(|event| (tick, event)));
        }
        self.settle();
        let (input, before) = (self.session.take_input(), self.run().state.tick);
        self.measure(&input);
        self.session.tick(&input);
        self.session.take_printed();
        self.unheard.extend_from_slice(self.session.events());
        let told = self.session.events().iter().filter(|event| is_told(event));
        self.output.extend(told.map(|event| (Tick(before.0 + 1), event.clone())));
        // Once the level is finished and that has been seen, there is nothing to come back to.
        if self.run().ticks_since_end > 2 * TICKS_PER_SECOND {
            return;
        }
        self.timeline.push(&input, 1);
        if let Phase::Fault(problem) = self.session.phase() {
            // That clears the session's fault. The run is then put back.
            self.session.restart();
            return self.stop_at(self.moment, problem);
        }
        self.moment += 1;
        match self.run().state.tick < before {
            true => self.begin_attempt(),
            false => self.timeline.pass(self.moment, &self.session.run, &self.program),
        }
    }

    fn measure(&mut self, input: &Input) {
        if let Some(timing) = &mut self.timing {
            timing.measure(&self.session.run, &mut self.scripts, input);
        }
    }

    fn stop_at(&mut self, moment: Moment, problem: Problem) {
        if let Ok(run) = self.timeline.run_at(moment, &mut Log::default()) {
            self.show(moment, run);
        }
        let input = self.timeline.input(moment).cloned().unwrap_or_default();
        let culprit = timing::culprit(&self.session.run, &mut self.scripts, &input);
        self.picked = culprit.as_ref().map(|culprit| culprit.entity).or(self.picked);
        self.fault = Some(Fault { problem, tick: Tick(self.run().state.tick.0 + 1), culprit });
        self.paused = true;
    }

    /// Goes to a moment, or to just before a script's error on the way. Returns the events of the last tick.
    pub fn seek(&mut self, moment: Moment) -> Vec<Event> {
        let (moment, mut log) = (moment.clamp(self.timeline.first(), self.timeline.end()), Log::default());
        self.fault = None;
        match self.timeline.run_at(moment, &mut log) {
            Ok(run) => self.show(moment, run),
            Err((before, problem)) => self.stop_at(before, problem),
        }
        log.events
    }

    fn show(&mut self, moment: Moment, run: Run) {
        let rules = self.run().rules.clone();
        self.differs = !Arc::ptr_eq(&run.rules, &rules);
        (self.moment, self.session.run) = (moment, if self.differs { carried_over(run, &rules) } else { run });
    }

    /// Lets the timeline go on from the run that is on show.
    pub fn settle(&mut self) {
        if std::mem::take(&mut self.differs) {
            self.timeline.rewrite(self.moment, &self.session.run, &self.program);
        }
    }

    /// Carries the run over to the level and the game as they now are. If they cannot run, the old ones run on.
    pub fn follow(&mut self, program: &Program, level: &Level) -> Result<(), Problem> {
        let mut session = Session::new(program, Start { edited: Some(level.clone()), ..self.start.clone() })?;
        self.scripts = program.scripts()?;
        let (old, rules) = (self.run().clone(), session.run.rules.clone());
        self.picked = self.picked.and_then(|id| rules.entity_of(old.rules.placed(id)?.object.id));
        session.run = carried_over(old, &rules);
        (self.session, self.program, self.fault, self.differs) = (session, program.clone(), None, true);
        self.timing = None;
        self.hold_keys();
        self.settle();
        Ok(())
    }

    /// Changes the running level by hand.
    pub fn tweak<R>(&mut self, change: impl FnOnce(&mut World<'_>, &mut Luau) -> R) -> R {
        let (Run { rules, state, .. }, mut log) = (&mut self.session.run, Log::default());
        let before = state.clone();
        let result = change(&mut World { rules, state, log: &mut log }, &mut self.scripts);
        self.output.extend(log.events.into_iter().map(|event| (before.tick, event)));
        if *state != before {
            self.differs = true;
            self.settle();
        }
        result
    }
}

fn is_told(event: &Event) -> bool {
    matches!(event, Event::Printed(_) | Event::Named { .. })
}

fn carried_over(mut run: Run, rules: &Arc<Rules>) -> Run {
    run.state = run.state.carried_over(&run.rules, rules);
    if (run.rules.level.bounds, run.rules.level.grid) != (rules.level.bounds, rules.level.grid) {
        run.camera = FollowingCamera::new(rules, &run.state);
    }
    // It holds entities by their old ids and kinds.
    run.animator = Animator::default();
    run.animator.observe(rules, &run.state, &[]);
    run.rules = rules.clone();
    run
}
