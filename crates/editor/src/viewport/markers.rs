//! Names over the objects whose kind the game lacks. They stay in the level whole, as inert markers.

use egui::Painter;
use playproof_level::Object;

use super::paint_tag;
use crate::Editor;

/// More than this many would be a blur.
const MOST: usize = 100;

pub fn paint(editor: &Editor, painter: &Painter) {
    if editor.view.plane(editor.document.level()).cell_points() < 14.0 {
        return;
    }
    let is_missing = |object: &Object| !object.kind.is_empty() && editor.kind(&object.kind).is_none();
    let in_view = editor
        .footprints_near(editor.view.rect, is_missing)
        .filter(|footprint| footprint.bounds().intersects(editor.view.rect));
    for footprint in in_view.take(MOST) {
        paint_tag(
            painter,
            footprint.bounds().center_top() - egui::vec2(0.0, 12.0),
            &format!("{} ?", footprint.object.kind),
        );
    }
}
