//! Keeps the open level's proof, margin and traps up to date, on another thread after each edit.

mod arcs;
mod badge;
mod details;
pub mod heat;
mod overlay;
mod search;
pub mod stored;
pub mod switches;

pub use badge::badge;
pub use overlay::{floors, paint};
use playproof_level::Problem;
use playproof_prove::{Answer, Margin, Proof, Traps};
use playproof_sim::Replay;
use search::News;

use crate::{
    Editor,
    background::{Background, Version},
    commands::{CTRL, Command},
    ink::Region,
    play,
};

pub const WATCH: Command =
    Command::new("Watch the proof", egui_phosphor::regular::FILM_STRIP, CTRL, egui::Key::F5, watch)
        .when(|editor| editor.proof().is_some());

/// Each finding stays on show, faded, while the next is searched for.
#[derive(Default)]
pub struct Proofs {
    search: Background<Version, News>,
    /// The identity of the document that the rest is about.
    document: u64,
    answer: Option<About<(Answer, Region)>>,
    margin: Option<About<Margin>>,
    traps: Option<About<(Traps, Vec<Region>)>>,
    /// Why the level cannot run, or the script's error that the search ran into.
    fault: Option<About<Problem>>,
    last_proof: Option<Replay>,
    arcs: arcs::Arcs,
    heat: heat::Heat,
}

struct About<T> {
    version: Version,
    found: T,
}

fn current<'a, T>(editor: &Editor, about: &'a Option<About<T>>) -> Option<&'a T> {
    about.as_ref().filter(|about| about.version == Version::of(editor)).map(|about| &about.found)
}

/// Each is `None` until it is known of the level as it now is.
impl Editor {
    pub fn answer(&self) -> Option<&Answer> {
        current(self, &self.proofs.answer).map(|(answer, _)| answer)
    }

    pub fn margin(&self) -> Option<&Margin> {
        current(self, &self.proofs.margin)
    }

    pub fn traps(&self) -> Option<&Traps> {
        current(self, &self.proofs.traps).map(|(traps, _)| traps)
    }

    /// The most forgiving that is known.
    pub fn proof(&self) -> Option<&Proof> {
        self.margin().map(|margin| &margin.proof).or_else(|| self.answer()?.proof.as_ref())
    }

    pub(crate) fn search_fault(&self) -> Option<&Problem> {
        current(self, &self.proofs.fault)
    }
}

impl Proofs {
    /// For the window's title; empty for a level that has no goal.
    pub fn word(&self, editor: &Editor) -> &'static str {
        match editor.answer() {
            _ if !editor.document.level().goal => "",
            _ if editor.search_fault().is_some() => "error",
            Some(answer) => answer.verdict.word(),
            None => "checking",
        }
    }

    /// Tries `replay` first, from now on.
    pub fn prefer(&mut self, replay: Replay) {
        self.last_proof = Some(replay);
        self.search.cancel();
    }
}

fn watch(editor: &mut Editor) {
    if let Some(replay) = editor.proof().map(|proof| proof.replay.clone()) {
        play::watch(editor, "the proof", &replay);
    }
}

pub fn update(editor: &mut Editor) {
    let document = editor.document.identity();
    if editor.proofs.document != document {
        editor.proofs = Proofs { document, ..Proofs::default() };
    }
    arcs::update(editor);
    heat::update(editor);
    if !editor.document.level().goal {
        let Proofs { arcs, heat, .. } = std::mem::take(&mut editor.proofs);
        editor.proofs = Proofs { document, arcs, heat, ..Proofs::default() };
        return;
    }
    for (version, news) in editor.proofs.search.news() {
        take_in(editor, version, news);
        editor.ctx.request_repaint();
    }
    let is_unproven = editor.proofs.answer.as_ref().is_some_and(|about| about.found.0.proof.is_none());
    if is_unproven && editor.changed_files.iter().any(|path| stored::may_prove(path, editor.running_name())) {
        editor.proofs.search.cancel();
    }
    let version = Version::of(editor);
    if editor.proofs.search.is_due(&version) {
        let (program, level) = (editor.program.clone(), editor.document.level().clone());
        let (name, last_proof) = (editor.running_name().to_owned(), editor.proofs.last_proof.clone());
        let work = move |outbox: &_| search::run(&program, &name, &level, last_proof, outbox);
        editor.proofs.search.start(version, &editor.ctx, work);
    }
}

fn take_in(editor: &mut Editor, version: Version, news: News) {
    let proofs = &mut editor.proofs;
    match news {
        News::Answer(answer, reach) => {
            match &answer.proof {
                Some(proof) => proofs.last_proof = Some(proof.replay.clone()),
                None => (proofs.margin, proofs.traps) = (None, None),
            }
            // Tight spots belong to the route that they were measured on.
            proofs.margin.take_if(|old| answer.proof.as_ref().is_some_and(|new| new.route != old.found.proof.route));
            proofs.answer = Some(About { version, found: (*answer, reach) });
            if let Some(mended) = proofs.fault.take() {
                editor.problem.take_if(|shown| *shown == mended.found);
            }
        }
        News::Margin(margin) => {
            proofs.last_proof = Some(margin.proof.replay.clone());
            proofs.margin = Some(About { version, found: margin });
        }
        News::Traps(traps, areas) => proofs.traps = Some(About { version, found: (traps, areas) }),
        News::Fault(problem) => {
            proofs.answer.take_if(|answer| answer.version != version);
            (proofs.margin, proofs.traps) = (None, None);
            let before = proofs.fault.replace(About { version, found: problem.clone() });
            // One that was dismissed does not come back with each edit, and a running game shows its own.
            if before.is_none_or(|before| before.found != problem) && !editor.play.is_running() {
                editor.report(problem);
            }
        }
    }
}
