//! `luau-check DEFINITIONS LIBRARY FILE...` type-checks and lints each file in strict mode, and fails on any finding.

mod bundle;

use std::{env, error::Error, fs, path::Path, process::ExitCode};

use luau_analyze::Checker;

use crate::bundle::Bundle;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [definitions, library, files @ ..] = arguments.as_slice() else {
        return Err("usage: luau-check DEFINITIONS LIBRARY FILE...".into());
    };
    let mut checker = Checker::new()?;
    checker.add_definitions(&fs::read_to_string(definitions)?)?;

    let mut findings = 0;
    for file in files {
        if !fs::read_to_string(file)?.starts_with("--!strict") {
            println!("{file}:1: the file must start with --!strict");
            findings += 1;
        }
        let bundle = Bundle::of(Path::new(file), Path::new(library))?;
        for finding in checker.check(&bundle.source)?.diagnostics {
            // What is wrong in a required file is told when that file is checked.
            if let Some(line) = (finding.line as usize).checked_sub(bundle.lines_above) {
                println!("{file}:{}:{}: {}", line + 1, finding.col + 1, finding.message);
                findings += 1;
            }
        }
    }
    println!("Checked {} Luau files: {findings} findings.", files.len());
    Ok(if findings == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
