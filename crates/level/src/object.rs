//! An authored thing in a level. When the level runs, an object of a known kind becomes an entity.

use glam::{Vec2, Vec3};

use crate::{Color, Fields, KindSchema, ObjectId, Tile, text::Notes};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shape {
    #[default]
    Rectangle,
    Point,
    Ellipse,
    Capsule,
    /// Corners in cells from the object's position.
    Polygon(Vec<Vec2>),
    Polyline(Vec<Vec2>),
    Text(Box<Label>),
}

/// Text shown in the level, inside its object's box.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    /// In art pixels.
    pub height: f32,
    pub color: Color,
    pub wrap: bool,
    /// From 0 (left, top) to 1 (right, bottom).
    pub align: Vec2,
    pub bold: bool,
    pub italic: bool,
    /// Empty for the kit's own font.
    pub font: String,
}

impl Default for Label {
    fn default() -> Self {
        Self {
            text: String::new(),
            height: 16.0,
            color: Color::BLACK,
            wrap: false,
            align: Vec2::ZERO,
            bold: false,
            italic: false,
            font: String::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    pub id: ObjectId,
    /// Empty, or a kind that the game lacks, makes the object an inert marker.
    pub kind: String,
    pub name: String,
    /// The prefab that it was made from, or empty. Only the editor reads this: the object holds all its own values.
    pub prefab: String,
    /// The centre of its box, in cells: the middle of the top left cell is 0.5, 0.5. In a 3D level, z is its foot.
    pub at: Vec3,
    /// Its box in cells, where that differs from its kind's.
    pub size: Option<Vec3>,
    /// Degrees clockwise about `at`.
    pub angle: f32,
    pub shape: Shape,
    /// Drawn upright over its box, in place of its kind's sprite.
    pub tile: Option<Tile>,
    /// The path of a picture, drawn over its box in place of its kind's sprite.
    pub texture: Option<String>,
    /// In a 3D level, in place of its kind's: a model's file, or a [`crate::Block`].
    pub model: Option<String>,
    /// Another model that stops bodies in place of its own, or `none`.
    pub collision: Option<String>,
    /// Degrees about x and then y, before `angle`.
    pub tilt: Vec2,
    pub scale: Vec3,
    /// Multiplies its model's colours.
    pub tint: Color,
    pub visible: bool,
    pub opacity: f32,
    /// The values that differ from its kind's defaults, and any that its kind does not declare.
    pub fields: Fields,
    pub notes: Notes,
}

// Its numbers are finite. With this, two `Arc`s of one object compare equal without being read.
impl Eq for Object {}

impl Object {
    pub fn new(id: ObjectId, kind: &str, at: Vec2) -> Self {
        Self {
            id,
            kind: kind.to_owned(),
            name: String::new(),
            prefab: String::new(),
            at: at.extend(0.0),
            size: None,
            angle: 0.0,
            shape: Shape::Rectangle,
            tile: None,
            texture: None,
            model: None,
            collision: None,
            tilt: Vec2::ZERO,
            scale: Vec3::ONE,
            tint: Color::WHITE,
            visible: true,
            opacity: 1.0,
            fields: Fields::new(),
            notes: Notes::default(),
        }
    }

    /// Its box in cells, given its kind if the game has it.
    pub fn box_size(&self, kind: Option<&KindSchema>) -> Vec2 {
        self.size.map(Vec3::truncate).or(kind.map(|kind| kind.size)).unwrap_or(Vec2::ONE)
    }
}
