//! A TOML file as it was typed: its parsed form, its comments and its own spelling of each value.

use std::ops::Range;

use toml_edit::{Decor, Document, Item, Key, RawString, TableLike};
use toml_writer::ToTomlKey;

use super::{Reader, notes::Comments};
use crate::{FORMAT, Problem, Value};

/// A parsed file.
pub struct Source<'a> {
    pub(super) file: &'a str,
    pub(super) text: &'a str,
    document: Document<&'a str>,
}

impl<'a> Source<'a> {
    pub fn parse(file: &'a str, text: &'a str) -> Result<Self, Problem> {
        let document = Document::parse(text).map_err(|error| {
            if let Some(offset) = text.find("\n<<<<<<< ").map(|at| at + 1).or(text.starts_with("<<<<<<< ").then_some(0))
            {
                return Problem::error(file, "the file holds an unresolved merge conflict").at_offset(text, offset);
            }
            let offset = error.span().map_or(0, |span| span.start);
            Problem::error(file, error.message().trim().replace('\n', "; ")).at_offset(text, offset)
        })?;
        Ok(Self { file, text, document })
    }

    /// The top table, once its `format` is known to be one that this build reads.
    pub fn root(&self) -> Result<Reader<'_>, Problem> {
        let mut root = Reader::new(self, self.document.as_table(), None, None);
        root.kept.closing = self.comment_lines(Some(self.document.trailing()));
        match root.get("format", FORMAT)? {
            1..=FORMAT => Ok(root),
            0 => Err(root.error("format", "formats count from 1")),
            newer => Err(root
                .error("format", format!("this file has format {newer}, and this Playproof reads up to {FORMAT}"))
                .with_help("open it with a newer Playproof")),
        }
    }

    pub(super) fn after_opening_quotes(&self, block: Option<Range<usize>>) -> &str {
        self.text[block.unwrap_or_default()].get(3..).unwrap_or_default()
    }

    pub(super) fn comment_lines(&self, raw: Option<&RawString>) -> Vec<String> {
        let text = raw.and_then(RawString::span).map_or("", |span| &self.text[span]);
        text.lines().map(str::trim).filter(|line| line.starts_with('#')).map(str::to_owned).collect()
    }

    pub(super) fn around(&self, decor: &Decor) -> Comments {
        Comments { above: self.comment_lines(decor.prefix()), beside: self.comment_lines(decor.suffix()).pop() }
    }

    /// The comments on a key's line and above it, with those inside its value moved above.
    pub(super) fn comments(&self, key: &Key, item: &Item) -> Comments {
        let mut comments = self.own_comments(key, item);
        self.comments_inside(item, &mut comments.above);
        comments
    }

    pub(super) fn own_comments(&self, key: &Key, item: &Item) -> Comments {
        let mut comments = match item {
            Item::Value(value) => self.around(value.decor()),
            Item::Table(table) => self.around(table.decor()),
            _ => Comments::default(),
        };
        comments.above.splice(..0, self.comment_lines(key.leaf_decor().prefix()));
        comments
    }

    fn comments_inside(&self, item: &Item, lines: &mut Vec<String>) {
        match item {
            Item::Value(value) => self.comments_in_value(value, lines),
            Item::Table(table) => self.comments_in_table(table, lines),
            Item::ArrayOfTables(tables) => tables.iter().for_each(|table| {
                lines.extend(self.around(table.decor()).into_lines());
                self.comments_in_table(table, lines);
            }),
            Item::None => {}
        }
    }

    fn comments_in_table(&self, table: &dyn TableLike, lines: &mut Vec<String>) {
        entries(table).for_each(|(key, item)| lines.extend(self.comments(key, item).into_lines()));
    }

    fn comments_in_value(&self, value: &toml_edit::Value, lines: &mut Vec<String>) {
        if let Some(items) = value.as_array() {
            for item in items {
                lines.extend(self.comment_lines(item.decor().prefix()));
                self.comments_in_value(item, lines);
                lines.extend(self.comment_lines(item.decor().suffix()));
            }
            lines.extend(self.comment_lines(Some(items.trailing())));
        } else if let Some(table) = value.as_inline_table() {
            self.comments_in_table(table, lines);
            lines.extend(self.comment_lines(Some(table.trailing())));
        }
    }

    /// The item as TOML on one line. Numbers and dates keep their spelling, which a [`Value`] would not.
    pub(super) fn one_line(&self, item: &Item) -> String {
        let table = |table: &dyn TableLike| {
            let entries: Vec<String> =
                table.iter().map(|(key, item)| format!("{} = {}", key.to_toml_key(), self.one_line(item))).collect();
            if entries.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", entries.join(", ")) }
        };
        let list = |items: Vec<String>| format!("[{}]", items.join(", "));
        match item {
            Item::ArrayOfTables(tables) => list(tables.iter().map(|each| table(each)).collect()),
            Item::Value(toml_edit::Value::Array(items)) => {
                list(items.iter().map(|item| self.one_line(&Item::Value(item.clone()))).collect())
            }
            Item::Value(toml_edit::Value::String(text)) => Value::from(text.value().as_str()).to_string(),
            _ => item.as_table_like().map_or_else(|| self.text[item.span().unwrap_or_default()].to_owned(), table),
        }
    }
}

pub(super) fn entries(table: &dyn TableLike) -> impl Iterator<Item = (&Key, &Item)> {
    table.iter().filter_map(|(name, _)| table.get_key_value(name))
}
