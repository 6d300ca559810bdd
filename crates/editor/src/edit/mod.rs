//! What an editor does to a level, with no window in sight. Undo needs no part in it: see [`crate::History`].

pub mod layers;
pub mod objects;
mod snap;
mod stamp;
pub mod tiles;

pub use objects::Selection;
pub use snap::Snap;
pub use stamp::Stamp;
