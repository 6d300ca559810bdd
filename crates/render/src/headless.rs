//! Drawing with no window, into pictures in memory.

use glam::{BVec2, UVec2, Vec2};
use image::RgbaImage;
use playproof_level::{CellRect, Content, Game, Grid, Layer, Level, Orientation, PixelRect, Problem, limits};
use playproof_sim::Kinds;

use crate::{Authored, Camera, Renderer, Running, gpu, picture};

/// The largest target that WebGL 2 promises. A larger picture is drawn in parts.
const LARGEST_TARGET: u32 = 2048;

pub struct Headless {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub renderer: Renderer,
}

/// A software adapter keeps its blocks in the process, and the usual ones are of 128 MiB.
pub const MEMORY_HINTS: wgpu::MemoryHints =
    wgpu::MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..16 << 20 };

/// A device with no more than WebGL 2's limits, but for targets as large as the adapter's, that can draw to `surface`.
pub fn open_device(
    instance: &wgpu::Instance,
    surface: Option<&wgpu::Surface<'_>>,
) -> Result<(wgpu::Adapter, wgpu::Device, wgpu::Queue), Problem> {
    let unusable = |why: String| {
        Problem::error("graphics", why).with_help(
            "install a Vulkan or OpenGL driver; on Debian and Ubuntu, mesa-vulkan-drivers needs no graphics card",
        )
    };
    let options = wgpu::RequestAdapterOptions { compatible_surface: surface, ..Default::default() };
    let adapter = pollster::block_on(instance.request_adapter(&options))
        .map_err(|_| unusable("this machine has no graphics adapter that can be used".to_owned()))?;
    let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let wanted = wgpu::DeviceDescriptor { required_limits, memory_hints: MEMORY_HINTS, ..Default::default() };
    let (device, queue) = pollster::block_on(adapter.request_device(&wanted))
        .map_err(|error| unusable(format!("the graphics adapter cannot be opened: {error}")))?;
    Ok((adapter, device, queue))
}

impl Headless {
    pub fn new() -> Result<Self, Problem> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let (_, device, queue) = open_device(&instance, None)?;
        let mut renderer = Renderer::new(&device, &queue, wgpu::TextureFormat::Rgba8Unorm);
        renderer.set_quality(Some(playproof_level::Quality::High));
        Ok(Self { renderer, device, queue })
    }

    /// A texture that the renderer can draw into.
    pub fn target(&self, size: UVec2) -> wgpu::TextureView {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        gpu::texture(&self.device, size, wgpu::TextureFormat::Rgba8Unorm, usage).create_view(&Default::default())
    }

    /// What `draw` puts into a target of this size, not premultiplied.
    pub fn capture(
        &mut self,
        size: UVec2,
        draw: impl FnOnce(&mut Renderer, &wgpu::TextureView),
    ) -> Result<RgbaImage, Problem> {
        let failed =
            |why: &dyn std::fmt::Display| Problem::error("graphics", format!("the picture cannot be made: {why}"));
        let largest = self.device.limits().max_texture_dimension_2d;
        if size.min_element() == 0 || size.max_element() > largest {
            return Err(failed(&format!("each side must be from 1 to {largest} pixels")));
        }
        let target = self.target(size);
        draw(&mut self.renderer, &target);

        let stride = (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(stride) * u64::from(size.y),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let copy = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(target.texture().as_image_copy(), copy, gpu::extent(size));
        self.queue.submit([encoder.finish()]);
        // A failure to map shows when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(|error| failed(&error))?;
        let rows = buffer.get_mapped_range(..).map_err(|error| failed(&error))?;
        let mut pixels = RgbaImage::new(size.x, size.y);
        for (row, padded) in pixels.chunks_mut(size.x as usize * 4).zip(rows.chunks(stride as usize)) {
            row.copy_from_slice(&padded[..row.len()]);
        }
        picture::unmultiply(&mut pixels);
        Ok(pixels)
    }

    /// The entire level as authored, one pixel for each art pixel, as Tiled exports a map.
    pub fn whole(&mut self, game: &Game, kinds: &Kinds, name: &str, level: &Level) -> Result<RgbaImage, Problem> {
        self.draw_whole(name, Authored::new(game, kinds, level), None)
    }

    /// Like [`Self::whole`], with the entities in place of the objects.
    pub fn whole_running(&mut self, running: &Running<'_>) -> Result<RgbaImage, Problem> {
        self.draw_whole(&running.rules.name, running.stage(), Some(running))
    }

    fn draw_whole(
        &mut self,
        name: &str,
        scene: Authored<'_>,
        running: Option<&Running<'_>>,
    ) -> Result<RgbaImage, Problem> {
        let (level, canvas) = (scene.level, canvas(scene.level));
        let size = canvas.size.as_uvec2();
        limits::check_image_size(size)
            .map_err(|why| Problem::error(Level::file(name), format!("it cannot be drawn whole: {why}")))?;
        let background = level.layers.iter().any(|layer| is_backdrop(level, layer));
        let scene = Authored { parallax: false, background, ..scene };
        let mut whole = RgbaImage::new(size.x, size.y);
        let starts = |length: u32| (0..length).step_by(LARGEST_TARGET as usize);
        for corner in starts(size.y).flat_map(|y| starts(size.x).map(move |x| UVec2::new(x, y))) {
            let viewport = (size - corner).min(UVec2::splat(LARGEST_TARGET));
            let camera =
                Camera { centre: canvas.min + corner.as_vec2() + viewport.as_vec2() / 2.0, zoom: 1.0, viewport };
            let part =
                self.capture(viewport, |renderer, target| _ = renderer.draw(target, &camera, &scene, running))?;
            let rows = whole.chunks_mut(size.x as usize * 4).skip(corner.y as usize);
            for (row, drawn) in rows.zip(part.chunks(viewport.x as usize * 4)) {
                row[corner.x as usize * 4..][..drawn.len()].copy_from_slice(drawn);
            }
        }
        Ok(whole)
    }
}

/// Scenery behind the level rather than a part of it: it stands on the background colour, and has no true place.
fn is_backdrop(level: &Level, layer: &Layer) -> bool {
    let is_drawing = matches!(&layer.content, Content::Image(image) if image.image.to_lowercase().ends_with(".svg"));
    is_drawing && level.appearance(layer).parallax != Vec2::ONE
}

/// The level's bounds, widened on each side by the farthest that a layer is offset that way.
fn canvas(level: &Level) -> PixelRect {
    let bounds = whole_pixel_bounds(&level.grid, level.bounds);
    // An isometric map's pictures are placed from the corner of its box, which lies left of its first cell.
    let picture_corner = if level.grid.orientation == Orientation::Isometric { bounds.min } else { Vec2::ZERO };
    let shifts = level.layers.iter().filter_map(|layer| match &layer.content {
        Content::Group => None,
        Content::Image(_) => (!is_backdrop(level, layer)).then(|| level.appearance(layer).offset - picture_corner),
        _ => Some(level.appearance(layer).offset),
    });
    let margins = PixelRect::around(shifts.chain([Vec2::ZERO]));
    PixelRect { min: bounds.min + margins.min.floor(), size: bounds.size + margins.max().ceil() - margins.min.floor() }
}

/// Half pixels are rounded away as Tiled does.
fn whole_pixel_bounds(grid: &Grid, area: CellRect) -> PixelRect {
    let exact = grid.pixel_bounds(area);
    if !grid.is_staggered() {
        return PixelRect { min: exact.min.ceil(), size: exact.size.floor() };
    }
    // Along the interlocking axis, the last line's tip is as long as the part of a step that is not a straight side.
    let steps = grid.to_pixels(area.size.as_vec2());
    let side = if grid.orientation == Orientation::Hexagonal { grid.hex_side as f32 } else { 0.0 };
    let interlocked = steps + grid.to_pixels(Vec2::ONE) - side;
    let columns = grid.stagger.shifts_columns();
    let size = Vec2::select(BVec2::new(columns, !columns), interlocked, exact.size);
    PixelRect { min: grid.to_pixels(area.origin.as_vec2()), size }
}
