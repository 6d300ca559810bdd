//! Playing, with no window.

mod camera;
mod canvas;
mod course;
mod drawing;
mod effects;
mod keyboard;
mod session;
