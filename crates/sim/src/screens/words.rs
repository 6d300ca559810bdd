//! Translation. Scripts hold their text as written, and `words/CODE.toml` gives it in another language.

use std::sync::Arc;

use playproof_level::{Fields, Files, Problem, Value, text::Source};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Language {
    /// The stem of its file, such as `de`.
    pub code: String,
    /// In the language itself.
    pub name: String,
    /// Each is text, or a table of texts by count.
    pub entries: Arc<Fields>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    /// The code of the language that the scripts are written in.
    pub source: String,
    /// The source first, then the others by code.
    pub languages: Vec<Language>,
}

impl Default for Words {
    fn default() -> Self {
        Self { source: "en".to_owned(), languages: Vec::new() }
    }
}

impl Language {
    pub fn file(code: &str) -> String {
        format!("words/{code}.toml")
    }

    /// Adds what the file says. An empty translation is one that is yet to be made.
    fn read(&mut self, files: &dyn Files) -> Result<(), Problem> {
        let file = Self::file(&self.code);
        if !files.exists(&file) {
            return Ok(());
        }
        let text = files.read_text(&file)?;
        let source = Source::parse(&file, &text)?;
        let mut root = source.root()?;
        self.name = root.get("language", self.name.clone())?;
        for (key, value) in root.map::<Value>("words")? {
            let is_text = |value: &Value| value.as_text().is_some();
            if !is_text(&value)
                && !value.as_map().is_some_and(|by| by.contains_key("other") && by.values().all(is_text))
            {
                let message =
                    format!("{key:?} must be given text, or texts by count such as {{ 1 = \"…\", other = \"…\" }}");
                return Err(root.error_in_map("words", &key, message).with_help("put a key that has a dot in quotes"));
            }
            if value.as_text().is_none_or(|text| !text.trim().is_empty()) {
                Arc::make_mut(&mut self.entries).insert(key, value);
            }
        }
        root.refuse_slips(&["language", "words"])
    }
}

impl Words {
    /// Reads the game's languages, each over what `kit` has of it. A file that cannot be read adds to `problems`.
    pub fn load(&mut self, game: &dyn Files, kit: &dyn Files, problems: &mut Vec<Problem>) {
        let files = game.list("words");
        let codes = files.iter().filter_map(|path| path.strip_prefix("words/")?.strip_suffix(".toml"));
        for code in [self.source.as_str()].into_iter().chain(codes.filter(|code| *code != self.source)) {
            let mut language = Language { code: code.to_owned(), name: code.to_owned(), ..Language::default() };
            problems.extend([kit, game].into_iter().filter_map(|files| language.read(files).err()));
            self.languages.push(language);
        }
    }

    pub fn language(&self, code: &str) -> Option<&Language> {
        self.languages.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    /// `text` in a language, or else as written, with each `{name}` filled from `values`.
    pub fn say(&self, code: &str, text: &str, values: &Fields) -> String {
        let entry = [code, &self.source].into_iter().find_map(|code| self.language(code)?.entries.get(text));
        let chosen = entry.and_then(|entry| match entry.as_map() {
            Some(by_count) => {
                values.get("count").and_then(|count| by_count.get(&count.to_string())).or(by_count.get("other"))
            }
            None => Some(entry),
        });
        Self::fill(chosen.and_then(Value::as_text).unwrap_or(text), values)
    }

    /// What is filled in stays as it is, even if it holds braces.
    pub fn fill(text: &str, values: &Fields) -> String {
        let mut pieces = text.split('{');
        let mut said = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('}').and_then(|(name, rest)| Some((values.get(name)?, rest))) {
                Some((value, rest)) if said.len() < LONGEST => {
                    said += &value.spelled();
                    said += rest;
                }
                _ => said.extend(["{", piece]),
            }
        }
        said
    }

    /// The names between braces.
    pub fn blanks(text: &str) -> impl Iterator<Item = &str> {
        text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0))
    }
}

/// Bytes past which no more is filled in.
const LONGEST: usize = 1 << 20;
