//! `playproof diff`

use std::path::{Path, PathBuf};

use playproof_level::{Level, Problem, diff};
use playproof_team::WorkingCopy;
use serde_json::json;

use super::{Answer, read_text};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// A game or a level, to compare with the last commit; or the older of two levels
    #[arg(default_value = ".")]
    path: PathBuf,
    /// The newer of two levels
    newer: Option<PathBuf>,
    /// The commit or revision to compare with, in place of the last
    #[arg(long, value_name = "REVISION", conflicts_with = "newer")]
    since: Option<String>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let mut files = match &args.newer {
        Some(newer) => vec![(newer.clone(), diff::in_words(&read_level(&args.path)?, &read_level(newer)?))],
        None => since_commit(&args.path, args.since.as_deref())?,
    };
    files.retain(|(_, changes)| !changes.is_empty());
    if args.json {
        let levels = files.iter().map(|(file, changes)| json!({ "file": file.to_string_lossy(), "changes": changes }));
        output::json(&json!({ "levels": levels.collect::<Vec<_>>() }));
        return Ok(Answer::Yes);
    }
    if files.is_empty() {
        output::say("No level has changed.");
    }
    for (file, changes) in files {
        output::say(file.display());
        changes.iter().for_each(|change| output::say(format_args!("  {change}")));
    }
    Ok(Answer::Yes)
}

fn read_level(path: &Path) -> Result<Level, Problem> {
    Level::parse(&path.display().to_string(), &read_text(path)?)
}

fn since_commit(path: &Path, revision: Option<&str>) -> Result<Vec<(PathBuf, Vec<String>)>, Problem> {
    if !path.is_dir() {
        let (copy, name) = WorkingCopy::around(path)?;
        return Ok(vec![(path.to_owned(), changes(&copy, &name, revision)?)]);
    }
    let copy = WorkingCopy::open(path)?;
    let shown = |level: &str| path.strip_prefix(".").unwrap_or(path).join(level);
    copy.levels_since(revision)?.iter().map(|level| Ok((shown(level), changes(&copy, level, revision)?))).collect()
}

fn changes(copy: &WorkingCopy, path: &str, revision: Option<&str>) -> Result<Vec<String>, Problem> {
    Ok(match (copy.committed(path, revision)?, copy.saved(path)?) {
        (Some(old), Some(new)) => diff::in_words(&old, &new),
        (None, Some(new)) => vec![format!("added the level, of {} x {} cells", new.bounds.size.x, new.bounds.size.y)],
        (Some(_), None) => vec!["removed the level".to_owned()],
        (None, None) => return Err(Problem::error(path, "there is no such file, here or in that commit")),
    })
}
