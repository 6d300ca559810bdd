//! What a merge left for someone to choose.

use playproof_level::{
    Level, Problem, Severity,
    merge::{self, Conflict, Owner, Side},
};

use super::{Finding, Findings, Subject};

pub(super) fn check(subject: &Subject<'_>, found: &mut Findings) {
    let level = subject.level;
    let names = merge::Names::of(level);
    for (number, conflict) in level.conflicts.iter().enumerate() {
        let finding = found.add(Severity::Error, format!("merge conflict: {}", conflict.describe(&names)));
        finding.help("choose in the editor, or run `playproof resolve FILE --ours` or `--theirs`");
        finding.spot.conflict = Some(number);
        match conflict.owner() {
            Owner::Level => {}
            Owner::Layer(id) => _ = finding.on_layer(id),
            Owner::Object(id) => names.object(id).into_iter().for_each(|object| _ = finding.on_object(object)),
        }
        if let Conflict::Cells { runs, .. } = conflict {
            runs.iter().take(1).for_each(|run| _ = finding.on_cell(run.at));
        }
        for side in [Side::Ours, Side::Theirs] {
            let (label, conflict) = (format!("Keep {side}: {}", conflict.choice(side)), conflict.clone());
            finding.fix(label, move |level| merge::resolve(level, &conflict, side));
        }
    }
}

/// The markers that git or Subversion left in a level's `text`.
pub(super) fn markers(name: &str, text: &str) -> Option<Finding> {
    let problem = Problem::error(Level::file(name), "the file holds the markers of a merge conflict")
        .at_line(merge::first_marker(text)?)
        .with_help("run `playproof resolve FILE`, or save it in the editor, to merge it by cell and object");
    Some(Finding { rule: "conflict", level: Some(name.to_owned()), ..Finding::new(problem) })
}
