//! The editor in working copies of real git and Subversion repositories.

use std::{fs, net::TcpListener, path::Path, process::Command};

use egui::Key;
use playproof_editor::Settings;
use tempfile::TempDir;

use crate::{
    desk::{CTRL, Desk, NONE, ROOM, SHIFT},
    on_disk::{FILE, save, with_top},
};

/// What it printed, if it succeeded.
fn attempt(folder: &Path, line: &str) -> Result<String, String> {
    let mut words = line.split(' ');
    let output = Command::new(words.next().unwrap()).args(words).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[track_caller]
fn run(folder: &Path, lines: &[&str]) -> String {
    lines.iter().map(|line| attempt(folder, line).unwrap_or_else(|said| panic!("{line}: {said}"))).collect()
}

const IDENTITY: [&str; 3] =
    ["git config user.name test", "git config user.email test@example.invalid", "git config commit.gpgsign false"];

/// An editor, and a folder that holds the `server` and the `other` working copy.
struct Pair {
    desk: Desk,
    team: TempDir,
}

impl Pair {
    /// `prepare` gets the game's folder, and the address of the server.
    fn new(prepare: impl FnOnce(&Path, &Path, &str)) -> Self {
        let (Desk { folder, ui }, team) = (Desk::new(), TempDir::new().unwrap());
        drop(ui);
        prepare(folder.path(), team.path(), &format!("file://{}/server", team.path().display()));
        let mut pair = Self { desk: Desk::start(folder, Settings::default()), team };
        pair.wait();
        pair
    }

    fn under_git(more: &[&str]) -> Self {
        Self::new(|game, team, server| {
            run(team, &["git init --bare -b main server"]);
            let remote = format!("git remote add origin {server}");
            let share = ["git add --all", "git commit -m start", &remote, "git push -u origin main"];
            run(game, &[&["git init -b main"][..], &IDENTITY, &share, more].concat());
            run(team, &["git clone server other"]);
            run(&team.join("other"), &IDENTITY);
        })
    }

    /// The level needs a lock. `others` are run in the other copy.
    fn under_subversion(others: &[&str]) -> Self {
        Self::new(|game, team, server| {
            run(team, &["svnadmin create server"]);
            let (checkout, needs_lock) =
                (format!("svn checkout {server} ."), format!("svn propset svn:needs-lock * {FILE}"));
            run(game, &[&checkout, "svn add --force .", &needs_lock, "svn commit -m start"]);
            run(team, &[&format!("svn checkout {server} other")]);
            run(&team.join("other"), others);
        })
    }

    fn wait(&mut self) {
        let is_busy = |desk: &Desk| {
            let editor = desk.editor();
            editor.is_asking_team() || editor.is_reading_disk() || editor.is_saving()
        };
        self.desk.wait_until(|desk| !is_busy(desk));
    }

    fn here(&self, lines: &[&str]) -> String {
        run(self.desk.folder.path(), lines)
    }

    fn there(&self, lines: &[&str]) -> String {
        run(&self.team.path().join("other"), lines)
    }

    fn other_pushes(&self, text: &str) {
        fs::write(self.team.path().join("other").join(FILE), text).unwrap();
        self.there(&["git commit -am theirs", "git push"]);
    }

    fn commit(&mut self) {
        self.desk.key(CTRL, Key::K);
        self.desk.wait_until(|desk| desk.shows("Commit your changes") && !desk.shows("Looking for changes"));
        self.desk.type_text("Paint");
        self.desk.key(NONE, Key::Enter);
        self.wait();
    }

    fn update(&mut self) {
        self.desk.key(CTRL, Key::U);
        self.wait();
    }
}

#[test]
fn the_driver_is_offered_until_it_is_registered() {
    let mut pair = Pair::under_git(&[]);
    pair.desk.press_button("Register the driver");
    pair.wait();
    assert!(pair.here(&["git config merge.playproof.driver"]).contains(" merge %O %A %B"));
    pair.desk = pair.desk.restarted();
    pair.wait();
    assert!(!pair.desk.shows("Register the driver"));
}

#[test]
fn changes_since_the_last_commit_are_marked_and_listed_until_they_are_committed() {
    let mut pair = Pair::under_git(&[]);
    pair.desk.click([0.5, 0.5]);
    let covers_the_cell = |desk: &Desk| {
        let cell = egui::Rect::from_two_pos(desk.at([0.0, 0.0]), desk.at([1.0, 1.0]));
        desk.shapes().any(|shape| matches!(shape, egui::Shape::Mesh(mesh) if mesh.calc_bounds() == cell))
    };
    assert!(!covers_the_cell(&pair.desk));
    pair.desk.key(CTRL | SHIFT, Key::K);
    pair.desk.wait_until(|desk| desk.shows("1 change") && covers_the_cell(desk));
    pair.desk.press_button("Team: git");
    assert!(pair.desk.shows("painted terrain:ground in cell [0, 0]"));
    pair.commit();
    pair.desk.wait_until(|desk| desk.shows("No changes since the last commit") && !covers_the_cell(desk));
    assert_eq!(pair.there(&["git pull -q", &format!("git show HEAD:{FILE}")]), with_top("#"));
}

#[test]
fn a_refused_push_is_mended_by_an_update_whose_conflict_is_picked_from() {
    let mut pair = Pair::under_git(&[]);
    pair.other_pushes(&with_top("p..#").replace("legend.", "legend.p = \"terrain:plank\"\nlegend."));
    pair.desk.click([0.5, 0.5]);
    save(&mut pair.desk);
    pair.update();
    assert!(pair.desk.shows("commit first, then update"));
    pair.commit();
    assert!(pair.desk.shows("update and push again"));
    pair.update();
    assert!(pair.desk.shows("1 merge conflict"));
    pair.desk.press_button("Keep ours");
    pair.commit();
    assert_eq!(pair.there(&["git pull -q", &format!("git show HEAD:{FILE}")]), with_top("#..#"));
}

#[test]
fn the_markers_of_a_plain_pull_are_merged_with_their_ancestor() {
    let mut pair = Pair::under_git(&[]);
    pair.other_pushes(&with_top("...#"));
    pair.desk.click([0.5, 0.5]);
    save(&mut pair.desk);
    pair.here(&["git commit -am ours"]);
    attempt(pair.desk.folder.path(), "git pull --no-rebase").unwrap_err();
    pair.desk = pair.desk.restarted();
    pair.desk.wait_until(|desk| desk.rows()[0] == "#..#........" && desk.level().conflicts.is_empty());
    save(&mut pair.desk);
    assert_eq!((pair.desk.read(FILE), pair.here(&["git ls-files --unmerged"])), (with_top("#..#"), String::new()));
}

#[test]
fn the_first_edit_takes_the_lock_and_the_commit_releases_it() {
    let mut pair = Pair::under_subversion(&[]);
    let is_locked = |pair: &Pair| run(pair.team.path(), &["svnadmin lslocks server"]).contains(FILE);
    assert!(!is_locked(&pair));
    for (column, top) in [(0.5, "#"), (1.5, "##")] {
        pair.desk.click([column, 0.5]);
        pair.desk.wait_until(|desk| desk.shows("Locked by you"));
        assert!(is_locked(&pair));
        pair.commit();
        assert!(!is_locked(&pair) && !pair.desk.shows("Locked by you"));
        assert_eq!(pair.there(&[&format!("svn cat -r HEAD {FILE}")]), with_top(top));
    }
}

#[test]
fn a_level_that_another_holds_says_who_and_warns_at_the_first_edit() {
    let mut pair = Pair::under_subversion(&[&format!("svn lock --username user-b {FILE}")]);
    assert!(pair.desk.shows("Locked by user-b"));
    for (answer, text) in [("Take back my edits", ROOM.to_owned()), ("Edit anyway", with_top("#"))] {
        pair.desk.click([0.5, 0.5]);
        pair.desk.wait_until(|desk| desk.shows("user-b is working on “room”"));
        pair.desk.press_button(answer);
        save(&mut pair.desk);
        assert_eq!(pair.desk.read(FILE), text);
    }
}

/// The level is lockable and so read-only, and the lock server is at `address`.
fn lockable(address: &str, more: &[&str]) -> Desk {
    let Desk { folder, ui } = Desk::with(&[(".gitattributes", "*.level lockable\n")]);
    drop(ui);
    let (server, read_only) = (format!("git config lfs.url http://{address}/"), format!("chmod a-w {FILE}"));
    let start = ["git add --all", "git commit -m start", &server, &read_only];
    run(folder.path(), &[&["git init -b main"][..], &IDENTITY, &start, more].concat());
    Desk::start(folder, Settings::default())
}

#[test]
fn a_silent_server_holds_up_neither_editing_nor_saving() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut desk = lockable(&silent.local_addr().unwrap().to_string(), &[]);
    desk.click([0.5, 0.5]);
    save(&mut desk);
    assert!(desk.read(FILE) == with_top("#") && desk.editor().is_asking_team());
    drop(silent);
    desk.wait_until(|desk| desk.shows("The level is not locked"));
}

#[test]
fn a_clone_that_names_a_program_of_its_own_is_not_asked_for_locks_unbidden() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut desk = lockable(&server.local_addr().unwrap().to_string(), &["git config core.askpass false"]);
    desk.click([0.5, 0.5]);
    desk.wait_until(|desk| desk.shows("core.askpass") && !desk.editor().is_asking_team());
    assert!(server.set_nonblocking(true).is_ok() && server.accept().is_err());
}
