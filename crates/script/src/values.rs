//! Values on their way into and out of Luau.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use mlua::{FromLua, IntoLua, LightUserData, Lua, Table, Value as Luau};
use playproof_level::{FieldType, Fields, Value, text::Plain};
use playproof_sim::{EntityId, Rules};

use crate::{allowance::Allowance, fault::failure};

const DEEPEST: usize = 32;
const LONGEST_NAME: usize = 256;
/// Marks a spawned entity in an `object` field, where it has no object's id to go by.
const SPAWNED: char = '#';

/// An entity as scripts hold it. It is the id itself, so handles compare, hash and sort alike in every run.
#[derive(Clone, Copy)]
pub(crate) struct Handle(pub EntityId);

impl Handle {
    pub fn of(value: &Luau) -> Option<Self> {
        value.as_light_userdata().map(|handle| Self::at(handle.0.addr()))
    }

    pub fn at(address: usize) -> Self {
        Self(EntityId(address.wrapping_sub(1) as u32))
    }
}

impl IntoLua for Handle {
    fn into_lua(self, _: &Lua) -> mlua::Result<Luau> {
        Ok(Luau::LightUserData(LightUserData(std::ptr::without_provenance_mut(self.0.0 as usize + 1))))
    }
}

impl FromLua for Handle {
    fn from_lua(value: Luau, _: &Lua) -> mlua::Result<Self> {
        Self::of(&value).ok_or_else(|| {
            failure(format!("expected an entity, got {}; methods are called with `:`", value.type_name()))
        })
    }
}

/// A Luau vector whose parts are all finite.
#[derive(Clone, Copy)]
pub(crate) struct Point(pub Vec3);

impl From<Vec2> for Point {
    fn from(flat: Vec2) -> Self {
        Self(flat.extend(0.0))
    }
}

impl IntoLua for Point {
    fn into_lua(self, _: &Lua) -> mlua::Result<Luau> {
        Ok(Luau::Vector(mlua::Vector::new(self.0.x, self.0.y, self.0.z)))
    }
}

impl FromLua for Point {
    fn from_lua(value: Luau, _: &Lua) -> mlua::Result<Self> {
        let Luau::Vector(vector) = value else {
            return Err(failure(format!("expected a vector, such as vector.create(1, 2), got {}", value.type_name())));
        };
        let point = Vec3::new(vector.x(), vector.y(), vector.z());
        if point.is_finite() { Ok(Self(point)) } else { Err(failure(format!("the vector {point} is not finite"))) }
    }
}

pub(crate) struct Finite(pub f64);

impl FromLua for Finite {
    fn from_lua(value: Luau, lua: &Lua) -> mlua::Result<Self> {
        let number = f64::from_lua(value, lua)?;
        if number.is_finite() { Ok(Self(number)) } else { Err(failure(format!("the number {number} is not finite"))) }
    }
}

/// Text short enough to keep in the state without weighing it.
pub(crate) struct Name(pub Arc<str>);

impl FromLua for Name {
    fn from_lua(value: Luau, lua: &Lua) -> mlua::Result<Self> {
        match mlua::LuaString::from_lua(value, lua)?.to_str()? {
            name if name.len() > LONGEST_NAME => {
                Err(failure(format!("a name can be at most {LONGEST_NAME} bytes long")))
            }
            name => Ok(Self(Arc::from(&*name))),
        }
    }
}

/// Copies plain data out of Luau. Its size counts against the allowance, which also ends a table that holds itself.
pub(crate) fn read(value: &Luau, allowance: &Allowance) -> Result<Value, String> {
    read_within(value, allowance, DEEPEST)
}

fn read_within(value: &Luau, allowance: &Allowance, depth: usize) -> Result<Value, String> {
    allowance.spend(1)?;
    match value {
        Luau::Boolean(flag) => Ok((*flag).into()),
        Luau::Integer(number) => Ok(Value::Number(*number as f64)),
        Luau::Number(number) if number.is_finite() => Ok(Value::Number(*number + 0.0)),
        Luau::Number(number) => Err(format!("the number {number} is not finite")),
        Luau::String(text) => read_text(text, allowance).map(|text| Value::Text(text.into())),
        Luau::Vector(vector) => match Vec3::new(vector.x(), vector.y(), vector.z()) {
            point if point.is_finite() => Ok(point.to_value()),
            point => Err(format!("the vector {point} is not finite")),
        },
        Luau::Table(table) if depth > 0 => read_table(table, allowance, depth - 1),
        Luau::Table(_) => Err(format!("tables can be nested at most {DEEPEST} deep")),
        Luau::LightUserData(_) => Err("an entity can be kept only in a field of type \"object\"".to_owned()),
        other => Err(format!(
            "only flags, numbers, text, vectors and tables of these can be kept, not {}",
            other.type_name()
        )),
    }
}

fn read_text(text: &mlua::LuaString, allowance: &Allowance) -> Result<String, String> {
    allowance.spend((text.as_bytes().len() / 32) as u32)?;
    text.to_str().map(|text| text.to_owned()).map_err(|_| "text must be UTF-8".to_owned())
}

fn read_table(table: &Table, allowance: &Allowance, depth: usize) -> Result<Value, String> {
    let (length, mut named) = (table.raw_len(), Fields::new());
    for (key, value) in table.pairs::<Luau, Luau>().flatten() {
        match key {
            Luau::String(key) => {
                drop(named.insert(read_text(&key, allowance)?, read_within(&value, allowance, depth)?))
            }
            Luau::Integer(position) if (1..=length as mlua::Integer).contains(&position) && named.is_empty() => {}
            _ => return Err("a table must be a list with no gaps, or have only text as keys".to_owned()),
        }
    }
    match (length, named.is_empty()) {
        (0, false) => Ok(Value::Map(Arc::new(named))),
        (_, false) => Err("a table must be a list with no gaps, or have only text as keys".to_owned()),
        (_, true) => {
            let items = (1..=length)
                .map(|position| read_within(&table.raw_get(position).unwrap_or(Luau::Nil), allowance, depth));
            items.collect::<Result<_, _>>().map(Value::List)
        }
    }
}

/// Tables come out frozen: changing a copy would look as if it had changed the field.
pub(crate) fn write(lua: &Lua, value: &Value) -> mlua::Result<Luau> {
    let table = match value {
        Value::Flag(flag) => return Ok(Luau::Boolean(*flag)),
        Value::Number(number) => return Ok(Luau::Number(*number)),
        Value::Text(text) => return (**text).into_lua(lua),
        Value::List(items) => {
            let list = lua.create_table_with_capacity(items.len(), 0)?;
            items.iter().try_for_each(|item| list.raw_push(write(lua, item)?))?;
            list
        }
        Value::Map(entries) => {
            let map = lua.create_table()?;
            entries.iter().try_for_each(|(key, item)| map.raw_set(key.as_str(), write(lua, item)?))?;
            map
        }
    };
    table.set_readonly(true);
    Ok(Luau::Table(table))
}

/// Like [`read`], for a field, where an entity or `nil` may stand for a reference.
pub(crate) fn read_field(
    lua: &Lua,
    rules: &Rules,
    ty: &FieldType,
    value: Luau,
    allowance: &Allowance,
) -> Result<Value, String> {
    match (ty, &value) {
        (FieldType::Object | FieldType::Level | FieldType::Texture, Luau::Nil) => Ok(ty.blank()),
        (FieldType::Object, _) => {
            let Handle(id) = Handle::from_lua(value, lua).map_err(|_| "this field takes an entity or nil")?;
            Ok(rules
                .placed(id)
                .map_or_else(|| format!("{SPAWNED}{}", id.0), |placed| placed.object.id.to_string())
                .to_value())
        }
        _ => read(&value, allowance),
    }
}

/// Like [`write`], for a field, whose type says which lists are vectors and which text is an entity.
pub(crate) fn write_field(lua: &Lua, rules: &Rules, ty: &FieldType, value: &Value) -> mlua::Result<Luau> {
    match ty {
        FieldType::Vector => Point(Vec3::from_value(value).unwrap_or_default()).into_lua(lua),
        FieldType::Path => {
            let path =
                lua.create_sequence_from(Vec::<Vec3>::from_value(value).unwrap_or_default().into_iter().map(Point))?;
            path.set_readonly(true);
            Ok(Luau::Table(path))
        }
        FieldType::Object => {
            let text = value.as_text().unwrap_or_default();
            let spawned = text.strip_prefix(SPAWNED).and_then(|number| number.parse().ok()).map(EntityId);
            spawned.or_else(|| rules.entity_of(text.parse().ok()?)).map(Handle).into_lua(lua)
        }
        _ => write(lua, value),
    }
}
