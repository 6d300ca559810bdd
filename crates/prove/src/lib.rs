//! Lint, and the search for a proof that a level can be finished.
