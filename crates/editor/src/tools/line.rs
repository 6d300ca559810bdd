//! The line: paints a straight run of tiles.

use playproof_level::Cell;

use super::{
    Tool,
    painting::{self, Paint, Span},
};
use crate::edit::{
    Stamp,
    tiles::{self, Easel},
};

pub const TOOL: Tool = Tool {
    name: "Line",
    icon: egui_phosphor::regular::LINE_SEGMENT,
    key: egui::Key::L,
    help: "Drag to paint a straight line of tiles. The right button erases one.",
    paints: true,
    press: |editor, pointer| Paint::begin(editor, pointer, |paint| Span::new(paint, "Paint a line", figure)),
    hover: painting::outline_stamp,
    ghost: painting::stamp_ghost,
};

/// A block of tiles is set down again only once it is clear of the last one.
fn figure(easel: &mut Easel<'_>, stamp: &Stamp, from: Cell, to: Cell) {
    let mut last: Option<Cell> = None;
    for cell in tiles::line(&easel.grid(), from, to) {
        if last.is_none_or(|last| (cell - last).abs().as_uvec2().cmpge(stamp.size()).any()) {
            easel.stamp(stamp, stamp.corner_at(cell));
            last = Some(cell);
        }
    }
}
