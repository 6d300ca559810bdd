//! Draws a flat level in relief: its models in depth, and what scripts draw flat over them.

use std::sync::Arc;

use glam::Affine2;
use playproof_level::{Actor, Appearance, Color, Content, Layer, Level, Object, ObjectId, model::Models};
use playproof_sim::{Entity, drawing::Mark};

use super::{Sight, Viewing};
use crate::{
    Authored, Camera, Renderer, Running, faded,
    marks::{Painter, Pen},
};

/// Each layer as it was made into scenery, which is done again only when it changes.
#[derive(Default)]
pub(crate) struct Relief {
    source: Option<(Arc<Models>, bool)>,
    layers: Vec<(Arc<Layer>, Arc<Layer>)>,
}

impl Relief {
    fn level(&mut self, scene: &Authored<'_>, is_running: bool) -> Level {
        let (flat, source) = (scene.level, (scene.game.models.clone(), is_running));
        let is_same = self
            .source
            .replace(source)
            .is_some_and(|(models, ran)| Arc::ptr_eq(&models, &scene.game.models) && ran == is_running);
        let kept = if is_same { std::mem::take(&mut self.layers) } else { Vec::new() };
        let raise = |layer: &Arc<Layer>| {
            let appearance = Appearance {
                opacity: flat.appearance(layer).opacity,
                tint: flat.appearance(layer).tint,
                ..Appearance::default()
            };
            let known =
                kept.iter().find(|(own, raised)| Arc::ptr_eq(own, layer) && raised.appearance == appearance).cloned();
            let kind_of = |name: &str| scene.kinds.named(name).map(|kind| &kind.schema);
            known.unwrap_or_else(|| {
                (layer.clone(), Arc::new(Layer { appearance, ..layer.raised(scene.game, &kind_of, !is_running) }))
            })
        };
        self.layers = flat.layers.iter().filter(|layer| flat.appearance(layer).visible).map(raise).collect();
        let layers = self.layers.iter().map(|(_, raised)| raised.clone()).collect();
        let mut level = Level { layers, ..Level::new(flat.grid, flat.bounds) };
        level.set_sky_keys(flat.sky_keys().clone());
        level
    }
}

impl Running<'_> {
    fn is_shown(&self, entity: &Entity) -> bool {
        self.rules.placed(entity.id).is_none_or(|placed| placed.object.visible)
    }

    /// The entity's own model, unless its `draw` handler leaves that out, and those that the handler adds.
    fn add_actors(&self, entity: &Entity, actors: &mut Vec<Actor>) {
        let (centre, kind) = (self.position(entity), &self.rules.kinds[entity.kind].schema);
        for mark in self.animator.looks.of(entity.id).unwrap_or(&[Mark::Body]) {
            let mut actor = match mark {
                Mark::Model(actor) => Actor::clone(actor),
                Mark::Body => {
                    let own = self.rules.placed(entity.id).map(|placed| Object::clone(&placed.object));
                    let mut object = own.unwrap_or_else(|| Object::new(ObjectId::derived(""), "", centre));
                    let [(animation, seconds), _] = self.animator.playing(self.state, entity.id, self.blend);
                    object.at *= glam::Vec3::Z;
                    Actor { object, animation: animation.to_owned(), seconds, flash: 0.0 }
                }
                _ => continue,
            };
            actor.object.at += centre.extend(0.0);
            actors.extend(actor.object.raised(Some(kind)).map(|object| Actor { object, ..actor }));
        }
    }
}

impl Renderer {
    /// Gives what is left to draw as in any flat level: pictures, and objects with no model.
    pub(crate) fn authored_relief(&mut self, camera: &Camera, scene: &Authored<'_>, pen: Pen) -> Level {
        let (level, mut rest) = (self.kept.relief.level(scene, false), scene.level.clone());
        let sight = Sight::facing(camera, level.grid.cell.as_vec2(), 0.0);
        self.space(
            &sight,
            &Authored { level: &level, ..*scene },
            None,
            &Viewing { is_sharp: true, ..Viewing::default() },
            pen,
        );
        rest.fields.remove(Level::RELIEF);
        rest.layers.retain(|layer| matches!(layer.content, Content::Objects(_) | Content::Group));
        for objects in rest.layers.iter_mut().filter_map(|layer| Arc::make_mut(layer).objects_mut()) {
            objects
                .retain(|object| object.model_name(scene.kinds.named(&object.kind).map(|kind| &kind.schema)).is_none());
        }
        rest
    }

    pub(crate) fn running_relief(&mut self, camera: &Camera, running: &Running<'_>, pen: Pen) {
        let (scene, rules, turn) = (running.stage(), running.rules, running.turn());
        let (level, mut actors) = (self.kept.relief.level(&scene, true), Vec::new());
        let shown = || running.state.all_entities(rules).filter(|entity| running.is_shown(entity));
        shown().for_each(|entity| running.add_actors(entity, &mut actors));
        let sight = Sight::facing(camera, level.grid.cell.as_vec2(), turn);
        let viewing = Viewing { actors: &actors, is_live: true, ..Viewing::default() };
        self.space(&sight, &Authored { level: &level, ..scene }, None, &viewing, pen);

        let level_transform = camera.turned(turn);
        for entity in shown() {
            let (looks, centre) = (&running.animator.looks, level.grid.to_pixels(running.position(entity)));
            let has_model = rules.kinds[entity.kind].schema.model.is_some();
            let Some(marks) = looks.of(entity.id).or((!has_model).then_some(&[Mark::Body])) else { continue };
            let painter = Painter {
                game: scene.game,
                seconds: looks.drawing.seconds,
                level: Some((camera, running)),
                level_transform,
                entity: Some(entity),
            };
            let tint = faded(Color::WHITE, rules.placed(entity.id).map_or(1.0, |placed| placed.object.opacity));
            self.marks(
                marks,
                &painter,
                Pen { transform: level_transform * Affine2::from_translation(centre), tint, ..pen },
            );
        }
        for (burst, _) in running.animator.bursts(running.state, running.blend) {
            self.brush_for(pen).particles(scene.game, &burst, &level_transform, Color::WHITE);
        }
    }
}
