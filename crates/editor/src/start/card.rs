//! What the start window knows of a game: its name, a few words and a picture.

use std::sync::Arc;

use egui::TextureHandle;
use glam::UVec2;
use playproof_level::{Files, Game, Manifest};
use playproof_render::Pictures;
use playproof_script::Program;

use crate::portrait::Studio;

/// A game's own picture for its card. Without it, its first level is drawn.
pub const SCREENSHOT: &str = "screenshot.png";

pub struct Card {
    pub title: String,
    pub blurb: String,
    pub levels: usize,
    /// From small to large, once they are drawn.
    pub pictures: Vec<TextureHandle>,
}

impl Card {
    /// `name` stands in for that of a game whose `game.toml` cannot be read.
    pub fn read(files: &dyn Files, name: &str) -> Self {
        let manifest = files.read_text(Manifest::FILE).and_then(|text| Manifest::parse(&text));
        let title = manifest.ok().map(|manifest| manifest.name).filter(|title| !title.is_empty());
        Self {
            title: title.unwrap_or_else(|| name.to_owned()),
            blurb: first_paragraph(&files.read_text("README.md").unwrap_or_default()),
            levels: files.list("levels").iter().filter(|path| path.ends_with(".level")).count(),
            pictures: Vec::new(),
        }
    }
}

/// The first stretch of prose, on one line.
fn first_paragraph(markdown: &str) -> String {
    let is_prose =
        |line: &&str| !line.is_empty() && !line.starts_with(['#', '!', '|', '<']) && !line.starts_with("```");
    let lines = markdown.lines().map(str::trim).skip_while(|line| !is_prose(line)).take_while(is_prose);
    lines.collect::<Vec<_>>().join(" ").replace(['`', '*'], "")
}

/// One of each width.
pub fn pictures(studio: &mut Studio, files: Arc<dyn Files>, widths: &[u32]) -> Option<Vec<TextureHandle>> {
    let (game, mut pictures) = (Game::load(files).ok()?, Pictures::default());
    if pictures.size(&game, SCREENSHOT).is_some() {
        let scaled = |width: &u32| studio.texture(&pictures.texture_thumbnail(&game, SCREENSHOT, *width));
        return Some(widths.iter().map(scaled).collect());
    }
    let (level, program) = (game.level(game.level_names().first()?).ok()?, Program::load(game));
    widths.iter().map(|width| studio.portrait(&program, &level, UVec2::new(*width, width / 2))).collect()
}
