//! A screen's `self`: a table of its fields, made for one handler and read back after it.

use glam::Vec3;
use mlua::{IntoLua, Lua, Table, Value as Luau};
use playproof_level::{Field, FieldType, Value, closest, text::Plain};
use playproof_sim::screens::ScreenKind;

use crate::{
    fault::failure,
    values::{self, Point},
};

/// Refuses every name that is not a field.
pub(super) fn metatable(lua: &Lua, kind: &ScreenKind) -> mlua::Result<Table> {
    let (screen, names) = (kind.name.clone(), kind.fields.iter().map(|field| field.name.clone()).collect::<Vec<_>>());
    let refuse = lua.create_function(move |_, (_, name): (Luau, String)| {
        let hint = match closest(&name, names.iter().map(String::as_str)) {
            Some(meant) if meant == name => return Err::<(), _>(failure(format!("the field `{name}` was set to nil"))),
            Some(meant) => format!("; did you mean `{meant}`?"),
            None => String::new(),
        };
        Err(failure(format!("the screen `{screen}` declares no field `{name}`{hint}")))
    })?;
    let metatable = lua.create_table_from([("__index", &refuse), ("__newindex", &refuse)])?;
    metatable.set("__metatable", false)?;
    Ok(metatable)
}

pub(super) fn table(lua: &Lua, kind: &ScreenKind, fields: &[Value], frozen: bool) -> mlua::Result<Table> {
    let own = lua.create_table_with_capacity(0, fields.len())?;
    for (field, value) in kind.fields.iter().zip(fields) {
        own.raw_set(field.name.as_str(), write_field(lua, field, value, frozen)?)?;
    }
    Ok(own)
}

pub(crate) fn write_field(lua: &Lua, field: &Field, value: &Value, frozen: bool) -> mlua::Result<Luau> {
    match field.ty {
        FieldType::Vector => Point(Vec3::from_value(value).unwrap_or_default()).into_lua(lua),
        FieldType::Path => {
            let path =
                lua.create_sequence_from(Vec::<Vec3>::from_value(value).unwrap_or_default().into_iter().map(Point))?;
            path.set_readonly(frozen);
            Ok(Luau::Table(path))
        }
        _ if frozen => values::write(lua, value),
        _ => thawed(lua, value),
    }
}

/// A copy that a script may change.
fn thawed(lua: &Lua, value: &Value) -> mlua::Result<Luau> {
    match value {
        Value::List(items) => {
            let list = lua.create_table()?;
            items.iter().try_for_each(|item| list.raw_push(thawed(lua, item)?))?;
            Ok(Luau::Table(list))
        }
        Value::Map(entries) => {
            let map = lua.create_table()?;
            entries.iter().try_for_each(|(key, item)| map.raw_set(key.as_str(), thawed(lua, item)?))?;
            Ok(Luau::Table(map))
        }
        plain => values::write(lua, plain),
    }
}
