//! The shapes that `.model` files and blocks are built from. Each fills one cell and stands on the origin.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};

use crate::model::{Triangle, Volume};

/// Two triangles for each square of a net whose columns and rows run so that `column × row` points out.
pub(super) fn net(columns: u32, rows: u32, point: impl Fn(u32, u32) -> Vec3) -> Vec<Triangle> {
    let square = |(column, row): (u32, u32)| {
        let [a, b, c, d] = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| point(column + x, row + y));
        if (column + row) % 2 == 0 { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] }
    };
    let squares = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
    squares.flat_map(square).filter(|[a, b, c]| (b - a).cross(c - a).length_squared() > 1e-14).collect()
}

/// `bend` moves each corner.
fn bent_box(volume: Volume, bend: impl Fn(Vec3) -> Vec3) -> Vec<Triangle> {
    const SIDES: [[usize; 4]; 6] = [[0, 2, 1, 3], [4, 5, 6, 7], [0, 1, 4, 5], [2, 6, 3, 7], [0, 4, 2, 6], [1, 3, 5, 7]];
    let corners = volume.corners().map(bend);
    SIDES.iter().flat_map(|side| net(1, 1, |x, y| corners[side[(x + 2 * y) as usize]])).collect()
}

/// Its top is `taper` times as wide as its base.
pub(super) fn cube(taper: f32) -> Vec<Triangle> {
    bent_box(Volume::UNIT, |corner| (corner.truncate() * (1.0 + (taper - 1.0) * corner.z)).extend(corner.z))
}

/// It rises toward less y, as stairs do.
pub(super) fn ramp() -> Vec<Triangle> {
    bent_box(Volume::UNIT, |corner| corner.with_z(corner.z * (0.5 - corner.y)))
}

pub(super) fn stairs(steps: u32) -> Vec<Triangle> {
    let share = |step: u32| step as f32 / steps as f32;
    let step = |step: u32| Volume {
        min: Vec3::new(-0.5, -0.5, share(step)),
        max: Vec3::new(0.5, 0.5 - share(step), share(step + 1)),
    };
    (0..steps).flat_map(|number| bent_box(step(number), |corner| corner)).collect()
}

/// It leans on the side of less y.
pub(super) fn ladder(rungs: u32) -> Vec<Triangle> {
    let rail = |x: f32| Volume { min: Vec3::new(x - 0.05, -0.5, 0.0), max: Vec3::new(x + 0.05, -0.3, 1.0) };
    let rung = |number: u32| {
        let [low, high] = [0.55, 0.72].map(|share| (number as f32 + share) / rungs as f32);
        Volume { min: Vec3::new(-0.4, -0.46, low), max: Vec3::new(0.4, -0.34, high) }
    };
    [rail(-0.4), rail(0.4)].into_iter().chain((0..rungs).map(rung)).flat_map(|bar| bent_box(bar, |at| at)).collect()
}

/// `profile` is turned about the upright. Each point is a width and a height, from the bottom up on the outside.
pub(super) fn lathe(profile: &[Vec2], sides: u32) -> Vec<Triangle> {
    net(sides, profile.len().saturating_sub(1) as u32, |side, row| {
        let (point, angle) = (profile[row as usize], ((side % sides) as f32 + 0.5) / sides as f32 * TAU);
        (Vec2::from_angle(angle) * point.x / 2.0).extend(point.y)
    })
}

pub(super) fn cylinder(taper: f32, sides: u32) -> Vec<Triangle> {
    lathe(&[Vec2::ZERO, Vec2::X, Vec2::new(taper, 1.0), Vec2::Y], sides)
}

pub(super) fn sphere(sides: u32) -> Vec<Triangle> {
    let rows = (sides * 2 / 3).max(2);
    let point = |row: u32| {
        let way = Vec2::from_angle(row as f32 / rows as f32 * PI);
        Vec2::new(if row.is_multiple_of(rows) { 0.0 } else { way.y }, 0.5 - way.x / 2.0)
    };
    lathe(&(0..=rows).map(point).collect::<Vec<_>>(), sides)
}

/// A leaf or a blade of grass, which arches over toward more y. `taper` is its width at the base.
pub(super) fn blade(taper: f32, rows: u32) -> Vec<Triangle> {
    net(1, rows, |side, row| {
        let along = row as f32 / rows as f32;
        let width = (1.0 - along) * (taper + (1.0 - taper) * 4.0 * along).min(1.5);
        Vec3::new((0.5 - side as f32) * width, along * along, along * (2.0 - along))
    })
}
