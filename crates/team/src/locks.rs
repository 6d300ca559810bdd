//! Locks, for files that only one person should edit at a time.

use std::fs;

use playproof_level::Problem;

use crate::{
    System, WorkingCopy,
    git::{self, git},
    subversion,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    pub path: String,
    pub holder: String,
    /// A date and time in ISO 8601.
    pub since: String,
    /// Whether it is ours to edit under and to release.
    pub mine: bool,
}

/// What came of asking for a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    Ours,
    /// Warn before editing it; [`WorkingCopy::edit_anyway`] lets it be saved.
    Held(Lock),
    /// The server was not reached, or refused. The file can be saved here all the same.
    Unlocked(Problem),
}

impl WorkingCopy {
    /// Whether the file has `svn:needs-lock`, or git's `lockable`. It does not ask the server.
    pub fn needs_lock(&self, path: &str) -> bool {
        match self.system {
            System::Git => git::attribute(self.root(), path, "lockable").is_ok_and(|value| value == "set"),
            System::Subversion => subversion::needs_lock(self.root(), path),
        }
    }

    /// Whether the file is read-only just because it has yet to be locked.
    pub fn awaits_lock(&self, path: &str) -> bool {
        let file = self.folder.locate(path).ok().and_then(|file| fs::metadata(file).ok());
        file.is_some_and(|file| file.permissions().readonly()) && self.needs_lock(path)
    }

    /// A setting of the clone's own by which asking its server would start a program. A clone that came as a folder
    /// from a stranger may have one, so its server is then asked only at the user's word.
    pub fn starts_own_program(&self) -> Option<String> {
        (self.system == System::Git).then(|| git::own_program(self.root()))?
    }

    /// Every lock in this folder and below, from the server.
    pub fn locks(&self) -> Result<Vec<Lock>, Problem> {
        let mut locks = match self.system {
            System::Git => git::locks(self.root())?,
            System::Subversion => subversion::locks(self.root())?,
        };
        locks.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(locks)
    }

    /// Locks the file unless someone has. Call it on the first edit of one that [needs it](Self::needs_lock).
    pub fn claim(&self, path: &str) -> Result<Claim, Problem> {
        self.folder.locate(path)?;
        let claim = self.ask_for(path).unwrap_or_else(Claim::Unlocked);
        if !matches!(claim, Claim::Held(_)) {
            self.edit_anyway(path)?;
        }
        Ok(claim)
    }

    fn ask_for(&self, path: &str) -> Result<Claim, Problem> {
        if let Some(lock) = self.locks()?.into_iter().find(|lock| lock.path == path) {
            return Ok(if lock.mine { Claim::Ours } else { Claim::Held(lock) });
        }
        match self.system {
            System::Git => git(self.root(), &["lfs", "lock", "--", path]).about(path).impatient().bytes()?,
            System::Subversion => subversion::on_file(self.root(), &["lock"], path).impatient().bytes()?,
        };
        Ok(Claim::Ours)
    }

    /// Both systems keep a file that needs a lock read-only until it is locked. This undoes that, here alone.
    pub fn edit_anyway(&self, path: &str) -> Result<(), Problem> {
        let file = self.folder.locate(path)?;
        let Some(mut permissions) = fs::metadata(&file).ok().map(|it| it.permissions()).filter(|it| it.readonly())
        else {
            return Ok(());
        };
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            permissions.set_mode(permissions.mode() | 0o200);
        }
        #[cfg(not(unix))]
        permissions.set_readonly(false);
        fs::set_permissions(file, permissions)
            .map_err(|error| Problem::error(path, format!("stays read-only: {error}")))
    }

    /// Releases our own lock, and never another's.
    pub fn unlock(&self, path: &str) -> Result<(), Problem> {
        let tool = match self.system {
            System::Git => git(self.root(), &["lfs", "unlock", "--", path]).about(path),
            System::Subversion => subversion::on_file(self.root(), &["unlock"], path),
        };
        tool.impatient().bytes().map(drop)
    }
}
