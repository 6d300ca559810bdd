//! `playproof lock`, `unlock` and `locks`

use std::path::PathBuf;

use playproof_level::Problem;
use playproof_team::{Claim, Lock, WorkingCopy};
use serde_json::json;

use super::Answer;
use crate::output;

#[derive(clap::Args)]
pub struct FileArgs {
    /// Files under Subversion or git-lfs
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct ListArgs {
    /// The game's folder
    #[arg(default_value = ".")]
    game: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn lock(args: &FileArgs) -> Result<Answer, Problem> {
    let mut answer = Answer::Yes;
    for file in &args.files {
        let (copy, path) = WorkingCopy::around(file)?;
        let refusal = match copy.claim(&path)? {
            Claim::Ours => {
                output::say(format_args!("{}: locked", file.display()));
                continue;
            }
            Claim::Held(lock) => Problem::error(file.display(), held(&lock)),
            Claim::Unlocked(why) => Problem::error(file.display(), format!("not locked: {}", why.message))
                .with_help("you can still save it here, but someone else may be editing it too"),
        };
        output::tell(&refusal);
        answer = Answer::No;
    }
    Ok(answer)
}

pub fn unlock(args: &FileArgs) -> Result<Answer, Problem> {
    for file in &args.files {
        let (copy, path) = WorkingCopy::around(file)?;
        copy.unlock(&path)?;
        output::say(format_args!("{}: unlocked", file.display()));
    }
    Ok(Answer::Yes)
}

pub fn list(args: &ListArgs) -> Result<Answer, Problem> {
    let locks = WorkingCopy::open(&args.game)?.locks()?;
    if args.json {
        let entry = |lock: &Lock| {
            let file = args.game.join(&lock.path);
            json!({ "file": file.to_string_lossy(), "holder": lock.holder, "since": lock.since, "mine": lock.mine })
        };
        output::json(&json!({ "locks": locks.iter().map(entry).collect::<Vec<_>>() }));
    } else if locks.is_empty() {
        output::say("No file is locked.");
    } else {
        locks.iter().for_each(|lock| output::say(format_args!("{}: {}", lock.path, held(lock))));
    }
    Ok(Answer::Yes)
}

fn held(lock: &Lock) -> String {
    let day = lock.since.split('T').next().unwrap_or_default();
    format!("locked by {} since {day}", if lock.mine { "you" } else { &lock.holder })
}
