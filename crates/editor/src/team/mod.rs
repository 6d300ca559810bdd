//! The game under git or Subversion: what changed since the last commit, locks, update and commit.
//!
//! Every program runs on another thread, so a slow or absent server holds up nothing here.

pub mod changes;
mod commit;
mod locks;
pub mod notice;
pub mod panel;
mod sharing;

use std::path::PathBuf;

use egui::Key;
use egui_phosphor::regular as icons;
use playproof_level::{Level, Problem};
use playproof_team::{System, WorkingCopy};

use crate::{
    Editor,
    commands::{CTRL, CTRL_ALT, CTRL_SHIFT, Command},
    task::Task,
};

const UPDATE: Command = Command::new("Update", icons::ARROW_LINE_DOWN, CTRL, Key::U, sharing::pull)
    .when(|editor| editor.team.is_free() && editor.team.facts.as_ref().is_some_and(|facts| facts.has_server));
const COMMIT: Command =
    Command::new("Commit…", icons::GIT_COMMIT, CTRL, Key::K, commit::ask).when(|editor| editor.team.is_free());
const SHOW_CHANGES: Command =
    Command::new("Show changes", icons::GIT_DIFF, CTRL_SHIFT, Key::K, |editor| editor.team.changes.are_shown ^= true)
        .when(|editor| editor.team.copy.is_some())
        .switch(|editor| editor.team.changes.are_shown);
const LOCK: Command = Command::new("Lock or unlock the level", icons::LOCK, CTRL_ALT, Key::K, locks::toggle)
    .when(|editor| editor.team.copy.is_some() && editor.document.name.is_some() && !editor.team.locks.is_asking());
const REGISTER: Command =
    Command::new("Register the merge driver", icons::GIT_MERGE, CTRL_ALT, Key::M, sharing::register)
        .when(|editor| editor.team.is_free() && editor.team.facts.as_ref().is_some_and(|facts| facts.lacks_driver));

pub const SHARING: &[Command] = &[UPDATE, COMMIT, SHOW_CHANGES];
pub const SETUP: &[Command] = &[LOCK, REGISTER];

#[derive(Default)]
pub struct Team {
    /// The game, and the file of its open level, that all the rest is about.
    subject: (PathBuf, Option<String>),
    copy: Option<WorkingCopy>,
    facts: Option<Facts>,
    finding: Task<Facts>,
    was_focused: bool,
    changes: changes::Changes,
    locks: locks::Locks,
    sharing: sharing::Sharing,
    is_offer_dismissed: bool,
}

/// What can be learnt without the server.
struct Facts {
    /// `None` for a level that is not in the last commit.
    committed: Result<Option<Level>, Problem>,
    needs_lock: bool,
    lacks_driver: bool,
    has_server: bool,
    /// See [`WorkingCopy::starts_own_program`].
    own_program: Option<String>,
}

impl Team {
    pub fn is_updating(&self) -> bool {
        self.sharing.is_updating()
    }

    fn is_free(&self) -> bool {
        self.copy.is_some() && self.sharing.doing().is_none()
    }

    fn system_name(&self) -> &'static str {
        match self.copy.as_ref().map(|copy| copy.system) {
            Some(System::Git) => "git",
            Some(System::Subversion) => "Subversion",
            None => "",
        }
    }
}

impl Editor {
    /// Whether git or Subversion has yet to answer something.
    pub fn is_asking_team(&self) -> bool {
        let team = &self.team;
        team.finding.is_running() || team.locks.is_asking() || team.sharing.doing().is_some()
    }
}

pub fn update(editor: &mut Editor) {
    let file = editor.document.name.as_deref().map(Level::file);
    let is_focused = editor.ctx.input(|input| input.focused);
    let is_back = !std::mem::replace(&mut editor.team.was_focused, is_focused) && is_focused;
    if editor.team.subject.0 != editor.folder.root() {
        editor.team = Team { was_focused: is_focused, ..Team::default() };
    }
    if editor.team.subject.0 != editor.folder.root() || editor.team.subject.1 != file {
        (editor.team.subject, editor.team.facts) = ((editor.folder.root().to_owned(), file), None);
        editor.team.changes.forget();
        editor.team.locks.start_on_another_file();
        refresh(editor);
    } else if is_back {
        // The user may have committed, or made the folder a clone, in another window.
        refresh(editor);
    }
    if let Some(facts) = editor.team.finding.answer() {
        editor.team.facts = Some(facts);
        editor.team.changes.outdate();
        locks::look_unasked(editor);
    }
    sharing::update(editor);
    locks::update(editor);
    if editor.team.changes.are_shown {
        changes::update(editor);
    }
}

fn refresh(editor: &mut Editor) {
    editor.team.copy = WorkingCopy::open(editor.folder.root()).ok();
    let (Some(copy), file) = (editor.team.copy.clone(), editor.team.subject.1.clone()) else { return };
    editor.team.finding = Task::start(&editor.ctx, move || Facts {
        committed: file.as_ref().map_or(Ok(None), |file| copy.committed(file, None)),
        needs_lock: file.is_some_and(|file| copy.needs_lock(&file)),
        lacks_driver: copy.lacks_driver(),
        has_server: copy.has_server(),
        own_program: copy.starts_own_program(),
    });
}
