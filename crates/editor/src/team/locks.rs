//! Locks a level on its first edit where it needs that, and warns before another's is edited.

use playproof_level::Problem;
use playproof_team::{Claim, Lock, System, WorkingCopy};

use crate::{Editor, dialogs, task::Task, widgets};

#[derive(Default)]
pub struct Locks {
    /// As the server last listed them. `None` until it has.
    pub known: Option<Vec<Lock>>,
    listing: Task<Result<Vec<Lock>, Problem>>,
    pub unlisted: Option<Problem>,
    changing: Task<Result<Claim, Problem>>,
    releasing: Task<Result<(), Problem>>,
    /// Why the open level has no lock, though one was called for.
    pub refusal: Option<String>,
    first_edit: FirstEdit,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum FirstEdit {
    #[default]
    Awaited,
    Made,
    /// A lock was asked for, or none is needed.
    SeenTo,
    /// The user knows that someone else holds it.
    Warned,
}

impl Locks {
    pub fn is_asking(&self) -> bool {
        self.listing.is_running() || self.changing.is_running() || self.releasing.is_running()
    }

    pub fn start_on_another_file(&mut self) {
        (self.first_edit, self.refusal, self.changing) = Default::default();
    }
}

pub fn on_open_level(editor: &Editor) -> Option<&Lock> {
    let file = editor.team.subject.1.as_ref()?;
    editor.team.locks.known.iter().flatten().find(|lock| lock.path == *file)
}

/// Such as `2020-01-02`.
pub fn day_of(lock: &Lock) -> &str {
    lock.since.split('T').next().unwrap_or_default()
}

/// Asks the server for its locks.
pub fn look(editor: &mut Editor) {
    if let Some(copy) = editor.team.copy.clone() {
        editor.team.locks.listing = Task::start(&editor.ctx, move || copy.locks());
    }
}

/// The same where that is called for. Most git servers have no locks, and asking one may bring up a login.
pub fn look_unasked(editor: &mut Editor) {
    let (Some(copy), Some(facts)) = (&editor.team.copy, &editor.team.facts) else { return };
    let has_locks = copy.system == System::Subversion || facts.needs_lock || editor.team.locks.known.is_some();
    if has_locks && facts.own_program.is_none() && !editor.team.locks.listing.is_running() {
        look(editor);
    }
}

fn open_file(editor: &Editor) -> Option<(WorkingCopy, String)> {
    editor.team.copy.clone().zip(editor.team.subject.1.clone())
}

pub fn claim(editor: &mut Editor) {
    let Some((copy, file)) = open_file(editor) else { return };
    editor.team.locks.refusal = None;
    editor.team.locks.changing = Task::start(&editor.ctx, move || copy.claim(&file));
}

pub fn toggle(editor: &mut Editor) {
    match open_file(editor).filter(|_| on_open_level(editor).is_some_and(|lock| lock.mine)) {
        Some((copy, file)) => editor.team.locks.releasing = Task::start(&editor.ctx, move || copy.unlock(&file)),
        None => claim(editor),
    }
}

/// A commit has let go of our locks, so the next edit is a first one again.
pub fn released(editor: &mut Editor) {
    editor.team.locks.start_on_another_file();
    editor.team.locks.known.iter_mut().for_each(|known| known.retain(|lock| !lock.mine));
}

pub fn update(editor: &mut Editor) {
    take_answers(editor);
    let locks = &mut editor.team.locks;
    if locks.first_edit == FirstEdit::Awaited && editor.document.is_changed() {
        locks.first_edit = FirstEdit::Made;
    }
    let Some(facts) = &editor.team.facts else { return };
    if locks.first_edit == FirstEdit::Made {
        locks.first_edit = FirstEdit::SeenTo;
        match (facts.needs_lock, &facts.own_program) {
            (false, _) => {}
            (true, None) => claim(editor),
            (true, Some(setting)) => {
                locks.refusal = Some(format!("Locking would run what this clone's own setting `{setting}` names."));
            }
        }
    }
    let is_held = editor.dialog.is_some() || editor.hand.gesture().is_some();
    if editor.team.locks.first_edit == FirstEdit::SeenTo
        && !is_held
        && let Some(lock) = on_open_level(editor).filter(|lock| !lock.mine).cloned()
    {
        warn(editor, lock);
    }
}

fn take_answers(editor: &mut Editor) {
    let locks = &mut editor.team.locks;
    match locks.listing.answer() {
        Some(Ok(listed)) => (locks.known, locks.unlisted) = (Some(listed), None),
        Some(Err(problem)) => locks.unlisted = Some(problem),
        None => {}
    }
    match locks.changing.answer() {
        Some(Ok(Claim::Ours)) => {
            editor.say(format!("Locked {} for you", editor.level_file()));
            look(editor);
        }
        Some(Ok(Claim::Held(lock))) => {
            let known = locks.known.get_or_insert_default();
            known.retain(|each| each.path != lock.path);
            known.push(lock);
        }
        Some(Ok(Claim::Unlocked(problem)) | Err(problem)) => locks.refusal = Some(problem.message),
        None => {}
    }
    match editor.team.locks.releasing.answer() {
        Some(Ok(())) => {
            editor.say(format!("Unlocked {}", editor.level_file()));
            look(editor);
        }
        Some(Err(problem)) => editor.report(problem),
        None => {}
    }
}

fn warn(editor: &mut Editor, lock: Lock) {
    editor.team.locks.first_edit = FirstEdit::Warned;
    editor.ask(format!("{} is working on “{}”", lock.holder, editor.document.title()), move |editor, ui| {
        ui.label(format!("It has been locked since {}.", day_of(&lock)));
        widgets::note(ui, "You can edit and save it here, but not share that until the lock is released.");
        dialogs::buttons(ui, |ui| {
            if dialogs::confirm(ui, "Take back my edits") {
                let saved = editor.document.saved().clone();
                editor.document.apply("Take back", |level| *level = saved);
                editor.team.locks.first_edit = FirstEdit::Awaited;
                ui.close();
            }
            if ui.button("Edit anyway").clicked() {
                ui.close();
            }
        });
    });
}
