//! Textures that a frame draws into before it shows them. Each covers the screen.

use glam::{UVec2, Vec2};
use rustc_hash::FxHashMap;

use crate::gpu::{self, Gpu};

/// Held at once, and drawn into in one frame.
pub(crate) const MOST_HELD: usize = 16;
pub(crate) const MOST_USES: usize = 256;

#[derive(Clone)]
pub(crate) struct Target {
    pub view: wgpu::TextureView,
    pub size: UVec2,
    /// Its pixels for one of the screen's.
    pub resolution: f32,
}

#[derive(Default)]
pub(crate) struct Targets {
    pub named: FxHashMap<String, Target>,
    /// Each with whether this frame has used it.
    spare: Vec<(Target, bool)>,
    held: usize,
    uses: usize,
}

impl Target {
    /// Its size is rounded up, so the screen may cover a little less than all of it.
    pub fn share_used(&self, viewport: UVec2) -> Vec2 {
        viewport.as_vec2() * self.resolution / self.size.as_vec2()
    }
}

impl Targets {
    /// `None` past the limits.
    pub fn take(&mut self, gpu: &Gpu, viewport: UVec2, resolution: f32) -> Option<Target> {
        if self.held >= MOST_HELD || self.uses >= MOST_USES {
            return None;
        }
        (self.held, self.uses) = (self.held + 1, self.uses + 1);
        let size = (viewport.as_vec2() * resolution).ceil().as_uvec2().max(UVec2::ONE);
        let view = match self.spare.iter().position(|(target, _)| target.size == size) {
            Some(index) => self.spare.swap_remove(index).0.view,
            None => {
                let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
                gpu::texture(&gpu.device, size, gpu.format, usage).create_view(&Default::default())
            }
        };
        Some(Target { view, size, resolution })
    }

    /// The device works in order, so it can serve again in the same frame.
    pub fn give_back(&mut self, target: Target) {
        self.held -= 1;
        self.spare.push((target, true));
    }

    pub fn keep_as(&mut self, name: &str, target: Target) {
        if let Some(replaced) = self.named.insert(name.to_owned(), target) {
            self.give_back(replaced);
        }
    }

    pub fn end_frame(&mut self) {
        self.spare.retain_mut(|(_, used)| std::mem::take(used));
        self.spare.extend(self.named.drain().map(|(_, target)| (target, false)));
        (self.held, self.uses) = (0, 0);
    }
}
