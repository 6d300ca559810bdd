//! A kind as declared: its schema, its behaviours and which handlers it has.

use glam::Vec3;
use playproof_level::{Field, Fields, KindSchema, Manifest, Value, closest, text::Plain};
use serde::{Deserialize, Serialize};

use crate::{Handler, Handlers, Setup, Sounds};

/// A kind's position among the game's kinds, which are in name order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct KindId(pub u16);

impl KindId {
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kind {
    pub id: KindId,
    pub schema: KindSchema,
    pub handlers: Handlers,
    pub sounds: Sounds,
    /// Its behaviours' settings, in which `{ field = "name" }` stands for that field's value.
    pub(crate) behaviours: Fields,
    /// The positions of the fields that the settings name.
    pub(crate) bound_fields: Vec<usize>,
    /// The setup of an object that changes nothing.
    pub setup: Setup,
}

const SCHEMA_KEYS: [&str; 6] = ["help", "sprite", "model", "size", "sounds", "fields"];

impl Kind {
    /// Checks a declaration. The error gives the key at fault, then what is wrong.
    pub fn declared(
        id: KindId,
        name: &str,
        mut declaration: Fields,
        handlers: Handlers,
        manifest: &Manifest,
    ) -> Result<Self, (String, String)> {
        let known = || SCHEMA_KEYS.into_iter().chain(Setup::KEYS).chain(Handler::ALL.map(|(_, name)| name));
        if let Some(stray) =
            declaration.keys().find(|key| !SCHEMA_KEYS.contains(&key.as_str()) && !Setup::KEYS.contains(&key.as_str()))
        {
            let message = match closest(stray, known()) {
                Some(key) if key == stray => format!("`{stray}` must be a function"),
                Some(key) => format!("a kind has no `{stray}`: did you mean `{key}`?"),
                None => format!("a kind has no `{stray}`; it may have {}", known().collect::<Vec<_>>().join(", ")),
            };
            return Err((stray.clone(), message));
        }
        let size: Vec3 = take(&mut declaration, "size")?.unwrap_or(Vec3::ONE);
        let mut schema = KindSchema {
            name: name.to_owned(),
            help: take(&mut declaration, "help")?.unwrap_or_default(),
            sprite: take(&mut declaration, "sprite")?,
            size: size.truncate(),
            model: take(&mut declaration, "model")?,
            height: if size.z > 0.0 { size.z } else { 1.0 },
            faces_left: false,
            fields: declared_fields(declaration.remove("fields"))?,
        };
        if schema.size.min_element() <= 0.0 {
            return Err(("size".to_owned(), "`size` needs a width and a height above 0".to_owned()));
        }
        let sounds = Sounds::declared(declaration.remove("sounds")).map_err(|why| ("sounds".to_owned(), why))?;
        let mut bound_fields = Vec::new();
        let settings = fill_settings(&declaration, &mut |name| {
            let index = schema.fields.iter().position(|field| field.name == name)?;
            bound_fields.push(index);
            Some(schema.fields[index].default.clone())
        })?;
        let setup = Setup::new(id, handlers, &settings, &schema, schema.size.extend(schema.height), manifest)?;
        schema.faces_left = setup.motion.first_heading() < 0;
        Ok(Self { id, schema, handlers, sounds, behaviours: declaration, bound_fields, setup })
    }

    pub fn field_index(&self, name: &str) -> Option<usize> {
        self.schema.fields.iter().position(|field| field.name == name)
    }

    /// The setup of an entity with this box, and these values of its fields.
    pub(crate) fn setup_for(
        &self,
        size: Vec3,
        value_of: impl Fn(usize) -> Value,
        manifest: &Manifest,
    ) -> Result<Setup, String> {
        fill_settings(&self.behaviours, &mut |name| self.field_index(name).map(&value_of))
            .and_then(|settings| Setup::new(self.id, self.handlers, &settings, &self.schema, size, manifest))
            .map_err(|(_, message)| message)
    }
}

pub(crate) fn take<T: Plain>(declaration: &mut Fields, key: &str) -> Result<Option<T>, (String, String)> {
    let read = declaration.remove(key).as_ref().map(T::from_value).transpose();
    read.map_err(|expected| (key.to_owned(), format!("`{key}` must be {expected}")))
}

pub(crate) fn declared_fields(fields: Option<Value>) -> Result<Vec<Field>, (String, String)> {
    match fields {
        Some(Value::Map(fields)) => {
            fields.iter().map(|(name, field)| Field::declared(name, field).map_err(|why| (name.clone(), why))).collect()
        }
        Some(Value::List(empty)) if empty.is_empty() => Ok(Vec::new()),
        Some(_) => Err(("fields".to_owned(), "`fields` must be a table of named fields".to_owned())),
        None => Ok(Vec::new()),
    }
}

/// The settings as serde can read them, with each `{ field = "name" }` replaced by `value_of(name)`.
fn fill_settings(
    behaviours: &Fields,
    value_of: &mut dyn FnMut(&str) -> Option<Value>,
) -> Result<serde_json::Map<String, serde_json::Value>, (String, String)> {
    fn fill(value: &Value, value_of: &mut dyn FnMut(&str) -> Option<Value>) -> Result<serde_json::Value, String> {
        Ok(match value {
            Value::Flag(flag) => (*flag).into(),
            Value::Number(number) => (*number).into(),
            Value::Text(text) => (**text).into(),
            Value::List(items) => items.iter().map(|item| fill(item, value_of)).collect::<Result<_, _>>()?,
            Value::Map(entries) => match entries.get("field").and_then(Value::as_text) {
                Some(name) => {
                    let value = value_of(name).ok_or_else(|| format!("the kind has no field `{name}`"))?;
                    fill(&value, &mut |_| None)?
                }
                None => {
                    let filled = entries.iter().map(|(key, item)| Ok((key.clone(), fill(item, value_of)?)));
                    serde_json::Value::Object(filled.collect::<Result<_, String>>()?)
                }
            },
        })
    }
    let filled = behaviours.iter().map(|(key, settings)| match fill(settings, value_of) {
        Ok(settings) => Ok((key.clone(), settings)),
        Err(why) => Err((key.clone(), format!("in `{key}`: {why}"))),
    });
    filled.collect()
}

/// A game's kinds, in name order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kinds(pub Vec<Kind>);

impl Kinds {
    pub fn named(&self, name: &str) -> Option<&Kind> {
        self.0.binary_search_by(|kind| kind.schema.name.as_str().cmp(name)).ok().map(|index| &self.0[index])
    }

    pub fn iter(&self) -> impl Iterator<Item = &Kind> {
        self.0.iter()
    }

    pub fn schemas(&self) -> Vec<KindSchema> {
        self.iter().map(|kind| kind.schema.clone()).collect()
    }
}

impl std::ops::Index<KindId> for Kinds {
    type Output = Kind;

    #[inline]
    fn index(&self, id: KindId) -> &Kind {
        &self.0[id.index()]
    }
}
