//! What both sides of a merge changed in different ways.

use std::fmt;

use super::Run;
use crate::{LayerId, Level, ObjectId, Value, text::Notes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Ours,
    Theirs,
}

impl Side {
    pub fn other(self) -> Self {
        self.pick([Self::Theirs, Self::Ours])
    }

    pub fn pick<T>(self, [ours, theirs]: [T; 2]) -> T {
        if self == Self::Ours { ours } else { theirs }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.pick(["ours", "theirs"]))
    }
}

/// One of the things in a level that have keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Level,
    Layer(LayerId),
    Object(ObjectId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Conflict {
    /// A key such as `at` or `fields.speed`. `None` leaves it out.
    Key { owner: Owner, key: String, ours: Option<Value>, theirs: Option<Value> },
    /// One patch of touching cells. Each run has our tile, then theirs.
    Cells { layer: LayerId, runs: Vec<Run> },
    /// One side removed what the other changed. It stays, as changed, until someone chooses.
    Removed { owner: Owner, by: Side },
}

impl Conflict {
    /// The key whose value is the id of the layer or object that comes just before.
    pub(crate) const AFTER: &str = "after";
    /// The key whose value is the id of an object's layer.
    pub(crate) const LAYER: &str = "layer";

    pub fn owner(&self) -> Owner {
        match self {
            Self::Key { owner, .. } | Self::Removed { owner, .. } => *owner,
            Self::Cells { layer, .. } => Owner::Layer(*layer),
        }
    }
}

impl Owner {
    /// Gives a key that the program does not know the name of one that it does, if its value suits that key.
    pub fn rename_unknown_key(self, level: &mut Level, old: &str, new: &str) {
        let mut renamed = level.clone();
        self.notes(&mut renamed).into_iter().for_each(|notes| notes.rename_unknown(old, new));
        if let Ok(renamed) = Level::parse("", &renamed.to_text()) {
            *level = renamed;
        }
    }

    fn notes(self, level: &mut Level) -> Option<&mut Notes> {
        Some(match self {
            Self::Level => &mut level.notes,
            Self::Layer(id) => &mut level.layer_mut(id)?.notes,
            Self::Object(id) => &mut level.object_mut(id)?.notes,
        })
    }
}
