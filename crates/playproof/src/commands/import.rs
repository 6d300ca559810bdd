//! `playproof import`

use std::path::PathBuf;

use playproof_level::{Folder, Problem, Severity};
use playproof_script::Program;

use super::Answer;
use crate::output::{self, count};

#[derive(clap::Args)]
pub struct Args {
    /// A grid (.csv .tsv .txt .xlsx .ods), a file of Tiled's, an LDtk project, an Aseprite file or a picture
    file: PathBuf,
    /// The game's folder
    #[arg(long, value_name = "GAME")]
    into: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    let program = Program::open(&args.into)?;
    let kinds = program.kinds.schemas();
    let mut imported = playproof_convert::import(&args.file, &Folder::open(&args.into)?, &program.game, &kinds)?;
    // A kind whose file is broken matches nothing, which would otherwise pass unnoticed.
    imported.warnings.extend(program.broken().map(|broken| Problem { severity: Severity::Warning, ..broken.clone() }));
    imported.warnings.iter().for_each(output::tell);
    if args.json {
        let warnings: Vec<String> = imported.warnings.iter().map(Problem::to_string).collect();
        output::json(&serde_json::json!({ "levels": imported.levels, "warnings": warnings }));
        return Ok(Answer::Yes);
    }
    for level in &imported.levels {
        output::say(format_args!("{}: {}, {}", level.name, count(level.tiles, "tile"), count(level.objects, "object")));
    }
    match &imported.written[..] {
        [] => output::say("nothing has changed"),
        few if few.len() <= 6 => output::say(format_args!("wrote {}", few.join(", "))),
        many => output::say(format_args!("wrote {}", count(many.len(), "file"))),
    }
    Ok(Answer::Yes)
}
