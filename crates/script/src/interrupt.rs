//! Luau calls this at each function call and loop turn, to hold scripts to their limits.

use std::{ffi::c_int, rc::Rc};

use mlua::{Lua, VmState, ffi};
use playproof_level::limits;

use crate::{
    fault::{OUT_OF_MEMORY, failure},
    host::Host,
};

/// Memory is kept back, so that there is still room to find out where a script ran out.
const MOST_BYTES: usize = limits::SCRIPT_MEMORY_BYTES - (4 << 20);

pub(crate) type Interrupt = unsafe extern "C-unwind" fn(*mut ffi::lua_State, c_int);

#[allow(unsafe_code)]
pub(crate) fn install(lua: &Lua, host: &Rc<Host>) -> mlua::Result<()> {
    let shared = host.clone();
    lua.set_interrupt(move |lua| {
        shared.allowance.spend(1).map_err(failure)?;
        if lua.used_memory() > MOST_BYTES { Err(failure(OUT_OF_MEMORY)) } else { Ok(VmState::Continue) }
    });
    // SAFETY: the stack is left alone. The closure above keeps the host for as long as the state lasts.
    unsafe {
        lua.exec_raw((), |state| {
            ffi::lua_setthreaddata(state, Rc::as_ptr(host).cast_mut().cast());
            host.full_interrupt.set((*ffi::lua_callbacks(state)).interrupt.replace(glance));
        })
    }
}

/// Going through `mlua` costs more than most loop turns do, so that is left for when a limit may be near.
#[allow(unsafe_code)]
unsafe extern "C-unwind" fn glance(state: *mut ffi::lua_State, collecting: c_int) {
    // SAFETY: `install` set the main thread's data, and nothing here needs dropping if the full one raises an error.
    unsafe {
        let host = &*ffi::lua_getthreaddata(ffi::lua_mainthread(state)).cast::<Host>();
        let is_fine =
            collecting >= 0 || (ffi::lua_totalbytes(state, -1) < MOST_BYTES / 2 && host.allowance.spend_unwatched());
        if let Some(full) = host.full_interrupt.get().filter(|_| !is_fine) {
            full(state, collecting);
        }
    }
}
