//! The brush: paints the stamp wherever the pointer goes.

use playproof_level::Cell;

use super::{
    Tool,
    painting::{self, Paint, Stroke},
};
use crate::edit::tiles::Easel;

pub const TOOL: Tool = Tool {
    name: "Brush",
    icon: egui_phosphor::regular::PAINT_BRUSH,
    key: egui::Key::B,
    help: "Drag to paint. The right button erases; Alt and a click or a drag picks tiles from the level.",
    paints: true,
    press: |editor, pointer| Paint::begin(editor, pointer, |paint| Stroke::new(paint, "Paint", dab)),
    hover: painting::outline_stamp,
    ghost: painting::stamp_ghost,
};

/// A block of tiles repeats side by side from where the stroke began, so that dragging does not smear it.
fn dab(easel: &mut Easel<'_>, paint: &Paint, cell: Cell) {
    let size = paint.stamp.size().as_ivec2();
    let blocks = (cell - paint.start + (size - 1) / 2).div_euclid(size);
    easel.stamp(&paint.stamp, paint.stamp.corner_at(paint.start) + blocks * size);
}
