//! The device's programs for 3D, each compiled when it is first needed.

use playproof_level::Quality;
use rustc_hash::FxHashMap;

use super::{
    scenery::Instance,
    specks::{Ink, Speck},
    stock::Corner,
};
use crate::{gpu, pipelines::compile};

pub(super) const COLOR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8UnormSrgb;
pub(super) const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

/// What a quality costs and gives.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The most rows of pixels that are drawn, before they are enlarged.
    pub rows: f32,
    pub samples: u32,
    /// The shadow map's side in texels, and half of it in cells.
    pub shadow_side: u32,
    pub shadow_reach: f32,
    pub lights: usize,
    /// A plant shows from this many times its size.
    pub plant_reach: f32,
}

impl Effort {
    pub const MOST_LIGHTS: usize = 16;

    pub fn of(quality: Quality) -> Self {
        match quality {
            Quality::Low => {
                Self { rows: 360.0, samples: 1, shadow_side: 1024, shadow_reach: 36.0, lights: 6, plant_reach: 16.0 }
            }
            Quality::Medium => {
                Self { rows: 1080.0, samples: 1, shadow_side: 2048, shadow_reach: 36.0, lights: 12, plant_reach: 45.0 }
            }
            Quality::High => Self {
                rows: 4096.0,
                samples: 4,
                shadow_side: 2048,
                shadow_reach: 40.0,
                lights: Self::MOST_LIGHTS,
                plant_reach: 90.0,
            },
        }
    }
}

/// What a material asks of a program.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Finish {
    /// How many of its textures are read.
    pub maps: u8,
    pub is_cut: bool,
    pub is_blended: bool,
    pub two_sided: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Program {
    Model(Finish),
    Shadow {
        is_cut: bool,
    },
    Sky,
    Specks,
    Patches,
    Lines,
    Mask,
    Streak,
    /// Onto a target of the renderer's own format.
    Present,
}

pub(super) struct Programs {
    quality: Quality,
    format: wgpu::TextureFormat,
    /// A frame's numbers, alone and with the shadow and shelter maps; a material; and what a finishing pass reads.
    pub casting: wgpu::BindGroupLayout,
    pub frame: wgpu::BindGroupLayout,
    pub material: wgpu::BindGroupLayout,
    pub finishing: wgpu::BindGroupLayout,
    made: FxHashMap<Program, wgpu::RenderPipeline>,
}

impl Programs {
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat, quality: Quality) -> Self {
        use gpu::{SAMPLER, TEXTURE};
        let ty = wgpu::BufferBindingType::Uniform;
        let uniform = wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None };
        let (sample_type, view_dimension) = (wgpu::TextureSampleType::Depth, wgpu::TextureViewDimension::D2);
        let depths = wgpu::BindingType::Texture { sample_type, view_dimension, multisampled: false };
        let comparing = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Comparison);
        Self {
            quality,
            format,
            casting: gpu::layout(device, &[uniform]),
            frame: gpu::layout(device, &[uniform, SAMPLER, TEXTURE, comparing, depths]),
            material: gpu::layout(device, &[uniform, SAMPLER, TEXTURE, TEXTURE, TEXTURE, TEXTURE, TEXTURE]),
            finishing: gpu::layout(device, &[uniform, SAMPLER, TEXTURE, TEXTURE]),
            made: FxHashMap::default(),
        }
    }

    pub fn get(&mut self, device: &wgpu::Device, program: Program) -> &wgpu::RenderPipeline {
        if !self.made.contains_key(&program) {
            self.made.insert(program, self.make(device, program));
        }
        &self.made[&program]
    }

    fn make(&self, device: &wgpu::Device, program: Program) -> wgpu::RenderPipeline {
        use wgpu::{CompareFunction as Compare, PrimitiveTopology as Topology, VertexStepMode as Step};
        let list = |stride: usize, step_mode, attributes| {
            Some(wgpu::VertexBufferLayout { array_stride: stride as u64, step_mode, attributes })
        };
        let models = vec![
            list(size_of::<Corner>(), Step::Vertex, &Corner::ATTRIBUTES[..]),
            list(size_of::<Instance>(), Step::Instance, &Instance::ATTRIBUTES),
        ];
        let inks = vec![list(size_of::<Ink>(), Step::Vertex, &Ink::ATTRIBUTES)];
        let specks = vec![list(size_of::<Speck>(), Step::Instance, &Speck::ATTRIBUTES)];
        let (model, marks, finishing) = (
            include_str!("shaders/model.wgsl"),
            include_str!("shaders/marks.wgsl"),
            include_str!("shaders/finishing.wgsl"),
        );
        let (source, [place, shade], buffers, topology, groups) = match program {
            Program::Model(_) => {
                (model, ["place", "shade"], models, Topology::TriangleList, vec![&self.frame, &self.material])
            }
            Program::Shadow { .. } => (
                model,
                ["place_shadow", "cut_shadow"],
                models,
                Topology::TriangleList,
                vec![&self.casting, &self.material],
            ),
            Program::Sky => (marks, ["cover", "shade_sky"], Vec::new(), Topology::TriangleStrip, vec![&self.frame]),
            Program::Specks => {
                (marks, ["place_speck", "shade_speck"], specks, Topology::TriangleStrip, vec![&self.frame])
            }
            Program::Patches => (marks, ["place_ink", "shade_ink"], inks, Topology::TriangleList, vec![&self.frame]),
            Program::Lines => (marks, ["place_ink", "shade_ink"], inks, Topology::LineList, vec![&self.frame]),
            Program::Mask => (finishing, ["cover", "mask"], Vec::new(), Topology::TriangleStrip, vec![&self.finishing]),
            Program::Streak => {
                (finishing, ["cover", "streak"], Vec::new(), Topology::TriangleStrip, vec![&self.finishing])
            }
            Program::Present => {
                (finishing, ["cover", "present"], Vec::new(), Topology::TriangleStrip, vec![&self.finishing])
            }
        };
        let (finish, is_shadow) = match program {
            Program::Model(finish) => (finish, false),
            Program::Shadow { is_cut } => {
                (Finish { is_cut, maps: is_cut.into(), two_sided: true, ..Finish::default() }, true)
            }
            Program::Specks | Program::Patches | Program::Lines => {
                (Finish { is_blended: true, two_sided: true, ..Finish::default() }, false)
            }
            _ => (Finish { two_sided: true, ..Finish::default() }, false),
        };
        let (Finish { maps, is_cut, is_blended, two_sided }, is_finishing) = (finish, source == finishing);
        let (quality, is_srgb, shared) =
            (self.quality as u8, self.format.is_srgb(), include_str!("shaders/frame.wgsl"));
        let constants = format!(
            "const QUALITY = {quality}; const MAPS = {maps}; const IS_CUT = {is_cut}; const IS_BLENDED = {is_blended}; const TARGET_IS_SRGB = {is_srgb};"
        );
        let module = &compile(device, &format!("{constants}\n{shared}{source}"));
        // Opacity tells the sky from what hides it, so what is seen through leaves that alone.
        let blended = wgpu::ColorTargetState {
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            write_mask: wgpu::ColorWrites::COLOR,
            format: COLOR,
        };
        let target = if program == Program::Present {
            self.format.into()
        } else if is_blended {
            blended
        } else {
            COLOR.into()
        };
        let targets = [Some(target)];
        let groups: Vec<_> = groups.into_iter().map(Some).collect();
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &groups,
            ..Default::default()
        });
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(place),
                buffers: &buffers,
                compilation_options: Default::default(),
            },
            fragment: (!is_shadow || is_cut).then(|| wgpu::FragmentState {
                module,
                entry_point: Some(shade),
                targets: &targets[usize::from(is_shadow)..],
                compilation_options: Default::default(),
            }),
            primitive: wgpu::PrimitiveState {
                topology,
                front_face: wgpu::FrontFace::Cw,
                cull_mode: (!two_sided).then_some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: (!is_finishing).then(|| wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(!is_blended),
                depth_compare: Some(Compare::GreaterEqual),
                stencil: Default::default(),
                bias: wgpu::DepthBiasState { slope_scale: if is_shadow { -2.0 } else { 0.0 }, ..Default::default() },
            }),
            multisample: wgpu::MultisampleState {
                count: if is_shadow || is_finishing { 1 } else { Effort::of(self.quality).samples },
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}
