//! The handles on the points of a path field or a polygon: drag one, add one, or remove one with the right button.

use egui::Pos2;
use egui_phosphor::regular as icons;
use glam::{Vec2, Vec3};
use playproof_level::{Field, FieldType, Object, Shape, text::Plain};

use super::Handle;
use crate::{
    Editor,
    edit::objects,
    viewport::{Footprint, Pointer, links},
};

/// A stretch shorter than this many points has no handle for adding a point.
const SHORTEST: f32 = 56.0;
const MOST: usize = 500;

#[derive(Clone)]
enum Line {
    Path(Field),
    Corners,
}

impl Line {
    fn read(&self, object: &Object) -> Vec<Vec3> {
        match (self, &object.shape) {
            (Self::Path(field), _) => links::path(field, object),
            (_, Shape::Polygon(corners) | Shape::Polyline(corners)) => {
                corners.iter().map(|corner| corner.extend(0.0)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn write(&self, object: &mut Object, points: &Vec<Vec3>) {
        match (self, &mut object.shape) {
            (Self::Path(field), _) => objects::set_field(&mut object.fields, field, points.to_value()),
            (_, Shape::Polygon(corners) | Shape::Polyline(corners)) if points.len() >= 2 => {
                *corners = points.iter().map(|point| point.truncate()).collect();
            }
            _ => {}
        }
    }

    /// Corners turn with their object; a path does not.
    fn screen(&self, footprint: &Footprint<'_>, point: Vec2) -> Pos2 {
        match self {
            Self::Path(_) => footprint.plane.screen(footprint.object.at.truncate() + point),
            Self::Corners => footprint.screen(point),
        }
    }

    fn point(&self, footprint: &Footprint<'_>, at: Pos2) -> Vec2 {
        match self {
            Self::Path(_) => footprint.plane.position(at) - footprint.object.at.truncate(),
            Self::Corners => footprint.local(at),
        }
    }
}

pub fn handles(editor: &Editor, footprint: &Footprint<'_>) -> Vec<Handle> {
    let fields = editor.kind(&footprint.object.kind).into_iter().flat_map(|kind| &kind.fields);
    let paths = fields.filter(|field| field.ty == FieldType::Path).cloned().map(Line::Path);
    paths.chain([Line::Corners]).flat_map(|line| along(&line, footprint)).collect()
}

fn along(line: &Line, footprint: &Footprint<'_>) -> Vec<Handle> {
    let points = line.read(footprint.object).into_iter().take(MOST);
    let places: Vec<Pos2> = points.map(|point| line.screen(footprint, point.truncate())).collect();
    let handle = |at, index: usize, adds: bool| {
        let (line, icon) = (line.clone(), if adds { icons::PLUS } else { icons::DOT_OUTLINE });
        let help = if adds { "Add a point" } else { "Drag it, or right-click to remove it" };
        Handle {
            clicks: adds,
            ..Handle::new(at, Some(icon), help, move |editor, pointer| set(editor, pointer, &line, index, adds))
        }
    };
    // A path starts at its object.
    let start = matches!(line, Line::Path(_)).then_some(footprint.centre);
    let mut handles = Vec::new();
    for (index, at) in places.iter().enumerate() {
        let before = index.checked_sub(1).map(|before| places[before]).or(start);
        let stretch = before.filter(|before| before.distance(*at) >= SHORTEST);
        let middle = stretch
            .map(|before| before.lerp(*at, 0.5))
            .filter(|middle| start.is_none() || !footprint.contains(*middle));
        handles.extend(middle.map(|middle| handle(middle, index, true)));
        handles.push(handle(*at, index, false));
    }
    if let Some(start) = start.filter(|_| places.len() < MOST) {
        let beyond = match places[..] {
            [] => footprint.bounds().right_center() + egui::vec2(26.0, 0.0),
            [last] => last + (last - start).normalized() * 26.0,
            [.., before, last] => last + (last - before).normalized() * 26.0,
        };
        handles.insert(0, handle(beyond, places.len(), true));
    }
    handles
}

fn set(editor: &mut Editor, pointer: Pointer, line: &Line, index: usize, adds: bool) {
    let Some(footprint) = editor.selected_footprints().next() else { return };
    let point = objects::tidy(editor.snap(pointer).point(line.point(&footprint, pointer.at)));
    let mut points = line.read(footprint.object);
    match (adds, pointer.secondary) {
        (true, false) if index <= points.len() => points.insert(index, point.extend(0.0)),
        (false, false) if index < points.len() => points[index] = point.extend(points[index].z),
        (false, true) if index < points.len() => drop(points.remove(index)),
        _ => return,
    }
    editor.document.edit_selected("Change a path", |object| line.write(object, &points));
}
