//! The outlines of the selected objects and cells.

use egui::{Painter, Shape, Stroke};

use super::paint_line;
use crate::{Editor, theme::SELECTED};

/// Past this many, only the box around them all is drawn.
const MOST: usize = 1000;

pub fn paint(editor: &Editor, painter: &Painter) {
    let document = &editor.document;
    if document.selection.len() > MOST {
        let all = editor.crowd_on_screen();
        painter.rect(all, 0, SELECTED.gamma_multiply(0.15), Stroke::new(1.5, SELECTED), egui::StrokeKind::Outside);
    } else {
        for footprint in editor.selected_footprints() {
            let closed = !matches!(footprint.object.shape, playproof_level::Shape::Polyline(_));
            let line = if closed { Shape::closed_line } else { Shape::line };
            painter.add(line(footprint.outline(), Stroke::new(4.0, egui::Color32::WHITE)));
            painter.add(line(footprint.outline(), Stroke::new(2.0, SELECTED)));
        }
    }
    if let Some((area, plane)) = document.marquee.zip(editor.tile_plane()) {
        painter.add(Shape::convex_polygon(plane.area_outline(area), SELECTED.gamma_multiply(0.22), Stroke::NONE));
        paint_line(painter, plane.area_outline(area), true, egui::Color32::WHITE);
    }
}
