//! Keeps unsaved work in a journal outside the game, and offers it after an editor ended without asking.

mod journal;
mod offer;
mod scribe;

use std::path::PathBuf;

use egui::Key;
use egui_phosphor::regular as icons;
use playproof_level::{Files, Level, Problem};

use self::{
    journal::{Abandoned, Entry, Journal},
    scribe::Scribe,
};
use crate::{
    Document, Editor,
    commands::{CTRL_ALT, Command},
};

pub const COMMANDS: &[Command] =
    &[Command::new("Recover unsaved work…", icons::LIFEBUOY, CTRL_ALT, Key::O, offer::ask)
        .when(|editor| !editor.recovery.abandoned.is_empty())];

#[derive(Default)]
pub struct Recovery {
    /// The game that the journal is for.
    root: PathBuf,
    scribe: Option<Scribe>,
    noted: Option<Stage>,
    abandoned: Vec<Abandoned>,
}

/// Differs whenever the journal's entry would.
#[derive(PartialEq)]
struct Stage {
    name: Option<String>,
    revisions: [u64; 2],
}

impl Stage {
    fn of(document: &Document) -> Self {
        Self { name: document.name.clone(), revisions: [document.revision(), document.file_revision()] }
    }
}

/// Runs at the end of a frame, when its gesture is finished.
pub fn update(editor: &mut Editor) {
    if editor.recovery.root != editor.folder.root() {
        start(editor);
    }
    let (recovery, document) = (&mut editor.recovery, &editor.document);
    let Some(scribe) = &recovery.scribe else { return };
    // Typing is a gesture too, but one that may stay open for minutes. Only a drag waits for its end.
    let is_dragging = document.in_gesture() && editor.ctx.input(|input| input.pointer.any_down());
    let stage = Some(Stage::of(document));
    if !is_dragging && recovery.noted != stage {
        recovery.noted = stage;
        scribe.note(document.is_changed().then(|| Entry {
            name: document.name.clone(),
            saved: document.saved().clone(),
            edited: document.level().clone(),
        }));
    }
    if let Ok(failure) = scribe.failures.try_recv() {
        let warning = Problem::warning(&failure.file, format!("the recovery journal {}", failure.message));
        editor.report(warning.with_help("until it can, a crash would lose what is not saved"));
    }
}

fn start(editor: &mut Editor) {
    let Some(home) = editor.settings.journals.clone() else { return };
    let root = editor.folder.root().to_owned();
    let mut abandoned = Journal::abandoned(&home, &root);
    let is_saved = |left: &mut Abandoned| {
        let file = left.name.as_ref().and_then(|name| editor.folder.read_text(&Level::file(name)).ok());
        file.is_some() && file == left.journal.edited_text().ok()
    };
    abandoned.extract_if(.., is_saved).for_each(|mut left| left.journal.clear());
    let scribe = Some(Scribe::start(Journal::new(&home, &root), editor.ctx.clone()));
    editor.recovery = Recovery { root, scribe, noted: None, abandoned };
    offer::ask(editor);
}

impl Editor {
    /// Whether the journal has yet to take in the last gesture.
    pub fn is_journal_behind(&self) -> bool {
        let is_noted = self.recovery.noted == Some(Stage::of(&self.document));
        self.recovery.scribe.as_ref().is_some_and(|scribe| scribe.is_behind() || !is_noted)
    }

    /// The user has chosen to lose the unsaved work, so no later start offers it.
    pub(crate) fn forget_unsaved(&mut self) {
        self.recovery.noted = Some(Stage::of(&self.document));
        self.recovery.scribe.iter().for_each(|scribe| scribe.note(None));
    }
}

/// Opens the work as one unsaved step after the level as it was saved.
fn restore(editor: &mut Editor, index: usize) {
    let Entry { name, saved, edited } = match editor.recovery.abandoned.get(index).map(|left| left.journal.read()) {
        Some(Ok(entry)) => entry,
        Some(Err(problem)) => return editor.report(problem),
        None => return,
    };
    editor.forget_unsaved();
    // Its journal becomes ours, so the work is on disk all the while.
    let journal = editor.recovery.abandoned.remove(index).journal;
    editor.recovery.scribe = Some(Scribe::start(journal, editor.ctx.clone()));
    editor.set_document(Document::new(name, saved));
    editor.document.apply("Recover", |level| *level = edited);
    if !editor.document.is_changed() {
        // It was in the journal because its file had gone.
        editor.document.mark_unwritten();
    }
    editor.look_at_disk();
    editor.say("Your work is back. It is not saved yet.");
}
