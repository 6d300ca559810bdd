//! Draws a level layer by layer, as authored or as it runs.

mod standing;

use std::sync::Arc;

use glam::{Affine2, BVec2};
use playproof_level::{Appearance, Color, Content, ImageLayer, Layer, Level, Problem, Value};

pub(crate) use self::standing::{Standing, standing_on};
use crate::{
    Authored, Camera, Drawn, Renderer, Running, depth,
    frame::Lens,
    marks::Pen,
    quad::Bounds,
    space::{Sight, Viewing},
    survey::Source,
    tile_layer::TileLayerCache,
};

/// What holds for all layers in one drawing of a level.
pub(crate) struct Showing<'a> {
    pub camera: &'a Camera,
    pub scene: &'a Authored<'a>,
    pub running: Option<&'a Running<'a>>,
    pub pen: Pen,
}

impl Showing<'_> {
    /// Without what a layer's lens applies already.
    fn plain_pen(&self) -> Pen {
        Pen { transform: Affine2::IDENTITY, tint: Color::WHITE, ..self.pen }
    }
}

/// A layer that is shown.
pub(crate) struct Sheet<'a> {
    pub layer: &'a Arc<Layer>,
    /// With its groups' and the camera's parts.
    pub appearance: Appearance,
    pub takes_spawned: bool,
    takes_bursts: bool,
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
        if level.is_3d() {
            return self.space(
                &Sight::of(running.eye(), camera.viewport),
                &scene,
                Some(running),
                &Viewing::default(),
                pen,
            );
        }
        match level.relief() {
            Some(_) => self.running_relief(&running.shaken(camera), running, pen),
            None => _ = self.layers(&running.shaken(camera), &scene, Some(running), named, pen),
        }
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
        if level.is_3d() {
            self.space(&Sight::plan(camera, level.grid.cell.as_vec2()), scene, running, &Viewing::default(), pen);
            return drawn;
        }
        match (level.relief(), running) {
            (Some(_), Some(running)) => self.running_relief(camera, running, pen),
            (Some(_), None) => {
                let rest = self.authored_relief(camera, scene, pen);
                self.layers(camera, &Authored { level: &rest, background: false, ..*scene }, None, named, pen);
            }
            (None, _) => {}
        }
        if level.relief().is_some() {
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
        let sheet = |layer| {
            let layer: &Arc<Layer> = layer;
            let is_named =
                |names: &[String]| level.with_groups(layer).any(|it| names.iter().any(|name| is_called(it, name)));
            let mut appearance = is_shown(layer).filter(|_| named.is_none_or(is_named))?;
            if scene.parallax {
                appearance.offset += camera.parallax_shift(appearance.parallax, level.parallax_origin);
            }
            let takes_bursts = topmost.is_some_and(|topmost| topmost.id == layer.id);
            Some(Sheet { layer, appearance, takes_spawned: spawning == Some(layer.id), takes_bursts })
        };
        let sheets: Vec<Sheet<'_>> = level.layers.iter().filter_map(sheet).collect();
        let (showing, can_sort) = (Showing { camera, scene, running, pen }, depth::can_sort(camera, &level.grid));
        for together in sheets.chunk_by(|back, front| can_sort && back.layer.is_sorted() && front.layer.is_sorted()) {
            together.iter().for_each(|sheet| self.views(&showing, sheet));
            drawn.animated |= match together {
                [sheet] if !(can_sort && sheet.layer.is_sorted()) => self.layer(&showing, sheet),
                _ => self.by_depth(&showing, together),
            };
            together.iter().for_each(|sheet| self.flourishes(&showing, sheet));
        }
        self.frame.look_through(Lens::default());
        drawn
    }

    /// Returns whether anything on it is animated.
    fn layer(&mut self, showing: &Showing<'_>, sheet: &Sheet<'_>) -> bool {
        let clip = self.begin_layer(showing, sheet);
        match &sheet.layer.content {
            Content::Tiles(_) => self.tiles(showing.scene, sheet.layer, clip),
            Content::Objects(objects) => match showing.running {
                Some(running) => self.standing(showing, sheet, standing_on(running, sheet.layer, sheet.takes_spawned)),
                None => self.standing(showing, sheet, objects.iter().map(|object| Standing::Marker(object))),
            },
            Content::Image(image) => {
                self.image(image, clip);
                false
            }
            Content::Group => false,
        }
    }

    /// The frame must be looking at the screen.
    pub(crate) fn fill(&mut self, color: Color, pen: Pen) {
        let placement = Affine2::from_scale_angle_translation(pen.clip.size() + 2.0, 0.0, pen.clip.min - 1.0);
        let mut brush = self.brush_for(pen);
        let white = brush.pictures.white();
        brush.picture(white, &placement, color.multiply(pen.tint));
    }

    /// Returns the layer's art pixels that are in view.
    pub(crate) fn begin_layer(&mut self, showing: &Showing<'_>, sheet: &Sheet<'_>) -> Bounds {
        let (camera, appearance, pen) = (showing.camera, &sheet.appearance, showing.pen);
        let mut corner = camera.visible().min - appearance.offset;
        // A still picture is sharper on whole pixels, but motion is not smooth.
        if showing.running.is_none() {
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

    /// To be put back among the kept ones.
    pub(crate) fn take_cache(&mut self, scene: &Authored<'_>, layer: &Arc<Layer>) -> Option<TileLayerCache> {
        let tiles = layer.tiles()?;
        let mut source = Source { game: scene.game, pictures: &mut self.pictures, arts: &mut self.kept.arts };
        let kept = self.kept.layers.remove(&layer.id);
        Some(TileLayerCache::updated(kept, &mut source, tiles.grid(&scene.level.grid), layer, tiles))
    }

    fn tiles(&mut self, scene: &Authored<'_>, layer: &Arc<Layer>, clip: Bounds) -> bool {
        let Some(mut cache) = self.take_cache(scene, layer) else { return false };
        let (mut brush, arts) = self.brush(clip);
        let (meshes, animated) = cache.draw(&mut brush, arts, scene.milliseconds);
        meshes.into_iter().for_each(|mesh| self.frame.draw_kept(mesh));
        self.kept.layers.insert(layer.id, cache);
        animated
    }

    fn image(&mut self, layer: &ImageLayer, clip: Bounds) {
        if !layer.image.is_empty() {
            let region = self.pictures.whole(&layer.image, layer.transparent);
            let repeat = layer.repeat & BVec2::splat(!region.is_placeholder());
            self.brush(clip).0.wallpaper(region, repeat, &Affine2::IDENTITY, Color::WHITE);
        }
    }
}

fn is_called(layer: &Layer, name: &str) -> bool {
    layer.name == name || layer.id.to_string() == name
}
