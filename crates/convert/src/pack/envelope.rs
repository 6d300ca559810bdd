//! What surrounds a pack's contents: its mark, format, length and checksum.

use playproof_level::{Problem, limits};
use xxhash_rust::xxh3::xxh3_64;

use super::bytes::{put_number, put_run, take_number};

/// The first byte is not text, so that no tool takes a pack for text.
pub(super) const MARK: &[u8] = b"\x89PPK";
/// The version that this build writes, and the newest that it reads.
const FORMAT: usize = 1;
const CHECKSUM_BYTES: usize = size_of::<u64>();
pub(super) const PAST_LIMIT: &str = "the pack is past the limit of 1 GiB";

pub(super) fn wrap(contents: &[u8]) -> Vec<u8> {
    let mut out = MARK.to_vec();
    put_number(&mut out, FORMAT);
    put_run(&mut out, contents);
    out.extend(xxh3_64(&out).to_le_bytes());
    out
}

/// Checks the first bytes of a pack of `size` bytes. Returns where its contents start.
pub(super) fn check_start(file: &str, start: &[u8], size: u64) -> Result<usize, Problem> {
    let cut_short = |detail: &str| copy_again(file, &format!("the pack is cut short{detail}"));
    let Some(mut rest) = start.strip_prefix(MARK) else {
        return Err(match start {
            [] => copy_again(file, "the file is empty"),
            _ if MARK.starts_with(start) => cut_short(""),
            _ => Problem::error(file, "this file is not a packed game")
                .with_help("give the game's folder, or a file that `playproof pack` wrote"),
        });
    };
    match take_number(&mut rest).map_err(|_| cut_short(""))? {
        0 => return Err(damaged(file)),
        1..=FORMAT => {}
        newer => {
            let message = format!("this pack has format {newer}, and this Playproof reads up to {FORMAT}");
            return Err(Problem::error(file, message).with_help("open it with a newer Playproof"));
        }
    }
    let length = take_number(&mut rest).map_err(|_| cut_short(""))?;
    let before = start.len() - rest.len();
    match length as u64 + (before + CHECKSUM_BYTES) as u64 {
        stated if stated.max(size) > limits::FILE_BYTES => Err(Problem::error(file, PAST_LIMIT)),
        stated if stated > size => Err(cut_short(&format!(": it holds {size} of {stated} bytes"))),
        stated if stated < size => {
            Err(copy_again(file, &format!("the pack is damaged: it holds {size} bytes, and should hold {stated}")))
        }
        _ => Ok(before),
    }
}

pub(super) fn unwrap<'a>(file: &str, bytes: &'a [u8]) -> Result<&'a [u8], Problem> {
    let start = check_start(file, bytes, bytes.len() as u64)?;
    let (covered, checksum) = bytes.split_at(bytes.len() - CHECKSUM_BYTES);
    if xxh3_64(covered).to_le_bytes() != checksum {
        return Err(copy_again(file, "the pack is damaged: its checksum does not match"));
    }
    Ok(&covered[start..])
}

pub(super) fn damaged(file: &str) -> Problem {
    copy_again(file, "the pack is damaged: its contents cannot be read")
}

fn copy_again(file: &str, message: &str) -> Problem {
    Problem::error(file, message).with_help("copy it again, or pack the game again")
}
