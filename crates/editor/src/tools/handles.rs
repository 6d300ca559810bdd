//! The handles of the select tool.

use egui::{CursorIcon, Painter, Pos2};

use super::Gesture;
use crate::{Editor, viewport::Pointer};

pub fn press(_: &mut Editor, _: Pointer) -> Option<Box<dyn Gesture>> {
    None
}
pub fn cursor(_: &Editor, _: Pos2) -> Option<CursorIcon> {
    None
}
pub fn paint(_: &Editor, _: &Painter) {}
