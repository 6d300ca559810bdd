//! Picks a file or a folder: a path to type or paste, over a list of what is there. It needs no desktop service.

use std::{
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
};

use egui::{Frame, Label, ScrollArea, Ui};
use egui_phosphor::regular as icons;
use playproof_level::Manifest;

use crate::{dialogs, theme, widgets};

const ROWS: f32 = 8.0;

pub struct Chooser {
    typed: String,
    /// Differs each time that the path is set other than by typing.
    edition: u64,
    /// Of the files that are listed. Folders always are.
    endings: Vec<&'static str>,
    /// The folder that was last read, and what it holds.
    listing: (PathBuf, Vec<Entry>),
}

struct Entry {
    name: String,
    is_folder: bool,
    is_game: bool,
}

pub fn home() -> PathBuf {
    directories::UserDirs::new().map_or_else(|| PathBuf::from("."), |folders| folders.home_dir().to_owned())
}

impl Chooser {
    pub fn new(start: &Path, endings: Vec<&'static str>) -> Self {
        let mut chooser = Self { typed: String::new(), edition: 0, endings, listing: Default::default() };
        chooser.set(start);
        chooser
    }

    pub fn set(&mut self, path: &Path) {
        (self.typed, self.edition) = (path.display().to_string(), fastrand::u64(..));
        if path.is_dir() && !self.typed.ends_with(MAIN_SEPARATOR) {
            self.typed.push(MAIN_SEPARATOR);
        }
    }

    /// Also as a file manager or a shell copies one: in quotes, or from `~`.
    pub fn path(&self) -> PathBuf {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        let path = Path::new(typed.strip_prefix("file://").unwrap_or(typed));
        let path = path.strip_prefix("~").map_or_else(|_| path.to_owned(), |rest| home().join(rest));
        std::path::absolute(&path).unwrap_or(path)
    }

    /// `name` is what screen readers call the box.
    pub fn show(&mut self, ui: &mut Ui, name: &str) {
        // A box that is new has its cursor at the end, from where typing goes on after a click in the list.
        ui.push_id(self.edition, |ui| dialogs::name_box(ui, &mut self.typed, name, "Type or paste a path"));
        let path = self.path();
        let folder = if path.is_dir() { &path } else { path.parent().unwrap_or(&path) };
        if self.listing.0 != folder {
            self.listing = (folder.to_owned(), self.read(folder));
        }
        let last = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy();
        let mut entries: Vec<&Entry> = self.listing.1.iter().collect();
        let is_meant = |entry: &&Entry| widgets::matches(&last, &entry.name);
        // A name that is new, such as one to export under, hides nothing.
        if !path.exists() && entries.iter().any(is_meant) {
            entries.retain(is_meant);
        }
        let up = Entry { name: "Up one folder".to_owned(), is_folder: true, is_game: false };
        let mut picked = None;
        Frame::NONE.fill(theme::colors(ui).sunken).corner_radius(8).inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if up.row(ui, icons::ARROW_BEND_LEFT_UP, false) {
                picked = folder.parent().map(Path::to_owned);
            }
            let height = (theme::ROW * ROWS).min(ui.ctx().content_rect().height() * 0.3);
            let list = ScrollArea::vertical().id_salt(folder).auto_shrink(false);
            list.max_height(height).min_scrolled_height(height).show_rows(ui, theme::ROW, entries.len(), |ui, rows| {
                for entry in &entries[rows] {
                    let glyph = [icons::FILE, icons::FOLDER, icons::GAME_CONTROLLER];
                    let glyph = glyph[usize::from(entry.is_folder) + usize::from(entry.is_game)];
                    if entry.row(ui, glyph, entry.name == last) {
                        picked = Some(folder.join(&entry.name));
                    }
                }
            });
        });
        if let Some(picked) = picked {
            self.set(&picked);
            ui.ctx().request_repaint();
        }
    }

    fn read(&self, folder: &Path) -> Vec<Entry> {
        let entry = |found: fs::DirEntry| {
            let (path, name) = (found.path(), found.file_name().into_string().ok()?);
            let ending = path.extension().unwrap_or_default();
            let is_folder = path.is_dir();
            let suits = is_folder || self.endings.iter().any(|wanted| ending.eq_ignore_ascii_case(wanted));
            let is_game = is_folder && path.join(Manifest::FILE).is_file();
            (suits && !name.starts_with('.')).then_some(Entry { name, is_folder, is_game })
        };
        let mut entries: Vec<Entry> = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(entry).collect();
        entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
        entries
    }
}

impl Entry {
    fn row(&self, ui: &mut Ui, glyph: &str, chosen: bool) -> bool {
        let tint = if self.is_game { theme::colors(ui).good } else { theme::colors(ui).weak };
        let contents = |ui: &mut Ui| {
            ui.label(theme::icon(glyph).color(tint));
            ui.add(Label::new(&self.name).truncate());
        };
        widgets::row(ui, &self.name, chosen, contents).clicked()
    }
}
