//! Reading and writing `entity.name`. A kind's own fields come first, so a property added later breaks no game.

use std::rc::Rc;

use glam::Vec3;
use mlua::{FromLua, IntoLua, LightUserData, Lua, LuaString, Table, Value};
use playproof_level::Value as Data;
use playproof_sim::{Entity, EntityId, Solidity, TICKS_PER_SECOND, World, units};

use super::{Library, methods, shortcut::Simple, unknown};
use crate::{
    host::Host,
    values::{self, Handle, Point},
};

const WRITABLE: [&str; 6] = ["position", "velocity", "facing", "solid", "mask", "halted"];
const READ_ONLY: [&str; 7] = ["exists", "kind", "name", "size", "on_ground", "is_player", "player"];

pub(super) fn install(lua: &Lua, host: &Rc<Host>) -> mlua::Result<()> {
    let (access, methods) = (Library::new(lua, host)?, methods::table(lua, host)?);
    access.add_converting("__index", move |lua, _, world, (Handle(id), key): (Handle, LuaString)| {
        get(lua, world, id, &key.to_str().map_err(|error| error.to_string())?, &methods)
    })?;
    access.hasten("__index", |world, entity, name| match (entity, name) {
        (Simple::Entity(id), Simple::Text(name)) => simple(world, id, name),
        _ => None,
    })?;
    access.add_converting("__newindex", |lua, host, world, (Handle(id), key, value): (Handle, LuaString, Value)| {
        set(lua, host, world, id, &key.to_str().map_err(|error| error.to_string())?, value)
    })?;
    access.add("__tostring", |world, Handle(id): Handle| {
        let kind = world.entity(id).map_or("removed entity", |entity| &world.rules.kinds[entity.kind].schema.name);
        Ok(format!("{kind} {}", id.0))
    })?;
    lua.set_type_metatable::<LightUserData>(Some(access.into_metatable()?));
    Ok(())
}

/// The flags, numbers and vectors of an entity that exists.
fn simple(world: &mut World<'_>, id: EntityId, name: &str) -> Option<Simple<'static>> {
    if name == "exists" {
        return Some(Simple::Flag(world.exists(id)));
    }
    let entity = world.state.entity(world.rules, id)?;
    let in_cells = |units: Vec3| Simple::Vector(units / units::CELL as f32);
    Some(match (world.rules.kinds[entity.kind].field_index(name), name) {
        (Some(index), _) => match world.field(id, index).ok()? {
            Data::Flag(flag) => Simple::Flag(*flag),
            Data::Number(number) => Simple::Number(*number),
            _ => return None,
        },
        (_, "position") => in_cells(entity.position.as_vec3()),
        (_, "velocity") => in_cells(entity.velocity.as_vec3() * TICKS_PER_SECOND as f32),
        (_, "size") if world.rules.level.is_3d() => Simple::Vector(world.state.volume(world.rules, entity).size()),
        (_, "size") => in_cells((entity.half * 2).extend(0).as_vec3()),
        (_, "facing") => {
            if entity.player.is_some() {
                world.log.reads.mark_facing();
            }
            Simple::Vector(entity.direction().extend(0.0))
        }
        (_, "solid") => Simple::Flag(entity.solidity != Solidity::Open),
        (_, "mask") => Simple::Number(entity.mask.into()),
        (_, "halted") => Simple::Flag(entity.halted),
        (_, "on_ground") => Simple::Flag(entity.on_ground),
        (_, "is_player") => Simple::Flag(entity.player.is_some()),
        (_, "player") => entity.player.map_or(Simple::Nil, |index| Simple::Number(f64::from(index) + 1.0)),
        _ => return None,
    })
}

fn get(lua: &Lua, world: &mut World<'_>, id: EntityId, name: &str, methods: &Table) -> Result<Value, String> {
    let (rules, entity) = (world.rules, *world.entity(id)?);
    let kind = &rules.kinds[entity.kind];
    let value = match (kind.field_index(name), name) {
        (Some(index), _) => values::write_field(lua, rules, &kind.schema.fields[index].ty, world.field(id, index)?),
        (_, "kind") => kind.schema.name.as_str().into_lua(lua),
        (_, "name") => rules.placed(id).map_or("", |placed| &placed.object.name).into_lua(lua),
        _ => match methods.raw_get(name) {
            Ok(Value::Nil) => return Err(no_such(world, &entity, name)),
            method => method,
        },
    };
    value.map_err(|error| error.to_string())
}

pub(super) fn set(
    lua: &Lua,
    host: &Host,
    world: &mut World<'_>,
    id: EntityId,
    name: &str,
    value: Value,
) -> Result<(), String> {
    let (rules, entity) = (world.rules, *world.entity(id)?);
    let kind = &rules.kinds[entity.kind];
    if let Some(index) = kind.field_index(name) {
        return world.set_field(
            id,
            index,
            &values::read_field(lua, rules, &kind.schema.fields[index].ty, value, &host.allowance)?,
        );
    }
    let wrong = |wanted: &str| format!("`{name}` must be {wanted}");
    let vector = || {
        Point::from_lua(value.clone(), lua)
            .map(|point| point.0)
            .map_err(|_| wrong("a finite vector, such as vector.create(1, 2)"))
    };
    let mut changed = entity;
    match name {
        "position" => changed.teleport(units::position(vector()?)),
        "velocity" => {
            changed.velocity = units::velocity(vector()?);
            // Only the controller's own jump is cut short by letting go.
            changed.jumping &= changed.velocity.y == entity.velocity.y;
            changed.on_ground &= !rules.level.is_3d() || changed.velocity.z <= entity.velocity.z.max(0);
        }
        "facing" => changed.face(vector()?.truncate()),
        "solid" => {
            changed.solidity = match (
                value.as_boolean().ok_or_else(|| wrong("true or false"))?,
                world.state.setup(rules, &entity).solidity,
            ) {
                (false, _) => Solidity::Open,
                (true, Solidity::Open) => Solidity::Solid,
                (true, declared) => declared,
            }
        }
        "mask" => changed.mask = u32::from_lua(value, lua).map_err(|_| wrong("a whole number of 32 bits"))?,
        "halted" => changed.halted = value.as_boolean().ok_or_else(|| wrong("true or false"))?,
        _ if READ_ONLY.contains(&name) => return Err(format!("`{name}` can only be read")),
        _ => return Err(no_such(world, &entity, name)),
    }
    // Writing what is there already must not wake a resting entity.
    if changed != entity {
        *world.entity_mut(id)? = changed;
    }
    Ok(())
}

fn no_such(world: &World<'_>, entity: &Entity, name: &str) -> String {
    let schema = &world.rules.kinds[entity.kind].schema;
    let known = schema.fields.iter().map(|field| field.name.as_str()).chain(WRITABLE).chain(READ_ONLY);
    unknown(&format!("the kind `{}` declares no field", schema.name), name, known)
}
