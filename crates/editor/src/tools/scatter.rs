//! The scatter: strews random tiles of the stamp around the pointer.

use egui::{Color32, Painter, Stroke};
use playproof_level::{Cell, CellRect, Tile};

use super::{
    Gesture, Tool,
    painting::{self, Paint},
};
use crate::{Editor, edit::tiles, viewport::Pointer};

pub const TOOL: Tool = Tool {
    name: "Scatter",
    icon: egui_phosphor::regular::DICE_FIVE,
    key: egui::Key::N,
    help: "Drag to strew tiles at random. Shift-click tiles in the palette to mix several.",
    paints: true,
    press: |editor, pointer| {
        Paint::begin(editor, pointer, |paint| Scatter { paint, seed: fastrand::u64(..), last: None })
    },
    hover: |editor, pointer, painter| outline(editor, pointer, painter),
    ghost: |_, _| None,
};

struct Scatter {
    paint: Paint,
    /// A cell's luck holds for the whole stroke, so that going over it again does not thicken it.
    seed: u64,
    last: Option<Cell>,
}

impl Gesture for Scatter {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        let Some(to) = painting::cell_under(editor, pointer).filter(|to| self.last != Some(*to)) else { return };
        let from = self.last.replace(to).unwrap_or(to);
        let (radius, density) = (editor.settings.scatter_radius as i32, editor.settings.scatter_density);
        self.paint.apply(editor, "Scatter", |easel, stamp| {
            let choices: Vec<Tile> = stamp.tiles().collect();
            for middle in tiles::line(&easel.grid(), from, to) {
                let around = CellRect::spanning(middle - radius, middle + radius).cells();
                for cell in around.filter(|cell| cell.distance_squared(middle) <= radius * (radius + 1)) {
                    let place = u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32);
                    let mut luck = fastrand::Rng::with_seed(self.seed ^ place.wrapping_mul(0x9e37_79b9_7f4a_7c15));
                    if luck.f32() < density {
                        easel.set(cell, luck.choice(&choices).copied());
                    }
                }
            }
        });
    }

    fn paint(&self, editor: &Editor, painter: &Painter) {
        editor.hand.pointer.iter().for_each(|pointer| outline(editor, *pointer, painter));
    }
}

fn outline(editor: &Editor, pointer: Pointer, painter: &Painter) {
    let Some(plane) = editor.tile_plane() else { return };
    let radius = (editor.settings.scatter_radius as f32 + 0.5) * plane.cell_points();
    let middle = plane.screen(plane.middle(plane.cell(pointer.at)));
    painter.circle(middle, radius, Color32::from_white_alpha(20), Stroke::new(1.5, Color32::WHITE));
}
