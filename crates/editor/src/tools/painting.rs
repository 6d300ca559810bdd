//! What the tile tools share: the layer and stamp that a press means, strokes, spans and the cursor.

use egui::{Color32, Painter};
use playproof_level::{Cell, CellRect, Collision, Content, Layer, LayerId, Tile, TileLayer, TileRef};

use super::{Gesture, picker};
use crate::{
    Editor,
    edit::{
        Stamp,
        tiles::{self, Easel},
    },
    viewport::{self, Pointer},
};

/// A stamp about to be used on a layer.
pub struct Paint {
    layer: LayerId,
    pub stamp: Stamp,
    /// Where the press was.
    pub start: Cell,
}

impl Paint {
    /// Starts a tile tool's gesture. The right button erases, and Alt picks tiles instead.
    pub fn begin<G: Gesture + 'static>(
        editor: &mut Editor,
        pointer: Pointer,
        gesture: impl FnOnce(Self) -> G,
    ) -> Option<Box<dyn Gesture>> {
        if pointer.modifiers.alt {
            return (picker::TOOL.press)(editor, pointer);
        }
        let layer = editor.open_tile_layer()?;
        let start = editor.tile_plane()?.cell(pointer.at);
        let level = editor.document.level();
        let (name, target) = (&level.layer(layer)?.name, level.layer(layer)?.tiles()?);
        let collides = |tile: Tile| {
            let TileRef { tileset, key } = tile.id().get();
            editor.program.game.tilesets.get(tileset).is_some_and(|set| set.collision_of(key) != Collision::None)
        };
        if !tiles::paintable(level, target).contains(start) {
            editor.warn("That is outside the level. To make it larger, drag its edges with the Select tool.");
        } else if !target.collider && !pointer.secondary && editor.stamp.tiles().take(1).any(collides) {
            editor.warn(format!("The layer “{name}” does not collide, so the player passes through its tiles."));
        }
        editor.document.deselect();
        let stamp = if pointer.secondary { Stamp::eraser() } else { editor.stamp.clone() };
        Some(Box::new(gesture(Self { layer, stamp, start })))
    }

    /// Paints as part of the gesture called `label`.
    pub fn apply(&self, editor: &mut Editor, label: &str, paint: impl FnOnce(&mut Easel<'_>, &Stamp)) {
        let level = editor.document.edit(if self.stamp.erases() { "Erase" } else { label });
        if let Some(mut easel) = Easel::new(level, self.layer) {
            easel.spell(&self.stamp, &editor.program.game.manifest);
            paint(&mut easel, &self.stamp);
        }
    }
}

/// Dabs each cell that the pointer passes over.
pub struct Stroke {
    paint: Paint,
    label: &'static str,
    last: Option<Cell>,
    dab: fn(&mut Easel<'_>, &Paint, Cell),
}

impl Stroke {
    pub fn new(paint: Paint, label: &'static str, dab: fn(&mut Easel<'_>, &Paint, Cell)) -> Self {
        Self { paint, label, last: None, dab }
    }
}

impl Gesture for Stroke {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        let Some(cell) = cell_under(editor, pointer).filter(|cell| self.last != Some(*cell)) else { return };
        let from = self.last.replace(cell);
        self.paint.apply(editor, self.label, |easel, _| {
            let cells = tiles::line(&easel.grid(), from.unwrap_or(cell), cell);
            cells.into_iter().skip(from.is_some().into()).for_each(|cell| (self.dab)(easel, &self.paint, cell));
        });
    }

    fn paint(&self, editor: &Editor, painter: &Painter) {
        self.last.iter().for_each(|cell| outline_area(editor, painter, stamp_area(&self.paint.stamp, *cell)));
    }
}

/// Paints a figure between the press and the pointer, afresh each time that the pointer moves.
pub struct Span {
    paint: Paint,
    label: &'static str,
    end: Option<Cell>,
    figure: fn(&mut Easel<'_>, &Stamp, Cell, Cell),
}

impl Span {
    pub fn new(paint: Paint, label: &'static str, figure: fn(&mut Easel<'_>, &Stamp, Cell, Cell)) -> Self {
        Self { paint, label, end: None, figure }
    }
}

impl Gesture for Span {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        let Some(end) = cell_under(editor, pointer).filter(|end| self.end != Some(*end)) else { return };
        self.end = Some(end);
        editor.document.cancel();
        self.paint.apply(editor, self.label, |easel, stamp| (self.figure)(easel, stamp, self.paint.start, end));
    }

    fn paint(&self, editor: &Editor, painter: &Painter) {
        self.end.iter().for_each(|end| measure_area(editor, painter, CellRect::spanning(self.paint.start, *end)));
    }
}

pub fn cell_under(editor: &Editor, pointer: Pointer) -> Option<Cell> {
    Some(editor.tile_plane()?.cell(pointer.at))
}

fn stamp_area(stamp: &Stamp, cell: Cell) -> CellRect {
    CellRect { origin: stamp.corner_at(cell), size: stamp.size() }
}

pub fn outline_area(editor: &Editor, painter: &Painter, area: CellRect) {
    if let Some(plane) = editor.tile_plane() {
        viewport::paint_line(painter, plane.area_outline(area), true, Color32::WHITE);
    }
}

/// Outlines the area, and writes its size beside the pointer.
pub fn measure_area(editor: &Editor, painter: &Painter, area: CellRect) {
    outline_area(editor, painter, area);
    if let Some(pointer) = editor.hand.pointer.filter(|_| area.area() > 1) {
        viewport::paint_tag(
            painter,
            pointer.at + egui::vec2(38.0, 26.0),
            &format!("{} × {}", area.size.x, area.size.y),
        );
    }
}

pub fn outline_cell(editor: &Editor, pointer: Pointer, painter: &Painter) {
    cell_under(editor, pointer).iter().for_each(|cell| outline_area(editor, painter, CellRect::spanning(*cell, *cell)));
}

pub fn outline_stamp(editor: &Editor, pointer: Pointer, painter: &Painter) {
    cell_under(editor, pointer).iter().for_each(|cell| outline_area(editor, painter, stamp_area(&editor.stamp, *cell)));
}

pub fn stamp_ghost(editor: &Editor, pointer: Pointer) -> Option<Layer> {
    let layer = editor.document.tile_layer().filter(|_| !pointer.modifiers.alt)?;
    let plane = editor.tile_plane()?;
    let corner = editor.stamp.corner_at(plane.cell(pointer.at));
    let bounds = CellRect { origin: corner - 1, size: editor.stamp.size() + 2 };
    let mut tiles = TileLayer { cell: layer.tiles()?.cell, ..TileLayer::new(bounds) };
    editor.stamp.placed(plane.grid, corner).for_each(|(cell, tile)| tiles.paint(cell, tile));
    Some(editor.ghost_over(layer, Content::Tiles(tiles)))
}
