//! The game alone. A [`Session`] plays its levels with no window, so that the editor can embed it, and a
//! [`ScreenSession`] plays it whole, through its screens. [`play`] and [`play_screens`] give them a window.

mod cover;
mod devices;
mod follow;
mod framing;
mod hud;
mod keyboard;
mod loading;
mod looking;
pub mod network;
mod platform;
mod recorder;
mod run;
mod screen_painter;
mod screen_session;
mod screen_window;
mod session;
mod stick;
mod store;
mod thinker;
mod thumbs;
mod window;

pub use devices::Happening;
pub use follow::FollowingCamera;
pub use keyboard::{Key, Keyboard};
pub use looking::Looking;
pub use platform::{IS_BROWSER, Pads, fresh_seed};
pub use recorder::{Recorder, playtests_folder};
pub use run::Run;
pub use screen_session::ScreenSession;
pub use screen_window::play_screens;
pub use session::{Phase, Session, Start};
pub use stick::Stick;
pub use store::{Store, Trouble};
pub use window::{Report, play};
