//! What makes a level three-dimensional: its sky and weather, and where its objects' models stand.

mod block;
mod pieces;
mod relief;

use std::sync::LazyLock;

use glam::{Vec2, Vec3};

pub use block::Block;
pub use pieces::{Openings, Piece};

use crate::{Color, Field, FieldType, Fields, Level, Object, Value, closest, model::Light, text::Plain};

/// A level's `space` keys, read. Colours are linear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    /// Toward the sun, one long.
    pub sun: Vec3,
    pub sunlight: Vec3,
    pub sky: Vec3,
    pub horizon: Vec3,
    pub ambient: f32,
    /// The share of that which is left inside a cell.
    pub indoors: f32,
    /// The distance at which two thirds of a thing is fog, in cells.
    pub fog: f32,
    pub exposure: f32,
    pub shafts: f32,
    /// The way that it blows, as long as it is strong.
    pub wind: Vec2,
    /// A body that falls below this height is lost.
    pub floor: f32,
}

/// A model that is shown for a moment, and is no part of a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Actor {
    pub object: Object,
    pub animation: String,
    /// How far into that it is.
    pub seconds: f32,
    /// From 0 to 1, how white it is.
    pub flash: f32,
}

impl Actor {
    pub fn of(model: &str) -> Self {
        let object =
            Object { model: Some(model.to_owned()), ..Object::new(crate::ObjectId::derived(""), "", Vec2::ZERO) };
        Self { object, animation: "idle".to_owned(), seconds: 0.0, flash: 0.0 }
    }
}

fn field(name: &str, ty: FieldType, default: Value, help: &str) -> Field {
    Field { name: name.to_owned(), ty, default, min: None, max: None, unit: String::new(), help: help.to_owned() }
}

fn number(name: &str, default: f64, [min, max]: [f64; 2], unit: &str, help: &str) -> Field {
    Field {
        min: Some(min),
        max: Some(max),
        unit: unit.to_owned(),
        ..field(name, FieldType::Number, default.into(), help)
    }
}

static LIGHT_FIELDS: LazyLock<[Field; 3]> = LazyLock::new(|| {
    [
        number("strength", 1.0, [0.0, 100.0], "", "1 is a torch."),
        number("range", 8.0, [0.0, 200.0], "cells", "How far it shines."),
        number("flicker", 0.0, [0.0, 1.0], "", "The share of its strength that comes and goes."),
    ]
});

static FIELDS: LazyLock<Vec<Field>> = LazyLock::new(|| {
    let color = |name, default: &str, help| field(name, FieldType::Color, default.into(), help);
    vec![
        field("up", FieldType::Choice(vec!["z".to_owned()]), "z".into(), "The axis that points at the sky."),
        number("sun_bearing", 140.0, [-360.0, 360.0], "°", "Where the sun is, clockwise from north, which is less y."),
        number("sun_height", 45.0, [-90.0, 90.0], "°", "Above the horizon."),
        color("sun_color", "#fff2dc", ""),
        number("sun", 1.0, [0.0, 10.0], "", "The strength of the sun."),
        color("sky", "#5c9be0", "Overhead."),
        color("horizon", "#cfe0ea", "Also the colour of fog."),
        number("ambient", 1.0, [0.0, 10.0], "", "The light in the shade."),
        number("indoors", 0.3, [0.0, 1.0], "", "The share of that light inside rooms and cells."),
        number("fog", 200.0, [1.0, 100_000.0], "cells", "How far one can see."),
        number("exposure", 1.0, [0.0, 10.0], "", "The brightness of the whole picture."),
        number("shafts", 0.5, [0.0, 4.0], "", "The strength of the sun's rays between things."),
        number("wind", 1.0, [0.0, 10.0], "", "How hard plants sway."),
        number("wind_bearing", 90.0, [-360.0, 360.0], "°", "Where it blows to, clockwise from north."),
        number("floor", -30.0, [-10_000.0, 10_000.0], "cells", "A body that falls below this height is lost."),
    ]
});

impl Space {
    /// The keys that it has.
    pub fn fields() -> &'static [Field] {
        &FIELDS
    }

    /// The keys of a new 3D level.
    pub fn plain_keys() -> Fields {
        Fields::from([("up".to_owned(), "z".into())])
    }

    /// The first key whose value cannot be used, or that is a slip for a real one, and why.
    pub(crate) fn fault(keys: &Fields) -> Option<(&str, String)> {
        keys.iter().find_map(|(key, value)| {
            let why = match FIELDS.iter().find(|field| field.name.eq_ignore_ascii_case(key)) {
                Some(field) => field.check(value).err()?,
                None => {
                    let near = closest(key, FIELDS.iter().map(|field| field.name.as_str()))?;
                    format!("`space` has no `{key}`; did you mean `{near}`?")
                }
            };
            Some((key.as_str(), why))
        })
    }
}

impl Block {
    /// What an object that is this block may have under `fields`.
    pub fn fields(self) -> &'static [Field] {
        if self == Self::Light { &*LIGHT_FIELDS } else { &[] }
    }
}

impl Object {
    /// How it shines, if it is a [`Block::Light`].
    pub fn light(&self) -> Light {
        let number = |field: &Field| field.usable(self.fields.get(&field.name)).as_number().unwrap_or(0.0) as f32;
        let [strength, range, flicker] = LIGHT_FIELDS.each_ref().map(number);
        Light { color: self.tint.linear().truncate(), strength, range: Some(range), flicker }
    }
}

impl Level {
    #[inline]
    pub fn is_3d(&self) -> bool {
        !self.space.is_empty()
    }

    /// With the defaults, for a level that is flat.
    pub fn space(&self) -> Space {
        let value = |name: &str| {
            let own = self.space.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value);
            FIELDS.iter().find(|field| field.name == name).map(|field| field.usable(own))
        };
        let number = |name: &str| value(name).and_then(|value| value.as_number()).unwrap_or(0.0) as f32;
        let color = |name: &str| {
            value(name).and_then(|value| Color::from_value(&value).ok()).unwrap_or(Color::WHITE).linear().truncate()
        };
        let bearing = |name: &str| Vec2::from_angle(number(name).to_radians()).rotate(Vec2::NEG_Y);
        let height = Vec2::from_angle(number("sun_height").to_radians());
        Space {
            sun: (bearing("sun_bearing") * height.x).extend(height.y),
            sunlight: color("sun_color") * number("sun"),
            sky: color("sky"),
            horizon: color("horizon"),
            ambient: number("ambient"),
            indoors: number("indoors"),
            fog: number("fog"),
            exposure: number("exposure"),
            shafts: number("shafts"),
            wind: bearing("wind_bearing") * number("wind"),
            floor: number("floor"),
        }
    }
}
