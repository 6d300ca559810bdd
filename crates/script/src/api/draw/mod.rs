//! `draw`: adds marks to the easel's drawing.

mod figures;
mod groups;
mod models;
mod motion;
pub(super) mod options;
mod pictures;
mod words;

use std::rc::Rc;

use glam::Vec2;
use mlua::{FromLua, FromLuaMulti, IntoLuaMulti, Lua, Table, Value};

use crate::{
    easel::{Canvas, Easel},
    fault::failure,
    host::Host,
};

/// The table that is being filled.
struct Pens<'a> {
    lua: &'a Lua,
    host: &'a Rc<Host>,
    table: Table,
}

impl Pens<'_> {
    /// For a function that works only in a `draw` handler.
    fn add<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        act: impl Fn(&Easel, &mut Canvas, A) -> Result<R, String> + 'static,
    ) -> mlua::Result<()> {
        let host = self.host.clone();
        let function = move |_: &Lua, arguments| host.easel.with(|canvas| act(&host.easel, canvas, arguments));
        self.table.set(name, self.lua.create_function(function)?)
    }

    fn add_anywhere<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        act: impl Fn(&Lua, &Host, A) -> Result<R, String> + 'static,
    ) -> mlua::Result<()> {
        let host = self.host.clone();
        self.table
            .set(name, self.lua.create_function(move |lua, arguments| act(lua, &host, arguments).map_err(failure))?)
    }
}

pub(super) fn table(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    let pens = Pens { lua, host, table: lua.create_table()? };
    for install in
        [figures::install, groups::install, models::install, motion::install, pictures::install, words::install]
    {
        install(&pens)?;
    }
    Ok(pens.table)
}

/// A finite number.
#[derive(Clone, Copy)]
struct Px(f32);

impl FromLua for Px {
    #[inline]
    fn from_lua(value: Value, _: &Lua) -> mlua::Result<Self> {
        options::number_in(&value).map(|number| Self(number as f32)).ok_or_else(|| match value {
            Value::Number(number) => failure(format!("the number {number} is not finite")),
            other => failure(format!("expected a number, got {}", other.type_name())),
        })
    }
}

fn points_of(canvas: &mut Canvas, list: &Table) -> Result<Vec<Vec2>, String> {
    canvas.weigh(list.raw_len())?;
    let lua = list.weak_lua().upgrade();
    let points = super::shortcut::leading_vectors(&lua, list).map_err(|error| error.to_string())?;
    if points.len() < list.raw_len() {
        return Err(format!("point {} must be a finite vector, such as vector.create(1, 2)", points.len() + 1));
    }
    Ok(points)
}
