//! The strokes that the proof's and the run's overlays are drawn with. They stand out on any art, in either theme.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, vec2};
use glam::Vec2;
use playproof_level::{Cell, CellRect, Grid, Level};

use crate::{
    space::Lens,
    theme,
    viewport::{Plane, View},
};

pub const PROVEN: Color32 = Color32::from_rgb(84, 255, 178);
pub const FAILED: Color32 = Color32::from_rgb(255, 92, 104);
pub const TIGHT: Color32 = Color32::from_rgb(255, 196, 56);
pub const REACHED: Color32 = Color32::from_rgb(112, 132, 255);
pub const PLAYED: Color32 = Color32::from_rgb(255, 150, 235);
const EDGE: Color32 = Color32::from_rgba_premultiplied(8, 12, 22, 170);
const PLATE: Color32 = Color32::from_rgb(16, 20, 34);

/// A step longer than any body can move in a tick, in cells: a script put it elsewhere.
const LEAP: f32 = 6.0;

/// A set of cells, as stretches of rows and the lines around them.
#[derive(Default)]
pub struct Region {
    stretches: Vec<[Vec2; 2]>,
    border: Vec<[Vec2; 2]>,
}

impl Region {
    pub fn new(bounds: CellRect, contains: impl Fn(Cell) -> bool) -> Self {
        let mut region = Self::default();
        let (first, end) = (bounds.origin, bounds.end());
        for row in first.y..=end.y {
            let has = |column, row| bounds.contains(Cell::new(column, row)) && contains(Cell::new(column, row));
            let corner = |column: i32, down: i32| Cell::new(column, row + down).as_vec2();
            for (left, right) in stretches(first.x, end.x, |column| has(column, row)) {
                region.stretches.push([corner(left, 0), corner(right, 1)]);
                region.border.extend([left, right].map(|side| [corner(side, 0), corner(side, 1)]));
            }
            let along = stretches(first.x, end.x, |column| has(column, row) != has(column, row - 1));
            region.border.extend(along.into_iter().map(|(left, right)| [corner(left, 0), corner(right, 0)]));
        }
        region
    }

    pub fn of_cells(cells: &[Cell]) -> Self {
        let bounds = cells.iter().map(|cell| CellRect::spanning(*cell, *cell)).reduce(CellRect::union);
        let set: rustc_hash::FxHashSet<Cell> = cells.iter().copied().collect();
        Self::new(bounds.unwrap_or_default(), |cell| set.contains(&cell))
    }
}

/// Where each unbroken stretch begins and ends.
fn stretches(first: i32, end: i32, holds: impl Fn(i32) -> bool) -> Vec<(i32, i32)> {
    let mut all: Vec<(i32, i32)> = Vec::new();
    for column in (first..end).filter(|column| holds(*column)) {
        match all.last_mut() {
            Some((_, right)) if *right == column => *right += 1,
            _ => all.push((column, column + 1)),
        }
    }
    all
}

pub struct Ink {
    pub painter: Painter,
    pub plane: Plane,
    lens: Option<Lens>,
    /// The labels so far, which later ones keep clear of.
    labels: Vec<Rect>,
}

impl Ink {
    pub fn new(painter: &Painter, plane: Plane) -> Self {
        Self { painter: painter.clone(), plane, lens: None, labels: Vec::new() }
    }

    /// For a 3D level: a sheet of glass before the lens, on which [`Self::place`] finds things.
    pub fn on_glass(painter: &Painter, lens: Lens) -> Self {
        let view = View { rect: lens.rect, ..View::default() };
        let glass = Level::new(Grid::orthogonal(glam::UVec2::splat(30)), CellRect::default());
        Self { lens: Some(lens), ..Self::new(painter, view.plane(&glass)) }
    }

    /// Where to draw what is at this position and height. What is behind the eye is far out of sight.
    pub fn place(&self, at: Vec2, height: f32) -> Vec2 {
        let on_glass = |lens: Lens| {
            lens.screen(at.extend(height + 0.3)).map_or(Vec2::splat(1e5), |point| self.plane.position(point))
        };
        self.lens.map_or(at, on_glass)
    }

    pub fn path(&self, route: &[Vec2], heights: &[f32]) -> Vec<Vec2> {
        route
            .iter()
            .zip(heights.iter().chain(std::iter::repeat(&0.0)))
            .map(|(at, height)| self.place(*at, *height))
            .collect()
    }

    pub fn sees(&self, at: Vec2) -> bool {
        self.plane.view.rect.expand(8.0).contains(self.plane.screen(at))
    }

    /// The visible parts of a path, on the screen.
    fn lines(&self, path: &[Vec2]) -> Vec<Vec<Pos2>> {
        let seen = self.plane.view.rect.expand(LEAP * self.plane.cell_points());
        let is_joined = |a: &Vec2, b: &Vec2| a.distance(*b) < LEAP && seen.contains(self.plane.screen(*a));
        let on_screen = |part: &[Vec2]| {
            let mut points: Vec<Pos2> = part.iter().map(|at| self.plane.screen(*at)).collect();
            points.dedup_by(|next, kept| next.distance(*kept) < 2.5);
            points
        };
        path.chunk_by(is_joined).filter(|part| part.len() > 1).map(on_screen).collect()
    }

    pub fn line(&self, path: &[Vec2], width: f32, color: Color32) {
        let lines = self.lines(path);
        for stroke in [Stroke::new(width + 3.0, EDGE), Stroke::new(width, color)] {
            self.painter.extend(lines.iter().map(|points| Shape::line(points.clone(), stroke)));
        }
    }

    /// A line with arrowheads along it. They are spaced in the level, so they keep their places as it is panned.
    pub fn route(&self, path: &[Vec2], color: Color32) {
        self.line(path, 3.0, color);
        let apart = 110.0 / self.plane.cell_points().max(0.01);
        let mut left = apart / 2.0;
        for pair in path.windows(2).filter(|pair| pair[0].distance(pair[1]) < LEAP) {
            left -= pair[0].distance(pair[1]);
            if left < 0.0 {
                left = apart;
                let tip = self.plane.screen(pair[1]);
                let way = (tip - self.plane.screen(pair[0])).normalized();
                let corners = [way * 7.0, way * -5.0 - way.rot90() * 6.0, way * -5.0 + way.rot90() * 6.0];
                self.painter.add(Shape::convex_polygon(corners.map(|to| tip + to).to_vec(), color, (1.5, EDGE)));
            }
        }
    }

    pub fn dots(&self, path: &[Vec2], radius: f32, color: Color32) {
        for points in self.lines(path) {
            self.screen_dots(&points, radius, color);
        }
    }

    pub fn dots_between(&self, from: Vec2, to: Vec2, color: Color32) {
        let ends = [from, to].map(|at| self.plane.screen(at));
        // Zoomed far in, there would be no end of dots.
        if ends[0].distance(ends[1]) < 20_000.0 {
            self.screen_dots(&ends, 2.0, color);
        }
    }

    fn screen_dots(&self, points: &[Pos2], radius: f32, color: Color32) {
        let apart = radius * 2.0 + 5.0;
        self.painter.extend(Shape::dotted_line(points, EDGE, apart, radius + 1.2));
        self.painter.extend(Shape::dotted_line(points, color, apart, radius));
    }

    pub fn spot(&self, at: Vec2, color: Color32) {
        self.painter.circle(self.plane.screen(at), 5.0, color, (2.0, EDGE));
    }

    /// Returns its radius in points.
    pub fn ring(&self, at: Vec2, cells: f32, color: Color32) -> f32 {
        let (centre, radius) = (self.plane.screen(at), (cells * self.plane.cell_points()).clamp(6.0, 90.0));
        self.painter.circle(centre, radius - 1.25, color.gamma_multiply(0.2), (5.0, EDGE));
        self.painter.circle_stroke(centre, radius, (2.5, color));
        radius
    }

    pub fn region(&self, region: &Region, color: Color32, opacity: f32) {
        if self.lens.is_some() {
            return;
        }
        let seen = self.plane.visible_cells();
        let (least, most) = (seen.origin.as_vec2(), seen.end().as_vec2());
        let is_seen = |[from, to]: &&[Vec2; 2]| to.cmpge(least).all() && from.cmple(most).all();
        let mut mesh = Mesh::default();
        for [from, to] in region.stretches.iter().filter(is_seen) {
            self.fill(&mut mesh, *from, *to, color.gamma_multiply(opacity));
        }
        self.painter.add(mesh);
        if self.plane.cell_points() >= 4.0 {
            for stroke in [Stroke::new(4.0, EDGE.gamma_multiply(0.6)), Stroke::new(2.0, color)] {
                let line = |ends: &[Vec2; 2]| Shape::line_segment(ends.map(|at| self.plane.screen(at)), stroke);
                self.painter.extend(region.border.iter().filter(is_seen).map(line));
            }
        }
    }

    /// The corners of a box of the level, on the screen.
    pub fn corners(&self, from: Vec2, to: Vec2) -> [Pos2; 4] {
        [from, from.with_x(to.x), to, to.with_x(from.x)].map(|corner| self.plane.screen(corner))
    }

    pub fn fill(&self, mesh: &mut Mesh, from: Vec2, to: Vec2, color: Color32) {
        let first = mesh.vertices.len() as u32;
        self.corners(from, to).into_iter().for_each(|corner| mesh.colored_vertex(corner, color));
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first, first + 2, first + 3);
    }

    /// A few words `lift` points above a place, or higher if others are there, with a stem down to it.
    pub fn label(&mut self, at: Vec2, lift: f32, glyph: &str, words: &str, color: Color32) {
        if !self.sees(at) {
            return;
        }
        let icon = self.painter.layout_no_wrap(glyph.to_owned(), theme::icon_font(15.0), color);
        let words = self.painter.layout_no_wrap(words.to_owned(), theme::bold_font(12.0), Color32::WHITE);
        let (foot, size) = (self.plane.screen(at) - vec2(0.0, lift), vec2(words.size().x + 37.0, 24.0));
        let room = self.plane.view.rect.shrink2(size / 2.0 + vec2(4.0, 4.0));
        let place = |row: u8| {
            let wanted = foot - vec2(0.0, 20.0 + f32::from(row) * 28.0);
            Rect::from_center_size(wanted.max(room.min).min(room.max), size)
        };
        let is_free = |plate: &Rect| !self.labels.iter().any(|other| other.expand(2.0).intersects(*plate));
        let Some(plate) = (0..3).map(place).find(is_free) else { return };
        if plate.bottom() < foot.y {
            self.painter.vline(foot.x, plate.bottom()..=foot.y, (2.0, PLATE));
        }
        self.painter.rect(plate, 12, PLATE, (1.5, color), egui::StrokeKind::Inside);
        self.painter.galley(plate.left_center() + vec2(8.0, -icon.size().y / 2.0), icon, color);
        self.painter.galley(plate.left_center() + vec2(27.0, -words.size().y / 2.0), words, Color32::WHITE);
        self.labels.push(plate);
    }
}
