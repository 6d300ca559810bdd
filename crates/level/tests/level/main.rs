//! Tests of the document.

mod files;
mod grid;
mod history;
mod level_text;
mod other_text;
mod round_trip;
