//! Draws a level layer by layer, as authored or as it runs.

use std::sync::Arc;

use glam::{Affine2, BVec2, Mat2};
use playproof_level::{Appearance, Color, Content, ImageLayer, Layer, Level, Object, Problem, Value};
use playproof_sim::Entity;

use crate::{
    Authored, Camera, Drawn, Renderer, Running, faded,
    frame::Lens,
    marks::{Painter, Pen},
    objects::ObjectPainter,
    quad::Bounds,
    survey::Source,
    tile_layer::TileLayerCache,
};

/// One thing on a running layer.
#[derive(Clone, Copy)]
enum Standing<'a> {
    Entity(&'a Entity),
    Marker(&'a Object),
}

impl Renderer {
    /// As a player sees it: shaken, between bars if the game has a base resolution, and lit.
    pub(crate) fn running_level(
        &mut self,
        camera: &Camera,
        running: &Running<'_>,
        named: Option<&[String]>,
        mut pen: Pen,
    ) {
        let (game, level) = (&running.rules.game, &running.rules.level);
        if let Some(resolution) = game.manifest.display.resolution {
            if named.is_none() {
                self.fill(Color::BLACK, pen);
            }
            let size = resolution.as_vec2() * camera.zoom;
            let min = ((camera.viewport.as_vec2() - size) / 2.0).floor();
            pen.clip = pen.clip.intersection(Bounds { min, max: min + size }).unwrap_or_default();
        }
        for name in named.into_iter().flatten().filter(|name| !level.layers.iter().any(|layer| is_called(layer, name)))
        {
            let file = Level::file(&running.rules.name);
            self.pictures
                .report(Problem::warning(file, format!("a screen draws the layer `{name}`, which this level lacks")));
        }
        let scene = Authored { background: named.is_none(), ..running.stage() };
        self.layers(&running.shaken(camera), &scene, Some(running), named, pen);
        let own = level.fields.get("darkness").and_then(Value::as_text).and_then(|text| text.parse().ok());
        if let Some(color) = self.lighting.darkness.take().or(own.filter(|_| named.is_none())) {
            self.darken(game, color, pen);
        }
    }

    /// With `named`, only those layers and groups.
    pub(crate) fn layers(
        &mut self,
        camera: &Camera,
        scene: &Authored<'_>,
        running: Option<&Running<'_>>,
        named: Option<&[String]>,
        pen: Pen,
    ) -> Drawn {
        let (level, mut drawn) = (scene.level, Drawn::default());
        if !(camera.zoom > 1e-6 && camera.zoom.is_finite() && camera.centre.is_finite()) {
            return drawn;
        }
        self.kept.shown.extend(level.layers.iter().map(|layer| layer.id));
        if scene.background {
            self.fill(level.background.unwrap_or(scene.game.manifest.background), pen);
        }
        let spawning = running.and_then(Running::spawning_layer);
        let is_shown = |layer: &Layer| Some(level.appearance(layer)).filter(|it| it.visible && it.opacity > 0.0);
        let topmost = level
            .layers
            .iter()
            .rfind(|layer| matches!(layer.content, Content::Objects(_)) && is_shown(layer).is_some());
        for layer in &level.layers {
            let is_named =
                |names: &[String]| level.with_groups(layer).any(|it| names.iter().any(|name| is_called(it, name)));
            let Some(mut appearance) = is_shown(layer).filter(|_| named.is_none_or(is_named)) else { continue };
            if scene.parallax {
                appearance.offset += camera.parallax_shift(appearance.parallax, level.parallax_origin);
            }
            let clip = self.begin_layer(camera, &appearance, running.is_none(), pen);
            drawn.animated |= match (&layer.content, running) {
                (Content::Tiles(_), _) => self.tiles(scene, layer, clip),
                (Content::Objects(objects), None) => {
                    self.objects(scene, clip, |painter| objects.iter().for_each(|object| painter.object(object)))
                }
                (Content::Objects(_), Some(running)) => {
                    let is_topmost = topmost.is_some_and(|topmost| topmost.id == layer.id);
                    let pen = Pen { transform: Affine2::IDENTITY, tint: Color::WHITE, ..pen };
                    self.running_objects((camera, running), layer, [spawning == Some(layer.id), is_topmost], pen);
                    true
                }
                (Content::Image(image), _) => {
                    self.image(image, clip);
                    false
                }
                (Content::Group, _) => false,
            };
        }
        self.frame.look_through(Lens::default());
        drawn
    }

    /// The frame must be looking at the screen.
    fn fill(&mut self, color: Color, pen: Pen) {
        let placement = Affine2::from_scale_angle_translation(pen.clip.size() + 2.0, 0.0, pen.clip.min - 1.0);
        let mut brush = self.brush_for(pen);
        let white = brush.pictures.white();
        brush.picture(white, &placement, color.multiply(pen.tint));
    }

    /// Returns the layer's art pixels that are in view. A still picture is sharper `on_whole_pixels`; motion is not smooth.
    fn begin_layer(&mut self, camera: &Camera, appearance: &Appearance, on_whole_pixels: bool, pen: Pen) -> Bounds {
        let mut corner = camera.visible().min - appearance.offset;
        if on_whole_pixels {
            corner = (corner * camera.zoom - 0.5).ceil() / camera.zoom;
        }
        let [red, green, blue, alpha] = pen.tint.0;
        let tint = appearance.tint.multiply(Color([red, green, blue, u8::MAX]));
        let opacity = appearance.opacity * (f32::from(alpha) / 255.0);
        self.frame.look_through(Lens { corner, zoom: camera.zoom, tint, opacity });
        self.take_up(pen);
        self.frame.mesh.stamping = false;
        self.in_view(pen)
    }

    fn tiles(&mut self, scene: &Authored<'_>, layer: &Arc<Layer>, clip: Bounds) -> bool {
        let Some(tiles) = layer.tiles() else { return false };
        let mut source = Source { game: scene.game, pictures: &mut self.pictures, arts: &mut self.kept.arts };
        let kept = self.kept.layers.remove(&layer.id);
        let mut cache = TileLayerCache::updated(kept, &mut source, tiles.grid(&scene.level.grid), layer, tiles);
        let (mut brush, arts) = self.brush(clip);
        let (meshes, animated) = cache.draw(&mut brush, arts, scene.milliseconds);
        meshes.into_iter().for_each(|mesh| self.frame.draw_kept(mesh));
        self.kept.layers.insert(layer.id, cache);
        animated
    }

    fn objects<'a>(
        &'a mut self,
        scene: &Authored<'a>,
        clip: Bounds,
        paint: impl FnOnce(&mut ObjectPainter<'a>),
    ) -> bool {
        let (brush, arts) = self.brush(clip);
        let mut painter = ObjectPainter::new(brush, arts, scene);
        paint(&mut painter);
        painter.animated
    }

    fn image(&mut self, layer: &ImageLayer, clip: Bounds) {
        if !layer.image.is_empty() {
            let region = self.pictures.whole(&layer.image, layer.transparent);
            let repeat = layer.repeat & BVec2::splat(!region.is_placeholder());
            self.brush(clip).0.wallpaper(region, repeat, &Affine2::IDENTITY, Color::WHITE);
        }
    }

    fn running_objects(
        &mut self,
        level: (&Camera, &Running<'_>),
        layer: &Layer,
        [takes_spawned, takes_bursts]: [bool; 2],
        pen: Pen,
    ) {
        let running = level.1;
        let (rules, scene, looks, clip) = (running.rules, running.stage(), &running.animator.looks, self.in_view(pen));
        // An entity's position includes its layer's offset.
        let shift = -rules.level.appearance(layer).offset;
        let level_transform = Affine2::from_translation(shift);
        let drawn_by_hand =
            |standing: &Standing<'_>| matches!(standing, Standing::Entity(it) if looks.of(it.id).is_some());
        let mut standing = standing_on(running, layer, takes_spawned).peekable();
        self.frame.mesh.stamping = true;
        while let Some(next) = standing.peek().copied() {
            if let Standing::Entity(entity) = next
                && let Some(marks) = looks.of(entity.id)
            {
                standing.next();
                let object = rules.placed(entity.id).map(|placed| &*placed.object);
                let (angle, opacity, visible) =
                    object.map_or((0.0, 1.0, true), |it| (it.angle, it.opacity, it.visible));
                let centre = rules.level.grid.to_pixels(running.drawn_position(entity)) + shift;
                let transform = Affine2::from_mat2_translation(Mat2::from_angle(angle.to_radians()), centre);
                let seconds = looks.drawing.seconds;
                let painter =
                    Painter { game: scene.game, seconds, level: Some(level), level_transform, entity: Some(entity) };
                self.marks(
                    if visible { marks } else { &[] },
                    &painter,
                    Pen { transform, tint: faded(Color::WHITE, opacity), ..pen },
                );
                continue;
            }
            self.objects(&scene, clip, |painter| {
                painter.entity_shift = shift;
                while let Some(plain) = standing.next_if(|it| !drawn_by_hand(it)) {
                    match plain {
                        Standing::Entity(entity) => painter.entity(running, entity),
                        Standing::Marker(object) => painter.marker(object),
                    }
                }
            });
        }
        self.objects(&scene, clip, |painter| {
            painter.entity_shift = shift;
            painter.puffs(running, |it| rules.placed(it.id).map_or(takes_spawned, |placed| placed.layer == layer.id));
        });
        for burst in running.animator.bursts(running.state, running.blend).filter(|_| takes_bursts) {
            self.brush_for(pen).particles(scene.game, &burst, &level_transform, Color::WHITE);
        }
    }

    /// The entity as it would look with no `draw` handler, about the pen's zero.
    pub(crate) fn body(&mut self, running: &Running<'_>, entity: &Entity, pen: Pen) {
        self.take_up(pen);
        self.objects(&running.stage(), self.in_view(pen), |painter| {
            painter.pen = Some((pen.transform, pen.tint));
            painter.entity(running, entity);
        });
    }
}

fn is_called(layer: &Layer, name: &str) -> bool {
    layer.name == name || layer.id.to_string() == name
}

/// A layer's objects as they now are, in file order, and then those that were spawned if it `takes_spawned`.
fn standing_on<'a>(
    scene: &Running<'a>,
    layer: &'a Layer,
    takes_spawned: bool,
) -> impl Iterator<Item = Standing<'a>> + use<'a> {
    let (rules, state) = (scene.rules, scene.state);
    let first = layer.objects().iter().find_map(|object| rules.entity_of(object.id));
    let mut placed = rules.placed.iter().skip(first.map_or(usize::MAX, |id| id.0 as usize)).peekable();
    // Both are in id order, so one walk finds every entity that is awake.
    let mut awake = state.entities.iter().peekable();
    let authored = layer.objects().iter().filter_map(move |object| {
        let Some(placed) = placed.next_if(|placed| Arc::ptr_eq(&placed.object, object)) else {
            return Some(Standing::Marker(object));
        };
        let id = placed.entity.id;
        while awake.next_if(|entity| entity.id < id).is_some() {}
        awake.next_if(|entity| entity.id == id).or_else(|| state.entity(rules, id)).map(Standing::Entity)
    });
    let spawned = &state.entities[state.entities.partition_point(|entity| rules.placed(entity.id).is_some())..];
    authored.chain(if takes_spawned { spawned } else { &[] }.iter().map(Standing::Entity))
}
