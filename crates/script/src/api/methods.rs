//! What an entity can be told to do.

use std::rc::Rc;

use mlua::{Lua, Table, Value};
use playproof_sim::{Solidity, space::Strike, units};

use super::{Library, game};
use crate::{
    host::Host,
    values::{self, Finite, Handle, Name, Point},
};

fn points(cells: Vec<glam::Vec2>) -> Vec<Point> {
    cells.into_iter().map(Point::from).collect()
}

pub(super) fn table(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    let methods = Library::new(lua, host)?;
    methods.add("remove", |world, Handle(id): Handle| {
        world.kill(id);
        Ok(())
    })?;
    methods.add("hurt", |world, (Handle(id), by): (Handle, Option<Handle>)| {
        world.hurt(id, by.map(|by| by.0));
        Ok(())
    })?;
    methods.add("launch", |world, (Handle(id), Finite(height)): (Handle, Finite)| {
        world.launch(id, units::length(height)).map(drop)
    })?;
    methods.add("move", |world, (Handle(id), Point(by)): (Handle, Point)| match world.rules.level.is_3d() {
        true => world.slide_in_space(id, by).map(Point),
        false => Ok(Point::from(world.slide(id, by.truncate())?.as_vec2())),
    })?;
    methods.add("animate", |world, (Handle(id), name): (Handle, Option<Name>)| {
        world.animate(id, name.map(|name| name.0))
    })?;
    methods.add("after", |world, (Handle(id), Finite(seconds), Name(name)): (Handle, Finite, Name)| {
        world.set_timer(id, name, Some(seconds))
    })?;
    methods.add("cancel", |world, (Handle(id), Name(name)): (Handle, Name)| world.set_timer(id, name, None))?;
    methods.add_converting(
        "send",
        |_, host, world, (Handle(id), Name(name), value): (Handle, Name, Option<Value>)| {
            world.signal(id, name, value.map(|value| values::read(&value, &host.allowance)).transpose()?);
            Ok(())
        },
    )?;
    methods.add("overlapping", |world, (Handle(id), kind): (Handle, Option<Name>)| {
        let mut found = game::find(world, kind, Some(world.entity(id)?.bounds()))?;
        let (rules, own) = (world.rules, world.entity(id)?);
        let is_level =
            |other: &Handle| world.entity(other.0).is_ok_and(|other| world.state.are_level(rules, own, other));
        found.retain(|other| other.0 != id && is_level(other));
        Ok(found)
    })?;
    methods.add_converting("cast", |lua, _, world, (Handle(id), Point(to)): (Handle, Point)| {
        let caster = world.entity(id)?;
        let (rules, state) = (world.rules, &*world.state);
        let hit = match rules.level.is_3d() {
            true => state.cast_in_space(rules, caster, state.volume(rules, caster).centre(), to),
            false => state.cast(rules, caster, caster.centre(), to.truncate()).map(|hit| Strike {
                position: hit.position.extend(0.0),
                normal: hit.normal.extend(0.0),
                entity: hit.entity,
            }),
        };
        let described = hit.map(|hit| {
            let table = lua.create_table_from([("position", Point(hit.position)), ("normal", Point(hit.normal))])?;
            table.set("entity", hit.entity.map(Handle)).map(|()| table)
        });
        described.transpose().map_err(|error| error.to_string())
    })?;
    methods.add("is_stuck", |world, (Handle(id), mask): (Handle, Option<u32>)| {
        let (body, mut is_stuck) = (world.entity(id)?, false);
        world.state.each_overlapping(world.rules, body.bounds(), |other| {
            is_stuck |= other.id != id
                && other.solidity != Solidity::Open
                && other.mask & mask.unwrap_or(body.mask) != 0
                && world.state.are_level(world.rules, body, other);
        });
        Ok(is_stuck)
    })?;
    methods.add("view", |world, Handle(id): Handle| Ok(points(world.state.view(world.rules, world.entity(id)?))))?;
    methods.add("way_to", |world, (Handle(id), Point(to)): (Handle, Point)| {
        Ok(points(world.state.way(world.rules, world.entity(id)?, to.truncate())))
    })?;
    Ok(methods.table)
}
