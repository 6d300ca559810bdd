//! Walks a display list: keeps its groups' pens, and draws aside what must be.

use glam::{Affine2, Vec2};
use playproof_level::{Color, Game, Problem};
use playproof_sim::{
    Entity,
    drawing::{Blend, Group, Light, Mark, Shading, Space},
};

use crate::{
    Camera, Renderer, Running,
    brush::Brush,
    effect::Showing,
    frame::Lens,
    quad::Bounds,
    targets::{MOST_HELD, MOST_USES, Target},
};

/// Light changes slowly from pixel to pixel.
const LIGHT_RESOLUTION: f32 = 0.5;
const CLEAR: Color = Color([0; 4]);

/// What the open groups add up to.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    /// To the art pixels of the frame's lens.
    pub transform: Affine2,
    pub tint: Color,
    pub blend: Blend,
    /// In screen pixels.
    pub clip: Bounds,
}

/// Whose marks they are.
#[derive(Clone, Copy)]
pub(crate) struct Painter<'a> {
    pub game: &'a Game,
    pub seconds: f64,
    pub level: Option<(&'a Camera, &'a Running<'a>)>,
    /// From the level's art pixels to those of the frame's lens.
    pub level_transform: Affine2,
    /// `None` for a screen.
    pub entity: Option<&'a Entity>,
}

/// The lights so far, each with its way to the screen, and the darkness that a kind has asked for.
#[derive(Default)]
pub(crate) struct Lighting {
    lights: Vec<(Light, Affine2)>,
    pub darkness: Option<Color>,
}

/// A group that is being drawn aside.
pub(crate) struct Aside {
    target: Target,
    /// Where the frame was aimed before.
    outer: Option<Target>,
}

impl Renderer {
    pub(crate) fn marks(&mut self, marks: &[Mark], painter: &Painter<'_>, first: Pen) {
        let (mut pen, mut open) = (first, Vec::new());
        for mark in marks {
            let Pen { transform, tint, .. } = pen;
            match mark {
                Mark::Push(group) => {
                    let inner = self.inside(group, painter, pen);
                    let is_aside =
                        group.flatten || group.shading.is_some() || group.target.is_some() || group.resolution < 1.0;
                    let aside = is_aside.then(|| self.begin_aside(group.resolution, CLEAR)).flatten();
                    let own = Pen { tint: Color::WHITE, blend: Blend::Normal, ..inner };
                    // A kept group is not shown at its `pop`, so its tint and blend are for its marks.
                    let kept = Pen { tint: group.tint, blend: group.blend.unwrap_or_default(), ..inner };
                    let within = if aside.is_none() {
                        inner
                    } else if group.target.is_some() {
                        kept
                    } else {
                        own
                    };
                    open.push((std::mem::replace(&mut pen, within), inner, group, aside));
                }
                Mark::Pop => {
                    let Some((outer, inner, group, aside)) = open.pop() else { continue };
                    aside.into_iter().for_each(|aside| self.end_group(aside, group, painter, inner));
                    pen = outer;
                }
                Mark::Figure(figure) => self.brush_for(pen).drawn_figure(figure, &transform, tint),
                Mark::Text { text, at, anchor, color } => {
                    let placement = transform * Affine2::from_translation(*at);
                    self.brush_for(pen).text(text, *anchor, &placement, color.multiply(tint));
                    self.pictures.typecase.problem_with(&text.font).into_iter().for_each(|it| self.pictures.report(it));
                }
                Mark::Pictures { picture, places } => {
                    self.brush_for(pen).drawn_pictures(painter.game, picture, places, &transform, tint)
                }
                Mark::Particles(burst) => self.brush_for(pen).particles(painter.game, burst, &transform, tint),
                Mark::Light(light) => {
                    let light = Light { color: light.color.multiply(tint), ..*light };
                    self.lighting.lights.push((light, self.frame.lens().to_screen() * transform));
                }
                Mark::Darkness(color) if painter.entity.is_some() => self.lighting.darkness = Some(*color),
                Mark::Darkness(color) => self.darken(painter.game, *color, pen),
                Mark::Level { layers } => {
                    if let Some((camera, running)) = painter.level {
                        self.running_level(camera, running, layers.as_deref(), pen);
                    }
                }
                Mark::Body => {
                    if let (Some((_, running)), Some(entity)) = (painter.level, painter.entity) {
                        self.body(running, entity, pen);
                    }
                }
                // The level has drawn it, among its own models.
                Mark::Model(_) => {}
                Mark::Cutscene { name, seconds } => self.cutscene(painter.game, name, *seconds, pen),
                Mark::Target(name) => {
                    if let Some(target) = self.named_target(name) {
                        self.show(painter.game, &target, None, pen, 0.0);
                    }
                }
            }
        }
        self.take_up(first);
    }

    fn inside(&self, group: &Group, painter: &Painter<'_>, outer: Pen) -> Pen {
        let base = match (group.space, painter.level) {
            (Space::Same, _) | (_, None) => outer.transform,
            (Space::Level, _) => painter.level_transform,
            (Space::Entity(id), Some((_, running))) => {
                let at = running.state.entity(running.rules, id).map(|entity| running.position(entity));
                painter.level_transform
                    * Affine2::from_translation(running.rules.level.grid.to_pixels(at.unwrap_or_default()))
            }
        };
        let transform = base * group.transform;
        let clip = group.clip.map(|clip| Bounds::from(clip).transformed(&(self.frame.lens().to_screen() * transform)));
        let clip = clip.map_or(Some(outer.clip), |clip| clip.intersection(outer.clip)).unwrap_or_default();
        Pen { transform, tint: outer.tint.multiply(group.tint), blend: group.blend.unwrap_or(outer.blend), clip }
    }

    /// Makes the frame blend and clip as the pen does.
    pub(crate) fn take_up(&mut self, pen: Pen) {
        self.frame.cut_to(pen.clip);
        self.frame.mesh.blend = pen.blend;
    }

    pub(crate) fn brush_for(&mut self, pen: Pen) -> Brush<'_> {
        self.take_up(pen);
        self.frame.mesh.stamping = true;
        self.brush(self.in_view(pen)).0
    }

    /// The art pixels of the frame's lens that the pen can reach.
    pub(crate) fn in_view(&self, pen: Pen) -> Bounds {
        let Lens { corner, zoom, .. } = self.frame.lens();
        Bounds { min: corner + pen.clip.min / zoom, max: corner + pen.clip.max / zoom }
    }

    pub(crate) fn begin_aside(&mut self, resolution: f32, clear: Color) -> Option<Aside> {
        let Some(target) = self.targets.take(&self.gpu, self.frame.viewport, resolution) else {
            let limit =
                format!("at most {MOST_HELD} groups can be held aside at once, and {MOST_USES} drawn so in a frame");
            self.pictures.report(Problem::error("draw.push", limit));
            return None;
        };
        let outer = self.frame.target().cloned();
        self.frame.aim(Some(target.clone()), Some(clear));
        Some(Aside { target, outer })
    }

    /// Goes back to the target of before, and shows what was drawn aside.
    pub(crate) fn end_aside(&mut self, aside: Aside, game: &Game, pen: Pen) {
        self.frame.aim(aside.outer, None);
        self.show(game, &aside.target, None, pen, 0.0);
        self.targets.give_back(aside.target);
    }

    fn end_group(&mut self, mut aside: Aside, group: &Group, painter: &Painter<'_>, pen: Pen) {
        let shading = group.shading.as_ref();
        self.frame.aim(aside.outer.take(), None);
        match (&group.target, shading) {
            (Some(name), None) => return self.targets.keep_as(name, aside.target),
            (Some(name), Some(_)) => {
                if let Some(shaded) = self.begin_aside(group.resolution, CLEAR) {
                    let plain = Pen { tint: Color::WHITE, blend: Blend::Normal, ..pen };
                    self.show(painter.game, &aside.target, shading, plain, painter.seconds);
                    self.frame.aim(shaded.outer, None);
                    self.targets.keep_as(name, shaded.target);
                }
            }
            (None, _) => self.show(painter.game, &aside.target, shading, pen, painter.seconds),
        }
        self.targets.give_back(aside.target);
    }

    /// With an effect that is broken, it is shown as it is.
    fn show(&mut self, game: &Game, source: &Target, shading: Option<&Shading>, pen: Pen, seconds: f64) {
        let other = shading.and_then(|shading| self.named_target(shading.other.as_ref()?));
        let own = self.frame.lens().to_screen() * pen.transform;
        let to_screen = if shading.is_some() && own.matrix2.inverse().is_finite() { own } else { Affine2::IDENTITY };
        let showing = Showing { source, other: other.as_ref(), to_screen, tint: pen.tint, blend: pen.blend, seconds };
        self.take_up(pen);
        if let Err(problem) = self.effects.show(&self.gpu, &mut self.frame, game, shading, &showing) {
            self.pictures.report(problem);
            if shading.is_some() {
                self.show(game, source, None, pen, seconds);
            }
        }
    }

    fn named_target(&mut self, name: &str) -> Option<Target> {
        let target = self.targets.named.get(name).cloned();
        if target.is_none() {
            let message = format!("nothing has been drawn into the target `{name}` in this frame");
            self.pictures.report(Problem::error("draw.target", message));
        }
        target
    }

    pub(crate) fn darken(&mut self, game: &Game, color: Color, pen: Pen) {
        // The colour's opacity says how much of the darkness there is.
        let channels = playproof_sim::drawing::channels(color);
        let ambient = playproof_sim::drawing::color_of(glam::Vec4::ONE.lerp(channels.with_w(1.0), channels.w));
        let Some(aside) = self.begin_aside(LIGHT_RESOLUTION, ambient) else { return };
        let (lens, lights) = (self.frame.lens(), std::mem::take(&mut self.lighting.lights));
        self.frame.look_through(Lens::default());
        let everywhere = self.frame.screen().grown(Vec2::splat(2.0));
        let mut brush = self.brush_for(Pen { blend: Blend::Add, clip: everywhere, ..pen });
        lights.iter().for_each(|(light, to_screen)| brush.light(light, to_screen));
        self.lighting.lights = lights;
        self.frame.look_through(lens);
        self.end_aside(aside, game, Pen { tint: Color::WHITE, blend: Blend::Multiply, ..pen });
    }
}
