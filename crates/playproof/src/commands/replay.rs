//! `playproof replay`

use std::path::{Path, PathBuf};

use playproof_level::Problem;
use playproof_script::Program;
use playproof_sim::{
    Event, Log, State, Tick,
    screens::{Playthrough, Recording, ScreenLog},
};

use super::{Answer, read_replay, read_whole_game};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder, or a pack
    game: PathBuf,
    /// The replay, which names its own level or first screen
    file: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

/// How a replay ended.
struct End {
    name: String,
    outcome: &'static str,
    tick: Tick,
    hash: u64,
    diverges: bool,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    of(&super::open_game(&args.game)?, &args.file, args.json)
}

pub fn of(program: &Program, file: &Path, json: bool) -> Result<Answer, Problem> {
    let End { name, outcome, tick, hash, diverges } = match read_whole_game(program, file)? {
        Some(recording) => whole_game(program, &recording)?,
        None => one_level(program, file)?,
    };
    let hash = format!("{hash:016x}");
    if json {
        output::json(&serde_json::json!({ "outcome": outcome, "ticks": tick.0, "hash": hash }));
    } else {
        let outcome = if outcome == "running" { "still running" } else { outcome };
        output::say(format_args!("{name}: {outcome} after {} ticks ({:.1} s), hash {hash}", tick.0, tick.seconds()));
    }
    if diverges {
        let message = format!(
            "the replay diverges: the game is unchanged, yet it ends with the hash {hash}, not the recorded one"
        );
        output::tell(&Problem::error(file.display(), message));
        return Ok(Answer::No);
    }
    Ok(Answer::Yes)
}

fn show_prints<'a>(tick: Tick, events: impl Iterator<Item = &'a Event>) {
    for event in events {
        if let Event::Printed(line) = event {
            output::note(format_args!("tick {}: {line}", tick.0));
        }
    }
}

fn one_level(program: &Program, file: &Path) -> Result<End, Problem> {
    let replay = read_replay(program, file)?;
    let name = program.game.find_level(&replay.level)?;
    let rules = program.rules(&name, &program.game.level(&name)?)?;
    let watch = |state: &State, log: &Log| show_prints(state.tick, log.events.iter());
    let end = replay.run_until(&rules, &mut program.scripts()?, Tick(u32::MAX), watch)?;
    Ok(End {
        name,
        outcome: end.outcome.word(),
        tick: end.tick,
        hash: end.hash(),
        diverges: replay.diverges(&rules, &end),
    })
}

fn whole_game(program: &Program, recording: &Recording) -> Result<End, Problem> {
    let screens = &program.screens;
    let watch = |play: &Playthrough, log: &ScreenLog| show_prints(play.tick, log.all_events());
    let end = recording.run(screens, &mut program.scripts_with_screens()?, watch)?;
    let stack: Vec<&str> = end.stack.iter().map(|screen| screens.all[screen.kind].name.as_str()).collect();
    Ok(End {
        name: format!("{} [{}]", program.game.manifest.name, stack.join(" > ")),
        outcome: if end.finished { "finished" } else { "running" },
        tick: end.tick,
        hash: end.hash(),
        diverges: recording.diverges(screens, &end),
    })
}
