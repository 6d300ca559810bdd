//! A plan of where a level is indoors, so that daylight fades past a doorway.

use glam::{Vec2, Vec3, Vec4};
use image::{Rgba, RgbaImage};
use playproof_level::{Block, model::Volume};

use super::zones::{OUTDOORS, Zone, Zones};

const TEXELS_A_CELL: f32 = 4.0;
const LARGEST_SIDE: f32 = 1024.0;
/// How far in from an opening it is wholly indoors, in cells.
const DUSK: f32 = 6.0;

/// Red is how far indoors a place is, and green and blue the heights between which that holds.
pub(super) struct Shelter {
    pub texels: RgbaImage,
    /// The corner of the box that it covers, and one over its size.
    pub frame: [Vec4; 2],
}

impl Shelter {
    pub fn of(zones: &Zones) -> Self {
        let all = zones.cells.iter().map(|cell| cell.bounds).reduce(Volume::union).unwrap_or(Volume::UNIT).grown(1.0);
        let size = (all.size().truncate() * TEXELS_A_CELL).min(Vec2::splat(LARGEST_SIDE)).as_uvec2();
        let mut texels = RgbaImage::from_pixel(size.x, size.y, Rgba([0, 0, 255, 0]));
        let mut cover = |volume: Volume, depth: &dyn Fn(Vec3) -> Option<f32>| {
            let [low, high] = [volume.min, volume.max].map(|corner| (corner - all.min) / all.size());
            let [first, last] = [low, high].map(|share| (share.truncate() * size.as_vec2()).as_uvec2().min(size - 1));
            for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
                let share = (Vec2::new(x as f32, y as f32) + 0.5) / size.as_vec2();
                let Some(depth) = depth((all.min.truncate() + share * all.size().truncate()).extend(volume.centre().z))
                else {
                    continue;
                };
                let (Rgba([known, bottom, top, is_set]), byte) =
                    (&mut texels[(x, y)], |share: f32| (share * 255.0).round() as u8);
                (*bottom, *top) = if *is_set == 0 {
                    (byte(low.z), byte(high.z))
                } else {
                    (byte(low.z).min(*bottom), byte(high.z).max(*top))
                };
                (*known, *is_set) = (byte(depth).max(*known), 255);
            }
        };
        for (cell, zone) in zones.cells.iter().zip(1 as Zone..) {
            let openings =
                zones.portals.iter().filter(|portal| portal.joins.contains(&zone) && portal.joins.contains(&OUTDOORS));
            let openings: Vec<Vec2> = openings.map(|portal| portal.bounds.centre().truncate()).collect();
            let inside = cell.own.grown(-Block::THICKNESS / 4.0);
            cover(cell.bounds, &|at| {
                let nearest =
                    openings.iter().map(|opening| opening.distance(at.truncate())).fold(DUSK, f32::min) / DUSK;
                inside.holds(cell.inward.transform_point3(at)).then_some(nearest * (2.0 - nearest))
            });
        }
        for portal in zones.portals.iter().filter(|portal| !portal.joins.contains(&OUTDOORS)) {
            cover(portal.bounds, &|_| Some(1.0));
        }
        Self { texels, frame: [all.min.extend(0.0), all.size().recip().extend(0.0)] }
    }
}
