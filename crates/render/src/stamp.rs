//! A picture between four corners: the cheapest thing to draw, for sprites, particles and letters.

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Mat2, Vec2};

use crate::{
    mesh::{Mesh, Program},
    quad::Bounds,
};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Corner {
    /// In art pixels.
    at: Vec2,
    on_page: Vec2,
    /// Premultiplied.
    color: [u8; 4],
}

impl Corner {
    pub const ATTRIBUTES: [wgpu::VertexAttribute; 3] =
        wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4];

    #[inline]
    pub fn shifted(self, by: Vec2) -> Self {
        Self { at: self.at + by, ..self }
    }
}

/// A picture that is on its page, ready to be put in any number of places.
#[derive(Clone, Copy)]
pub(crate) struct Stamp<'a> {
    pub page: &'a wgpu::BindGroup,
    pub on_page: Bounds,
    pub nearest: bool,
}

impl Stamp<'_> {
    /// Each placement leads from a square of side 1, and comes with a premultiplied colour.
    #[inline]
    pub fn put(self, mesh: &mut Mesh, clip: Bounds, placements: impl Iterator<Item = (Affine2, [u8; 4])>) {
        let (first, Bounds { min, max }) = (mesh.stamps.len(), self.on_page);
        let shown = placements.filter(|(placement, _)| Bounds::placed(Vec2::ONE, placement).overlaps(clip));
        mesh.stamps.extend(shown.map(|(Affine2 { matrix2: Mat2 { x_axis, y_axis }, translation: at }, color)| {
            [
                Corner { at, on_page: min, color },
                Corner { at: at + x_axis, on_page: min.with_x(max.x), color },
                Corner { at: at + y_axis, on_page: min.with_y(max.y), color },
                Corner { at: at + x_axis + y_axis, on_page: max, color },
            ]
        }));
        mesh.batch(Program::Stamps { nearest: self.nearest }, Some(self.page), first..mesh.stamps.len());
    }
}
