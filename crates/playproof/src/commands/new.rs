//! `playproof new`

use std::path::PathBuf;

use playproof_level::Problem;

use super::Answer;
use crate::{output, templates};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to make
    dir: PathBuf,
    /// The template or bundled game to start from
    #[arg(long, value_name = "NAME", default_value = templates::USUAL)]
    template: String,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    templates::create(&args.dir, &args.template)?;
    output::say(format_args!("Made {0}. Open it with: playproof edit {0}", args.dir.display()));
    Ok(Answer::Yes)
}
