//! `playproof replay`

use std::path::PathBuf;

use playproof_level::Problem;
use playproof_script::Program;
use playproof_sim::{Event, Log, Outcome, State, Tick};

use super::{Answer, read_replay};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder
    game: PathBuf,
    /// The replay, which names its own level
    file: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let program = Program::open(&args.game)?;
    let replay = read_replay(&program, &args.file)?;
    let name = program.game.find_level(&replay.level)?;
    let rules = program.rules(&name, &program.game.level(&name)?)?;
    let show_prints = |state: &State, log: &Log| {
        for event in &log.events {
            if let Event::Printed(line) = event {
                output::note(format_args!("tick {}: {line}", state.tick.0));
            }
        }
    };
    let end = replay.run_until(&rules, &mut program.scripts()?, Tick(u32::MAX), show_prints)?;

    let hash = format!("{:016x}", end.hash());
    if args.json {
        output::json(&serde_json::json!({ "outcome": end.outcome.word(), "ticks": end.tick.0, "hash": hash }));
    } else {
        let outcome = if end.outcome == Outcome::Running { "still running" } else { end.outcome.word() };
        output::say(format_args!(
            "{name}: {outcome} after {} ticks ({:.1} s), hash {hash}",
            end.tick.0,
            end.tick.seconds()
        ));
    }
    if replay.diverges(&rules, &end) {
        let message = format!(
            "the replay diverges: the game is unchanged, yet it ends with the hash {hash}, not the recorded one"
        );
        output::tell(&Problem::error(args.file.display(), message));
        return Ok(Answer::No);
    }
    Ok(Answer::Yes)
}
