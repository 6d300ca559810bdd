//! Levels whose answers are known.

use std::{env, fs, path::Path};

use playproof_prove::{TrapSearch, Verdict, find_traps, prove};
use rayon::prelude::*;

use crate::{
    casebook::{self, Case, ample},
    courses::course,
    drawn,
};

fn hold(cases: Vec<Case>) {
    assert!(!cases.is_empty());
    let fault = |case: &Case| Some(format!("{}: {}", case.title, case.fault(&case.search(&ample()))?));
    let faults: Vec<String> = cases.par_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn holds(file: &str) {
    hold(casebook::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(file)));
}

#[test]
fn the_shared_solver_cases_hold() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/solver-cases");
    let folder = env::var_os("PLAYPROOF_SOLVER_CASES").map_or(folder, Into::into);
    let Ok(table) = fs::read_to_string(folder.join("expected.tsv")) else {
        assert!(env::var_os("CI").is_none(), "the cases are missing from {}", folder.display());
        return eprintln!("skipped: there are no cases at {}", folder.display());
    };
    let case = |line: &str| {
        let (file, answer) = match line.split('\t').collect::<Vec<_>>()[..] {
            [file, "no", _] => (file, "blocked"),
            [file, _, "no"] => (file, "0 traps"),
            [file, _, "yes"] => (file, "1 trap"),
            _ => panic!("{line}"),
        };
        let row = |row: &str| row.split(',').map(|cell| format!("{cell:.<1}")).collect::<String>() + "\n";
        let drawing: String = fs::read_to_string(folder.join(file)).unwrap().lines().map(row).collect();
        Case::new(drawn::program(&[]), &format!("{file}: {answer}"), &drawing)
    };
    hold(table.lines().skip(1).map(case).collect());
}

#[test]
fn climbs_detours_and_keys() {
    holds("grids.txt");
}

#[test]
fn walkers_that_block_and_walkers_that_help() {
    holds("walkers.txt");
}

#[test]
fn things_written_in_luau() {
    holds("things.txt");
}

#[test]
fn players_written_in_luau() {
    holds("players.txt");
}

#[test]
fn the_templates_levels_are_proven_and_have_no_traps() {
    let program = drawn::program(&[]);
    program.game.level_names().par_iter().for_each(|name| {
        let rules = program.rules(name, &program.game.level(name).unwrap()).unwrap();
        assert_eq!(prove(&program, &rules, &ample(), &[]).unwrap().verdict, Verdict::Proven, "{name}");
        let found = find_traps(&program, &rules, &ample()).unwrap();
        let cells: Vec<_> = found.traps.iter().map(|trap| trap.cell).collect();
        assert_eq!((found.search, cells), (TrapSearch::Complete, Vec::new()), "{name}");
    });
}

#[test]
fn generated_courses_are_proven_in_few_ticks_however_long_they_are() {
    let program = drawn::program(&[]);
    for (length, count) in [(200, 40), (2000, 5)] {
        let ratio = |seed| {
            let drawing = course(seed, length).text();
            let answer = prove(&program, &drawn::rules(&program, &drawing), &ample(), &[]).unwrap();
            answer.simulated_ticks / u64::from(answer.proof.expect(&drawing).replay.ticks())
        };
        let mut ratios: Vec<u64> = (1000..1000 + count).map(ratio).collect();
        ratios.sort_unstable();
        assert!(ratios[ratios.len() / 2] < 15, "{ratios:?}");
    }
}
