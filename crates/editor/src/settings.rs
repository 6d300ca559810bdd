//! A user's own preferences, kept outside every game.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub dark: bool,
    /// The size of the whole interface; 1 is the system's own.
    pub scale: f32,
    pub grid: bool,
    /// Every line of the grid whose number this divides is darker.
    pub major_lines: u32,
    pub snap: bool,
    /// In cells.
    pub snap_step: f32,
    /// In cells.
    pub scatter_radius: u32,
    /// The share of cells that get a tile.
    pub scatter_density: f32,
    pub panels: Option<crate::panels::Arrangement>,
    /// Where they are kept, and what was last read or written there. Without it they last until the window closes.
    #[serde(skip)]
    file: Option<(PathBuf, String)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dark: true,
            scale: 1.0,
            grid: true,
            major_lines: 2,
            snap: true,
            snap_step: 1.0,
            scatter_radius: 2,
            scatter_density: 0.2,
            panels: None,
            file: None,
        }
    }
}

impl Settings {
    /// The defaults stand in for a file that is missing or damaged.
    pub fn load() -> Self {
        let Some(folders) = directories::ProjectDirs::from("", "", "playproof") else { return Self::default() };
        let path = folders.config_dir().join("editor.json");
        let read: Self =
            std::fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
        Self { file: Some((path, read.to_text())), scatter_radius: read.scatter_radius.min(16), ..read }
    }

    fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default()
    }

    /// Writes them if they have changed. Failing to is not worth interrupting anyone for.
    pub(crate) fn store(&mut self) {
        let text = self.to_text();
        if let Some((path, stored)) = self.file.as_mut().filter(|(_, stored)| *stored != text) {
            let _ = playproof_level::save(path, text.as_bytes());
            *stored = text;
        }
    }

    pub(crate) fn apply(&mut self, ctx: &egui::Context) {
        self.scale = self.scale.clamp(0.5, 3.0);
        ctx.set_theme(if self.dark { egui::Theme::Dark } else { egui::Theme::Light });
        ctx.set_zoom_factor(self.scale);
    }
}
