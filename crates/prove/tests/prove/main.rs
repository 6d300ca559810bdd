//! Tests of lint, the search and playtest reports.

mod answers;
mod campaign;
mod casebook;
mod courses;
mod drawn;
mod grids;
mod known;
mod lint;
mod margin;
mod oracle;
mod playtest;
#[path = "../../../player/tests/player/site.rs"]
mod site;
mod space;
mod wander;
