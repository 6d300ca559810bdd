//! Saving the open level, on a thread of its own. If that fails, the old file is whole and the work stays open.

use std::thread::JoinHandle;

use playproof_level::{Files, Folder, Level, Manifest, Problem};

use crate::{Editor, dialogs};

/// What to do once the level is safely on disk.
pub type Then = Box<dyn FnOnce(&mut Editor)>;

#[derive(Default)]
pub struct Saving(Option<Job>);

struct Job {
    name: String,
    level: Level,
    then: Option<Then>,
    answer: std::sync::mpsc::Receiver<Result<(), Problem>>,
    thread: JoinHandle<()>,
}

impl Editor {
    pub fn is_saving(&self) -> bool {
        self.saving.0.is_some()
    }

    /// Asks for a name if the level has none. A level that equals its file is not written.
    pub(crate) fn save(&mut self, then: Option<Then>) {
        self.finish_saving();
        self.document.commit();
        match self.document.name.clone() {
            None => dialogs::save_as::ask(self, then),
            Some(_) if !self.document.is_changed() && self.folder.exists(&self.level_file()) => {
                self.say("There is nothing new to save.");
                then.into_iter().for_each(|then| then(self));
            }
            Some(name) => self.save_as(name, then),
        }
    }

    pub(crate) fn save_as(&mut self, name: String, then: Option<Then>) {
        self.finish_saving();
        let (level, folder, ctx) = (self.document.level().clone(), self.folder.clone(), self.ctx.clone());
        let (file, written) = (Level::file(&name), level.clone());
        let (sender, answer) = std::sync::mpsc::channel();
        let thread = std::thread::spawn(move || {
            let _ = sender.send(write(&folder, &file, &written));
            ctx.request_repaint();
        });
        self.saving.0 = Some(Job { name, level, then, answer, thread });
    }

    /// Waits for a save that is under way.
    pub fn finish_saving(&mut self) {
        if let Some(answer) = self.saving.0.as_ref().map(|job| job.answer.recv()) {
            conclude(self, answer.ok());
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

fn write(folder: &Folder, file: &str, level: &Level) -> Result<(), Problem> {
    folder.save(file, text_of(file, level)?.as_bytes())
}

pub fn update(editor: &mut Editor) {
    let Some(job) = &editor.saving.0 else { return };
    let has_ended = job.thread.is_finished();
    match job.answer.try_recv().ok() {
        None if !has_ended => {}
        answer => conclude(editor, answer),
    }
}

fn conclude(editor: &mut Editor, answer: Option<Result<(), Problem>>) {
    let Some(Job { name, level, then, .. }) = editor.saving.0.take() else { return };
    let file = Level::file(&name);
    match answer.unwrap_or_else(|| Err(Problem::error(&file, "cannot be saved: the writer stopped"))) {
        Ok(()) => {
            editor.document.mark_saved(level);
            editor.document.name = Some(name);
            editor.rescan();
            editor.say(format!("Saved {file}"));
            then.into_iter().for_each(|then| then(editor));
        }
        Err(problem) => dialogs::save_failed::tell(editor, problem, name, then),
    }
}
