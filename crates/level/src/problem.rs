//! What is wrong, where, and how to mend it: the one error type that users see.

use std::fmt;

use crate::{Cell, ObjectId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Warning,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    File,
    /// Both count from 1.
    Line {
        line: u32,
        column: u32,
    },
    Cell(Cell),
    Object(ObjectId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub severity: Severity,
    /// From the game's folder for a file of the game; otherwise as the user gave it.
    pub file: String,
    pub place: Place,
    pub message: String,
    pub help: Option<String>,
}

impl Problem {
    pub fn error(file: impl fmt::Display, message: impl fmt::Display) -> Self {
        Self {
            severity: Severity::Error,
            file: file.to_string(),
            place: Place::File,
            message: message.to_string(),
            help: None,
        }
    }

    pub fn warning(file: impl fmt::Display, message: impl fmt::Display) -> Self {
        Self { severity: Severity::Warning, ..Self::error(file, message) }
    }

    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    pub fn at_line(self, line: u32) -> Self {
        self.at(Place::Line { line, column: 1 })
    }

    /// Places the problem at a byte offset into the file's `text`.
    pub fn at_offset(self, text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        self.at(Place::Line {
            line: before.matches('\n').count() as u32 + 1,
            column: before[line_start..].chars().count() as u32 + 1,
        })
    }

    pub fn with_help(self, help: impl fmt::Display) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn line(&self) -> Option<u32> {
        match self.place {
            Place::Line { line, .. } => Some(line),
            _ => None,
        }
    }

    /// The file and the place in it, such as `levels/cave.level:12`.
    pub fn location(&self) -> String {
        let file = &self.file;
        match self.place {
            Place::File => file.clone(),
            Place::Line { line, column: 1 } => format!("{file}:{line}"),
            Place::Line { line, column } => format!("{file}:{line}:{column}"),
            Place::Cell(cell) => format!("{file}, cell [{}, {}]", cell.x, cell.y),
            Place::Object(id) => format!("{file}, object {id}"),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.location(), self.message)?;
        self.help.iter().try_for_each(|help| write!(out, " ({help})"))
    }
}

impl std::error::Error for Problem {}

/// The known name that `typed` was probably meant to be.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let slips = |name: &str| strsim::damerau_levenshtein(&typed, &name.to_lowercase());
    known.into_iter().filter(|name| slips(name) <= (name.len() / 3).max(1)).min_by_key(|name| slips(name))
}
