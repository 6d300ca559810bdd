//! What is painted over a 3D level: signs for what has no shape, paths, and the selection.

use egui::{Align2, Color32, Painter};
use egui_phosphor::regular as icons;
use glam::{Affine3A, Vec3};
use playproof_level::{Block, FieldType, Object, model::Volume};

use super::{Lens, lens};
use crate::{Editor, theme, viewport::links};

/// Signs further off than this, in cells, would only clutter the view.
const REACH: f32 = 45.0;
const MOST_OUTLINED: usize = 500;
const PORTAL: Color32 = Color32::from_rgb(120, 220, 255);

pub fn paint_box(lens: &Lens, painter: &Painter, (own, placement): (Volume, Affine3A), color: Color32) {
    lens.paint_lines(painter, lens::edges(own.corners().map(|corner| placement.transform_point3(corner))), 1.5, color);
}

pub(super) fn paint(editor: &Editor, painter: &Painter) {
    let (Some(lens), boxes, isolated) = (editor.lens(), editor.boxes(), editor.isolated()) else { return };
    for (layer, contents) in &boxes.layers {
        for (object, volume) in
            contents.special.iter().map(|index| (&layer.objects()[*index], contents.volumes[*index]))
        {
            if object.at.distance(lens.eye.at) < REACH && isolated.is_none_or(|cell| cell.overlaps(volume)) {
                sign(editor, &lens, painter, object);
                fields(editor, &lens, painter, object);
            }
        }
    }
    for object in editor.document.selected().take(MOST_OUTLINED) {
        paint_box(&lens, painter, editor.own_volume(object), theme::SELECTED);
    }
}

fn sign(editor: &Editor, lens: &Lens, painter: &Painter, object: &Object) {
    let (glyph, color) = match object.block(editor.kind(&object.kind)) {
        _ if !editor.is_unseen(object) => return,
        Some(Block::Portal) => return paint_box(lens, painter, editor.own_volume(object), PORTAL.gamma_multiply(0.55)),
        Some(Block::Light) => (icons::LIGHTBULB, Color32::from_rgb(255, 214, 102)),
        Some(Block::Cell) => (icons::CUBE_TRANSPARENT, PORTAL),
        _ => (icons::MAP_PIN, Color32::WHITE),
    };
    if glyph != icons::LIGHTBULB {
        paint_box(lens, painter, editor.own_volume(object), color.gamma_multiply(0.4));
    }
    if let Some(point) = lens.screen(object.at) {
        painter.circle_filled(point, 11.0, Color32::from_black_alpha(150));
        painter.text(point, Align2::CENTER_CENTER, glyph, theme::icon_font(15.0), color);
    }
}

/// Its paths, and lines to the objects that it refers to.
fn fields(editor: &Editor, lens: &Lens, painter: &Painter, object: &Object) {
    for field in editor.kind(&object.kind).into_iter().flat_map(|kind| &kind.fields) {
        if field.ty == FieldType::Path {
            let stops: Vec<Vec3> =
                [Vec3::ZERO].into_iter().chain(links::path(field, object)).map(|stop| object.at + stop).collect();
            lens.paint_lines(painter, stops.windows(2).map(|leg| [leg[0], leg[1]]), 2.0, links::PATH);
            stops[1..]
                .iter()
                .filter_map(|stop| lens.screen(*stop))
                .for_each(|point| _ = painter.circle_filled(point, 4.5, links::PATH));
        } else if field.ty == FieldType::Object {
            let id = object.fields.get(&field.name).and_then(|id| id.as_text()?.parse().ok());
            let target = id.and_then(|id| editor.document.level().object(id));
            lens.paint_lines(painter, target.map(|target| [object.at, target.at]), 2.0, links::REFERENCE);
        }
    }
}
