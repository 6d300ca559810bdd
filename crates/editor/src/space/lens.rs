//! The steps between a 3D level and the viewport.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke};
use glam::{Vec2, Vec3};
use playproof_level::model::Ray;
use playproof_render::space::Eye;

use crate::viewport::view::{to_egui, to_glam};

#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub eye: Eye,
    pub rect: Rect,
}

impl Lens {
    fn size(&self) -> Vec2 {
        to_glam(self.rect.size().to_pos2())
    }

    pub fn ray(&self, point: Pos2) -> Ray {
        self.eye.ray(self.size(), to_glam(point) - to_glam(self.rect.min))
    }

    /// `None` behind the eye.
    pub fn screen(&self, at: Vec3) -> Option<Pos2> {
        self.line([at; 2]).map(|[point, _]| point)
    }

    pub fn line(&self, ends: [Vec3; 2]) -> Option<[Pos2; 2]> {
        Some(self.eye.line_on_screen(self.size(), ends)?.map(|end| to_egui(end + to_glam(self.rect.min))))
    }

    /// The cells that one point of the screen covers there.
    pub fn point_at(&self, at: Vec3) -> f32 {
        self.eye.pixel_at(self.size(), at)
    }

    /// With a dark edge, so that they show on anything.
    pub fn paint_lines(
        &self,
        painter: &Painter,
        lines: impl IntoIterator<Item = [Vec3; 2]>,
        width: f32,
        color: Color32,
    ) {
        let lines: Vec<[Pos2; 2]> = lines.into_iter().filter_map(|ends| self.line(ends)).collect();
        for stroke in [Stroke::new(width + 2.0, Color32::from_black_alpha(color.a() / 3)), Stroke::new(width, color)] {
            painter.extend(lines.iter().map(|ends| Shape::line_segment(*ends, stroke)));
        }
    }
}

/// The twelve edges of a box with these corners.
pub fn edges(corners: [Vec3; 8]) -> impl Iterator<Item = [Vec3; 2]> {
    let pairs = (0..8).flat_map(|from| [1, 2, 4].map(|bit| (from, from | bit)));
    pairs.filter(|(from, to)| from != to).map(move |(from, to)| [corners[from], corners[to]])
}

pub fn circle(centre: Vec3, axis: Vec3, radius: f32) -> impl Iterator<Item = [Vec3; 2]> {
    const SIDES: u8 = 48;
    let (across, along) = axis.any_orthonormal_pair();
    let point = move |side: u8| {
        let way = Vec2::from_angle(f32::from(side) / f32::from(SIDES) * std::f32::consts::TAU) * radius;
        centre + across * way.x + along * way.y
    };
    (0..SIDES).map(move |side| [point(side), point(side + 1)])
}
