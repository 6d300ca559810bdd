//! All that the player asks of the machine: a window to draw in, its input, the clock, and a place for saves.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod pads;
mod screen;
#[cfg(target_family = "wasm")]
mod web;
pub(crate) mod worker;

use std::time::Duration;

#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
use glam::UVec2;
use playproof_render::Renderer;
use playproof_sim::{Event, drawing::Flourish};
#[cfg(target_family = "wasm")]
pub use web::*;
use web_time::{Instant, SystemTime};

use crate::Happening;

/// A browser has no sockets, no threads and no folders.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// Differs from one start to the next.
pub fn fresh_seed() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64
}

pub(crate) struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}

pub(crate) enum Request {
    Quit,
    ToggleFullscreen,
    Fullscreen(bool),
    Cursor(bool),
}

pub(crate) trait App {
    fn handle(&mut self, happening: Happening) -> Option<Request>;

    fn frame(
        &mut self,
        elapsed: Duration,
        renderer: &mut Renderer,
        target: &wgpu::TextureView,
        size: UVec2,
    ) -> Option<Request>;

    /// Whether frames wait for the display.
    fn vsync(&self) -> bool;
}

/// The strength and the seconds of the last rumble among the events.
fn last_rumble<'a>(events: impl IntoIterator<Item = &'a Event>) -> Option<(f32, f32)> {
    let asked = events.into_iter().filter_map(|event| match event {
        Event::Flourish(Flourish::Rumble { strength, seconds }) => Some((*strength, *seconds)),
        _ => None,
    });
    asked.last()
}
