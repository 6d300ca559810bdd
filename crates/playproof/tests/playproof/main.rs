//! The program, run as users run it.

mod check;
mod desktop;
mod export;
mod import;
mod layering;
mod lfs;
mod merge;
mod new;
mod pack;
mod rects;
mod replay;
mod report;
mod scratch;
mod start;
mod subversion;
mod shot;
mod whole_game;
mod window;
