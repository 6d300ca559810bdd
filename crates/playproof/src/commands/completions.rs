//! `playproof completions`

use clap::CommandFactory;
use clap_complete::Shell;

use super::Answer;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args) -> Answer {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Arguments::command(), "playproof", &mut script);
    output::say(String::from_utf8_lossy(&script));
    Answer::Yes
}
