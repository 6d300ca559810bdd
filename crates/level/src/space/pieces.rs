//! An object as the models that stand for it: mostly one, and for a room its walls, less their openings.

use std::borrow::Cow;

use glam::{Affine3A, Vec3};
use rustc_hash::FxHashMap;

use super::Block;
use crate::{
    KindSchema, Level, Object,
    model::{Volume, turned},
};

/// The height of a step of stairs, and from rung to rung.
const STEP: f32 = 0.25;
const RUNG: f32 = 0.35;

pub struct Piece<'a> {
    /// What to ask [`crate::model::Models`] for.
    pub model: Cow<'a, str>,
    pub placement: Affine3A,
}

impl Object {
    /// Its own model, or else its kind's.
    #[inline]
    pub fn model_name<'a>(&'a self, kind: Option<&'a KindSchema>) -> Option<&'a str> {
        self.model.as_deref().or(kind.and_then(|kind| kind.model.as_deref()))
    }

    #[inline]
    pub fn block(&self, kind: Option<&KindSchema>) -> Option<Block> {
        Block::named(self.model_name(kind)?)
    }

    /// Its box before `scale`. A model of its own is as large as it is, whatever this says.
    pub fn extent(&self, kind: Option<&KindSchema>) -> Vec3 {
        let usual = kind.map(|kind| kind.size.extend(kind.height));
        let usual = usual.or(self.block(kind).map(Block::usual_size)).unwrap_or(Vec3::ONE);
        self.size.map_or(usual, |size| if size.z == 0.0 { size.with_z(usual.z) } else { size })
    }

    /// From its own axes, in which it stands on the origin and faces more y, to the level's.
    pub fn placement(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, turned(self.tilt.extend(self.angle)), self.at)
    }

    /// Sets its `angle` and `tilt`.
    pub fn set_turn(&mut self, turn: glam::Quat) {
        let (z, y, x) = turn.to_euler(glam::EulerRot::ZYX);
        let [z, y, x] = [z, y, x].map(|radians| (radians.to_degrees() * 100.0).round() / 100.0 + 0.0);
        (self.angle, self.tilt) = (z, glam::Vec2::new(x, y));
    }

    /// From [`Volume::UNIT`] to its box in the level. A room's floor lies below its position.
    pub fn box_placement(&self, kind: Option<&KindSchema>) -> Affine3A {
        self.placement() * onto(self.own_box(kind))
    }

    fn own_box(&self, kind: Option<&KindSchema>) -> Volume {
        let (extent, below) =
            (self.extent(kind), if self.block(kind) == Some(Block::Room) { Block::THICKNESS } else { 0.0 });
        Volume { min: Volume::UNIT.min * extent - Vec3::Z * below, max: Volume::UNIT.max * extent }
    }

    /// What is seen of it.
    pub fn pieces<'a>(&'a self, kind: Option<&'a KindSchema>, openings: &Openings, mut add: impl FnMut(Piece<'a>)) {
        let (Some(name), placement) = (self.model_name(kind), self.placement()) else { return };
        let Some(block) = Block::named(name) else { return add(Piece { model: name.into(), placement }) };
        let whole = self.own_box(kind);
        let steps =
            |each: f32| format!("{} {}", block.word(), (whole.max.z * self.scale.z.abs() / each).ceil().max(1.0));
        let (model, mut boxes): (Cow<'a, str>, _) = match block {
            Block::Portal | Block::Cell | Block::Light => return,
            Block::Stairs => (steps(STEP).into(), vec![whole]),
            Block::Ladder => (steps(RUNG).into(), vec![whole]),
            Block::Room => ("box".into(), whole.less(whole.grown(-Block::THICKNESS))),
            Block::Box | Block::Ramp | Block::Cylinder => (block.word().into(), vec![whole]),
        };
        if matches!(block, Block::Room | Block::Box) && kind.is_none() {
            for opening in openings.near(whole.placed(&placement)) {
                let hole = Volume::UNIT.placed(&(placement.inverse() * *opening));
                boxes = boxes.into_iter().flat_map(|each| each.less(hole)).take(256).collect();
            }
        }
        boxes.into_iter().for_each(|each| add(Piece { model: model.clone(), placement: placement * onto(each) }));
    }

    /// What stops bodies, for an object that is scenery.
    pub fn colliders<'a>(&'a self, openings: &Openings, mut add: impl FnMut(Piece<'a>)) {
        match self.collision.as_deref() {
            Some(other) if other.eq_ignore_ascii_case("none") => {}
            Some(other) => add(Piece { model: other.into(), placement: self.placement() }),
            None if self.block(None) == Some(Block::Ladder) => {}
            None => self.pieces(None, openings, add),
        }
    }
}

fn onto(volume: Volume) -> Affine3A {
    Affine3A::from_translation(volume.foot()) * Affine3A::from_scale(volume.size())
}

/// A level's portals, as boxes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Openings {
    pub boxes: Vec<Affine3A>,
    /// By the square of the plan that each one's middle is in.
    by_square: FxHashMap<[i32; 2], Vec<usize>>,
    widest: f32,
}

impl Openings {
    const SQUARE: f32 = 16.0;

    pub fn of(level: &Level) -> Self {
        let mut all = Self::default();
        for portal in level.objects().filter(|object| object.block(None) == Some(Block::Portal)) {
            let placement = portal.box_placement(None);
            all.widest = all.widest.max(Volume::UNIT.placed(&placement).size().max_element());
            all.by_square.entry(Self::square(portal.at)).or_default().push(all.boxes.len());
            all.boxes.push(placement);
        }
        all
    }

    fn square(at: Vec3) -> [i32; 2] {
        (at.truncate() / Self::SQUARE).floor().as_ivec2().to_array()
    }

    /// Those whose bounds overlap `volume`, in file order.
    fn near(&self, volume: Volume) -> impl Iterator<Item = &Affine3A> {
        let wide = volume.grown(self.widest);
        let ([left, top], [right, bottom]) = (Self::square(wide.min), Self::square(wide.max));
        let mut found: Vec<usize> =
            if (wide.size().truncate() / Self::SQUARE + 1.0).element_product() < self.boxes.len() as f32 {
                let squares = (top..=bottom).flat_map(|y| (left..=right).map(move |x| [x, y]));
                squares.filter_map(|square| self.by_square.get(&square)).flatten().copied().collect()
            } else {
                (0..self.boxes.len()).collect()
            };
        found.sort_unstable();
        found.into_iter().map(|index| &self.boxes[index]).filter(move |each| Volume::UNIT.placed(each).overlaps(volume))
    }
}
