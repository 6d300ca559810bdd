//! The rectangle: fills a block of cells with the stamp.

use playproof_level::{Cell, CellRect};

use super::{
    Tool,
    painting::{self, Paint, Span},
};
use crate::edit::{Stamp, tiles::Easel};

pub const TOOL: Tool = Tool {
    name: "Rectangle",
    icon: egui_phosphor::regular::RECTANGLE,
    key: egui::Key::R,
    help: "Drag to fill a rectangle with tiles. The right button erases one.",
    paints: true,
    press: |editor, pointer| Paint::begin(editor, pointer, |paint| Span::new(paint, "Paint a rectangle", figure)),
    hover: painting::outline_cell,
    ghost: painting::stamp_ghost,
};

fn figure(easel: &mut Easel<'_>, stamp: &Stamp, from: Cell, to: Cell) {
    easel.rectangle(stamp, CellRect::spanning(from, to));
}
