//! The zip archive that a spreadsheet's file is.

use std::io::{self, Cursor, Read};

use playproof_level::{Problem, limits};
use zip::ZipArchive;

use crate::source::{PAST_UNPACK_LIMIT, Source};

pub(super) fn damaged(source: &Source, cause: impl std::fmt::Display) -> Problem {
    source
        .error(format!("this spreadsheet is damaged, cut short or of another format: {cause}"))
        .with_help("open it and save it again, without a password")
}

/// Opens it once every part is known to unpack whole, and all of them within the limit.
pub(super) fn open(source: &Source) -> Result<ZipArchive<Cursor<&[u8]>>, Problem> {
    let mut archive = ZipArchive::new(Cursor::new(&source.bytes[..])).map_err(|error| damaged(source, error))?;
    let mut stated = 0_u64;
    for index in 0..archive.len() {
        stated = stated.saturating_add(archive.by_index_raw(index).map_err(|error| damaged(source, error))?.size());
    }
    if stated > limits::FILE_BYTES {
        return Err(source.error(PAST_UNPACK_LIMIT));
    }
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|error| damaged(source, error))?;
        let size = part.size();
        if io::copy(&mut part.take(size + 1), &mut io::sink()).map_err(|error| damaged(source, error))? != size {
            return Err(damaged(source, "a part is not of the size that it states"));
        }
    }
    Ok(archive)
}
