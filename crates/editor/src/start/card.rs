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
    pub picture: Option<TextureHandle>,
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
            picture: None,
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

pub fn picture(studio: &mut Studio, files: Arc<dyn Files>, size: UVec2) -> Option<TextureHandle> {
    let (game, mut pictures) = (Game::load(files).ok()?, Pictures::default());
    if pictures.size(&game, SCREENSHOT).is_some() {
        return Some(studio.texture(&pictures.texture_thumbnail(&game, SCREENSHOT, size.x)));
    }
    let level = game.level(game.level_names().first()?).ok()?;
    studio.portrait(&Program::load(game), &level, size)
}
