//! Taking in the team's changes, and giving it ours.

use playproof_level::{Files, Problem, merge};

use crate::{
    System, WorkingCopy,
    git::git,
    markers::within_limits,
    subversion::{self, svn},
};

impl WorkingCopy {
    /// Pulls or updates, merging levels by cell and object. Returns the paths of the files that still conflict.
    pub fn update(&self) -> Result<Vec<String>, Problem> {
        match self.system {
            System::Git => self.pull()?,
            System::Subversion => self.update_and_merge()?,
        }
        self.conflicted()
    }

    fn pull(&self) -> Result<(), Problem> {
        let pulled = git(self.root(), &["pull", "--no-rebase", "--no-edit"]).bytes();
        let unmerged = self.unmerged()?;
        if unmerged.is_empty() {
            return pulled.map(drop);
        }
        // A clone that lacks the driver has merged by line.
        for path in self.levels().filter(|path| unmerged.contains(path)) {
            if let Ok(level) = self.merged(&path) {
                self.keep_merged(&path, &level)?;
            }
        }
        if self.conflicted()?.is_empty() {
            git(self.root(), &["commit", "--no-edit"]).bytes()?;
        }
        Ok(())
    }

    /// Subversion merges by line, which can spoil a level even where it sees no conflict. So each level that both
    /// sides changed is merged again, from the versions themselves.
    fn update_and_merge(&self) -> Result<(), Problem> {
        let modified = subversion::with_status(self.root(), &["modified"])?;
        let versions = |path: String| Some((self.committed(&path, None).ok()??, self.saved(&path).ok()??, path));
        let edited: Vec<_> = self.levels().filter(|path| modified.contains(path)).filter_map(versions).collect();
        svn(self.root(), &["update", "--accept", "postpone"]).bytes()?;
        for (base, ours, path) in edited {
            if let Some(theirs) = self.committed(&path, None).ok().flatten().filter(|theirs| *theirs != base) {
                self.keep_merged(&path, &within_limits(&path, merge::merge(&base, &ours, &theirs))?)?;
            }
        }
        Ok(())
    }

    fn keep_merged(&self, path: &str, level: &playproof_level::Level) -> Result<(), Problem> {
        self.edit_anyway(path)?;
        self.folder.save(path, level.to_text().as_bytes())?;
        if level.conflicts.is_empty() { self.mark_resolved(path) } else { Ok(()) }
    }

    fn unmerged(&self) -> Result<Vec<String>, Problem> {
        let mut paths: Vec<String> = match self.system {
            System::Git => {
                let entries = git(self.root(), &["ls-files", "-z", "--unmerged"]).text()?;
                entries.split('\0').filter_map(|entry| Some(entry.split_once('\t')?.1.to_owned())).collect()
            }
            System::Subversion => subversion::with_status(self.root(), &["conflicted"])?,
        };
        paths.dedup();
        Ok(paths)
    }

    /// A level is judged by what it holds, since conflicts are settled in the editor; other files by their status.
    fn conflicted(&self) -> Result<Vec<String>, Problem> {
        let is_open = |path: &String| {
            let text = self.folder.read_text(path).unwrap_or_default();
            merge::first_marker(&text).is_some()
                || self.saved(path).ok().flatten().is_some_and(|it| !it.conflicts.is_empty())
        };
        let levels: Vec<String> = self.levels().collect();
        let others = self.unmerged()?.into_iter().filter(|path| !levels.contains(path));
        Ok(levels.iter().filter(|path| is_open(path)).cloned().chain(others).collect())
    }

    /// Commits every change in the folder, new and deleted files included, unless a file still conflicts.
    /// Subversion releases our locks with it; under git they last until [`WorkingCopy::push`].
    pub fn commit(&self, message: &str) -> Result<(), Problem> {
        if let Some(path) = self.conflicted()?.first() {
            return Err(
                Problem::error(path, "this file still holds a merge conflict").with_help("settle it, then commit")
            );
        }
        self.unmerged()?.iter().try_for_each(|path| self.mark_resolved(path))?;
        let root = self.root();
        match self.system {
            System::Git => {
                git(root, &["add", "--all", "--", "."]).bytes()?;
                // A merge can only be committed whole. Otherwise what is staged outside the game stays staged.
                let merging = git(root, &["rev-parse", "--verify", "--quiet", "MERGE_HEAD"]).bytes().is_ok();
                if merging || git(root, &["diff", "--cached", "--quiet", "--", "."]).bytes().is_err() {
                    git(root, &["commit", "--message", message])
                        .with(if merging { &[] } else { &["--", "."] })
                        .bytes()?;
                }
            }
            System::Subversion => {
                for path in subversion::with_status(root, &["missing"])? {
                    subversion::on_file(root, &["delete", "--force"], &path).bytes()?;
                }
                svn(root, &["add", "--force", "."]).bytes()?;
                svn(root, &["commit", "--force-log", "--encoding", "UTF-8", "--message", message]).bytes()?;
            }
        }
        Ok(())
    }

    /// Sends git's commits to the server, then releases our locks. Subversion's commit has done both already.
    pub fn push(&self) -> Result<(), Problem> {
        if self.system == System::Subversion {
            return Ok(());
        }
        git(self.root(), &["push"]).bytes()?;
        // Most servers and clones have no locks at all, and that is no fault of the push.
        self.locks().unwrap_or_default().iter().filter(|lock| lock.mine).try_for_each(|lock| self.unlock(&lock.path))
    }
}
