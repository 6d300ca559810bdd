//! The picker: takes a tile, or a block of them, from the level as the stamp.

use egui::Painter;
use playproof_level::{Cell, CellRect};

use super::{Gesture, Tool, painting};
use crate::{
    Editor,
    edit::{Stamp, layers, tiles},
    viewport::Pointer,
};

pub const TOOL: Tool = Tool {
    name: "Picker",
    icon: egui_phosphor::regular::EYEDROPPER,
    key: egui::Key::I,
    help: "Click a tile to paint with it on its layer, or drag over a block to make a stamp of it.",
    paints: false,
    press,
    hover: painting::outline_cell,
    ghost: |_, _| None,
};

fn press(editor: &mut Editor, pointer: Pointer) -> Option<Box<dyn Gesture>> {
    let level = editor.document.level();
    let mut open = level.layers.iter().rev().filter(|layer| layers::is_open(level, layer));
    let seen = open.find(|layer| {
        let cell = editor.view.layer_plane(level, layer).cell(pointer.at);
        layer.tiles().is_some_and(|tiles| tiles.tiles.get(cell).is_some())
    });
    if let Some(layer) = seen.map(|layer| layer.id) {
        editor.document.choose_layer(layer);
    }
    let start = painting::cell_under(editor, pointer)?;
    Some(Box::new(Pick { start, end: start }))
}

struct Pick {
    start: Cell,
    end: Cell,
}

impl Gesture for Pick {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        self.end = painting::cell_under(editor, pointer).unwrap_or(self.end);
    }

    fn finish(&mut self, editor: &mut Editor) {
        let Some(layer) = editor.document.tile_layer().and_then(|layer| layer.tiles()) else { return };
        let area =
            CellRect::spanning(self.start, self.end).intersection(tiles::paintable(editor.document.level(), layer));
        match Stamp::taken(&layer.tiles, area) {
            stamp if stamp.erases() => editor.warn("There is no tile there to pick."),
            stamp => editor.take_stamp(stamp),
        }
    }

    fn paint(&self, editor: &Editor, painter: &Painter) {
        painting::measure_area(editor, painter, CellRect::spanning(self.start, self.end));
    }
}
