//! The document: a game's folder, its levels, their text format, edits and undo.

pub mod bitmap;
mod cell;
mod color;
pub mod cutscene;
pub mod diff;
mod files;
mod game;
mod grid;
mod history;
mod id;
mod layer;
mod level;
pub mod limits;
mod manifest;
pub mod merge;
pub mod model;
mod object;
mod particles;
mod problem;
mod save;
mod schema;
pub mod sound;
mod space;
mod sprite;
mod terrain;
pub mod text;
mod tile;
mod tile_grid;
mod tileset;
mod value;
mod viewing;

pub use cell::{Cell, CellRect};
pub use color::Color;
pub use files::{Files, Folder, MemoryFiles, decode_text, is_inside_game};
pub use game::Game;
pub use grid::{Grid, Orientation, PixelRect, RenderOrder, Stagger};
pub use history::History;
pub use id::{LayerId, ObjectId};
pub use layer::{Appearance, Content, ImageLayer, Layer, LooseTile, TileLayer};
pub use level::Level;
pub use manifest::{
    Binding, Carried, Controls, LegendEntry, Manifest, NetSettings, NodeRule, ProofSettings, TouchLayout,
};
pub use object::{Label, Object, Shape};
pub use particles::{Between, Occasion, Particles, Speck};
pub use problem::{Place, Problem, Severity, closest};
pub use save::save;
pub use schema::{Field, FieldType, KindSchema};
pub use space::{Actor, Block, Openings, Piece, Space};
pub use sprite::{Animation, Direction, Sprite};
pub use terrain::{Look, Pattern};
pub use tile::{Flips, Tile, TileId, TileKey, TileRef};
pub use tile_grid::{CHUNK_SIDE, Chunk, TileGrid};
pub use tileset::{Collision, Frame, TileInfo, TileShape, Tileset};
pub use value::{Fields, Value};
pub use viewing::{CameraSettings, DisplaySettings, Filter, Quality};

/// The version of the text formats that this build writes, and the newest that it reads.
pub const FORMAT: u32 = 1;
