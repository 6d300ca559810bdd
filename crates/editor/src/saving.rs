//! Saving the open level, on a thread of its own. If that fails, the old file is whole and the work stays open.

use playproof_level::{Files, Folder, Level, Manifest, Problem};
use playproof_team::WorkingCopy;

use crate::{
    Editor, dialogs,
    disk::{self, OnDisk, Version},
    task::Task,
};

/// What to do once the level is safely on disk.
pub type Then = Box<dyn FnOnce(&mut Editor)>;

#[derive(Default)]
pub struct Saving(Option<Job>);

struct Job {
    name: String,
    level: Level,
    /// That of the document.
    identity: u64,
    then: Option<Then>,
    task: Task<Result<Outcome, Problem>>,
}

enum Outcome {
    Written,
    Untouched,
    /// Another program wrote the file since it was read, so it was left alone.
    Overtaken(Box<Version>),
    /// The same, but what it wrote is no level.
    Unreadable(Problem),
}

impl Editor {
    pub fn is_saving(&self) -> bool {
        self.saving.0.is_some()
    }

    /// Asks for a name if the level has none. A level that equals its file is not written.
    pub(crate) fn save(&mut self, then: Option<Then>) {
        self.finish_saving();
        match self.document.name.clone() {
            None => dialogs::save_as::ask(self, then),
            Some(name) => self.save_as(name, then),
        }
    }

    pub(crate) fn save_as(&mut self, name: String, then: Option<Then>) {
        self.finish_saving();
        let known = (self.document.name.as_ref() == Some(&name)).then(|| self.document.saved().clone());
        self.save_over(name, known, then);
    }

    /// Replaces the file if it still holds `known`; with no `known`, whatever it holds.
    pub(crate) fn save_over(&mut self, name: String, known: Option<Level>, then: Option<Then>) {
        self.document.commit();
        let (level, folder) = (self.document.level().clone(), self.folder.clone());
        let (file, written) = (Level::file(&name), level.clone());
        let task = Task::start(&self.ctx, move || write(&folder, &file, &written, known.as_ref()));
        self.saving.0 = Some(Job { name, level, identity: self.document.identity(), then, task });
    }

    /// Waits for a save that is under way.
    pub fn finish_saving(&mut self) {
        while let Some(job) = &mut self.saving.0 {
            let answer = job.task.wait();
            conclude(self, answer);
        }
    }

    /// Puts a level at the end of the game's order of play, unless it is there.
    pub(crate) fn list_level(&mut self, name: &str) -> Result<(), Problem> {
        let text = self.folder.read_text(Manifest::FILE)?;
        let mut levels = Manifest::parse(&text)?.levels;
        if !levels.iter().any(|listed| listed == name) {
            levels.push(name.to_owned());
            self.folder.save(Manifest::FILE, Manifest::with_levels(&text, &levels)?.as_bytes())?;
            self.set_program(playproof_script::Program::open(self.folder.root())?);
        }
        Ok(())
    }
}

/// The level's text, unless it is past a limit and so could not be opened again.
pub fn text_of(file: &str, level: &Level) -> Result<String, Problem> {
    level.check_limits().map_err(|why| Problem::error(file, format!("cannot be saved: {why}")))?;
    Ok(level.to_text())
}

fn write(folder: &Folder, file: &str, level: &Level, known: Option<&Level>) -> Result<Outcome, Problem> {
    let mut was_conflicted = known.is_some_and(|known| !known.conflicts.is_empty());
    match known.map(|known| disk::compare(folder, file, known)) {
        Some(OnDisk::Same) if known == Some(level) => return Ok(Outcome::Untouched),
        Some(OnDisk::Other(version)) => return Ok(Outcome::Overtaken(version)),
        Some(OnDisk::Unreadable(problem)) => return Ok(Outcome::Unreadable(problem)),
        Some(OnDisk::Marked) => was_conflicted = true,
        Some(OnDisk::Same | OnDisk::Gone) | None => {}
    }
    let (text, copy) = (text_of(file, level)?, WorkingCopy::open(folder.root()).ok());
    // A lock is asked for on the first edit. Saving here never waits for the server's answer.
    if let Some(copy) = copy.as_ref().filter(|copy| known.is_some() && copy.awaits_lock(file)) {
        copy.edit_anyway(file)?;
    }
    folder.save(file, text.as_bytes())?;
    if was_conflicted && level.conflicts.is_empty() {
        // The level is saved either way, and a commit tells them again.
        let _ = copy.map(|copy| copy.mark_resolved(file));
    }
    Ok(Outcome::Written)
}

pub fn update(editor: &mut Editor) {
    let Some(job) = &mut editor.saving.0 else { return };
    let answer = job.task.answer();
    if !job.task.is_running() {
        conclude(editor, answer);
    }
}

fn conclude(editor: &mut Editor, answer: Option<Result<Outcome, Problem>>) {
    let Some(Job { name, level, identity, then, .. }) = editor.saving.0.take() else { return };
    let file = Level::file(&name);
    match answer.unwrap_or_else(|| Err(Problem::error(&file, "cannot be saved: the writer stopped"))) {
        Err(problem) if identity != editor.document.identity() => editor.report(problem),
        _ if identity != editor.document.identity() => {}
        Ok(outcome @ (Outcome::Written | Outcome::Untouched)) => {
            editor.document.mark_saved(level);
            editor.document.name = Some(name);
            editor.rescan();
            editor.say(match outcome {
                Outcome::Written => format!("Saved {file}"),
                _ => "There is nothing new to save.".to_owned(),
            });
            then.into_iter().for_each(|then| then(editor));
        }
        Ok(Outcome::Overtaken(version)) => disk::meet(editor, *version, Some(Box::new(|editor| editor.save(then)))),
        Ok(Outcome::Unreadable(problem)) => dialogs::save_failed::tell(editor, problem, name, true, then),
        Err(problem) => dialogs::save_failed::tell(editor, problem, name, false, then),
    }
}
