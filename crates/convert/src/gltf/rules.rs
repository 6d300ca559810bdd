//! The `[[node]]` rules of `game.toml`, which say by a node's name what it is.

use playproof_level::{Fields, Manifest, NodeRule, Problem, Value, model::gltf::plain_name};
use regex_lite::{Captures, Regex, RegexBuilder};

pub(super) struct Rules<'a>(Vec<(Regex, &'a NodeRule)>);

/// What the first rule that fits a name says of it.
pub(super) struct Verdict<'a> {
    pub rule: &'a NodeRule,
    pub fields: Fields,
    /// Fits the names of the nodes on its path.
    pub path: Option<Regex>,
}

fn whole_name(pattern: &str) -> Result<Regex, Problem> {
    let built = RegexBuilder::new(&format!("^(?:{pattern})$")).case_insensitive(true).build();
    built.map_err(|why| Problem::error(Manifest::FILE, format!("in a [[node]], {pattern:?} is not a pattern: {why}")))
}

/// `$1` to `$9` become what those brackets matched, after `quote`.
fn filled(text: &str, found: &Captures<'_>, quote: fn(&str) -> String) -> String {
    let mut pieces = text.split('$');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |all, piece| match piece.chars().next().and_then(|digit| digit.to_digit(10)) {
        Some(group) => all + &quote(found.get(group as usize).map_or("", |part| part.as_str())) + &piece[1..],
        None => all + "$" + piece,
    })
}

impl<'a> Rules<'a> {
    pub fn new(manifest: &'a Manifest) -> Result<Self, Problem> {
        manifest.nodes.iter().map(|rule| Ok((whole_name(&rule.name)?, rule))).collect::<Result<_, _>>().map(Self)
    }

    pub fn judge(&self, name: &str) -> Result<Option<Verdict<'a>>, Problem> {
        let fits = self.0.iter().find_map(|(pattern, rule)| Some((pattern.captures(plain_name(name))?, *rule)));
        let Some((found, rule)) = fits else { return Ok(None) };
        let fill = |value: &Value| match value.as_text() {
            Some(text) => filled(text, &found, str::to_owned).as_str().into(),
            None => value.clone(),
        };
        let fields = rule.fields.iter().map(|(key, value)| (key.clone(), fill(value))).collect();
        let path = rule.path.as_ref().map(|path| whole_name(&filled(path, &found, regex_lite::escape))).transpose()?;
        Ok(Some(Verdict { rule, fields, path }))
    }
}
