//! `playproof merge`

use std::path::{Path, PathBuf};

use playproof_level::{
    Controls, Level, Problem,
    merge::{self, Names},
    save,
};
use playproof_sim::Replay;

use super::{Answer, read_text};
use crate::output;

/// Conflicts beyond these are only counted.
const MOST_LISTED: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// The level that both sides started from
    base: PathBuf,
    /// Our version, which is replaced by the result
    ours: PathBuf,
    /// Their version
    theirs: PathBuf,
    /// What to call the level in messages
    #[arg(long, value_name = "PATH")]
    name: Option<String>,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let name = args.name.clone().unwrap_or_else(|| args.ours.display().to_string());
    let parse = |path: &Path, version: &str, text: &str| {
        let file = args.name.as_ref().map_or_else(|| path.display().to_string(), |name| format!("{name} ({version})"));
        Level::parse(&file, text).inspect_err(|_| output::note(format_args!("{name} is left as ours has it")))
    };
    let (base_text, our_text, their_text) = (read_text(&args.base)?, read_text(&args.ours)?, read_text(&args.theirs)?);
    if is_made_again(&our_text) && is_made_again(&their_text) {
        return Ok(Answer::Yes);
    }
    let (ours, theirs) = (parse(&args.ours, "ours", &our_text)?, parse(&args.theirs, "theirs", &their_text)?);
    // Git gives an empty ancestor when both sides added the file.
    let unrelated = base_text.trim().is_empty() && ours != theirs;
    let merged = match () {
        () if ours == theirs => ours.clone(),
        () if unrelated => merge::merge_unrelated(&ours, &theirs),
        () => merge::merge(&parse(&args.base, "ancestor", &base_text)?, &ours, &theirs),
    };
    merged.check_limits().map_err(|why| Problem::error(&name, format!("once merged, {why}")))?;

    // Where one side's text says it all, its layout is kept.
    let texts = [(&ours, &our_text), (&theirs, &their_text)];
    let whole = texts.into_iter().find(|(level, text)| **level == merged && merge::first_marker(text).is_none());
    save(&args.ours, whole.map_or_else(|| merged.to_text(), |(_, text)| text.clone()).as_bytes())?;
    let answer = list_conflicts(&name, &merged);
    if unrelated {
        let problem = Problem::error(&name, "each side added a level of this name, and it now holds both");
        output::tell(&problem.with_help("look it over, or give one of the two another name"));
        return Ok(Answer::No);
    }
    Ok(answer)
}

/// An import's record or a stored proof. Half of each side's would be useless, and ours serves until the next
/// import or check writes a new one.
fn is_made_again(text: &str) -> bool {
    playproof_convert::is_record(text) || Replay::parse("", text, &Controls::default()).is_ok()
}

/// The answer is yes if there are none.
pub(super) fn list_conflicts(file: &str, level: &Level) -> Answer {
    if level.conflicts.is_empty() {
        return Answer::Yes;
    }
    let names = Names::of(level);
    for conflict in level.conflicts.iter().take(MOST_LISTED) {
        output::note(format_args!("conflict: {file}: {}", conflict.describe(&names)));
    }
    if level.conflicts.len() > MOST_LISTED {
        output::note(format_args!("and {} more", level.conflicts.len() - MOST_LISTED));
    }
    output::note(
        "  help: the level keeps both; choose in the editor, or with `playproof resolve FILE --ours` or `--theirs`",
    );
    Answer::No
}
