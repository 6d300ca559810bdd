//! Selects by a click or a box, and hands drags to the gizmo.

use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind};
use glam::Vec3;
use playproof_level::{Field, FieldType, Object, text::Plain};

use crate::{
    Editor,
    edit::{Selection, layers, objects},
    space::{gizmo::Gizmo, paint_box, tidy},
    theme::SELECTED,
    tools::{self, Gesture, Tool, select::LEAST_DRAG},
    viewport::{Pointer, links},
};

pub const TOOL: Tool = Tool {
    help: "Click to select; Shift adds. Hold the right button to look and fly with WASD; the middle one circles.",
    press,
    hover: |editor, pointer, painter| {
        let Some(lens) = editor.lens() else { return };
        // The outline of the ground would only be lines across the view.
        let is_small = |hit: &crate::space::Hit| editor.volume_of(&hit.object).size().max_element() < hit.distance;
        if let Some(hit) = editor.object_along(&lens.ray(pointer.at)).filter(is_small) {
            paint_box(&lens, painter, editor.own_volume(&hit.object), Color32::from_white_alpha(130));
        }
    },
    ..tools::select::TOOL
};

fn press(editor: &mut Editor, pointer: Pointer) -> Option<Box<dyn Gesture>> {
    if let Some(stop) = Stop::under(editor, pointer.at) {
        return Some(Box::new(stop));
    }
    if let Some((gizmo, handle)) = Gizmo::of(editor).and_then(|gizmo| Some((gizmo, gizmo.under(pointer.at)?))) {
        return Some(gizmo.take(editor, handle, pointer));
    }
    let ray = editor.lens()?.ray(pointer.at);
    let hit = editor.object_along(&ray);
    // Ground lies under every point, so only what is already selected is dragged, and any other drag is a box.
    if let Some(hit) =
        hit.as_ref().filter(|hit| editor.document.selection.contains(&hit.object.id) && !pointer.modifiers.shift)
    {
        return Some(Gizmo::of(editor)?.slide(editor, ray.at(hit.distance).z, pointer));
    }
    let kept = if pointer.modifiers.shift { editor.document.selection.clone() } else { Selection::default() };
    editor.document.selection = kept.clone();
    if let Some(hit) = hit {
        editor.document.choose_layer(hit.layer);
        if !editor.document.selection.insert(hit.object.id) {
            editor.document.selection.remove(&hit.object.id);
        }
    }
    Some(Box::new(Lasso { start: pointer.at, area: Rect::NOTHING, kept }))
}

struct Lasso {
    start: Pos2,
    area: Rect,
    kept: Selection,
}

impl Gesture for Lasso {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        self.area = Rect::from_two_pos(self.start, pointer.at);
        let Some(lens) = editor.lens().filter(|_| self.area.size().max_elem() >= LEAST_DRAG) else { return };
        let (boxes, isolated, level) = (editor.boxes(), editor.isolated(), editor.document.level());
        let open = boxes.layers.iter().filter(|(layer, _)| !layers::is_locked(level, layer));
        let is_inside = |corner: Vec3| lens.screen(corner).is_some_and(|point| self.area.contains(point));
        let within =
            open.flat_map(|(layer, contents)| layer.objects().iter().zip(&contents.volumes)).filter(|(_, volume)| {
                isolated.is_none_or(|cell| cell.holds(volume.centre())) && volume.corners().into_iter().all(is_inside)
            });
        editor.document.selection = within.map(|(object, _)| object.id).chain(self.kept.iter().copied()).collect();
    }

    fn paint(&self, _: &Editor, painter: &Painter) {
        painter.rect(self.area, 0, SELECTED.gamma_multiply(0.18), Stroke::new(1.0, SELECTED), StrokeKind::Inside);
    }
}

/// A point of the selected object's path, dragged over the ground.
struct Stop {
    field: Field,
    index: usize,
}

impl Stop {
    fn under(editor: &Editor, point: Pos2) -> Option<Self> {
        let (lens, object) =
            (editor.lens()?, editor.document.selected().next().filter(|_| editor.document.selection.len() == 1)?);
        let is_near = |stop: &Vec3| {
            *stop != Vec3::ZERO && lens.screen(object.at + stop).is_some_and(|at| at.distance(point) < 9.0)
        };
        let mut paths = editor.kind(&object.kind)?.fields.iter().filter(|field| field.ty == FieldType::Path);
        paths.find_map(|field| {
            Some(Self { index: links::path(field, object).iter().position(is_near)?, field: field.clone() })
        })
    }
}

impl Gesture for Stop {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        let Some(place) = super::place::spot(editor, pointer) else { return };
        editor.document.edit_selected("Move a point", |object: &mut Object| {
            let mut stops = links::path(&self.field, object);
            stops.get_mut(self.index).into_iter().for_each(|stop| *stop = tidy(place - object.at));
            objects::set_field(&mut object.fields, &self.field, stops.to_value());
        });
    }
}
