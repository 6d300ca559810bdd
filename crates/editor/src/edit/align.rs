//! Lining objects up, and spacing them evenly.

use glam::Vec2;
use playproof_level::{Level, Object};
use rustc_hash::FxHashMap;

use super::{Selection, objects};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// The left, or the top.
    Near,
    Middle,
    Far,
}

/// Where the object's box, as turned, starts and ends along the axis.
fn extent(object: &Object, size: Vec2, axis: Axis) -> (f32, f32) {
    let half = (glam::Mat2::from_angle(object.angle.to_radians()).abs() * size / 2.0)[axis as usize];
    (object.at[axis as usize] - half, object.at[axis as usize] + half)
}

fn slide(object: &mut Object, axis: Axis, by: f32) {
    objects::place(object, object.at.truncate() + Vec2::AXES[axis as usize] * by);
}

/// Puts that edge of each selected object on the same edge of the box around them all.
pub fn align(level: &mut Level, selection: &Selection, axis: Axis, edge: Edge, size_of: impl Fn(&Object) -> Vec2) {
    let edge_of = |(near, far): (f32, f32)| match edge {
        Edge::Near => near,
        Edge::Middle => near.midpoint(far),
        Edge::Far => far,
    };
    let extents = objects::selected(level, selection).map(|object| extent(object, size_of(object), axis));
    let Some(all) = extents.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else { return };
    objects::change(level, selection, |object| {
        slide(object, axis, edge_of(all) - edge_of(extent(object, size_of(object), axis)));
    });
}

/// Spaces the objects' middles evenly between the first and the last.
pub fn distribute(level: &mut Level, selection: &Selection, axis: Axis) {
    let mut order: Vec<_> = objects::selected(level, selection).map(|each| (each.at[axis as usize], each.id)).collect();
    order.sort_by(|a, b| a.0.total_cmp(&b.0));
    let [(first, _), .., (last, _)] = order[..] else { return };
    let gap = (last - first) / (order.len() - 1) as f32;
    let moves = order.iter().enumerate().map(|(index, (at, id))| (*id, first + gap * index as f32 - at));
    let moves: FxHashMap<_, _> = moves.collect();
    objects::change(level, selection, |object| slide(object, axis, moves[&object.id]));
}
