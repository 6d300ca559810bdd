//! The game alone. A [`Session`] plays it with no window, so that the editor can embed it; [`play`] gives it one.

mod follow;
mod hud;
mod keyboard;
mod platform;
mod run;
mod session;
mod window;

pub use follow::FollowingCamera;
pub use keyboard::{Key, Keyboard};
pub use run::Run;
pub use session::{Phase, Session, Start};
pub use window::{Report, play};
