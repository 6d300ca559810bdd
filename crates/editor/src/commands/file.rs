//! The File menu.

use egui::Key;
use egui_phosphor::regular as icons;

use super::{CTRL, CTRL_SHIFT, Command};
use crate::{Editor, dialogs};

pub const NEW: Command = Command::new("New level", icons::FILE_PLUS, CTRL, Key::N, Editor::new_level);
pub const SAVE: Command = Command::new("Save", icons::FLOPPY_DISK, CTRL, Key::S, |editor| editor.save(None));

pub const LEVELS: &[Command] =
    &[NEW, Command::new("Open level…", icons::FOLDER_OPEN, CTRL, Key::O, dialogs::finder::levels)];

pub const SAVING: &[Command] = &[
    SAVE,
    Command::new("Save as…", icons::FLOPPY_DISK_BACK, CTRL_SHIFT, Key::S, |editor| {
        dialogs::save_as::ask(editor, None)
    }),
];

pub const LEAVING: &[Command] =
    &[crate::start::OTHER_GAME, Command::new("Exit", icons::SIGN_OUT, CTRL, Key::Q, Editor::exit)];
