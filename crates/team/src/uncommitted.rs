//! The files that a commit would take.

use playproof_level::Problem;

use crate::{System, WorkingCopy, git, subversion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Added,
    Changed,
    Removed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Uncommitted {
    pub path: String,
    pub fate: Fate,
}

impl WorkingCopy {
    /// By path. It does not ask the server.
    pub fn uncommitted(&self) -> Result<Vec<Uncommitted>, Problem> {
        let mut files = match self.system {
            System::Git => git::uncommitted(self.root())?,
            System::Subversion => subversion::uncommitted(self.root())?,
        };
        files.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(files)
    }
}
