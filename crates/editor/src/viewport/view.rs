//! Which part of the level the viewport shows, and the steps between the screen, art pixels and cells.

use egui::{Pos2, Rect};
use glam::{Mat2, Vec2};
use playproof_level::{Cell, CellRect, Grid, Layer, Level, PixelRect};
use playproof_render::space::Eye;

const LEAST_ZOOM: f32 = 1.0 / 256.0;
const MOST_ZOOM: f32 = 32.0;

pub fn to_glam(point: Pos2) -> Vec2 {
    Vec2::new(point.x, point.y)
}

pub fn to_egui(point: Vec2) -> Pos2 {
    Pos2::new(point.x, point.y)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The viewport on the screen, in points.
    pub rect: Rect,
    /// The art pixel in its middle.
    pub centre: Vec2,
    /// Points for each art pixel.
    pub zoom: f32,
    /// Where a 3D level is seen from.
    pub eye: Eye,
}

impl Default for View {
    fn default() -> Self {
        Self { rect: Rect::ZERO, centre: Vec2::ZERO, zoom: 1.0, eye: Eye::default() }
    }
}

impl View {
    pub fn to_screen(&self, pixels: Vec2) -> Pos2 {
        to_egui(to_glam(self.rect.center()) + (pixels - self.centre) * self.zoom)
    }

    pub fn to_pixels(&self, point: Pos2) -> Vec2 {
        self.centre + (to_glam(point) - to_glam(self.rect.center())) / self.zoom
    }

    /// The viewport's size in points.
    pub fn size(&self) -> Vec2 {
        to_glam(self.rect.size().to_pos2())
    }

    /// Drags the level along by `points`.
    pub fn pan(&mut self, points: egui::Vec2) {
        self.centre -= to_glam(points.to_pos2()) / self.zoom;
    }

    /// What lies under `point` stays there.
    pub fn zoom_about(&mut self, point: Pos2, factor: f32) {
        let held = self.to_pixels(point);
        self.zoom = (self.zoom * factor).clamp(LEAST_ZOOM, MOST_ZOOM);
        self.centre += held - self.to_pixels(point);
    }

    /// Shows all of `area`, with a margin.
    pub fn fit(&mut self, area: PixelRect) {
        let room = (self.size() - 48.0).max(self.size() / 2.0);
        self.zoom = (room / area.size.max(Vec2::ONE)).min_element().clamp(LEAST_ZOOM, 4.0);
        self.centre = area.centre();
    }

    /// The level's own cells.
    pub fn plane(&self, level: &Level) -> Plane {
        Plane { view: *self, grid: level.grid, shift: Vec2::ZERO }
    }

    /// A layer's cells, where its offset and parallax put them.
    pub fn layer_plane(&self, level: &Level, layer: &Layer) -> Plane {
        let appearance = level.appearance(layer);
        Plane {
            view: *self,
            grid: layer.tiles().map_or(level.grid, |tiles| tiles.grid(&level.grid)),
            shift: appearance.offset + (self.centre - level.parallax_origin) * (1.0 - appearance.parallax),
        }
    }
}

/// A grid as it lies on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Plane {
    pub view: View,
    pub grid: Grid,
    /// In art pixels.
    shift: Vec2,
}

impl Plane {
    /// Where a position in cells is on the screen.
    pub fn screen(&self, position: Vec2) -> Pos2 {
        self.view.to_screen(self.grid.to_pixels(position) + self.shift)
    }

    pub fn position(&self, point: Pos2) -> Vec2 {
        self.grid.to_position(self.view.to_pixels(point) - self.shift)
    }

    pub fn cell(&self, point: Pos2) -> Cell {
        self.grid.cell_at(self.view.to_pixels(point) - self.shift)
    }

    /// The position of the cell's middle.
    pub fn middle(&self, cell: Cell) -> Vec2 {
        self.grid.to_position(self.grid.cell_box(cell).centre())
    }

    /// Points on the screen for one step along the columns and one along the rows.
    pub fn axes(&self) -> Mat2 {
        self.grid.basis() * self.view.zoom
    }

    /// The shorter side of a cell, in points.
    pub fn cell_points(&self) -> f32 {
        self.grid.cell.min_element() as f32 * self.view.zoom
    }

    pub fn outline(&self, cell: Cell) -> Vec<Pos2> {
        self.grid.outline(cell).into_iter().map(|corner| self.view.to_screen(corner + self.shift)).collect()
    }

    /// The corners of a block of cells. On a staggered grid, those of the box around it.
    pub fn area_outline(&self, area: CellRect) -> Vec<Pos2> {
        let corners = |min: Vec2, max: Vec2| [min, max.with_y(min.y), max, min.with_y(max.y)];
        if area.area() == 1 {
            self.outline(area.origin)
        } else if self.grid.is_staggered() {
            let bounds = self.grid.pixel_bounds(area);
            corners(bounds.min, bounds.max()).map(|corner| self.view.to_screen(corner + self.shift)).to_vec()
        } else {
            corners(area.origin.as_vec2(), area.end().as_vec2()).map(|corner| self.screen(corner)).to_vec()
        }
    }

    /// The cells that can be seen, and a few more.
    pub fn visible_cells(&self) -> CellRect {
        let rect = self.view.rect;
        let corners = [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()];
        let around = corners.map(|corner| self.cell(corner)).map(|cell| CellRect::spanning(cell - 1, cell + 1));
        around.into_iter().fold(CellRect::default(), CellRect::union)
    }
}
