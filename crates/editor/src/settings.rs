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
    /// Whether all layers but the current one are drawn faintly.
    pub dim_others: bool,
    pub snap: bool,
    /// In cells.
    pub snap_step: f32,
    /// In cells.
    pub scatter_radius: u32,
    /// The share of cells that get a tile.
    pub scatter_density: f32,
    pub overlays: crate::proof::switches::Overlays,
    pub panels: Option<crate::panels::Arrangement>,
    /// Whether a clone that lacks the merge driver is pointed out.
    pub offers_driver: bool,
    /// The folder of the recovery journals. Without it none is kept.
    #[serde(skip)]
    pub journals: Option<PathBuf>,
    /// By game, the files that are imported again when they change.
    pub watched: std::collections::BTreeMap<String, std::collections::BTreeSet<String>>,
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
            dim_others: false,
            snap: true,
            snap_step: 1.0,
            scatter_radius: 2,
            scatter_density: 0.2,
            overlays: Default::default(),
            panels: None,
            offers_driver: true,
            journals: None,
            watched: Default::default(),
            file: None,
        }
    }
}

impl Settings {
    /// The defaults stand in for a file that is missing or damaged.
    pub fn load() -> Self {
        let Some(folders) = directories::ProjectDirs::from("", "", "playproof") else { return Self::default() };
        let path = folders.config_dir().join("editor.json");
        let read = std::fs::read(&path).ok().and_then(|bytes| Self::parse(&bytes)).unwrap_or_default();
        let journals = Some(folders.data_local_dir().join("recovery"));
        Self { file: Some((path, read.to_text())), journals, ..read }
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let read: Self = serde_json::from_str(&playproof_level::decode_text("", bytes).ok()?).ok()?;
        Some(Self {
            major_lines: read.major_lines.clamp(1, 64),
            snap_step: read.snap_step.clamp(0.01, 64.0),
            scatter_radius: read.scatter_radius.min(16),
            ..read
        })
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
