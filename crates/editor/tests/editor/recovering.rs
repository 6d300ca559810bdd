//! The recovery journal: what it offers on the next start, and what it does not.

use std::fs;

use egui::Key;
use playproof_editor::Settings;
use tempfile::TempDir;

use crate::desk::{ALT, CTRL, Desk, NONE, ROOM};

fn journalled(home: &TempDir) -> Desk {
    crash(Desk::new(), home)
}

/// Ends the editor with no question asked, and starts another.
fn crash(desk: Desk, home: &TempDir) -> Desk {
    let mut settings = Settings::default();
    settings.journals = Some(home.path().to_owned());
    drop(desk.ui);
    Desk::start(desk.folder, settings)
}

fn with_lost_work(home: &TempDir) -> Desk {
    let mut desk = journalled(home);
    desk.click([0.5, 0.5]);
    crash(desk, home)
}

fn is_empty(home: &TempDir) -> bool {
    fs::read_dir(home.path()).unwrap().next().is_none()
}

#[test]
fn restored_work_is_one_unsaved_step_and_survives_another_crash() {
    let home = TempDir::new().unwrap();
    let mut desk = with_lost_work(&home);
    desk.press_button("Restore");
    let mut desk = crash(desk, &home);
    desk.key(NONE, Key::Enter);
    assert!(desk.editor().title().starts_with("room*"));
    assert_eq!((desk.rows()[0].as_str(), desk.read("levels/room.level").as_str()), ("#...........", ROOM));
    desk.key(CTRL, Key::Z);
    assert!(!crash(desk, &home).shows("Recover unsaved work?") && is_empty(&home));
}

#[test]
fn an_untitled_level_is_recovered_untitled() {
    let home = TempDir::new().unwrap();
    let mut desk = journalled(&home);
    desk.key(CTRL, Key::N);
    desk.click([3.5, 3.5]);
    let edited = desk.level().clone();
    let mut desk = crash(desk, &home);
    desk.press_button("Restore");
    assert!(desk.editor().title().starts_with("Untitled*") && *desk.level() == edited);
}

#[test]
fn work_that_was_saved_or_given_up_is_not_offered() {
    let home = TempDir::new().unwrap();
    for answer in ["Discard", "Save changes"] {
        let mut desk = journalled(&home);
        desk.click([0.5, 0.5]);
        desk.wait_until(|_| !is_empty(&home));
        desk.key(CTRL, Key::Q);
        desk.press_button(answer);
        desk.wait_until(|desk| !desk.editor().is_saving());
        assert!(!crash(desk, &home).shows("Recover unsaved work?") && is_empty(&home), "{answer}");
    }
}

#[test]
fn work_left_for_later_is_offered_again_until_it_is_discarded() {
    let home = TempDir::new().unwrap();
    let mut desk = with_lost_work(&home);
    desk.press_button("Decide later");
    desk.key(CTRL | ALT, Key::O);
    assert!(desk.shows("Recover unsaved work?"));
    let mut desk = crash(desk, &home);
    desk.press_button("Discard room");
    assert!(!desk.shows("Recover unsaved work?") && is_empty(&home));
}

#[test]
fn the_journal_of_an_editor_that_still_runs_or_of_another_game_is_left_alone() {
    let home = TempDir::new().unwrap();
    let mut first = journalled(&home);
    first.click([0.5, 0.5]);
    first.wait_until(|desk| !desk.editor().is_journal_behind());
    let editor = playproof_editor::Editor::open(first.folder.path(), None, first.editor().settings.clone()).unwrap();
    let ui = egui_kittest::Harness::builder().build_eframe(|context| playproof_editor::App::new(context, editor));
    let mut second = Desk { ui, folder: TempDir::new().unwrap() };
    second.settle();
    assert!(!second.shows("Recover unsaved work?"));
    drop(first.ui);
    assert!(!journalled(&home).shows("Recover unsaved work?") && !is_empty(&home));
}

#[test]
fn recovered_work_merges_with_what_happened_to_its_file_since() {
    let home = TempDir::new().unwrap();
    let mut desk = with_lost_work(&home);
    fs::write(desk.folder.path().join("levels/room.level"), ROOM.replacen("....", "...#", 1)).unwrap();
    desk.press_button("Restore");
    desk.wait_until(|desk| desk.shows("has changed on disk"));
    desk.press_button("Merge");
    assert_eq!(desk.rows()[0], "#..#........");
}

#[test]
fn a_journal_that_cannot_be_written_says_so_and_catches_up() {
    let home = TempDir::new().unwrap();
    let mut desk = journalled(&home);
    fs::remove_dir(home.path()).and_then(|()| fs::write(home.path(), "in the way")).unwrap();
    desk.click([0.5, 0.5]);
    desk.wait_until(|desk| desk.shows("the recovery journal cannot be written"));
    fs::remove_file(home.path()).unwrap();
    desk.wait_until(|desk| !desk.editor().is_journal_behind());
    assert!(crash(desk, &home).shows("Recover unsaved work?"));
}
