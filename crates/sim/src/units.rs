//! The simulation's whole-number units, and how the cells and seconds that people write become them.

use glam::{IVec2, IVec3, Vec2, Vec3};
use playproof_level::{Cell, CellRect};
use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 60;
const CELL_BITS: u32 = 16;
/// One cell, in the units of positions and lengths. Speeds are these a tick.
pub const CELL: i32 = 1 << CELL_BITS;
/// No position or length passes this, so that the sum of a few never overflows.
pub const FARTHEST: i32 = 13_000 * CELL;
/// 240 cells a second.
pub const FASTEST: i32 = 4 * CELL;

/// A count of steps since the level began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tick(pub u32);

impl Tick {
    pub fn seconds(self) -> f64 {
        f64::from(self.0) / f64::from(TICKS_PER_SECOND)
    }
}

fn scaled(value: f64, scale: f64, most: i32) -> i32 {
    ((value * scale).round() as i32).clamp(-most, most)
}

pub fn length(cells: f64) -> i32 {
    scaled(cells, f64::from(CELL), FARTHEST)
}

pub fn speed(cells_a_second: f64) -> i32 {
    scaled(cells_a_second, f64::from(CELL) / f64::from(TICKS_PER_SECOND), FASTEST)
}

pub fn ticks(seconds: f64) -> u32 {
    (seconds * f64::from(TICKS_PER_SECOND)).round() as u32
}

pub fn position(cells: Vec3) -> IVec3 {
    IVec3::from_array(cells.as_dvec3().to_array().map(length))
}

pub fn point(cells: Vec2) -> IVec2 {
    position(cells.extend(0.0)).truncate()
}

pub fn velocity(cells_a_second: Vec3) -> IVec3 {
    IVec3::from_array(cells_a_second.as_dvec3().to_array().map(speed))
}

pub fn in_cells(point: IVec2) -> Vec2 {
    point.as_vec2() / CELL as f32
}

#[inline]
pub fn cell_of(point: IVec2) -> Cell {
    point >> CELL_BITS
}

/// Moves `value` toward `target` by at most `step`.
#[inline]
pub fn approach(value: i32, target: i32, step: i32) -> i32 {
    value + (target - value).max(-step).min(step)
}

macro_rules! quantities {
    ($($(#[$doc:meta])* $name:ident($inner:ty) from $least:expr, $convert:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
        #[serde(try_from = "f64")]
        pub struct $name(pub $inner);

        impl $name {
            pub fn of(written: f64) -> Self {
                Self(($convert)(written))
            }
        }

        impl TryFrom<f64> for $name {
            type Error = String;

            fn try_from(written: f64) -> Result<Self, String> {
                if written >= $least { Ok(Self::of(written)) } else { Err(format!("{written} cannot be negative")) }
            }
        }
    )*};
}

quantities! {
    /// Written in cells.
    Length(i32) from 0.0, length;
    /// Written in cells a second.
    Speed(i32) from 0.0, speed;
    /// Written in cells a second, each second.
    Acceleration(i32) from 0.0, |written| speed(written / f64::from(TICKS_PER_SECOND));
    /// Like an [`Acceleration`], downward; negative pulls up.
    Gravity(i32) from f64::MIN, |written| speed(written / f64::from(TICKS_PER_SECOND));
    /// Written in seconds.
    Duration(u32) from 0.0, ticks;
    /// A factor, kept in 1,024ths.
    Factor(i32) from 0.0, |written| scaled(written, 1024.0, 1 << 20);
}

impl Factor {
    #[inline]
    pub fn times(self, value: i32) -> i32 {
        (i64::from(value) * i64::from(self.0) / 1024).clamp(-i64::from(FASTEST), i64::from(FASTEST)) as i32
    }

    /// What is left of a speed that loses this share a second, after a tick.
    #[inline]
    pub fn slowed(self, speed: i32) -> i32 {
        // Rounding the loss up lets a body come to a true stop.
        let loss = (self.times(speed).unsigned_abs().div_ceil(TICKS_PER_SECOND) as i32).min(speed.abs());
        speed - loss * speed.signum()
    }
}

/// The cosine and sine of the most that something turns in a tick. Written in degrees a second, with 0 for at once.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub struct Turning(pub Vec2);

impl Turning {
    pub const AT_ONCE: Self = Self(Vec2::NEG_X);

    pub fn of(written: f64) -> Self {
        let degrees = written / f64::from(TICKS_PER_SECOND);
        let gradual = degrees > 0.0 && degrees < 180.0;
        if gradual { Self(Vec2::from_angle(degrees.to_radians() as f32)) } else { Self::AT_ONCE }
    }
}

impl TryFrom<f64> for Turning {
    type Error = String;

    fn try_from(written: f64) -> Result<Self, String> {
        if written >= 0.0 { Ok(Self::of(written)) } else { Err(format!("{written} cannot be negative")) }
    }
}

/// A box that holds `min` and stops just short of `max`, so boxes that share an edge do not overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Aabb {
    pub min: IVec2,
    pub max: IVec2,
}

impl Aabb {
    pub const UNIT: Self = Self { min: IVec2::ZERO, max: IVec2::splat(CELL) };

    #[inline]
    pub fn around(centre: IVec2, half: IVec2) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    pub fn of_cells(cells: CellRect) -> Self {
        Self { min: cells.origin * CELL, max: cells.end() * CELL }
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x && self.min.y < other.max.y && other.min.y < self.max.y
    }

    #[inline]
    pub fn shifted(self, by: IVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    #[inline]
    pub fn grown(self, by: i32) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    /// All that the box passes over when it moves `by`.
    #[inline]
    pub fn swept(self, by: IVec2) -> Self {
        Self { min: self.min + by.min(IVec2::ZERO), max: self.max + by.max(IVec2::ZERO) }
    }

    /// The cells that it overlaps.
    #[inline]
    pub fn cells(self) -> CellRect {
        let (first, last) = (cell_of(self.min), cell_of(self.max - 1));
        CellRect { origin: first, size: (last - first + 1).max(IVec2::ZERO).as_uvec2() }
    }
}
