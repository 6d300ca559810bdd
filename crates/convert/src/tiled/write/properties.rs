//! Fields, and what only a level has, as Tiled's custom properties.

use playproof_level::{Color, Fields, ObjectId, Value, text::Plain};
use rustc_hash::FxHashMap;

use crate::{json, tiled::own, xml::Tag};

/// The number that each object has in Tiled.
pub(super) type Numbers = FxHashMap<ObjectId, usize>;

#[derive(Default)]
pub(super) struct Properties(Vec<Tag>);

impl Properties {
    pub fn of(fields: &Fields, numbers: &Numbers) -> Self {
        let property = |(name, value): (&String, &Value)| match value
            .as_text()
            .and_then(|text| numbers.get(&text.parse().ok()?))
        {
            Some(number) => typed(name, "object", number),
            None => property(name, value),
        };
        Self(fields.iter().map(property).collect())
    }

    pub fn plain(mut self, name: &str, value: Option<impl Plain>) -> Self {
        self.0.extend(value.map(|value| property(name, &value.to_value())));
        self
    }

    pub fn own(self, name: &str, value: Option<impl Plain>) -> Self {
        self.plain(&format!("{}{name}", own::PREFIX), value)
    }

    pub fn tag(self) -> Option<Tag> {
        (!self.0.is_empty()).then(|| Tag::new("properties").children(self.0))
    }
}

fn typed(name: &str, ty: &str, value: impl std::fmt::Display) -> Tag {
    Tag::new("property").with("name", name).unless("type", ty, "string").with("value", value)
}

fn property(name: &str, value: &Value) -> Tag {
    match value {
        Value::Flag(flag) => typed(name, "bool", flag),
        Value::Number(number) if f64::from(*number as i32) == *number => typed(name, "int", *number as i32),
        Value::Number(number) => typed(name, "float", number),
        Value::Text(text) if !name.ends_with(own::JSON) && !text.contains(|c: char| c.is_control() && c != '\n') => {
            match text.parse::<Color>().ok().filter(|color| color.to_string() == **text) {
                Some(parsed) => typed(name, "color", color(parsed)),
                None => typed(name, "string", text),
            }
        }
        _ => typed(&format!("{name}{}", own::JSON), "string", json::from_value(value)),
    }
}

/// Tiled puts the opacity first.
pub(super) fn color(Color([red, green, blue, alpha]): Color) -> String {
    format!("#{alpha:02x}{red:02x}{green:02x}{blue:02x}")
}
