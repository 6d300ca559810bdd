//! Other programs' files: importing, watching what was imported, and exporting. The work is done on another thread.

mod questions;
mod report;
mod sources;

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
};

use egui::Key;
use egui_phosphor::regular as icons;
use playproof_convert::{Exported, Imported};
use playproof_level::Problem;
use playproof_script::Program;
pub use report::show;

use crate::{
    Editor,
    commands::{CTRL, CTRL_ALT, CTRL_SHIFT, Command},
    feed::Feed,
};

pub const IMPORT: Command = Command::new("Import…", icons::DOWNLOAD_SIMPLE, CTRL, Key::I, questions::import);
pub const COMMANDS: &[Command] = &[
    IMPORT,
    Command::new("Import the level again", icons::ARROWS_CLOCKWISE, CTRL_SHIFT, Key::I, |editor| {
        editor.import(editor.source_of_level())
    })
    .when(|editor| editor.source_of_level().is_some()),
    Command::new("Watch the level's source", icons::EYE, CTRL_ALT, Key::I, |editor| {
        editor.source_of_level().iter().for_each(|source| editor.watch_source(source, !editor.watches_source(source)))
    })
    .when(|editor| editor.source_of_level().is_some())
    .switch(|editor| editor.source_of_level().is_some_and(|source| editor.watches_source(&source))),
    Command::new("Export the level…", icons::EXPORT, CTRL, Key::E, questions::export),
];

#[derive(Default)]
pub struct Exchange {
    /// The first is under way while `task` runs.
    queue: VecDeque<Job>,
    task: Feed<Result<Done, Problem>>,
    /// What came of the jobs, until it is dismissed.
    outcomes: Vec<(Job, Result<Done, Problem>)>,
    sources: sources::Sources,
    /// Where the file dialogs start.
    last_folder: Option<PathBuf>,
}

#[derive(Clone, PartialEq)]
struct Job {
    file: PathBuf,
    purpose: Purpose,
}

#[derive(Clone, PartialEq)]
enum Purpose {
    Import,
    /// An import that a change to a watched file brought on.
    Follow,
    Export(Box<playproof_level::Level>),
}

enum Done {
    Imported(Imported),
    Exported(Exported),
}

impl Editor {
    /// Imports the files in turn, after any that are waiting.
    pub fn import(&mut self, files: impl IntoIterator<Item = PathBuf>) {
        files.into_iter().for_each(|file| self.enqueue(&file, Purpose::Import));
    }

    /// Whether an import or an export is under way or waiting.
    pub fn is_exchanging(&self) -> bool {
        !self.exchange.queue.is_empty()
    }

    fn enqueue(&mut self, file: &Path, purpose: Purpose) {
        let exchange = &mut self.exchange;
        let job = Job { file: std::fs::canonicalize(file).unwrap_or_else(|_| file.to_owned()), purpose };
        if job.purpose != Purpose::Follow {
            exchange.last_folder = job.file.parent().map(Path::to_owned);
            exchange.outcomes.retain(|_| !exchange.queue.is_empty());
        }
        if !exchange.queue.iter().skip(1).any(|waiting| *waiting == job) {
            exchange.queue.push_back(job);
        }
        self.ctx.request_repaint();
    }
}

pub fn update(editor: &mut Editor) {
    sources::update(editor);
    if editor.exchange.task.is_running() {
        let result = editor.exchange.task.take();
        if result.is_some() || !editor.exchange.task.is_running() {
            editor.exchange.task = Feed::default();
            editor.exchange.queue.pop_front().into_iter().zip([result]).for_each(|(job, result)| {
                let stopped = || Err(Problem::error(job.file.display(), "the work on this file stopped unexpectedly"));
                let result = result.unwrap_or_else(stopped);
                conclude(editor, job, result);
            });
        }
    }
    // An import merges with the level's file, which must not change under it.
    let is_free = !editor.exchange.task.is_running() && !editor.is_saving();
    if let Some(Job { file, purpose }) = editor.exchange.queue.front().filter(|_| is_free).cloned() {
        let (folder, program) = (editor.folder.clone(), editor.program.clone());
        editor.exchange.task = Feed::start(&editor.ctx, move |give| {
            let kinds = program.kinds.schemas();
            give(match purpose {
                Purpose::Export(level) => {
                    playproof_convert::export(&level, &file, &program.game, &kinds).map(Done::Exported)
                }
                // The import before this one may have added to the game.
                _ => Program::open(folder.root())
                    .and_then(|fresh| playproof_convert::import(&file, &folder, &fresh.game, &kinds))
                    .map(Done::Imported),
            });
        });
    }
}

fn conclude(editor: &mut Editor, job: Job, result: Result<Done, Problem>) {
    if let Ok(Done::Imported(imported)) = &result {
        editor.reload(&imported.written);
        sources::imported(editor, &job, imported);
        let is_open = imported.levels.iter().any(|level| editor.document.name.as_ref() == Some(&level.name));
        let is_idle = !editor.document.is_changed() && !editor.is_covered() && !editor.play.is_running();
        match imported.levels.first() {
            Some(level) if job.purpose == Purpose::Import && is_idle && !is_open => editor.show_level(&level.name),
            _ => {}
        }
    }
    let is_quiet = matches!(&result, Ok(Done::Imported(imported)) if imported.warnings.is_empty());
    editor.exchange.outcomes.retain(|(earlier, _)| earlier.file != job.file);
    if job.purpose == Purpose::Follow && is_quiet {
        editor.say(format!("Imported {} again", file_name(&job.file)));
    } else {
        editor.exchange.outcomes.push((job, result));
    }
}

pub fn file_name(path: &Path) -> std::borrow::Cow<'_, str> {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()
}
