//! Runs a replay with no window, and says how it ends.

use std::path::Path;

use playproof_level::Problem;
use playproof_script::Program;
use playproof_sim::{
    Event, Log, Replay, State, Tick,
    screens::{Playthrough, Recording, ScreenLog},
};

use crate::{Answer, named::read_text, output};

/// How a replay ended.
pub struct End {
    name: String,
    outcome: &'static str,
    tick: Tick,
    hash: u64,
    diverges: bool,
}

impl End {
    /// `file` names the replay in errors.
    pub fn of(program: &Program, file: &str, text: &str) -> Result<Self, Problem> {
        let controls = &program.game.manifest.controls;
        match Recording::parse(file, text, controls)? {
            Some(recording) => whole_game(program, &recording),
            None => one_level(program, &Replay::parse(file, text, controls)?),
        }
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::json!({ "outcome": self.outcome, "ticks": self.tick.0, "hash": format!("{:016x}", self.hash) })
    }

    pub fn divergence(&self, file: &str) -> Option<Problem> {
        let hash = format!("{:016x}", self.hash);
        let message = format!(
            "the replay diverges: the game is unchanged, yet it ends with the hash {hash}, not the recorded one"
        );
        self.diverges.then(|| Problem::error(file, message))
    }
}

pub fn of(program: &Program, path: &Path, json: bool) -> Result<Answer, Problem> {
    let file = path.display().to_string();
    let end = End::of(program, &file, &read_text(path)?)?;
    if json {
        output::json(&end.json());
    } else {
        let End { name, outcome, tick, hash, .. } = &end;
        let (outcome, seconds) = (if *outcome == "running" { "still running" } else { outcome }, tick.seconds());
        output::say(format_args!("{name}: {outcome} after {} ticks ({seconds:.1} s), hash {hash:016x}", tick.0));
    }
    Ok(end.divergence(&file).inspect(output::tell).map_or(Answer::Yes, |_| Answer::No))
}

fn show_prints<'a>(tick: Tick, events: impl Iterator<Item = &'a Event>) {
    for event in events {
        if let Event::Printed(line) = event {
            output::note(format_args!("tick {}: {line}", tick.0));
        }
    }
}

fn one_level(program: &Program, replay: &Replay) -> Result<End, Problem> {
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
