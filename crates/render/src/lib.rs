//! Draws a level or a running game into any target.
