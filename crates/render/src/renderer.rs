//! The way in: draws one frame, layer by layer, and keeps what can serve the next.

use std::sync::Arc;

use glam::{Affine2, Vec2};
use playproof_level::{Appearance, Color, Content, Game, ImageLayer, Layer, LayerId, Problem};
use playproof_sim::Entity;
use rustc_hash::FxHashMap;

use crate::{
    Authored, Camera, Overlay, Pictures, Running, Text,
    atlas::Atlas,
    brush::{Brush, Figure},
    gpu::{Frame, Gpu},
    objects::{KnownKinds, ObjectPainter},
    pictures::Region,
    quad::Bounds,
    survey::Source,
    tile_art::TileArts,
    tile_layer::TileLayerCache,
};

/// Give each view of a level its own: what it keeps between frames is for one level at one zoom.
pub struct Renderer {
    gpu: Gpu,
    frame: Frame,
    pictures: Pictures,
    kept: Kept,
}

/// All that is made from the pictures and the tilesets, and is dropped when one of them changes.
#[derive(Default)]
struct Kept {
    generation: u32,
    atlas: Atlas,
    arts: TileArts,
    layers: FxHashMap<LayerId, TileLayerCache>,
    icons: FxHashMap<String, Region>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Drawn {
    /// Whether something in view would look different at a later time.
    pub animated: bool,
}

impl Renderer {
    /// `format` is that of the targets. Colours blend as in other 2D tools when it is not an sRGB one.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        let gpu = Gpu::new(device, queue, format);
        Self { gpu, frame: Frame::default(), pictures: Pictures::default(), kept: Kept::default() }
    }

    /// Fills `target`, which is `camera.viewport` in size, with premultiplied colours, and submits the work.
    pub fn draw_level(&mut self, target: &wgpu::TextureView, camera: &Camera, scene: &Authored<'_>) -> Drawn {
        self.draw(target, camera, scene, None, &[])
    }

    /// Like [`Self::draw_level`], with `overlay` on top.
    pub fn draw_running(
        &mut self,
        target: &wgpu::TextureView,
        camera: &Camera,
        scene: &Running<'_>,
        overlay: &[Overlay],
    ) {
        self.draw(target, camera, &scene.stage(), Some(scene), overlay);
    }

    pub(crate) fn draw(
        &mut self,
        target: &wgpu::TextureView,
        camera: &Camera,
        scene: &Authored<'_>,
        running: Option<&Running<'_>>,
        overlay: &[Overlay],
    ) -> Drawn {
        let drawn = self.layers(camera, scene, running);
        self.overlay(camera, scene.game, overlay);
        self.submit(target, camera, scene);
        drawn
    }

    /// The size of the text's box.
    pub fn measure(&mut self, text: &Text) -> Vec2 {
        self.pictures.lettering(text).1
    }

    /// Pictures are kept for as long as games with the same `files` are drawn.
    pub fn pictures(&mut self) -> &mut Pictures {
        &mut self.pictures
    }

    /// Reads the picture at `path` again when it is next needed. Changed tilesets and sprites are noticed unaided.
    pub fn forget(&mut self, path: &str) {
        self.pictures.forget(path);
        self.kept.icons.clear();
    }

    /// What could not be drawn since the last call. Each problem is given once.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.pictures.take_problems()
    }

    fn layers(&mut self, camera: &Camera, scene: &Authored<'_>, running: Option<&Running<'_>>) -> Drawn {
        let (game, level) = (scene.game, scene.level);
        self.pictures.follow(game);
        if self.kept.generation != self.pictures.generation || !self.kept.arts.suits(game) {
            self.kept = Kept { generation: self.pictures.generation, arts: TileArts::of(game), ..Kept::default() };
        }
        self.kept.layers.retain(|id, _| level.layer(*id).is_some());
        let mut drawn = Drawn::default();
        if !(camera.zoom > 1e-6 && camera.zoom.is_finite() && camera.centre.is_finite()) {
            return drawn;
        }
        if scene.background {
            self.background(camera, level.background.unwrap_or(game.manifest.background));
        }
        let spawning = running.and_then(Running::spawning_layer);
        for layer in &level.layers {
            let mut appearance = level.appearance(layer);
            if !appearance.visible || appearance.opacity <= 0.0 {
                continue;
            }
            if scene.parallax {
                appearance.offset += camera.parallax_shift(appearance.parallax, level.parallax_origin);
            }
            let clip = self.begin_layer(camera, &appearance, running.is_none());
            drawn.animated |= match &layer.content {
                Content::Tiles(_) => self.tiles(scene, layer, clip, camera.zoom),
                Content::Objects(objects) => self.objects(scene, clip, camera.zoom, |painter| match running {
                    None => objects.iter().for_each(|object| painter.object(object)),
                    Some(running) => running_objects(painter, running, layer, spawning == Some(layer.id)),
                }),
                Content::Image(image) => {
                    self.image(image, clip, camera.zoom);
                    false
                }
                Content::Group => false,
            };
        }
        drawn
    }

    fn background(&mut self, camera: &Camera, color: Color) {
        let mut brush = self.begin_screen(camera);
        let (size, placement) = (brush.clip.size() + 2.0, Affine2::from_translation(Vec2::NEG_ONE));
        brush.figure(Figure::Box { radius: 0.0 }, size, &placement, 0.0, color);
    }

    /// Returns the layer's art pixels that are in view. A still picture is sharper `on_whole_pixels`; motion is not smooth.
    fn begin_layer(&mut self, camera: &Camera, appearance: &Appearance, on_whole_pixels: bool) -> Bounds {
        let visible = camera.visible();
        let mut corner = visible.min - appearance.offset;
        if on_whole_pixels {
            corner = (corner * camera.zoom - 0.5).ceil() / camera.zoom;
        }
        self.frame.begin_layer(corner, camera.zoom, appearance.tint, appearance.opacity);
        Bounds { min: corner, max: corner + visible.size }
    }

    fn begin_screen(&mut self, camera: &Camera) -> Brush<'_> {
        self.frame.begin_layer(Vec2::ZERO, 1.0, Color::WHITE, 1.0);
        self.brush(Bounds { min: Vec2::ZERO, max: camera.viewport.as_vec2() }, 1.0).0
    }

    fn brush(&mut self, clip: Bounds, zoom: f32) -> (Brush<'_>, &mut TileArts) {
        let Self { gpu, frame, pictures, kept } = self;
        (
            Brush { gpu, pictures, atlas: &mut kept.atlas, mesh: &mut frame.mesh, clip, zoom, smooths: true },
            &mut kept.arts,
        )
    }

    fn tiles(&mut self, scene: &Authored<'_>, layer: &Arc<Layer>, clip: Bounds, zoom: f32) -> bool {
        let Some(tiles) = layer.tiles() else { return false };
        let mut source = Source { game: scene.game, pictures: &mut self.pictures, arts: &mut self.kept.arts };
        let kept = self.kept.layers.remove(&layer.id);
        let mut cache = TileLayerCache::updated(kept, &mut source, tiles.grid(&scene.level.grid), layer, tiles);
        let (mut brush, arts) = self.brush(clip, zoom);
        let (meshes, animated) = cache.draw(&mut brush, arts, scene.milliseconds);
        meshes.into_iter().for_each(|mesh| self.frame.draw_kept(mesh));
        self.kept.layers.insert(layer.id, cache);
        animated
    }

    fn objects<'a>(
        &'a mut self,
        scene: &Authored<'a>,
        clip: Bounds,
        zoom: f32,
        paint: impl FnOnce(&mut ObjectPainter<'a>),
    ) -> bool {
        let (brush, arts) = self.brush(clip, zoom);
        let Authored { game, kinds, level, milliseconds, markers, .. } = *scene;
        let (grid, known) = (&level.grid, KnownKinds::default());
        let mut painter = ObjectPainter {
            brush,
            arts,
            game,
            kinds,
            grid,
            milliseconds,
            markers,
            animated: false,
            entity_shift: Vec2::ZERO,
            known,
        };
        paint(&mut painter);
        painter.animated
    }

    fn image(&mut self, layer: &ImageLayer, clip: Bounds, zoom: f32) {
        if !layer.image.is_empty() {
            let region = self.pictures.whole(&layer.image, layer.transparent);
            self.brush(clip, zoom).0.wallpaper(region, layer.repeat & glam::BVec2::splat(!region.is_placeholder()));
        }
    }

    fn overlay(&mut self, camera: &Camera, game: &Game, overlay: &[Overlay]) {
        let mut icons = std::mem::take(&mut self.kept.icons);
        let mut brush = self.begin_screen(camera);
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
                    brush.text(text, &Affine2::from_translation(corner.round()), *color)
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

    fn submit(&mut self, target: &wgpu::TextureView, camera: &Camera, scene: &Authored<'_>) {
        let level = scene.level.grid.pixel_bounds(scene.level.bounds);
        let clip = match scene.clip {
            Some(_) => Bounds { min: camera.to_screen(level.min), max: camera.to_screen(level.max()) },
            None => Bounds { min: Vec2::ZERO, max: camera.viewport.as_vec2() },
        };
        self.gpu.submit(&mut self.frame, target, camera.viewport, scene.clip.unwrap_or(Color([0; 4])), clip);
        if self.kept.atlas.is_full() {
            self.kept = Kept::default();
            self.pictures.forget_letterings();
        }
    }
}

/// A layer's objects as they now are, in file order, and then those that were spawned if it `takes_spawned`.
fn running_objects<'a>(painter: &mut ObjectPainter<'a>, scene: &Running<'a>, layer: &'a Layer, takes_spawned: bool) {
    let (rules, state) = (scene.rules, scene.state);
    // An entity's position includes its layer's offset.
    painter.entity_shift = -rules.level.appearance(layer).offset;
    let first = layer.objects().iter().find_map(|object| rules.entity_of(object.id));
    let mut placed = rules.placed.iter().skip(first.map_or(usize::MAX, |id| id.0 as usize)).peekable();
    for object in layer.objects() {
        match placed.next_if(|placed| Arc::ptr_eq(&placed.object, object)) {
            Some(placed) => {
                state.entity(rules, placed.entity.id).into_iter().for_each(|entity| painter.entity(scene, entity))
            }
            None => painter.marker(object),
        }
    }
    let belongs = |entity: &Entity| rules.placed(entity.id).map_or(takes_spawned, |placed| placed.layer == layer.id);
    let spawned = state.entities.iter().filter(|entity| takes_spawned && rules.placed(entity.id).is_none());
    spawned.for_each(|entity| painter.entity(scene, entity));
    painter.puffs(scene, belongs);
}
