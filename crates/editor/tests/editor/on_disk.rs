//! The open level's file, as other programs change, break and remove it, and the conflicts that can follow.

use std::fs;

use egui::Key;
use playproof_level::{Level, merge::merge};

use crate::desk::{CTRL, Desk, NONE, ROOM};

pub const FILE: &str = "levels/room.level";

/// The room with another start to its top row.
pub fn with_top(row: &str) -> String {
    ROOM.replacen("............", &format!("{row:.<12}"), 1)
}

pub fn save(desk: &mut Desk) {
    desk.key(CTRL, Key::S);
    desk.wait_until(|desk| !desk.editor().is_saving());
}

fn write(desk: &Desk, text: &str) {
    playproof_level::save(&desk.folder.path().join(FILE), text.as_bytes()).unwrap();
}

fn changed_on_both_sides() -> Desk {
    let mut desk = Desk::new();
    desk.click([0.5, 0.5]);
    write(&desk, &with_top("...#"));
    desk
}

#[test]
fn a_level_with_no_unsaved_edits_reloads_and_undo_goes_back() {
    let mut desk = Desk::new();
    write(&desk, &with_top("...#").replace('\n', "\r\n"));
    desk.wait_until(|desk| desk.rows()[0] == "...#........");
    assert!(desk.editor().title().starts_with("room - "));
    desk.key(CTRL, Key::Z);
    assert!(desk.editor().title().starts_with("room* - ") && desk.level().to_text() == ROOM);
}

#[test]
fn under_unsaved_edits_it_offers_keep_reload_and_merge() {
    for (answer, top) in [("Keep mine", "#..."), ("Reload", "...#"), ("Merge", "#..#")] {
        let mut desk = changed_on_both_sides();
        desk.wait_until(|desk| desk.shows("“room” has changed on disk"));
        assert!(desk.shows("painted terrain:ground in cell [3, 0]"));
        desk.press_button(answer);
        assert_eq!(desk.editor().document.is_changed(), answer != "Reload");
        save(&mut desk);
        assert_eq!(desk.read(FILE), with_top(top), "{answer}");
    }
}

#[test]
fn saving_never_overwrites_a_change_on_disk_unasked() {
    let mut desk = changed_on_both_sides();
    desk.wait_until(|desk| desk.shows("has changed on disk"));
    desk.wait_until(|desk| !desk.editor().is_reading_disk());
    desk.key(NONE, Key::Escape);
    save(&mut desk);
    assert_eq!(desk.read(FILE), with_top("...#"));
    desk.press_button("Merge");
    desk.wait_until(|desk| desk.read(FILE) == with_top("#..#"));
}

#[test]
fn a_file_that_is_broken_on_disk_is_replaced_only_on_request() {
    let mut desk = Desk::new();
    write(&desk, "format = 1\nsize = oops\n");
    desk.wait_until(|desk| desk.shows("levels/room.level:2"));
    assert!(desk.editor().title().starts_with("room* - ") && desk.level().to_text() == ROOM);
    save(&mut desk);
    assert!(desk.read(FILE).contains("oops"));
    desk.press_button("Replace the file");
    desk.wait_until(|desk| desk.read(FILE) == ROOM && !desk.shows("levels/room.level:2"));
}

#[test]
fn a_level_whose_file_has_gone_counts_as_unsaved_until_that_is_back() {
    let mut desk = Desk::new();
    fs::remove_file(desk.folder.path().join(FILE)).unwrap();
    desk.wait_until(|desk| desk.shows("removed or renamed on disk"));
    desk.key(CTRL, Key::N);
    desk.press_button("Cancel");
    write(&desk, ROOM);
    desk.wait_until(|desk| !desk.editor().document.is_changed() && !desk.shows("removed or renamed"));
}

/// Over a cell, an object's place and an object's field.
fn with_three_conflicts() -> Desk {
    let side = |top: &str, at: &str, power: &str| {
        let text = with_top(top).replace("[4.5, 1.5]", at).replace("power = 7", power);
        Level::parse("", &text.replace("legend.", "legend.p = \"terrain:plank\"\nlegend.")).unwrap()
    };
    let [ours, theirs] = [side("#", "[3.5, 1.5]", "power = 8"), side("p", "[5.5, 1.5]", "power = 9")];
    Desk::with(&[(FILE, &merge(&Level::parse("", ROOM).unwrap(), &ours, &theirs).to_text())])
}

#[test]
fn each_conflict_is_picked_from_in_its_place_and_can_be_undone() {
    let mut desk = with_three_conflicts();
    assert!(desk.shows("3 merge conflicts") && desk.shows("disagree over cell [0, 0] of the layer \"Ground\""));
    assert!(desk.control("Show conflict 1").rect().contains(desk.at([0.0, 0.0])));
    desk.press_button("Show conflict 3");
    assert!(desk.shows("`power` of the gadget at [8, 2]"));
    desk.press_button("Keep ours");
    desk.press_button("Take theirs");
    assert!(desk.shows("the position of the gadget"));
    desk.press_button("Take theirs");
    assert!(!desk.shows("merge conflict") && desk.rows()[0] == "p...........");
    assert_eq!((desk.object("one").at.x, desk.object("two").fields["power"].to_string()), (5.5, "8".into()));
    desk.key(CTRL, Key::Z);
    assert!(desk.shows("1 merge conflict") && desk.object("one").at.x == 3.5);
}

#[test]
fn pointing_at_a_side_shows_it_and_changes_nothing() {
    let mut desk = with_three_conflicts();
    let shown_x = |desk: &Desk| desk.editor().shown_level().object("one".parse().unwrap()).unwrap().at.x;
    desk.control("Pick all theirs").hover();
    desk.settle();
    assert!(shown_x(&desk) == 5.5 && !desk.editor().document.is_changed());
    desk.control("Previous conflict").hover();
    desk.settle();
    assert_eq!(shown_x(&desk), 3.5);
}

#[test]
fn a_file_with_markers_opens_with_its_conflicts_and_saves_without_them() {
    let marked = ROOM.replacen("............\n", "<<<<<<< HEAD\n#...........\n=======\n...#........\n>>>>>>> b\n", 1);
    let mut desk = Desk::with(&[(FILE, &marked)]);
    desk.wait_until(|desk| desk.editor().document.is_changed());
    desk.press_button("Keep ours");
    desk.press_button("Take theirs");
    save(&mut desk);
    assert_eq!(desk.read(FILE), with_top("#..#"));
}
