//! `luau-check DEFINITIONS FILE...` type-checks and lints each file in strict mode, and fails on any finding.

use std::{env, error::Error, fs, process::ExitCode};

use luau_analyze::Checker;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [definitions, files @ ..] = arguments.as_slice() else {
        return Err("usage: luau-check DEFINITIONS FILE...".into());
    };
    let mut checker = Checker::new()?;
    checker.add_definitions(&fs::read_to_string(definitions)?)?;

    let mut findings = 0;
    for file in files {
        let source = fs::read_to_string(file)?;
        if !source.starts_with("--!strict") {
            println!("{file}:1: the file must start with --!strict");
            findings += 1;
        }
        for finding in checker.check(&source)?.diagnostics {
            println!("{file}:{}:{}: {}", finding.line + 1, finding.col + 1, finding.message);
            findings += 1;
        }
    }
    println!("Checked {} Luau files: {findings} findings.", files.len());
    Ok(if findings == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
