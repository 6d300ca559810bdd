//! One attempt at one level, with all that is needed to show it. A copy is a point to rewind to.

use std::sync::Arc;

use glam::{UVec2, Vec2};
use playproof_level::{Fields, Problem};
use playproof_render::{Animator, Running};
use playproof_sim::{Event, Input, Log, Outcome, Replay, Rules, Scripts, State, step};
use playproof_sound::Ear;

use crate::FollowingCamera;

#[derive(Clone, Debug)]
pub struct Run {
    pub rules: Arc<Rules>,
    pub state: State,
    pub animator: Animator,
    pub camera: FollowingCamera,
    /// The inputs so far. `None` when they would not give this run again, as after a start from the middle.
    pub replay: Option<Replay>,
    /// The ticks shown since the level ended.
    pub ticks_since_end: u32,
}

impl Run {
    /// `at` puts the player's box somewhere other than its start, in cells.
    pub fn new(rules: Arc<Rules>, seed: u64, carry: &Fields, at: Option<Vec2>) -> Self {
        let mut state = State::start(&rules, seed, carry);
        at.into_iter().for_each(|at| state.place_player(&rules, at));
        let (camera, mut animator) = (FollowingCamera::new(&rules, &state), Animator::default());
        animator.turn = camera.framing.turn();
        Self {
            camera,
            replay: at.is_none().then(|| Replay::new(&rules.name, seed, carry.clone())),
            animator,
            ticks_since_end: 0,
            rules,
            state,
        }
    }

    /// One tick. Once the level has ended, only the animations and the camera go on.
    pub fn tick(&mut self, scripts: &mut dyn Scripts, input: &Input, log: &mut Log) -> Result<(), Problem> {
        self.record(input);
        step(&self.rules, scripts, &mut self.state, input, log)?;
        self.observe(&log.events);
        self.redraw(scripts, 1.0)
    }

    /// Runs the kinds' `draw` handlers, for the moment that [`Self::scene`] gives with this `blend`.
    pub fn redraw(&mut self, scripts: &mut dyn Scripts, blend: f32) -> Result<(), Problem> {
        self.animator.redraw(scripts, &self.rules, &self.state, blend)
    }

    /// Like [`Self::tick`], for a level that a screen has stepped.
    pub(crate) fn follow(&mut self, input: &Input, state: State, events: &[Event]) {
        self.record(input);
        self.state = state;
        self.observe(events);
    }

    fn record(&mut self, input: &Input) {
        if self.state.outcome != Outcome::Running {
            self.ticks_since_end = self.ticks_since_end.saturating_add(1);
        } else if let Some(replay) = self.replay.as_mut().filter(|_| self.state.tick.0 < Replay::MOST_TICKS) {
            replay.push(input, 1);
        }
    }

    fn observe(&mut self, events: &[Event]) {
        self.animator.observe(&self.rules, &self.state, events);
        self.camera.follow(&self.rules, &self.state);
        self.animator.turn = self.camera.framing.turn();
    }

    /// How fast ticks pass. Each is the same tick at any pace, so a replay needs no record of this.
    pub fn time_scale(&self) -> f32 {
        let field =
            self.rules.game.manifest.camera.time_scale.as_ref().filter(|_| self.state.outcome == Outcome::Running);
        crate::framing::players_number(&self.rules, &self.state, field).map_or(1.0, |scale| scale.clamp(0.05, 4.0))
    }

    /// Where a pixel of a viewport of this size is in the level, in cells.
    pub(crate) fn pointed_at(&self, pixel: Vec2, viewport: UVec2, blend: f32) -> glam::Vec3 {
        let (camera, middle) = (self.camera.camera(viewport, blend), viewport.as_vec2() / 2.0);
        let unturned = middle + Vec2::from_angle(-self.scene(blend).turn()).rotate(pixel - middle);
        self.rules.level.grid.to_position(camera.to_pixels(unturned)).extend(0.0)
    }

    /// Where the level is heard from, in a viewport of this size.
    pub fn ear(&self, viewport: UVec2) -> Ear {
        if let Some(player) = self.state.player(0).filter(|_| self.rules.level.is_3d()) {
            return Ear { centre: player.centre(), reach: Vec2::splat(14.0) };
        }
        let (grid, visible) = (&self.rules.level.grid, self.camera.camera(viewport, 1.0).visible());
        Ear { centre: grid.to_position(visible.centre()), reach: visible.size / grid.cell.as_vec2() / 2.0 }
    }

    /// The replay so far, sealed.
    pub fn recorded(&self) -> Option<Replay> {
        let mut replay = self.replay.clone().filter(|replay| replay.ticks() == self.state.tick.0)?;
        replay.seal(&self.rules, &self.state);
        Some(replay)
    }

    pub fn scene(&self, blend: f32) -> Running<'_> {
        Running { rules: &self.rules, state: &self.state, animator: &self.animator, blend }
    }
}
