//! Everything around the levels: a stack of screens, what they keep, and the one function that moves them on.
//!
//! [`Screens`] is to a whole game what [`crate::Rules`] is to a level, and [`Playthrough`] what [`crate::State`] is.
//! A screen reads the level that it hosts, and reaches it only through its input, so a level's proof still holds.

mod advance;
mod declared;
mod input;
mod net;
mod playthrough;
mod question;
mod recording;
mod saved;
mod stage;
mod words;

pub use advance::{ScreenCall, ScreenLog, ScreenScripts, Stepped};
pub use declared::{ScreenHandler, ScreenKind, Screens, Transition, View};
pub use input::{Device, Hands, MenuButton, Notice, ScreenInput};
pub use net::NetRequest;
pub use playthrough::{Change, Hosted, Playthrough, Screen};
pub use question::Question;
pub use recording::Recording;
pub use saved::{Saved, Score};
pub use stage::Stage;
pub use words::{Language, Words};
