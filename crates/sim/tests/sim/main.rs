//! Tests of the simulation, with kinds that have no scripts.

mod behaviours;
mod easing;
mod mover;
mod platformer;
mod replay;
mod stage;
mod ways;
