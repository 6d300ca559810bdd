//! The way in: draws one frame, and keeps what can serve the next.

use glam::{Affine2, UVec2, Vec2};
use playproof_level::{Color, Game, LayerId, Problem};
use playproof_sim::drawing::{Blend, Drawing};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Authored, Camera, Overlay, Pictures, Running, Text,
    atlas::Atlas,
    brush::{Brush, Figure},
    effect::Effects,
    faded,
    frame::Frame,
    gpu::Gpu,
    marks::{Lighting, Painter, Pen},
    pictures::Region,
    quad::Bounds,
    targets::Targets,
    tile_art::TileArts,
    tile_layer::TileLayerCache,
};

const CLEAR: Color = Color([0; 4]);

/// Give each view of a level its own: what it keeps between frames is for one level at one zoom.
pub struct Renderer {
    pub(crate) gpu: Gpu,
    pub(crate) frame: Frame,
    pub(crate) pictures: Pictures,
    pub(crate) kept: Kept,
    pub(crate) effects: Effects,
    pub(crate) targets: Targets,
    pub(crate) lighting: Lighting,
    pub(crate) quality: Option<playproof_level::Quality>,
}

/// All that is made from the pictures and the tilesets, and is dropped when one of them changes.
#[derive(Default)]
pub(crate) struct Kept {
    generation: u32,
    atlas: Atlas,
    pub arts: TileArts,
    pub layers: FxHashMap<LayerId, TileLayerCache>,
    /// The layers of the levels in this frame.
    pub shown: FxHashSet<LayerId>,
    icons: FxHashMap<String, Region>,
    pub stage: Option<Box<crate::space::Stage>>,
    /// For the shot that a crossfade leaves.
    pub spare_stage: Option<Box<crate::space::Stage>>,
    pub relief: crate::space::Relief,
    /// The levels that cutscenes play in, and the models of the game that they were read from.
    pub sets: FxHashMap<String, (std::sync::Arc<playproof_level::model::Models>, Option<playproof_level::Level>)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Drawn {
    /// Whether something in view would look different at a later time.
    pub animated: bool,
}

/// One screen's share of a frame.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    /// It lies beneath the drawing, unless that says where it goes.
    pub level: Option<(&'a Camera, &'a Running<'a>)>,
    pub drawing: &'a Drawing,
    /// From the drawing's pixels to the target's.
    pub placement: Affine2,
    /// Below 1, the part fades as one picture.
    pub opacity: f32,
}

impl Renderer {
    /// `format` is that of the targets. Colours blend as in other 2D tools when it is not an sRGB one.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        Self {
            gpu: Gpu::new(device, queue, format),
            frame: Frame::default(),
            pictures: Pictures::default(),
            kept: Kept::default(),
            effects: Effects::new(device),
            targets: Targets::default(),
            lighting: Lighting::default(),
            quality: None,
        }
    }

    /// Fills `target`, which is `camera.viewport` in size, with premultiplied colours, and submits the work.
    pub fn draw_level(&mut self, target: &wgpu::TextureView, camera: &Camera, scene: &Authored<'_>) -> Drawn {
        self.draw(target, camera, scene, None)
    }

    /// Like [`Self::draw_level`], as a player sees it, with `overlay` on top.
    pub fn draw_running(
        &mut self,
        target: &wgpu::TextureView,
        camera: &Camera,
        scene: &Running<'_>,
        overlay: &[Overlay],
    ) {
        let pen = self.begin(&scene.rules.game, camera.viewport, CLEAR);
        self.running_level(camera, scene, None, pen);
        self.overlay(&scene.rules.game, overlay, pen);
        self.submit(target);
    }

    /// Fills `target` with black, draws the parts on it from back to front, and puts `overlay` on top.
    pub fn draw_parts(
        &mut self,
        target: &wgpu::TextureView,
        viewport: UVec2,
        game: &Game,
        parts: &[Part<'_>],
        overlay: &[Overlay],
    ) {
        let pen = self.begin(game, viewport, Color::BLACK);
        for Part { level, drawing, placement, opacity } in parts.iter().copied().filter(|part| part.opacity > 0.0) {
            self.lighting = Lighting::default();
            let aside = (opacity < 1.0).then(|| self.begin_aside(1.0, CLEAR)).flatten();
            if let Some((camera, running)) = level.filter(|_| !drawing.places_level()) {
                self.running_level(camera, running, None, pen);
            }
            let level_transform =
                level.map_or(placement, |(camera, running)| running.shaken(camera).turned(running.turn()));
            let painter = Painter { game, seconds: drawing.seconds, level, level_transform, entity: None };
            self.marks(&drawing.marks, &painter, Pen { transform: placement, ..pen });
            aside
                .into_iter()
                .for_each(|aside| self.end_aside(aside, game, Pen { tint: faded(Color::WHITE, opacity), ..pen }));
        }
        self.overlay(game, overlay, pen);
        self.submit(target);
    }

    /// The layers and nothing else.
    pub(crate) fn draw(
        &mut self,
        target: &wgpu::TextureView,
        camera: &Camera,
        scene: &Authored<'_>,
        running: Option<&Running<'_>>,
    ) -> Drawn {
        let mut pen = self.begin(scene.game, camera.viewport, scene.clip.unwrap_or(CLEAR));
        if scene.clip.is_some() {
            let level = scene.level.grid.pixel_bounds(scene.level.bounds);
            let level = Bounds { min: camera.to_screen(level.min).round(), max: camera.to_screen(level.max()).round() };
            pen.clip = pen.clip.intersection(level).unwrap_or_default();
        }
        let drawn = self.layers(camera, scene, running, None, pen);
        self.submit(target);
        drawn
    }

    /// The size of the text's box.
    pub fn measure(&mut self, text: &Text) -> Vec2 {
        self.pictures.typecase.set(text).size
    }

    /// Pictures are kept for as long as games with the same `files` are drawn.
    pub fn pictures(&mut self) -> &mut Pictures {
        &mut self.pictures
    }

    /// Reads the picture, font or effect at `path` again when it is next needed. Other changes are noticed unaided.
    pub fn forget(&mut self, path: &str) {
        self.pictures.forget(path);
        self.effects.forget();
        self.kept.icons.clear();
        (self.kept.stage, self.kept.spare_stage) = (None, None);
    }

    /// What could not be drawn since the last call. Each problem is given once.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.pictures.take_problems()
    }

    pub(crate) fn begin(&mut self, game: &Game, viewport: UVec2, clear: Color) -> Pen {
        self.pictures.follow(game);
        if self.kept.generation != self.pictures.generation {
            self.effects.forget();
        }
        if self.kept.generation != self.pictures.generation || !self.kept.arts.suits(game) {
            self.kept = Kept { generation: self.pictures.generation, arts: TileArts::of(game), ..Kept::default() };
        }
        self.lighting = Lighting::default();
        self.frame.begin(viewport, clear);
        Pen { transform: Affine2::IDENTITY, tint: Color::WHITE, blend: Blend::Normal, clip: self.frame.screen() }
    }

    pub(crate) fn brush(&mut self, clip: Bounds) -> (Brush<'_>, &mut TileArts) {
        let Self { gpu, frame, pictures, kept, .. } = self;
        let zoom = frame.lens().zoom * frame.resolution();
        (
            Brush { gpu, pictures, atlas: &mut kept.atlas, mesh: &mut frame.mesh, clip, zoom, smooths: true },
            &mut kept.arts,
        )
    }

    fn overlay(&mut self, game: &Game, overlay: &[Overlay], pen: Pen) {
        let mut icons = std::mem::take(&mut self.kept.icons);
        let mut brush = self.brush_for(pen);
        for item in overlay {
            match item {
                Overlay::Panel { area, radius, color } => {
                    brush.figure(
                        Figure::Box { radius: *radius },
                        area.size,
                        &Affine2::from_translation(area.min),
                        0.0,
                        *color,
                    );
                }
                Overlay::Text { text, corner, color } => {
                    brush.text(text, Vec2::ZERO, &Affine2::from_translation(corner.round()), *color)
                }
                Overlay::Icon { sprite, area } => {
                    let icon = *icons.entry(sprite.clone()).or_insert_with(|| brush.pictures.icon(game, sprite));
                    let scale = (area.size / icon.size.as_vec2()).min_element();
                    let corner = area.centre() - icon.size.as_vec2() * scale / 2.0;
                    brush.picture(
                        icon,
                        &Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, corner),
                        Color::WHITE,
                    );
                }
            }
        }
        self.kept.icons = icons;
    }

    pub(crate) fn submit(&mut self, target: &wgpu::TextureView) {
        self.gpu.submit(&mut self.frame, target);
        self.targets.end_frame();
        let Kept { layers, shown, .. } = &mut self.kept;
        layers.retain(|id, _| shown.contains(id));
        shown.clear();
        if self.kept.atlas.is_full() {
            self.kept = Kept { generation: self.kept.generation, stage: self.kept.stage.take(), ..Kept::default() };
            self.pictures.forget_letters();
        }
    }
}
