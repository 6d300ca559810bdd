//! One 3D frame's work for the device: shadows, the scene, and the sun's rays.

use std::ops::Range;

use glam::UVec2;
use playproof_level::Quality;
use wgpu::BindingResource::{Sampler, TextureView};

use super::{
    Viewing,
    cast::Posed,
    lighting::Numbers,
    programs::{COLOR, DEPTH, Effort, Finish, Program, Programs},
    scenery::{Instance, Look},
    specks::Speck,
    stock::Stock,
};
use crate::gpu::{self, Gpu};

/// Instances that lie together in a list.
#[derive(Clone)]
pub(super) struct Batch {
    pub look: Look,
    pub list: wgpu::Buffer,
    pub instances: Range<u32>,
    /// Where each surface is among the frame's posed meshes.
    pub posed: Option<Vec<Range<u32>>>,
}

pub(super) struct Work<'a> {
    pub numbers: &'a Numbers,
    pub shelter: &'a wgpu::TextureView,
    pub stock: &'a Stock,
    pub seen: &'a [Batch],
    /// `None` to keep the shadows that there are.
    pub casting: Option<&'a [Batch]>,
    pub posed: &'a Posed,
    pub specks: &'a [Speck],
    pub viewing: &'a Viewing<'a>,
}

/// What is drawn into.
struct Sheets {
    size: UVec2,
    scene: wgpu::TextureView,
    samples: Option<wgpu::TextureView>,
    depths: wgpu::TextureView,
    /// Two small ones, for the sun's rays.
    rays: [wgpu::TextureView; 2],
}

pub(super) struct Passes {
    pub programs: Programs,
    effort: Effort,
    sheets: Option<Sheets>,
    shadows: wgpu::TextureView,
    comparing: wgpu::Sampler,
    /// For a frame's numbers, posed corners and indices, specks, patches and lines.
    buffers: [Option<wgpu::Buffer>; 6],
}

fn sheet(device: &wgpu::Device, size: UVec2, format: wgpu::TextureFormat, sample_count: u32) -> wgpu::TextureView {
    let read = if sample_count == 1 { wgpu::TextureUsages::TEXTURE_BINDING } else { wgpu::TextureUsages::empty() };
    let descriptor = wgpu::TextureDescriptor {
        label: None,
        size: gpu::extent(size.max(UVec2::ONE)),
        mip_level_count: 1,
        sample_count,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | read,
        view_formats: &[],
    };
    device.create_texture(&descriptor).create_view(&Default::default())
}

fn begin<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    color: Option<(&wgpu::TextureView, Option<&wgpu::TextureView>)>,
    depths: Option<&wgpu::TextureView>,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT), store: wgpu::StoreOp::Store };
    let color = color.map(|(whole, samples)| wgpu::RenderPassColorAttachment {
        view: samples.unwrap_or(whole),
        depth_slice: None,
        resolve_target: samples.and(Some(whole)),
        ops,
    });
    let depth_ops = Some(wgpu::Operations { load: wgpu::LoadOp::Clear(0.0), store: wgpu::StoreOp::Store });
    let colors: Vec<_> = color.into_iter().map(Some).collect();
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &colors,
        depth_stencil_attachment: depths.map(|view| wgpu::RenderPassDepthStencilAttachment {
            view,
            depth_ops,
            stencil_ops: None,
        }),
        ..Default::default()
    })
}

impl Passes {
    pub fn new(gpu: &Gpu, quality: Quality) -> Self {
        let (device, effort, filter) = (&gpu.device, Effort::of(quality), wgpu::FilterMode::Linear);
        let compare = Some(wgpu::CompareFunction::GreaterEqual);
        Self {
            programs: Programs::new(device, gpu.format, quality),
            effort,
            sheets: None,
            shadows: sheet(device, UVec2::splat(effort.shadow_side), DEPTH, 1),
            comparing: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: filter,
                min_filter: filter,
                compare,
                ..Default::default()
            }),
            buffers: Default::default(),
        }
    }

    /// Submits the work. Gives what puts the result on a target, and how many draws the models took.
    pub fn run(&mut self, gpu: &Gpu, viewport: UVec2, work: &Work<'_>) -> (wgpu::RenderPipeline, wgpu::BindGroup, u32) {
        let (device, queue, vertex) = (&gpu.device, &gpu.queue, wgpu::BufferUsages::VERTEX);
        let rows = if work.viewing.is_sharp { f32::MAX } else { self.effort.rows };
        let size = (viewport.as_vec2() * (rows / viewport.min_element() as f32).min(1.0)).round().as_uvec2();
        self.sheets.take_if(|sheets| sheets.size != size);
        let (samples, programs) = (self.effort.samples, &mut self.programs);
        let sheets = self.sheets.get_or_insert_with(|| Sheets {
            size,
            scene: sheet(device, size, COLOR, 1),
            samples: (samples > 1).then(|| sheet(device, size, COLOR, samples)),
            depths: sheet(device, size, DEPTH, samples),
            rays: [(); 2].map(|()| sheet(device, size / 4, COLOR, 1)),
        });
        let [numbers, corners, indices, specks, patches, lines] = &mut self.buffers;
        let numbers =
            gpu::fill(device, queue, numbers, wgpu::BufferUsages::UNIFORM, std::slice::from_ref(work.numbers));
        let corners = gpu::fill(device, queue, corners, vertex, &work.posed.corners);
        let indices = gpu::fill(device, queue, indices, wgpu::BufferUsages::INDEX, &work.posed.indices);
        let marks = [
            (
                Program::Patches,
                gpu::fill(device, queue, patches, vertex, work.viewing.patches),
                work.viewing.patches.len(),
                1,
            ),
            (Program::Lines, gpu::fill(device, queue, lines, vertex, work.viewing.lines), work.viewing.lines.len(), 1),
            (Program::Specks, gpu::fill(device, queue, specks, vertex, work.specks), 4, work.specks.len()),
        ];
        let mut draws = 0;
        let mut draw = |pass: &mut wgpu::RenderPass<'_>,
                        programs: &mut Programs,
                        batches: &[Batch],
                        program_for: fn(Finish) -> Option<Program>| {
            for Batch { look, list, instances, posed } in batches {
                for (index, part) in work.stock.parts(look.shape).iter().enumerate().filter(|(_, part)| part.count > 0)
                {
                    let (is_blended, two_sided) =
                        (part.finish.is_blended || look.is_faded, part.finish.two_sided || look.is_mirrored);
                    let Some(program) = program_for(Finish { is_blended, two_sided, ..part.finish }) else { continue };
                    let own = (&part.corners, &part.indices, 0..part.count);
                    let (corners, indices, range) =
                        posed.as_ref().map_or(own, |ranges| (&corners, &indices, ranges[index].clone()));
                    pass.set_pipeline(programs.get(device, program));
                    pass.set_bind_group(1, &part.material, &[]);
                    pass.set_vertex_buffer(0, corners.slice(..));
                    // WebGL 2 cannot start from any instance but the first.
                    pass.set_vertex_buffer(1, list.slice(u64::from(instances.start) * size_of::<Instance>() as u64..));
                    pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
                    pass.draw_indexed(range, 0, 0..instances.len() as u32);
                    draws += 1;
                }
            }
        };

        let mut encoder = device.create_command_encoder(&Default::default());
        if let Some(casting) = work.casting {
            let mut pass = begin(&mut encoder, None, Some(&self.shadows));
            pass.set_bind_group(0, &gpu::bind(device, &programs.casting, [numbers.as_entire_binding()]), &[]);
            draw(&mut pass, programs, casting, |finish| {
                (!finish.is_blended).then_some(Program::Shadow { is_cut: finish.is_cut })
            });
        }
        let mut pass = begin(&mut encoder, Some((&sheets.scene, sheets.samples.as_ref())), Some(&sheets.depths));
        let maps = [
            numbers.as_entire_binding(),
            Sampler(&gpu.smooth),
            TextureView(work.shelter),
            Sampler(&self.comparing),
            TextureView(&self.shadows),
        ];
        pass.set_bind_group(0, &gpu::bind(device, &programs.frame, maps), &[]);
        draw(&mut pass, programs, work.seen, |finish| (!finish.is_blended).then_some(Program::Model(finish)));
        pass.set_pipeline(programs.get(device, Program::Sky));
        pass.draw(0..4, 0..1);
        draw(&mut pass, programs, work.seen, |finish| finish.is_blended.then_some(Program::Model(finish)));
        for (program, list, corners, count) in marks.iter().filter(|(.., corners, count)| corners * count > 0) {
            pass.set_pipeline(programs.get(device, *program));
            pass.set_vertex_buffer(0, list.slice(..));
            pass.draw(0..*corners as u32, 0..*count as u32);
        }
        drop(pass);

        let (layout, [first, second]) = (programs.finishing.clone(), &sheets.rays);
        let reading = |rays| {
            gpu::bind(
                device,
                &layout,
                [numbers.as_entire_binding(), Sampler(&gpu.smooth), TextureView(&sheets.scene), TextureView(rays)],
            )
        };
        let rays = [(Program::Mask, second, first), (Program::Streak, first, second)];
        for (program, from, to) in rays.into_iter().filter(|_| work.numbers.shafts.z > 0.0) {
            let mut pass = begin(&mut encoder, Some((to, None)), None);
            pass.set_pipeline(programs.get(device, program));
            pass.set_bind_group(0, &reading(from), &[]);
            pass.draw(0..4, 0..1);
        }
        queue.submit([encoder.finish()]);
        (programs.get(device, Program::Present).clone(), reading(second), draws)
    }
}
