//! A folder under version control, and the past versions of its levels.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use playproof_level::{Files, Folder, Level, Problem, decode_text};

use crate::{git, subversion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Git,
    Subversion,
}

/// Paths are from its folder, which may lie anywhere inside a clone or a checkout.
#[derive(Clone, Debug)]
pub struct WorkingCopy {
    pub system: System,
    pub folder: Folder,
}

impl WorkingCopy {
    /// Runs no program, so it is quick.
    pub fn open(folder: &Path) -> Result<Self, Problem> {
        let opened = Folder::open(folder)?;
        let system = opened.root().ancestors().find_map(|ancestor| {
            let marks = [(".git", System::Git), (".svn", System::Subversion)];
            marks.into_iter().find(|(mark, _)| ancestor.join(mark).exists())
        });
        let (_, system) = system.ok_or_else(|| {
            Problem::error(folder.display(), "this is not in a git clone or a Subversion working copy")
                .with_help("make it one, for example with `git init`")
        })?;
        Ok(Self { system, folder: opened })
    }

    /// The working copy of the folder that holds `file`, and the file's path in that.
    pub fn around(file: &Path) -> Result<(Self, String), Problem> {
        let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
        let copy = Self::open(&folder.map_or_else(|| PathBuf::from("."), Path::to_owned))?;
        Ok((copy, file.file_name().unwrap_or_default().to_string_lossy().into_owned()))
    }

    pub(crate) fn root(&self) -> &Path {
        self.folder.root()
    }

    /// The level as `revision` has it, by default the last commit. `None` if it was not there yet.
    pub fn committed(&self, path: &str, revision: Option<&str>) -> Result<Option<Level>, Problem> {
        let bytes = match self.system {
            System::Git => git::committed(self.root(), path, revision)?,
            System::Subversion => subversion::committed(self.root(), path, revision)?,
        };
        bytes.map(|bytes| parse(&format!("{path} as committed"), &bytes)).transpose()
    }

    /// The path of each level that is here now, or was in `revision`.
    pub fn levels_since(&self, revision: Option<&str>) -> Result<BTreeSet<String>, Problem> {
        let then = match self.system {
            System::Git => git::files(self.root(), ".", revision)?,
            System::Subversion => subversion::files(self.root(), revision)?,
        };
        Ok(then.into_iter().filter(|path| is_level(path)).chain(self.levels()).collect())
    }

    pub(crate) fn levels(&self) -> impl Iterator<Item = String> {
        self.folder.list("").into_iter().filter(|path| is_level(path))
    }

    /// The level as it is saved. `None` if there is no such file.
    pub fn saved(&self, path: &str) -> Result<Option<Level>, Problem> {
        self.folder.exists(path).then(|| parse(path, &self.folder.read(path)?)).transpose()
    }
}

fn is_level(path: &str) -> bool {
    path.ends_with(".level")
}

pub(crate) fn parse(file: &str, bytes: &[u8]) -> Result<Level, Problem> {
    Level::parse(file, &decode_text(file, bytes)?)
}
