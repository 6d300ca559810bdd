//! How cells lie on the screen: the step between cells and art pixels.

use glam::{Mat2, UVec2, Vec2};

use crate::{Cell, CellRect};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Orientation {
    #[default]
    Orthogonal,
    Isometric,
    /// Diamonds in rows or columns, every second one shifted.
    Staggered,
    Hexagonal,
    /// Orthogonal, sheared by `skew`.
    Oblique,
}

/// Which lines of a staggered or hexagonal grid are shifted by half a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Stagger {
    #[default]
    OddRows,
    EvenRows,
    OddColumns,
    EvenColumns,
}

impl Stagger {
    pub fn shifts_columns(self) -> bool {
        matches!(self, Self::OddColumns | Self::EvenColumns)
    }

    pub fn shifts(self, cell: Cell) -> bool {
        let line = if self.shifts_columns() { cell.x } else { cell.y };
        (line & 1 == 1) == matches!(self, Self::OddRows | Self::OddColumns)
    }
}

/// The order in which an orthogonal layer's tiles are drawn. It shows when tiles are larger than their cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum RenderOrder {
    #[default]
    RightDown,
    RightUp,
    LeftDown,
    LeftUp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PixelRect {
    pub min: Vec2,
    pub size: Vec2,
}

impl PixelRect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: Vec2::new(x, y), size: Vec2::new(width, height) }
    }

    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        let corners = points.into_iter().map(|point| (point, point));
        let (min, max) = corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        Self { min, size: max - min }
    }

    pub fn max(self) -> Vec2 {
        self.min + self.size
    }

    pub fn centre(self) -> Vec2 {
        self.min + self.size / 2.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// A cell's bounding box, in art pixels.
    pub cell: UVec2,
    pub orientation: Orientation,
    pub stagger: Stagger,
    /// The length of a hexagon's two straight sides, in art pixels.
    pub hex_side: u32,
    /// On an oblique grid, art pixels sideways for each row and downward for each column.
    pub skew: Vec2,
    pub order: RenderOrder,
}

impl Default for Grid {
    fn default() -> Self {
        Self::orthogonal(UVec2::splat(32))
    }
}

impl Grid {
    pub fn orthogonal(cell: UVec2) -> Self {
        Self {
            cell,
            orientation: Orientation::Orthogonal,
            stagger: Stagger::OddRows,
            hex_side: 0,
            skew: Vec2::ZERO,
            order: RenderOrder::RightDown,
        }
    }

    pub fn is_staggered(&self) -> bool {
        matches!(self.orientation, Orientation::Staggered | Orientation::Hexagonal)
    }

    /// A cell's bounding box. Staggered cells have even sides, so that half a cell is whole pixels.
    fn extent(&self) -> Vec2 {
        if self.is_staggered() { (self.cell & !1).max(UVec2::splat(2)) } else { self.cell }.as_vec2()
    }

    fn straight_side(&self) -> f32 {
        if self.orientation == Orientation::Hexagonal { self.hex_side as f32 } else { 0.0 }
    }

    /// Art pixels for one step along the columns and one along the rows, leaving any stagger aside.
    pub fn basis(&self) -> Mat2 {
        let (Vec2 { x: width, y: height }, side) = (self.extent(), self.straight_side());
        let interlocked = |length: f32| (((length - side) / 2.0).trunc() + side).max(1.0);
        match self.orientation {
            Orientation::Orthogonal => Mat2::from_diagonal(self.extent()),
            Orientation::Isometric => Mat2::from_cols_array(&[width, height, -width, height]) * 0.5,
            Orientation::Oblique => Mat2::from_cols_array(&[width, self.skew.y, self.skew.x, height]),
            _ if self.stagger.shifts_columns() => Mat2::from_diagonal(Vec2::new(interlocked(width), height)),
            _ => Mat2::from_diagonal(Vec2::new(width, interlocked(height))),
        }
    }

    /// Where a position in cells is drawn. Positions do not follow a stagger; only tiles do.
    pub fn to_pixels(&self, position: Vec2) -> Vec2 {
        self.basis() * position
    }

    pub fn to_position(&self, pixels: Vec2) -> Vec2 {
        let basis = self.basis();
        Vec2::new(pixels.perp_dot(basis.y_axis), basis.x_axis.perp_dot(pixels)) / basis.determinant()
    }

    /// The cell's bounding box. A tile is drawn with its bottom left corner on that of this box.
    pub fn cell_box(&self, cell: Cell) -> PixelRect {
        let size = self.extent();
        let shift = match self.orientation {
            Orientation::Isometric => Vec2::new(-size.x / 2.0, 0.0),
            Orientation::Oblique => Vec2::new(self.skew.x, 0.0),
            _ if !self.is_staggered() || !self.stagger.shifts(cell) => Vec2::ZERO,
            _ if self.stagger.shifts_columns() => Vec2::new(0.0, size.y / 2.0),
            _ => Vec2::new(size.x / 2.0, 0.0),
        };
        PixelRect { min: self.to_pixels(cell.as_vec2()) + shift, size }
    }

    /// The cell's corners in art pixels, clockwise.
    pub fn outline(&self, cell: Cell) -> Vec<Vec2> {
        if !self.is_staggered() {
            let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
            return corners.map(|corner| self.to_pixels(cell.as_vec2() + corner)).to_vec();
        }
        let bounds = self.cell_box(cell);
        let (Vec2 { x, y }, side) = (bounds.size / 2.0, self.straight_side() / 2.0);
        let corners = if self.stagger.shifts_columns() {
            [(-side, -y), (side, -y), (x, 0.0), (side, y), (-side, y), (-x, 0.0)]
        } else {
            [(0.0, -y), (x, -side), (x, side), (0.0, y), (-x, side), (-x, -side)]
        };
        let mut corners = corners.map(|corner| bounds.centre() + Vec2::from(corner)).to_vec();
        corners.dedup();
        corners
    }

    /// The cell under a point in art pixels.
    pub fn cell_at(&self, pixels: Vec2) -> Cell {
        let guess = self.to_position(pixels).floor().clamp(Vec2::splat(-1e6), Vec2::splat(1e6)).as_ivec2();
        let holds = |cell: &Cell| {
            let corners = self.outline(*cell);
            let mut edges = corners.iter().zip(corners.iter().cycle().skip(1));
            edges.all(|(from, to)| (to - from).perp_dot(pixels - from) >= 0.0)
        };
        match self.is_staggered() {
            true => CellRect::spanning(guess - 1, guess + 1).cells().find(holds).unwrap_or(guess),
            false => guess,
        }
    }

    /// The art pixels that `area` covers.
    pub fn pixel_bounds(&self, area: CellRect) -> PixelRect {
        let (first, last) = (area.origin, area.end() - 1);
        // Stepping in from two corners takes in a shifted line and an unshifted one.
        let inner = [(first + 1).min(last), (last - 1).max(first)];
        let rim = [first.x, inner[0].x, inner[1].x, last.x]
            .into_iter()
            .flat_map(|column| [first.y, inner[0].y, inner[1].y, last.y].map(|row| Cell::new(column, row)));
        PixelRect::around(rim.filter(|_| !area.is_empty()).flat_map(|cell| self.outline(cell)))
    }
}
