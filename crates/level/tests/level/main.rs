//! Tests of the document.

mod diff;
mod files;
mod grid;
mod history;
mod level_text;
mod merge;
mod merge_properties;
mod other_text;
mod round_trip;
