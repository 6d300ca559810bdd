//! The `ground` shape: a sheet with hills, level clearings and painted paths.

use glam::{Vec2, Vec3};

use super::{chance, shapes};
use crate::{Problem, model::Triangle, text::Reader};

const MOST_SQUARES_A_SIDE: f32 = 400.0;

/// Lengths are cells from the part's own position.
pub(super) struct Ground {
    /// The side of one square.
    step: f32,
    /// Each is x, y, radius and height.
    hills: Vec<[f32; 4]>,
    /// Each is two corners, and the height that it is levelled to.
    clearings: Vec<[f32; 5]>,
    paths: Vec<Vec<Vec2>>,
    path_width: f32,
}

fn rows<const N: usize>(table: &mut Reader<'_>, key: &str, form: &str) -> Result<Vec<[f32; N]>, Problem> {
    let rows: Vec<Vec<f32>> = table.get(key, Vec::new())?;
    let read: Option<Vec<_>> = rows.into_iter().map(|row| row.try_into().ok()).collect();
    read.filter(|rows| rows.len() <= 256)
        .ok_or_else(|| table.error(key, format!("`{key}` takes up to 256 of [{form}]")))
}

/// 1 at no distance, down to 0 at 1.
fn fading(distance: f32) -> f32 {
    let near = (1.0 - distance).clamp(0.0, 1.0);
    near * near * (3.0 - 2.0 * near)
}

/// From -1 to 1, and alike within about a cell.
pub(super) fn swell(at: Vec2) -> f32 {
    let (corner, within) = (at.floor(), (1.0 - (at - at.floor())).map(fading));
    let value = |x: f32, y: f32| chance((corner + Vec2::new(x, y)).extend(0.0), 0).x;
    let along = |y: f32| value(0.0, y) + (value(1.0, y) - value(0.0, y)) * within.x;
    along(0.0) + (along(1.0) - along(0.0)) * within.y
}

impl Ground {
    pub fn read(table: &mut Reader<'_>) -> Result<Self, Problem> {
        let paths: Vec<Vec<Vec2>> = table.get("paths", Vec::new())?;
        if paths.iter().map(Vec::len).sum::<usize>() > 256 {
            return Err(table.error("paths", "`paths` takes up to 256 points"));
        }
        Ok(Self {
            step: table.get("step", 1.5)?,
            hills: rows(table, "hills", "x, y, radius, height")?,
            clearings: rows(table, "clearings", "x, y, x, y, height")?,
            paths,
            path_width: table.get("path_width", 2.0)?,
        })
    }

    /// At its full size. The third of `size` is how far it rolls up and down.
    pub fn triangles(&self, size: Vec3) -> Vec<Triangle> {
        let squares = (size.truncate() / self.step).round().max(Vec2::ONE).min(Vec2::splat(MOST_SQUARES_A_SIDE));
        let (columns, rows) = (squares.x as u32, squares.y as u32);
        let corners = (0..=rows).flat_map(|y| (0..=columns).map(move |x| Vec2::new(x as f32, y as f32)));
        let corners = corners.map(|corner| (corner / squares - 0.5) * size.truncate());
        let points: Vec<Vec3> = corners.map(|at| at.extend(self.height(at, size.z))).collect();
        shapes::net(columns, rows, |x, y| points[(y * (columns + 1) + x) as usize])
    }

    fn height(&self, at: Vec2, roll: f32) -> f32 {
        let hills = self
            .hills
            .iter()
            .map(|[x, y, radius, height]| height * fading(at.distance(Vec2::new(*x, *y)) / radius.max(0.01)));
        let wild = hills.sum::<f32>() + roll * (swell(at / 11.0) + swell(at / 3.7) / 4.0);
        self.clearings.iter().fold(wild, |height, [left, top, right, bottom, level]| {
            let (a, b) = (Vec2::new(*left, *top), Vec2::new(*right, *bottom));
            height + (level - height) * fading(at.distance(at.clamp(a.min(b), a.max(b))) / 5.0)
        })
    }

    /// How much of a path this point is, from 0 to 1.
    pub fn trodden(&self, at: Vec2) -> f32 {
        let apart = |leg: &[Vec2]| {
            let way = leg[1] - leg[0];
            at.distance(leg[0] + way * ((at - leg[0]).dot(way) / way.length_squared().max(1e-6)).clamp(0.0, 1.0))
        };
        let nearest = self.paths.iter().flat_map(|path| path.windows(2)).map(apart).fold(f32::MAX, f32::min);
        fading(nearest / self.path_width.max(0.01) - 0.25)
    }
}
