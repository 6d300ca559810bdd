//! Tests of lint, the search and playtest reports.

mod lint;
