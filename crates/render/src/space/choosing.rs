//! Chooses the clusters that are drawn, and gathers their instances into one list on the device.

use glam::Vec3;
use playproof_level::model::Volume;
use rustc_hash::FxHashMap;

use super::{
    Viewing,
    eye::{Frustum, Sight, WHOLE},
    passes::Batch,
    scenery::{Cluster, Instance, Look, Scenery},
    zones::{OUTDOORS, Zone, Zones},
};
use crate::gpu::{self, Gpu};

/// What stands in a cell casts a shadow of the sun only if the eye is this near to the cell.
const NEAR_CELL: f32 = 6.0;
/// Plants smaller than this cast none.
const SMALL_PLANT: f32 = 1.2;

/// The zones to draw, and through which part of a target.
pub(super) struct Choice {
    pub windows: FxHashMap<Zone, Frustum>,
    only: Option<Zone>,
    roofless: bool,
    eye: Vec3,
    plant_reach: f32,
    least_plant: f32,
}

pub(super) fn distance(volume: Volume, point: Vec3) -> f32 {
    point.max(volume.min).min(volume.max).distance(point)
}

impl Choice {
    pub fn seen(zones: &Zones, sight: &Sight, viewing: &Viewing<'_>, plant_reach: f32) -> Self {
        let only = viewing
            .only
            .and_then(|id| zones.cells.iter().position(|cell| cell.id == id))
            .map(|index| index as Zone + 1);
        let roofless = viewing.roofless || sight.is_plan || only.is_some();
        let windows = match only {
            Some(only) => [(only, WHOLE)].into_iter().collect(),
            None if (roofless && viewing.culled_for.is_none()) || viewing.all_cells => {
                (0..=zones.cells.len() as Zone).map(|zone| (zone, WHOLE)).collect()
            }
            None => zones.seen(sight),
        };
        let windows = windows.into_iter().map(|(zone, window)| (zone, Frustum::new(&sight.matrix, window))).collect();
        Self {
            windows,
            only,
            roofless,
            eye: sight.eye.at,
            plant_reach: if sight.is_plan || sight.standoff > 0.0 { 1e6 } else { plant_reach },
            least_plant: 0.0,
        }
    }

    /// It does not depend on what portals show, since a shadow may fall from anywhere.
    pub fn casting(&self, zones: &Zones, sunward: &glam::Mat4) -> Self {
        let near = zones.around(Volume { min: self.eye, max: self.eye }.grown(NEAR_CELL)).0;
        let windows = near.into_iter().chain([OUTDOORS]).map(|zone| (zone, Frustum::new(sunward, WHOLE))).collect();
        Self { windows, least_plant: SMALL_PLANT, plant_reach: 1e6, ..*self }
    }

    pub fn shows(&self, zones: &Zones, bounds: Volume) -> bool {
        let (from, home) = zones.around(bounds);
        self.only.is_none_or(|only| only == home)
            && from.iter().any(|zone| self.windows.get(zone).is_some_and(|window| window.meets(bounds)))
    }

    fn takes(&self, cluster: &Cluster, window: &Frustum) -> bool {
        let is_lost = || {
            cluster.plant < self.least_plant || distance(cluster.bounds, self.eye) > cluster.plant * self.plant_reach
        };
        !((cluster.plant > 0.0 && is_lost()) || (cluster.is_lid && self.roofless))
            && self.only.is_none_or(|only| only == cluster.home)
            && window.meets(cluster.bounds)
    }
}

#[derive(Default)]
pub(super) struct Gathered {
    /// Each cluster's look, its layer and its place there. Sorted, so that what lies in one plane keeps its order.
    chosen: Vec<(Look, u32, u32)>,
    list: Option<wgpu::Buffer>,
    instances: Vec<Instance>,
    pub batches: Vec<Batch>,
}

impl Gathered {
    pub fn forget(&mut self) {
        self.chosen.clear();
        self.batches.clear();
    }

    /// Gives whether anything is other than it was.
    pub fn update(&mut self, gpu: &Gpu, layers: &[Scenery], choice: &Choice) -> bool {
        let mut chosen = Vec::with_capacity(self.chosen.len());
        for (layer, number) in layers.iter().zip(0..) {
            for (zone, window) in &choice.windows {
                let clusters = layer.by_zone[*zone as usize]
                    .clusters
                    .iter()
                    .map(|index| (&layer.clusters[*index as usize], *index));
                chosen.extend(
                    clusters
                        .filter(|(cluster, _)| choice.takes(cluster, window))
                        .map(|(cluster, index)| (cluster.look, number, index)),
                );
            }
        }
        chosen.sort_unstable();
        chosen.dedup();
        if chosen == self.chosen && !chosen.is_empty() {
            return false;
        }
        self.instances.clear();
        let mut runs = Vec::new();
        for alike in chosen.chunk_by(|a, b| a.0 == b.0) {
            let start = self.instances.len() as u32;
            alike.iter().for_each(|(_, layer, index)| {
                self.instances.extend_from_slice(&layers[*layer as usize].clusters[*index as usize].instances)
            });
            runs.push((alike[0].0, start..self.instances.len() as u32));
        }
        let list = gpu::fill(&gpu.device, &gpu.queue, &mut self.list, wgpu::BufferUsages::VERTEX, &self.instances);
        self.batches = runs
            .into_iter()
            .map(|(look, instances)| Batch { look, list: list.clone(), instances, posed: None })
            .collect();
        self.chosen = chosen;
        true
    }
}
