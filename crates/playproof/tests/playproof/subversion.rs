//! Two working copies of a local Subversion repository.

use std::fs;

use crate::{
    merge::{paint, tools, top_row, with_cave},
    scratch::Scratch,
};

const A: &str = "game/levels/cave.level";
const B: &str = "b/levels/cave.level";

/// The copies are `game` and `b`.
fn two_copies(needs_lock: bool) -> Scratch {
    let scratch = with_cave();
    let checkout = |folder: &str| format!("svn checkout file://{} {folder}", scratch.path("server").display());
    tools(&scratch, ".", &["svnadmin create server", &checkout("game"), "svn add --force game"]);
    if needs_lock {
        tools(&scratch, ".", &[&format!("svn propset svn:needs-lock * {A}")]);
    }
    scratch.run(&["commit", "game", "-m", "start"]).exits(0);
    tools(&scratch, ".", &[&checkout("b")]);
    scratch
}

fn read_only(scratch: &Scratch, file: &str) -> bool {
    fs::metadata(scratch.path(file)).unwrap().permissions().readonly()
}

fn both_paint_the_top_row(scratch: &Scratch) {
    paint(scratch, A, "#.......");
    scratch.run(&["commit", "game", "-m", "left"]).exits(0);
    paint(scratch, B, ".......#");
}

#[test]
fn update_merges_one_row_by_cell_and_commit_shares_it() {
    let scratch = two_copies(false);
    both_paint_the_top_row(&scratch);
    assert!(scratch.run(&["diff", "b"]).exits(0).stdout.contains("cell [7, 0]"));
    scratch.run(&["update", "b"]).exits(0);
    fs::remove_file(scratch.path("b/README.md")).unwrap();
    scratch.write("b/notes@2.txt", "new");
    scratch.run(&["commit", "b", "-m", "right"]).exits(0);
    scratch.run(&["update", "game"]).exits(0);
    assert_eq!(top_row(&scratch, "game"), "#......#");
    assert!(scratch.path("game/notes@2.txt").exists() && !scratch.path("game/README.md").exists());
}

#[test]
fn the_markers_of_a_plain_update_are_merged_by_cell() {
    let scratch = two_copies(false);
    both_paint_the_top_row(&scratch);
    tools(&scratch, "b", &["svn update --accept postpone"]);
    assert!(scratch.read(B).contains("<<<<<<< .mine"));
    scratch.run(&["resolve", B]).exits(0);
    assert_eq!(top_row(&scratch, "b"), "#......#");
    tools(&scratch, "b", &["svn commit -m merged"]);
}

#[test]
fn a_true_conflict_cannot_be_committed_until_it_is_settled() {
    let scratch = two_copies(false);
    scratch.write(A, format!("title = \"A\"\n{}", scratch.read(A)));
    scratch.run(&["commit", "game", "-m", "title"]).exits(0);
    scratch.write(B, format!("title = \"B\"\n{}", scratch.read(B)));
    assert!(scratch.run(&["update", "b"]).exits(1).stderr.contains("\"B\" in ours, \"A\" in theirs"));
    scratch.run(&["commit", "b", "-m", "too soon"]).exits(2);
    scratch.run(&["resolve", B, "--ours"]).exits(0);
    scratch.run(&["commit", "b", "-m", "settled"]).exits(0);
}

#[test]
fn a_lock_keeps_the_other_copy_out_until_the_commit_releases_it() {
    let scratch = two_copies(true);
    let locks = |copy: &str| scratch.run(&["locks", copy, "--json"]).exits(0).json()["locks"].clone();
    assert!(read_only(&scratch, A));
    (0..2).for_each(|_| drop(scratch.run(&["lock", A]).exits(0)));
    assert!(!read_only(&scratch, A));
    assert_eq!([&locks("game")[0]["mine"], &locks("b")[0]["mine"]], [true, false]);
    let holder = locks("b")[0]["holder"].as_str().unwrap().to_owned();
    assert!(scratch.run(&["lock", B]).exits(1).stderr.contains(&format!("locked by {holder}")));
    assert!(read_only(&scratch, B));
    scratch.run(&["unlock", B]).exits(2);

    paint(&scratch, A, "#.......");
    scratch.run(&["commit", "game", "-m", "paint"]).exits(0);
    assert_eq!(locks("b"), serde_json::json!([]));
    scratch.run(&["update", "b"]).exits(0);
    scratch.run(&["lock", B]).exits(0);
    scratch.run(&["unlock", B]).exits(0);
    assert_eq!(locks("game"), serde_json::json!([]));
}

#[test]
fn without_its_server_a_file_can_still_be_saved_and_compared() {
    let scratch = two_copies(true);
    fs::rename(scratch.path("server"), scratch.path("away")).unwrap();
    assert!(scratch.run(&["lock", B]).exits(1).stderr.contains("not locked"));
    scratch.write("cave.txt", "x.......\ns......g\n########\n");
    scratch.run(&["import", "cave.txt", "--into", "b"]).exits(0);
    assert!(scratch.run(&["diff", "b"]).exits(0).stdout.contains("terrain:spikes"));
}

#[test]
fn a_commit_takes_whole_folders_but_not_what_commands_write() {
    let scratch = two_copies(false);
    scratch.write("game/out/cave.replay", "made again by every check");
    scratch.write("game/notes/-plan.txt", "new");
    fs::remove_dir_all(scratch.path("game/art")).unwrap();
    scratch.run(&["commit", "game", "-m", "tidy"]).exits(0);
    scratch.run(&["update", "b"]).exits(0);
    assert_eq!(
        ["out", "notes/-plan.txt", "art"].map(|path| scratch.path("b").join(path).exists()),
        [false, true, false]
    );
}

#[test]
fn a_commit_with_nothing_to_send_still_releases_the_locks() {
    let scratch = two_copies(true);
    scratch.run(&["lock", A]).exits(0);
    scratch.run(&["commit", "game", "-m", "no change after all"]).exits(0);
    scratch.run(&["lock", B]).exits(0);
}
