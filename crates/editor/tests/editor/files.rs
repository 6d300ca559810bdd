//! The title, saving, and the questions asked before work could be lost.

use std::fs;

use egui::{Key, ViewportCommand, ViewportEvent, ViewportId};

use crate::desk::{ALT, CTRL, Desk, NONE, ROOM, SHIFT};

fn changed() -> Desk {
    let mut desk = Desk::new();
    desk.click([0.5, 0.5]);
    desk
}

fn changed_text() -> String {
    ROOM.replacen("....", "#...", 1)
}

fn save(desk: &mut Desk) {
    desk.key(CTRL, Key::S);
    wait_for_save(desk);
}

fn wait_for_save(desk: &mut Desk) {
    desk.wait_until(|desk| !desk.editor().is_saving());
}

/// Sends the window's close button, and tells whether the editor let it through.
fn close_window(desk: &mut Desk) -> bool {
    desk.ui.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    desk.ui.step();
    let commands = desk.ui.output().viewport_output[&ViewportId::ROOT].commands.clone();
    desk.settle();
    !commands.contains(&ViewportCommand::CancelClose)
}

#[test]
fn the_title_has_a_star_while_the_level_differs_from_its_file() {
    let mut desk = changed();
    assert_eq!(desk.editor().title(), "room* - Platformer - Playproof");
    desk.key(CTRL, Key::Z);
    assert_eq!(desk.editor().title(), "room - Platformer - Playproof");
    desk.key(CTRL | SHIFT, Key::Z);
    save(&mut desk);
    assert_eq!(desk.editor().title(), "room - Platformer - Playproof");
    desk.key(CTRL, Key::Z);
    assert_eq!(desk.editor().title(), "room* - Platformer - Playproof");
    assert_eq!(desk.read("levels/room.level"), changed_text());
}

#[test]
fn a_level_that_is_saved_and_left_keeps_its_undo_steps_until_its_file_changes() {
    let mut desk = changed();
    save(&mut desk);
    desk.open("meadow");
    desk.open("room");
    assert_eq!(desk.editor().title(), "room - Platformer - Playproof");
    desk.key(CTRL, Key::Z);
    assert_eq!(desk.editor().title(), "room* - Platformer - Playproof");
    save(&mut desk);
    assert_eq!(desk.read("levels/room.level"), ROOM);

    desk.open("meadow");
    let theirs = ROOM.replacen("....", "..#.", 1);
    desk.editor().folder.save("levels/room.level", theirs.as_bytes()).unwrap();
    desk.open("room");
    desk.key(CTRL | SHIFT, Key::Z);
    assert_eq!(desk.level().to_text(), theirs);
}

#[test]
fn a_shortcut_works_while_a_menu_is_open_and_closes_it() {
    let mut desk = changed();
    desk.press_button("File");
    assert!(egui::Popup::is_any_open(&desk.ui.ctx));
    save(&mut desk);
    assert_eq!(desk.read("levels/room.level"), changed_text());
    assert!(!egui::Popup::is_any_open(&desk.ui.ctx));
}

#[test]
fn saving_an_untouched_level_changes_no_byte_however_it_was_typed() {
    let typed = ROOM.replace(" = ", "=").replace('\n', "\r\n");
    let mut desk = Desk::with(&[("levels/room.level", &typed)]);
    desk.click([0.5, 0.5]);
    desk.key(CTRL, Key::Z);
    save(&mut desk);
    assert_eq!(desk.read("levels/room.level"), typed);
}

#[test]
fn a_new_level_is_untitled_until_it_is_saved_under_a_name() {
    let mut desk = Desk::new();
    desk.key(CTRL, Key::N);
    assert!(desk.editor().title().starts_with("Untitled - "));
    desk.click([3.5, 3.5]);
    assert!(desk.editor().title().starts_with("Untitled* - "));
    desk.key(CTRL, Key::S);
    desk.type_text("cave");
    desk.key(NONE, Key::Enter);
    wait_for_save(&mut desk);
    assert!(desk.editor().title().starts_with("cave - "));
    assert_eq!(desk.read("levels/cave.level"), desk.level().to_text());
    assert_eq!(desk.editor().program.game.manifest.levels.last().unwrap(), "cave");
}

#[test]
fn save_as_refuses_a_path_and_never_replaces_a_level_on_enter_alone() {
    let mut desk = changed();
    let meadow = desk.read("levels/meadow.level");
    desk.key(CTRL | SHIFT, Key::S);
    for typed in ["../out", "MEADOW"] {
        desk.key(CTRL, Key::A);
        desk.type_text(typed);
        desk.key(NONE, Key::Enter);
        wait_for_save(&mut desk);
        assert!(desk.editor().title().starts_with("room*"));
    }
    assert_eq!(desk.read("levels/meadow.level"), meadow);
    desk.press_button("Replace it");
    wait_for_save(&mut desk);
    assert_eq!(desk.read("levels/meadow.level"), changed_text());
}

#[test]
fn new_open_exit_and_the_close_button_all_ask_and_cancel_keeps_the_work() {
    let ways: [fn(&mut Desk); 4] = [
        |desk| desk.key(CTRL, Key::N),
        |desk| {
            desk.key(CTRL, Key::O);
            desk.type_text("cav");
            desk.key(NONE, Key::Enter);
        },
        |desk| desk.key(CTRL, Key::Q),
        |desk| assert!(!close_window(desk)),
    ];
    let mut desk = changed();
    for leave in ways {
        leave(&mut desk);
        assert!(desk.shows("Save the changes to “room”?"));
        desk.press_button("Cancel");
        assert!(!desk.shows("Save the changes"));
        assert_eq!((desk.level().to_text(), desk.read("levels/room.level")), (changed_text(), ROOM.to_owned()));
    }
}

#[test]
fn discard_leaves_the_file_and_save_writes_it_before_the_next_level_opens() {
    for (answer, text) in [("Discard", ROOM.to_owned()), ("Save changes", changed_text())] {
        let mut desk = changed();
        desk.press_button("Open skyway");
        desk.press_button(answer);
        wait_for_save(&mut desk);
        assert_eq!((desk.editor().document.title(), desk.read("levels/room.level")), ("skyway", text));
    }
}

#[test]
fn the_window_closes_with_nothing_unsaved_or_after_discard() {
    let mut desk = changed();
    assert!(!close_window(&mut desk));
    desk.press_button("Discard");
    assert!(close_window(&mut desk));

    let mut desk = Desk::new();
    close_window(&mut desk);
    assert!(!desk.shows("Save the changes") && close_window(&mut desk));
}

fn set_read_only(desk: &Desk, read_only: bool) {
    let file = desk.folder.path().join("levels/room.level");
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(read_only);
    fs::set_permissions(file, permissions).unwrap();
}

#[test]
fn a_failed_save_keeps_the_old_file_and_the_work_and_can_be_retried() {
    let mut desk = changed();
    set_read_only(&desk, true);
    desk.key(CTRL, Key::N);
    desk.press_button("Save changes");
    wait_for_save(&mut desk);
    assert!(desk.shows("levels/room.level: cannot be saved: the file is read-only"));
    assert_eq!((desk.level().to_text(), desk.read("levels/room.level")), (changed_text(), ROOM.to_owned()));

    set_read_only(&desk, false);
    desk.press_button("Retry");
    wait_for_save(&mut desk);
    assert_eq!((desk.editor().document.title(), desk.read("levels/room.level")), ("Untitled", changed_text()));
}

#[test]
fn a_failed_save_can_go_under_another_name() {
    let mut desk = changed();
    set_read_only(&desk, true);
    save(&mut desk);
    desk.press_button("Save as…");
    desk.type_text("rescued");
    desk.press_button("Save level");
    wait_for_save(&mut desk);
    assert_eq!((desk.read("levels/rescued.level"), desk.read("levels/room.level")), (changed_text(), ROOM.to_owned()));
}

#[test]
fn a_file_that_has_vanished_is_written_again() {
    let mut desk = Desk::new();
    fs::remove_dir_all(desk.folder.path().join("levels")).unwrap();
    save(&mut desk);
    assert_eq!(desk.read("levels/room.level"), ROOM);
}

#[test]
fn a_level_that_cannot_be_read_says_where_and_leaves_the_open_one() {
    let mut desk = Desk::with(&[("levels/broken.level", "format = 1\nsize = oops\n")]);
    desk.press_button("Open broken");
    assert!(desk.shows("levels/broken.level:2"));
    assert_eq!(desk.editor().document.title(), "room");
}

#[test]
fn missing_kinds_tiles_and_pictures_are_edited_around_and_saved_whole() {
    let text = ROOM
        .replace("terrain:ground", "lost:stone")
        .replace("kind = \"gadget\"\nat = [4.5, 1.5]", "kind = \"ghost\"\nat = [4.5, 1.5]\ntexture = \"art/gone.png\"");
    let mut desk = Desk::with(&[("levels/room.level", &text)]);
    desk.key(NONE, Key::V);
    desk.drag([4.5, 1.5], [5.5, 1.5]);
    assert!(desk.shows("The game has no kind “ghost”"));
    desk.key(ALT, Key::L);
    desk.key(ALT, Key::L);
    save(&mut desk);
    assert_eq!(desk.read("levels/room.level"), text.replace("[4.5, 1.5]", "[5.5, 1.5]"));
}
