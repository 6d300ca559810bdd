//! Luau: loading kinds, the API and the sandbox. Only this crate knows `mlua`.

mod allowance;
mod api;
mod definitions;
mod fault;
mod freeze;
mod host;
mod inspect;
mod luau;
mod module;
mod program;
mod sandbox;
mod values;

pub use definitions::DEFINITIONS_FILE;
pub use luau::Luau;
pub use program::Program;
