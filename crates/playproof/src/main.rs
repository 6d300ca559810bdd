//! The command line.

mod commands;
mod html;
mod templates;
mod typing;

use std::process::ExitCode;

use clap::Parser;
use playproof_standalone::{desktop, output};

use commands::Command;

/// Edit a level, play it at once, and see it proven finishable.
#[derive(Parser)]
#[command(name = "playproof", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

const AFTER_HELP: &str = "With no command, the start window opens.\n\n\
    Exit status: 0 all is well; 1 the answer is no; 2 the input cannot be used.";

/// Mesa's adapter picker prints errors of its own where there is no desktop session, though drawing then works.
#[allow(unsafe_code)]
fn quiet_mesa() {
    if std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: this runs first, so there is no other thread yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}

fn main() -> ExitCode {
    quiet_mesa();
    desktop::conclude(match desktop::own_pack() {
        Some(pack) => desktop::run(&pack),
        None => Arguments::parse().command.map_or_else(commands::start, Command::run),
    })
}
