//! Playing, with no window.

mod camera;
mod canvas;
mod course;
mod drawing;
mod effects;
mod keyboard;
mod ready_made;
mod recorder;
mod saves;
mod screens;
mod session;
mod sticks;
mod theatre;
mod widgets;
mod words;
