//! Makes everything that a loaded script can reach read-only, so that Luau holds no state of its own.

use std::{
    collections::HashSet,
    ffi::{CStr, c_void},
};

use mlua::{Function, Lua, Table, Value, ffi};
use playproof_level::Problem;

use crate::module::Modules;

pub(crate) struct Freezer<'a> {
    lua: &'a Lua,
    modules: &'a Modules,
    seen: HashSet<*const c_void>,
}

impl<'a> Freezer<'a> {
    pub fn new(lua: &'a Lua, modules: &'a Modules) -> Self {
        // The shared globals are read-only already.
        Self { lua, modules, seen: HashSet::from([lua.globals().to_pointer()]) }
    }

    /// Follows tables, metatables, upvalues and files' globals from `root`, which `file` returned.
    pub fn freeze(&mut self, file: &str, root: Value) -> Result<(), Problem> {
        // The values still to visit wait in a Luau table, since Rust may hold only so many of them at once.
        let internal = |error: mlua::Error| Problem::error(file, error);
        let waiting = self.lua.create_sequence_from([root]).map_err(internal)?;
        while waiting.raw_len() > 0 {
            let refusal = match waiting.raw_pop().map_err(internal)? {
                Value::Table(table) => self.freeze_table(file, &table, &waiting),
                Value::Function(function) => self.follow_function(file, &function, &waiting),
                _ => Ok(None),
            };
            refusal.map_err(internal)?.map_or(Ok(()), Err)?;
        }
        Ok(())
    }

    fn reach(&mut self, value: Value, waiting: &Table) -> mlua::Result<()> {
        let is_new = (value.is_table() || value.is_function()) && self.seen.insert(value.to_pointer());
        if is_new { waiting.raw_push(value) } else { Ok(()) }
    }

    fn freeze_table(&mut self, file: &str, table: &Table, waiting: &Table) -> mlua::Result<Option<Problem>> {
        let mut refusal = None;
        table.set_readonly(true);
        table.for_each(|key: Value, value: Value| {
            if key.is_table() || key.is_function() {
                refusal = Some(
                    "a table has tables or functions as keys, so the order of its entries would differ from run to run",
                );
            } else if key.as_string().is_some_and(|key| key == "__mode") {
                refusal = Some("weak tables lose entries at moments that differ from run to run");
            }
            self.reach(value, waiting)
        })?;
        table.metatable().map_or(Ok(()), |metatable| self.reach(Value::Table(metatable), waiting))?;
        Ok(refusal.map(|why| Problem::error(file, why)))
    }

    fn follow_function(&mut self, file: &str, function: &Function, waiting: &Table) -> mlua::Result<Option<Problem>> {
        let info = function.info();
        let path = info.source.as_deref().unwrap_or_default().trim_start_matches('=');
        let Some(Ok(module)) = self.modules.0.get(path) else {
            // Of the built-in functions only an iterator has several upvalues, and it counts in them.
            return Ok((info.num_upvalues > 1)
                .then(|| Problem::error(file, "an iterator is kept, and would remember its place between handlers")));
        };
        function.environment().map_or(Ok(()), |globals| self.reach(Value::Table(globals), waiting))?;
        let defined_on = info.line_defined.unwrap_or(0) as u32;
        for index in 1..=info.num_upvalues {
            let (name, value) = upvalue(self.lua, function, index)?;
            let mut assignments = module.findings.outer_assignments.iter();
            if let Some(found) =
                assignments.find(|found| found.name == name && (found.declared_on..=found.line).contains(&defined_on))
            {
                return Ok(Some(found.refusal(path)));
            }
            self.reach(value, waiting)?;
        }
        Ok(None)
    }
}

/// The name and value of a function's upvalue, counting from 1. `mlua` has no safe way to these.
#[allow(unsafe_code)]
fn upvalue(lua: &Lua, function: &Function, index: u8) -> mlua::Result<(String, Value)> {
    let mut name = String::new();
    // SAFETY: the function is alone on the stack, and `exec_raw` leaves room to push one value. The name is a C
    // string that the function keeps alive, or null when nothing was pushed.
    let (_, value): (Function, Value) = unsafe {
        lua.exec_raw(function, |state| {
            let found = ffi::lua_getupvalue(state, -1, index.into());
            if !found.is_null() {
                name = CStr::from_ptr(found).to_string_lossy().into_owned();
            }
        })
    }?;
    Ok((name, value))
}
