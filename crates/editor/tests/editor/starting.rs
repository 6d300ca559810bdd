//! The start window.

use std::{fs, path::Path, sync::Arc};

use egui::{Event, Key, Modifiers};
use egui_kittest::{Harness, kittest::Queryable};
use playproof_editor::start::{Offer, Recent, Shelf, Start};
use playproof_level::{MemoryFiles, Problem};

struct Window {
    ui: Harness<'static, Start>,
    home: tempfile::TempDir,
}

fn make_game(folder: &Path, name: &str) -> Result<(), Problem> {
    if folder.exists() {
        return Err(Problem::error(folder.display(), "the folder is taken"));
    }
    playproof_level::save(&folder.join("game.toml"), format!("format = 1\nname = {name:?}\n").as_bytes())
}

fn offer(name: &str, is_finished: bool) -> Offer {
    let readme = format!("# Title\r\n\r\n![](screenshot.png)\r\n\r\nAll about\r\n`{name}`.\r\n\r\nMore.");
    let manifest = format!("format = 1\nname = {:?}\n", name.to_uppercase());
    let files = MemoryFiles::default().with("game.toml", manifest).with("README.md", readme);
    Offer { name: name.to_owned(), files: Arc::new(files), is_finished }
}

impl Window {
    /// After the games `opened` were made and opened, in that order.
    fn with(offers: Vec<Offer>, opened: &[&str]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let recent = Recent::in_file(&home.path().join("recent.json"));
        for name in opened {
            let _ = make_game(&home.path().join(name), name);
            recent.remember(&home.path().join(name));
        }
        let _ = fs::remove_dir_all(home.path().join("gone"));
        let start = |context: &mut eframe::CreationContext<'_>| {
            Start::new(context, Shelf { offers, create: make_game }, recent)
        };
        let mut ui = Harness::builder().with_size([1160.0, 900.0]).build_eframe(start);
        ui.run_steps(3);
        Self { ui, home }
    }

    #[track_caller]
    fn press(&mut self, label: &str) {
        self.ui.get_all_by_label(label).next().unwrap().click();
        self.ui.run_steps(4);
    }

    fn fill_in(&mut self, label: &str, text: &str) {
        self.press(label);
        self.ui.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.ui.event(Event::Text(text.to_owned()));
        self.ui.run_steps(3);
    }

    fn shows(&self, label: &str) -> bool {
        self.ui.query_all_by_label_contains(label).next().is_some()
    }

    /// From the home folder.
    fn chosen(&self) -> Option<String> {
        let chosen = self.ui.state().chosen()?.canonicalize().unwrap();
        Some(chosen.strip_prefix(self.home.path().canonicalize().unwrap()).unwrap().display().to_string())
    }
}

#[test]
fn recent_games_are_listed_once_and_latest_first_and_a_click_opens_one() {
    let mut window = Window::with(vec![offer("hop", false)], &["first", "second", "gone", "first"]);
    let top = |label| window.ui.get_by_label(label).rect().top();
    assert!(top("Open first") < top("Open second"));
    assert!(!window.shows("Open gone"));
    window.press("Open second");
    assert_eq!(window.chosen().as_deref(), Some("second"));
}

#[test]
fn a_recent_game_can_be_taken_off_the_list_and_stays_on_disk() {
    let mut window = Window::with(Vec::new(), &["first", "second"]);
    window.ui.get_by_label("Open first").click_secondary();
    window.ui.run_steps(3);
    window.press("Remove from this list");
    assert!(!window.shows("Open first") && window.home.path().join("first/game.toml").exists());
    assert_eq!(Recent::in_file(&window.home.path().join("recent.json")).games().len(), 1);
}

#[test]
fn a_new_game_is_a_copy_of_the_template_on_show_and_never_replaces_a_folder() {
    let mut window = Window::with(vec![offer("hop", false), offer("dig", false)], &["first"]);
    window.press("Show DIG");
    assert!(window.shows("All about dig.") && !window.shows("More."));
    window.press("Start from this");
    window.fill_in("Game name", "first");
    window.press("Create game");
    assert!(window.shows("the folder is taken") && window.chosen().is_none());
    window.fill_in("Game name", "../out");
    assert!(window.shows("A name can hold"));
    window.fill_in("Game name", " My game ");
    window.press("Create game");
    assert_eq!(window.chosen().as_deref(), Some("My game"));
    assert!(fs::read_to_string(window.home.path().join("My game/game.toml")).unwrap().contains("\"dig\""));
}

#[test]
fn bundled_games_have_a_section_only_if_there_are_some() {
    assert!(!Window::with(vec![offer("hop", false)], &[]).shows("GAMES TO PLAY"));
    let mut window = Window::with(vec![offer("hop", false), offer("quest", true)], &[]);
    assert!(window.shows("GAMES TO PLAY") && !window.shows("Edit a copy"));
    window.press("Show QUEST");
    window.press("Edit a copy");
    assert!(window.shows("A new game from QUEST"));
}

#[test]
fn a_folder_is_opened_by_browsing_or_by_a_pasted_path_and_one_that_is_no_game_says_so() {
    let mut window = Window::with(Vec::new(), &["first"]);
    make_game(&window.home.path().join("shelf/inner game"), "Inner").unwrap();
    window.press("Open a folder…");
    window.press("shelf");
    window.press("Open game");
    assert!(window.shows("it has no game.toml") && window.chosen().is_none());
    let pasted = format!(" \"{}\" ", window.home.path().join("shelf/inner game/game.toml").display());
    window.fill_in("Folder", &pasted);
    window.press("Open game");
    assert_eq!(window.chosen().as_deref(), Some("shelf/inner game"));
}
