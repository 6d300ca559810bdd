//! Shows a target through one of the game's WGSL effects, or as it is.

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Vec2};
use playproof_level::{Color, Filter, Game, Problem};
use playproof_sim::drawing::{Blend, Shading, channels};
use rustc_hash::FxHashMap;

use crate::{
    effect_source::EffectSource,
    frame::Frame,
    gpu::{self, Gpu},
    pipelines::{self, Recipe},
    targets::Target,
};

const PLAIN: &str = "fn effect(at: vec2f) -> vec4f { return source(at); }";

pub(crate) struct Effects {
    inputs: wgpu::BindGroupLayout,
    layout: wgpu::PipelineLayout,
    /// By file; the plain one has none.
    known: FxHashMap<String, Result<Effect, Problem>>,
}

struct Effect {
    source: EffectSource,
    pipelines: FxHashMap<Blend, wgpu::RenderPipeline>,
}

/// How a target is put onto the frame's.
pub(crate) struct Showing<'a> {
    pub source: &'a Target,
    pub other: Option<&'a Target>,
    /// From the pixels that the effect thinks in to the screen's.
    pub to_screen: Affine2,
    pub tint: Color,
    pub blend: Blend,
    pub seconds: f64,
}

/// The shader has the same fields.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Uniforms {
    to_local: [f32; 4],
    to_share: [f32; 4],
    origins: [Vec2; 2],
    used: [Vec2; 2],
    tint: [f32; 4],
    seconds: [f32; 4],
}

impl Effects {
    pub fn new(device: &wgpu::Device) -> Self {
        let ty = wgpu::BufferBindingType::Uniform;
        let uniform = wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None };
        let inputs = gpu::layout(device, &[uniform, uniform, gpu::SAMPLER, gpu::TEXTURE, gpu::TEXTURE]);
        let descriptor = wgpu::PipelineLayoutDescriptor { bind_group_layouts: &[Some(&inputs)], ..Default::default() };
        Self { layout: device.create_pipeline_layout(&descriptor), inputs, known: FxHashMap::default() }
    }

    /// Reads the game's effects again when they are next needed.
    pub fn forget(&mut self) {
        self.known.retain(|file, _| file.is_empty());
    }

    /// After a problem nothing has been drawn.
    pub fn show(
        &mut self,
        gpu: &Gpu,
        frame: &mut Frame,
        game: &Game,
        shading: Option<&Shading>,
        showing: &Showing<'_>,
    ) -> Result<(), Problem> {
        let file = shading.map_or(String::new(), |shading| format!("effects/{}.wgsl", shading.effect));
        let known = self.known.entry(file).or_insert_with_key(|file| {
            let text = if file.is_empty() { PLAIN.to_owned() } else { game.files.read_text(file)? };
            Ok(Effect { source: EffectSource::parse(file, &text)?, pipelines: FxHashMap::default() })
        });
        let effect = known.as_mut().map_err(|problem| problem.clone())?;
        let values = effect.source.values(shading.map_or(&[], |shading| &shading.values))?;
        let pipeline = match effect.pipeline(gpu, &self.layout, showing.blend) {
            Ok(pipeline) => pipeline,
            Err(problem) => {
                *known = Err(problem.clone());
                return Err(problem);
            }
        };

        let other = showing.other.unwrap_or(showing.source);
        let to_local = (Affine2::from_scale(Vec2::splat(frame.resolution())) * showing.to_screen).inverse();
        let to_share = Affine2::from_scale(frame.viewport.as_vec2().recip()) * showing.to_screen;
        let tint = channels(showing.tint);
        let uniforms = Uniforms {
            to_local: to_local.matrix2.to_cols_array(),
            to_share: to_share.matrix2.to_cols_array(),
            origins: [to_local.translation, to_share.translation],
            used: [showing.source, other].map(|target| target.share_used(frame.viewport)),
            tint: (tint.with_w(1.0) * tint.w).to_array(),
            seconds: [showing.seconds as f32; 4],
        };
        let (device, usage) = (&gpu.device, wgpu::BufferUsages::UNIFORM);
        let (uniforms, values) = (gpu::buffer(device, usage, &[uniforms]), gpu::buffer(device, usage, &values));
        let sampler = if game.manifest.display.filter == Filter::Nearest { &gpu.nearest } else { &gpu.smooth };
        let resources = [
            uniforms.as_entire_binding(),
            values.as_entire_binding(),
            wgpu::BindingResource::Sampler(sampler),
            wgpu::BindingResource::TextureView(&showing.source.view),
            wgpu::BindingResource::TextureView(&other.view),
        ];
        frame.draw_effect(pipeline, gpu::bind(device, &self.inputs, resources));
        Ok(())
    }
}

impl Effect {
    fn pipeline(
        &mut self,
        gpu: &Gpu,
        layout: &wgpu::PipelineLayout,
        blend: Blend,
    ) -> Result<wgpu::RenderPipeline, Problem> {
        if let Some(pipeline) = self.pipelines.get(&blend) {
            return Ok(pipeline.clone());
        }
        // The device can still refuse what WGSL allows, and an error that no scope takes would end the program.
        let scopes =
            [wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::Validation].map(|it| gpu.device.push_error_scope(it));
        let module = &pipelines::compile(&gpu.device, &self.source.whole);
        let entry_points = ["playproof_place", "playproof_shade"];
        let pipeline =
            Recipe { module, layout, format: gpu.format, entry_points, vertices: None }.pipeline(&gpu.device, blend);
        let errors: Vec<_> = scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).collect();
        if let Some(error) = errors.first() {
            let why = error.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
            return Err(Problem::error(&self.source.file, format!("the graphics adapter refuses this effect: {why}")));
        }
        Ok(self.pipelines.entry(blend).or_insert(pipeline).clone())
    }
}
