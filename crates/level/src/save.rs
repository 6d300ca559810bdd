//! The one function that writes a user's file.

use std::{fs, io, io::Write, path::Path};

use atomic_write_file::AtomicWriteFile;

use crate::Problem;

/// Writes aside, then swaps the new file in: after a crash or a full disk the old file is still whole.
/// Makes missing folders, follows a link to the file itself, and leaves a read-only file alone.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    write_aside(path, bytes).map_err(|error| Problem::error(path.display(), format!("cannot be saved: {error}")))
}

fn write_aside(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if let Ok(existing) = fs::metadata(&path) {
        // Swapping needs only the folder to be writable, and read-only is how version control marks a lock.
        if existing.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        if !existing.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = AtomicWriteFile::open(&path)?;
    file.write_all(bytes)?;
    file.commit()
}
