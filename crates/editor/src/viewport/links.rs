//! The lines that fields draw over the level: paths, and arrows to the objects referred to.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke};
use glam::Vec3;
use playproof_level::{Field, FieldType, Object, ObjectId, text::Plain};
use rustc_hash::FxHashMap;

use super::{Footprint, paint_line};
use crate::Editor;

pub const PATH: Color32 = Color32::from_rgb(255, 176, 46);
pub const REFERENCE: Color32 = Color32::from_rgb(255, 128, 224);
/// With cells smaller than this many points, only the selected objects' lines are drawn.
const LEAST_CELL: f32 = 8.0;
const MOST: usize = 2000;

/// A path field's points, in cells from the object.
pub fn path(field: &Field, object: &Object) -> Vec<Vec3> {
    Vec::from_value(object.fields.get(&field.name).unwrap_or(&field.default)).unwrap_or_default()
}

fn is_link(field: &Field) -> bool {
    matches!(field.ty, FieldType::Path | FieldType::Object)
}

pub fn paint(editor: &Editor, painter: &Painter) {
    let schemas = editor.program.kinds.iter().map(|kind| &kind.schema);
    let linking: Vec<_> = schemas.filter(|kind| kind.fields.iter().any(is_link)).collect();
    let kind_of = |object: &Object| linking.iter().find(|kind| kind.name == object.kind);
    let is_selected = |object: &Object| editor.document.selection.contains(&object.id);
    let shows_all = editor.view.plane(editor.document.level()).cell_points() >= LEAST_CELL;
    // A line seldom runs for more than a screen.
    let near = editor.view.rect.expand2(editor.view.rect.size());
    let others =
        shows_all.then(|| editor.footprints_near(near, |object| kind_of(object).is_some() && !is_selected(object)));
    let selected = (editor.document.selection.len() <= MOST).then(|| editor.selected_footprints());
    let mut arrows: FxHashMap<ObjectId, Vec<(Pos2, f32)>> = FxHashMap::default();
    for source in selected.into_iter().flatten().chain(others.into_iter().flatten()).take(MOST) {
        let strength = if is_selected(source.object) { 1.0 } else { 0.75 };
        for field in kind_of(source.object).into_iter().flat_map(|kind| &kind.fields).filter(|field| is_link(field)) {
            if field.ty == FieldType::Path {
                paint_path(&faded(painter, strength), &source, field);
            } else if let Some(target) = source.object.fields.get(&field.name).and_then(|id| id.as_text()?.parse().ok())
            {
                arrows.entry(target).or_default().push((source.centre, strength));
            }
        }
    }
    if arrows.is_empty() {
        return;
    }
    for target in editor.footprints(|object| arrows.contains_key(&object.id)) {
        for (from, strength) in &arrows[&target.object.id] {
            paint_arrow(&faded(painter, *strength), *from, target.bounds());
        }
    }
}

fn faded(painter: &Painter, strength: f32) -> Painter {
    let mut painter = painter.clone();
    painter.multiply_opacity(strength);
    painter
}

fn paint_path(painter: &Painter, source: &Footprint<'_>, field: &Field) {
    let stops =
        path(field, source.object).into_iter().map(|point| source.plane.screen((source.object.at + point).truncate()));
    let points: Vec<Pos2> = std::iter::once(source.centre).chain(stops).collect();
    if !Rect::from_points(&points).expand(8.0).intersects(painter.clip_rect()) {
        return;
    }
    paint_line(painter, points.clone(), false, PATH);
    for stop in &points[1..] {
        painter.circle(*stop, 3.5, PATH, Stroke::new(1.0, Color32::from_black_alpha(140)));
    }
}

fn paint_arrow(painter: &Painter, from: Pos2, target: Rect) {
    let way = (target.center() - from).normalized();
    let tip = target.center() - way * (target.size() / 2.0 / way.abs().max(egui::Vec2::splat(0.001))).min_elem();
    paint_line(painter, vec![from, tip - way * 8.0], false, REFERENCE);
    let head = vec![tip, tip - way * 11.0 - way.rot90() * 5.0, tip - way * 11.0 + way.rot90() * 5.0];
    painter.add(Shape::convex_polygon(head, REFERENCE, Stroke::new(1.0, Color32::from_black_alpha(110))));
}
