//! `playproof play`

use std::path::PathBuf;

use playproof_level::Problem;
use playproof_player::{Phase, Report, Session, Start};
use playproof_script::Program;

use super::{Answer, chosen_level};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder
    game: PathBuf,
    /// The level to start in, instead of the first
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let program = Program::open(&args.game)?;
    let level = chosen_level(&program, args.level.as_deref())?;
    let mut session = Session::new(&program, Start { level, ..Start::default() })?;
    playproof_player::play(&mut session, &mut |report| match report {
        Report::Printed(line) => output::note(format_args!("{line}")),
        Report::Problem(problem) => output::tell(&problem),
    })?;
    Ok(if matches!(session.phase(), Phase::Fault(_)) { Answer::No } else { Answer::Yes })
}
