//! Text that a language of the game has no translation for, or one that loses what is filled into it.

use std::collections::BTreeMap;

use playproof_level::{Level, Severity, Shape, Value, closest};
use playproof_script::{KIT, Program};
use playproof_sim::screens::{Language, Words};

use super::Findings;

pub(super) fn check(program: &Program, levels: &[String], found: &mut Findings) {
    let (game, words) = (&program.game, &program.screens.words);
    let files = game.files.list("words");
    let translated = || words.languages.iter().filter(|language| files.contains(&Language::file(&language.code)));
    if translated().next().is_none() {
        return;
    }
    let mut texts: BTreeMap<String, String> = BTreeMap::new();
    for (path, text, line) in program.marked_words() {
        let place = if path.starts_with(KIT) { "the kit's screens".to_owned() } else { format!("{path}:{line}") };
        texts.entry(text).or_insert(place);
    }
    for name in levels.iter().filter(|name| game.manifest.levels.contains(name)) {
        let Ok(level) = game.level(name) else { continue };
        // An import makes a title of the level's name, which nobody wrote to be read.
        let title = Some(&level.title).filter(|title| !title.replace(' ', "_").eq_ignore_ascii_case(name));
        let signs = level.objects().filter_map(|object| match &object.shape {
            Shape::Text(label) => Some(&label.text),
            _ => None,
        });
        for text in title.into_iter().chain(signs).filter(|text| text.contains(char::is_alphabetic)) {
            texts.entry(text.clone()).or_insert(Level::file(name));
        }
    }
    for language in translated() {
        let file = Language::file(&language.code);
        if program.problems.iter().any(|problem| problem.file == file) {
            continue;
        }
        let missing =
            texts.iter().filter(|(text, _)| language.code != words.source && !language.entries.contains_key(*text));
        for (text, place) in missing {
            let unused = language.entries.keys().filter(|key| !texts.contains_key(*key)).map(String::as_str);
            let help = match closest(text, unused) {
                Some(old) => format!("has it changed from {}?", Value::from(old)),
                None => format!("add {} = \"…\" under [words]", Value::from(text.as_str())),
            };
            let message = format!("{} from {place} has no translation", Value::from(text.as_str()).quoted());
            found.add_in(&file, Severity::Warning, message).help(help);
        }
        for (text, entry) in language.entries.iter() {
            if let Some(why) = unlike_blanks(text, entry) {
                found.add_in(&file, Severity::Warning, why).on_line_quoting(game, text);
            }
        }
    }
}

fn unlike_blanks(text: &str, entry: &Value) -> Option<String> {
    let usual = entry.as_map().and_then(|by_count| by_count.get("other")).unwrap_or(entry).as_text()?;
    let lacking = |from: &str, to: &str| {
        Words::blanks(from).find(|blank| !Words::blanks(to).any(|each| each == *blank)).map(str::to_owned)
    };
    let text_quoted = Value::from(text).quoted();
    let unknown =
        lacking(usual, text).map(|blank| format!("nothing fills {{{blank}}} in the translation of {text_quoted}"));
    unknown.or_else(|| {
        lacking(text, usual).map(|blank| format!("the translation of {text_quoted} leaves out {{{blank}}}"))
    })
}
