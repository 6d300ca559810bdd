//! Plays the whole game, from its first screen, in a window of its own.

use std::{
    ffi::OsStr,
    io,
    process::{Command as Process, Stdio},
};

use playproof_level::Problem;

use crate::{
    Editor,
    commands::{ALT, Command},
};

pub const START: Command =
    Command::new("Save, and play the whole game", egui_phosphor::regular::APP_WINDOW, ALT, egui::Key::F5, start);

pub fn start(editor: &mut Editor) {
    editor.save(Some(Box::new(|editor| {
        if let Err(error) = launch(editor, "play", [""; 0]) {
            editor
                .report(Problem::error(editor.folder.root().display(), format!("the game cannot be started: {error}")));
        }
    })));
}

/// Runs a command of this program on the open game, and does not wait for it.
pub fn launch(editor: &Editor, command: &str, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> io::Result<()> {
    let mut process = Process::new(std::env::current_exe()?);
    let mut started = process.arg(command).arg(editor.folder.root()).args(arguments).stdin(Stdio::null()).spawn()?;
    std::thread::spawn(move || started.wait());
    Ok(())
}
