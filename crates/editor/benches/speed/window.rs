//! The editor on a real graphics device but with no window, a frame at a time.

use std::{path::Path, sync::Arc, time::Duration};

use eframe::{
    App as _,
    egui_wgpu::{RenderState, Renderer, ScreenDescriptor, SurfaceConfig},
    wgpu,
};
use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, mutex::RwLock, vec2};
use playproof_editor::{App, Editor, Settings};

const SIZE: [u32; 2] = [1920, 1080];

pub struct Window {
    app: App,
    ctx: Context,
    gpu: RenderState,
    time: f64,
}

impl Window {
    pub fn open(game: &Path) -> Self {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let (adapter, device, queue) = playproof_render::open_device(&instance, None).unwrap();
        let target_format = wgpu::TextureFormat::Rgba8Unorm;
        let renderer = Arc::new(RwLock::new(Renderer::new(&device, target_format, Default::default())));
        let (available_adapters, surface_config) = (Vec::new(), SurfaceConfig::LOW_LATENCY);
        let gpu = RenderState {
            adapter,
            available_adapters,
            instance,
            device,
            queue,
            target_format,
            renderer,
            surface_config,
        };
        let mut creation = eframe::CreationContext::_new_kittest(Context::default());
        creation.wgpu_render_state = Some(gpu.clone());
        let app = App::new(&creation, Editor::open(game, None, Settings::default()).unwrap());
        let mut window = Self { app, ctx: creation.egui_ctx, gpu, time: 0.0 };
        (0..3).for_each(|_| _ = window.frame(Vec::new()));
        window
    }

    pub fn editor(&mut self) -> &mut Editor {
        &mut self.app.editor
    }

    /// The milliseconds from the input to the triangles' upload. Rasterising happens on other threads.
    pub fn frame(&mut self, events: Vec<Event>) -> f64 {
        self.time += 1.0 / 60.0;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(SIZE[0] as f32, SIZE[1] as f32)));
        let input = RawInput { events, screen_rect, time: Some(self.time), ..RawInput::default() };
        let RenderState { device, queue, renderer, .. } = &self.gpu;
        let time = crate::clock::busy_milliseconds(|| {
            let mut output = self.ctx.run_ui(input, |ui| {
                self.app.logic(ui, &mut eframe::Frame::_new_kittest());
                self.app.ui(ui, &mut eframe::Frame::_new_kittest());
            });
            let mut renderer = renderer.write();
            for (id, changes) in output.textures_delta.set.drain() {
                changes.iter().for_each(|change| renderer.update_texture(device, queue, id, change));
            }
            output.textures_delta.free.drain().for_each(|id| renderer.free_texture(&id));
            let (triangles, mut encoder) =
                (self.ctx.tessellate(output.shapes, 1.0), device.create_command_encoder(&Default::default()));
            let screen = ScreenDescriptor { size_in_pixels: SIZE, pixels_per_point: 1.0 };
            renderer.update_buffers(device, queue, &mut encoder, &triangles, &screen);
        });
        queue.submit([]);
        device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        time
    }

    /// The time of the frame that takes the press.
    pub fn key(&mut self, modifiers: Modifiers, key: Key) -> f64 {
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        let time = self.frame(vec![event(true)]);
        self.frame(vec![event(false)]);
        time
    }

    /// Once the proof has come and two seconds have passed on the editor's clock.
    pub fn idle_frames(&mut self) -> usize {
        self.frame(vec![Event::PointerGone]);
        while self.editor().title().contains("checking") {
            std::thread::sleep(Duration::from_millis(100));
            self.frame(Vec::new());
        }
        (0..120).for_each(|_| _ = self.frame(Vec::new()));
        let asks = |_: &u32| {
            std::thread::sleep(Duration::from_secs(1) / 60);
            self.ctx.has_requested_repaint()
        };
        (0..60).filter(asks).count()
    }
}
