//! `merge`, `resolve` and `diff`, alone and under real git.

use std::process::Command;

use crate::scratch::Scratch;

pub const LEVEL: &str = "game/levels/cave.level";
const GRID: &str = "........\ns......g\n########\n";

/// A new game with the level `cave`, whose top row is empty.
pub fn with_cave() -> Scratch {
    let scratch = Scratch::with_game();
    import(&scratch, "........");
    scratch
}

fn import(scratch: &Scratch, top_row: &str) {
    scratch.write("cave.txt", GRID.replacen("........", top_row, 1));
    scratch.run(&["import", "cave.txt", "--into", "game"]).exits(0);
}

/// The level's text with another top row, of `#` and `.`.
pub fn with_top(text: &str, row: &str) -> String {
    let start = text.find("'''\n").unwrap() + 4;
    format!("{}{row}{}", &text[..start], &text[start + row.len()..])
}

pub fn paint(scratch: &Scratch, file: &str, row: &str) {
    scratch.write(file, with_top(&scratch.read(file), row));
}

pub fn top_row(scratch: &Scratch, game: &str) -> String {
    scratch.run(&["export", game, "--level", "cave", "--to", "seen.txt"]).exits(0);
    scratch.read("seen.txt").lines().next().unwrap().to_owned()
}

/// Whether it succeeded. None of the machine's own settings apply.
pub fn tool(scratch: &Scratch, folder: &str, line: &str) -> bool {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    command.args(words).current_dir(scratch.path(folder));
    let output = command.env("GIT_CONFIG_GLOBAL", "/dev/null").env("GIT_CONFIG_NOSYSTEM", "1").output().unwrap();
    eprintln!("{line}: {}{}", String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    output.status.success()
}

#[track_caller]
pub fn tools(scratch: &Scratch, folder: &str, lines: &[&str]) {
    lines.iter().for_each(|line| assert!(tool(scratch, folder, line), "{line}"));
}

pub const IDENTITY: [&str; 3] =
    ["git config user.name test", "git config user.email test@example.invalid", "git config commit.gpgsign false"];
const COMMIT: [&str; 2] = ["git add --all", "git commit -m edit"];

fn in_git() -> Scratch {
    let scratch = with_cave();
    tools(&scratch, "game", &[&["git init -b main"][..], &IDENTITY, &COMMIT].concat());
    scratch
}

/// Commits `theirs` on a branch and `ours` on main, and says whether git then merges them.
fn git_merges(scratch: &Scratch, ours: impl Fn(), theirs: impl Fn()) -> bool {
    tools(scratch, "game", &["git switch -c topic"]);
    theirs();
    tools(scratch, "game", &[&COMMIT[..], &["git switch main"]].concat());
    ours();
    tools(scratch, "game", &COMMIT);
    tool(scratch, "game", "git merge --no-edit topic")
}

fn with_driver() -> Scratch {
    let scratch = in_git();
    scratch.run(&["setup-git", "game"]).exits(0);
    scratch
}

#[test]
fn merge_needs_only_its_three_files_and_writes_ours() {
    let (base, scratch) = (with_cave().read(LEVEL), Scratch::empty());
    scratch.write("o", &base);
    scratch.write("a", with_top(&base, "#......."));
    scratch.write("b", format!("\u{feff}{}", with_top(&base, ".......#").replace('\n', "\r\n")));
    scratch.run(&["merge", "o", "a", "b"]).exits(0);
    assert_eq!(scratch.read("a"), with_top(&base, "#......#"));
}

#[test]
fn a_version_that_cannot_be_read_leaves_ours_as_it_was() {
    let (base, scratch) = (with_cave().read(LEVEL), Scratch::empty());
    scratch.write("o", &base);
    scratch.write("a", with_top(&base, "#"));
    for broken in ["", &with_top(&base, "?")] {
        scratch.write("b", broken);
        assert!(scratch.run(&["merge", "o", "a", "b"]).exits(2).stderr.contains("error: b:"));
        assert_eq!(scratch.read("a"), with_top(&base, "#"));
    }
}

#[test]
fn two_levels_added_under_one_name_are_a_conflict() {
    let (level, scratch) = (with_cave().read(LEVEL), Scratch::empty());
    scratch.write("o", "");
    scratch.write("a", &level);
    scratch.write("b", &level);
    scratch.run(&["merge", "o", "a", "b"]).exits(0);
    scratch.write("b", with_top(&level, "#"));
    scratch.run(&["merge", "o", "a", "b"]).exits(1);
}

#[test]
fn git_merges_two_imports_that_changed_one_row() {
    let scratch = with_driver();
    assert!(git_merges(&scratch, || import(&scratch, "xo......"), || import(&scratch, "......op")));
    assert_eq!(top_row(&scratch, "game"), "xo....op");
}

#[test]
fn a_true_conflict_stops_git_and_fails_check_until_a_side_is_picked() {
    let scratch = with_driver();
    assert!(!git_merges(&scratch, || import(&scratch, "x..p...."), || import(&scratch, "...#...x")));
    assert_eq!(top_row(&scratch, "game"), "x..p...x");
    let problems = scratch.run(&["check", "game", "--level", "cave", "--json"]).exits(1).json()["problems"].to_string();
    assert!(
        ["cell [3, 0]", "terrain:plank", "terrain:ground"].iter().all(|part| problems.contains(part)),
        "{problems}"
    );
    scratch.run(&["commit", "game", "-m", "merge"]).exits(2);
    scratch.run(&["resolve", LEVEL]).exits(1);
    scratch.run(&["resolve", LEVEL, "--theirs"]).exits(0);
    assert_eq!(top_row(&scratch, "game"), "x..#...x");
    tools(&scratch, "game", &["git commit --no-edit"]);
}

#[test]
fn the_markers_of_a_clone_without_the_driver_are_merged_by_cell() {
    let scratch = in_git();
    assert!(!git_merges(&scratch, || paint(&scratch, LEVEL, "#......."), || paint(&scratch, LEVEL, ".......#")));
    assert!(scratch.read(LEVEL).contains("<<<<<<<"));
    scratch.run(&["resolve", LEVEL]).exits(0);
    assert_eq!(top_row(&scratch, "game"), "#......#");
    tools(&scratch, "game", &["git commit --no-edit"]);
}

#[test]
fn setup_git_adds_its_attribute_once_and_keeps_those_that_are_there() {
    let scratch = in_git();
    scratch.write("game/.gitattributes", "*.png binary");
    (0..2).for_each(|_| drop(scratch.run(&["setup-git", "game"]).exits(0)));
    assert_eq!(scratch.read("game/.gitattributes"), "*.png binary\n*.level merge=playproof\n");
}

#[test]
fn diff_says_what_changed_since_the_last_commit_or_another() {
    let scratch = in_git();
    let changes = |more: &[&str]| scratch.run(&[&["diff", "--json"], more].concat()).exits(0).json()["levels"].clone();
    assert_eq!(changes(&["game"]), serde_json::json!([]));
    scratch.write("old.level", scratch.read(LEVEL));
    paint(&scratch, LEVEL, "..#.....");
    let painted = changes(&["game"]);
    assert_eq!(painted[0]["file"], LEVEL);
    assert!(painted[0]["changes"][0].as_str().unwrap().starts_with("painted terrain:ground in cell [2, 0]"));
    assert_eq!([changes(&[LEVEL]), changes(&["old.level", LEVEL])], [painted.clone(), painted.clone()]);
    tools(&scratch, "game", &COMMIT);
    assert_eq!(changes(&["game", "--since", "HEAD~"]), painted);
    std::fs::remove_file(scratch.path(LEVEL)).unwrap();
    assert_eq!(changes(&["game"])[0]["changes"][0], "removed the level");
    scratch.run(&["diff", "game", "--since", "nothing"]).exits(2);
}

#[test]
fn update_merges_by_cell_in_a_clone_without_the_driver() {
    let scratch = in_git();
    tools(&scratch, ".", &["git clone --bare game server", "git clone server a", "git clone server b"]);
    for (clone, row) in [("a", "#......."), ("b", ".......#")] {
        tools(&scratch, clone, &IDENTITY);
        paint(&scratch, &format!("{clone}/levels/cave.level"), row);
        scratch.run(&["commit", clone, "-m", "paint"]).exits(0);
        scratch.run(&["update", clone]).exits(0);
        scratch.run(&["commit", clone, "-m", "nothing more", "--push"]).exits(0);
    }
    scratch.run(&["update", "a"]).exits(0);
    assert_eq!(top_row(&scratch, "a"), "#......#");
}

#[test]
fn their_work_is_not_lost_when_the_driver_cannot_be_started() {
    let scratch = with_driver();
    tools(&scratch, "game", &["git config merge.playproof.driver ./moved-away"]);
    assert!(!git_merges(&scratch, || paint(&scratch, LEVEL, "#......."), || paint(&scratch, LEVEL, ".......#")));
    assert_eq!(top_row(&scratch, "game"), "#.......");
    scratch.run(&["commit", "game", "-m", "merge"]).exits(2);
    scratch.run(&["resolve", LEVEL]).exits(0);
    assert_eq!(top_row(&scratch, "game"), "#......#");
    scratch.run(&["commit", "game", "-m", "merge"]).exits(0);
}

#[test]
fn levels_with_odd_names_merge_under_git() {
    let scratch = with_cave();
    let files = ["it's $HOME", "-é 洞 [1]", "a%Pb@2"].map(|name| format!("game/levels/{name}.level"));
    files.iter().for_each(|file| scratch.write(file, scratch.read(LEVEL)));
    tools(&scratch, "game", &[&["git init -b main"][..], &IDENTITY, &COMMIT].concat());
    scratch.run(&["setup-git", "game"]).exits(0);
    let paint_all = |row: &str| files.iter().for_each(|file| paint(&scratch, file, row));
    assert!(git_merges(&scratch, || paint_all("#......."), || paint_all(".......#")));
    for file in &files {
        assert_eq!(scratch.read(file), with_top(&scratch.read(LEVEL), "#......#"));
        assert!(scratch.run(&["diff", file, "--since", "HEAD~"]).exits(0).stdout.contains("cell [7, 0]"));
    }
}

#[test]
fn a_full_disk_leaves_ours_whole_and_nothing_beside_it() {
    let (base, scratch) = (with_cave().read(LEVEL), Scratch::empty());
    scratch.write("o", &base);
    scratch.write("a", with_top(&base, "#"));
    scratch.write("b", with_top(&base, ".#"));
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" merge o a b", env!("CARGO_BIN_EXE_playproof")]);
    let output = limited.current_dir(scratch.path("")).output().unwrap();
    assert!(output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("a: cannot be saved"));
    assert_eq!((scratch.read("a"), scratch.path("").read_dir().unwrap().count()), (with_top(&base, "#"), 3));
}
