//! What the page calls, and what it takes to share a module with Luau's C++.

#![allow(unsafe_code)]

use std::{
    alloc::{GlobalAlloc, Layout},
    sync::Arc,
};

use playproof_convert::pack::Pack;
use playproof_level::{Game, Problem, decode_text};
use playproof_script::Program;
use playproof_standalone::{output, play, replay::End};
use wasm_bindgen::prelude::*;

const PACK: &str = "game.pack";

unsafe extern "C" {
    fn __wasm_call_ctors();
    fn aligned_alloc(alignment: usize, size: usize) -> *mut u8;
    fn realloc(block: *mut u8, size: usize) -> *mut u8;
    fn free(block: *mut u8);
}

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// Shows why the game has stopped, and offers the evidence as files.
    fn fail(why: &str, log: &str, replay: &str);
}

/// Rust's allocator and C's would each take the whole heap for their own, so there is only C's.
struct Malloc;

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;
const MALLOC_ALIGNMENT: usize = 16;

// SAFETY: C's functions keep the same promises, but that `realloc` knows only its own alignment.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe { aligned_alloc(layout.align(), layout.size()) }
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        unsafe { free(block) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe {
            if layout.align() <= MALLOC_ALIGNMENT {
                return realloc(block, size);
            }
            let moved = aligned_alloc(layout.align(), size);
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, layout.size().min(size));
                free(block);
            }
            moved
        }
    }
}

pub fn prepare() {
    // SAFETY: this runs once, before any C++. Without it the linker would run the constructors at every call.
    unsafe { __wasm_call_ctors() };
    std::panic::set_hook(Box::new(|panic| fail("The player stopped on a fault of its own.", &panic.to_string(), "")));
}

fn open(pack: Vec<u8>) -> Result<Program, Problem> {
    Ok(Program::load(Game::load(Arc::new(Pack::from_bytes(PACK, &pack)?))?))
}

/// Ends when the game does.
#[wasm_bindgen]
pub async fn play(pack: Vec<u8>) {
    let program = match open(pack) {
        Ok(program) => program,
        Err(problem) => return fail(&problem.to_string(), "", ""),
    };
    if let (ended, Some(evidence)) = play::shipped(&program, PACK.into()).await {
        let why = ended.map_or_else(|problem| problem.to_string(), |_| "The game stopped on an error.".to_owned());
        fail(&why, &evidence.log, &evidence.replay);
    }
}

/// What `--replay FILE --json` prints.
#[wasm_bindgen]
pub fn replay(pack: Vec<u8>, file: &str, bytes: &[u8]) -> String {
    let end = open(pack).and_then(|program| End::of(&program, file, &decode_text(file, bytes)?));
    end.iter().filter_map(|end| end.divergence(file)).for_each(|problem| output::tell(&problem));
    end.map_or_else(|problem| output::failure_json(&problem), |end| end.json()).to_string()
}
