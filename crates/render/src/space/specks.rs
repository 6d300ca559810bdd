//! What is drawn in a 3D level besides models: particles, which face the eye, and an editor's lines and patches.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use playproof_level::{Color, Game};
use playproof_sim::drawing::{Burst, scatter};

use crate::particles::{births, fly};

const MOST_SPECKS: usize = 100_000;

/// A corner of a line or of a triangle.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Ink {
    at: Vec3,
    color: [u8; 4],
}

impl Ink {
    pub(super) const ATTRIBUTES: [wgpu::VertexAttribute; 2] = wgpu::vertex_attr_array![0 => Float32x3, 1 => Unorm8x4];

    pub fn new(at: Vec3, color: Color) -> Self {
        Self { at, color: color.0 }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Speck {
    at: Vec3,
    /// Its two sides as the eye sees them, in cells.
    axes: [f32; 4],
    color: [u8; 4],
    /// Its shape, and whether it glows.
    style: Vec2,
}

impl Speck {
    pub const ATTRIBUTES: [wgpu::VertexAttribute; 4] =
        wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x4, 2 => Unorm8x4, 3 => Float32x2];

    /// Each particle flies as it would in a flat level, in an upright plane of its own.
    pub fn add_all(specks: &mut Vec<Self>, game: &Game, burst: &Burst, from: Vec3) {
        let Some(particles) = game.particles.get(&*burst.particles) else { return };
        let (cell, style) =
            (game.manifest.cell.x as f32, Vec2::new(particles.speck as u8 as f32, f32::from(particles.glow)));
        let flying = births(particles, burst).filter_map(|(number, age)| {
            let flying = fly(particles, burst, number, age)?;
            let at = flying.placement.transform_point2(Vec2::splat(0.5)) / cell;
            let plane = Vec2::from_angle(scatter(burst.seed ^ number << 20) * std::f32::consts::TAU);
            let axes = (flying.placement.matrix2 / cell).to_cols_array();
            Some(Self {
                at: from + (plane * at.x).extend(-at.y),
                axes,
                color: flying.color.multiply(burst.color).0,
                style,
            })
        });
        specks.extend(flying.take(MOST_SPECKS - specks.len()));
    }
}
