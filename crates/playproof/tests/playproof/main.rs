//! The program, run as users run it.

mod bundled;
mod check;
mod claims;
mod desktop;
mod export;
mod import;
mod layering;
mod lfs;
mod merge;
mod network;
mod new;
mod pack;
mod rects;
mod released;
mod replay;
mod report;
mod scratch;
mod ship;
mod shot;
mod start;
mod subversion;
mod whole_game;
mod window;
