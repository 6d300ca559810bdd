//! Draws objects as authored, and the entities that they become.

mod shapes;

use glam::{Affine2, Mat2, Vec2};
use playproof_level::{Color, Game, Grid, Object, Shape, Sprite};
use playproof_sim::{Entity, Kind, Kinds, units};
use rustc_hash::FxHashMap;

use crate::{
    Authored, Running,
    brush::Brush,
    faded, kind_color,
    mesh::{Extent, Last},
    pictures::Region,
    quad::Bounds,
    sprite_art::SpriteArt,
    tile_art::TileArts,
    tile_layer::paint_tile_object,
};

/// In screen pixels.
const POINT: f32 = 11.0;
/// The opacity of a hidden object, while markers are shown.
const HIDDEN: f32 = 0.35;

/// What all objects of a kind share during one frame.
#[derive(Clone, Copy)]
struct KindArt<'a> {
    kind: Option<&'a Kind>,
    /// With the frame that it shows at rest.
    sprite: Option<(SpriteArt<'a>, Region)>,
    animated: bool,
    overhang: f32,
    color: Color,
    /// The camera's rooms are only outlines, and only among the markers.
    is_room: bool,
}

/// An object or an entity, wherever it now is.
#[derive(Clone, Copy)]
struct Body<'a> {
    /// `None` for a spawned entity.
    object: Option<&'a Object>,
    /// In art pixels.
    centre: Vec2,
    /// In cells.
    size: Vec2,
    /// On the screen.
    facing: Vec2,
    /// `None` at rest.
    animation: Option<(&'a str, u64)>,
}

/// What a crowd of things that look alike has in common, with the one of them that was really worked out.
struct Model<'a> {
    kind: &'a str,
    body: Body<'a>,
    drawn: Last,
    /// Where the centre of one must be, for all of it to be in view.
    inside: Bounds,
    /// The mesh after the latest of them.
    extent: Extent,
}

impl Body<'_> {
    /// Whether it looks as its kind does.
    #[inline]
    fn is_plain(&self) -> bool {
        self.object.is_none_or(|it| it.visible && it.angle == 0.0 && it.opacity == 1.0 && !has_own_picture(it))
    }
}

pub(crate) struct ObjectPainter<'a> {
    brush: Brush<'a>,
    arts: &'a mut TileArts,
    game: &'a Game,
    kinds: &'a Kinds,
    grid: &'a Grid,
    milliseconds: u64,
    markers: bool,
    /// Set once something animated is drawn.
    pub animated: bool,
    /// From where the simulation has an entity to where that is on its layer, in art pixels.
    pub entity_shift: Vec2,
    /// A placement and a tint that stand in for an entity's own.
    pub pen: Option<(Affine2, Color)>,
    known: FxHashMap<&'a str, KindArt<'a>>,
    /// Where the animator found the last entity, which is next to where it will find the next.
    last_gait: usize,
    model: Option<Model<'a>>,
}

impl<'a> ObjectPainter<'a> {
    pub fn new(brush: Brush<'a>, arts: &'a mut TileArts, scene: &Authored<'a>) -> Self {
        let Authored { game, kinds, level, milliseconds, markers, .. } = *scene;
        let (grid, known, entity_shift) = (&level.grid, FxHashMap::default(), Vec2::ZERO);
        Self {
            brush,
            arts,
            game,
            kinds,
            grid,
            milliseconds,
            markers,
            animated: false,
            entity_shift,
            pen: None,
            known,
            last_gait: 0,
            model: None,
        }
    }

    fn art_of(&mut self, name: &'a str) -> KindArt<'a> {
        *self.known.entry(name).or_insert_with(|| {
            let (kind, pictures) = (self.kinds.named(name), &mut *self.brush.pictures);
            let sprite = kind
                .and_then(|kind| kind.schema.sprite.as_deref())
                .map(|name| SpriteArt::new(pictures, self.game, name));
            KindArt {
                kind,
                sprite: sprite.map(|sprite| (sprite, sprite.frame(pictures, Sprite::RESTING, self.milliseconds, 0))),
                animated: sprite.is_some_and(|sprite| sprite.moves_at_rest()),
                overhang: sprite.map_or(1.0, |sprite| sprite.overhang()),
                color: kind_color(name),
                is_room: self.game.manifest.camera.room.as_deref() == Some(name),
            }
        })
    }

    pub fn object(&mut self, object: &'a Object) {
        let centre = self.grid.to_pixels(object.at.truncate());
        let like_model = self.model.as_ref().filter(|model| model.body.object.is_some_and(|it| it.size == object.size));
        if like_model
            .map(|model| Body { object: Some(object), centre, ..model.body })
            .is_some_and(|body| self.repeats(&object.kind, &body))
        {
            return;
        }
        let art = self.art_of(&object.kind);
        let body = Body {
            object: Some(object),
            centre,
            size: object.box_size(art.kind.map(|kind| &kind.schema)),
            facing: Vec2::X * art.kind.map_or(0.0, |kind| kind.setup.motion.first_heading() as f32),
            animation: None,
        };
        self.body_as_model(&object.kind, &body, &art);
    }

    /// Draws the body as a copy of the one before, if that is all it takes.
    #[inline]
    fn repeats(&mut self, kind: &str, body: &Body<'_>) -> bool {
        let Some(model) = &mut self.model else { return false };
        let look = |body: &Body<'_>| (body.size, body.facing, body.animation.map(|(name, time)| (name.as_ptr(), time)));
        let is_alike = look(body) == look(&model.body) && body.is_plain() && kind == model.kind;
        let repeats = is_alike && model.inside.holds(body.centre) && model.extent == self.brush.mesh.extent();
        if repeats {
            self.brush.mesh.repeat(&model.drawn, body.centre - model.body.centre);
            model.extent = self.brush.mesh.extent();
        }
        repeats
    }

    fn body_as_model(&mut self, kind: &'a str, body: &Body<'a>, art: &KindArt<'_>) {
        let before = self.brush.mesh.extent();
        self.body(body, art);
        // One at the edge of the view may have been cut.
        let reach = Vec2::splat((body.size * self.grid.cell.as_vec2()).element_sum() * art.overhang);
        let inside = self.brush.clip.grown(-reach);
        let is_model =
            inside.holds(body.centre) && body.is_plain() && art.sprite.is_some() && !art.is_room && self.pen.is_none();
        let drawn = self.brush.mesh.added_since(before).filter(|_| is_model);
        self.model = drawn.map(|drawn| Model { kind, body: *body, drawn, extent: self.brush.mesh.extent(), inside });
    }

    /// An object that did not become an entity.
    pub fn marker(&mut self, object: &'a Object) {
        if self.kinds.named(&object.kind).is_none() {
            self.object(object);
        }
    }

    pub fn entity(&mut self, scene: &Running<'a>, entity: &Entity) {
        let is_awake = !scene.state.is_resting(entity.id) || scene.state.poses.contains_key(&entity.id);
        let gait = is_awake.then(|| scene.animator.gait(entity.id, &mut self.last_gait)).flatten();
        let dip = gait.map_or(0.0, |gait| gait.dip(scene.blend));
        let body = Body {
            object: scene.rules.placed(entity.id).map(|placed| &*placed.object),
            centre: self.grid.to_pixels(scene.position(entity) + Vec2::Y * dip) + self.entity_shift,
            size: scene.state.setup(scene.rules, entity).size,
            facing: self.grid.to_pixels(entity.direction()),
            animation: is_awake.then(|| scene.animator.animation_in(scene.state, entity.id, gait)),
        };
        let kind = &self.kinds[entity.kind].schema.name;
        if !self.repeats(kind, &body) {
            let art = self.art_of(kind);
            self.body_as_model(kind, &body, &art);
        }
    }

    /// The `gone` and `dust` animations of the entities that `belongs` picks.
    pub fn puffs(&mut self, scene: &Running<'a>, belongs: impl Fn(&Entity) -> bool) {
        for puff in scene.animator.puffs.iter().filter(|puff| belongs(&puff.entity)) {
            let (entity, setup) = (&puff.entity, scene.rules.first_setup(&puff.entity));
            let object = scene.rules.placed(entity.id).map(|placed| &*placed.object);
            let body = Body {
                object,
                centre: self.grid.to_pixels(entity.centre() - units::in_cells(setup.offset) + Vec2::Y * puff.dip)
                    + self.entity_shift,
                size: setup.size,
                facing: self.grid.to_pixels(entity.direction()),
                animation: Some((puff.animation, scene.animator.milliseconds_since(scene.state, puff.since))),
            };
            if !object.is_some_and(has_own_picture) {
                let art = self.art_of(&self.kinds[entity.kind].schema.name);
                self.body(&body, &art);
            }
        }
    }

    fn body(&mut self, body: &Body<'_>, art: &KindArt<'_>) {
        let (angle, opacity, visible) = body.object.map_or((0.0, 1.0, true), |it| (it.angle, it.opacity, it.visible));
        let (size, shape) = (body.size * self.grid.cell.as_vec2(), body.object.map(|object| &object.shape));
        let reach = Vec2::splat(size.element_sum() * art.overhang + POINT / self.brush.zoom);
        let may_reach_far = matches!(shape, Some(Shape::Polygon(_) | Shape::Polyline(_) | Shape::Text(_)));
        let in_view = Bounds { min: body.centre - reach, max: body.centre + reach }.overlaps(self.brush.clip);
        if !(visible || self.markers) || !(in_view || may_reach_far || self.pen.is_some()) {
            return;
        }
        let opacity = if visible { opacity } else { opacity * HIDDEN };
        let turn = if angle == 0.0 { Mat2::IDENTITY } else { Mat2::from_angle(angle.to_radians()) };
        let own = || (Affine2::from_mat2_translation(turn, body.centre), faded(Color::WHITE, opacity));
        let (upright, white) = self.pen.unwrap_or_else(own);

        if art.is_room {
            if self.markers {
                self.outline(&Shape::Rectangle, size, &upright, art.color.multiply(white));
            }
        } else if let Some(tile) = body.object.and_then(|object| object.tile) {
            let unit_box = upright * Affine2::from_scale(size);
            self.animated |=
                paint_tile_object(&mut self.brush, (self.game, self.arts), tile, &unit_box, self.milliseconds, white);
        } else if let Some(path) = body.object.and_then(|object| object.texture.as_ref()) {
            let region = self.brush.pictures.whole(path, None);
            let stretch = Affine2::from_scale_angle_translation(size / region.size.as_vec2(), 0.0, -size / 2.0);
            self.brush.picture(region, &(upright * stretch), white);
        } else if let Some(Shape::Text(label)) = shape {
            self.label(label, size, &upright, white);
        } else if let Some((sprite, at_rest)) = &art.sprite {
            let (row, mirrored) = sprite.turned_toward(body.facing);
            let animation = body.animation.or((row > 0).then_some((Sprite::RESTING, self.milliseconds)));
            let frame = animation.map_or(*at_rest, |(name, time)| sprite.frame(self.brush.pictures, name, time, row));
            let mut placement = upright;
            if mirrored {
                placement.matrix2.x_axis *= -1.0;
            }
            sprite.paint(&mut self.brush, frame, size, &placement, white);
            self.animated |= art.animated;
        } else if art.kind.is_some() || self.markers {
            // Art pixels as they would be if the ground faced the viewer.
            let ground =
                upright * Affine2::from_mat2(self.grid.basis() * Mat2::from_diagonal(self.grid.cell.as_vec2().recip()));
            match art.kind {
                Some(_) => self.plain_box(shape, size, &ground, art.color.multiply(white)),
                None => self.outline(shape.unwrap_or(&Shape::Rectangle), size, &ground, art.color.multiply(white)),
            }
        }
    }
}

/// Whether it is drawn as something other than its kind's sprite.
pub(crate) fn has_own_picture(object: &Object) -> bool {
    object.tile.is_some() || object.texture.is_some() || matches!(object.shape, Shape::Text(_))
}
