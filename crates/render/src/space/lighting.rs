//! The numbers that light one frame.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec2, Vec3, Vec4, Vec4Swizzles};
use playproof_level::{
    Block, Space,
    model::{Light, Volume},
};
use playproof_sim::drawing::scatter;

use super::{
    eye::Sight,
    programs::Effort,
    zones::{OUTDOORS, Zones},
};

/// The shader has the same fields, and says what each holds.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Numbers {
    matrix: Mat4,
    pub sunward: Mat4,
    eye: Vec4,
    axes: [Vec4; 3],
    sun: Vec4,
    sunlight: Vec4,
    sky: Vec4,
    horizon: Vec4,
    wind: Vec4,
    pub player: Vec4,
    pub shelter: [Vec4; 2],
    pub shafts: Vec4,
    standoff: Vec4,
    lights: [[Vec4; 4]; Effort::MOST_LIGHTS],
}

impl Numbers {
    pub fn new(sight: &Sight, space: &Space, effort: Effort, seconds: f32) -> Self {
        let (eye, viewport) = (sight.eye, sight.viewport.as_vec2());
        let corner = eye.ray(viewport, viewport.with_y(0.0)).way;
        let half = Vec2::new(corner.dot(eye.right()), corner.dot(eye.up())) / corner.dot(eye.forward());
        let sun = sight.matrix * space.sun.extend(0.0);
        // Rays thin out as the sun leaves the view, and are gone before it is beside the eye.
        let facing = ((space.sun.dot(eye.forward()) - 0.25) / 0.5).clamp(0.0, 1.0) * f32::from(!sight.is_plan);
        let on_screen = sun.xy() / sun.w.max(0.1) * Vec2::new(0.5, -0.5) + 0.5;
        let daylight = (space.sun.z * 30.0 + 1.0).clamp(0.0, 1.0);
        let (focus, reach) = match sight.is_plan {
            true => (eye.at.with_z(0.0), 1.5 / sight.matrix.x_axis.x.min(-sight.matrix.y_axis.y)),
            false if sight.standoff > 0.0 => (sight.focus(), sight.standoff.max(16.0).log2().ceil().exp2()),
            false => (eye.at + eye.forward() * effort.shadow_reach * 0.6, effort.shadow_reach),
        };
        Self {
            matrix: sight.matrix,
            sunward: sunward(space.sun, focus, reach),
            eye: eye.at.extend(seconds),
            axes: [eye.right().extend(half.x), eye.up().extend(half.y), eye.forward().extend(0.0)],
            sun: space.sun.extend(2.0 * reach / effort.shadow_side as f32),
            sunlight: (space.sunlight * daylight).extend(space.exposure),
            sky: space.sky.extend(space.ambient),
            horizon: space.horizon.extend(if sight.is_plan { 0.0 } else { space.fog.recip() }),
            wind: Vec4::new(
                space.wind.x,
                space.wind.y,
                if sight.is_plan || sight.standoff > 0.0 { 1e6 } else { effort.plant_reach },
                space.indoors,
            ),
            shafts: on_screen.extend(space.shafts * facing * facing * daylight).extend(viewport.x / viewport.y),
            standoff: Vec4::X * sight.standoff,
            ..Self::zeroed()
        }
    }

    /// A light stays within its own cell, since it casts no shadows.
    pub fn set_lights(&mut self, lights: impl Iterator<Item = (Vec3, Light)>, zones: &Zones) {
        for (slot, (at, light)) in self.lights.iter_mut().zip(lights) {
            let (time, seed) = (self.eye.w * 9.0, u64::from(at.dot(Vec3::new(7.0, 13.0, 3.0)).to_bits()) << 24);
            let [before, after] = [0, 1].map(|next| scatter(seed + time as u64 + next));
            let strength = light.strength * (1.0 - light.flicker * (before + (after - before) * time.fract()));
            let (point, range) = (Volume { min: at, max: at }, light.range.unwrap_or(0.0));
            let within = match zones.around(point).1 {
                OUTDOORS => point.grown(range),
                cell => zones.cell(cell).bounds.grown(-Block::THICKNESS),
            };
            *slot = [
                at.extend(range),
                (light.color * strength).extend(0.0),
                within.min.extend(0.0),
                within.max.extend(0.0),
            ];
            self.axes[2].w += 1.0;
        }
    }
}

/// Into the shadow map. It moves by a whole number of its texels, and seldom, so that edges do not crawl.
fn sunward(sun: Vec3, focus: Vec3, reach: f32) -> Mat4 {
    const DEPTH: f32 = 400.0;
    let (across, step) = (sun.cross(Vec3::Z).normalize_or(Vec3::X), reach / 8.0);
    let row = |axis: Vec3| axis.extend(-(axis.dot(focus) / step).round() * step);
    Mat4::from_cols(row(across) / reach, row(across.cross(sun)) / reach, row(sun) / DEPTH + Vec4::W / 2.0, Vec4::W)
        .transpose()
}
