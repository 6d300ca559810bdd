//! The program, run as users run it.

mod export;
mod import;
mod layering;
mod new;
mod replay;
mod scratch;
