//! What a kind declares about itself, as plain data. The inspector, lint, importers and scripts all read this.

use glam::{Vec2, Vec3};

use crate::{Color, Value, text::Plain};

#[derive(Clone, Debug, PartialEq)]
pub enum FieldType {
    Flag,
    Number,
    Integer,
    Text,
    /// One of these words.
    Choice(Vec<String>),
    /// A list of any of these words.
    Choices(Vec<String>),
    /// Text such as `#ff8800`.
    Color,
    /// `[x, y]` or `[x, y, z]`.
    Vector,
    /// A list of points, in cells from the object's own position.
    Path,
    /// The id of an object of the same level; empty for none.
    Object,
    /// The name of a level; empty for none.
    Level,
    /// The path of a picture of the game; empty for none.
    Texture,
    List,
    Map,
}

impl FieldType {
    /// The words that a declaration's `type` may be.
    pub const NAMES: [&str; 14] = [
        "flag", "number", "integer", "text", "choice", "choices", "color", "vector", "path", "object", "level",
        "texture", "list", "map",
    ];

    pub fn named(name: &str, options: Vec<String>) -> Option<Self> {
        Some(match name.to_lowercase().as_str() {
            "flag" | "boolean" | "bool" => Self::Flag,
            "number" => Self::Number,
            "integer" => Self::Integer,
            "text" | "string" => Self::Text,
            "choice" => Self::Choice(options),
            "choices" => Self::Choices(options),
            "color" | "colour" => Self::Color,
            "vector" => Self::Vector,
            "path" => Self::Path,
            "object" => Self::Object,
            "level" => Self::Level,
            "texture" => Self::Texture,
            "list" => Self::List,
            "map" => Self::Map,
            _ => return None,
        })
    }

    /// What a field of this type holds when its declaration gives no default.
    pub fn blank(&self) -> Value {
        match self {
            Self::Flag => false.into(),
            Self::Number | Self::Integer => Value::Number(0.0),
            Self::Text | Self::Object | Self::Level | Self::Texture => "".into(),
            Self::Choice(options) => options.first().map_or("", String::as_str).into(),
            Self::Color => Color::WHITE.to_value(),
            Self::Vector => Vec3::ZERO.to_value(),
            Self::Choices(_) | Self::Path | Self::List => Value::list([]),
            Self::Map => Value::Map(Default::default()),
        }
    }

    /// The value in this type's own spelling, or what was expected in its place.
    pub fn read(&self, value: &Value) -> Result<Value, String> {
        let option = |options: &[String], value: &Value| {
            let word = value.as_text().unwrap_or_default().trim();
            let found = options.iter().find(|option| *option == word);
            let found = found.or_else(|| options.iter().find(|option| option.eq_ignore_ascii_case(word)));
            found.map(Plain::to_value).ok_or_else(|| format!("one of {}, not {}", options.join(", "), value.quoted()))
        };
        Ok(match self {
            Self::Flag => bool::from_value(value)?.into(),
            Self::Number => f64::from_value(value)?.into(),
            Self::Integer => i64::from_value(value)?.to_value(),
            Self::Text | Self::Object | Self::Level | Self::Texture => String::from_value(value)?.to_value(),
            Self::Choice(options) => option(options, value)?,
            Self::Choices(options) => {
                let chosen = value.as_list().unwrap_or(std::slice::from_ref(value));
                Value::List(chosen.iter().map(|word| option(options, word)).collect::<Result<_, _>>()?)
            }
            Self::Color => Color::from_value(value)?.to_value(),
            Self::Vector => Vec3::from_value(value)?.to_value(),
            Self::Path => Vec::<Vec3>::from_value(value)?.to_value(),
            Self::List => Vec::<Value>::from_value(value)?.to_value(),
            Self::Map => match value {
                // Luau cannot tell an empty list from an empty map.
                Value::List(items) if items.is_empty() => self.blank(),
                Value::Map(_) => value.clone(),
                _ => return Err(format!("a table of named values, not {}", value.quoted())),
            },
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub ty: FieldType,
    pub default: Value,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub unit: String,
    pub help: String,
}

impl Field {
    /// Reads `{ type, default, min, max, unit, help, options }`, or a bare default whose type is plain from it.
    pub fn declared(name: &str, declaration: &Value) -> Result<Self, String> {
        const KEYS: [&str; 7] = ["type", "default", "min", "max", "unit", "help", "options"];
        let bare = crate::Fields::from([("default".to_owned(), declaration.clone())]);
        let entries = declaration.as_map().unwrap_or(&bare);
        if let Some(stray) = entries.keys().find(|key| !KEYS.contains(&key.as_str())) {
            return Err(format!("the field `{name}` has `{stray}`, but may have only {}", KEYS.join(", ")));
        }
        fn entry<T: Plain>(entries: &crate::Fields, name: &str, key: &str) -> Result<Option<T>, String> {
            let read = entries.get(key).map(T::from_value).transpose();
            read.map_err(|expected| format!("`{key}` of the field `{name}` must be {expected}"))
        }
        let options: Vec<String> = entry(entries, name, "options")?.unwrap_or_default();
        let ty = match (entry::<String>(entries, name, "type")?, entries.get("default")) {
            (Some(word), _) => FieldType::named(&word, options).ok_or_else(|| {
                format!("`type` of the field `{name}` must be one of {}, not {word:?}", FieldType::NAMES.join(", "))
            })?,
            (None, _) if !options.is_empty() => FieldType::Choice(options),
            (None, Some(Value::Flag(_))) => FieldType::Flag,
            (None, Some(Value::Number(_))) => FieldType::Number,
            (None, Some(Value::Text(_))) => FieldType::Text,
            (None, _) => return Err(format!("the field `{name}` needs a `type`")),
        };
        let mut field = Self {
            name: name.to_owned(),
            default: ty.blank(),
            ty,
            min: entry(entries, name, "min")?,
            max: entry(entries, name, "max")?,
            unit: entry(entries, name, "unit")?.unwrap_or_default(),
            help: entry(entries, name, "help")?.unwrap_or_default(),
        };
        if field.min.zip(field.max).is_some_and(|(min, max)| min > max) {
            return Err(format!("`min` of the field `{name}` is above its `max`"));
        }
        field.default = match entries.get("default") {
            Some(default) => field.check(default).map_err(|why| format!("the default of {why}"))?,
            None => field.clamp(field.default.clone()),
        };
        Ok(field)
    }

    /// The value in the field's own spelling, if it has the right type and is in range.
    pub fn check(&self, value: &Value) -> Result<Value, String> {
        let name = &self.name;
        let value = self.ty.read(value).map_err(|expected| format!("`{name}` must be {expected}"))?;
        match (value.as_number(), self.min, self.max) {
            (Some(number), Some(min), _) if number < min => {
                Err(format!("`{name}` must be at least {min}, not {number}"))
            }
            (Some(number), _, Some(max)) if number > max => {
                Err(format!("`{name}` must be at most {max}, not {number}"))
            }
            _ => Ok(value),
        }
    }

    /// Brings a number into the field's range. Other values pass unchanged.
    pub fn clamp(&self, value: Value) -> Value {
        match value {
            Value::Number(number) => number.max(self.min.unwrap_or(f64::MIN)).min(self.max.unwrap_or(f64::MAX)).into(),
            other => other,
        }
    }

    /// What a running game uses for an authored value: lint reports a bad one, but the level still plays.
    pub fn usable(&self, authored: Option<&Value>) -> Value {
        authored
            .and_then(|value| self.ty.read(value).ok())
            .map_or_else(|| self.default.clone(), |value| self.clamp(value))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct KindSchema {
    /// The stem of its file in `kinds/`.
    pub name: String,
    pub help: String,
    /// The stem of a `.sprite` file in `art/`, or the path of a picture.
    pub sprite: Option<String>,
    /// The box of a newly placed object, in cells.
    pub size: Vec2,
    /// What is seen of it in a 3D level, and how tall its box is there.
    pub model: Option<String>,
    pub height: f32,
    /// Whether its objects start out facing left, which mirrors their sprite.
    pub faces_left: bool,
    /// In name order.
    pub fields: Vec<Field>,
}

impl KindSchema {
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    pub fn file(&self) -> String {
        format!("kinds/{}.luau", self.name)
    }
}
