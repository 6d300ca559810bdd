//! Runs an update, a commit or the driver's setup behind the editor, one at a time, and says how it ended.

use playproof_level::{Level, Problem};
use playproof_team::WorkingCopy;

use crate::{Editor, task::Task};

#[derive(Default)]
pub struct Sharing {
    /// Such as `Updating…`.
    doing: &'static str,
    task: Task<Result<Done, Problem>>,
    /// During an update: the document, and what its file held at the start.
    before_update: Option<(u64, Level)>,
}

enum Done {
    /// With the files that conflict.
    Updated(Vec<String>),
    Committed {
        is_shared: bool,
    },
    Registered,
}

impl Sharing {
    pub fn doing(&self) -> Option<&'static str> {
        self.task.is_running().then_some(self.doing)
    }

    pub fn is_updating(&self) -> bool {
        self.task.is_running() && self.before_update.is_some()
    }
}

fn start(
    editor: &mut Editor,
    doing: &'static str,
    work: impl FnOnce(WorkingCopy) -> Result<Done, Problem> + Send + 'static,
) {
    if let Some(copy) = editor.team.copy.clone() {
        editor.team.sharing = Sharing { doing, task: Task::start(&editor.ctx, || work(copy)), before_update: None };
    }
}

pub fn pull(editor: &mut Editor) {
    editor.finish_saving();
    start(editor, "Updating…", |copy| copy.update().map(Done::Updated));
    editor.team.sharing.before_update = Some((editor.document.identity(), editor.document.saved().clone()));
}

/// Under git, `is_shared` pushes too.
pub fn commit(editor: &mut Editor, message: String, is_shared: bool) {
    start(editor, "Committing…", move |copy| {
        copy.commit(&message)?;
        if is_shared {
            copy.push()?;
        }
        Ok(Done::Committed { is_shared })
    });
}

pub fn register(editor: &mut Editor) {
    let program = std::env::current_exe().unwrap_or_else(|_| "playproof".into());
    start(editor, "Setting up…", move |copy| copy.register_driver(&program).map(|()| Done::Registered));
}

pub fn update(editor: &mut Editor) {
    if editor.is_saving() {
        return;
    }
    let Some(answer) = editor.team.sharing.task.answer() else { return };
    let before = editor.team.sharing.before_update.take();
    if let Some((_, before)) = before.filter(|(identity, _)| *identity == editor.document.identity()) {
        // A save made meanwhile may have been overwritten, so it counts as unsaved until the file says otherwise.
        editor.document.mark_saved(before);
        editor.look_at_disk();
    }
    match answer {
        Ok(Done::Updated(conflicted)) => point_out(editor, &conflicted),
        Ok(Done::Committed { is_shared: true }) => {
            editor.say("Committed, and sent to the team.");
            super::locks::released(editor);
        }
        Ok(Done::Committed { is_shared: false }) => editor.say("Committed here. The team has it once you push."),
        Ok(Done::Registered) => editor.say("In this clone, git now merges levels by cell, object and field."),
        Err(problem) => editor.report(problem),
    }
    super::refresh(editor);
}

/// The open level shows its own conflicts.
fn point_out(editor: &mut Editor, conflicted: &[String]) {
    let open = editor.level_file();
    let others: Vec<&str> = conflicted.iter().map(String::as_str).filter(|path| **path != open).collect();
    editor.say(if conflicted.is_empty() {
        "Up to date."
    } else {
        "Updated, with conflicts to settle before you commit."
    });
    if let [first, rest @ ..] = &others[..] {
        let also = if rest.is_empty() { String::new() } else { format!(", and in {}", rest.join(", ")) };
        let problem = Problem::warning(first, format!("the update left a conflict here{also}"));
        editor.report(problem.with_help("open a level to pick from its conflicts"));
    }
}
