//! Taking in the team's changes, and giving it ours.

use playproof_level::{Files, Problem, merge};

use crate::{
    System, WorkingCopy,
    git::{self, git},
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
        let pulled = git::remote(self.root(), &["pull", "--no-rebase", "--no-edit"]).bytes();
        let unmerged = self.unmerged()?;
        if unmerged.is_empty() {
            return pulled.map(drop).map_err(|problem| match self.in_the_way() {
                Some(path) => Problem::error(path, "others have changed this file, and your changes are not committed")
                    .with_help("commit first, then update: git merges only what is committed"),
                None => problem,
            });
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

    /// A file with uncommitted changes that a pull would change too.
    fn in_the_way(&self) -> Option<String> {
        let incoming =
            git(self.root(), &["diff", "--name-only", "-z", "--relative", "HEAD...@{upstream}"]).text().ok()?;
        let mut paths = self.uncommitted().ok()?.into_iter().map(|file| file.path);
        paths.find(|path| incoming.split('\0').any(|each| each == path))
    }

    /// Subversion merges by line, which can spoil a level even where it sees no conflict. So each level that both
    /// sides changed is merged again, from the versions themselves.
    fn update_and_merge(&self) -> Result<(), Problem> {
        // An update cannot be stopped halfway, so a silent server is found out first.
        svn(self.root(), &["info", "--revision", "HEAD"]).impatient().bytes()?;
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

    pub(crate) fn unmerged(&self) -> Result<Vec<String>, Problem> {
        let mut paths: Vec<String> = match self.system {
            System::Git => {
                let entries = git(self.root(), &["ls-files", "-z", "--unmerged"]).text()?;
                entries.split('\0').filter_map(|entry| Some(entry.split_once('\t')?.1.to_owned())).collect()
            }
            System::Subversion => subversion::conflicted(self.root())?,
        };
        paths.dedup();
        Ok(paths)
    }

    /// A level is judged by what it holds, since conflicts are settled in the editor; other files by their status.
    fn conflicted(&self) -> Result<Vec<String>, Problem> {
        let unmerged = self.unmerged()?;
        let is_open = |path: &String| {
            let text = self.folder.read_text(path).unwrap_or_default();
            let saved = self.saved(path).ok().flatten();
            merge::first_marker(&text).is_some()
                || saved.as_ref().is_some_and(|it| !it.conflicts.is_empty())
                || (unmerged.contains(path) && (saved.is_none() || self.merged(path).ok() != saved))
        };
        let levels: Vec<String> = self.levels().collect();
        let others = unmerged.iter().filter(|path| !levels.contains(path)).cloned();
        Ok(levels.iter().filter(|path| is_open(path)).cloned().chain(others).collect())
    }

    /// Commits every change in the folder, new and deleted files included, unless a file still conflicts.
    /// Subversion releases our locks with it; under git they last until [`WorkingCopy::push`].
    pub fn commit(&self, message: &str) -> Result<(), Problem> {
        if message.trim().is_empty() {
            return Err(Problem::error(self.root().display(), "a commit needs a message"));
        }
        if let Some(path) = self.conflicted()?.first() {
            let help = match (path.ends_with(".level") && self.folder.exists(path), self.system) {
                (true, _) => "settle it in the editor or with `playproof resolve`, then commit",
                (false, System::Git) => "settle it, run `git add` on it, then commit",
                (false, System::Subversion) => "settle it, run `svn resolve --accept working` on it, then commit",
            };
            return Err(Problem::error(path, "this file still holds a merge conflict").with_help(help));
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
                // The game's folder may itself be new.
                svn(root, &["add", "--force", "--parents", "--depth", "empty", "."]).bytes()?;
                for path in subversion::unknown(root)? {
                    subversion::on_file(root, &["add"], &path).bytes()?;
                }
                let commit = svn(root, &["commit", "--force-log", "--encoding", "UTF-8", "--message", message]);
                commit.bytes().map_err(|problem| problem.with_help("if others have committed since, update first"))?;
                // A commit that had nothing to send keeps them.
                self.release_locks()?;
            }
        }
        Ok(())
    }

    /// Sends git's commits to the server, then releases our locks. Subversion's commit has done both already.
    pub fn push(&self) -> Result<(), Problem> {
        if self.system == System::Subversion {
            return Ok(());
        }
        let pushed = git::remote(self.root(), &["-c", "push.autoSetupRemote=true", "push"]).bytes();
        let help = "your commits are safe here; if others have pushed since, update and push again";
        pushed.map_err(|problem| problem.with_help(help))?;
        self.release_locks()
    }

    /// Whether there is a server to update from and to send commits to.
    pub fn has_server(&self) -> bool {
        self.system == System::Subversion || git(self.root(), &["remote"]).bytes().is_ok_and(|names| !names.is_empty())
    }

    fn release_locks(&self) -> Result<(), Problem> {
        // Most servers and clones have no locks at all, and that is no fault of the commit.
        self.locks().unwrap_or_default().iter().filter(|lock| lock.mine).try_for_each(|lock| self.unlock(&lock.path))
    }
}
