//! A level that nothing can finish.

use playproof_level::Severity;

use super::{Findings, Subject, starts};

pub(super) fn check(subject: &Subject<'_>, found: &mut Findings) {
    let kinds = &subject.program.kinds;
    let goals = || kinds.iter().filter(|kind| kind.setup.is_goal);
    if !subject.level.goal
        || goals().any(|kind| subject.may_hold(&kind.schema))
        || script_may_finish(subject)
        || subject.has_broken_kind()
    {
        return;
    }
    let finding = found.add(Severity::Error, "the level has no goal");
    let otherwise = "or write `goal = false` if the level is not meant to be finished";
    match goals().next().map(|kind| kind.schema.name.clone()) {
        None => {
            _ = finding.help(format!("place an object whose kind has an `exit` or calls `game.finish`, {otherwise}"))
        }
        Some(name) => {
            finding.help(format!("place a `{name}`, {otherwise}"));
            if let Some(cell) = subject.rules.and_then(|rules| starts::standing_room(&rules.terrain).next_back()) {
                finding.fix(format!("Place a {name}"), move |level| starts::place(level, &name, cell));
            }
        }
    }
    finding.fix("Mark the level as having no goal", |level| level.goal = false);
}

/// Goes by the word alone, since a script may keep `game.finish` in a local, and counts any shared module.
fn script_may_finish(subject: &Subject<'_>) -> bool {
    let calls = |source: &str| {
        let mut code = source.lines().map(|line| line.split("--").next().unwrap_or(line));
        code.any(|line| line.match_indices(".finish").any(|(at, _)| !line[..at].ends_with("screens")))
    };
    subject.program.game.scripts.iter().filter(|(_, source)| calls(source)).any(|(path, _)| {
        let kind = subject.program.kinds.iter().find(|kind| kind.schema.file() == *path);
        kind.is_none_or(|kind| subject.may_hold(&kind.schema))
    })
}
