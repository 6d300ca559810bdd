//! How each type is spelled as a value in a file.

use glam::{BVec2, IVec2, UVec2, Vec2, Vec3};

use crate::{
    Collision, Color, Fields, LayerId, ObjectId, Orientation, Pattern, PixelRect, RenderOrder, Stagger, Tile, TileKey,
    Value,
};

pub trait Plain: Sized {
    /// The error completes the sentence "this must be …".
    fn from_value(value: &Value) -> Result<Self, String>;
    fn to_value(&self) -> Value;
}

pub(crate) fn expected<T>(what: &str, found: &Value) -> Result<T, String> {
    Err(format!("{what}, not {}", found.quoted()))
}

impl Plain for Value {
    fn from_value(value: &Value) -> Result<Self, String> {
        Ok(value.clone())
    }

    fn to_value(&self) -> Value {
        self.clone()
    }
}

impl Plain for bool {
    fn from_value(value: &Value) -> Result<Self, String> {
        let quoted = || value.as_text()?.trim().to_lowercase().parse().ok();
        value.as_flag().or_else(quoted).map_or_else(|| expected("true or false", value), Ok)
    }

    fn to_value(&self) -> Value {
        (*self).into()
    }
}

impl Plain for f64 {
    fn from_value(value: &Value) -> Result<Self, String> {
        let quoted = || value.as_text()?.trim().parse().ok();
        value
            .as_number()
            .or_else(quoted)
            .filter(|number| number.is_finite())
            .map_or_else(|| expected("a number", value), Ok)
    }

    fn to_value(&self) -> Value {
        (*self).into()
    }
}

impl Plain for f32 {
    fn from_value(value: &Value) -> Result<Self, String> {
        let number = f64::from_value(value)? as f32;
        if number.is_finite() { Ok(number) } else { expected("a smaller number", value) }
    }

    fn to_value(&self) -> Value {
        (*self).into()
    }
}

macro_rules! whole_numbers {
    ($($ty:ty),*) => {$(
        impl Plain for $ty {
            fn from_value(value: &Value) -> Result<Self, String> {
                match f64::from_value(value) {
                    Ok(number) if number as $ty as f64 == number => Ok(number as $ty),
                    Ok(number) if number.fract() == 0.0 => {
                        expected(&format!("a whole number from {} to {}", <$ty>::MIN, <$ty>::MAX), value)
                    }
                    _ => expected("a whole number", value),
                }
            }

            fn to_value(&self) -> Value {
                Value::Number(*self as f64)
            }
        }
    )*};
}

whole_numbers!(u8, u32, i32, i64);

impl Plain for String {
    fn from_value(value: &Value) -> Result<Self, String> {
        match value {
            Value::Text(text) => Ok(text.to_string()),
            // Such as a level called 1, typed without its quotes.
            Value::Number(_) => Ok(value.to_string()),
            _ => expected("text in quotes", value),
        }
    }

    fn to_value(&self) -> Value {
        self.as_str().into()
    }
}

impl<T: Plain> Plain for Vec<T> {
    fn from_value(value: &Value) -> Result<Self, String> {
        let Some(items) = value.as_list() else { return expected("a list in square brackets", value) };
        items.iter().map(|item| T::from_value(item).map_err(|what| format!("a list where each is {what}"))).collect()
    }

    fn to_value(&self) -> Value {
        Value::list(self.iter().map(T::to_value))
    }
}

macro_rules! pairs {
    ($($ty:ty: $part:ty, $what:literal);*) => {$(
        impl Plain for $ty {
            fn from_value(value: &Value) -> Result<Self, String> {
                match Vec::<$part>::from_value(value).as_deref() {
                    Ok(&[x, y]) => Ok(Self::new(x, y)),
                    _ => expected($what, value),
                }
            }

            fn to_value(&self) -> Value {
                vec![self.x, self.y].to_value()
            }
        }
    )*};
}

pairs!(
    Vec2: f32, "two numbers, such as [1.5, 2]";
    IVec2: i32, "two whole numbers, such as [3, -2]";
    UVec2: u32, "two whole numbers from 0 up, such as [16, 16]";
    BVec2: bool, "two flags, such as [true, false]"
);

/// The third number is left out while it is 0.
impl Plain for Vec3 {
    fn from_value(value: &Value) -> Result<Self, String> {
        match Vec::<f32>::from_value(value).as_deref() {
            Ok(&[x, y]) => Ok(Self::new(x, y, 0.0)),
            Ok(&[x, y, z]) => Ok(Self::new(x, y, z)),
            _ => expected("two or three numbers, such as [1.5, 2]", value),
        }
    }

    fn to_value(&self) -> Value {
        if self.z == 0.0 { self.truncate().to_value() } else { self.to_array().to_vec().to_value() }
    }
}

/// Three factors, or one for all.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Scale(pub Vec3);

impl Plain for Scale {
    fn from_value(value: &Value) -> Result<Self, String> {
        match (f32::from_value(value), Vec::<f32>::from_value(value).as_deref()) {
            (Ok(all), _) => Ok(Self(Vec3::splat(all))),
            (_, Ok(&[x, y, z])) => Ok(Self(Vec3::new(x, y, z))),
            _ => expected("one number or three, such as 2 or [1, 1, 0.5]", value),
        }
    }

    fn to_value(&self) -> Value {
        if self.0 == Vec3::splat(self.0.x) { self.0.x.to_value() } else { self.0.to_array().to_vec().to_value() }
    }
}

impl Plain for PixelRect {
    fn from_value(value: &Value) -> Result<Self, String> {
        match Vec::<f32>::from_value(value).as_deref() {
            Ok(&[x, y, width, height]) if width >= 0.0 && height >= 0.0 => Ok(Self::new(x, y, width, height)),
            _ => expected("[x, y, width, height] in pixels", value),
        }
    }

    fn to_value(&self) -> Value {
        vec![self.min.x, self.min.y, self.size.x, self.size.y].to_value()
    }
}

macro_rules! parsed_from_text {
    ($($ty:ty),*) => {$(
        impl Plain for $ty {
            fn from_value(value: &Value) -> Result<Self, String> {
                String::from_value(value)?.parse()
            }

            fn to_value(&self) -> Value {
                self.to_string().to_value()
            }
        }
    )*};
}

parsed_from_text!(Color, LayerId, ObjectId, Pattern, Tile, TileKey);

/// Spells each variant of an enum as a word, which is read in any letter case and with any separator.
macro_rules! words {
    ($ty:ty { $($variant:ident = $word:literal),* $(,)? }) => {
        impl $crate::text::Plain for $ty {
            fn from_value(value: &$crate::Value) -> Result<Self, String> {
                match value.as_text().unwrap_or_default().trim().to_lowercase().replace(['_', ' '], "-").as_str() {
                    $($word => Ok(Self::$variant),)*
                    _ => $crate::text::expected(&format!("one of {}", [$($word),*].join(", ")), value),
                }
            }

            fn to_value(&self) -> $crate::Value {
                match self { $(Self::$variant => $word.into(),)* }
            }
        }
    };
}

pub(crate) use words;

words!(Orientation {
    Orthogonal = "orthogonal",
    Isometric = "isometric",
    Staggered = "staggered",
    Hexagonal = "hexagonal",
    Oblique = "oblique",
});
words!(Stagger { OddRows = "odd-rows", EvenRows = "even-rows", OddColumns = "odd-columns", EvenColumns = "even-columns" });
words!(RenderOrder { RightDown = "right-down", RightUp = "right-up", LeftDown = "left-down", LeftUp = "left-up" });
words!(Collision { None = "none", Solid = "solid", Platform = "platform", Deadly = "deadly" });

/// A one-line table with known keys, such as an animation's frame.
pub(super) struct Record<'a>(&'a Fields);

impl<'a> Record<'a> {
    pub fn new(value: &'a Value, keys: &[&str]) -> Result<Self, String> {
        match value.as_map() {
            Some(entries) if entries.keys().all(|key| keys.contains(&key.as_str())) => Ok(Self(entries)),
            _ => expected(&format!("a table with keys among {}", keys.join(", ")), value),
        }
    }

    pub fn get<T: Plain>(&self, key: &str) -> Result<Option<T>, String> {
        self.0.get(key).map(T::from_value).transpose().map_err(|what| format!("a table whose `{key}` is {what}"))
    }

    pub fn need<T: Plain>(&self, key: &str) -> Result<T, String> {
        self.get(key)?.ok_or_else(|| format!("a table that has `{key}`"))
    }

    /// The table of those `entries` that have a value.
    pub fn write<const N: usize>(entries: [(&str, Option<Value>); N]) -> Value {
        Value::map(entries.into_iter().filter_map(|(key, value)| Some((key, value?))))
    }
}

/// The value, unless it is the default.
pub(super) fn unless<T: Plain + PartialEq>(value: &T, default: &T) -> Option<Value> {
    (value != default).then(|| value.to_value())
}
