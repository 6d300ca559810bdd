//! The eraser: empties the cells that the pointer passes over.

use super::{
    Tool,
    painting::{self, Paint, Stroke},
};
use crate::viewport::Pointer;

pub const TOOL: Tool = Tool {
    name: "Eraser",
    icon: egui_phosphor::regular::ERASER,
    key: egui::Key::E,
    help: "Drag to erase tiles of the current layer. With any other tile tool, the right button erases too.",
    paints: false,
    press: |editor, pointer| {
        let stroke = |paint| Stroke::new(paint, "Erase", |easel, _, cell| easel.set(cell, None));
        Paint::begin(editor, Pointer { secondary: true, ..pointer }, stroke)
    },
    hover: painting::outline_cell,
    ghost: |_, _| None,
};
