//! zstd, working as hard as the size of its input allows.

use std::io;

/// The largest window that any of the levels below uses.
pub(crate) const WINDOW_LOG: u32 = 23;

pub(crate) fn squeeze(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let level = match bytes.len() >> 20 {
        0 => 19,
        1..16 => 9,
        _ => 3,
    };
    zstd::bulk::compress(bytes, level)
}
