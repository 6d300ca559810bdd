//! The graphics device's side: textures, buffers, and the one pass that draws a frame.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec4};
use image::RgbaImage;
use playproof_level::Color;
use wgpu::util::DeviceExt;

use crate::{
    picture::premultiplied,
    quad::{Batch, Bounds, Mesh, Quad},
};

/// How the quads of one layer get onto the screen. The shader has the same fields.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct View {
    corner: Vec2,
    viewport: Vec2,
    tint: [f32; 4],
    opacity: f32,
    zoom: f32,
    target_is_srgb: u32,
    /// Up to the step between uniforms that every device allows.
    padding: [u32; 21],
    more_padding: [u32; 32],
}

/// As in the shader.
const STEPS: f32 = 256.0;

/// What one frame draws, in order.
#[derive(Default)]
pub(crate) struct Frame {
    /// The quads that are made anew each frame.
    pub mesh: Mesh,
    views: Vec<View>,
    draws: Vec<Draw>,
}

struct Draw {
    view: usize,
    /// `None` for the frame's own mesh.
    buffer: Option<wgpu::Buffer>,
    page: Option<wgpu::BindGroup>,
    quads: Range<u32>,
}

/// A mesh that stays on the device.
pub(crate) struct KeptMesh {
    buffer: wgpu::Buffer,
    batches: Vec<Batch>,
}

impl Frame {
    /// Starts a layer whose art pixel `corner` is at the target's top left.
    pub fn begin_layer(&mut self, corner: Vec2, zoom: f32, tint: Color, opacity: f32) {
        self.flush();
        let tint = Vec4::from_array(tint.0.map(f32::from)) / 255.0;
        self.views.push(View {
            corner: (corner * STEPS).round() / STEPS,
            tint: (tint.with_w(1.0) * tint.w).to_array(),
            opacity: opacity.clamp(0.0, 1.0),
            zoom,
            ..View::zeroed()
        });
    }

    pub fn draw_kept(&mut self, mesh: &KeptMesh) {
        let view = self.views.len() - 1;
        self.draws.extend(mesh.batches.iter().map(|batch| Draw {
            view,
            buffer: Some(mesh.buffer.clone()),
            page: batch.page.clone(),
            quads: batch.quads.clone(),
        }));
    }

    fn flush(&mut self) {
        let view = self.views.len().saturating_sub(1);
        self.draws.extend(self.mesh.batches.drain(..).map(|Batch { page, quads }| Draw {
            view,
            buffer: None,
            page,
            quads,
        }));
    }
}

/// A texture that quads can show.
pub(crate) struct Page {
    texture: wgpu::Texture,
    pub binding: wgpu::BindGroup,
}

pub(crate) struct Gpu {
    device: wgpu::Device,
    queue: wgpu::Queue,
    pipeline: wgpu::RenderPipeline,
    view_layout: wgpu::BindGroupLayout,
    page_layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    target_is_srgb: bool,
    views: Option<wgpu::Buffer>,
    quads: Option<wgpu::Buffer>,
    /// Bound while only shapes are drawn.
    blank: Page,
}

impl Gpu {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        let layout = |types: &[wgpu::BindingType]| {
            let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
            let entry = |(&ty, binding)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
            let entries: Vec<_> = types.iter().zip(0..).map(entry).collect();
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let view_layout = layout(&[
            wgpu::BindingType::Buffer {
                ty: wgpu::BufferBindingType::Uniform,
                has_dynamic_offset: true,
                min_binding_size: VIEW_SIZE,
            },
            wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
        ]);
        let page_layout = layout(&[wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        }]);
        let linear = wgpu::FilterMode::Linear;
        Self {
            pipeline: pipeline(device, &[Some(&view_layout), Some(&page_layout)], format),
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: linear,
                min_filter: linear,
                ..Default::default()
            }),
            blank: page(device, &page_layout, UVec2::ONE),
            device: device.clone(),
            queue: queue.clone(),
            target_is_srgb: format.is_srgb(),
            views: None,
            quads: None,
            view_layout,
            page_layout,
        }
    }

    pub fn page(&self, size: UVec2) -> Page {
        page(&self.device, &self.page_layout, size)
    }

    pub fn write(&self, page: &Page, corner: UVec2, texels: &RgbaImage) {
        let origin = wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 };
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(texels.width() * 4), ..Default::default() };
        let place = wgpu::TexelCopyTextureInfo { origin, ..page.texture.as_image_copy() };
        self.queue.write_texture(place, texels, layout, extent(texels.dimensions().into()));
    }

    /// `None` for an empty mesh.
    pub fn keep(&self, mut mesh: Mesh) -> Option<KeptMesh> {
        self.fit_into_a_buffer(&mut mesh.quads);
        let contents = bytemuck::cast_slice(&mesh.quads);
        let descriptor = wgpu::util::BufferInitDescriptor { label: None, contents, usage: wgpu::BufferUsages::VERTEX };
        (!contents.is_empty())
            .then(|| KeptMesh { buffer: self.device.create_buffer_init(&descriptor), batches: mesh.batches })
    }

    /// Millions of quads over one another are left out, rather than lose the device.
    fn fit_into_a_buffer(&self, quads: &mut Vec<Quad>) {
        quads.truncate(self.device.limits().max_buffer_size.min(1 << 28) as usize / size_of::<Quad>());
    }

    /// Draws the frame and empties it. `clip` is in screen pixels.
    pub fn submit(
        &mut self,
        frame: &mut Frame,
        target: &wgpu::TextureView,
        viewport: UVec2,
        clear: Color,
        clip: Bounds,
    ) {
        frame.flush();
        self.fit_into_a_buffer(&mut frame.mesh.quads);
        for view in &mut frame.views {
            (view.viewport, view.target_is_srgb) = (viewport.as_vec2(), self.target_is_srgb.into());
        }
        let (device, queue) = (&self.device, &self.queue);
        let own_quads = fill(device, queue, &mut self.quads, wgpu::BufferUsages::VERTEX, &frame.mesh.quads);
        let views = fill(device, queue, &mut self.views, wgpu::BufferUsages::UNIFORM, &frame.views);
        let uniform = wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer: &views, offset: 0, size: VIEW_SIZE });
        let views = bind(device, &self.view_layout, [uniform, wgpu::BindingResource::Sampler(&self.sampler)]);

        let mut encoder = device.create_command_encoder(&Default::default());
        let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(self.clear_value(clear)), store: wgpu::StoreOp::Store };
        let attachment = wgpu::RenderPassColorAttachment { view: target, depth_slice: None, resolve_target: None, ops };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        let room = viewport.min(UVec2::new(target.texture().width(), target.texture().height()));
        let [first, end] = [clip.min, clip.max].map(|corner| corner.round().as_uvec2().min(room));
        pass.set_scissor_rect(first.x, first.y, end.x.saturating_sub(first.x), end.y.saturating_sub(first.y));
        pass.set_pipeline(&self.pipeline);
        let mut bound = (None, None);
        for draw in &frame.draws {
            let (buffer, page) =
                (draw.buffer.as_ref().unwrap_or(&own_quads), draw.page.as_ref().unwrap_or(&self.blank.binding));
            if bound.0.replace(draw.view) != Some(draw.view) {
                pass.set_bind_group(0, &views, &[(draw.view * size_of::<View>()) as u32]);
            }
            if bound.1.replace(page) != Some(page) {
                pass.set_bind_group(1, page, &[]);
            }
            let held = (buffer.size() / size_of::<Quad>() as u64) as u32;
            pass.set_vertex_buffer(0, buffer.slice(..));
            pass.draw(0..4, draw.quads.start.min(held)..draw.quads.end.min(held));
        }
        drop(pass);
        queue.submit([encoder.finish()]);
        frame.mesh.quads.clear();
        frame.views.clear();
        frame.draws.clear();
    }

    fn clear_value(&self, color: Color) -> wgpu::Color {
        let [r, g, b, a] = premultiplied(color).map(|channel| f64::from(channel) / 255.0);
        let linear =
            |channel: f64| if channel < 0.04045 { channel / 12.92 } else { ((channel + 0.055) / 1.055).powf(2.4) };
        let [r, g, b] = if self.target_is_srgb { [r, g, b].map(linear) } else { [r, g, b] };
        wgpu::Color { r, g, b, a }
    }
}

const VIEW_SIZE: Option<wgpu::BufferSize> = wgpu::BufferSize::new(size_of::<View>() as u64);

fn pipeline(
    device: &wgpu::Device,
    bind_group_layouts: &[Option<&wgpu::BindGroupLayout>],
    format: wgpu::TextureFormat,
) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::include_wgsl!("quad.wgsl"));
    let layout =
        device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor { bind_group_layouts, ..Default::default() });
    let quads = wgpu::VertexBufferLayout {
        array_stride: size_of::<Quad>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &Quad::ATTRIBUTES,
    };
    let target =
        wgpu::ColorTargetState { blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..format.into() };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("quads"),
        layout: Some(&layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            buffers: &[Some(quads)],
            compilation_options: Default::default(),
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            targets: &[Some(target)],
            compilation_options: Default::default(),
        }),
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

pub(crate) fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

pub(crate) fn texture(device: &wgpu::Device, size: UVec2, usage: wgpu::TextureUsages) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: extent(size),
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8Unorm,
        usage,
        view_formats: &[],
    })
}

fn page(device: &wgpu::Device, layout: &wgpu::BindGroupLayout, size: UVec2) -> Page {
    let texture = texture(device, size, wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST);
    let binding = bind(device, layout, [wgpu::BindingResource::TextureView(&texture.create_view(&Default::default()))]);
    Page { texture, binding }
}

fn bind<const N: usize>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: [wgpu::BindingResource<'_>; N],
) -> wgpu::BindGroup {
    let entries: Vec<_> =
        resources.into_iter().zip(0..).map(|(resource, binding)| wgpu::BindGroupEntry { binding, resource }).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

/// Writes `items` to the kept buffer, or to a larger one that takes its place.
fn fill<T: Pod>(
    device: &wgpu::Device,
    queue: &wgpu::Queue,
    kept: &mut Option<wgpu::Buffer>,
    usage: wgpu::BufferUsages,
    items: &[T],
) -> wgpu::Buffer {
    let size = (items.len().next_power_of_two() * size_of::<T>()) as u64;
    let buffer = kept.take().filter(|buffer| buffer.size() >= size).unwrap_or_else(|| {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
    });
    queue.write_buffer(&buffer, 0, bytemuck::cast_slice(items));
    kept.insert(buffer).clone()
}
