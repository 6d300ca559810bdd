//! What a ray from the pointer meets.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use glam::{Affine3A, Vec3};
use playproof_level::{
    Block, Game, Layer, Object, Openings,
    model::{Ray, Volume},
};

use crate::{Editor, edit::layers};

/// A thing that has no shape, or none worth aiming at, is picked by this box.
const KNOB: Volume = Volume { min: Vec3::splat(-0.3), max: Vec3::splat(0.3) };

/// The box around each object, kept for as long as its layer and the game stay as they are.
#[derive(Default)]
pub(super) struct Index(RefCell<Option<Rc<Boxes>>>);

pub(super) struct Boxes {
    game: Arc<Game>,
    pub layers: Vec<(Arc<Layer>, Rc<Contents>)>,
    pub openings: Openings,
}

pub(super) struct Contents {
    pub volumes: Vec<Volume>,
    /// The positions in the layer of the objects that are more than scenery.
    pub special: Vec<usize>,
}

pub struct Hit {
    pub object: Arc<Object>,
    pub layer: playproof_level::LayerId,
    pub distance: f32,
}

impl Editor {
    pub(super) fn boxes(&self) -> Rc<Boxes> {
        let (level, game, mut kept) = (self.document.level(), &self.program.game, self.space.index.0.borrow_mut());
        let old = kept.take().filter(|old| Arc::ptr_eq(&old.game, game));
        let is_current = |old: &Rc<Boxes>| {
            old.layers.iter().map(|(layer, _)| Arc::as_ptr(layer)).eq(super::shown_layers(level).map(Arc::as_ptr))
        };
        let contents = |layer: &Arc<Layer>| {
            let known = old.iter().flat_map(|old| &old.layers).find(|(own, _)| Arc::ptr_eq(own, layer));
            known.cloned().unwrap_or_else(|| {
                let objects = layer.objects();
                let is_special = |index: &usize| !objects[*index].kind.is_empty() || self.is_unseen(&objects[*index]);
                let volumes = objects.iter().map(|object| self.volume_of(object)).collect();
                (layer.clone(), Rc::new(Contents { volumes, special: (0..objects.len()).filter(is_special).collect() }))
            })
        };
        let fresh = || Boxes {
            game: game.clone(),
            layers: super::shown_layers(level).map(contents).collect(),
            openings: Openings::of(level),
        };
        kept.insert(old.clone().filter(is_current).unwrap_or_else(|| Rc::new(fresh()))).clone()
    }

    /// Whether the game draws nothing for it.
    pub(super) fn is_unseen(&self, object: &Object) -> bool {
        let kind = self.kind(&object.kind);
        object
            .model_name(kind)
            .is_none_or(|model| matches!(Block::named(model), Some(Block::Portal | Block::Cell | Block::Light)))
    }

    /// The object's box in its own axes, and the way from those into the level.
    pub(super) fn own_volume(&self, object: &Object) -> (Volume, Affine3A) {
        let kind = self.kind(&object.kind);
        match (
            object.block(kind),
            object.model_name(kind).and_then(|name| playproof_level::model::file_of(name).and(Some(name))),
        ) {
            (Some(Block::Light), _) => (KNOB, Affine3A::from_translation(object.at)),
            (_, Some(name)) => {
                let bounds = self.program.game.models.prop(name).map(|prop| prop.bounds).ok();
                (bounds.filter(|bounds| !bounds.is_empty()).unwrap_or(Volume::UNIT), object.placement())
            }
            _ => (Volume::UNIT, object.box_placement(kind)),
        }
    }

    pub fn volume_of(&self, object: &Object) -> Volume {
        let (own, placement) = self.own_volume(object);
        own.placed(&placement)
    }

    pub(super) fn selection_volume(&self) -> Volume {
        self.document.selected().map(|object| self.volume_of(object)).fold(Volume::EMPTY, Volume::union)
    }

    /// The box of the one cell that is shown, with room for its portals.
    pub(super) fn isolated(&self) -> Option<Volume> {
        Some(self.volume_of(self.document.level().object(self.space.looks.only?)?).grown(0.3))
    }

    /// The nearest object that may be selected.
    pub fn object_along(&self, ray: &Ray) -> Option<Hit> {
        let level = self.document.level();
        self.first_along(ray, &|layer, _| !layers::is_locked(level, layer))
    }

    /// Where a thing would be set down: on the nearest of the `wanted` scenery that stops bodies, or else at height 0.
    pub fn ground_along(&self, ray: &Ray, wanted: &dyn Fn(&Object) -> bool) -> Option<Vec3> {
        let is_plant = |name: &str| self.program.game.models.prop(name).is_ok_and(|prop| prop.sways);
        let is_ground = |_: &Layer, object: &Object| {
            object.kind.is_empty()
                && !self.is_unseen(object)
                && wanted(object)
                && !object.model.as_deref().is_some_and(is_plant)
        };
        let level_ground = || ray.meets_plane(Vec3::ZERO, Vec3::Z).filter(|at| at.distance(ray.from) < 500.0);
        self.first_along(ray, &is_ground).map(|hit| ray.at(hit.distance)).or_else(level_ground)
    }

    /// The place of the object nearest to a position on the plan, or the top of the ground there.
    pub(crate) fn raised(&self, position: glam::Vec2) -> Vec3 {
        let there = self.document.level().objects().find(|object| object.at.truncate().distance(position) < 0.01);
        let from_above = Ray { from: position.extend(400.0), way: Vec3::NEG_Z };
        there
            .map(|object| object.at)
            .or_else(|| self.ground_along(&from_above, &|_| true))
            .unwrap_or(position.extend(0.0))
    }

    fn first_along(&self, ray: &Ray, wanted: &dyn Fn(&Layer, &Object) -> bool) -> Option<Hit> {
        let (boxes, isolated) = (self.boxes(), self.isolated());
        let mut crossed: Vec<(f32, &Layer, &Arc<Object>)> = Vec::new();
        for (layer, contents) in &boxes.layers {
            let shown = contents
                .volumes
                .iter()
                .zip(layer.objects())
                .filter(|(volume, _)| isolated.is_none_or(|cell| cell.holds(volume.centre())));
            crossed.extend(shown.filter_map(|(volume, object)| Some((ray.through(*volume)?.0, &**layer, object))));
        }
        crossed.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut nearest: Option<Hit> = None;
        for (enters, layer, object) in crossed {
            let limit = nearest.as_ref().map_or(f32::MAX, |hit| hit.distance);
            if enters > limit {
                break;
            }
            let distance = wanted(layer, object).then(|| self.meets(ray, object, &boxes.openings)).flatten();
            let nearer = distance.filter(|distance| *distance <= limit);
            nearest = nearer.map(|distance| Hit { object: object.clone(), layer: layer.id, distance }).or(nearest);
        }
        nearest
    }

    fn meets(&self, ray: &Ray, object: &Object, openings: &Openings) -> Option<f32> {
        let (kind, (own, placement)) = (self.kind(&object.kind), self.own_volume(object));
        let enters = |own: Volume, placement: Affine3A| {
            Some(ray.placed(&placement.inverse()).through(own)?.0).filter(|at| *at > 0.0)
        };
        match object.block(kind) {
            Some(Block::Cell) => return enters(KNOB, Affine3A::from_translation(object.at)),
            // Keys and guards are thin, and rungs are far apart.
            block if kind.is_some() || self.is_unseen(object) || block == Some(Block::Ladder) => {
                return enters(own, placement);
            }
            _ => {}
        }
        let looks = self.space.looks;
        let is_open = object.block(kind) == Some(Block::Room) && (!looks.has_roofs || looks.only.is_some());
        let lid = object.at.z + (object.extent(kind).z - Block::THICKNESS) * object.scale.z - 0.01;
        let mut distances = Vec::new();
        object.pieces(kind, openings, |piece| match self.program.game.models.prop(&piece.model) {
            _ if is_open && piece.placement.translation.z > lid => {}
            Ok(prop) if !prop.bounds.is_empty() => {
                distances.extend(prop.meets(&ray.placed(&piece.placement.inverse())))
            }
            _ => distances.extend(enters(own, placement)),
        });
        distances.into_iter().min_by(f32::total_cmp)
    }
}
