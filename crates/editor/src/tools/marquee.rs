//! The marquee: selects a block of cells, and moves the tiles in it.

use egui::Painter;
use playproof_level::{Cell, CellRect, LayerId};

use super::{Gesture, Tool, painting};
use crate::{
    Editor,
    edit::{
        Stamp,
        tiles::{self, Easel},
    },
    viewport::Pointer,
};

pub const TOOL: Tool = Tool {
    name: "Marquee",
    icon: egui_phosphor::regular::SELECTION,
    key: egui::Key::M,
    help: "Drag to select tiles of the current layer, then drag them to move them, or copy, cut or delete them.",
    paints: false,
    press,
    hover: painting::outline_cell,
    ghost: |_, _| None,
};

fn press(editor: &mut Editor, pointer: Pointer) -> Option<Box<dyn Gesture>> {
    let start = painting::cell_under(editor, pointer).filter(|_| !pointer.secondary)?;
    let Some(area) = editor.document.marquee.filter(|area| area.contains(start)) else {
        editor.document.deselect();
        return Some(Box::new(Mark { start }));
    };
    let layer = editor.open_tile_layer()?;
    let stamp = Stamp::taken(&editor.document.tile_layer()?.tiles()?.tiles, area);
    Some(Box::new(Carry { layer, stamp, area, start, end: start }))
}

struct Mark {
    start: Cell,
}

impl Gesture for Mark {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        let document = &editor.document;
        let Some(layer) = document.tile_layer().and_then(|layer| layer.tiles()) else { return };
        let end = painting::cell_under(editor, pointer).filter(|end| *end != self.start || document.marquee.is_some());
        let area =
            end.map(|end| CellRect::spanning(self.start, end).intersection(tiles::paintable(document.level(), layer)));
        editor.document.marquee = area.filter(|area| !area.is_empty());
    }

    fn paint(&self, editor: &Editor, painter: &Painter) {
        editor.document.marquee.iter().for_each(|area| painting::measure_area(editor, painter, *area));
    }
}

struct Carry {
    layer: LayerId,
    stamp: Stamp,
    area: CellRect,
    start: Cell,
    end: Cell,
}

impl Gesture for Carry {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        let Some(end) = painting::cell_under(editor, pointer).filter(|end| *end != self.end) else { return };
        self.end = end;
        let moved = CellRect { origin: self.area.origin + end - self.start, ..self.area };
        editor.document.cancel();
        if let Some(mut easel) =
            Easel::new(editor.document.edit("Move tiles"), self.layer).filter(|_| !self.stamp.erases())
        {
            easel.carry(&self.stamp, self.area, moved.origin);
        }
        editor.document.marquee = Some(moved);
    }
}
