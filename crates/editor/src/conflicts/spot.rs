//! Where each conflict is on the screen: its outline, and a numbered pin that opens it.

use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, vec2};
use playproof_level::{
    Level, Object,
    merge::{self, Conflict, Owner, Run, Side},
};

use super::DISPUTED;
use crate::{
    Editor, theme,
    viewport::{paint_line, paint_tag},
};

/// Conflicts past these are not marked until they are opened.
const MOST: usize = 60;
/// A patch of more runs than this is marked by the box around it.
const MOST_RUNS: usize = 2000;
/// The keys that change an object's outline.
const GEOMETRY: [&str; 4] = ["at", "size", "angle", "shape"];

fn marked(editor: &Editor) -> impl Iterator<Item = (usize, &Conflict)> {
    let all = editor.document.level().conflicts.iter().enumerate();
    all.filter(|(index, _)| *index < MOST || editor.conflicts.open == Some(*index))
}

/// The outlines of what it is about, each with its side where the sides have different ones.
fn outlines(editor: &Editor, conflict: &Conflict) -> Vec<(Vec<Pos2>, Option<Side>)> {
    let level = editor.document.level();
    match (conflict, conflict.owner()) {
        (Conflict::Cells { layer, runs }, _) => {
            let Some(plane) = level.layer(*layer).map(|layer| editor.view.layer_plane(level, layer)) else {
                return Vec::new();
            };
            let areas =
                if runs.len() > MOST_RUNS { vec![Run::around(runs)] } else { runs.iter().map(Run::area).collect() };
            areas.into_iter().map(|area| (plane.area_outline(area), None)).collect()
        }
        (_, Owner::Object(id)) => {
            let Some((layer, object)) = level
                .layers
                .iter()
                .find_map(|layer| Some((layer, layer.objects().iter().find(|object| object.id == id)?)))
            else {
                return Vec::new();
            };
            let outline =
                |object: &Object| editor.footprint(object, layer, editor.view.layer_plane(level, layer)).outline();
            match conflict {
                Conflict::Key { key, .. } if GEOMETRY.contains(&key.as_str()) => {
                    let of_side = |side| Some((outline(picked(level, conflict, side).object(id)?), Some(side)));
                    [Side::Ours, Side::Theirs].into_iter().filter_map(of_side).collect()
                }
                _ => vec![(outline(object), None)],
            }
        }
        _ => Vec::new(),
    }
}

/// The level as it would be with that side picked.
pub fn picked(level: &Level, conflict: &Conflict, side: Side) -> Level {
    let mut picked = level.clone();
    merge::resolve(&mut picked, conflict, side);
    picked
}

/// `None` for a conflict over the level or a layer as a whole.
pub fn bounds(editor: &Editor, conflict: &Conflict) -> Option<Rect> {
    outlines(editor, conflict).iter().map(|(points, _)| Rect::from_points(points)).reduce(Rect::union)
}

pub fn paint(editor: &Editor, painter: &Painter) {
    for (points, side) in marked(editor).flat_map(|(_, conflict)| outlines(editor, conflict)) {
        let around = Rect::from_points(&points);
        // A tint would hide what a glimpse is there to show.
        if editor.glimpse.is_none() {
            painter.add(Shape::convex_polygon(points.clone(), DISPUTED.gamma_multiply(0.25), Stroke::NONE));
        }
        paint_line(painter, points, true, DISPUTED);
        side.into_iter().for_each(|side| paint_tag(painter, around.center_top() - vec2(0.0, 22.0), &side.to_string()));
    }
}

/// Returns the conflict whose pin was clicked.
pub fn pins(editor: &Editor, ui: &Ui) -> Option<usize> {
    let (painter, mut clicked) = (ui.painter_at(editor.view.rect), None);
    for (index, conflict) in marked(editor) {
        let corner = outlines(editor, conflict).first().map(|(points, _)| Rect::from_points(points).left_top());
        let Some(at) = corner.filter(|at| editor.view.rect.contains(*at)) else { continue };
        let pin =
            ui.interact(Rect::from_center_size(at, vec2(22.0, 22.0)), ui.id().with(index), Sense::click_and_drag());
        pin.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Show conflict {}", index + 1)));
        let is_lit = pin.hovered() || editor.conflicts.open == Some(index);
        let (fill, ink) = if is_lit { (Color32::WHITE, Color32::BLACK) } else { (DISPUTED, Color32::WHITE) };
        painter.circle(at, 10.0, fill, Stroke::new(2.0, DISPUTED));
        painter.text(at, Align2::CENTER_CENTER, index + 1, theme::bold_font(11.0), ink);
        clicked = clicked.or(pin.clicked().then_some(index));
    }
    clicked
}
