//! A `.particles` file: a burst or a stream of specks that fly apart and fade.

use glam::Vec2;

use crate::{Color, Problem, text};

/// Lengths are art pixels, times seconds, and angles degrees.
#[derive(Clone, Debug, PartialEq)]
pub struct Particles {
    /// How many start at once, and how many more each second for `duration`.
    pub count: u32,
    pub rate: f32,
    pub duration: Option<f32>,
    pub life: Between,
    /// The box in which they start.
    pub area: Vec2,
    pub offset: Vec2,
    /// They fly toward this, give or take half of `spread`.
    pub angle: f32,
    pub spread: f32,
    pub speed: Between,
    pub gravity: Vec2,
    pub drag: f32,
    pub spin: Between,
    pub size: Between,
    /// These two go from birth to death in even steps, and are never empty.
    pub scale: Vec<f32>,
    pub colors: Vec<Color>,
    pub speck: Speck,
    /// Drawn in place of `speck`.
    pub sprite: Option<String>,
    /// Whether they add to what is behind them, as light does.
    pub glow: bool,
    /// What starts it unaided: each a kind, and what happens to its entity.
    pub on: Vec<(String, Occasion)>,
}

/// Each particle gets a value of its own from this range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Between(pub f32, pub f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speck {
    Circle,
    Square,
    Soft,
    Star,
    /// Drawn out along its way.
    Streak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Jumped,
    Landed,
    Spawned,
    Removed,
    Died,
}

impl Particles {
    /// Alive at once, from one start.
    pub const MOST: u32 = 100_000;

    pub fn file(name: &str) -> String {
        format!("art/{name}.particles")
    }

    pub fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        text::read_particles(file, text)
    }

    /// From its start until the last one is gone, if a stream with no `duration` runs for `longest`.
    pub fn lasts(&self, longest: f32) -> f32 {
        self.life.1 + if self.rate > 0.0 { self.duration.unwrap_or(longest) } else { 0.0 }
    }
}

impl Between {
    #[inline]
    pub fn at(self, share: f32) -> f32 {
        self.0 + (self.1 - self.0) * share
    }
}
