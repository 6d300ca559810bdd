//! A surface, in a window or on a page, with all that it takes to draw on it.

use std::time::Duration;

use glam::UVec2;
use playproof_level::Problem;
use playproof_render::Renderer;

use super::{App, Request};

pub(super) fn window_failed(why: impl std::fmt::Display) -> Problem {
    Problem::error("window", format!("it cannot be shown: {why}"))
}

pub(super) struct Screen {
    surface: wgpu::Surface<'static>,
    settings: wgpu::SurfaceConfiguration,
    /// Whether the surface has yet to be given its settings.
    outdated: bool,
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: Renderer,
}

impl Screen {
    pub fn open(instance: &wgpu::Instance, target: wgpu::SurfaceTarget<'static>) -> Result<Self, Problem> {
        // With no driver at all there is no surface either, and the missing adapter is the better message.
        let surface = instance.create_surface(target);
        let (adapter, device, queue) = playproof_render::open_device(instance, surface.as_ref().ok())?;
        let surface = surface.map_err(window_failed)?;
        let mut settings =
            surface.get_default_config(&adapter, 1, 1).ok_or_else(|| window_failed("the adapter cannot draw to it"))?;
        if surface.get_capabilities(&adapter).formats.contains(&settings.format.remove_srgb_suffix()) {
            settings.format = settings.format.remove_srgb_suffix();
        }
        settings.desired_maximum_frame_latency = 1;
        let renderer = Renderer::new(&device, &queue, settings.format);
        Ok(Self { surface, settings, outdated: true, device, queue, renderer })
    }

    pub fn draw(
        &mut self,
        app: &mut dyn App,
        elapsed: Duration,
        size: UVec2,
        before_showing: impl FnOnce(),
    ) -> Result<Option<Request>, Problem> {
        let largest = UVec2::splat(self.device.limits().max_texture_dimension_2d);
        let size = size.min(largest);
        if size.min_element() == 0 {
            return Ok(None);
        }
        let mode = if app.vsync() { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        self.outdated |= std::mem::replace(&mut self.settings.present_mode, mode) != mode;
        if std::mem::take(&mut self.outdated) || size != UVec2::new(self.settings.width, self.settings.height) {
            (self.settings.width, self.settings.height) = size.into();
            self.surface.configure(&self.device, &self.settings);
        }
        use wgpu::CurrentSurfaceTexture as Current;
        let current = self.surface.get_current_texture();
        self.outdated = matches!(current, Current::Suboptimal(_) | Current::Outdated);
        match current {
            Current::Success(frame) | Current::Suboptimal(frame) => {
                let request =
                    app.frame(elapsed, &mut self.renderer, &frame.texture.create_view(&Default::default()), size);
                before_showing();
                self.queue.present(frame);
                Ok(request)
            }
            Current::Timeout | Current::Occluded | Current::Outdated => Ok(None),
            Current::Lost | Current::Validation => Err(window_failed("the graphics adapter has lost it")),
        }
    }
}
