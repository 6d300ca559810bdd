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
mod source;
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
pub use reader::Reader;
pub use source::Source;
pub(crate) use sprite::{read_sprite, write_sprite};
pub use symbols::Symbols;
pub(crate) use tileset::{read_tileset, write_tileset};
pub use writer::Writer;

/// For a file that keeps no keys of the user's own, where one that is not known can only be a slip.
pub(crate) fn refuse_others(table: &Reader<'_>, known: &str) -> Result<(), crate::Problem> {
    let Some(typed) = table.first_unread() else { return Ok(()) };
    let help = crate::closest(typed, known.split(' '))
        .map_or(format!("it may have {known}"), |key| format!("did you mean `{key}`?"));
    Err(table.error(&typed.to_lowercase(), format!("there is no key `{typed}` here")).with_help(help))
}
