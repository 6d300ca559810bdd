//! Variable-length integers, and runs of bytes that say their own length.

/// The bytes are not what a pack's writer writes.
#[derive(Debug)]
pub(super) struct Damaged;

/// Seven bits a byte, lowest first; the top bit says that more follow.
pub(super) fn put_number(out: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

pub(super) fn put_run(out: &mut Vec<u8>, bytes: &[u8]) {
    put_number(out, bytes.len());
    out.extend_from_slice(bytes);
}

pub(super) fn take_number(input: &mut &[u8]) -> Result<usize, Damaged> {
    let mut number = 0_u64;
    for shift in (0..63).step_by(7) {
        let byte = *input.split_off_first().ok_or(Damaged)?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return usize::try_from(number).map_err(|_| Damaged);
        }
    }
    Err(Damaged)
}

pub(super) fn take_run<'a>(input: &mut &'a [u8]) -> Result<&'a [u8], Damaged> {
    let length = take_number(input)?;
    input.split_off(..length).ok_or(Damaged)
}

/// The step from `last` to `next` as a number that is small when the step is, in either direction.
pub(super) fn step(last: u32, next: u32) -> u32 {
    let signed = next.wrapping_sub(last) as i32;
    ((signed << 1) ^ (signed >> 31)) as u32
}

pub(super) fn after_step(last: u32, step: u32) -> u32 {
    last.wrapping_add((step >> 1) ^ (step & 1).wrapping_neg())
}

/// Exactly `length` bytes from a zstd frame.
pub(super) fn unsqueeze(frame: &[u8], length: usize) -> Result<Vec<u8>, Damaged> {
    zstd::bulk::decompress(frame, length).ok().filter(|bytes| bytes.len() == length).ok_or(Damaged)
}
