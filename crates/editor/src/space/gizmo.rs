//! The handles that move, turn and scale the selection.

use std::sync::Arc;

use egui::{Color32, Painter, Pos2, Rect, Shape};
use glam::{Quat, Vec3};
use playproof_level::{
    Object, ObjectId,
    model::{Ray, turned},
};
use rustc_hash::FxHashMap;

use super::{Lens, lens, tidy};
use crate::{
    Editor,
    edit::objects,
    tools::{Gesture, select::LEAST_DRAG},
    viewport::{self, Pointer},
};

/// In points: the length of an arm, and how near the pointer must be to take it.
const ARM: f32 = 84.0;
const GRASP: f32 = 9.0;
const COLORS: [Color32; 3] =
    [Color32::from_rgb(255, 96, 96), Color32::from_rgb(120, 230, 110), Color32::from_rgb(96, 164, 255)];
/// What turning and scaling snap to.
const DEGREES: f32 = 15.0;
const SHARE: f32 = 0.1;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Move,
    Turn,
    Scale,
}

#[derive(Clone, Copy)]
pub(super) struct Gizmo {
    mode: Mode,
    lens: Lens,
    pivot: Vec3,
    /// The level's, or for scaling, the object's own.
    axes: [Vec3; 3],
}

/// One of the arms, or `None` for the middle: along the ground, or every way at once.
type Handle = Option<usize>;

impl Gizmo {
    pub fn of(editor: &Editor) -> Option<Self> {
        let (first, mode) = (editor.document.selected().next()?, editor.space.handles);
        let pivot = playproof_level::model::Volume::around(editor.document.selected().map(|object| object.at)).foot();
        let turn = if mode == Mode::Scale { turned(first.tilt.extend(first.angle)) } else { Quat::IDENTITY };
        Some(Self { mode, lens: editor.lens()?, pivot, axes: Vec3::AXES.map(|axis| turn * axis) })
    }

    fn lines(&self, arm: usize) -> Vec<[Vec3; 2]> {
        let (way, length) = (self.axes[arm], ARM * self.lens.point_at(self.pivot));
        match self.mode {
            Mode::Turn => lens::circle(self.pivot, way, length * 0.85).collect(),
            Mode::Move | Mode::Scale => vec![[self.pivot, self.pivot + way * length]],
        }
    }

    pub fn under(&self, point: Pos2) -> Option<Handle> {
        if self.lens.screen(self.pivot)?.distance(point) < GRASP + 3.0 && self.mode != Mode::Turn {
            return Some(None);
        }
        let apart = |[a, b]: [Pos2; 2]| {
            point.distance(a.lerp(b, ((point - a).dot(b - a) / a.distance_sq(b).max(1e-6)).clamp(0.0, 1.0)))
        };
        let arm = |arm| {
            (
                arm,
                self.lines(arm).into_iter().filter_map(|ends| self.lens.line(ends)).map(apart).fold(f32::MAX, f32::min),
            )
        };
        (0..3).map(arm).filter(|(_, apart)| *apart < GRASP).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(arm, _)| Some(arm))
    }

    pub fn paint(&self, painter: &Painter, lit: Option<Handle>) {
        let Some(middle) = self.lens.screen(self.pivot) else { return };
        let (edge, tint) =
            (
                (1.0, Color32::from_black_alpha(150)),
                |handle, color| if lit == Some(handle) { Color32::YELLOW } else { color },
            );
        for (arm, color) in COLORS.into_iter().enumerate() {
            let (lines, color) = (self.lines(arm), tint(Some(arm), color));
            let tip = self.lens.screen(lines[0][1]).unwrap_or(middle);
            self.lens.paint_lines(painter, lines, 3.0, color);
            let way = (tip - middle).normalized();
            let head = match self.mode {
                Mode::Move => {
                    vec![tip + way * 9.0, tip - way * 6.0 - way.rot90() * 6.5, tip - way * 6.0 + way.rot90() * 6.5]
                }
                Mode::Scale => [way, -way.rot90(), -way, way.rot90()].map(|corner| tip + corner * 8.0).to_vec(),
                Mode::Turn => continue,
            };
            painter.add(Shape::convex_polygon(head, color, edge));
        }
        if self.mode != Mode::Turn {
            let square = Rect::from_center_size(middle, egui::Vec2::splat(12.0));
            painter.rect(square, 3, tint(None, Color32::WHITE), edge, egui::StrokeKind::Outside);
        }
    }

    pub fn take(self, editor: &Editor, handle: Handle, pointer: Pointer) -> Box<dyn Gesture> {
        let before = editor.document.selected().map(|object| (object.id, object.clone())).collect();
        Box::new(Drag { gizmo: self, handle, pressed: pointer, grip: self.pivot.z, before, reading: None })
    }

    /// An object that is dragged by its body slides level with the point that was taken.
    pub fn slide(self, editor: &Editor, grip: f32, pointer: Pointer) -> Box<dyn Gesture> {
        let before = editor.document.selected().map(|object| (object.id, object.clone())).collect();
        let gizmo = Self { mode: Mode::Move, axes: Vec3::AXES, ..self };
        Box::new(Drag { gizmo, handle: None, pressed: pointer, grip, before, reading: None })
    }

    /// How far along an arm the ray passes it.
    fn along(&self, arm: usize, ray: &Ray) -> Option<f32> {
        let way = self.axes[arm];
        let facing = (self.lens.eye.at - self.pivot).reject_from_normalized(way);
        Some((ray.meets_plane(self.pivot, facing)? - self.pivot).dot(way).clamp(-1e4, 1e4))
    }
}

struct Drag {
    gizmo: Gizmo,
    handle: Handle,
    pressed: Pointer,
    /// The height at which the middle handle slides.
    grip: f32,
    before: FxHashMap<ObjectId, Arc<Object>>,
    /// How far it has gone, in words. `None` while the press may still be a click.
    reading: Option<String>,
}

fn snapped(number: f32, step: f32) -> f32 {
    let step = if step > 0.0 { step } else { 0.01 };
    (number / step).round() * step + 0.0
}

impl Drag {
    fn change(&self, editor: &mut Editor, label: &str, change: impl Fn(&mut Object)) {
        editor.document.edit_selected(label, |object| {
            self.before.get(&object.id).into_iter().for_each(|before| object.clone_from(before));
            change(object);
        });
    }

    fn shift(&mut self, editor: &mut Editor, [from, to]: [Ray; 2], step: f32) -> Option<String> {
        let gizmo = &self.gizmo;
        let by = match self.handle {
            Some(arm) => gizmo.axes[arm] * (gizmo.along(arm, &to)? - gizmo.along(arm, &from)?),
            None => {
                let level = |ray: Ray| ray.meets_plane(Vec3::Z * self.grip, Vec3::Z);
                (level(to)? - level(from)?).with_z(0.0).clamp_length_max(500.0)
            }
        };
        let (by, label) =
            (by.map(|cells| snapped(cells, step)), if self.pressed.modifiers.alt { "Duplicate" } else { "Move" });
        if self.reading.is_none() {
            let cells =
                self.before.values().filter(|object| object.block(None).is_some_and(playproof_level::Block::is_cell));
            let carried: Vec<_> = cells.flat_map(|cell| super::cells::contents(editor, cell)).cloned().collect();
            editor.document.selection.extend(carried.iter().map(|object| object.id));
            self.before.extend(carried.into_iter().map(|object| (object.id, object)));
        }
        if self.reading.is_none() && self.pressed.modifiers.alt {
            let (originals, document) = (editor.document.selection.clone(), &mut editor.document);
            document.selection = objects::duplicate(document.edit(label), &originals).unwrap_or(originals);
            self.before = document.selected().map(|object| (object.id, object.clone())).collect();
        }
        self.change(editor, label, |object| object.at = tidy(object.at + by));
        Some(format!("{:.2}, {:.2}, {:.2}", by.x, by.y, by.z))
    }

    fn turn(&self, editor: &mut Editor, [from, to]: [Ray; 2], step: f32) -> Option<String> {
        let (pivot, axis) = (self.gizmo.pivot, self.gizmo.axes[self.handle?]);
        let (from, to) = (from.meets_plane(pivot, axis)? - pivot, to.meets_plane(pivot, axis)? - pivot);
        let degrees =
            snapped(from.cross(to).dot(axis).atan2(from.dot(to)).to_degrees(), if step > 0.0 { DEGREES } else { 0.1 });
        let turn = Quat::from_axis_angle(axis, degrees.to_radians());
        self.change(editor, "Turn", |object| {
            object.at = tidy(pivot + turn * (object.at - pivot));
            object.set_turn(turn * turned(object.tilt.extend(object.angle)));
        });
        Some(format!("{degrees:.0}°"))
    }

    /// A block changes its size, so that its steps and walls keep theirs. A model is stretched.
    fn scale(&self, editor: &mut Editor, [from, to]: [Ray; 2], point: Pos2, step: f32) -> Option<String> {
        let moved = point - self.pressed.at;
        let (ways, factor) = match self.handle {
            Some(arm) => (Vec3::AXES[arm], self.gizmo.along(arm, &to)? / self.gizmo.along(arm, &from)?),
            None => (Vec3::ONE, ((moved.x - moved.y) / ARM).exp2()),
        };
        let (factor, kinds) =
            (Some(factor).filter(|factor| factor.is_finite())?.clamp(0.02, 100.0), editor.program.kinds.clone());
        let grown = |old: Vec3, step: f32| {
            let new = old.map(|side| snapped(side.abs() * factor, step).max(step.max(0.05)).copysign(side));
            tidy(Vec3::select(ways.cmpgt(Vec3::ZERO), new, old))
        };
        self.change(editor, "Scale", |object| {
            let kind = kinds.named(&object.kind).map(|kind| &kind.schema);
            match object.model_name(kind).and_then(playproof_level::model::file_of) {
                Some(_) => object.scale = grown(object.scale, if step > 0.0 { SHARE } else { 0.0 }),
                None => object.size = Some(grown(object.extent(kind), step)),
            }
        });
        Some(format!("× {factor:.2}"))
    }
}

impl Gesture for Drag {
    fn drag(&mut self, editor: &mut Editor, pointer: Pointer) {
        if self.reading.is_none() && pointer.at.distance(self.pressed.at) < LEAST_DRAG {
            return;
        }
        let (rays, step) =
            ([self.pressed.at, pointer.at].map(|point| self.gizmo.lens.ray(point)), editor.snap(pointer).0);
        let reading = match self.gizmo.mode {
            Mode::Move => self.shift(editor, rays, step),
            Mode::Turn => self.turn(editor, rays, step),
            Mode::Scale => self.scale(editor, rays, pointer.at, step),
        };
        self.reading = reading.or(self.reading.take());
    }

    fn finish(&mut self, editor: &mut Editor) {
        super::tools::make_room(editor);
    }

    fn paint(&self, editor: &Editor, painter: &Painter) {
        Gizmo::of(editor).iter().for_each(|gizmo| gizmo.paint(painter, Some(self.handle)));
        if let Some((reading, pointer)) = self.reading.as_ref().zip(editor.hand.pointer) {
            viewport::paint_tag(painter, pointer.at + egui::vec2(0.0, -24.0), reading);
        }
    }
}
