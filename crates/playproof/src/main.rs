//! The command line.

mod commands;
mod output;
mod templates;

use std::process::ExitCode;

use clap::Parser;

use commands::{Answer, Command};

/// Edit a level, play it at once, and see it proven finishable.
#[derive(Parser)]
#[command(name = "playproof", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "Exit status: 0 all is well; 1 the answer is no; 2 the input cannot be used.";

fn main() -> ExitCode {
    match Arguments::parse().command.run() {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(problem) => {
            output::tell(&problem);
            if std::env::args_os().any(|argument| argument == "--json") {
                output::json(&serde_json::json!({ "problems": [output::problem_json(&problem)] }));
            }
            ExitCode::from(2)
        }
    }
}
