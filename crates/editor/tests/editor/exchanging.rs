//! Importing, watching a source, and exporting.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use egui::{Key, Modifiers};

use crate::desk::{CTRL, Desk};

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// Writes the files outside the game, and drops them on the window together.
fn drop_files(desk: &mut Desk, files: &[(&str, &str)]) -> tempfile::TempDir {
    let outside = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(outside.path().join(name), text).unwrap();
        desk.ui.input_mut().dropped_files.push(Arc::new(Dropped(outside.path().join(name))));
    }
    desk.settle();
    desk.wait_until(|desk| !desk.editor().is_exchanging());
    outside
}

const CAVE: (&str, &str) = ("cave.csv", "s,,g\n#,#,#\n");

#[test]
fn a_dropped_grid_becomes_a_level_and_opens() {
    let mut desk = Desk::new();
    drop_files(&mut desk, &[CAVE]);
    assert_eq!(desk.editor().document.title(), "cave");
    assert_eq!(desk.rows(), ["...", "###"]);
    assert!(desk.shows("Imported cave.csv") && desk.shows("3 tiles, 2 objects"));
    desk.press_button("Dismiss cave.csv");
    assert!(!desk.shows("Imported cave.csv"));
}

#[test]
fn each_dropped_file_has_its_own_outcome_and_unsaved_work_stays_open() {
    let mut desk = Desk::new();
    desk.click([0.5, 0.5]);
    let sheet =
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><rect width="64" height="64"/></svg>"#;
    drop_files(&mut desk, &[("bad.csv", "s,?,g\n"), CAVE, ("blocks.svg", sheet)]);
    assert!(desk.shows("bad.csv was not imported") && desk.shows("\"?\""));
    assert!(!desk.folder.path().join("levels/bad.level").exists());
    assert!(desk.shows("taken to be 2 x 2 frames"), "the warning shows");
    assert!(desk.editor().program.game.tilesets.contains_key("blocks"));
    assert!(desk.editor().level_names.contains(&"cave".to_owned()));
    assert!(desk.editor().title().starts_with("room*"));
}

#[test]
fn the_import_dialog_lists_only_what_can_be_imported() {
    let (mut desk, outside) = (Desk::new(), tempfile::tempdir().unwrap());
    fs::write(outside.path().join("Cave.CSV"), CAVE.1).unwrap();
    fs::write(outside.path().join("notes.doc"), "").unwrap();
    desk.key(CTRL, Key::I);
    desk.fill_in("File to import", outside.path().to_str().unwrap());
    assert!(!desk.shows("notes.doc"));
    desk.press_button("Cave.CSV");
    desk.press_button("Import file");
    desk.wait_until(|desk| desk.editor().document.title() == "Cave");
}

#[test]
fn a_watched_source_is_imported_again_and_edits_made_here_stay() {
    let mut desk = Desk::new();
    let outside = drop_files(&mut desk, &[("cave.csv", "s,,g\n,,\n#,#,#\n")]);
    desk.click([0.5, 1.5]);
    desk.key(CTRL, Key::S);
    desk.wait_until(|desk| !desk.editor().document.is_changed());
    // As most programs save: aside, then swapped in.
    playproof_level::save(&outside.path().join("cave.csv"), b"s,,g\n,,#\n#,#,#\n").unwrap();
    desk.wait_until(|desk| desk.rows() == ["...", "#.#", "###"]);
}

#[test]
fn watching_outlasts_the_window_until_it_is_turned_off() {
    let mut desk = Desk::new();
    let outside = drop_files(&mut desk, &[("den.csv", CAVE.1)]);
    let source = outside.path().join("den.csv").canonicalize().unwrap();
    let mut desk = desk.restarted();
    fs::write(&source, "s,,g\n#,,#\n").unwrap();
    desk.wait_until(|desk| desk.read("levels/den.level").contains("#.#"));
    desk.open("den");
    desk.key(CTRL | Modifiers::ALT, Key::I);
    let mut desk = desk.restarted();
    assert!(!desk.editor().watches_source(&source));
    fs::write(&source, "s,,g\n#,#,\n").unwrap();
    desk.open("den");
    desk.key(CTRL | Modifiers::SHIFT, Key::I);
    desk.wait_until(|desk| desk.rows() == ["...", "##."]);
}

#[test]
fn export_writes_what_is_on_screen_shows_its_warnings_and_asks_before_replacing() {
    let (mut desk, outside) = (Desk::new(), tempfile::tempdir().unwrap());
    desk.click([0.5, 0.5]);
    desk.key(CTRL, Key::E);
    desk.fill_in("File to write", outside.path().to_str().unwrap());
    desk.press_button("txt");
    desk.press_button("Export level");
    desk.wait_until(|desk| desk.shows("Exported room.txt"));
    let file = outside.path().join("room.txt");
    assert_eq!(fs::read_to_string(&file).unwrap().lines().next(), Some("#..........."));
    assert!(desk.shows("gadget"), "the legend has no symbol for it");

    fs::write(&file, "mine").unwrap();
    desk.key(CTRL, Key::E);
    desk.press_button("txt");
    desk.key(Modifiers::NONE, Key::Enter);
    assert!(desk.shows("Replace the file") && !desk.editor().is_exchanging());
    assert_eq!(fs::read_to_string(&file).unwrap(), "mine");
}
