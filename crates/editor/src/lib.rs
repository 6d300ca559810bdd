//! The editor's panels and tools.
//!
//! [`Editor`] is all that is open; everything else is a function of it, listed in one of a few tables: `commands`
//! (menus, shortcuts and the palette), `panels`, `tools`, and the viewport's overlays.

mod app;
mod chrome;
mod commands;
mod dialogs;
mod document;
pub mod edit;
mod editor;
mod panels;
mod play;
mod prefabs;
mod proof;
mod reloading;
mod saving;
mod settings;
mod targets;
mod theme;
mod thumbnails;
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
