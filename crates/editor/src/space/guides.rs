//! Lines and patches that lie in a 3D level, so that what is in front hides them: the grid, colliders, reach and traps.

use egui::Color32;
use glam::{Vec2, Vec3};
use playproof_level::Color;
use playproof_render::space::Ink;

use crate::Editor;

/// Of the grid and of the colliders that are drawn, in cells from the eye.
const REACH: f32 = 40.0;
const MOST_COLLIDER_ENDS: usize = 300_000;

#[derive(Default, PartialEq)]
pub(super) struct Guides {
    pub patches: Vec<Ink>,
    pub lines: Vec<Ink>,
}

impl Guides {
    pub fn of(editor: &Editor) -> Self {
        let mut guides = Self::default();
        if editor.settings.grid && !editor.play.is_running() && editor.film_take().is_none() {
            guides.grid(editor);
        }
        if editor.settings.overlays.colliders {
            guides.colliders(editor);
        }
        crate::proof::floors(editor, |middle, color| guides.square(middle, color));
        guides
    }

    fn square(&mut self, middle: Vec3, color: Color32) {
        let color = Color([color.r(), color.g(), color.b(), 120]);
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        self.patches.extend(corners.map(|corner| Ink::new(middle + (Vec2::from(corner) * 0.47).extend(0.12), color)));
    }

    /// At height 0, within the level's bounds.
    fn grid(&mut self, editor: &Editor) {
        let (bounds, eye) = (editor.document.level().bounds, editor.view.eye.at.truncate());
        let (first, last) = (bounds.origin.max((eye - REACH).as_ivec2()), bounds.end().min((eye + REACH).as_ivec2()));
        for axis in (0..2).filter(|_| first.cmplt(last).all()) {
            for line in first[axis]..=last[axis] {
                let opacity = if line % editor.settings.major_lines.max(1) as i32 == 0 { 22 } else { 8 };
                self.lines.extend([first, last].map(|mut end| {
                    end[axis] = line;
                    Ink::new(end.as_vec2().extend(0.01), Color([255, 255, 255, opacity]))
                }));
            }
        }
    }

    fn colliders(&mut self, editor: &Editor) {
        let (boxes, eye, pink) = (editor.boxes(), editor.view.eye.at, Color([255, 60, 200, 255]));
        let all = boxes.layers.iter().flat_map(|(layer, contents)| layer.objects().iter().zip(&contents.volumes));
        for (object, _) in all.filter(|(_, volume)| volume.grown(REACH).holds(eye)) {
            if let Some(kind) = editor.kind(&object.kind) {
                let placement = object.box_placement(Some(kind));
                let corners =
                    playproof_level::model::Volume::UNIT.corners().map(|corner| placement.transform_point3(corner));
                let ends = super::lens::edges(corners).flatten().filter(|_| !editor.play.is_running());
                self.lines.extend(ends.map(|end| Ink::new(end, Color([255, 196, 56, 255]))));
                continue;
            }
            object.colliders(&boxes.openings, |piece| {
                let Ok(prop) = editor.program.game.models.prop(&piece.model) else { return };
                let placed = prop
                    .collision
                    .iter()
                    .map(|triangle| triangle.map(|corner| piece.placement.transform_point3(corner)));
                let ends = placed
                    .flat_map(|[a, b, c]| [a, b, b, c, c, a])
                    .take(MOST_COLLIDER_ENDS.saturating_sub(self.lines.len()) / 2 * 2);
                // A little toward the eye, so that the surface does not hide its own edges.
                self.lines.extend(ends.map(|end| Ink::new(end.lerp(eye, 0.004), pink)));
            });
        }
    }
}
