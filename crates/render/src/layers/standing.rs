//! What stands on an object layer: its objects or entities, with what they see and the puffs that they leave.

use std::sync::Arc;

use glam::{Affine2, Mat2};
use playproof_level::{Color, Content, Layer, Object};
use playproof_sim::{
    Entity, Rules,
    drawing::{Figure, Fill, Outline},
    units,
};

use super::{Sheet, Showing};
use crate::{
    Authored, Renderer, Running, faded,
    marks::{Painter, Pen},
    objects::ObjectPainter,
    quad::Bounds,
};

/// One thing on a running layer.
#[derive(Clone, Copy)]
pub(crate) enum Standing<'a> {
    Entity(&'a Entity),
    Marker(&'a Object),
}

impl Sheet<'_> {
    fn holds(&self, rules: &Rules, entity: &Entity) -> bool {
        rules.placed(entity.id).map_or(self.takes_spawned, |placed| placed.layer == self.layer.id)
    }
}

impl Renderer {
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

    /// Draws things of one object layer, which has been begun. Returns whether any is animated.
    pub(crate) fn standing<'a>(
        &mut self,
        showing: &Showing<'a>,
        Sheet { layer, .. }: &Sheet<'_>,
        standing: impl Iterator<Item = Standing<'a>>,
    ) -> bool {
        let pen = showing.plain_pen();
        let Some(running) = showing.running else {
            let objects = standing.filter_map(|it| if let Standing::Marker(object) = it { Some(object) } else { None });
            return self.objects(showing.scene, self.in_view(pen), |painter| objects.for_each(|it| painter.object(it)));
        };
        let level = (showing.camera, running);
        let (rules, scene, looks, clip) = (running.rules, running.stage(), &running.animator.looks, self.in_view(pen));
        // An entity's position includes its layer's offset.
        let shift = -rules.level.appearance(layer).offset;
        let level_transform = Affine2::from_translation(shift);
        let drawn_by_hand =
            |standing: &Standing<'_>| matches!(standing, Standing::Entity(it) if looks.of(it.id).is_some());
        let mut standing = standing.peekable();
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
        true
    }

    /// What the layer's entities see, which lies on the ground beneath them.
    pub(super) fn views(&mut self, showing: &Showing<'_>, sheet: &Sheet<'_>) {
        let Some(running @ Running { rules, state, .. }) = showing.running else { return };
        let onto_layer = Affine2::from_translation(-rules.level.appearance(sheet.layer).offset);
        for entity in state.entities.iter().filter(|_| matches!(sheet.layer.content, Content::Objects(_))) {
            let setup = state.setup(rules, entity);
            let Some(sight) = setup.sight.as_ref().filter(|_| sheet.holds(rules, entity)) else { continue };
            let (Some(tint), grid) = (sight.tint, &rules.level.grid) else { continue };
            let (clip, eye) =
                (self.begin_layer(showing, sheet), running.position(entity) + units::in_cells(setup.offset));
            let reach = grid.cell.as_vec2() * 3.0 * sight.range.0 as f32 / units::CELL as f32;
            let around = onto_layer.transform_point2(grid.to_pixels(eye));
            if clip.overlaps(Bounds { min: around - reach, max: around + reach }) {
                let points = state.view(rules, entity).into_iter().map(|at| grid.to_pixels(eye + at)).collect();
                let (outline, fill) = (Outline::Points { points, closed: true }, Some(Fill::Flat(tint)));
                let figure = Figure { outline, fill, stroke: Some((tint, 2.0)), blur: 0.0 };
                self.brush_for(showing.plain_pen()).drawn_figure(&figure, &onto_layer, Color::WHITE);
            }
        }
    }

    /// The puffs of the layer's entities, and bursts of particles.
    pub(super) fn flourishes(&mut self, showing: &Showing<'_>, sheet: &Sheet<'_>) {
        let Some(running) = showing.running.filter(|_| matches!(sheet.layer.content, Content::Objects(_))) else {
            return;
        };
        let (clip, shift) = (self.begin_layer(showing, sheet), -running.rules.level.appearance(sheet.layer).offset);
        self.objects(showing.scene, clip, |painter| {
            painter.entity_shift = shift;
            painter.puffs(running, |it| sheet.holds(running.rules, it));
        });
        for (burst, _) in running.animator.bursts(running.state, running.blend).filter(|_| sheet.takes_bursts) {
            let mut brush = self.brush_for(showing.plain_pen());
            brush.particles(showing.scene.game, &burst, &Affine2::from_translation(shift), Color::WHITE);
        }
    }

    /// The entity as it would look with no `draw` handler, about the pen's zero.
    pub(crate) fn body(&mut self, running: &Running<'_>, entity: &Entity, pen: Pen) {
        if running.rules.level.relief().is_some() && running.rules.kinds[entity.kind].schema.sprite.is_none() {
            return;
        }
        self.take_up(pen);
        self.objects(&running.stage(), self.in_view(pen), |painter| {
            painter.pen = Some((pen.transform, pen.tint));
            painter.entity(running, entity);
        });
    }
}

/// A layer's objects as they now are, in file order, and then those that were spawned if it `takes_spawned`.
pub(crate) fn standing_on<'a>(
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
