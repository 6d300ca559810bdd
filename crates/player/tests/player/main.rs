//! Playing, with no window.

mod camera;
mod canvas;
mod course;
mod drawing;
mod effects;
mod keyboard;
mod ready_made;
mod recorder;
mod relief;
mod ruin;
mod saves;
mod scenery;
mod screens;
mod session;
mod site;
mod sticks;
mod theatre;
mod walking;
mod widgets;
mod words;
