//! Where a 3D level is seen from.

use glam::{Mat4, UVec2, Vec2, Vec3, Vec4, Vec4Swizzles};
use playproof_level::{
    cutscene::Stand,
    model::{Ray, Volume},
};

use crate::{Camera, quad::Bounds};

/// Nothing nearer than this is drawn, in cells.
pub(super) const NEAR: f32 = 0.08;
/// The cotangent of half the height of the view, which is 55 degrees.
const ZOOM: f32 = 1.92;

/// Angles are radians.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Eye {
    pub at: Vec3,
    /// Clockwise from north, which is less y.
    pub yaw: f32,
    /// Below the horizon.
    pub pitch: f32,
    /// What it sees is turned clockwise by this.
    pub roll: f32,
    /// How many times its magnification is doubled.
    pub closer: f32,
}

impl Eye {
    /// Short of straight up or down.
    pub const STEEPEST: f32 = 1.55;

    /// Looking at `focus` from so far away.
    pub fn orbiting(focus: Vec3, yaw: f32, pitch: f32, distance: f32) -> Self {
        let turned = Self { at: focus, yaw, pitch, ..Self::default() };
        Self { at: focus - turned.forward() * distance, ..turned }
    }

    /// From the front and above, with all of the box in view.
    pub fn showing(volume: Volume) -> Self {
        let volume = if volume.is_empty() { Volume::UNIT } else { volume };
        Self::orbiting(volume.centre(), -0.55, 0.5, (volume.size().length() * 1.1).max(0.4))
    }

    pub fn of_stand(stand: Stand) -> Self {
        let way = (stand.look - stand.from).normalize_or(Vec3::NEG_Y);
        let pitch = (-way.z).asin().clamp(-Self::STEEPEST, Self::STEEPEST);
        Self { at: stand.from, yaw: way.x.atan2(-way.y), pitch, roll: 0.0, closer: stand.zoom.log2() }
    }

    fn zoom(&self) -> f32 {
        ZOOM * self.closer.exp2()
    }

    /// Along the ground.
    pub fn ahead(&self) -> Vec2 {
        Vec2::from_angle(self.yaw).rotate(Vec2::NEG_Y)
    }

    pub fn forward(&self) -> Vec3 {
        (self.ahead() * self.pitch.cos()).extend(-self.pitch.sin())
    }

    pub fn right(&self) -> Vec3 {
        let level = self.ahead().perp().extend(0.0);
        level * self.roll.cos() + self.forward().cross(level) * self.roll.sin()
    }

    pub fn up(&self) -> Vec3 {
        self.forward().cross(self.right())
    }

    /// Into clip space, where depth is 1 at [`NEAR`] and 0 at no end of distance. A tall view keeps its width.
    pub fn matrix(&self, viewport: Vec2) -> Mat4 {
        let scale = self.zoom() * viewport.min_element() / viewport;
        let row = |axis: Vec3| axis.extend(-axis.dot(self.at));
        Mat4::from_cols(row(self.right()) * scale.x, row(self.up()) * scale.y, Vec4::W * NEAR, row(self.forward()))
            .transpose()
    }

    /// Through a pixel, counted from the top left corner. It is one long.
    pub fn ray(&self, viewport: Vec2, pixel: Vec2) -> Ray {
        let offset = (2.0 * pixel - viewport) / (self.zoom() * viewport.min_element());
        Ray { from: self.at, way: (self.forward() + self.right() * offset.x - self.up() * offset.y).normalize() }
    }

    /// The pixels of the ends of a line, less the part that is behind the eye.
    pub fn line_on_screen(&self, viewport: Vec2, ends: [Vec3; 2]) -> Option<[Vec2; 2]> {
        let matrix = self.matrix(viewport);
        let [a, b] = ends.map(|end| matrix * end.extend(1.0));
        let cut = |own: Vec4, other: Vec4| {
            if own.w < NEAR { own.lerp(other, (NEAR - own.w) / (other.w - own.w)) } else { own }
        };
        let pixel = |clip: Vec4| (clip.xy() / clip.w * Vec2::new(1.0, -1.0) + 1.0) / 2.0 * viewport;
        (a.w.max(b.w) >= NEAR).then(|| [cut(a, b), cut(b, a)].map(pixel))
    }

    pub fn to_screen(&self, viewport: Vec2, point: Vec3) -> Option<Vec2> {
        self.line_on_screen(viewport, [point; 2]).map(|[pixel, _]| pixel)
    }

    /// The cells that one pixel covers at this point.
    pub fn pixel_at(&self, viewport: Vec2, point: Vec3) -> f32 {
        2.0 * (point - self.at).dot(self.forward()).max(NEAR) / (self.zoom() * viewport.min_element())
    }
}

/// An [`Eye`] on a target, or a view straight down with no perspective.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Sight {
    pub eye: Eye,
    pub matrix: Mat4,
    pub viewport: UVec2,
    pub is_plan: bool,
    /// How far ahead what matters begins. Fog, shadows and lights count from there.
    pub standoff: f32,
}

/// All of a target, in clip space.
pub(super) const WHOLE: Bounds = Bounds { min: Vec2::NEG_ONE, max: Vec2::ONE };

impl Sight {
    pub fn of(eye: Eye, viewport: UVec2) -> Self {
        Self { eye, matrix: eye.matrix(viewport.max(UVec2::ONE).as_vec2()), viewport, is_plan: false, standoff: 0.0 }
    }

    /// What a flat level's camera would show, with cells of this many art pixels.
    pub fn plan(camera: &Camera, cell: Vec2) -> Self {
        let (centre, scale) = (camera.centre / cell, 2.0 * camera.zoom * cell / camera.viewport.as_vec2());
        let rows = [
            [scale.x, 0.0, 0.0, -scale.x * centre.x],
            [0.0, -scale.y, 0.0, scale.y * centre.y],
            [0.0, 0.0, 0.0005, 0.5],
            [0.0, 0.0, 0.0, 1.0],
        ];
        let eye = Eye { at: centre.extend(1000.0), yaw: 0.0, pitch: std::f32::consts::FRAC_PI_2, ..Eye::default() };
        Self {
            eye,
            matrix: Mat4::from_cols_array_2d(&rows).transpose(),
            viewport: camera.viewport,
            is_plan: true,
            standoff: 0.0,
        }
    }

    /// For a level in relief: its plane lies on the target just as the camera has it, and is then turned.
    pub fn facing(camera: &Camera, cell: Vec2, roll: f32) -> Self {
        let (centre, eye) = (camera.centre / cell, Eye { roll, closer: 0.6, ..Eye::default() });
        let standoff = eye.zoom() * camera.viewport.min_element() as f32 / (2.0 * camera.zoom * cell.x);
        Self { standoff, ..Self::of(Eye { at: Vec3::new(centre.x, standoff, -centre.y), ..eye }, camera.viewport) }
    }

    pub(super) fn focus(&self) -> Vec3 {
        self.eye.at + self.eye.forward() * self.standoff
    }

    /// The part of the target that a box may cover.
    pub(super) fn window(&self, corners: [Vec3; 8]) -> Option<Bounds> {
        let clips = corners.map(|corner| self.matrix * corner.extend(1.0));
        let edges = (0..8).flat_map(|from| [1, 2, 4].map(|bit| (clips[from], clips[from ^ bit])));
        let ends = edges.filter(|(own, other)| own.w.max(other.w) > NEAR / 2.0).map(|(own, other)| {
            let end = if own.w < NEAR / 2.0 { own.lerp(other, (NEAR / 2.0 - own.w) / (other.w - own.w)) } else { own };
            Bounds { min: end.xy() / end.w - 0.01, max: end.xy() / end.w + 0.01 }
        });
        ends.reduce(Bounds::union)
    }
}

/// The four sides of what is seen through a window.
#[derive(Clone, Copy)]
pub(super) struct Frustum([Vec4; 4]);

impl Frustum {
    pub fn new(matrix: &Mat4, window: Bounds) -> Self {
        let [x, y, w] = [0, 1, 3].map(|row| matrix.row(row));
        Self([x - w * window.min.x, w * window.max.x - x, y - w * window.min.y, w * window.max.y - y])
    }

    #[inline]
    pub fn meets(&self, volume: Volume) -> bool {
        let (centre, half) = (volume.centre().extend(1.0), volume.size() / 2.0);
        self.0.iter().all(|side| side.dot(centre) + side.xyz().abs().dot(half) >= 0.0)
    }
}
