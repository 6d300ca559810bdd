//! Luau: loading kinds, the API and the sandbox. Only this crate knows `mlua`.

mod allowance;
mod api;
mod definitions;
mod easel;
mod fault;
mod freeze;
mod host;
mod inspect;
mod interrupt;
mod library;
mod looks;
mod luau;
mod marked_words;
mod module;
mod program;
mod sandbox;
mod screens;
mod table;
mod values;

pub use definitions::{DEFINITIONS_FILE, type_name};
pub use library::{KIT, library_sources};
pub use luau::Luau;
pub use module::required_file;
pub use program::Program;
pub use table::{LuauTable, RULES_FILE, TableOption, TableState, TableView, Terms};
