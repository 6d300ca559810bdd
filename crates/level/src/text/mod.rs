//! The text formats. Each is TOML, read through [`Reader`] and written through [`Writer`], which between them
//! keep the comments and unknown keys that people add.

mod conflict;
mod level;
mod manifest;
mod notes;
mod object;
mod particles;
mod plain;
mod reader;
mod sprite;
mod symbols;
mod tile_layer;
mod tileset;
mod viewing;
mod writer;

pub(crate) use level::{read_level, write_level};
pub(crate) use manifest::{read_manifest, replace_levels};
pub use notes::Notes;
pub(crate) use particles::read_particles;
pub use plain::Plain;
pub(crate) use plain::{Scale, expected, words};
pub use reader::{Reader, Source};
pub(crate) use sprite::{read_sprite, write_sprite};
pub use symbols::Symbols;
pub(crate) use tileset::{read_tileset, write_tileset};
pub use writer::Writer;
