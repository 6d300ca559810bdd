//! What moves in a 3D level: its entities, and the scenery that plays an animation.

use std::ops::Range;

use glam::{IVec2, Vec2, Vec3};
use playproof_level::{
    Color, Object, ObjectId, Openings,
    model::{Clip, Model},
};
use playproof_sim::{Entity, Outcome, Rules, State, units::CELL};

use super::{
    scenery::Standing,
    stock::{Corner, Stock, Supplies},
};
use crate::{Running, faded};

/// One animation turns into the next in this time, in seconds.
const CROSSFADE: f32 = 0.14;

/// The animation that is playing and the one before it, each with the seconds for which it has.
pub(crate) type Playing<'a> = [(&'a str, f32); 2];

/// The meshes that were posed for this frame.
#[derive(Default)]
pub(super) struct Posed {
    pub corners: Vec<Corner>,
    pub indices: Vec<u32>,
}

pub(super) fn clip<'a>(model: &'a Model, name: &str) -> Option<&'a Clip> {
    let others: &[&str] = match name {
        "run" => &["walk", "running", "walking"],
        "fall" => &["jump"],
        "climb" => &["run", "walk"],
        "dead" => &["die", "death"],
        _ => &[],
    };
    [name].iter().chain(others).chain(&["idle"]).find_map(|name| model.clip(name))
}

impl Posed {
    /// Gives the indices of each of the model's surfaces, or `None` if it stays at rest.
    pub fn add(
        &mut self,
        standing: &Standing,
        [(name, seconds), (before, earlier)]: Playing<'_>,
    ) -> Option<Vec<Range<u32>>> {
        let (model, moving) = (&standing.prop.model, Some(&standing.prop.moving).filter(|nodes| !nodes.is_empty())?);
        let mut stances = model.stances(Some(clip(model, name)?), seconds);
        if seconds < CROSSFADE && before != name {
            let old = model.stances(clip(model, before), earlier);
            stances.iter_mut().zip(old).for_each(|(stance, old)| *stance = old.toward(*stance, seconds / CROSSFADE));
        }
        let surfaces = model.surfaces(moving, &model.placements(&stances));
        let ranges = surfaces.iter().map(|surface| {
            let (first, start) = (self.corners.len() as u32, self.indices.len() as u32);
            self.corners.extend(Corner::all_of(surface));
            self.indices.extend(surface.indices.iter().map(|index| first + index));
            start..self.indices.len() as u32
        });
        Some(ranges.collect())
    }
}

/// The animation that suits how a body moves.
pub(crate) fn gait_of(rules: &Rules, state: &State, entity: &Entity) -> &'static str {
    let setup = state.setup(rules, entity);
    let climbs =
        || setup.is_player && rules.grip(entity, setup.motion.footing().step).is_some_and(|grip| !grip.is_at_foot);
    match state.outcome {
        Outcome::Died if entity.player.is_some() => "dead",
        Outcome::Finished { .. } if entity.player.is_some() => "win",
        Outcome::Running if setup.gravity != 0 && !entity.on_ground => {
            if entity.velocity.z > 0 {
                "jump"
            } else {
                "fall"
            }
        }
        Outcome::Running if entity.moved.abs().max_element() > CELL / 400 => "run",
        Outcome::Running if entity.moved == IVec2::ZERO && climbs() => "climb",
        _ => "idle",
    }
}

impl Running<'_> {
    /// Where the entity's foot is at this moment, in a 3D level.
    pub fn foot(&self, entity: &Entity) -> Vec3 {
        let behind = if self.animator.has_stopped() { 0.0 } else { 1.0 - self.blend };
        let dip = self.animator.gait(entity.id, &mut 0).map_or(0.0, |gait| gait.dip(self.blend));
        self.position(entity).extend((entity.position.z as f32 - entity.velocity.z as f32 * behind) / CELL as f32 - dip)
    }

    /// Calls `add` with each model of each entity.
    pub(super) fn each_standing(
        &self,
        stock: &mut Stock,
        supplies: &mut Supplies<'_>,
        mut add: impl FnMut(&Entity, Standing),
    ) {
        let (rules, mut object) = (self.rules, Object::new(ObjectId::derived(""), "", Vec2::ZERO));
        let (spawned, openings) = (object.clone(), Openings::default());
        for entity in self.state.all_entities(rules) {
            let placed = rules.placed(entity.id);
            let (own, layer) = (
                placed.map_or(&spawned, |placed| &placed.object),
                placed.and_then(|placed| rules.level.layer(placed.layer)),
            );
            let appearance = layer.map(|layer| rules.level.appearance(layer)).unwrap_or_default();
            if own.visible && appearance.visible {
                (object.at, object.angle) = (self.foot(entity), Vec2::Y.angle_to(entity.direction()).to_degrees());
                (object.size, object.tilt, object.scale, object.tint, object.opacity) =
                    (own.size, own.tilt, own.scale, own.tint, own.opacity);
                object.model.clone_from(&own.model);
                object.texture.clone_from(&own.texture);
                let (kind, tint): (_, Color) =
                    (&rules.kinds[entity.kind].schema, faded(appearance.tint, appearance.opacity));
                stock.stand(supplies, &object, Some(kind), &openings, tint, |standing| add(entity, standing));
            }
        }
    }
}
