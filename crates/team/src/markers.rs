//! A level that git or Subversion merged by line and gave up on.

use playproof_level::{Files, Level, Problem, merge};

use crate::{
    System, WorkingCopy,
    git::{self, git},
    subversion,
    working_copy::parse,
};

impl WorkingCopy {
    fn conflicting(&self, path: &str) -> [Option<Vec<u8>>; 3] {
        match self.system {
            System::Git => git::conflicting(self.root(), path),
            System::Subversion => subversion::conflicting(self.root(), path),
        }
    }

    /// The saved level. If it holds conflict markers, this finds fewer conflicts than [`Level::parse`], since it
    /// asks for the common ancestor, which git's markers leave out.
    pub fn merged(&self, path: &str) -> Result<Level, Problem> {
        let text = self.folder.read_text(path)?;
        if merge::first_marker(&text).is_none() {
            return self.left_unmerged(path, &text)?.map_or_else(|| Level::parse(path, &text), Ok);
        }
        let [base, ours, theirs] = self.conflicting(path).map(|bytes| parse(path, &bytes?).ok());
        // The text comes first, since someone may have worked on it. But a merge by line can leave it in pieces
        // that make no level, as when one side took out of the legend a symbol that the other paints with.
        merge::from_markers(path, &text, base.as_ref()).or_else(|problem| match (base, ours, theirs) {
            (Some(base), Some(ours), Some(theirs)) => within_limits(path, merge::merge(&base, &ours, &theirs)),
            _ => Err(problem.with_help("mend that line by hand")),
        })
    }

    /// Where the driver could not run, git leaves our version with no sign in it that theirs is missing. This is then
    /// the merge that was not made.
    fn left_unmerged(&self, path: &str, text: &str) -> Result<Option<Level>, Problem> {
        let [base, ours, Some(theirs)] = self.conflicting(path) else { return Ok(None) };
        let here = Level::parse(path, text)?;
        if self.system != System::Git || ours.is_none_or(|ours| parse(path, &ours).ok().as_ref() != Some(&here)) {
            return Ok(None);
        }
        let theirs = parse(&format!("{path} (theirs)"), &theirs)?;
        let merged = match base.and_then(|base| parse(path, &base).ok()) {
            Some(base) => merge::merge(&base, &here, &theirs),
            None => merge::merge_unrelated(&here, &theirs),
        };
        within_limits(path, merged).map(Some)
    }

    /// Tells git or Subversion that the file's conflict is over, if they know of one.
    pub fn mark_resolved(&self, path: &str) -> Result<(), Problem> {
        let tool = match self.system {
            _ if !self.unmerged()?.iter().any(|each| each == path) => return Ok(()),
            System::Git => git(self.root(), &["--literal-pathspecs", "add", "--", path]),
            System::Subversion => subversion::on_file(self.root(), &["resolve", "--accept", "working"], path),
        };
        tool.bytes().map(drop)
    }
}

pub(crate) fn within_limits(path: &str, merged: Level) -> Result<Level, Problem> {
    merged.check_limits().map_err(|why| Problem::error(path, format!("once merged, {why}")))?;
    Ok(merged)
}
