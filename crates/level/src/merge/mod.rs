//! Three-way merge of a level: by cell, by object and by field.
//!
//! What both sides changed in different ways stays as ours has it, and is listed in [`Level::conflicts`] with both
//! values until [`resolve`] picks one.

mod backdrop;
mod conflict;
mod ids;
pub(crate) mod keys;
mod layers;
mod markers;
mod names;
mod objects;
pub(crate) mod order;
mod resolve;
pub(crate) mod runs;
mod tiles;

pub use conflict::{Conflict, Owner, Side};
pub use markers::{first_marker, from_markers};
pub use names::Names;
pub(crate) use names::{counted, spell_tile, spell_value};
pub use resolve::{resolve, resolve_all};
pub use runs::Run;

use crate::{CellRect, Grid, Level};

/// Something as the common ancestor has it, and as each side does.
#[derive(Clone, Copy)]
pub(crate) struct Three<T> {
    pub base: T,
    pub ours: T,
    pub theirs: T,
}

impl<T> Three<T> {
    pub fn map<U>(self, mut each: impl FnMut(T) -> U) -> Three<U> {
        Three { base: each(self.base), ours: each(self.ours), theirs: each(self.theirs) }
    }

    pub fn as_ref(&self) -> Three<&T> {
        Three { base: &self.base, ours: &self.ours, theirs: &self.theirs }
    }

    /// The one that both sides can agree on, unless they changed it in different ways.
    pub fn agreed(self) -> Option<T>
    where
        T: PartialEq,
    {
        if self.theirs == self.base || self.theirs == self.ours {
            Some(self.ours)
        } else {
            (self.ours == self.base).then_some(self.theirs)
        }
    }
}

/// The level with the changes that both `ours` and `theirs` made to `base`.
///
/// Without conflicts, the result is the same whichever side is ours. It may pass the limits that each side keeps to.
pub fn merge(base: &Level, ours: &Level, theirs: &Level) -> Level {
    match (Three { base, ours, theirs }).agreed() {
        Some(agreed) => agreed.clone(),
        None => merge_changes(base, ours.clone(), theirs.clone(), Ancestor::Known),
    }
}

/// For two levels whose common ancestor is not known. It has the layers and objects of both, and any cell or
/// field in which they differ is a conflict.
pub fn merge_unrelated(ours: &Level, theirs: &Level) -> Level {
    let nothing = Level::new(Grid::default(), CellRect::default());
    merge_changes(&nothing, ours.clone(), theirs.clone(), Ancestor::Unknown)
}

#[derive(Clone, Copy, PartialEq)]
enum Ancestor {
    Known,
    /// So an empty cell or a default may be somebody's change too.
    Unknown,
}

/// One merge under way.
struct Merging {
    ancestor: Ancestor,
    conflicts: Vec<Conflict>,
}

fn merge_changes(base: &Level, mut ours: Level, mut theirs: Level, ancestor: Ancestor) -> Level {
    ids::tell_apart(base, &mut ours, &mut theirs, ancestor);
    let bounds = tiles::bounds(Three { base, ours: &ours, theirs: &theirs }.map(|level| level.bounds));
    backdrop::align(&mut ours, &mut theirs, base, bounds.end().y);
    let open = ours.conflicts.iter().filter(|each| theirs.conflicts.contains(each) || !base.conflicts.contains(each));
    let new = theirs.conflicts.iter().filter(|each| !ours.conflicts.contains(each) && !base.conflicts.contains(each));
    let mut merging = Merging { ancestor, conflicts: open.chain(new).cloned().collect() };

    let levels = Three { base, ours: &ours, theirs: &theirs };
    let mut merged = merging.keys(Owner::Level, levels);
    merged.bounds = bounds;
    merging.layers(levels, &mut merged);
    Level { conflicts: merging.conflicts, ..merged }
}
