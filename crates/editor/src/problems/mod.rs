//! All that is wrong with the game, in one list that follows each edit. A click goes there, and a button mends it.

mod list;
mod places;
mod source;

pub use list::{PANEL, counter};
pub use places::paint;
use playproof_level::Problem;
use playproof_prove::lint::{self, Finding, Spot};
pub use source::show as show_source;

use crate::{
    Editor,
    background::{Background, Load, Version},
};

#[derive(Default)]
pub struct Problems {
    /// Of the open level as it is edited, which is known by its identity.
    level_lint: Background<Version, Vec<Finding>>,
    of_level: (u64, Vec<Finding>),
    /// Of the game as it is saved.
    game_lint: Background<Load, Vec<Finding>>,
    of_game: Vec<Finding>,
    /// A place in cells that was jumped to, and when.
    pointed: Option<(glam::Vec2, f64)>,
    source: Option<source::Source>,
}

impl Editor {
    /// Errors first, and among them those of the open level.
    pub fn findings(&self) -> Vec<Finding> {
        let running = self.script_fault().map(|fault| &fault.problem).into_iter().chain(self.search_fault());
        let mut all: Vec<Finding> = self.problems.of_level.1.clone();
        let elsewhere = |finding: &&Finding| finding.level.as_deref() != Some(self.running_name());
        all.extend(self.problems.of_game.iter().filter(elsewhere).cloned());
        let unplayed = self.playtest().into_iter().flat_map(|playtest| &playtest.problems);
        for problem in running.chain(self.refused.problems()).chain(unplayed) {
            if !all.iter().any(|listed| listed.problem == *problem) {
                all.insert(0, unlinted(problem));
            }
        }
        all.sort_by_key(|finding| !finding.problem.is_error());
        all
    }
}

fn unlinted(problem: &Problem) -> Finding {
    Finding { rule: "", problem: problem.clone(), level: None, spot: Spot::default(), fixes: Vec::new() }
}

pub fn update(editor: &mut Editor) {
    let (version, load, name) =
        (Version::of(editor), Load(editor.program.game.clone()), editor.running_name().to_owned());
    let (problems, ctx) = (&mut editor.problems, &editor.ctx);
    if problems.of_level.0 != editor.document.identity() {
        problems.of_level = (editor.document.identity(), Vec::new());
        problems.level_lint.cancel();
    }
    for (_, findings) in problems.level_lint.news() {
        problems.of_level.1 = findings;
        ctx.request_repaint();
    }
    for (_, findings) in problems.game_lint.news() {
        problems.of_game = findings;
        ctx.request_repaint();
    }
    if problems.level_lint.is_due(&version) && !editor.document.in_gesture() {
        let (program, level) = (editor.program.clone(), editor.document.level().clone());
        problems.level_lint.start(version, ctx, move |outbox| outbox.send(lint::level(&program, &name, &level)));
    }
    if editor.changed_files.iter().any(|path| !path.starts_with("replays/")) {
        problems.game_lint.cancel();
    }
    if problems.game_lint.is_due(&load) {
        let program = editor.program.clone();
        problems.game_lint.start(load, ctx, move |outbox| outbox.send(lint::game(&program)));
    }
}
