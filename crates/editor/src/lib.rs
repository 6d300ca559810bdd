//! The editor's panels and tools.
//!
//! [`Editor`] is all that is open; everything else is a function of it, listed in one of a few tables: `commands`
//! (menus, shortcuts and the palette), `panels`, `tools`, and the viewport's overlays.

mod app;
mod assets;
mod background;
mod chooser;
mod chrome;
mod commands;
mod conflicts;
mod console;
mod crowd;
mod debug;
mod dialogs;
mod disk;
mod document;
pub mod edit;
mod editor;
mod exchange;
mod feed;
mod film;
mod glimpse;
mod icon;
mod ink;
mod level_map;
mod panels;
mod play;
mod portrait;
mod prefabs;
mod problems;
mod proof;
mod recovery;
mod reloading;
mod renaming;
mod saving;
mod settings;
pub mod space;
pub mod start;
mod targets;
mod task;
mod team;
mod theme;
mod thumbnails;
mod tileset;
mod tools;
mod viewport;
mod watching;
mod widgets;
mod window;

pub use app::App;
pub use document::Document;
pub use editor::Editor;
pub use settings::Settings;
pub use viewport::{Plane, View};
pub use window::run;
