//! What can be seen to be wrong with a game without playing it. Each rule is one file.

mod conflicts;
mod dangling;
mod finding;
mod in_wall;
mod letter_case;
mod lines;
mod manifest;
mod missing_asset;
mod missing_tile;
mod missing_words;
mod models;
mod no_goal;
mod outside;
mod slips;
mod sounds;
mod starts;
mod subject;
mod table_game;
mod unused_asset;
mod values;

use playproof_level::{Level, Problem};
use playproof_script::Program;

use finding::Findings;
pub use finding::{Finding, Fix, Spot};
use subject::Subject;

type LevelRule = fn(&Subject<'_>, &mut Findings);

const LEVEL_RULES: [(&str, LevelRule); 12] = [
    ("conflict", conflicts::check),
    ("starts", starts::check),
    ("no-goal", no_goal::check),
    ("in-wall", in_wall::check),
    ("outside", outside::check),
    ("dangling", dangling::check),
    ("missing-tile", missing_tile::check),
    ("missing-asset", missing_asset::check_level),
    ("model", models::check_level),
    ("sound", sounds::check_level),
    ("value", values::check),
    ("slip", slips::check_level),
];

/// One level as it is in memory, errors first. Quick enough to run after every edit.
pub fn level(program: &Program, name: &str, level: &Level) -> Vec<Finding> {
    let mut found = Findings::in_level(name);
    let rules = program.rules(name, level);
    let subject = Subject { program, level, rules: rules.as_deref().ok() };
    // A broken script is the game's problem, and is not told again for each level.
    if let (Err(problem), None) = (&rules, program.broken()) {
        found.by_rule("unreadable", |found| found.add_problem(problem.clone()));
    }
    for (rule, check) in LEVEL_RULES {
        found.by_rule(rule, |found| check(&subject, found));
    }
    found.errors_first()
}

/// The whole game as it is saved, errors first. This includes each file that cannot be read.
pub fn game(program: &Program) -> Vec<Finding> {
    game_with_levels(program, &program.game.level_names())
}

/// Like [`game`], but of its levels only those called `names` are read.
pub fn game_with_levels(program: &Program, names: &[String]) -> Vec<Finding> {
    let mut found = Findings::default();
    let own = program.problems.iter().filter(|problem| !program.game.problems.contains(problem));
    for problem in program.game.problems.iter().chain(own) {
        found.by_rule("unreadable", |found| found.add_problem(problem.clone()));
    }
    found.by_rule("manifest", |found| manifest::check(program, found));
    found.by_rule("letter-case", |found| letter_case::check(&program.game, found));
    found.by_rule("missing-asset", |found| missing_asset::check_game(program, found));
    found.by_rule("missing-tile", |found| missing_tile::check_tilesets(&program.game, found));
    found.by_rule("model", |found| models::check_game(program, found));
    found.by_rule("sound", |found| sounds::check_game(program, found));
    found.by_rule("slip", |found| slips::check_tilesets(&program.game, found));
    found.by_rule("missing-words", |found| missing_words::check(program, names, found));
    found.by_rule("table-game", |found| table_game::check(program, found));

    let mut used = unused_asset::Used::default();
    let mut all_known = found.is_readable() && names.len() == program.game.level_names().len();
    for name in names {
        match saved_level(program, name) {
            Ok((level, findings)) => {
                used.add_level(&level);
                found.extend(findings);
            }
            Err(problem) => {
                all_known = false;
                found.extend([Finding { rule: "unreadable", level: Some(name.clone()), ..Finding::new(problem) }]);
            }
        }
    }
    // What an unread file uses is not known.
    if all_known {
        found.by_rule("unused-asset", |found| unused_asset::check(program, used, found));
    }
    found.errors_first()
}

fn saved_level(program: &Program, name: &str) -> Result<(Level, Vec<Finding>), Problem> {
    let file = Level::file(name);
    let text = program.game.files.read_text(&file)?;
    let saved = Level::parse(&file, &text)?;
    let mut findings = level(program, name, &saved);
    match conflicts::markers(name, &text) {
        // Such a file holds two versions, so its lines are not those of the level that it opens as.
        Some(markers) => findings.insert(0, markers),
        None => lines::place(&mut findings, &saved, &text),
    }
    Ok((saved, findings))
}
