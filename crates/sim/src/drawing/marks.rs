//! The things that a drawing is made of.

use std::sync::Arc;

use glam::{Affine2, Vec2};
use playproof_level::{Color, PixelRect};

use crate::EntityId;

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Push(Box<Group>),
    Pop,
    Figure(Figure),
    /// `anchor` is the share of the text's box that lies left of and above `at`.
    Text {
        text: Text,
        at: Vec2,
        anchor: Vec2,
        color: Color,
    },
    /// One picture, in any number of places.
    Pictures {
        picture: Picture,
        places: Vec<Vec2>,
    },
    Particles(Burst),
    Light(Light),
    /// Darkens what is drawn so far to this colour, except where the lights so far shine.
    Darkness(Color),
    /// The running level: all of it, or the layers and groups with these names.
    Level {
        layers: Option<Vec<String>>,
    },
    /// The entity as it would look without a `draw` handler.
    Body,
    /// What a [`Group::target`] holds.
    Target(String),
    /// In a level in relief, from the entity's centre.
    Model(Box<playproof_level::Actor>),
    /// A moment of a cutscene, which fills the screen.
    Cutscene {
        name: Arc<str>,
        seconds: f32,
    },
}

/// What holds for the marks up to the matching [`Mark::Pop`], on top of what held before.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub space: Space,
    pub transform: Affine2,
    /// Multiplies every colour, opacity included.
    pub tint: Color,
    pub blend: Option<Blend>,
    /// Measured after `transform`.
    pub clip: Option<PixelRect>,
    /// Whether the marks are drawn aside first, so that they fade and blend as one picture.
    pub flatten: bool,
    /// The marks are drawn aside, and shown through this.
    pub shading: Option<Shading>,
    /// The marks are kept under this name for the rest of the frame, and not shown.
    pub target: Option<String>,
    /// The share of the screen's pixels, each way, that drawing aside uses.
    pub resolution: f32,
}

impl Default for Group {
    fn default() -> Self {
        Self {
            space: Space::Same,
            transform: Affine2::IDENTITY,
            tint: Color::WHITE,
            blend: None,
            clip: None,
            flatten: false,
            shading: None,
            target: None,
            resolution: 1.0,
        }
    }
}

/// Where a group's own transform starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Same,
    /// The level's art pixels, as the camera shows them.
    Level,
    /// The same, from the centre of an entity.
    Entity(EntityId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Blend {
    #[default]
    Normal,
    Add,
    Multiply,
    Screen,
    /// Makes what is beneath transparent.
    Erase,
}

impl Blend {
    pub const ALL: [(&str, Self); 5] = [
        ("normal", Self::Normal),
        ("add", Self::Add),
        ("multiply", Self::Multiply),
        ("screen", Self::Screen),
        ("erase", Self::Erase),
    ];
}

/// A use of one of the game's WGSL effects.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shading {
    pub effect: String,
    /// By the names in the effect's `Values`.
    pub values: Vec<(String, Vec<f32>)>,
    /// The target that it may read besides the group's own marks.
    pub other: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub outline: Outline,
    pub fill: Option<Fill>,
    /// A colour and a width. It lies inside a box or an ellipse, and astride a line through points.
    pub stroke: Option<(Color, f32)>,
    /// The width over which the edge fades.
    pub blur: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Box {
        area: PixelRect,
        radius: f32,
    },
    /// With an `arc`, only the slice that starts at one angle and spans the other.
    Ellipse {
        area: PixelRect,
        arc: Option<(f32, f32)>,
    },
    Points {
        points: Vec<Vec2>,
        closed: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fill {
    Flat(Color),
    /// Across the figure's box, toward `angle`.
    Linear {
        from: Color,
        to: Color,
        angle: f32,
    },
    /// From the middle of its box to the sides.
    Radial {
        from: Color,
        to: Color,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub words: String,
    /// The font's size.
    pub height: f32,
    /// A file in `fonts/`, less its ending. Empty for the kit's.
    pub font: String,
    pub bold: bool,
    pub italic: bool,
    /// The width past which a line wraps.
    pub wrap: Option<f32>,
    /// Where shorter lines lie beside the longest, from 0 (left) to 1 (right).
    pub align: f32,
    /// How many characters show. The rest still take their room.
    pub reveal: Option<usize>,
}

impl Text {
    pub fn new(words: impl Into<String>, height: f32) -> Self {
        let (words, font) = (words.into(), String::new());
        Self { words, height, font, bold: false, italic: false, wrap: None, align: 0.0, reveal: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub art: Art,
    /// With one of the two it keeps its proportions, and with neither its own size.
    pub size: [Option<f32>; 2],
    /// The share of its box that lies left of and above its place.
    pub anchor: Vec2,
    /// About its place.
    pub scale: Vec2,
    pub angle: f32,
    pub color: Color,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Art {
    Sprite {
        name: Arc<str>,
        /// `None` at rest.
        animation: Option<String>,
        milliseconds: u64,
        facing: Vec2,
    },
    Image {
        path: Arc<str>,
        part: Option<PixelRect>,
        /// Repeats it over its box instead of stretching it, shifted by this much.
        tiled: Option<Vec2>,
        /// Art pixels on every side that keep their size while the middle stretches.
        border: f32,
    },
}

/// Particles as they are some time after their start. Nothing about them is kept from frame to frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Burst {
    pub particles: Arc<str>,
    pub at: Vec2,
    /// In seconds.
    pub age: f64,
    /// The seconds that a stream runs for if it has no `duration`.
    pub longest: f32,
    pub seed: u64,
    pub angle: f32,
    pub color: Color,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub at: Vec2,
    pub radius: f32,
    pub color: Color,
    /// The angle that it shines toward, and the one that it spans.
    pub cone: Option<(f32, f32)>,
}
