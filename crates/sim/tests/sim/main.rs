//! Tests of the simulation, with kinds that have no scripts.
