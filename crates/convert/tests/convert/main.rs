//! Importing and exporting, through the crate's own interface.

mod art;
mod corpus;
mod export;
mod grids;
mod ldtk;

mod tiled;
mod workshop;
