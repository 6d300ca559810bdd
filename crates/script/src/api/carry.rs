//! `carry`: what passes from level to level, read and written like a table.

use std::rc::Rc;

use mlua::{Lua, Table, Value};
use playproof_sim::World;

use super::{Library, unknown};
use crate::{
    host::Host,
    values::{self, Name},
};

pub(super) fn slot(world: &World<'_>, name: &str) -> Result<usize, String> {
    let names = || world.rules.game.manifest.carry.iter().map(|carried| carried.field.name.as_str());
    names().position(|known| known == name).ok_or_else(|| unknown("[carry] in game.toml has no", name, names()))
}

pub(super) fn table(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    let access = Library::new(lua, host)?;
    access.add_converting("__index", |lua, _, world, (_, Name(name)): (Value, Name)| {
        let (rules, slot) = (world.rules, slot(world, &name)?);
        values::write_field(lua, rules, &rules.game.manifest.carry[slot].field.ty, world.carried(slot))
            .map_err(|error| error.to_string())
    })?;
    access.add_converting("__newindex", |lua, host, world, (_, Name(name), value): (Value, Name, Value)| {
        let (rules, slot) = (world.rules, slot(world, &name)?);
        let value = values::read_field(lua, rules, &rules.game.manifest.carry[slot].field.ty, value, &host.allowance)?;
        world.set_carried(slot, &value)
    })?;
    let carry = lua.create_table()?;
    carry.set_metatable(Some(access.into_metatable()?))?;
    Ok(carry)
}
