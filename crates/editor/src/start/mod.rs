//! The start window: recent games, a new game from a template, and the bundled games.

mod card;
mod gallery;
mod questions;
mod recent;
mod sidebar;

use std::{
    cell::RefCell,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    rc::Rc,
    sync::{Arc, mpsc},
};

use card::Card;
pub use card::SCREENSHOT;
use egui::{CentralPanel, Context, Frame, Key, Margin, Modifiers, Panel, TextureHandle, Ui, ViewportCommand};
use egui_phosphor::regular as icons;

use playproof_level::{Files, Folder, Game, Manifest, Problem};
use questions::Question;
pub use recent::Recent;

use crate::{Settings, commands, feed::Feed, portrait::Studio, theme};

pub(crate) const OTHER_GAME: commands::Command =
    commands::Command::new("Open another game…", icons::GAME_CONTROLLER, commands::CTRL_SHIFT, Key::O, |editor| {
        editor.leave(|editor| {
            editor.wants_start.set(true);
            editor.may_close = true;
            editor.ctx.send_viewport_cmd(ViewportCommand::Close);
        })
    });

/// The games that come with the program.
#[derive(Clone)]
pub struct Shelf {
    pub offers: Vec<Offer>,
    /// Copies the offer of this name into a folder, as a game of its own.
    pub create: fn(&Path, &str) -> Result<(), Problem>,
}

#[derive(Clone)]
pub struct Offer {
    pub name: String,
    pub files: Arc<dyn Files>,
    /// A finished game to play, rather than a template to start from.
    pub is_finished: bool,
}

pub struct Start {
    shelf: Shelf,
    recent: Recent,
    /// One for each of the shelf's offers.
    cards: Vec<Card>,
    games: Vec<(PathBuf, Card)>,
    /// The offer that is shown large.
    featured: usize,
    pictures: Feed<(Pictured, Vec<TextureHandle>)>,
    question: Option<Question>,
    problem: Option<Problem>,
    /// Why a game that was started did not run.
    failures: (mpsc::Sender<Problem>, mpsc::Receiver<Problem>),
    chosen: Rc<RefCell<Option<PathBuf>>>,
    ctx: Context,
}

enum Pictured {
    Offer(usize),
    Game(PathBuf),
}

/// Goes from the start window to the editor, and back for as long as another game is asked for.
pub fn run(shelf: &Shelf) -> Result<(), Problem> {
    while let Some(game) = choose_game(shelf)?
        && crate::run(&game, None)?
    {}
    Ok(())
}

fn choose_game(shelf: &Shelf) -> Result<Option<PathBuf>, Problem> {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("playproof")
        .with_icon(crate::icon::icon())
        .with_title("Playproof")
        .with_inner_size([1160.0, 740.0])
        .with_min_inner_size([760.0, 480.0])
        .with_clamp_size_to_monitor_size(true);
    let options = eframe::NativeOptions { viewport, centered: true, ..Default::default() };
    let chosen = Rc::new(RefCell::new(None));
    let start = |context: &eframe::CreationContext<'_>| {
        Settings::load().apply(&context.egui_ctx);
        Start { chosen: chosen.clone(), ..Start::new(context, shelf.clone(), Recent::of_user()) }
    };
    eframe::run_native("Playproof", options, Box::new(|context| Ok(Box::new(start(context))))).map_err(|error| {
        Problem::error("playproof", format!("the start window cannot be opened: {error}"))
            .with_help("it needs a display and a graphics adapter; `playproof --help` lists the commands that do not")
    })?;
    Ok(chosen.take())
}

impl Start {
    pub fn new(context: &eframe::CreationContext<'_>, shelf: Shelf, recent: Recent) -> Self {
        let ctx = context.egui_ctx.clone();
        theme::install(&ctx);
        let offered = shelf.offers.iter().enumerate();
        let mut wanted: Vec<_> =
            offered.map(|(index, offer)| (Pictured::Offer(index), offer.files.clone(), &[360, 1280][..])).collect();
        let mut games = Vec::new();
        // One that is missing stays in the file: its disk may come back.
        for path in recent.games() {
            let Some(folder) = Folder::open(&path).ok().filter(|folder| folder.exists(Manifest::FILE)) else {
                continue;
            };
            games.push((path.clone(), Card::read(&folder, &path.file_name().unwrap_or_default().to_string_lossy())));
            wanted.push((Pictured::Game(path), Arc::new(folder), &[160]));
        }
        let (painter, has_graphics) = (ctx.clone(), context.wgpu_render_state.is_some());
        let pictures = Feed::start(&ctx, move |give| {
            let mut studio = Studio::new(&painter, has_graphics);
            let draw = |(whose, files, widths)| Some((whose, card::pictures(&mut studio, files, widths)?));
            wanted.into_iter().filter_map(draw).all(give);
        });
        Self {
            cards: shelf.offers.iter().map(|offer| Card::read(&*offer.files, &offer.name)).collect(),
            shelf,
            recent,
            games,
            featured: 0,
            pictures,
            question: None,
            problem: None,
            failures: mpsc::channel(),
            chosen: Rc::default(),
            ctx,
        }
    }

    /// The game to open in the editor, once there is one.
    pub fn chosen(&self) -> Option<PathBuf> {
        self.chosen.borrow().clone()
    }

    /// `path` is a game's folder, or anything inside one.
    fn open(&mut self, path: &Path) -> Result<(), Problem> {
        let root = path.ancestors().find(|folder| path.exists() && folder.join(Manifest::FILE).is_file());
        let root = root.unwrap_or(path);
        Game::open(root)?;
        self.chosen.replace(Some(root.to_owned()));
        self.ctx.send_viewport_cmd(ViewportCommand::Close);
        Ok(())
    }

    /// Plays a fresh copy of a bundled game, in a program of its own so that this window stays.
    fn play(&self, name: &str) -> Result<(), Problem> {
        let failed = |why: &dyn std::fmt::Display| Problem::error(name, format!("cannot be played: {why}"));
        let folders = directories::ProjectDirs::from("", "", "playproof");
        let copy = folders.ok_or_else(|| failed(&"there is no home folder"))?.cache_dir().join("games").join(name);
        let _ = std::fs::remove_dir_all(&copy);
        (self.shelf.create)(&copy, name)?;
        let spawn = |program| Command::new(program).arg("play").arg(&copy).stderr(Stdio::piped()).spawn();
        let player = std::env::current_exe().and_then(spawn).map_err(|error| failed(&error))?;
        let (failures, ctx, name) = (self.failures.0.clone(), self.ctx.clone(), name.to_owned());
        std::thread::spawn(move || {
            if let Some(ended) = player.wait_with_output().ok().filter(|ended| !ended.status.success()) {
                let _ = failures.send(Problem::error(name, String::from_utf8_lossy(&ended.stderr).trim()));
                ctx.request_repaint();
            }
        });
        Ok(())
    }

    fn take_input(&mut self, ui: &Ui) {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        if pressed(Key::O) {
            self.ask_folder();
        }
        if pressed(Key::N) {
            self.ask_name(self.featured);
        }
        if pressed(Key::Q) {
            self.ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        if let Some(dropped) = ui.input(|input| input.raw.dropped_files.first().cloned()) {
            self.problem = self.open(dropped.path()).err();
        }
    }
}

impl eframe::App for Start {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        while let Some((whose, pictures)) = self.pictures.take() {
            let card = match whose {
                Pictured::Offer(index) => self.cards.get_mut(index),
                Pictured::Game(path) => self.games.iter_mut().find(|(own, _)| *own == path).map(|(_, card)| card),
            };
            card.into_iter().for_each(|card| card.pictures.clone_from(&pictures));
        }
        self.problem = self.failures.1.try_recv().ok().or(self.problem.take());
        self.take_input(ui);
        let colors = theme::colors(ui);
        let side = Frame::NONE.fill(colors.panel).inner_margin(Margin::symmetric(20, 26));
        let panel = Panel::left("sidebar").exact_size(304.0).resizable(false).show_separator_line(false);
        panel.frame(side).show(ui, |ui| self.sidebar(ui));
        CentralPanel::no_frame().frame(Frame::NONE.fill(colors.base)).show(ui, |ui| self.gallery(ui));
        self.ask();
    }
}
