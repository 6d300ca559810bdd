//! Playing, with no window.

mod camera;
mod course;
mod keyboard;
mod session;
