//! One frame's work for the device: passes into targets, and the draws of each.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};
use playproof_level::Color;
use playproof_sim::drawing::channels;

use crate::{
    gpu::KeptMesh,
    mesh::{Batch, Mesh},
    quad::Bounds,
    targets::Target,
};

/// As in the shader.
const STEPS: f32 = 256.0;

/// How a layer's art pixels get onto the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lens {
    /// The art pixel at the screen's top left.
    pub corner: Vec2,
    pub zoom: f32,
    pub tint: Color,
    pub opacity: f32,
}

impl Default for Lens {
    fn default() -> Self {
        Self { corner: Vec2::ZERO, zoom: 1.0, tint: Color::WHITE, opacity: 1.0 }
    }
}

impl Lens {
    pub fn to_screen(self) -> glam::Affine2 {
        glam::Affine2::from_scale_angle_translation(Vec2::splat(self.zoom), 0.0, -self.corner * self.zoom)
    }
}

/// A lens onto one target. The shader has the same fields.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct View {
    corner: Vec2,
    viewport: Vec2,
    tint: [f32; 4],
    opacity: f32,
    zoom: f32,
    /// Up to the step between uniforms that every device allows.
    padding: [u32; 22],
    more_padding: [u32; 32],
}

#[derive(Default)]
pub(crate) struct Frame {
    /// What is made anew each frame.
    pub mesh: Mesh,
    pub views: Vec<View>,
    pub passes: Vec<Pass>,
    pub viewport: UVec2,
    lens: Lens,
    /// In screen pixels.
    scissor: Bounds,
}

pub(crate) struct Pass {
    /// `None` for the screen.
    pub target: Option<Target>,
    pub clear: Option<Color>,
    /// Each with the part of the target that it may touch: a corner and a size.
    pub draws: Vec<(Draw, [UVec2; 2])>,
}

pub(crate) enum Draw {
    /// With no `buffer` it is of the frame's own mesh.
    Batch {
        view: usize,
        buffer: Option<wgpu::Buffer>,
        batch: Batch,
    },
    Effect {
        pipeline: wgpu::RenderPipeline,
        inputs: wgpu::BindGroup,
    },
}

impl Frame {
    pub fn begin(&mut self, viewport: UVec2, clear: Color) {
        self.mesh.quads.clear();
        self.mesh.figures.clear();
        self.mesh.stamps.clear();
        self.views.clear();
        self.passes.clear();
        (self.viewport, self.lens, self.mesh.blend) = (viewport, Lens::default(), Default::default());
        self.scissor = self.screen();
        self.aim(None, Some(clear));
    }

    pub fn screen(&self) -> Bounds {
        Bounds { min: Vec2::ZERO, max: self.viewport.as_vec2() }
    }

    pub fn target(&self) -> Option<&Target> {
        self.passes.last()?.target.as_ref()
    }

    /// The target's pixels for one of the screen's.
    pub fn resolution(&self) -> f32 {
        self.target().map_or(1.0, |target| target.resolution)
    }

    pub fn lens(&self) -> Lens {
        self.lens
    }

    /// Sends what follows to another target.
    pub fn aim(&mut self, target: Option<Target>, clear: Option<Color>) {
        self.flush();
        self.passes.push(Pass { target, clear, draws: Vec::new() });
        self.look_through(self.lens);
    }

    pub fn look_through(&mut self, lens: Lens) {
        self.flush();
        let tint = channels(lens.tint);
        self.lens = lens;
        self.views.push(View {
            corner: (lens.corner * STEPS).round() / STEPS,
            viewport: self.target_size().as_vec2(),
            tint: (tint.with_w(1.0) * tint.w).to_array(),
            opacity: lens.opacity.clamp(0.0, 1.0),
            zoom: lens.zoom * self.resolution(),
            ..View::zeroed()
        });
    }

    /// Keeps what follows within these screen pixels.
    pub fn cut_to(&mut self, scissor: Bounds) {
        if scissor != self.scissor {
            self.flush();
            self.scissor = scissor;
        }
    }

    pub fn draw_kept(&mut self, mesh: &KeptMesh) {
        let (view, blend) = (self.views.len() - 1, self.mesh.blend);
        for batch in &mesh.batches {
            self.add(Draw::Batch { view, buffer: Some(mesh.buffer.clone()), batch: Batch { blend, ..batch.clone() } });
        }
    }

    pub fn draw_effect(&mut self, pipeline: wgpu::RenderPipeline, inputs: wgpu::BindGroup) {
        self.flush();
        self.add(Draw::Effect { pipeline, inputs });
    }

    pub fn flush(&mut self) {
        for batch in std::mem::take(&mut self.mesh.batches) {
            self.add(Draw::Batch { view: self.views.len() - 1, buffer: None, batch });
        }
    }

    fn add(&mut self, draw: Draw) {
        let on_target = |corner: Vec2| (corner * self.resolution()).round().as_uvec2().min(self.target_size());
        let (first, end) = (on_target(self.scissor.min), on_target(self.scissor.max));
        if let Some(pass) = self.passes.last_mut().filter(|_| first.cmplt(end).all()) {
            pass.draws.push((draw, [first, end - first]));
        }
    }

    fn target_size(&self) -> UVec2 {
        self.target().map_or(self.viewport, |target| target.size)
    }
}
