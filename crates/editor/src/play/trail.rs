//! The trail of the user's own run. After each edit its inputs run again, and the new trail shows beside the first.

use std::sync::Arc;

use egui_phosphor::regular as icons;
use glam::Vec2;
use playproof_level::{Level, Problem};
use playproof_prove::Cancel;
use playproof_script::Program;
use playproof_sim::{Entity, Input, Log, Outcome, Replay, Rules, State, step};

use super::{Playing, timeline::Moment};
use crate::{
    Editor,
    background::{Background, Version},
    ink::{self, Ink},
};

#[derive(Default)]
pub struct Trail {
    tape: Option<Tape>,
    /// The stretch of the timeline that `tape` was taken from.
    stretch: Option<(Moment, Moment)>,
    rerun: Background<Version, Path>,
    first: Option<Path>,
    latest: Option<Path>,
}

#[derive(Clone)]
struct Tape {
    origin: Origin,
    inputs: Replay,
}

#[derive(Clone)]
enum Origin {
    /// The level's own, or a place in it.
    Start(Option<Vec2>),
    Midway(Arc<Rules>, Box<State>),
}

#[derive(Clone, PartialEq)]
pub struct Path {
    /// The centre of the player's body, in cells.
    pub points: Vec<Vec2>,
    pub outcome: Outcome,
}

impl Editor {
    /// Where the inputs of the run lead in the level as it now is.
    pub fn trail(&self) -> Option<&Path> {
        self.play.trail.latest.as_ref()
    }
}

impl Trail {
    /// Follows the latest attempt in which anything was pressed, from its start.
    pub(super) fn keep_last_attempt(&mut self, playing: &Playing) {
        let attempts = playing.timeline.attempts().iter().rev().filter(|_| playing.watching.is_none());
        let mut stretches = attempts.map(|start| playing.timeline.attempt_around(*start));
        let is_idle = |input: &Input| {
            input.players.iter().all(|one| one.buttons.0 == 0 && one.axes.iter().all(|axis| *axis == 0))
        };
        let stretch = stretches.find(|stretch| !inputs(playing, *stretch).runs.iter().all(|(_, input)| is_idle(input)));
        self.follow(playing, stretch, || Origin::Start(playing.start.at));
    }

    fn follow(&mut self, playing: &Playing, stretch: Option<(Moment, Moment)>, origin: impl FnOnce() -> Origin) {
        if self.stretch != stretch {
            self.tape = stretch.map(|stretch| Tape { origin: origin(), inputs: inputs(playing, stretch) });
            (self.stretch, self.first) = (stretch, None);
            self.latest.take_if(|_| stretch.is_none());
            self.rerun.cancel();
        }
    }
}

fn inputs(playing: &Playing, stretch: (Moment, Moment)) -> Replay {
    let mut replay = playing.blank_replay();
    playing.timeline.copy_inputs(stretch, &mut replay);
    replay
}

pub(super) fn update(editor: &mut Editor) {
    let version = Version::of(editor);
    let trail = &mut editor.play.trail;
    match &editor.play.playing {
        Some(playing) if !playing.paused || playing.fault.is_some() => {
            trail.follow(playing, None, || Origin::Start(None))
        }
        Some(playing) => {
            let (run, ahead) = (playing.run(), (playing.moment, playing.timeline.attempt_around(playing.moment).1));
            let midway = || Origin::Midway(run.rules.clone(), Box::new(run.state.clone()));
            match ahead.0 < ahead.1 && run.state.outcome == Outcome::Running {
                true => trail.follow(playing, Some(ahead), midway),
                false => trail.keep_last_attempt(playing),
            }
        }
        None => {}
    }
    for (_, path) in trail.rerun.news() {
        trail.first.get_or_insert_with(|| path.clone());
        trail.latest = Some(path);
        editor.ctx.request_repaint();
    }
    if trail.rerun.is_due(&version)
        && let Some(tape) = trail.tape.clone()
    {
        let (program, level) = (editor.program.clone(), editor.document.level().clone());
        trail.rerun.start(version, &editor.ctx, move |outbox| {
            let nowhere = |_| Path { points: Vec::new(), outcome: Outcome::Running };
            outbox.send(tape.run(&program, &level, &outbox.cancel).unwrap_or_else(nowhere));
        });
    }
}

impl Tape {
    /// A script's error ends the path.
    fn run(&self, program: &Program, level: &Level, cancel: &Cancel) -> Result<Path, Problem> {
        let (rules, mut scripts) = (program.rules(&self.inputs.level, level)?, program.scripts()?);
        let mut state = self.inputs.start(&rules);
        match &self.origin {
            Origin::Start(at) => at.iter().for_each(|at| state.place_player(&rules, *at)),
            Origin::Midway(old, midway) => state = midway.carried_over(old, &rules),
        }
        let (mut points, mut log) = (Vec::from_iter(state.player(0).map(Entity::centre)), Log::default());
        for input in self.inputs.inputs().take_while(|_| !cancel.is_cancelled()) {
            if state.outcome != Outcome::Running || step(&rules, &mut scripts, &mut state, input, &mut log).is_err() {
                break;
            }
            points.extend(state.player(0).map(Entity::centre));
        }
        Ok(Path { points, outcome: state.outcome })
    }
}

pub fn paint(editor: &Editor, ink: &mut Ink) {
    let Some(path) = editor.trail().filter(|_| editor.settings.overlays.trail) else { return };
    let before = editor.play.trail.first.as_ref().filter(|first| *first != path);
    if let Some(before) = before {
        ink.dots(&before.points, 1.5, egui::Color32::WHITE);
    }
    let Some(end) = path.points.last() else { return };
    ink.line(&path.points, 2.5, ink::PLAYED);
    ink.spot(*end, ink::PLAYED);
    let (glyph, ending) = match path.outcome {
        Outcome::Running => (icons::FOOTPRINTS, "ends here"),
        Outcome::Died => (icons::SKULL, "dies here"),
        Outcome::Finished { .. } => (icons::FLAG_CHECKERED, "finishes"),
    };
    let whose = if editor.play.playing.as_ref().is_some_and(|playing| playing.watching.is_some()) {
        "The replay"
    } else {
        "Your run"
    };
    let words = format!("{whose} {}{ending}", if before.is_some() { "now " } else { "" });
    ink.label(*end, 6.0, glyph, &words, ink::PLAYED);
}
