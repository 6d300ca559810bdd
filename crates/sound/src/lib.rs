//! Plays a game's cues: decodes or synthesises its sounds, and mixes them.
//!
//! A window keeps one [`Speaker`] for as long as it is open. After each step it passes on `Cue::all_in` the step's
//! events, and `Cue::on_entering` whenever a level starts, with the camera as the [`Ear`].

mod buses;
mod clip;
mod live;
mod output;
mod recording;
mod source;
mod speaker;
mod synth;
#[cfg_attr(target_family = "wasm", path = "tune/in_mixer.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "tune/threaded.rs")]
mod tune;

pub use clip::Clip;
pub use kira::Frame;
pub use live::{Live, Microphone};
pub use output::Tape;
pub use speaker::{Ear, Speaker};
