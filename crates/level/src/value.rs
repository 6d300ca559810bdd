//! The plain data that a field can hold.

use std::{collections::BTreeMap, fmt, sync::Arc};

use serde::{Deserialize, Serialize};
use toml_writer::{ToTomlKey, ToTomlValue, TomlStringBuilder};

/// Named values, in name order.
pub type Fields = BTreeMap<String, Value>;

/// Text, lists and maps are shared, so a copy is cheap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Flag(bool),
    /// Always finite.
    Number(f64),
    Text(Arc<str>),
    List(Arc<[Value]>),
    Map(Arc<Fields>),
}

impl Value {
    pub fn list(items: impl IntoIterator<Item = Value>) -> Self {
        Self::List(items.into_iter().collect())
    }

    pub fn map<K: Into<String>>(entries: impl IntoIterator<Item = (K, Value)>) -> Self {
        Self::Map(Arc::new(entries.into_iter().map(|(key, value)| (key.into(), value)).collect()))
    }

    /// Reads what `to_string` gives.
    pub fn parse(text: &str) -> Result<Self, String> {
        let whole = format!("value = {text}");
        let source = crate::text::Source::parse("", &whole).map_err(|problem| problem.message)?;
        source.root().and_then(|mut root| root.need("value")).map_err(|problem| problem.message)
    }

    pub fn as_flag(&self) -> Option<bool> {
        if let Self::Flag(flag) = self { Some(*flag) } else { None }
    }

    pub fn as_number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub fn as_map(&self) -> Option<&Fields> {
        if let Self::Map(entries) = self { Some(entries) } else { None }
    }

    /// The value as a player reads it: text has no quotes.
    pub fn spelled(&self) -> String {
        self.as_text().map_or_else(|| self.to_string(), str::to_owned)
    }

    /// The value as an error message quotes it: on one line, and cut when long.
    pub fn quoted(&self) -> String {
        let text = self.to_string();
        match text.char_indices().nth(60) {
            Some((cut, _)) => format!("{}…", &text[..cut]),
            None => text,
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<f32> for Value {
    /// Goes through the shortest decimal, so that 0.1 is written as 0.1 and not as 0.10000000149.
    fn from(number: f32) -> Self {
        Self::Number(number.to_string().parse().unwrap_or_default())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// As TOML, on one line.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => write!(out, "{flag}"),
            // TOML's integers end at 2^63.
            Self::Number(number) if number.abs() >= 1e15 => write!(out, "{number:e}"),
            // Adding zero turns -0 into 0.
            Self::Number(number) => write!(out, "{}", number + 0.0),
            Self::Text(text) => out.write_str(&TomlStringBuilder::new(text).as_basic().to_toml_value()),
            Self::List(items) => {
                let items: Vec<String> = items.iter().map(Self::to_string).collect();
                write!(out, "[{}]", items.join(", "))
            }
            Self::Map(entries) if entries.is_empty() => out.write_str("{}"),
            Self::Map(entries) => {
                let entries: Vec<String> =
                    entries.iter().map(|(key, value)| format!("{} = {value}", key.to_toml_key())).collect();
                write!(out, "{{ {} }}", entries.join(", "))
            }
        }
    }
}
