//! The graphics device's side of a flat frame: its pages and buffers, and the passes that draw it.

mod resources;

use glam::{UVec2, Vec2};
use image::RgbaImage;
use playproof_level::Color;

use self::resources::{MOST_BYTES, fitting};
pub(crate) use self::resources::{SAMPLER, TEXTURE, bind, buffer, extent, fill, layout, texture};
use crate::{
    frame::{Draw, Frame, Pass, View},
    mesh::{Batch, Mesh, Program},
    picture::premultiplied,
    pipelines::Pipelines,
};

/// As many as 16-bit indices reach. One more would use the index that restarts a strip.
const STAMPS_AT_ONCE: u32 = (1 << 14) - 1;
const VIEW_SIZE: Option<wgpu::BufferSize> = wgpu::BufferSize::new(size_of::<View>() as u64);

/// A mesh of quads that stays on the device.
pub(crate) struct KeptMesh {
    pub buffer: wgpu::Buffer,
    pub batches: Vec<Batch>,
}

/// A texture that quads can show.
pub(crate) struct Page {
    texture: wgpu::Texture,
    pub binding: wgpu::BindGroup,
    /// As a share of the page.
    pub texel: Vec2,
}

pub(crate) struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub format: wgpu::TextureFormat,
    pipelines: Pipelines,
    view_layout: wgpu::BindGroupLayout,
    page_layout: wgpu::BindGroupLayout,
    pub smooth: wgpu::Sampler,
    pub nearest: wgpu::Sampler,
    /// For a frame's views, quads, figures and stamps.
    buffers: [Option<wgpu::Buffer>; 4],
    stamp_indices: wgpu::Buffer,
    /// Bound while only shapes are drawn.
    blank: Page,
}

/// What a frame's own lists were written to.
struct Written {
    views: wgpu::BindGroup,
    quads: wgpu::Buffer,
    figures: wgpu::Buffer,
    stamps: wgpu::Buffer,
}

impl Gpu {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        let ty = wgpu::BufferBindingType::Uniform;
        let view = wgpu::BindingType::Buffer { ty, has_dynamic_offset: true, min_binding_size: VIEW_SIZE };
        let (view_layout, page_layout) = (layout(device, &[view, SAMPLER, SAMPLER]), layout(device, &[TEXTURE]));
        let sampler = |filter| {
            device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: filter,
                min_filter: filter,
                ..Default::default()
            })
        };
        let indices: Vec<u16> =
            (0..STAMPS_AT_ONCE as u16).flat_map(|at| [0, 1, 2, 2, 1, 3].map(|corner| at * 4 + corner)).collect();
        Self {
            pipelines: Pipelines::new(device, &[Some(&view_layout), Some(&page_layout)], format),
            smooth: sampler(wgpu::FilterMode::Linear),
            nearest: sampler(wgpu::FilterMode::Nearest),
            stamp_indices: buffer(device, wgpu::BufferUsages::INDEX, &indices),
            blank: page(device, &page_layout, UVec2::ONE),
            device: device.clone(),
            queue: queue.clone(),
            buffers: Default::default(),
            format,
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
    pub fn keep(&self, mesh: Mesh) -> Option<KeptMesh> {
        let quads = Some(fitting(&mesh.quads)).filter(|quads| !quads.is_empty())?;
        Some(KeptMesh { buffer: buffer(&self.device, wgpu::BufferUsages::VERTEX, quads), batches: mesh.batches })
    }

    pub fn submit(&mut self, frame: &mut Frame, screen: &wgpu::TextureView) {
        frame.flush();
        let (device, queue, vertex) = (&self.device, &self.queue, wgpu::BufferUsages::VERTEX);
        let [views, quads, figures, stamps] = &mut self.buffers;
        let buffer = &fill(device, queue, views, wgpu::BufferUsages::UNIFORM, &frame.views);
        let uniform = wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer, offset: 0, size: VIEW_SIZE });
        let [smooth, nearest] = [&self.smooth, &self.nearest].map(wgpu::BindingResource::Sampler);
        let written = Written {
            views: bind(device, &self.view_layout, [uniform, smooth, nearest]),
            quads: fill(device, queue, quads, vertex, &frame.mesh.quads),
            figures: fill(device, queue, figures, vertex, &frame.mesh.figures),
            stamps: fill(device, queue, stamps, vertex, &frame.mesh.stamps),
        };
        let mut encoder = device.create_command_encoder(&Default::default());
        for pass in frame.passes.drain(..).filter(|pass| pass.clear.is_some() || !pass.draws.is_empty()) {
            self.encode(&mut encoder, &pass, screen, &written);
        }
        self.queue.submit([encoder.finish()]);
    }

    fn encode(&mut self, encoder: &mut wgpu::CommandEncoder, work: &Pass, screen: &wgpu::TextureView, own: &Written) {
        let view = work.target.as_ref().map_or(screen, |target| &target.view);
        let load = work.clear.map_or(wgpu::LoadOp::Load, |color| wgpu::LoadOp::Clear(self.clear_value(color)));
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let attachment = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        let room = UVec2::new(view.texture().width(), view.texture().height());
        pass.set_index_buffer(self.stamp_indices.slice(..), wgpu::IndexFormat::Uint16);
        // `wgpu` itself passes over a pipeline or a page that is set already.
        let (mut cut, mut bound) = (None, None);
        for (draw, [corner, size]) in &work.draws {
            if cut.replace((corner, size)) != Some((corner, size)) {
                let (first, end) = (corner.min(room), (corner + size).min(room));
                pass.set_scissor_rect(first.x, first.y, end.x - first.x, end.y - first.y);
            }
            match draw {
                Draw::Batch { view, buffer, batch } => {
                    pass.set_pipeline(self.pipelines.get(&self.device, batch.program, batch.blend));
                    if bound.replace(view) != Some(view) {
                        let last = MOST_BYTES - size_of::<View>();
                        pass.set_bind_group(0, &own.views, &[(view * size_of::<View>()).min(last) as u32]);
                    }
                    pass.set_bind_group(1, batch.page.as_ref().unwrap_or(&self.blank.binding), &[]);
                    draw_batch(&mut pass, batch, buffer.as_ref(), own);
                }
                Draw::Effect { pipeline, inputs } => {
                    pass.set_pipeline(pipeline);
                    pass.set_bind_group(0, inputs, &[]);
                    pass.draw(0..4, 0..1);
                    bound = None;
                }
            }
        }
    }

    fn clear_value(&self, color: Color) -> wgpu::Color {
        let [r, g, b, a] = premultiplied(color).map(|channel| f64::from(channel) / 255.0);
        let linear =
            |channel: f64| if channel < 0.04045 { channel / 12.92 } else { ((channel + 0.055) / 1.055).powf(2.4) };
        let [r, g, b] = if self.format.is_srgb() { [r, g, b].map(linear) } else { [r, g, b] };
        wgpu::Color { r, g, b, a }
    }
}

fn draw_batch(pass: &mut wgpu::RenderPass<'_>, batch: &Batch, kept: Option<&wgpu::Buffer>, own: &Written) {
    let (buffer, item) = match batch.program {
        Program::Quads => (kept.unwrap_or(&own.quads), size_of::<crate::quad::Quad>()),
        Program::Figures => (&own.figures, size_of::<crate::figure::Instance>()),
        Program::Stamps { .. } => (&own.stamps, size_of::<[crate::stamp::Corner; 4]>()),
    };
    let end = batch.items.end.min((buffer.size() / item as u64) as u32);
    let is_indexed = matches!(batch.program, Program::Stamps { .. });
    // WebGL 2 cannot add a base to indices, so each run starts its own slice of the buffer.
    for first in (batch.items.start..end).step_by(if is_indexed { STAMPS_AT_ONCE as usize } else { usize::MAX }) {
        pass.set_vertex_buffer(0, buffer.slice(u64::from(first) * item as u64..));
        match is_indexed {
            true => pass.draw_indexed(0..(end - first).min(STAMPS_AT_ONCE) * 6, 0, 0..1),
            false => pass.draw(0..4, 0..end - first),
        }
    }
}

fn page(device: &wgpu::Device, layout: &wgpu::BindGroupLayout, size: UVec2) -> Page {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    let texture = texture(device, size, wgpu::TextureFormat::Rgba8Unorm, usage);
    let binding = bind(device, layout, [wgpu::BindingResource::TextureView(&texture.create_view(&Default::default()))]);
    Page { texture, binding, texel: size.as_vec2().recip() }
}
