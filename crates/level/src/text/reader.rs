//! Reads a TOML table key by key, with errors that point at the line.

use std::{ops::Range, sync::Arc};

use toml_edit::{Decor, Item, Key, TableLike};
use toml_writer::ToTomlKey;

use super::{
    Notes, Plain,
    notes::{Comments, Kept},
    source::{Source, entries},
};
use crate::{Fields, Problem, Value, closest};

const BLANKS: [char; 2] = [' ', '\t'];

fn item_value(item: &Item) -> Option<Value> {
    match item {
        Item::Value(value) => inline_value(value),
        Item::Table(table) => table_value(table),
        Item::ArrayOfTables(tables) => {
            tables.iter().map(|table| table_value(table)).collect::<Option<_>>().map(Value::List)
        }
        Item::None => None,
    }
}

fn table_value(table: &dyn TableLike) -> Option<Value> {
    let entries: Option<Fields> = table.iter().map(|(key, item)| Some((key.to_owned(), item_value(item)?))).collect();
    Some(Value::Map(Arc::new(entries?)))
}

/// `None` for a number that is not finite.
fn inline_value(value: &toml_edit::Value) -> Option<Value> {
    use toml_edit::Value as Toml;
    match value {
        Toml::String(text) => Some(text.value().as_str().into()),
        Toml::Integer(number) => Some(Value::Number(*number.value() as f64)),
        Toml::Float(number) => number.value().is_finite().then(|| Value::Number(*number.value())),
        Toml::Boolean(flag) => Some(Value::Flag(*flag.value())),
        Toml::Datetime(date) => Some(date.value().to_string().to_value()),
        Toml::Array(items) => items.iter().map(inline_value).collect::<Option<_>>().map(Value::List),
        Toml::InlineTable(table) => table_value(table),
    }
}

/// Keys are matched in any letter case, with `-` for `_`, and in either spelling of colour.
fn same_key(typed: &str, known: &str) -> bool {
    let plain = |byte: u8| if byte == b'-' { b'_' } else { byte.to_ascii_lowercase() };
    typed.bytes().map(plain).eq(known.bytes()) || (known == "color" && typed.eq_ignore_ascii_case("colour"))
}

/// One table. Whatever is not asked for ends up in the [`Notes`] that `finish` returns.
pub struct Reader<'a> {
    source: &'a Source<'a>,
    span: Option<Range<usize>>,
    unread: Vec<(&'a Key, &'a Item)>,
    read: Vec<(&'a Key, &'a Item)>,
    pub(super) kept: Kept,
}

impl<'a> Reader<'a> {
    pub(super) fn new(
        source: &'a Source<'a>,
        table: &'a dyn TableLike,
        decor: Option<&Decor>,
        span: Option<Range<usize>>,
    ) -> Self {
        let kept = Kept { header: decor.map(|decor| source.around(decor)).unwrap_or_default(), ..Kept::default() };
        Self { source, span, unread: entries(table).collect(), read: Vec::new(), kept }
    }

    fn take(&mut self, key: &str) -> Option<(&'a Key, &'a Item)> {
        let index = self.unread.iter().position(|(typed, _)| same_key(typed.get(), key))?;
        self.read.push(self.unread.remove(index));
        self.read.last().copied()
    }

    fn keep(&mut self, key: &str, comments: Comments) {
        if !comments.is_empty() {
            self.kept.keys.insert(key.to_owned(), comments);
        }
    }

    fn find(&self, key: &str) -> Option<(&'a Key, &'a Item)> {
        self.read.iter().chain(&self.unread).find(|(typed, _)| same_key(typed.get(), key)).copied()
    }

    fn error_at(&self, span: Option<Range<usize>>, message: impl std::fmt::Display) -> Problem {
        let offset = span.or(self.span.clone()).map_or(0, |span| span.start);
        Problem::error(self.source.file, message).at_offset(self.source.text, offset)
    }

    fn convert<T: Plain>(&self, key: &Key, item: &Item) -> Result<T, Problem> {
        let value = item_value(item).ok_or_else(|| "a finite number".to_owned());
        (value.and_then(|value| T::from_value(&value)))
            .map_err(|what| self.error_at(item.span().or(key.span()), format!("`{}` must be {what}", key.get())))
    }

    /// A problem at `key`'s line, or at the table's if it has no such key.
    pub fn error(&self, key: &str, message: impl std::fmt::Display) -> Problem {
        self.error_at(self.find(key).and_then(|(key, _)| key.span()), message)
    }

    /// A problem at the line of one entry of the map `key`.
    pub fn error_in_map(&self, key: &str, entry: &str, message: impl std::fmt::Display) -> Problem {
        let entry = self.find(key).and_then(|(_, item)| item.as_table_like()?.key(entry)?.span());
        self.error_at(entry, message)
    }

    /// A problem inside the block of text under `key`, at a row and column that count from 0.
    pub fn error_in_block(&self, key: &str, row: usize, column: usize, message: impl std::fmt::Display) -> Problem {
        let span = self.find(key).and_then(|(_, item)| item.span());
        let starts_below =
            self.source.after_opening_quotes(span.clone()).trim_start_matches(BLANKS).starts_with(['\r', '\n']);
        let opening = self.error_at(span, message);
        let line = opening.line().unwrap_or(1) + u32::from(starts_below) + row as u32;
        opening.at(crate::Place::Line { line, column: column as u32 + 1 })
    }

    pub fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }

    pub(super) fn holds<T: Plain>(&self, key: &str) -> bool {
        self.find(key).is_some_and(|(typed, item)| self.convert::<T>(typed, item).is_ok())
    }

    pub(super) fn holds_table(&self, key: &str) -> bool {
        self.find(key).is_some_and(|(_, item)| item.is_table_like())
    }

    /// A key that has not been asked for, as it is typed.
    pub fn first_unread(&self) -> Option<&'a str> {
        self.unread.first().map(|(typed, _)| typed.get())
    }

    pub fn optional<T: Plain>(&mut self, key: &str) -> Result<Option<T>, Problem> {
        let Some((typed, item)) = self.take(key) else { return Ok(None) };
        self.keep(key, self.source.comments(typed, item));
        self.convert(typed, item).map(Some)
    }

    pub fn get<T: Plain>(&mut self, key: &str, default: T) -> Result<T, Problem> {
        Ok(self.optional(key)?.unwrap_or(default))
    }

    pub fn need<T: Plain>(&mut self, key: &str) -> Result<T, Problem> {
        self.optional(key)?.ok_or_else(|| match closest(key, self.unread.iter().map(|(typed, _)| typed.get())) {
            Some(typed) => self
                .error(&typed.to_lowercase(), format!("`{key}` is missing"))
                .with_help(format!("is `{typed}` meant to be `{key}`?")),
            None => self.error(key, format!("`{key}` is missing")),
        })
    }

    /// A block of text, without the copy that `get` would make.
    pub fn block(&mut self, key: &str) -> Result<Option<&'a str>, Problem> {
        let Some((typed, item)) = self.take(key) else { return Ok(None) };
        self.keep(key, self.source.comments(typed, item));
        let text = item.as_str().ok_or_else(|| self.error(key, format!("`{key}` must be text between ''' and '''")))?;
        // TOML drops the line break after the opening quotes, unless an unseen space comes first.
        let padded = self.source.after_opening_quotes(item.span()).starts_with(BLANKS);
        let below = text.split_once('\n').filter(|(first, _)| padded && first.trim().is_empty());
        Ok(Some(below.map_or(text, |(_, rest)| rest)))
    }

    /// A table whose keys are the user's own, in file order.
    pub fn map<T: Plain>(&mut self, key: &str) -> Result<Vec<(String, T)>, Problem> {
        let Some((typed, item)) = self.take(key) else { return Ok(Vec::new()) };
        let table = item.as_table_like().ok_or_else(|| self.error(key, format!("`{key}` must be a table")))?;
        let mut own = self.source.own_comments(typed, item);
        own.above.extend(self.source.comment_lines(item.as_inline_table().map(|table| table.trailing())));
        self.keep(key, own);
        let read = |(name, item): (&Key, &Item)| {
            self.keep(&format!("{key}.{}", name.get().to_toml_key()), self.source.comments(name, item));
            Ok((name.get().to_owned(), self.convert(name, item)?))
        };
        entries(table).map(read).collect()
    }

    pub fn fields(&mut self, key: &str) -> Result<Fields, Problem> {
        Ok(self.map(key)?.into_iter().collect())
    }

    /// The table `[key]`. If there is none, an empty one.
    pub fn table(&mut self, key: &str) -> Result<Reader<'a>, Problem> {
        static EMPTY: std::sync::LazyLock<toml_edit::Table> = std::sync::LazyLock::new(Default::default);
        let Some((typed, item)) = self.take(key) else {
            return Ok(Self::new(self.source, &*EMPTY, None, self.span.clone()));
        };
        let table = item.as_table_like().ok_or_else(|| self.error(key, format!("`{key}` must be a table")))?;
        Ok(Self::new(self.source, table, item.as_table().map(|table| table.decor()), typed.span()))
    }

    /// Each `[[key]]` table, refusing more than `most`. The plural of `key` is taken too.
    pub fn tables(&mut self, key: &str, most: usize) -> Result<Vec<Reader<'a>>, Problem> {
        let source = self.source;
        let mut tables = Vec::new();
        let plural = format!("{key}s");
        while let Some((typed, item)) = self.take(key).or_else(|| self.take(&plural)) {
            let misshapen =
                || self.error_at(typed.span(), format!("each `{key}` must be a table under a [[…]] header"));
            match item {
                Item::ArrayOfTables(list) => {
                    tables.extend(list.iter().map(|table| Self::new(source, table, Some(table.decor()), table.span())));
                }
                Item::Table(table) => tables.push(Self::new(source, table, Some(table.decor()), table.span())),
                _ => {
                    let list = item.as_array().ok_or_else(misshapen)?;
                    for value in list {
                        let table = value.as_inline_table().ok_or_else(misshapen)?;
                        tables.push(Self::new(source, table, Some(value.decor()), value.span()));
                    }
                    let mut comments = source.own_comments(typed, item);
                    comments.above.extend(source.comment_lines(Some(list.trailing())));
                    self.keep(key, comments);
                }
            }
        }
        tables.sort_by_key(|table| table.span.as_ref().map(|span| span.start));
        match tables.get(most) {
            Some(first_over) => Err(first_over.error_at(None, format!("this {key} is past the limit of {most}"))),
            None => Ok(tables),
        }
    }

    /// Refuses a key that was not asked for but is close to one of `known`: ignoring it would misread the file.
    pub fn refuse_slips(&mut self, known: &[&str]) -> Result<(), Problem> {
        for (typed, _) in &self.unread {
            let lower = typed.get().to_lowercase();
            for name in known.iter().filter(|name| name.len() > 4 && strsim::damerau_levenshtein(&lower, name) == 1) {
                if !self.has(name) {
                    let slip = self.error_at(typed.span(), format!("there is no key `{}`", typed.get()));
                    return Err(slip.with_help(format!("did you mean `{name}`?")));
                }
                self.kept.excused.insert(typed.get().to_toml_key(), (*name).to_owned());
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Notes {
        let unread = std::mem::take(&mut self.unread);
        for (key, item) in unread.iter().copied() {
            // A second spelling of a key that was read would clash with that key once it is written.
            let mut name = key.get().to_owned();
            let plain = |typed: &str| typed.to_ascii_lowercase().replace('-', "_").replace("colour", "color");
            if self.read.iter().any(|(read, _)| plain(read.get()) == plain(&name)) {
                while unread.iter().any(|(other, _)| other.get() == name) {
                    name += "_again";
                }
            }
            let name = name.to_toml_key();
            self.keep(&name, self.source.comments(key, item));
            self.kept.unknown.push((name, self.source.one_line(item)));
        }
        Notes::new(self.kept)
    }
}
