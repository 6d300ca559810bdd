//! The handles beside the level's four edges, which resize it.

use egui_phosphor::regular as icons;
use glam::Vec2;
use playproof_level::{Cell, CellRect};

use super::{Handle, resize_cursor};
use crate::{Editor, edit::bounds, viewport::Pointer};

/// How far outside its edge a handle stands, in points.
const APART: f32 = 13.0;

pub fn handles(editor: &Editor) -> Vec<Handle> {
    let level = editor.document.level();
    let (plane, near, far) = (editor.view.plane(level), level.bounds.origin.as_vec2(), level.bounds.end().as_vec2());
    // Along its edge a handle keeps to the middle of the view, so that a long level's is always at hand.
    let inset = ((far - near) / 2.0).min(Vec2::ONE);
    let middle = plane.position(editor.view.rect.center()).max(near + inset).min(far - inset);
    let handle = |(axis, is_far): (usize, bool)| {
        let mut on_edge = middle;
        on_edge[axis] = if is_far { far[axis] } else { near[axis] };
        let step = Vec2::AXES[axis] * if is_far { 1.0 } else { -1.0 };
        let outward = (plane.screen(on_edge + step) - plane.screen(on_edge)).normalized() * APART;
        let icon = [icons::ARROWS_HORIZONTAL, icons::ARROWS_VERTICAL][axis];
        let pull = move |editor: &mut Editor, pointer: Pointer| resize(editor, pointer.at - outward, axis, is_far);
        Handle {
            cursor: resize_cursor(outward),
            ..Handle::new(plane.screen(on_edge) + outward, Some(icon), "Drag to resize the level", pull)
        }
    };
    [(0, false), (0, true), (1, false), (1, true)].into_iter().map(handle).collect()
}

fn resize(editor: &mut Editor, at: egui::Pos2, axis: usize, is_far: bool) {
    let level = editor.document.level();
    let line = editor.view.plane(level).position(at)[axis].round().clamp(-1e6, 1e6) as i32;
    let (mut origin, mut end): (Cell, Cell) = (level.bounds.origin, level.bounds.end());
    match is_far {
        true => end[axis] = line.max(origin[axis] + 1),
        false => origin[axis] = line.min(end[axis] - 1),
    }
    let wanted = CellRect { origin, size: (end - origin).as_uvec2() };
    match bounds::resize(editor.document.edit("Resize the level"), wanted) {
        Ok(()) => editor.say(format!("The level is {} × {} cells.", wanted.size.x, wanted.size.y)),
        Err(why) => editor.refuse(&why),
    }
}
