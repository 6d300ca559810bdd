//! A table game's cards: the rows of a spreadsheet, or the tables of a TOML file.

mod rows;

use std::collections::BTreeSet;

use playproof_level::{Fields, Files, Problem, Value, closest, limits, text};

use crate::source::{self, Source};

pub const FOLDER: &str = "cards";
const ENDINGS: [&str; 5] = ["csv", "tsv", "xlsx", "ods", "toml"];
const MOST_COPIES: f64 = 1000.0;

/// The cards called `name`, in the order of their file. Each has a `name` of its own and a `count`.
pub fn read(files: &dyn Files, name: &str) -> Result<Vec<Fields>, Problem> {
    let path = find(files, name)?;
    let source = Source { bytes: files.read(&path)?, path: path.into() };
    let cards = if source::ending(&source.path) == "toml" { tables(&source)? } else { rows::read(&source)? };
    if cards.is_empty() { Err(source.error("this file has no cards")) } else { Ok(cards) }
}

fn find(files: &dyn Files, name: &str) -> Result<String, Problem> {
    let mut all = files.list(FOLDER);
    all.retain(|path| ENDINGS.contains(&source::ending(path.as_ref()).as_str()));
    let name_of = |path: &str| path[FOLDER.len() + 1..].rsplit_once('.').unwrap_or_default().0.to_lowercase();
    match all
        .iter()
        .filter(|path| name_of(path) == name.to_lowercase() || path[FOLDER.len() + 1..].eq_ignore_ascii_case(name))
        .collect::<Vec<_>>()[..]
    {
        [only] => Ok(only.clone()),
        [first, second, ..] => Err(Problem::error(second, format!("{first} has the same name")).with_help("keep one")),
        [] => {
            let names: Vec<String> = all.iter().map(|path| name_of(path)).collect();
            let help = match closest(name, names.iter().map(String::as_str)) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("add it as a file that ends in {}", ENDINGS.join(", ")),
            };
            Err(Problem::error(format!("{FOLDER}/{name}"), "the game has no such cards").with_help(help))
        }
    }
}

fn tables(source: &Source) -> Result<Vec<Fields>, Problem> {
    let (file, written) = (source.path.to_string_lossy(), source.text()?);
    let parsed = text::Source::parse(&file, &written)?;
    let (mut root, mut cards) = (parsed.root()?, Cards::default());
    let key = if root.has("cards") { "cards" } else { "card" };
    for mut table in root.tables(key, limits::LAYER_SIDE as usize)? {
        let mut card = Fields::new();
        while let Some(key) = table.first_unread() {
            card.insert(key_of(key), table.need(&key.to_ascii_lowercase().replace('-', "_"))?);
        }
        cards.add(card).map_err(|(key, why)| table.error(key, why))?;
    }
    Ok(cards.all)
}

/// `Hit points` is `hit_points`.
fn key_of(heading: &str) -> String {
    heading
        .to_lowercase()
        .split(|c: char| c.is_whitespace() || c == '-')
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("_")
}

#[derive(Default)]
struct Cards {
    all: Vec<Fields>,
    names: BTreeSet<String>,
}

impl Cards {
    /// The error has the key at fault.
    fn add(&mut self, mut card: Fields) -> Result<(), (&'static str, String)> {
        let name = card.get("name").ok_or(("name", "this card has no name".to_owned()))?.spelled();
        if !self.names.insert(name.clone()) {
            return Err(("name", format!("an earlier card is called {name:?} too; for copies, give it a `count`")));
        }
        let by_other_name = ["copies", "quantity", "qty"].iter().find_map(|key| card.get(*key)).cloned();
        let count = card.entry("count".to_owned()).or_insert(by_other_name.unwrap_or(1.0.into()));
        if !count.as_number().is_some_and(|count| count.fract() == 0.0 && (0.0..=MOST_COPIES).contains(&count)) {
            return Err(("count", format!("a count is a whole number up to {MOST_COPIES}, not {}", count.quoted())));
        }
        card.insert("name".to_owned(), Value::from(name.as_str()));
        self.all.push(card);
        Ok(())
    }
}
