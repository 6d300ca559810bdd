//! The device's programs, each compiled when it is first needed with a way of blending.

use playproof_sim::drawing::Blend;
use rustc_hash::FxHashMap;

use crate::{figure::Instance, mesh::Program, quad::Quad, stamp::Corner};

pub(crate) struct Pipelines {
    layout: wgpu::PipelineLayout,
    format: wgpu::TextureFormat,
    made: FxHashMap<(Program, Blend), wgpu::RenderPipeline>,
}

/// What a pipeline is made from, besides its way of blending.
pub(crate) struct Recipe<'a> {
    pub module: &'a wgpu::ShaderModule,
    pub layout: &'a wgpu::PipelineLayout,
    pub format: wgpu::TextureFormat,
    pub entry_points: [&'a str; 2],
    pub vertices: Option<wgpu::VertexBufferLayout<'a>>,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device, layouts: &[Option<&wgpu::BindGroupLayout>], format: wgpu::TextureFormat) -> Self {
        let descriptor = wgpu::PipelineLayoutDescriptor { bind_group_layouts: layouts, ..Default::default() };
        Self { layout: device.create_pipeline_layout(&descriptor), format, made: FxHashMap::default() }
    }

    pub fn get(&mut self, device: &wgpu::Device, program: Program, blend: Blend) -> &wgpu::RenderPipeline {
        self.made.entry((program, blend)).or_insert_with(|| {
            use wgpu::VertexStepMode as Step;
            let (source, stride, step_mode, attributes): (_, _, _, &[_]) = match program {
                Program::Quads => {
                    (include_str!("shaders/quad.wgsl"), size_of::<Quad>(), Step::Instance, &Quad::ATTRIBUTES)
                }
                Program::Figures => {
                    (include_str!("shaders/figure.wgsl"), size_of::<Instance>(), Step::Instance, &Instance::ATTRIBUTES)
                }
                Program::Stamps { .. } => {
                    (include_str!("shaders/stamp.wgsl"), size_of::<Corner>(), Step::Vertex, &Corner::ATTRIBUTES)
                }
            };
            let (is_srgb, shared) = (self.format.is_srgb(), include_str!("shaders/view.wgsl"));
            let shade = if program == (Program::Stamps { nearest: true }) { "shade_nearest" } else { "shade" };
            let recipe = Recipe {
                module: &compile(device, &format!("const TARGET_IS_SRGB = {is_srgb};\n{shared}{source}")),
                layout: &self.layout,
                format: self.format,
                entry_points: ["place", shade],
                vertices: Some(wgpu::VertexBufferLayout { array_stride: stride as u64, step_mode, attributes }),
            };
            recipe.pipeline(device, blend)
        })
    }
}

pub(crate) fn compile(device: &wgpu::Device, source: &str) -> wgpu::ShaderModule {
    device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(source.into()),
    })
}

impl Recipe<'_> {
    pub fn pipeline(self, device: &wgpu::Device, blend: Blend) -> wgpu::RenderPipeline {
        let Self { module, layout, format, entry_points: [place, shade], vertices } = self;
        let is_indexed = vertices.as_ref().is_some_and(|vertices| vertices.step_mode == wgpu::VertexStepMode::Vertex);
        let topology =
            if is_indexed { wgpu::PrimitiveTopology::TriangleList } else { wgpu::PrimitiveTopology::TriangleStrip };
        let buffers: Vec<_> = vertices.into_iter().map(Some).collect();
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(place),
                buffers: &buffers,
                compilation_options: Default::default(),
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(shade),
                targets: &[Some(wgpu::ColorTargetState { blend: Some(blending(blend)), ..format.into() })],
                compilation_options: Default::default(),
            }),
            primitive: wgpu::PrimitiveState { topology, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

/// For premultiplied colours.
fn blending(blend: Blend) -> wgpu::BlendState {
    use wgpu::BlendFactor::{Dst, One, OneMinusSrc, OneMinusSrcAlpha, Zero};
    let sum =
        |src_factor, dst_factor| wgpu::BlendComponent { src_factor, dst_factor, operation: wgpu::BlendOperation::Add };
    let (over, erase) = (sum(One, OneMinusSrcAlpha), sum(Zero, OneMinusSrcAlpha));
    let (color, alpha) = match blend {
        Blend::Normal => (over, over),
        Blend::Add => (sum(One, One), over),
        Blend::Multiply => (sum(Dst, OneMinusSrcAlpha), sum(Zero, One)),
        Blend::Screen => (sum(One, OneMinusSrc), over),
        Blend::Erase => (erase, erase),
    };
    wgpu::BlendState { color, alpha }
}
