//! Snapping positions to the grid.

use glam::Vec2;
use playproof_level::Grid;

/// The distance in cells between the lines that things snap to. Zero snaps to nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snap(pub f32);

impl Snap {
    pub const OFF: Self = Self(0.0);

    /// The nearest crossing of two lines.
    pub fn point(self, position: Vec2) -> Vec2 {
        if self.0 > 0.0 { (position / self.0).round() * self.0 } else { (position * 100.0).round() / 100.0 }
    }

    /// The middle of a box of `size` near `centre`, with whichever of its edges are nearer lying on lines. On a
    /// staggered grid, the middle of the nearest cell.
    pub fn centre(self, grid: &Grid, centre: Vec2, size: Vec2) -> Vec2 {
        if self == Self::OFF {
            return self.point(centre);
        }
        if grid.is_staggered() {
            return grid.to_position(grid.cell_box(grid.cell_at(grid.to_pixels(centre))).centre());
        }
        let [by_near, by_far] = [-size / 2.0, size / 2.0].map(|edge| self.point(centre + edge) - edge);
        Vec2::select((by_near - centre).abs().cmplt((by_far - centre).abs()), by_near, by_far)
    }
}
