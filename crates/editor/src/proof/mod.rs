//! Keeps the open level's proof up to date: a search on another thread after each edit.

mod badge;
mod overlay;

use std::sync::{Arc, mpsc};

pub use badge::badge;
pub use overlay::paint;
use playproof_level::{Game, Problem};
use playproof_prove::{Answer, Budget, Cancel, prove};
use playproof_sim::Replay;

use crate::Editor;

/// What a search is about: a revision of the level, in one load of the game.
type Subject = (u64, *const Game);

#[derive(Default)]
pub struct Proofs {
    subject: Option<Subject>,
    search: Option<Search>,
    /// The latest, which stays on show while the next is searched for.
    answer: Option<Result<Answer, Problem>>,
    /// The document that `answer` and `last_proof` are about.
    document: u64,
    last_proof: Option<Replay>,
}

struct Search {
    cancel: Cancel,
    answer: mpsc::Receiver<Result<Answer, Problem>>,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

fn subject(editor: &Editor) -> Subject {
    (editor.document.revision(), Arc::as_ptr(&editor.program.game))
}

impl Proofs {
    /// The answer, if it is about the level as it now is.
    fn current(&self, editor: &Editor) -> Option<&Result<Answer, Problem>> {
        self.answer.as_ref().filter(|_| self.search.is_none() && self.subject == Some(subject(editor)))
    }

    /// For the window's title; empty for a level that has no goal.
    pub fn word(&self, editor: &Editor) -> &'static str {
        match self.current(editor) {
            _ if !editor.document.level().goal => "",
            None => "checking",
            Some(Ok(answer)) => answer.verdict.word(),
            Some(Err(_)) => "error",
        }
    }
}

pub fn update(editor: &mut Editor) {
    if editor.proofs.document != editor.document.identity() || !editor.document.level().goal {
        editor.proofs = Proofs { document: editor.document.identity(), ..Proofs::default() };
    }
    if editor.proofs.subject != Some(subject(editor)) {
        editor.proofs.search = None;
        if editor.document.level().goal && !editor.document.in_gesture() {
            start(editor);
        }
    }
    if let Some(answer) = editor.proofs.search.as_ref().and_then(|search| search.answer.try_recv().ok()) {
        match &answer {
            Ok(Answer { proof: Some(proof), .. }) => editor.proofs.last_proof = Some(proof.replay.clone()),
            Ok(_) => {}
            Err(problem) => editor.report(problem.clone()),
        }
        (editor.proofs.search, editor.proofs.answer) = (None, Some(answer));
        editor.ctx.request_repaint();
    }
}

fn start(editor: &mut Editor) {
    let (program, level, ctx) = (editor.program.clone(), editor.document.level().clone(), editor.ctx.clone());
    let (name, earlier) = (editor.running_name().to_owned(), editor.proofs.last_proof.clone());
    let (budget, (sender, answer)) = (Budget::default(), mpsc::channel());
    editor.proofs.search = Some(Search { cancel: budget.cancel.clone(), answer });
    editor.proofs.subject = Some(subject(editor));
    std::thread::spawn(move || {
        let answer =
            program.rules(&name, &level).and_then(|rules| prove(&program, &rules, &budget, earlier.as_slice()));
        if sender.send(answer).is_ok() {
            ctx.request_repaint();
        }
    });
}
