//! Editors in processes of their own, killed at random moments of editing and saving.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant, SystemTime},
};

use egui::Key;
use egui_kittest::{Harness, kittest::Queryable};
use playproof_editor::{App, Editor, Settings};
use playproof_level::{Cell, Level, save};

use crate::desk::CTRL;

/// Each is a game whose editor is killed again and again, and goes on from what it recovered.
const GAMES: u64 = 8;
const KILLS_EACH: u64 = 25;
const SIDE: usize = 96;
const FOLDER: &str = "PLAYPROOF_KILLED_IN";
const UNTITLED: &str = "PLAYPROOF_KILLED_UNTITLED";

/// Each gesture paints the next cell.
fn after(gestures: usize) -> Level {
    let cell = |index: usize| if index < gestures { '#' } else { '.' };
    let rows: String = (0..SIDE).flat_map(|row| (0..SIDE).map(move |x| cell(row * SIDE + x)).chain(['\n'])).collect();
    let layer = format!("[[layer]]\nid = \"ground\"\nlegend.\"#\" = \"t:0,0\"\ntiles = '''\n{rows}'''\n");
    Level::parse("", &format!("format = 1\ngoal = false\n{layer}")).unwrap()
}

/// How many gestures the level holds. It must hold nothing else.
#[track_caller]
fn gestures_in(level: &Level) -> usize {
    assert!(*level == after(level.tile_count()), "the level is damaged:\n{}", level.to_text());
    level.tile_count()
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap()
}

/// Recovers, then edits and saves until it is killed, and prints what it has done.
#[test]
#[ignore = "the test below runs it"]
fn editor_to_kill() {
    let Some(folder) = env::var_os(FOLDER).map(PathBuf::from) else { return };
    let mut settings = Settings::default();
    settings.journals = Some(folder.join("journals"));
    let editor = Editor::open(&folder.join("game"), Some("room"), settings).unwrap();
    let mut ui = Harness::builder().with_size([640.0, 400.0]).build_eframe(|context| App::new(context, editor));
    // A kill between a save and the journal's note of it leads to the second question.
    while ui.query_by_label("Restore").or(ui.query_by_label("Merge")).is_some() || ui.state().editor.is_reading_disk() {
        if ui.query_by_label("Restore").or(ui.query_by_label("Merge")).is_some() {
            ui.key_press(Key::Enter);
        }
        ui.step();
        thread::sleep(Duration::from_millis(2));
    }
    let editor = &mut ui.state_mut().editor;
    let recovered = gestures_in(editor.document.level());
    let is_untitled = env::var_os(UNTITLED).is_some();
    if is_untitled && editor.document.name.is_some() {
        editor.new_level();
        editor.document.apply("Begin", |level| *level = after(0));
    }
    println!("\nrecovered {recovered}");
    for done in recovered..SIDE * SIDE {
        let editor = &mut ui.state_mut().editor;
        if !editor.is_journal_behind() && !editor.is_saving() {
            println!("safe {done}");
        }
        let cell = Cell::new((done % SIDE) as i32, (done / SIDE) as i32);
        let paint = |level: &mut Level| {
            level.layer_mut("ground".parse().unwrap()).unwrap().tiles_mut().unwrap().paint(cell, "t:0,0".parse().ok());
        };
        editor.document.apply("Paint", paint);
        if !is_untitled && fastrand::u8(..3) == 0 {
            ui.input_mut().events.push(egui::Event::Key {
                key: Key::S,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: CTRL,
            });
        }
        ui.step();
        println!("finished {} {}", done + 1, now().as_micros());
        thread::sleep(Duration::from_millis(fastrand::u64(..60)));
    }
}

/// What the next editor must recover.
#[derive(Default)]
struct Owed {
    /// The gestures that the editor said were safe, or that were finished a second before the kill.
    least: usize,
    /// All that it may have made.
    most: usize,
}

/// Waits, and returns the longest that this machine meanwhile took to write a file: no editor can make up for that.
fn wait_and_time_the_disk(life: Duration, folder: &Path) -> Duration {
    let (end, mut longest) = (Instant::now() + life, Duration::ZERO);
    while let Some(left) = end.checked_duration_since(Instant::now()) {
        let (start, nap) = (Instant::now(), left.min(Duration::from_millis(100)));
        thread::sleep(nap);
        if left > nap {
            save(&folder.join("probe"), b"probe").unwrap();
        }
        longest = longest.max(start.elapsed().saturating_sub(nap));
    }
    longest
}

fn run_and_kill(folder: &Path, is_untitled: bool, life: Duration, owed: &Owed) -> Owed {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", "kills::editor_to_kill", "--ignored", "--nocapture"]).stdout(Stdio::piped());
    let mut editor = command.env(FOLDER, folder).envs(is_untitled.then_some((UNTITLED, "1"))).spawn().unwrap();
    let mut lines = BufReader::new(editor.stdout.take().unwrap()).lines().map_while(Result::ok);
    let recovered = lines.find_map(|line| line.strip_prefix("recovered ")?.parse::<usize>().ok());
    let slowness = wait_and_time_the_disk(life, folder);
    let (killed_at, had_ended) = (now(), editor.try_wait().unwrap());
    editor.kill().and_then(|()| editor.wait()).unwrap();
    assert_eq!(had_ended, None, "the editor ended by itself");
    let recovered = recovered.unwrap();
    assert!((owed.least..=owed.most).contains(&recovered), "{recovered} of {} to {}", owed.least, owed.most);

    // Two writes may be under way before a gesture's own two.
    let long_ago = killed_at - Duration::from_secs(1) - slowness * 4;
    let mut next = Owed { least: recovered, most: recovered + 1 };
    for line in lines {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["safe", count] => next.least = next.least.max(count.parse().unwrap()),
            ["finished", count, time] => {
                next.most = count.parse::<usize>().unwrap() + 1;
                if Duration::from_micros(time.parse().unwrap()) < long_ago {
                    next.least = next.least.max(next.most - 1);
                }
            }
            _ => {}
        }
    }
    next
}

/// Returns how many gestures were known to be safe in the end, and how many are in the level's file.
fn kill_again_and_again(seed: u64) -> [usize; 2] {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(seed));
    let (file, is_untitled) = (folder.path().join("game/levels/room.level"), seed % 4 == 3);
    save(&folder.path().join("game/game.toml"), b"format = 1\nname = \"Kills\"\n").unwrap();
    save(&file, after(0).to_text().as_bytes()).unwrap();
    let (mut owed, mut saved) = (Owed::default(), 0);
    // One more editor than kills that count, to see what the last of them left.
    for kill in 0..=KILLS_EACH {
        let life = if kill % 10 == 5 { rng.u64(1_200_000..1_600_000) } else { rng.u64(..200_000) };
        owed = run_and_kill(folder.path(), is_untitled, Duration::from_micros(life), &owed);
        let now_saved = gestures_in(&Level::parse("", &fs::read_to_string(&file).unwrap()).unwrap());
        assert!(now_saved >= std::mem::replace(&mut saved, now_saved), "a save was undone");
    }
    [owed.least, saved]
}

#[test]
fn two_hundred_kills_damage_no_file_and_lose_at_most_the_last_second() {
    let games: Vec<_> = (0..GAMES).map(|seed| thread::spawn(move || kill_again_and_again(seed))).collect();
    let ends: Vec<[usize; 2]> = games.into_iter().map(|game| game.join().unwrap()).collect();
    assert!(ends.iter().all(|[safe, _]| *safe > 0) && ends.iter().any(|[_, saved]| *saved > 0), "{ends:?}");
}
