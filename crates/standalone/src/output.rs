//! Results go to standard output; problems and progress go to standard error.

use std::io::{self, Write};

use playproof_level::{Place, Problem, Severity};
use serde_json::{Value, json};

/// Prints a line of the result. Unlike `println!` it does not panic when the reader has gone, as under `| head`.
pub fn say(line: impl std::fmt::Display) {
    let _ = writeln!(io::stdout(), "{}", inert(&line.to_string()));
}

pub fn json(object: &Value) {
    let _ = writeln!(io::stdout(), "{object}");
}

pub fn tell(problem: &Problem) {
    let help = problem.help.as_ref().map(|help| format!("\n  help: {help}")).unwrap_or_default();
    note(format_args!("{}: {}: {}{help}", severity(problem), problem.location(), problem.message));
}

/// Prints a line that is not part of the result.
pub fn note(line: impl std::fmt::Display) {
    #[cfg(target_family = "wasm")]
    web_sys::console::log_1(&line.to_string().into());
    let _ = writeln!(io::stderr(), "{}", inert(&line.to_string()));
}

/// `line` and `column`, `cell` or `object` is there when the problem has such a place.
pub fn problem_json(problem: &Problem) -> Value {
    let mut object = json!({ "severity": severity(problem), "file": problem.file, "message": problem.message });
    match problem.place {
        Place::File => {}
        Place::Line { line, column } => (object["line"], object["column"]) = (line.into(), column.into()),
        Place::Cell(cell) => object["cell"] = json!([cell.x, cell.y]),
        Place::Object(id) => object["object"] = id.as_str().into(),
    }
    if let Some(help) = &problem.help {
        object["help"] = help.as_str().into();
    }
    object
}

/// What stands for the result of a command that could not run.
pub fn failure_json(problem: &Problem) -> Value {
    json!({ "problems": [problem_json(problem)] })
}

/// Such as `1 level` or `3 levels`.
pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

fn severity(problem: &Problem) -> &'static str {
    match problem.severity {
        Severity::Warning => "warning",
        Severity::Error => "error",
    }
}

/// Text from a stranger's game must not be able to send commands to the terminal.
pub fn inert(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}
