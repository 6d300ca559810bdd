//! What people wrote in a table that the program has no use for, kept so that saving loses none of it.

use std::{collections::BTreeMap, sync::Arc};

/// The comments and unknown keys of one table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes(pub(super) Option<Arc<Kept>>);

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Kept {
    /// Around the table's own `[header]`.
    pub header: Comments,
    /// By key; an entry of a map such as `fields` is under its dotted key.
    pub keys: BTreeMap<String, Comments>,
    /// Each key with its value as TOML on one line, in file order.
    pub unknown: Vec<(String, String)>,
    /// Comment lines at the end of the file.
    pub closing: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Comments {
    pub above: Vec<String>,
    pub beside: Option<String>,
}

impl Comments {
    pub fn is_empty(&self) -> bool {
        self.above.is_empty() && self.beside.is_none()
    }

    pub fn into_lines(self) -> impl Iterator<Item = String> {
        self.above.into_iter().chain(self.beside)
    }
}

impl Notes {
    pub(super) fn new(kept: Kept) -> Self {
        Self((kept != Kept::default()).then(|| Arc::new(kept)))
    }

    /// The keys that this version does not know, which may be slips of the hand.
    pub fn unknown_keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|kept| &kept.unknown).map(|(key, _)| key.as_str())
    }
}
