//! A drawing's shapes and lights, as boxes on the screen whose pixels each measure their way to the outline.

use std::f32::consts::{PI, TAU};

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Vec2, Vec3};
use playproof_level::{Color, PixelRect};
use playproof_sim::drawing::{Figure, Fill, Light, Outline};
use rustc_hash::FxHashSet;

use crate::{brush::Brush, picture::premultiplied, quad::Bounds};

/// The shader has the same numbers.
mod style {
    pub const BOX: u32 = 0;
    pub const ELLIPSE: u32 = 1;
    pub const TRIANGLE: u32 = 2;
    pub const LIGHT: u32 = 3;
    pub const RADIAL: u32 = 4;
    pub const FIRST_EDGE_IS_OUTER: u32 = 8;
}

/// Lengths are in the figure's own units, from its middle.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Instance {
    /// These two are in art pixels.
    bounds: Bounds,
    origin: Vec2,
    to_local: [f32; 4],
    /// Half its size, its corners' radius and its stroke's width; or a triangle's first two corners.
    shape: [f32; 4],
    /// The middle of its slice, half the slice's angle, and its blur; or a triangle's third corner.
    edge: [f32; 4],
    /// The share of the second colour, as the weights of x, y and 1.
    gradient: Vec3,
    /// The fill's two and the stroke's, premultiplied.
    colors: [[u8; 4]; 3],
    style: u32,
}

impl Instance {
    pub const ATTRIBUTES: [wgpu::VertexAttribute; 8] = wgpu::vertex_attr_array![
        0 => Float32x4, 1 => Float32x2, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4, 5 => Float32x3,
        6 => Uint32x3, 7 => Uint32
    ];

    /// Filled, with no slice taken out.
    fn new(style: u32, half: Vec2, fill: Option<Fill>, tint: Color) -> Self {
        let (from, to, gradient, radial) = match fill.unwrap_or(Fill::Flat(Color([0; 4]))) {
            Fill::Flat(color) => (color, color, Vec3::ZERO, 0),
            Fill::Radial { from, to } => (from, to, half.recip().extend(0.0), style::RADIAL),
            Fill::Linear { from, to, angle } => {
                let way = Vec2::from_angle(angle);
                (from, to, (way / (2.0 * way.abs().dot(half))).extend(0.5), 0)
            }
        };
        let colors = [premultiplied(from.multiply(tint)), premultiplied(to.multiply(tint)), [0; 4]];
        let (shape, edge) = ([half.x, half.y, 0.0, 0.0], [0.0, PI, 0.0, 0.0]);
        Self { shape, edge, gradient, colors, style: style | radial, ..Self::zeroed() }
    }

    fn sliced(mut self, middle: f32, angle: f32) -> Self {
        (self.edge[0], self.edge[1]) = (middle % TAU, angle / 2.0);
        self
    }
}

impl Brush<'_> {
    pub fn drawn_figure(&mut self, figure: &Figure, transform: &Affine2, tint: Color) {
        let (area, style, radius, arc) = match &figure.outline {
            Outline::Box { area, radius } => (area, style::BOX, *radius, None),
            Outline::Ellipse { area, arc } => (area, style::ELLIPSE, 0.0, *arc),
            Outline::Points { points, closed } => {
                figure.fill.into_iter().for_each(|fill| self.polygon(points, fill, transform, tint));
                let ends = points.iter().zip(points.iter().skip(1).chain(points.first().filter(|_| *closed)));
                let Some((color, width)) = figure.stroke else { return };
                return ends.for_each(|(from, to)| {
                    self.stroke([*from, *to], [width, figure.blur], color.multiply(tint), transform)
                });
            }
        };
        let half = area.size / 2.0;
        let (start, angle) = arc.unwrap_or((0.0, TAU));
        let mut instance = Instance::new(style, half, figure.fill, tint).sliced(start + angle / 2.0, angle);
        (instance.shape[2], instance.edge[2]) = (radius.min(half.min_element()), figure.blur);
        if let Some((color, width)) = figure.stroke {
            (instance.colors[2], instance.shape[3]) = (premultiplied(color.multiply(tint)), width);
        }
        if half.min_element() > 0.0 && angle > 0.0 {
            self.place(
                instance,
                Bounds { min: -half, max: half },
                &(transform * Affine2::from_translation(area.centre())),
            );
        }
    }

    pub fn light(&mut self, light: &Light, transform: &Affine2) {
        let (half, (toward, angle)) = (Vec2::splat(light.radius), light.cone.unwrap_or((0.0, TAU)));
        let instance =
            Instance::new(style::LIGHT, half, Some(Fill::Flat(light.color)), Color::WHITE).sliced(toward, angle);
        if light.radius > 0.0 {
            self.place(instance, Bounds { min: -half, max: half }, &(transform * Affine2::from_translation(light.at)));
        }
    }

    fn stroke(&mut self, [from, to]: [Vec2; 2], [width, blur]: [f32; 2], color: Color, transform: &Affine2) {
        let (along, half) = ((to - from).normalize_or(Vec2::X), Vec2::new(from.distance(to) + width, width) / 2.0);
        let mut instance = Instance::new(style::BOX, half, Some(Fill::Flat(color)), Color::WHITE);
        (instance.shape[2], instance.edge[2]) = (half.y, blur);
        let placement = transform * Affine2::from_cols(along, along.perp(), from.midpoint(to));
        if width > 0.0 {
            self.place(instance, Bounds { min: -half, max: half }, &placement);
        }
    }

    fn polygon(&mut self, points: &[Vec2], fill: Fill, transform: &Affine2, tint: Color) {
        let area = PixelRect::around(points.iter().copied());
        let (middle, mut indices) = (area.centre(), Vec::<usize>::new());
        let placement = transform * Affine2::from_translation(middle);
        earcut::Earcut::new().earcut(points.iter().map(|point| point.as_dvec2().to_array()), &[], &mut indices);
        let mut triangles = indices.as_chunks::<3>().0.to_vec();
        for [first, second, third] in &mut triangles {
            if (points[*second] - points[*first]).perp_dot(points[*third] - points[*first]) < 0.0 {
                std::mem::swap(second, third);
            }
        }
        let sides = |[a, b, c]: [usize; 3]| [(a, b), (b, c), (c, a)];
        let all_sides: FxHashSet<_> = triangles.iter().copied().flat_map(sides).collect();
        let plain = Instance::new(style::TRIANGLE, area.size / 2.0, Some(fill), tint);
        for triangle in triangles {
            let [a, b, c] = triangle.map(|index| points[index] - middle);
            let is_outer = sides(triangle).map(|(from, to)| u32::from(!all_sides.contains(&(to, from))));
            let style =
                plain.style | ((is_outer[0] | is_outer[1] << 1 | is_outer[2] << 2) * style::FIRST_EDGE_IS_OUTER);
            let instance = Instance { shape: [a.x, a.y, b.x, b.y], edge: [c.x, c.y, 0.0, 0.0], style, ..plain };
            self.place(instance, Bounds { min: a.min(b).min(c), max: a.max(b).max(c) }, &placement);
        }
    }

    fn place(&mut self, instance: Instance, local: Bounds, placement: &Affine2) {
        let blurred = local.grown(Vec2::splat(instance.edge[2] / 2.0)).transformed(placement);
        let (bounds, to_local) = (blurred.grown(Vec2::splat(1.0 / self.zoom)), placement.matrix2.inverse());
        if let Some(bounds) = bounds.intersection(self.clip).filter(|_| to_local.is_finite()) {
            self.mesh.push_figure(Instance {
                bounds,
                origin: placement.translation,
                to_local: to_local.to_cols_array(),
                ..instance
            });
        }
    }
}
