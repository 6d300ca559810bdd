//! Layers, objects and conflicts in words.

use super::{
    Conflict, Owner, Run, Side,
    objects::{self, Index},
};
use crate::{Content, Layer, Level, Object, Tile, Value};

impl Object {
    /// Such as `the coin at [3, 4]`, which gives its cell.
    pub fn describe(&self) -> String {
        format!("{} at {}", self.describe_anywhere(), self.at.truncate().floor().as_ivec2())
    }

    pub(crate) fn describe_anywhere(&self) -> String {
        let kind = match (self.kind.as_str(), &self.model) {
            ("", None) => "marker",
            ("", Some(_)) => "scenery",
            (kind, _) => kind,
        };
        let name = if self.name.is_empty() { String::new() } else { format!(" {}", Value::from(&*self.name).quoted()) };
        format!("the {}{name}", kind.escape_debug())
    }
}

impl Layer {
    /// Such as `the layer "Ground"`.
    pub fn describe(&self) -> String {
        let name = if self.name.is_empty() { self.id.as_str() } else { &self.name };
        format!("the {} {}", if self.content == Content::Group { "group" } else { "layer" }, Value::from(name).quoted())
    }

    pub(crate) fn type_in_words(&self) -> &'static str {
        match self.content {
            Content::Tiles(_) => "tiles",
            Content::Objects(_) => "objects",
            Content::Image(_) => "a picture",
            Content::Group => "layers",
        }
    }
}

/// Finds the things of one level quickly, to name them.
pub struct Names<'a> {
    level: &'a Level,
    pub(crate) objects: Index<'a>,
}

impl<'a> Names<'a> {
    pub fn of(level: &'a Level) -> Self {
        Self { level, objects: objects::index(level) }
    }

    pub fn object(&self, id: crate::ObjectId) -> Option<&'a Object> {
        self.objects.get(&id).map(|(_, object)| &***object)
    }

    pub fn layer_of(&self, id: crate::ObjectId) -> Option<crate::LayerId> {
        self.objects.get(&id).map(|(layer, _)| *layer)
    }

    pub fn describe(&self, owner: Owner) -> String {
        match owner {
            Owner::Level => "the level".to_owned(),
            Owner::Layer(id) => self.level.layer(id).map_or_else(|| format!("the layer {id}"), Layer::describe),
            Owner::Object(id) => self.object(id).map_or_else(|| format!("the object {id}"), Object::describe),
        }
    }
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn spell_value(value: Option<&Value>) -> String {
    value.map_or("unset".to_owned(), Value::quoted)
}

/// What one of the two versions has in these cells.
pub(crate) fn spell_tile(runs: &[Run], version: usize) -> String {
    let spell = |tile: Option<Tile>| tile.map_or("empty".to_owned(), |tile| tile.to_string());
    let mut tiles = runs.iter().map(|run| run.tiles[version]);
    let first = tiles.next().flatten();
    if tiles.all(|tile| tile == first) { spell(first) } else { "various tiles".to_owned() }
}

impl Run {
    /// Such as `cell [3, 4]` or `12 cells from [3, 4] to [8, 5]`.
    pub(crate) fn describe(runs: &[Self]) -> String {
        let area = Self::around(runs);
        match runs.iter().map(|run| run.length as usize).sum() {
            1 => format!("cell {}", area.origin),
            count => format!("{count} cells from {} to {}", area.origin, area.end() - 1),
        }
    }
}

impl Conflict {
    /// What it is about, and what each side has.
    pub fn describe(&self, names: &Names<'_>) -> String {
        if let Self::Removed { owner, by } = self {
            return format!("{by} removed {}, and {} changed it", names.describe(*owner), by.other());
        }
        format!("{}: {} in ours, {} in theirs", self.subject(names), self.choice(Side::Ours), self.choice(Side::Theirs))
    }

    /// What it is about, such as `the position of the coin at [3, 4]`.
    pub fn subject(&self, names: &Names<'_>) -> String {
        let owner = names.describe(self.owner());
        match self {
            Self::Removed { .. } => format!("whether to keep {owner}"),
            Self::Cells { runs, .. } => format!("{} of {owner}", Run::describe(runs)),
            Self::Key { key, .. } => match key.as_str() {
                "at" => format!("the position of {owner}"),
                Self::AFTER => format!("what comes just before {owner}"),
                key => format!("`{}` of {owner}", key.strip_prefix("fields.").unwrap_or(key).escape_debug()),
            },
        }
    }

    /// What picking `side` gives, in a few words.
    pub fn choice(&self, side: Side) -> String {
        match self {
            Self::Key { ours, theirs, .. } => spell_value(side.pick([ours, theirs]).as_ref()),
            Self::Cells { runs, .. } => spell_tile(runs, side.pick([0, 1])),
            Self::Removed { by, .. } => if *by == side { "removed" } else { "changed" }.to_owned(),
        }
    }
}
