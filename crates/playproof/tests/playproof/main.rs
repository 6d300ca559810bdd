//! The program, run as users run it.

mod export;
mod import;
mod layering;
mod lfs;
mod merge;
mod new;
mod replay;
mod scratch;
mod subversion;
mod shot;
