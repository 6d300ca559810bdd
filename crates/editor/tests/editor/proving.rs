//! The badge, the overlays and the replays that follow each edit.

use egui::Key;
use playproof_prove::{Source, Verdict};
use playproof_sim::{Outcome, Replay};

use crate::{
    arena,
    desk::{ALT, CTRL, Desk, NONE},
};

const CORRIDOR: [&str; 3] = ["############", ".s.....k..g.", "############"];

/// The pit is 7 cells deep, and a jump clears less than 6.
const PIT: [&str; 12] = [
    "................",
    "................",
    "................",
    ".s............g.",
    "######..########",
    "######..########",
    "######..########",
    "######..########",
    "######..########",
    "######..########",
    "######..########",
    "################",
];

fn proven(rows: &[&str]) -> Desk {
    let mut desk = Desk::drawn(rows);
    desk.wait_for_title("proven");
    desk
}

#[test]
fn a_wall_blocks_the_level_and_the_overlay_says_why_until_it_is_undone() {
    let mut desk = proven(&CORRIDOR);
    assert!(desk.shows("Proven") && desk.says("Finished in"));
    desk.click([5.5, 1.5]);
    desk.wait_for_title("blocked");
    assert!(desk.says("Goal never reached") && desk.says("Key never reached") && !desk.says("Finished in"));
    let answer = desk.editor().answer().unwrap();
    assert_eq!(answer.reach.cells().map(|cell| cell.x).max(), Some(4));
    assert!((4.0..5.0).contains(&answer.nearest.as_ref().unwrap().at.x) && desk.says("Nearest"));

    desk.key(ALT, Key::Num1);
    assert!(!desk.says("never reached"));
    desk.key(CTRL, Key::Z);
    desk.wait_for_title("proven");
}

#[test]
fn an_edit_off_the_route_keeps_the_last_proof() {
    let mut desk = proven(&CORRIDOR);
    assert_eq!(desk.editor().answer().unwrap().proof.as_ref().unwrap().source, Source::Search);
    desk.click([11.5, 1.5]);
    desk.wait_for_title("proven");
    assert!(desk.editor().document.is_changed());
    assert_eq!(desk.editor().answer().unwrap().proof.as_ref().unwrap().source, Source::Recorded);
}

#[test]
fn no_verdict_is_given_for_a_level_that_has_since_been_edited() {
    let mut desk = proven(&CORRIDOR);
    for _ in 0..5 {
        desk.click([5.5, 1.5]);
        assert_ne!(desk.editor().answer().map(|answer| answer.verdict), Some(Verdict::Proven));
        desk.key(CTRL, Key::Z);
        assert_ne!(desk.editor().answer().map(|answer| answer.verdict), Some(Verdict::Blocked));
    }
    desk.wait_for_title("proven");
}

#[test]
fn a_pit_is_marked_as_a_trap_and_its_replay_leads_in() {
    let mut desk = proven(&PIT);
    desk.wait_until(|desk| desk.editor().traps().is_some());
    assert!(desk.says("Trap: no way to finish"));
    desk.press_button("Proven, 1 trap");
    desk.press_button("Watch trap 1");
    assert!(desk.shows("Watching trap 1"));
    desk.wait_for_title("playing");
    assert!((6.0..8.0).contains(&desk.player().x) && desk.player().y > 4.0, "{}", desk.player());

    desk.key(NONE, Key::F5);
    desk.drag([6.5, 4.5], [7.5, 4.5]);
    desk.wait_until(|desk| desk.editor().traps().is_some());
    assert!(!desk.says("Trap") && desk.editor().traps().unwrap().traps.is_empty());
}

#[test]
fn the_proof_is_watched_to_the_finish() {
    let mut desk = proven(&CORRIDOR);
    desk.wait_until(|desk| desk.editor().margin().is_some());
    let replay = desk.editor().proof().unwrap().replay.clone();
    desk.key(CTRL, Key::F5);
    desk.wait_for_title("finished");
    assert_eq!((desk.tick(), Some(desk.state().hash())), (replay.ticks(), replay.hash));
    assert!(!desk.shows("Keep this run as a proof"));
}

#[test]
fn a_key_of_the_game_takes_over_from_the_proof() {
    let mut desk = proven(&CORRIDOR);
    desk.key(CTRL, Key::F5);
    desk.wait_until(|desk| desk.player().x > 3.0);
    desk.hold_key(Key::ArrowLeft, 120);
    assert!(desk.title_says("playing") && desk.player().x < 1.0);
}

#[test]
fn a_finished_run_is_kept_as_a_proof_and_found_on_the_next_start() {
    let mut desk = proven(&CORRIDOR);
    desk.key(NONE, Key::F5);
    desk.ui.run_steps(100);
    desk.hold_key(Key::ArrowRight, 90);
    desk.press_button("Keep this run as a proof");
    let controls = &desk.editor().program.game.manifest.controls;
    let kept = Replay::parse("", &desk.read("replays/room.played.replay"), controls).unwrap();
    assert_eq!((kept.ticks(), kept.hash), (desk.tick(), Some(desk.state().hash())));

    let mut desk = desk.restarted();
    desk.wait_for_title("proven");
    let proof = desk.editor().answer().unwrap().proof.as_ref().unwrap();
    assert_eq!((proof.source, proof.replay.ticks()), (Source::Recorded, kept.ticks()));
}

#[test]
fn a_run_that_was_finished_by_cheating_is_not_kept() {
    let mut desk = proven(&CORRIDOR);
    desk.key(NONE, Key::F5);
    desk.enter("game.finish()");
    desk.press_button("Keep this run as a proof");
    assert!(desk.shows("this run is no proof") && !desk.folder.path().join("replays").exists());
}

#[test]
fn jump_arcs_start_on_the_ground_under_the_cursor_and_rise_as_the_player_does() {
    let (air, floor) = (".".repeat(30), format!("{}{}", "#".repeat(18), "x".repeat(12)));
    let start = format!(".s{}", ".".repeat(28));
    let mut desk = Desk::drawn(&[&air, &air, &air, &air, &air, &air, &start, &floor]);
    desk.key(NONE, Key::J);
    desk.ui.hover_at(desk.at([15.5, 7.5]));
    desk.settle();
    let longest: Vec<_> = desk.editor().jump_arcs().iter().filter(|jump| jump.is_longest).collect();
    let [left, right] = longest[..] else { panic!("{} longest jumps", longest.len()) };
    assert_eq!(left.path[0], glam::Vec2::new(15.5, 7.0));
    let top = left.path.iter().map(|at| at.y).fold(7.0, f32::min);
    assert!((7.0 - top - 4.5).abs() < 0.1, "the player's `jump_height` is 4.5, not {}", 7.0 - top);
    assert!((7.0..12.0).contains(&(15.5 - left.path.last().unwrap().x)));
    assert_eq!([&left.outcome, &right.outcome], [&Outcome::Running, &Outcome::Died]);
    assert!(desk.says("4.5 up"));
    desk.key(NONE, Key::J);
    assert!(desk.editor().jump_arcs().is_empty());
}

#[test]
fn playtests_show_as_a_heatmap_that_takes_in_new_runs() {
    let mut desk = Desk::drawn(&["########", ".s....x.", "########"]);
    desk.key(ALT, Key::Num5);
    desk.wait_until(|desk| desk.shows("Playtests: 0 runs"));
    let controls = desk.editor().program.game.manifest.controls.clone();
    for (name, button) in [("a", "right"), ("b", "right"), ("c", "left")] {
        let mut run = Replay::new("room", 0, Default::default());
        run.push(&playproof_sim::Input::holding(playproof_sim::Buttons::named(&controls, button)), 90);
        desk.put_on_disk(&format!("playtests/{name}.replay"), &run.to_text(&controls));
    }
    desk.wait_until(|desk| desk.shows("Playtests: 3 runs"));
    assert!(desk.shows("2 died") && desk.shows("1 gave up"));
    assert_eq!(desk.editor().playtest().unwrap().paths.count([1, 1].into()), 3);
    let around = egui::Rect::from_two_pos(desk.at([5.0, 1.0]), desk.at([7.0, 2.0]));
    assert_eq!(desk.texts_in(around), ["2"]);
}

#[test]
fn a_script_that_fails_under_the_search_is_reported_until_it_is_mended() {
    let room = arena::level(&["########", ".s.t..g.", "########"]);
    let script = arena::thing("if game.tick() == 3 then error(\"boom\") end");
    let mut desk = Desk::with(&[("levels/room.level", &room), ("kinds/thing.luau", &script)]);
    desk.wait_for_title("error");
    assert!(desk.shows("Cannot run") && desk.shows("kinds/thing.luau:5") && desk.shows("boom"));
    desk.put_on_disk("kinds/thing.luau", &arena::thing(""));
    desk.wait_for_title("proven");
    assert!(!desk.shows("boom"));
}
