//! What people wrote in a table that the program has no use for, kept so that saving loses none of it.

use std::{collections::BTreeMap, sync::Arc};

use crate::merge::Three;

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
    /// Each unknown key that would be refused as a slip, but for the known key beside it.
    pub excused: BTreeMap<String, String>,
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
        self.unknown().map(|(key, _)| key)
    }

    /// Each unknown key with its value as TOML.
    pub(crate) fn unknown(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().flat_map(|kept| &kept.unknown).map(|(key, toml)| (key.as_str(), toml.as_str()))
    }

    fn kept(&self) -> Kept {
        self.0.as_deref().cloned().unwrap_or_default()
    }

    /// `None` if the key and its value do not make a line of TOML.
    pub(crate) fn set_unknown(&mut self, key: &str, toml: Option<&str>) -> Option<()> {
        let mut kept = self.kept();
        match toml {
            None => kept.unknown.retain(|(known, _)| known != key),
            Some(toml) => {
                key.parse::<toml_edit::Key>().ok().zip(toml.parse::<toml_edit::Value>().ok())?;
                match kept.unknown.iter_mut().find(|(known, _)| known == key) {
                    Some((_, old)) => *old = toml.to_owned(),
                    None => kept.unknown.push((key.to_owned(), toml.to_owned())),
                }
            }
        }
        *self = Self::new(kept);
        Some(())
    }

    pub(crate) fn rename_unknown(&mut self, old: &str, new: &str) {
        let mut kept = self.kept();
        kept.unknown.iter_mut().filter(|(key, _)| key == old).for_each(|(key, _)| *key = new.to_owned());
        let comments = kept.keys.remove(old);
        kept.keys.extend(comments.map(|comments| (new.to_owned(), comments)));
        *self = Self::new(kept);
    }

    pub(crate) fn has_comments_of(&self, other: &Self) -> bool {
        let comments = |notes: &Self| Kept { unknown: Vec::new(), excused: BTreeMap::new(), ..notes.kept() };
        comments(self) == comments(other)
    }

    /// Takes the comments of both sides of a merge. They never conflict: where both rewrote one, both stay.
    pub(crate) fn merge_comments(&mut self, all: Three<&Self>) {
        if all.ours == all.theirs {
            return;
        }
        let (kept, none) = (all.map(Self::kept), Comments::default());
        let kept = kept.as_ref();
        let of_key = |key: &String| (key.clone(), merge_around(kept.map(|each| each.keys.get(key).unwrap_or(&none))));
        let keys = kept.ours.keys.keys().chain(kept.theirs.keys.keys()).map(of_key);
        let mut unknown = self.kept().unknown;
        // Those that the base lacks go last and by name, so that it does not matter who merges whom.
        unknown.sort_by_cached_key(|(key, _)| {
            (kept.base.unknown.iter().position(|(old, _)| old == key).unwrap_or(usize::MAX), key.clone())
        });
        *self = Self::new(Kept {
            header: merge_around(kept.map(|each| &each.header)),
            keys: keys.filter(|(_, comments)| !comments.is_empty()).collect(),
            unknown,
            excused: kept.ours.excused.clone().into_iter().chain(kept.theirs.excused.clone()).collect(),
            closing: merge_lines(kept.map(|each| &each.closing[..])),
        });
    }
}

fn merge_around(all: Three<&Comments>) -> Comments {
    let beside = merge_lines(all.map(|each| each.beside.as_slice()));
    Comments {
        above: merge_lines(all.map(|each| &each.above[..])),
        beside: (!beside.is_empty()).then(|| beside.join(" ")),
    }
}

fn merge_lines(all: Three<&[String]>) -> Vec<String> {
    if let Some(agreed) = all.agreed() {
        return agreed.to_vec();
    }
    let (first, second) = (all.ours.min(all.theirs), all.ours.max(all.theirs));
    let kept = first.iter().filter(|line| second.contains(line) || !all.base.contains(line));
    kept.chain(second.iter().filter(|line| !first.contains(line) && !all.base.contains(line))).cloned().collect()
}
