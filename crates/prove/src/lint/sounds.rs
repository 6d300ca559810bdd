//! A sound that is named but is not in the game, and a score that cannot be read.

use playproof_level::{
    Problem, Severity, Value,
    sound::{self, Score},
};
use playproof_script::Program;

use super::{Findings, Subject};

const CALLS: [&str; 2] = ["sound.play(", "sound.music("];

/// Why `name` cannot be played, told at the file that names it.
fn lacking(program: &Program, name: &str, file: &str) -> Option<Problem> {
    let problem = sound::file_of(&*program.game.files, name).err()?;
    Some(Problem { file: file.to_owned(), ..problem })
}

/// The names in quotes that a line of Luau plays.
fn played_in(line: &str) -> impl Iterator<Item = &str> {
    let code = line.split("--").next().unwrap_or_default();
    CALLS.into_iter().flat_map(move |call| code.split(call).skip(1)).filter_map(|arguments| {
        let (name, after) = arguments.trim_start().strip_prefix(['"', '\''])?.split_once(['"', '\''])?;
        after.trim_start().starts_with([',', ')']).then_some(name)
    })
}

pub(super) fn check_level(subject: &Subject<'_>, found: &mut Findings) {
    let music = subject.level.fields.get("music").and_then(Value::as_text).filter(|name| !name.is_empty());
    // A warning, since an imported map may have a property of this name that means something else.
    if let Some(problem) = music.and_then(|name| lacking(subject.program, name, "")) {
        let finding = found.add(Severity::Warning, problem.message).on_key("fields.music");
        problem.help.into_iter().for_each(|help| _ = finding.help(help));
    }
}

pub(super) fn check_game(program: &Program, found: &mut Findings) {
    let files = &program.game.files;
    for path in files.list(sound::FOLDER).iter().filter(|path| sound::is_score(path)) {
        if let Err(problem) = files.read_text(path).and_then(|text| Score::parse(path, &text)) {
            found.add_problem(problem);
        }
    }
    for (path, source) in &program.game.scripts {
        let kind = program.kinds.iter().find(|kind| kind.schema.file() == *path);
        let line_of = |name: &str| source.lines().position(|line| line.contains("sounds") && line.contains(name));
        let declared =
            kind.into_iter().flat_map(|kind| kind.sounds.names()).map(|name| (line_of(name).unwrap_or(0), name));
        let played =
            source.lines().enumerate().flat_map(|(index, line)| played_in(line).map(move |name| (index, name)));
        for (index, name) in declared.chain(played) {
            lacking(program, name, path)
                .into_iter()
                .for_each(|problem| found.add_problem(problem.at_line(index as u32 + 1)));
        }
    }
}
