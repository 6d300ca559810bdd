//! What a shipped game leaves behind when something goes wrong, for its player to send to its makers.

use std::{env::consts, sync::Mutex};

use playproof_script::Program;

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

/// What goes into `error.log` and `error.replay`.
pub struct Evidence {
    pub log: String,
    pub replay: String,
}

pub fn evidence(program: &Program, replay: Option<String>) -> Evidence {
    let (name, version) = (&program.game.manifest.name, env!("CARGO_PKG_VERSION"));
    let lines = LOG.lock().map(|lines| lines.join("\n")).unwrap_or_default();
    let log = format!("{name}, on Playproof {version}, {} {}\n{lines}\n", consts::OS, consts::ARCH);
    Evidence { log, replay: replay.unwrap_or_default() }
}
