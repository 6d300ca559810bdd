//! The page copies the packed bytes to `room`, calls `unpack`, and finds the result at `start`.

use std::cell::RefCell;

thread_local! {
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[unsafe(no_mangle)]
extern "C" fn room(length: usize) -> *mut u8 {
    BYTES.set(vec![0; length]);
    start()
}

/// Gives the new length, or 0 if the bytes are damaged.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let packed = BYTES.take();
    BYTES.with_borrow_mut(|out| brotli_decompressor::BrotliDecompress(&mut &packed[..], out).map_or(0, |()| out.len()))
}

#[unsafe(no_mangle)]
extern "C" fn start() -> *mut u8 {
    BYTES.with_borrow_mut(Vec::as_mut_ptr)
}
