//! Follows the open level's file as other programs change, break or remove it. Unsaved edits are never overwritten.

mod question;
mod reading;

use playproof_level::{Level, Problem};
pub use reading::{OnDisk, Version, compare};

use crate::{Editor, saving::Then, task::Task};

#[derive(Default)]
pub struct Disk {
    /// The document, its name and its file's revision. An answer holds only while these do.
    subject: Option<(u64, Option<String>, u64)>,
    is_due: bool,
    reading: Task<OnDisk>,
    /// What the banner was last given, to take down once the file is well again.
    reported: Option<Problem>,
}

impl Editor {
    /// Compares the open level with its file, as soon as nothing else is going on.
    pub(crate) fn look_at_disk(&mut self) {
        self.disk.is_due = true;
        self.ctx.request_repaint();
    }

    pub fn is_reading_disk(&self) -> bool {
        self.disk.is_due || self.disk.reading.is_running()
    }
}

pub fn update(editor: &mut Editor) {
    let (file, document) = (editor.level_file(), &editor.document);
    let subject = Some((document.identity(), document.name.clone(), document.file_revision()));
    let is_new = editor.disk.subject.as_ref().is_none_or(|(identity, ..)| *identity != document.identity());
    if editor.disk.subject != subject {
        editor.disk.subject = subject;
        editor.disk.is_due |= std::mem::take(&mut editor.disk.reading).is_running() && !is_new;
    }
    if document.name.is_none() {
        editor.disk.is_due = false;
        return;
    }
    let is_touched =
        |path: &String| file.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
    editor.disk.is_due |= editor.changed_files.iter().any(is_touched);

    let is_busy = editor.is_saving() || editor.team.is_updating();
    if !is_busy && (editor.disk.is_due || is_new) {
        let (folder, known, is_due) = (editor.folder.clone(), document.saved().clone(), editor.disk.is_due);
        // A level that was just opened needs a second look only if its text has markers, for their ancestor.
        editor.disk.reading = Task::start(&editor.ctx, move || match is_due || reading::has_markers(&folder, &file) {
            true => compare(&folder, &file, &known),
            false => OnDisk::Same,
        });
        editor.disk.is_due = false;
    }
    let is_held = editor.dialog.is_some() || editor.hand.gesture().is_some();
    if !is_busy
        && !is_held
        && let Some(found) = editor.disk.reading.answer()
    {
        follow(editor, found);
    }
}

fn follow(editor: &mut Editor, found: OnDisk) {
    let reported = editor.disk.reported.take();
    editor.problem.take_if(|shown| reported.as_ref() == Some(&*shown));
    match found {
        OnDisk::Same if editor.document.is_unwritten() => editor.document.mark_saved(editor.document.saved().clone()),
        OnDisk::Same => {}
        OnDisk::Marked => editor.document.mark_unwritten(),
        OnDisk::Gone => {
            let gone = Problem::warning(editor.level_file(), "the file has been removed or renamed on disk");
            lose_file(editor, gone.with_help("the level is still open here, and saving writes it again"));
        }
        OnDisk::Unreadable(problem) => {
            let help = problem.help.as_ref().map(|help| format!("{help}; ")).unwrap_or_default();
            lose_file(editor, problem.with_help(format!("{help}its last good version stays open")));
        }
        OnDisk::Other(version) => meet(editor, *version, None),
    }
}

fn lose_file(editor: &mut Editor, problem: Problem) {
    editor.document.mark_unwritten();
    editor.disk.reported = Some(problem.clone());
    editor.report(problem);
}

/// Takes up the version on disk, or asks if that would lose edits. `save` carries on a save that came upon it.
pub fn meet(editor: &mut Editor, version: Version, save: Option<Then>) {
    editor.document.commit();
    let level = editor.document.level();
    if level != editor.document.saved() && *level != version.level {
        return question::ask(editor, version, save);
    }
    if !version.has_markers {
        editor.say(format!("Reloaded {}", editor.level_file()));
    }
    take_up(editor, &version, "Reload", version.level.clone());
    save.into_iter().for_each(|save| save(editor));
}

/// Records that the file holds `version`, and makes `level` the open one in a step that can be undone.
fn take_up(editor: &mut Editor, version: &Version, label: &str, level: Level) {
    editor.document.apply(label, |open| *open = level);
    editor.document.mark_saved(version.level.clone());
    if version.has_markers {
        editor.document.mark_unwritten();
    }
}
