//! Answers the commonest calls through Luau's C API, where `mlua`'s conversions would cost more than the work.

use std::{ffi::c_int, rc::Rc};

use glam::{Vec2, Vec3};
use mlua::{Function, Lua, Table, ffi};
use playproof_sim::{EntityId, World};

use crate::{host::Host, values::Handle};

/// An argument or an answer that needs no memory of its own.
#[derive(Clone, Copy)]
pub(super) enum Simple<'a> {
    Nil,
    Flag(bool),
    Number(f64),
    Vector(Vec3),
    /// These two come only as arguments.
    Text(&'a str),
    Entity(EntityId),
}

/// Given the first two arguments, gives the answer if it is simple and nothing is wrong.
pub(super) type Quick = for<'a> fn(&mut World<'_>, Simple<'a>, Simple<'a>) -> Option<Simple<'a>>;

/// A function that tries `quick`, and calls `full` for the rest.
#[allow(unsafe_code)]
pub(super) fn before(lua: &Lua, host: &Rc<Host>, quick: Quick, full: Function) -> mlua::Result<Function> {
    // SAFETY: `full` is alone on the stack, with room for two more. It holds the host, so the pointer lasts as long
    // as the closure that holds both.
    unsafe {
        lua.exec_raw(full, |state| {
            ffi::lua_pushlightuserdata(state, Rc::as_ptr(host).cast_mut().cast());
            ffi::lua_pushlightuserdata(state, quick as *mut _);
            ffi::lua_pushcclosure(state, answer, 3);
        })
    }
}

#[allow(unsafe_code)]
unsafe extern "C-unwind" fn answer(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the upvalues are those that `before` gave. Texts stay on the stack until the answer is pushed, a C
    // function starts with room for that, and nothing here needs dropping if `full` raises an error.
    unsafe {
        let host = &*ffi::lua_tolightuserdata(state, ffi::lua_upvalueindex(2)).cast::<Host>();
        let quick: Quick = std::mem::transmute(ffi::lua_tolightuserdata(state, ffi::lua_upvalueindex(3)));
        let argument = |index| match ffi::lua_type(state, index) {
            ffi::LUA_TNONE | ffi::LUA_TNIL => Some(Simple::Nil),
            ffi::LUA_TNUMBER => Some(Simple::Number(ffi::lua_tonumber(state, index))),
            ffi::LUA_TLIGHTUSERDATA => {
                Some(Simple::Entity(Handle::at(ffi::lua_tolightuserdata(state, index).addr()).0))
            }
            ffi::LUA_TSTRING => {
                let mut length = 0;
                let text = ffi::lua_tolstring(state, index, &mut length);
                str::from_utf8(std::slice::from_raw_parts(text.cast(), length)).ok().map(Simple::Text)
            }
            _ => None,
        };
        match argument(1)
            .zip(argument(2))
            .and_then(|(first, second)| host.try_with(|world| quick(world, first, second)))
        {
            Some(Simple::Nil) => ffi::lua_pushnil(state),
            Some(Simple::Flag(flag)) => ffi::lua_pushboolean(state, flag.into()),
            Some(Simple::Number(number)) => ffi::lua_pushnumber(state, number),
            Some(Simple::Vector(vector)) => ffi::lua_pushvector(state, vector.x, vector.y, vector.z),
            Some(Simple::Text(_) | Simple::Entity(_)) | None => {
                let arguments = ffi::lua_gettop(state);
                ffi::lua_pushvalue(state, ffi::lua_upvalueindex(1));
                ffi::lua_insert(state, 1);
                ffi::lua_call(state, arguments, 1);
            }
        }
        1
    }
}

/// The list's items up to the first that is not a finite vector.
#[allow(unsafe_code)]
pub(super) fn leading_vectors(lua: &Lua, list: &Table) -> mlua::Result<Vec<Vec2>> {
    let mut vectors = Vec::with_capacity(list.raw_len());
    // SAFETY: the list is alone on the stack, with room for one more. A vector's numbers are read
    // while it is on the stack.
    unsafe {
        lua.exec_raw::<()>(list, |state| {
            for position in 1.. {
                ffi::lua_rawgeti(state, -1, position);
                let item = ffi::lua_tovector(state, -1).cast::<[f32; 2]>().as_ref().map(|item| Vec2::from(*item));
                ffi::lua_pop(state, 1);
                let Some(vector) = item.filter(|vector| vector.is_finite()) else { break };
                vectors.push(vector);
            }
        })?;
    }
    Ok(vectors)
}
