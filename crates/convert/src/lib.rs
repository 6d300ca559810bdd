//! Other programs' formats, one module each.

mod aseprite;
mod asset;
mod backdrop;
pub mod cards;
mod collision;
mod element;
mod export;
mod gltf;
mod grid;
mod import;
mod job;
mod json;
mod kinds;
mod ldtk;
pub mod pack;
mod picture;
mod record;
pub mod rects;
mod reimport;
mod sheet;
mod source;
mod squeeze;
mod stacking;
mod staging;
mod tiled;
mod xml;

pub use backdrop::new_level;
pub use export::{Exported, export, export_endings};
pub use import::{Imported, ImportedLevel, import, import_endings};
pub use record::{is_record, source_of};
