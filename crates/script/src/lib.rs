//! Luau: loading kinds, the API and the sandbox. Only this crate knows `mlua`.

mod allowance;
mod api;
mod definitions;
mod easel;
mod fault;
mod freeze;
mod host;
mod inspect;
mod looks;
mod luau;
mod module;
mod program;
mod sandbox;
mod values;

pub use definitions::{DEFINITIONS_FILE, type_name};
pub use luau::Luau;
pub use program::Program;
