//! `game`: the running level as a whole.

use std::rc::Rc;

use glam::IVec2;
use mlua::{Lua, Table, Value};
use playproof_level::Collision;
use playproof_sim::{Aabb, Event, World, units};

use super::{Library, carry, entity, kind_named, player_index, tell};
use crate::{
    host::Host,
    values::{Finite, Handle, Name, Point},
};

/// The entities of a kind, or of any, that overlap `area` if there is one.
pub(super) fn find(world: &mut World<'_>, kind: Option<Name>, area: Option<Aabb>) -> Result<Vec<Handle>, String> {
    let kind = kind.map(|Name(name)| kind_named(world, &name)).transpose()?;
    Ok(world.find(kind, area).into_iter().map(Handle).collect())
}

pub(super) fn table(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    let game = Library::new(lua, host)?;
    game.add("player", |world, number: Option<u8>| {
        Ok(world.state.player(player_index(world, number)?).map(|player| Handle(player.id)))
    })?;
    game.add("find", |world, kind: Option<Name>| find(world, kind, None))?;
    game.add("within", |world, (Point(centre), Point(size), kind): (Point, Point, Option<Name>)| {
        let half = units::point(size.truncate().abs() / 2.0).max(IVec2::ONE);
        find(world, kind, Some(Aabb::around(units::point(centre.truncate()), half)))
    })?;
    game.add_converting("spawn", |lua, host, world, (Name(kind), Point(at), fields): (Name, Point, Option<Table>)| {
        let id = world.spawn(kind_named(world, &kind)?, at)?;
        let given = fields.iter().flat_map(Table::pairs::<Name, Value>).collect::<mlua::Result<Vec<_>>>();
        let mut given = given.map_err(|_| "the third argument must be a table of fields by name")?;
        given.sort_by(|(a, _), (b, _)| a.0.cmp(&b.0));
        given.into_iter().try_for_each(|(Name(name), value)| entity::set(lua, host, world, id, &name, value))?;
        Ok(Handle(id))
    })?;
    game.add("finish", |world, to: Option<Name>| {
        world.finish(to.map(|Name(level)| level));
        Ok(())
    })?;
    game.add("add", |world, (Name(name), amount): (Name, Option<Finite>)| {
        let slot = carry::slot(world, &name)?;
        world.state.carried[slot].as_number().ok_or_else(|| format!("`{name}` is not a number"))?;
        world.add_carried(slot, amount.map_or(1.0, |amount| amount.0));
        Ok(())
    })?;
    game.add("bounds", |world, ()| {
        let edges = Aabb::of_cells(world.rules.level.bounds);
        Ok((Point::from(units::in_cells(edges.min)), Point::from(units::in_cells(edges.max))))
    })?;
    game.add("is_solid", |world, Point(at): Point| {
        let at = units::point(at.truncate());
        Ok(world.rules.terrain.touches(Aabb { min: at, max: at + 1 }, Collision::Solid))
    })?;
    game.add("level", |world, ()| Ok(world.rules.name.clone()))?;
    game.add("tick", |world, ()| Ok(world.tick().0))?;
    game.add("time", |world, ()| Ok(world.tick().seconds()))?;
    game.add("emit", |world, (Name(name), at): (Name, Option<Point>)| {
        tell(world, Event::Named { name, at: at.map(|Point(at)| at.truncate()) });
        Ok(())
    })?;
    Ok(game.table)
}
