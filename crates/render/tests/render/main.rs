//! Drawing, checked pixel by pixel on whatever adapter the machine has.

mod depth;
mod objects;
mod parts;
mod pictures;
mod running;
mod studio;
mod tiles;
