//! Importing and exporting, through the crate's own interface.

mod art;
mod cards;
mod corpus;
mod export;
mod gltf;
mod grids;
mod ldtk;
mod pack;
mod rects;
mod reimport;
mod samples;
mod tiled;
mod workshop;
