//! Importing and exporting, through the crate's own interface.

mod art;
mod corpus;
mod export;
mod grids;
mod ldtk;
mod reimport;
mod tiled;
mod workshop;
