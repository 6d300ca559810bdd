//! What is asked of `svn`.

use std::path::Path;

use playproof_level::Problem;
use roxmltree::{Document, Node};

use crate::{Fate, Lock, Uncommitted, tool::Tool};

pub(crate) fn svn(folder: &Path, arguments: &[&str]) -> Tool {
    Tool::new("svn", folder, &["--non-interactive"]).with(arguments)
}

/// The closing `@` keeps one in the name from being read as a revision.
pub(crate) fn on_file(folder: &Path, arguments: &[&str], path: &str) -> Tool {
    svn(folder, arguments).with(&["--", &format!("{path}@")]).about(path)
}

/// What `read` makes of each element called `name` in the tool's XML.
fn each<T>(tool: Tool, name: &str, read: impl FnMut(Node<'_, '_>) -> Option<T>) -> Result<Vec<T>, Problem> {
    let xml = tool.text()?;
    let document =
        Document::parse(&xml).map_err(|error| Problem::error("svn", format!("its answer cannot be read: {error}")))?;
    Ok(document.descendants().filter(|node| node.has_tag_name(name)).filter_map(read).collect())
}

fn inner<'a, 'x>(node: Node<'a, 'x>, name: &str) -> Option<Node<'a, 'x>> {
    node.descendants().find(|each| each.has_tag_name(name))
}

fn text(node: Node<'_, '_>, name: &str) -> Option<String> {
    inner(node, name)?.text().map(str::to_owned)
}

fn path_of(entry: Node<'_, '_>) -> Option<String> {
    Some(entry.attribute("path")?.replace('\\', "/"))
}

/// The files whose status is one of `wanted`, such as `missing`.
pub(crate) fn with_status(folder: &Path, wanted: &[&str]) -> Result<Vec<String>, Problem> {
    each(svn(folder, &["status", "--xml", "--verbose"]), "entry", |entry| {
        path_of(entry).filter(|_| {
            inner(entry, "wc-status").and_then(|it| it.attribute("item")).is_some_and(|it| wanted.contains(&it))
        })
    })
}

/// Subversion reads no `.gitignore`. These are what commands and playtests write, and no part of a game.
const OUTPUT: [&str; 2] = ["out", "playtests"];

/// The files and folders that Subversion does not know yet, and should.
pub(crate) fn unknown(folder: &Path) -> Result<Vec<String>, Problem> {
    let mut paths = with_status(folder, &["unversioned"])?;
    paths.retain(|path| !OUTPUT.contains(&path.as_str()));
    Ok(paths)
}

/// The files that both sides changed, or that one removed and the other changed.
pub(crate) fn conflicted(folder: &Path) -> Result<Vec<String>, Problem> {
    each(svn(folder, &["status", "--xml"]), "entry", |entry| {
        let status = inner(entry, "wc-status")?;
        let is_conflicted = status.attribute("item") == Some("conflicted") || status.has_attribute("tree-conflicted");
        path_of(entry).filter(|_| is_conflicted)
    })
}

pub(crate) fn uncommitted(folder: &Path) -> Result<Vec<Uncommitted>, Problem> {
    each(svn(folder, &["status", "--xml"]), "entry", |entry| {
        let (status, path) = (inner(entry, "wc-status")?, path_of(entry)?);
        let fate = match status.attribute("item")? {
            "unversioned" if OUTPUT.contains(&path.as_str()) => return None,
            "unversioned" | "added" => Fate::Added,
            "missing" | "deleted" => Fate::Removed,
            "modified" | "replaced" | "conflicted" => Fate::Changed,
            _ => (status.attribute("props") == Some("modified")).then_some(Fate::Changed)?,
        };
        Some(Uncommitted { path, fate })
    })
}

const COMMITTED: [&str; 6] = ["normal", "modified", "conflicted", "missing", "deleted", "replaced"];

/// Without a revision, the files that this copy last had from the server, which it does not ask.
pub(crate) fn files(folder: &Path, revision: Option<&str>) -> Result<Vec<String>, Problem> {
    match revision {
        None => with_status(folder, &COMMITTED),
        Some(revision) => {
            each(svn(folder, &["list", "--xml", "-R", "-r", revision]), "entry", |entry| text(entry, "name"))
        }
    }
}

pub(crate) fn committed(folder: &Path, path: &str, revision: Option<&str>) -> Result<Option<Vec<u8>>, Problem> {
    match on_file(folder, &["cat", "-r", revision.unwrap_or("BASE")], path).bytes() {
        Err(_) if !files(folder, revision).is_ok_and(|files| files.iter().any(|file| file == path)) => Ok(None),
        answer => answer.map(Some),
    }
}

/// The ancestor, ours and theirs, while Subversion counts the file as conflicted.
pub(crate) fn conflicting(folder: &Path, path: &str) -> [Option<Vec<u8>>; 3] {
    let names = ["prev-base-file", "prev-wc-file", "cur-base-file"];
    let read = |conflict: Node<'_, '_>| Some(names.map(|name| std::fs::read(folder.join(text(conflict, name)?)).ok()));
    each(on_file(folder, &["info", "--xml"], path), "conflict", read)
        .ok()
        .and_then(|all| all.into_iter().next())
        .unwrap_or_default()
}

pub(crate) fn needs_lock(folder: &Path, path: &str) -> bool {
    let names =
        each(on_file(folder, &["proplist", "--xml"], path), "property", |it| it.attribute("name").map(str::to_owned));
    names.is_ok_and(|names| names.iter().any(|name| name == "svn:needs-lock"))
}

pub(crate) fn locks(folder: &Path) -> Result<Vec<Lock>, Problem> {
    each(svn(folder, &["status", "--xml", "--show-updates"]).impatient(), "entry", |entry| {
        let lock = inner(inner(entry, "repos-status")?, "lock")?;
        // A lock belongs to one working copy, and not to all those of the person who took it.
        let mine = inner(entry, "wc-status").and_then(|here| text(here, "token")) == text(lock, "token");
        Some(Lock { path: path_of(entry)?, holder: text(lock, "owner")?, since: text(lock, "created")?, mine })
    })
}
