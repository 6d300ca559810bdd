//! A layer's objects, sorted once into clusters that are drawn or left out whole.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, IVec2, Mat4, Vec3, Vec4};
use playproof_level::{
    Appearance, Block, Color, KindSchema, Layer, Object, Openings,
    model::{Light, Prop, Volume},
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{
    stock::{ShapeId, Stock, Supplies},
    zones::{OUTDOORS, Zone, Zones},
};
use crate::{Authored, faded, kind_color};

/// The side of the part of the plan that one cluster covers, in cells.
const CHUNK: f32 = 8.0;

/// One use of a model. The shader has the same fields.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Instance {
    rows: [Vec4; 3],
    tint: [u8; 4],
    /// The size of a plant, which sets how it sways and from how far it shows. Otherwise 0, or less as it flashes.
    pub plant: f32,
}

impl Instance {
    pub const ATTRIBUTES: [wgpu::VertexAttribute; 5] =
        wgpu::vertex_attr_array![5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Unorm8x4, 9 => Float32];
}

/// A model where it stands.
#[derive(Clone)]
pub(super) struct Standing {
    pub look: Look,
    pub prop: Arc<Prop>,
    pub placement: Affine3A,
    pub instance: Instance,
    pub bounds: Volume,
}

/// What instances must share to be drawn together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Look {
    pub is_faded: bool,
    pub shape: ShapeId,
    pub is_mirrored: bool,
}

/// What those of a cluster share: look, part of the plan, the zones that show them, their own, and being a ceiling.
type Likeness = (Look, IVec2, SmallVec<[Zone; 4]>, Zone, bool);

pub(super) struct Cluster {
    pub look: Look,
    pub bounds: Volume,
    /// The size of its largest plant.
    pub plant: f32,
    /// The zone that it stands in, and whether it is that room's ceiling.
    pub home: Zone,
    pub is_lid: bool,
    pub instances: Vec<Instance>,
}

/// What models give off.
#[derive(Default)]
pub(super) struct Glows {
    pub lights: Vec<(Vec3, Light)>,
    pub streams: Vec<(Vec3, String)>,
}

impl Glows {
    /// With what it is `playing`, they move with its bones.
    pub fn add(&mut self, Standing { prop, placement, .. }: &Standing, playing: Option<(&str, f32)>) {
        let (model, is_dark) = (&prop.model, prop.lights.is_empty() && prop.particles.is_empty());
        let posed = playing.filter(|_| !is_dark && !prop.moving.is_empty()).map(|(name, seconds)| {
            model.emitters(
                0..model.nodes.len(),
                &model.placements(&model.stances(super::cast::clip(model, name), seconds)),
            )
        });
        let (lights, streams) =
            posed.as_ref().map_or((&prop.lights, &prop.particles), |posed| (&posed.lights, &posed.particles));
        self.lights.extend(lights.iter().map(|(at, light)| (placement.transform_point3(*at), *light)));
        self.streams.extend(streams.iter().map(|(at, name)| (placement.transform_point3(*at), name.clone())));
    }
}

/// What is in one zone.
#[derive(Default)]
pub(super) struct Contents {
    pub clusters: Vec<u32>,
    pub glows: Glows,
    /// Those that play an animation of their own.
    pub lively: Vec<Standing>,
}

pub(super) struct Scenery {
    /// What it was made from: also whether objects of known kinds are left to their entities.
    pub source: (Arc<Layer>, Appearance, bool),
    pub clusters: Vec<Cluster>,
    pub by_zone: Vec<Contents>,
}

impl Stock {
    /// Calls `add` with each model that is seen of an object.
    pub fn stand(
        &mut self,
        supplies: &mut Supplies<'_>,
        object: &Object,
        kind: Option<&KindSchema>,
        openings: &Openings,
        tint: Color,
        mut add: impl FnMut(Standing),
    ) {
        let mut put = |model: &str, placement: Affine3A, tint: Color| {
            let (shape, prop) = self.shape(supplies, model, object.texture.as_deref());
            let size = prop.bounds.placed(&placement);
            let plant = if prop.sways { size.size().max_element() } else { 0.0 };
            let [a, b, c, _] = Mat4::from(placement).transpose().to_cols_array_2d().map(Vec4::from);
            let look =
                Look { is_faded: tint.0[3] < u8::MAX, shape, is_mirrored: placement.matrix3.determinant() < 0.0 };
            add(Standing {
                look,
                prop,
                placement,
                instance: Instance { rows: [a, b, c], tint: tint.0, plant },
                bounds: size.grown(plant.sqrt() / 2.0),
            });
        };
        let tint = faded(tint.multiply(object.tint), object.opacity);
        match kind.filter(|_| object.model_name(kind).is_none()) {
            Some(kind) if kind.sprite.is_some() => {
                put("box", object.box_placement(Some(kind)), tint.multiply(kind_color(&kind.name)))
            }
            _ => object.pieces(kind, openings, |piece| put(&piece.model, piece.placement, tint)),
        }
    }
}

impl Scenery {
    pub fn new(
        source: (Arc<Layer>, Appearance, bool),
        scene: &Authored<'_>,
        (zones, openings): (&Zones, &Openings),
        stock: &mut Stock,
        supplies: &mut Supplies<'_>,
    ) -> Self {
        let (layer, appearance, is_running) = &source;
        let mut by_zone: Vec<Contents> = (0..=zones.cells.len()).map(|_| Contents::default()).collect();
        let mut clusters: Vec<Cluster> = Vec::new();
        let mut known: FxHashMap<Likeness, usize> = FxHashMap::default();
        let tint = faded(appearance.tint, appearance.opacity);
        for object in layer.objects().iter().filter(|object| object.visible) {
            let kind =
                (!object.kind.is_empty()).then(|| scene.kinds.named(&object.kind)).flatten().map(|kind| &kind.schema);
            let block = object.block(kind);
            if kind.is_some() && *is_running {
                continue;
            }
            if block == Some(Block::Light) {
                let (_, home) = zones.around(Volume { min: object.at, max: object.at });
                by_zone[home as usize].glows.lights.push((object.at, object.light()));
            }
            stock.stand(supplies, object, kind, openings, tint, |standing| {
                let (mut from, home) = zones.around(standing.bounds);
                if block == Some(Block::Room) && !from.contains(&OUTDOORS) {
                    from.push(OUTDOORS);
                }
                by_zone[home as usize].glows.add(&standing, None);
                if *is_running && !standing.prop.moving.is_empty() && standing.prop.model.clip("idle").is_some() {
                    return by_zone[if from.len() == 1 { from[0] } else { home } as usize].lively.push(standing);
                }
                let top = object.at.z + (object.extent(kind).z - Block::THICKNESS) * object.scale.z;
                let is_lid = block == Some(Block::Room) && standing.bounds.min.z > top - 0.01;
                let chunk = (standing.bounds.centre().truncate() / CHUNK).floor().as_ivec2();
                let index = *known.entry((standing.look, chunk, from, home, is_lid)).or_insert_with_key(
                    |(look, _, from, ..)| {
                        from.iter().for_each(|zone| by_zone[*zone as usize].clusters.push(clusters.len() as u32));
                        clusters.push(Cluster {
                            look: *look,
                            bounds: Volume::EMPTY,
                            plant: 0.0,
                            home,
                            is_lid,
                            instances: Vec::new(),
                        });
                        clusters.len() - 1
                    },
                );
                let cluster = &mut clusters[index];
                (cluster.bounds, cluster.plant) =
                    (cluster.bounds.union(standing.bounds), cluster.plant.max(standing.instance.plant));
                cluster.instances.push(standing.instance);
            });
        }
        Self { source, clusters, by_zone }
    }
}
