//! The program, run as users run it.

mod export;
mod import;
mod new;
mod scratch;
