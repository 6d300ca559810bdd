//! Heatmaps and counts from scripted runs.

use playproof_level::Cell;
use playproof_prove::{
    Cancel,
    playtest::{self, Ending, Playtest, Recording},
};

use crate::grids::*;

const ROWS: [&str; 2] = ["g..s.....", "######.##"];

fn playtest_of(runs: &[(&str, &str)]) -> Playtest {
    let program = game(&[("test", level(&ROWS))], &[], &[]);
    let recording = |(file, inputs): &(&str, &str)| Recording {
        file: file.to_string(),
        replay: scripted(&program, "test", inputs),
    };
    let mut recordings: Vec<_> = runs.iter().map(recording).collect();
    recordings.push(Recording { file: "other".to_owned(), replay: scripted(&program, "meadow", "5") });
    Playtest::of(&program, &rules(&program, "test"), &recordings, &Cancel::default())
}

const FALL: &str = "22 right; 200";
const WIN: &str = "200 left";

#[test]
fn each_run_counts_once_in_each_cell_that_it_passes_and_where_it_ends() {
    let playtest = playtest_of(&[("a/1", FALL), ("a/2", FALL), ("a/3", WIN), ("b/1", "500")]);
    let endings: Vec<_> = playtest.runs.iter().map(|run| run.ending).collect();
    assert_eq!(endings, [Ending::Died, Ending::Died, Ending::Finished, Ending::GaveUp]);
    assert_eq!([2, 3, 4, 8].map(|column| playtest.paths.count(Cell::new(column, 0))), [1, 4, 2, 0]);
    assert_eq!(Vec::from_iter(playtest.deaths.cells()), [(Cell::new(6, 1), 2)]);
    assert_eq!(Vec::from_iter(playtest.giving_up.cells()), [(Cell::new(3, 0), 1)]);
}

#[test]
fn tries_are_counted_within_a_session_from_one_finish_to_the_next() {
    let playtest =
        playtest_of(&[("a/1", FALL), ("b/1", FALL), ("a/2", "9"), ("a/3", WIN), ("a/4", WIN), ("a/5", FALL)]);
    assert_eq!((playtest.tries(), playtest.sessions()), (vec![3, 1], (2, 1)));
}

#[test]
fn a_games_recordings_are_read_past_a_broken_one_and_an_outdated_one_is_counted() {
    let old = "level = \"test\"\ncontent = \"1\"\ninputs = '''\n5\n'''\n";
    let files = [("playtests/a/1.replay", "level ="), ("playtests/a/2.replay", old), ("playtests/notes.txt", "")];
    let program = game(&[("test", level(&ROWS))], &[], &files);
    let (recordings, problems) = playtest::recordings(&program.game);
    assert_eq!((recordings[0].session(), problems.len(), problems[0].is_error()), ("playtests/a", 1, false));
    assert_eq!(Playtest::of(&program, &rules(&program, "test"), &recordings, &Cancel::default()).outdated, 1);
}
