//! What a shipped game leaves behind when something goes wrong, for its player to send to its makers.

use std::{env::consts, path::PathBuf, sync::Mutex};

use playproof_level::{Problem, save};
use playproof_player::Store;
use playproof_script::Program;

use crate::output;

/// What a game prints is cut to its last lines.
const MOST_LINES: usize = 500;

/// The panic hook writes here too.
static LOG: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn log(line: impl ToString) {
    if let Ok(mut lines) = LOG.lock() {
        let excess = lines.len().saturating_sub(MOST_LINES);
        lines.drain(..excess);
        lines.push(line.to_string());
    }
}

pub fn log_panics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        log(panic);
        usual(panic);
    }));
}

/// Writes `error.log` and `error.replay` beside the game's saves.
pub fn keep(program: &Program, replay: Option<String>) -> Result<(), Problem> {
    let name = &program.game.manifest.name;
    let folder = Store::folder_of(name).unwrap_or_else(|| PathBuf::from("."));
    let lines = LOG.lock().map(|lines| lines.join("\n")).unwrap_or_default();
    let head = format!("{name}, on Playproof {}, {} {}", env!("CARGO_PKG_VERSION"), consts::OS, consts::ARCH);
    save(&folder.join("error.log"), format!("{head}\n{lines}\n").as_bytes())?;
    save(&folder.join("error.replay"), replay.unwrap_or_default().as_bytes())?;
    output::note(format_args!("error.log and error.replay are in {}", folder.display()));
    Ok(())
}
