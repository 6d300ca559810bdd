//! The editor's panels and tools.
