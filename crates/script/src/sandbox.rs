//! A Luau state that reaches nothing outside the game, and gives the same bits on every machine.

use std::rc::Rc;

use mlua::{Function, Lua, LuaOptions, StdLib, Table, Value, Vector, chunk::Compiler};
use playproof_level::limits;

use crate::{api, host::Host, interrupt};

/// These would load code, reach another file's globals, or tell of the garbage collector.
const WITHHELD: [&str; 7] = ["collectgarbage", "gcinfo", "getfenv", "loadstring", "newproxy", "require", "setfenv"];

type Unary = fn(f64) -> f64;
type Binary = fn(f64, f64) -> f64;

/// The system's versions of these differ in the last bit from one machine to another.
const UNARY: [(&str, Unary); 11] = [
    ("acos", libm::acos),
    ("asin", libm::asin),
    ("atan", libm::atan),
    ("cos", libm::cos),
    ("cosh", libm::cosh),
    ("exp", libm::exp),
    ("log10", libm::log10),
    ("sin", libm::sin),
    ("sinh", libm::sinh),
    ("tan", libm::tan),
    ("tanh", libm::tanh),
];
const BINARY: [(&str, Binary); 2] = [("atan2", libm::atan2), ("pow", libm::pow)];

pub(crate) fn compiler() -> Compiler {
    let replaced = UNARY.iter().map(|(name, _)| *name).chain(BINARY.map(|(name, _)| name)).chain(["log"]);
    Compiler::new()
        // Keeps the names of upvalues, which freezing needs.
        .set_debug_level(2)
        // Otherwise calls to these would go straight to Luau's own.
        .set_disabled_builtins(replaced.map(|name| format!("math.{name}")).chain(["tostring".to_owned()]))
        // Otherwise `carry.keys` would be looked up once, at load.
        .set_mutable_globals(["carry", "require", "save", "settings"])
}

pub(crate) fn new(host: &Rc<Host>) -> mlua::Result<Lua> {
    let libraries = StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::BIT | StdLib::MATH | StdLib::VECTOR;
    let lua = Lua::new_with(libraries, LuaOptions::new())?;
    for name in WITHHELD {
        lua.globals().raw_remove(name)?;
    }
    replace_mathematics(&lua)?;
    hide_addresses(&lua)?;
    api::install(&lua, host)?;
    lua.sandbox(true)?;
    lua.set_memory_limit(limits::SCRIPT_MEMORY_BYTES)?;
    interrupt::install(&lua, host)?;
    Ok(lua)
}

/// A table for one file's own globals, through which the shared ones show.
pub(crate) fn file_globals(lua: &Lua) -> mlua::Result<Table> {
    let globals = lua.create_table()?;
    globals.set_metatable(Some(lua.create_table_from([("__index", lua.globals())])?))?;
    globals.set_safeenv(true);
    Ok(globals)
}

fn replace_mathematics(lua: &Lua) -> mlua::Result<()> {
    let math: Table = lua.globals().get("math")?;
    for (name, function) in UNARY {
        math.set(name, lua.create_function(move |_, x: f64| Ok(function(x)))?)?;
    }
    for (name, function) in BINARY {
        math.set(name, lua.create_function(move |_, (a, b): (f64, f64)| Ok(function(a, b)))?)?;
    }
    let log = |_: &Lua, (x, base): (f64, Option<f64>)| {
        Ok(match base {
            None => libm::log(x),
            Some(2.0) => libm::log2(x),
            Some(10.0) => libm::log10(x),
            Some(base) => libm::log(x) / libm::log(base),
        })
    };
    math.set("log", lua.create_function(log)?)?;

    let angle = |_: &Lua, (a, b, axis): (Vector, Vector, Option<Vector>)| {
        let wide = |vector: Vector| glam::Vec3::new(vector.x(), vector.y(), vector.z()).as_dvec3();
        let cross = wide(a).cross(wide(b));
        let angle = libm::atan2(cross.length(), wide(a).dot(wide(b)));
        Ok(if axis.is_some_and(|axis| cross.dot(wide(axis)) < 0.0) { -angle } else { angle })
    };
    lua.globals().get::<Table>("vector")?.set("angle", lua.create_function(angle)?)
}

/// A table's address is different in each run.
fn hide_addresses(lua: &Lua) -> mlua::Result<()> {
    let plain: Function = lua.globals().get("tostring")?;
    let tostring = lua.create_function(move |lua, value: Value| {
        let describes_itself = value
            .as_table()
            .and_then(Table::metatable)
            .is_some_and(|meta| meta.contains_key("__tostring").unwrap_or(false));
        match (value.is_table() || value.is_function()) && !describes_itself {
            true => lua.create_string(value.type_name()),
            false => plain.call(value),
        }
    })?;
    lua.globals().set("tostring", tostring)
}
