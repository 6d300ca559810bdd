//! What an editor does to a level, with no window in sight. Undo needs no part in it: see [`crate::History`].

pub mod align;
pub mod bounds;
pub mod clip;
pub mod layers;
pub mod objects;
pub mod prefab;
mod snap;
mod stamp;
pub mod tiles;

pub use clip::Clip;
pub use objects::Selection;
pub use snap::Snap;
pub use stamp::Stamp;
