//! What is asked of `git` and `git lfs`.

use std::path::Path;

use playproof_level::Problem;
use serde_json::Value;

use crate::{Fate, Lock, Uncommitted, tool::Tool};

/// A game may arrive with a `.git` folder of its own, whose settings must not start programs when it is only read.
pub(crate) fn git(folder: &Path, arguments: &[&str]) -> Tool {
    let tool = Tool::new("git", folder, &["-c", "core.fsmonitor=false"]).with(arguments);
    tool.with_variable("GIT_TERMINAL_PROMPT", "0").with_variable("GIT_NO_LAZY_FETCH", "1")
}

/// The files at or below `path` in a commit. Before the first commit there are none.
pub(crate) fn files(folder: &Path, path: &str, revision: Option<&str>) -> Result<Vec<String>, Problem> {
    git(folder, &["rev-parse", "--git-dir"]).bytes()?;
    let tree = format!("{}^{{tree}}", revision.unwrap_or("HEAD"));
    let tree = match (git(folder, &["rev-parse", "--verify", "--quiet", "--end-of-options", &tree]).text(), revision) {
        (Ok(tree), _) => tree,
        (Err(_), None) => return Ok(Vec::new()),
        (Err(_), Some(name)) => return Err(Problem::error(folder.display(), format!("git knows no commit `{name}`"))),
    };
    let listed =
        git(folder, &["--literal-pathspecs", "ls-tree", "-rz", "--name-only", tree.trim(), "--", path]).text()?;
    Ok(listed.split_terminator('\0').map(str::to_owned).collect())
}

pub(crate) fn committed(folder: &Path, path: &str, revision: Option<&str>) -> Result<Option<Vec<u8>>, Problem> {
    let exists = !files(folder, path, revision)?.is_empty();
    exists.then(|| blob(folder, revision.unwrap_or("HEAD"), path)).transpose()
}

fn blob(folder: &Path, from: &str, path: &str) -> Result<Vec<u8>, Problem> {
    git(folder, &["cat-file", "blob", &format!("{from}:./{path}")]).about(path).bytes()
}

/// The ancestor, ours and theirs, while git counts the file as conflicted.
pub(crate) fn conflicting(folder: &Path, path: &str) -> [Option<Vec<u8>>; 3] {
    [":1", ":2", ":3"].map(|stage| blob(folder, stage, path).ok())
}

/// The value that `.gitattributes` gives the file; `set` for an attribute that takes none.
pub(crate) fn attribute(folder: &Path, path: &str, name: &str) -> Result<String, Problem> {
    let answer = git(folder, &["check-attr", "-z", name, "--", path]).text()?;
    Ok(answer.split('\0').nth(2).unwrap_or_default().to_owned())
}

pub(crate) fn own_program(folder: &Path) -> Option<String> {
    let starters = r"^(core\.(sshcommand|askpass|gitproxy)|credential\..*helper|protocol\..*allow|lfs\.(customtransfer|extension)\..*)$";
    let found = git(folder, &["config", "--show-scope", "--name-only", "--get-regexp", starters]).text().ok()?;
    let mut settings = found.lines().filter_map(|line| line.split_once('\t'));
    settings.find(|(scope, _)| ["local", "worktree"].contains(scope)).map(|(_, name)| name.to_owned())
}

/// For what talks to a server: it gives up on one that has sent nothing for half a minute.
pub(crate) fn remote(folder: &Path, arguments: &[&str]) -> Tool {
    git(folder, &["-c", "http.lowSpeedLimit=1", "-c", "http.lowSpeedTime=30"]).with(arguments)
}

pub(crate) fn uncommitted(folder: &Path) -> Result<Vec<Uncommitted>, Problem> {
    let prefix = git(folder, &["rev-parse", "--show-prefix"]).text()?;
    let entries = git(folder, &["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--", "."]);
    let read = |entry: &str| {
        let (code, path) = entry.split_at_checked(3)?;
        let fate = match () {
            () if code.contains(['?', 'A']) => Fate::Added,
            () if code.contains('D') => Fate::Removed,
            () => Fate::Changed,
        };
        Some(Uncommitted { path: path.strip_prefix(prefix.trim_end_matches('\n'))?.to_owned(), fate })
    };
    Ok(entries.text()?.split('\0').filter_map(read).collect())
}

pub(crate) fn locks(folder: &Path) -> Result<Vec<Lock>, Problem> {
    let prefix = git(folder, &["rev-parse", "--show-prefix"]).text()?;
    let answer = git(folder, &["lfs", "locks", "--verify", "--json"]).impatient().text()?;
    let answer: Value = serde_json::from_str(&answer).map_err(|error| {
        Problem::error(folder.display(), format!("git lfs gave a list that cannot be read: {error}"))
    })?;
    let lock = |lock: &Value, mine: bool| {
        let path = lock["path"].as_str()?.strip_prefix(prefix.trim_end_matches('\n'))?.to_owned();
        let [holder, since] =
            [&lock["owner"]["name"], &lock["locked_at"]].map(|text| text.as_str().unwrap_or_default());
        Some(Lock { path, holder: holder.to_owned(), since: since.to_owned(), mine })
    };
    let held = |by: &str, mine| answer[by].as_array().into_iter().flatten().filter_map(move |each| lock(each, mine));
    Ok(held("ours", true).chain(held("theirs", false)).collect())
}
