//! The game's own renderer, drawing into a texture that the viewport shows.

use std::sync::Arc;

use eframe::{egui_wgpu::RenderState, wgpu};
use egui::{Color32, Painter, Rect, TextureId, emath::GuiRounding, pos2};
use glam::UVec2;
use playproof_level::{Game, Layer, LayerId, Level};
use playproof_render::{Authored, Camera, Renderer};

use super::View;
use crate::Editor;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// Without a graphics device, as in tests, it draws nothing.
pub struct Scene {
    gpu: Option<(RenderState, Renderer)>,
    target: Option<Target>,
    /// What the target shows, so that it is not drawn again for a frame that changes only the panels.
    shown: Option<Shown>,
    changed_at: f64,
}

struct Target {
    view: wgpu::TextureView,
    id: TextureId,
    size: UVec2,
}

#[derive(PartialEq)]
struct Shown {
    view: View,
    size: UVec2,
    revision: u64,
    game: *const Game,
    ghost: Option<Layer>,
    /// The layer that stands out, while the others are dimmed.
    focus: Option<LayerId>,
    only: Option<super::only::Only>,
    space: Option<crate::space::Setting>,
}

impl Scene {
    pub fn new(state: Option<RenderState>) -> Self {
        let with_renderer = |state: RenderState| {
            let renderer = Renderer::new(&state.device, &state.queue, FORMAT);
            (state, renderer)
        };
        Self { gpu: state.map(with_renderer), target: None, shown: None, changed_at: 0.0 }
    }

    /// For changing what it knows. The level is then drawn afresh.
    pub fn renderer(&mut self) -> Option<&mut Renderer> {
        self.shown = None;
        self.gpu.as_mut().map(|(_, renderer)| renderer)
    }

    pub fn tally(&self) -> playproof_render::space::Tally {
        self.gpu.as_ref().map(|(_, renderer)| renderer.tally()).unwrap_or_default()
    }

    /// Fills `rect` with what `draw` renders into a target of the given size.
    pub fn paint(
        &mut self,
        painter: &Painter,
        rect: Rect,
        draw: impl FnOnce(&mut Renderer, &wgpu::TextureView, UVec2),
    ) {
        self.shown = None;
        let Some((state, renderer)) = &mut self.gpu else { return };
        let largest = UVec2::splat(state.device.limits().max_texture_dimension_2d);
        let size = size_in_pixels(painter, rect).min(largest);
        let target = match self.target.take() {
            Some(target) if target.size == size => target,
            old => Target::new(state, size, old),
        };
        draw(renderer, &target.view, size);
        self.target.insert(target).paint(painter, rect);
    }
}

fn size_in_pixels(painter: &Painter, rect: Rect) -> UVec2 {
    let size = rect.round_to_pixels(painter.pixels_per_point()).size() * painter.pixels_per_point();
    UVec2::new(size.x.round() as u32, size.y.round() as u32).max(UVec2::ONE)
}

impl Target {
    fn new(state: &RenderState, size: UVec2, old: Option<Self>) -> Self {
        let texture = state.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("viewport"),
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        });
        let (view, mut textures) = (texture.create_view(&Default::default()), state.renderer.write());
        old.iter().for_each(|old| textures.free_texture(&old.id));
        Self { id: textures.register_native_texture(&state.device, &view, wgpu::FilterMode::Nearest), view, size }
    }

    fn paint(&self, painter: &Painter, rect: Rect) {
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        painter.image(self.id, rect.round_to_pixels(painter.pixels_per_point()), whole, Color32::WHITE);
    }
}

/// The level as authored, with the tool's ghost. Nothing in it moves, so that an idle editor draws no frames.
pub fn paint_level(editor: &mut Editor, painter: &Painter) {
    let (view, program) = (editor.view, &editor.program);
    let mut wanted = Shown {
        view,
        size: size_in_pixels(painter, view.rect),
        revision: editor.document.revision(),
        game: Arc::as_ptr(&program.game),
        ghost: editor.hand.hovering().and_then(|pointer| (editor.held_tool().ghost)(editor, pointer)),
        focus: editor.document.layer().filter(|_| editor.settings.dim_others).map(|layer| layer.id),
        only: editor.only.clone(),
        space: crate::space::Setting::of(editor),
    };
    sharpen(&mut editor.scene, &mut wanted, painter.ctx());
    if let Some(target) = editor.scene.target.as_ref().filter(|_| editor.scene.shown.as_ref() == Some(&wanted)) {
        return target.paint(painter, view.rect);
    }
    let mut level = editor.shown_level().clone();
    wanted.focus.into_iter().for_each(|focus| dim_others(&mut level, focus));
    wanted.only.iter().for_each(|only| only.thin_out(&mut level, &program.kinds));
    level.layers.extend(wanted.ghost.clone().map(Arc::new));
    editor.scene.paint(painter, view.rect, |renderer, target, viewport| {
        let camera = Camera { centre: view.centre, zoom: view.zoom * painter.pixels_per_point(), viewport };
        let scene = Authored { markers: true, ..Authored::new(&program.game, &program.kinds, &level) };
        match &wanted.space {
            Some(setting) => setting.draw(renderer, (target, viewport), view.eye, &scene, None),
            None => _ = renderer.draw_level(target, &camera, &scene),
        }
    });
    if let Some(problem) = editor.scene.renderer().and_then(|renderer| renderer.take_problems().pop()) {
        editor.report(problem);
    }
    editor.scene.shown = Some(wanted);
}

/// Asks for every pixel of a 3D level once it has stayed the same for a moment.
fn sharpen(scene: &mut Scene, wanted: &mut Shown, ctx: &egui::Context) {
    const MOMENT: f64 = 0.25;
    let was_sharp = scene.shown.as_ref().and_then(|shown| shown.space.as_ref()).is_some_and(|space| space.is_sharp);
    wanted.space.iter_mut().for_each(|space| space.is_sharp = was_sharp);
    if scene.shown.as_ref() != Some(wanted) {
        scene.changed_at = ctx.time();
    }
    let Some(space) = &mut wanted.space else { return };
    space.is_sharp = ctx.time() >= scene.changed_at + MOMENT;
    if !space.is_sharp {
        ctx.request_repaint_after_secs(MOMENT as f32);
    }
}

fn dim_others(level: &mut Level, focus: LayerId) {
    let kept: Vec<LayerId> = crate::edit::layers::family(level, focus).iter().map(|layer| layer.id).collect();
    let is_other = |layer: &Layer| layer.content != playproof_level::Content::Group && !kept.contains(&layer.id);
    level
        .layers
        .iter_mut()
        .filter(|layer| is_other(layer))
        .for_each(|layer| Arc::make_mut(layer).appearance.opacity *= 0.25);
}
