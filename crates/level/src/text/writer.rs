//! Writes one TOML table in canonical form, with the notes that were read from it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
};

use toml_writer::ToTomlKey;

use super::{
    Notes, Plain,
    notes::{Comments, Kept},
};
use crate::{FORMAT, Fields, Value};

/// Lists longer than this many characters get a line for each item, which also lets git merge them.
const LONGEST_LIST: usize = 100;

pub struct Writer<'a> {
    out: &'a mut String,
    kept: Option<&'a Kept>,
    /// Comments whose key has not been written yet.
    pending: BTreeMap<&'a str, &'a Comments>,
    /// The keys so far, a map's under its own name. Kept only beside unknown keys.
    written: BTreeSet<String>,
    /// Where in `out` the table's first key goes.
    top: usize,
}

impl<'a> Writer<'a> {
    fn new(out: &'a mut String, notes: &'a Notes) -> Self {
        let kept = notes.0.as_deref();
        let pending = kept.iter().flat_map(|kept| &kept.keys).map(|(key, comments)| (key.as_str(), comments)).collect();
        Self { top: out.len(), out, kept, pending, written: BTreeSet::new() }
    }

    /// Starts a file with its format version. After its last table, call [`Writer::close_file`].
    pub fn file(out: &'a mut String, notes: &'a Notes) -> Self {
        let mut writer = Self::new(out, notes);
        writer.always("format", &FORMAT);
        writer
    }

    pub fn close_file(out: &mut String, notes: &Notes) {
        if let Some(kept) = notes.0.as_deref().filter(|kept| !kept.closing.is_empty()) {
            let _ = write!(out, "\n{}\n", kept.closing.join("\n"));
        }
    }

    /// Starts a `[[header]]` table.
    pub fn table(out: &'a mut String, header: &str, notes: &'a Notes) -> Self {
        out.push('\n');
        let mut writer = Self::new(out, notes);
        writer.commented(writer.kept.map(|kept| &kept.header), format_args!("[[{header}]]"));
        writer.top = writer.out.len();
        writer
    }

    fn commented(&mut self, comments: Option<&Comments>, line: std::fmt::Arguments<'_>) {
        // Writing to a `String` cannot fail.
        for above in comments.iter().flat_map(|comments| &comments.above) {
            let _ = writeln!(self.out, "{above}");
        }
        let _ = match comments.and_then(|comments| comments.beside.as_ref()) {
            Some(beside) => writeln!(self.out, "{line} {beside}"),
            None => writeln!(self.out, "{line}"),
        };
    }

    fn unknown(&self) -> &'a [(String, String)] {
        self.kept.map_or(&[], |kept| &kept.unknown)
    }

    /// Counts `[[key]]` tables, which come after `finish`, among this table's keys.
    pub(super) fn followed_by(&mut self, key: &str, count: usize) {
        self.written.extend((count > 0).then(|| key.to_owned()));
    }

    fn line(&mut self, key: &str, value: &dyn std::fmt::Display) {
        if !self.unknown().is_empty() {
            self.written.extend(key.split('.').next().map(str::to_owned));
        }
        let comments = self.pending.remove(key);
        self.commented(comments, format_args!("{key} = {value}"));
    }

    pub fn always<T: Plain>(&mut self, key: &str, value: &T) {
        let value = value.to_value();
        let text = value.to_string();
        match value {
            Value::List(items) if text.len() > LONGEST_LIST => {
                let lines: String = items.iter().map(|item| format!("  {item},\n")).collect();
                self.line(key, &format_args!("[\n{lines}]"));
            }
            _ => self.line(key, &text),
        }
    }

    /// Leaves out a default, unless someone wrote a comment on it.
    pub fn put<T: Plain + PartialEq>(&mut self, key: &str, value: &T, default: &T) {
        if value != default || (self.pending.contains_key(key) && self.unknown().iter().all(|(name, _)| name != key)) {
            self.always(key, value);
        }
    }

    pub fn optional<T: Plain>(&mut self, key: &str, value: &Option<T>) {
        value.iter().for_each(|value| self.always(key, value));
    }

    /// Text whose lines each end in a newline, and which holds no `'''`.
    pub fn block(&mut self, key: &str, lines: &str) {
        self.line(key, &format_args!("'''\n{lines}'''"));
    }

    /// A line for each entry, under dotted keys.
    pub fn map<'k, T: Plain + 'k>(&mut self, key: &str, entries: impl IntoIterator<Item = (&'k String, &'k T)>) {
        for (name, value) in entries {
            if let Some(comments) = self.pending.remove(key) {
                self.out.push_str(&loose_lines(comments));
            }
            self.always(&format!("{key}.{}", name.to_toml_key()), value);
        }
    }

    pub fn fields(&mut self, key: &str, fields: &Fields) {
        self.map(key, fields);
    }

    /// One that would now clash with a known key, or be taken for a slip, is renamed, since the file must open again.
    fn unknown_keys(&mut self, kept: &Kept) {
        let known = std::mem::take(&mut self.written);
        let mut taken: BTreeSet<String> = kept.unknown.iter().map(|(key, _)| key.clone()).collect();
        for (key, value) in &kept.unknown {
            let is_slip = kept.excused.get(key).is_some_and(|excuse| !known.contains(excuse));
            let mut name = key.clone();
            if is_slip || known.contains(key) {
                while !taken.insert(name.clone()) {
                    name = format!("{}_unused", name.trim_matches(['"', '\''])).to_toml_key();
                }
            }
            self.line(&name, value);
        }
    }

    pub fn finish(mut self) {
        if let Some(kept) = self.kept {
            self.unknown_keys(kept);
        }
        // Comments whose key is gone go above the first key: at the end they would be read back as the next table's.
        if !self.pending.is_empty() {
            self.out.insert_str(self.top, &self.pending.into_values().map(loose_lines).collect::<String>());
        }
    }
}

fn loose_lines(comments: &Comments) -> String {
    comments.clone().into_lines().map(|line| line + "\n").collect()
}
