//! Short ways to make `wgpu`'s textures, buffers and bindings, for flat levels, 3D levels and effects alike.

use bytemuck::Pod;
use glam::UVec2;
use wgpu::util::DeviceExt;

/// The largest buffer that WebGL 2 promises. Millions of things over one another are left out, rather than lose the device.
pub(super) const MOST_BYTES: usize = 1 << 28;

pub(crate) const SAMPLER: wgpu::BindingType = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
pub(crate) const TEXTURE: wgpu::BindingType = wgpu::BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: true },
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};

pub(crate) fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

pub(crate) fn texture(
    device: &wgpu::Device,
    size: UVec2,
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: extent(size),
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    })
}

pub(crate) fn layout(device: &wgpu::Device, types: &[wgpu::BindingType]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entry = |(&ty, binding)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> = types.iter().zip(0..).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

pub(crate) fn bind<const N: usize>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: [wgpu::BindingResource<'_>; N],
) -> wgpu::BindGroup {
    let entries: Vec<_> =
        resources.into_iter().zip(0..).map(|(resource, binding)| wgpu::BindGroupEntry { binding, resource }).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

pub(crate) fn buffer<T: Pod>(device: &wgpu::Device, usage: wgpu::BufferUsages, items: &[T]) -> wgpu::Buffer {
    device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
        label: None,
        contents: bytemuck::cast_slice(items),
        usage,
    })
}

pub(super) fn fitting<T>(items: &[T]) -> &[T] {
    &items[..items.len().min(MOST_BYTES / size_of::<T>())]
}

/// Writes `items` to the kept buffer, or to a larger one that takes its place.
pub(crate) fn fill<T: Pod>(
    device: &wgpu::Device,
    queue: &wgpu::Queue,
    kept: &mut Option<wgpu::Buffer>,
    usage: wgpu::BufferUsages,
    items: &[T],
) -> wgpu::Buffer {
    let size = (items.len().next_power_of_two() * size_of::<T>()).min(MOST_BYTES) as u64;
    let buffer = kept.take().filter(|buffer| buffer.size() >= size).unwrap_or_else(|| {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
    });
    queue.write_buffer(&buffer, 0, bytemuck::cast_slice(fitting(items)));
    kept.insert(buffer).clone()
}
