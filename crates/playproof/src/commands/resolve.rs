//! `playproof resolve`

use std::path::PathBuf;

use playproof_level::{
    Level, Problem,
    merge::{self, Side},
    save,
};
use playproof_team::WorkingCopy;

use super::{Answer, merge::list_conflicts, read_text};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// A level that holds conflicts, or git's or Subversion's conflict markers
    file: PathBuf,
    /// Where the sides truly conflict, keep ours
    #[arg(long, conflicts_with = "theirs")]
    ours: bool,
    /// Where the sides truly conflict, keep theirs
    #[arg(long)]
    theirs: bool,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let (file, text) = (args.file.display().to_string(), read_text(&args.file)?);
    let copy = WorkingCopy::around(&args.file).ok();
    let mut level = match &copy {
        Some((copy, path)) => copy.merged(path).map_err(|problem| Problem { file: file.clone(), ..problem })?,
        None => Level::parse(&file, &text)?,
    };
    let side = args.ours.then_some(Side::Ours).or(args.theirs.then_some(Side::Theirs));
    side.into_iter().for_each(|side| merge::resolve_all(&mut level, side));
    if merge::first_marker(&text).is_some() || Level::parse(&file, &text)? != level {
        level.check_limits().map_err(|why| Problem::error(&file, why))?;
        save(&args.file, level.to_text().as_bytes())?;
    }
    if level.conflicts.is_empty() {
        copy.iter().try_for_each(|(copy, path)| copy.mark_resolved(path))?;
        output::say(format_args!("{file}: no conflict is left"));
    }
    Ok(list_conflicts(&file, &level))
}
