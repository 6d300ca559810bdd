//! The fill: replaces a joined patch of one tile.

use super::{
    Tool,
    painting::{self, Paint, Span},
};

pub const TOOL: Tool = Tool {
    name: "Fill",
    icon: egui_phosphor::regular::PAINT_BUCKET,
    key: egui::Key::F,
    help: "Click to fill a patch of like cells. The right button erases the patch.",
    paints: true,
    press: |editor, pointer| {
        Paint::begin(editor, pointer, |paint| {
            Span::new(paint, "Fill", |easel, stamp, start, _| easel.flood(stamp, start))
        })
    },
    hover: painting::outline_cell,
    ghost: painting::stamp_ghost,
};
