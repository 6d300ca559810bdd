//! The globals that reach the playthrough. `../../api.d.luau` gives their types and says what each does.

mod controls;
mod levels;
mod menu;
mod net;
mod saves;
mod stack;
mod words;

use std::rc::Rc;

use mlua::{FromLuaMulti, IntoLuaMulti, Lua, Table, Value};
use playproof_level::{Fields, closest};
use playproof_sim::screens::Stage;

use super::Library;
use crate::{host::Host, screens::Access, values};

impl Library<'_> {
    fn on_stage<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        access: Access,
        act: impl Fn(&mut Stage<'_>, A) -> Result<R, String> + 'static,
    ) -> mlua::Result<()> {
        self.on_stage_converting(name, access, move |_, _, stage, arguments| act(stage, arguments))
    }

    /// For a function that makes or reads Luau's tables.
    fn on_stage_converting<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        access: Access,
        act: impl Fn(&Lua, &Host, &mut Stage<'_>, A) -> Result<R, String> + 'static,
    ) -> mlua::Result<()> {
        let host = self.host.clone();
        let call = move |lua: &Lua, arguments| {
            host.stage.with(access, host.easel.is_painting(), |stage| act(lua, &host, stage, arguments))
        };
        self.table.set(name, self.lua.create_function(call)?)
    }
}

pub(super) fn install(lua: &Lua, host: &Rc<Host>) -> mlua::Result<()> {
    let globals = lua.globals();
    // It is there for the type checker.
    globals.set("screen", lua.create_function(|_, declaration: Table| Ok(declaration))?)?;
    globals.set("screens", stack::table(lua, host)?)?;
    globals.set("levels", levels::table(lua, host)?)?;
    globals.set("menu", menu::table(lua, host)?)?;
    globals.set("controls", controls::table(lua, host)?)?;
    globals.set("net", net::table(lua, host)?)?;
    saves::install(lua, host)?;
    words::install(lua, host)
}

fn read_optional(host: &Host, value: &Value) -> Result<Option<playproof_level::Value>, String> {
    (!value.is_nil()).then(|| values::read(value, &host.allowance)).transpose()
}

/// A table of named values, or nil. With `known` names, no other is allowed.
fn read_named(host: &Host, value: &Value, known: &[&str]) -> Result<Fields, String> {
    let named = match read_optional(host, value)? {
        None => Fields::new(),
        Some(playproof_level::Value::List(empty)) if empty.is_empty() => Fields::new(),
        Some(playproof_level::Value::Map(named)) => (*named).clone(),
        Some(other) => return Err(format!("expected a table of named values, got {}", other.quoted())),
    };
    match named.keys().find(|name| !known.is_empty() && !known.contains(&name.as_str())) {
        None => Ok(named),
        Some(stray) => Err(match closest(stray, known.iter().copied()) {
            Some(meant) => format!("there is no option `{stray}`; did you mean `{meant}`?"),
            None => format!("there is no option `{stray}`, only {}", known.join(", ")),
        }),
    }
}

fn written(lua: &Lua, value: &playproof_level::Value) -> Result<Value, String> {
    values::write(lua, value).map_err(|error| error.to_string())
}
