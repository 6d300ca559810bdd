//! Between Tiled's coordinates and a level's. The sums are done in `f64`, so that a position survives a round trip.

use glam::{DMat2, DVec2, Vec2};
use playproof_level::{Cell, Grid, Orientation, Stagger};

#[derive(Clone, Copy)]
pub(super) struct Plane {
    pub grid: Grid,
    /// The level's cell that is the map's top left one.
    pub origin: Cell,
    /// The map's height in cells.
    pub rows: u32,
}

impl Plane {
    fn basis(&self) -> DMat2 {
        self.grid.basis().as_dmat2()
    }

    /// How far Tiled counts along each axis of the ground for one cell.
    pub fn unit(&self) -> DVec2 {
        match self.grid.orientation {
            Orientation::Isometric => DVec2::splat(self.grid.cell.y.into()),
            _ => DVec2::new(self.basis().x_axis.x, self.basis().y_axis.y),
        }
    }

    /// In art pixels, a step along the ground as Tiled counts it.
    pub fn on_screen(&self, step: DVec2) -> DVec2 {
        self.basis() * (step / self.unit())
    }

    fn lever(&self, to_centre: DVec2, degrees: f64) -> DVec2 {
        self.basis().inverse() * DVec2::from_angle(degrees.to_radians()).rotate(to_centre)
    }

    /// The centre, in cells, of an object that Tiled turns about `anchor`. `to_centre` is in art pixels, unturned.
    pub fn centre(&self, anchor: DVec2, to_centre: DVec2, degrees: f64) -> Vec2 {
        narrow(anchor / self.unit() + self.lever(to_centre, degrees) + self.origin.as_dvec2())
    }

    /// The reverse of [`Self::centre`].
    pub fn anchor(&self, centre: DVec2, to_centre: DVec2, degrees: f64) -> DVec2 {
        (centre - self.origin.as_dvec2() - self.lever(to_centre, degrees)) * self.unit()
    }

    /// Where Tiled places what is at a point in the level's art pixels.
    pub fn anchor_at_pixels(&self, pixels: DVec2) -> DVec2 {
        self.anchor(self.basis().inverse() * pixels, DVec2::ZERO, 0.0)
    }

    /// Where the top left corner of Tiled's view of the map is, in the level's art pixels. Picture layers start there.
    pub fn view_corner(&self) -> Vec2 {
        let left = if self.grid.orientation == Orientation::Isometric { self.rows * self.grid.cell.x / 2 } else { 0 };
        self.grid.to_pixels(self.origin.as_vec2()) - Vec2::X * left as f32
    }
}

/// Rounds away the error of the sums, which would otherwise show where the answer is 0.
pub(super) fn tidy(number: f64) -> f64 {
    (number * 1e10).round() / 1e10
}

pub(super) fn narrow(point: DVec2) -> Vec2 {
    point.map(tidy).as_vec2()
}

/// The stagger as counted from `origin`. Counting back gives it again.
pub(super) fn stagger_from(stagger: Stagger, origin: Cell) -> Stagger {
    match (stagger.shifts_columns(), stagger.shifts(origin)) {
        (false, false) => Stagger::OddRows,
        (false, true) => Stagger::EvenRows,
        (true, false) => Stagger::OddColumns,
        (true, true) => Stagger::EvenColumns,
    }
}
