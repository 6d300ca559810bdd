//! The globals that scripts see. `../api.d.luau` gives their types and says what each does.

mod carry;
mod draw;
mod effects;
mod entity;
mod game;
mod input;
mod methods;
mod screens;
mod shortcut;
mod sound;
mod tables;

use std::rc::Rc;

use mlua::{FromLuaMulti, IntoLuaMulti, Lua, Table, Value, Variadic};
use playproof_level::closest;
use playproof_sim::{Event, KindId, World};

use crate::{host::Host, values::Finite};

/// What is kept of `print` and `game.emit` in one tick, and of one printed line.
const MOST_EVENTS: usize = 10_000;
const LONGEST_PRINT: usize = 2000;

/// The functions that a `draw` handler may not call.
const WRITERS: &str =
    "__newindex add after animate burst cancel emit finish hurt launch move random remove send shake spawn";
const ONLY_READS: &str =
    "a `draw` handler can only read: change things in another handler, and use `draw.random` for chance";

/// A table of functions that act on the running level.
struct Library<'a> {
    lua: &'a Lua,
    host: &'a Rc<Host>,
    table: Table,
}

impl<'a> Library<'a> {
    fn new(lua: &'a Lua, host: &'a Rc<Host>) -> mlua::Result<Self> {
        Ok(Self { lua, host, table: lua.create_table()? })
    }

    fn add<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        act: impl Fn(&mut World<'_>, A) -> Result<R, String> + 'static,
    ) -> mlua::Result<()> {
        self.add_converting(name, move |_, _, world, arguments| act(world, arguments))
    }

    /// For a function that makes or reads Luau's tables.
    fn add_converting<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        act: impl Fn(&Lua, &Host, &mut World<'_>, A) -> Result<R, String> + 'static,
    ) -> mlua::Result<()> {
        let (host, writes) = (self.host.clone(), WRITERS.split(' ').any(|writer| writer == name));
        let function = self.lua.create_function(move |lua, arguments| match writes && host.easel.is_painting() {
            true => Err(crate::fault::failure(ONLY_READS)),
            false => host.with(|world| act(lua, &host, world, arguments)),
        })?;
        self.table.set(name, function)
    }

    /// Lets `quick` answer first for a function that has been added, and that gives one result.
    fn hasten(&self, name: &str, quick: shortcut::Quick) -> mlua::Result<()> {
        self.table.set(name, shortcut::before(self.lua, self.host, quick, self.table.get(name)?)?)
    }

    /// Makes it a metatable that scripts can neither read nor change.
    fn into_metatable(self) -> mlua::Result<Table> {
        self.table.set("__metatable", false)?;
        self.table.set_readonly(true);
        Ok(self.table)
    }
}

pub(crate) fn install(lua: &Lua, host: &Rc<Host>) -> mlua::Result<()> {
    let globals = lua.globals();
    // It is there for the type checker.
    globals.set("kind", lua.create_function(|_, declaration: Table| Ok(declaration))?)?;
    globals.set("game", game::table(lua, host)?)?;
    globals.set("input", input::table(lua, host)?)?;
    globals.set("carry", carry::table(lua, host)?)?;
    globals.set("sound", sound::table(lua, host)?)?;
    globals.set("draw", draw::table(lua, host)?)?;
    globals.set("effects", effects::table(lua, host)?)?;
    globals.set("tables", tables::table(lua, host)?)?;
    entity::install(lua, host)?;
    screens::install(lua, host)?;

    let math = Library { lua, host, table: globals.get("math")? };
    math.add("random", |world, (first, second): (Option<Finite>, Option<Finite>)| {
        let (low, high) = match (first, second) {
            (None, _) => return Ok(world.random()),
            (Some(high), None) => (1.0, high.0.trunc()),
            (Some(low), Some(high)) => (low.0.trunc(), high.0.trunc()),
        };
        if low > high {
            Err("the interval is empty".to_owned())
        } else {
            Ok(low + (world.random() * (high - low + 1.0)).floor())
        }
    })?;
    math.add("randomseed", |_, _: Value| {
        Err::<(), _>("the seed belongs to the run, and is kept in its replay".to_owned())
    })?;

    let host = host.clone();
    let print = lua.create_function(move |_, parts: Variadic<Value>| {
        let parts = parts.iter().take(32).map(|part| Ok(part.to_string()?.chars().take(LONGEST_PRINT).collect()));
        let line = parts.collect::<mlua::Result<Vec<String>>>()?.join("\t");
        // While files load there is no level, and so nobody to tell.
        let _ = host.with(|world| {
            tell(world, Event::Printed(line));
            Ok(())
        });
        Ok(())
    })?;
    globals.set("print", print)
}

fn tell(world: &mut World<'_>, event: Event) {
    if world.log.events.len() < MOST_EVENTS {
        world.log.events.push(event);
    }
}

/// `what` says where `name` was looked for.
fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let hint = closest(name, known).map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default();
    format!("{what} `{name}`{hint}")
}

fn kind_named(world: &World<'_>, name: &str) -> Result<KindId, String> {
    let kinds = &world.rules.kinds;
    let names = || kinds.iter().map(|kind| kind.schema.name.as_str());
    kinds.named(name).map(|kind| kind.id).ok_or_else(|| unknown("the game has no kind", name, names()))
}

/// Scripts count players from 1.
fn player_index(world: &World<'_>, number: Option<u8>) -> Result<u8, String> {
    match (number.unwrap_or(1), world.rules.game.manifest.players) {
        (number, players) if (1..=players).contains(&number) => Ok(number - 1),
        (number, players) => Err(format!("there is no player {number}: game.toml has `players = {players}`")),
    }
}
