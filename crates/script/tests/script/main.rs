//! Tests of kinds in Luau, on top of the platformer template.

mod api;
mod declarations;
mod determinism;
mod sandbox;
mod sound;
mod stage;
mod template;
