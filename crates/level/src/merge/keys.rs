//! A level, a layer and an object seen alike, as values under keys, and the merge of those.

use std::{collections::BTreeSet, sync::Arc};

use super::{Ancestor, Conflict, Merging, Owner, Three};
use crate::{
    Content, Fields, Label, Layer, Level, Object, Shape, Value,
    text::{Notes, Plain},
};

/// Comes before the name of a key that the program does not know. Its value is TOML, as text.
const UNKNOWN: &str = "unknown.";

/// Where one key's value is kept.
pub(crate) trait Slot {
    fn get(&self) -> Option<Value>;
    /// `None` if the value does not suit it.
    fn put(&mut self, value: Option<&Value>) -> Option<()>;
}

impl<T: Plain> Slot for T {
    fn get(&self) -> Option<Value> {
        Some(self.to_value())
    }

    fn put(&mut self, value: Option<&Value>) -> Option<()> {
        T::from_value(value?).ok().map(|value| *self = value)
    }
}

impl<T: Plain> Slot for Option<T> {
    fn get(&self) -> Option<Value> {
        self.as_ref().map(T::to_value)
    }

    fn put(&mut self, value: Option<&Value>) -> Option<()> {
        value.map(T::from_value).transpose().ok().map(|value| *self = value)
    }
}

type Slots<'a> = Vec<(&'static str, &'a mut dyn Slot)>;

pub(crate) struct Parts<'a> {
    slots: Slots<'a>,
    /// Tables of the user's own keys, each with what comes before those.
    maps: Vec<(&'static str, &'a mut Fields)>,
    notes: &'a mut Notes,
}

/// All of it but its id, its bounds, its tiles and what it holds.
pub(crate) trait Keyed: Clone {
    fn parts(&mut self) -> Parts<'_>;

    fn notes(&self) -> &Notes;

    fn keys(&self) -> Fields {
        let mut copy = self.clone();
        let Parts { slots, maps, notes } = copy.parts();
        let mut keys = read(slots);
        for (prefix, map) in maps {
            keys.extend(map.iter().map(|(name, value)| (format!("{prefix}{name}"), value.clone())));
        }
        keys.extend(notes.unknown().map(|(name, toml)| (format!("{UNKNOWN}{name}"), toml.into())));
        keys
    }

    /// `None` if it has no such key, or the value does not suit it.
    fn set(&mut self, key: &str, value: Option<&Value>) -> Option<()> {
        let Parts { slots, maps, notes } = self.parts();
        if let Some(name) = key.strip_prefix(UNKNOWN) {
            return notes.set_unknown(name, value.and_then(Value::as_text));
        }
        if let Some((name, map)) = maps.into_iter().find_map(|(prefix, map)| Some((key.strip_prefix(prefix)?, map))) {
            map.remove(name);
            map.extend(value.map(|value| (name.to_owned(), value.clone())));
            return Some(());
        }
        slots.into_iter().find(|(name, _)| *name == key)?.1.put(value)
    }
}

fn read(slots: Slots<'_>) -> Fields {
    slots.into_iter().filter_map(|(key, slot)| Some((key.to_owned(), slot.get()?))).collect()
}

impl Keyed for Level {
    fn parts(&mut self) -> Parts<'_> {
        let Self { title, goal, grid, background, parallax_origin, carry, space, fields, notes, .. } = self;
        let slots: Slots<'_> = vec![
            ("title", title),
            ("goal", goal),
            ("cell", &mut grid.cell),
            ("orientation", &mut grid.orientation),
            ("stagger", &mut grid.stagger),
            ("hex_side", &mut grid.hex_side),
            ("skew", &mut grid.skew),
            ("render_order", &mut grid.order),
            ("background", background),
            ("parallax_origin", parallax_origin),
        ];
        Parts { slots, maps: vec![("carry.", carry), ("space.", space), ("fields.", fields)], notes }
    }

    fn notes(&self) -> &Notes {
        &self.notes
    }
}

impl Keyed for Layer {
    fn parts(&mut self) -> Parts<'_> {
        let Self { id: _, name, group, appearance, locked, content, fields, notes } = self;
        let mut slots: Slots<'_> = vec![
            ("name", name),
            ("group", group),
            ("visible", &mut appearance.visible),
            ("opacity", &mut appearance.opacity),
            ("tint", &mut appearance.tint),
            ("offset", &mut appearance.offset),
            ("parallax", &mut appearance.parallax),
            ("locked", locked),
        ];
        let mut own: Slots<'_> = match content {
            Content::Tiles(tiles) => vec![("collider", &mut tiles.collider), ("cell", &mut tiles.cell)],
            Content::Image(picture) => vec![
                ("image", &mut picture.image),
                ("repeat", &mut picture.repeat),
                ("transparent", &mut picture.transparent),
            ],
            Content::Objects(_) | Content::Group => Vec::new(),
        };
        slots.append(&mut own);
        Parts { slots, maps: vec![("fields.", fields)], notes }
    }

    fn notes(&self) -> &Notes {
        &self.notes
    }
}

impl Keyed for Object {
    fn parts(&mut self) -> Parts<'_> {
        let Self {
            id: _,
            kind,
            prefab,
            name,
            at,
            size,
            angle,
            shape,
            tile,
            texture,
            model,
            collision,
            tilt,
            scale,
            tint,
            visible,
            opacity,
            fields,
            notes,
        } = self;
        let slots: Slots<'_> = vec![
            ("kind", kind),
            ("prefab", prefab),
            ("name", name),
            ("at", at),
            ("size", size),
            ("angle", angle),
            ("shape", shape),
            ("tile", tile),
            ("texture", texture),
            ("model", model),
            ("collision", collision),
            ("tilt", tilt),
            ("scale", scale),
            ("tint", tint),
            ("visible", visible),
            ("opacity", opacity),
        ];
        Parts { slots, maps: vec![("fields.", fields)], notes }
    }

    fn notes(&self) -> &Notes {
        &self.notes
    }
}

fn label_slots(label: &mut Label) -> Slots<'_> {
    let Label { text, height, color, wrap, align, bold, italic, font } = label;
    vec![
        ("text", text),
        ("text_height", height),
        ("color", color),
        ("wrap", wrap),
        ("align", align),
        ("bold", bold),
        ("italic", italic),
        ("font", font),
    ]
}

const BARE_SHAPES: [(&str, Shape); 4] = [
    ("rectangle", Shape::Rectangle),
    ("point", Shape::Point),
    ("ellipse", Shape::Ellipse),
    ("capsule", Shape::Capsule),
];

/// A word, or a table of one entry, so that a shape and what goes with it are never chosen apart.
impl Slot for Shape {
    fn get(&self) -> Option<Value> {
        let (word, details) = match self {
            Self::Polygon(points) => ("polygon", points.to_value()),
            Self::Polyline(points) => ("polyline", points.to_value()),
            Self::Text(label) => ("label", Value::map(read(label_slots(&mut label.clone())))),
            bare => return BARE_SHAPES.into_iter().find(|(_, shape)| shape == bare).map(|(word, _)| word.into()),
        };
        Some(Value::map([(word, details)]))
    }

    fn put(&mut self, value: Option<&Value>) -> Option<()> {
        let only = value?.as_map().filter(|entries| entries.len() == 1).and_then(Fields::first_key_value);
        *self = match only.map(|(word, details)| (word.as_str(), details)) {
            Some(("polygon", points)) => Self::Polygon(Plain::from_value(points).ok()?),
            Some(("polyline", points)) => Self::Polyline(Plain::from_value(points).ok()?),
            Some(("label", Value::Map(keys))) => {
                let mut label = Label::default();
                label_slots(&mut label).into_iter().try_for_each(|(key, slot)| slot.put(keys.get(key)))?;
                Self::Text(Box::new(label))
            }
            _ => BARE_SHAPES.into_iter().find(|(word, _)| value.and_then(Value::as_text) == Some(*word))?.1,
        };
        Some(())
    }
}

fn names(maps: Three<&Fields>) -> BTreeSet<&String> {
    maps.base.keys().chain(maps.ours.keys()).chain(maps.theirs.keys()).collect()
}

/// The outer `None` is a conflict. Tables merge entry by entry.
fn merge_value(values: Three<Option<&Value>>) -> Option<Option<Value>> {
    if let Some(agreed) = values.agreed() {
        return Some(agreed.cloned());
    }
    let maps = Three { base: values.base?.as_map()?, ours: values.ours?.as_map()?, theirs: values.theirs?.as_map()? };
    let mut merged = Fields::new();
    for name in names(maps) {
        merged.extend(merge_value(maps.map(|map| map.get(name)))?.map(|value| (name.clone(), value)));
    }
    Some(Some(Value::Map(Arc::new(merged))))
}

impl Merging {
    /// Ours, with the keys and comments of both sides.
    pub(super) fn keys<T: Keyed>(&mut self, owner: Owner, versions: Three<&T>) -> T {
        let mut merged = versions.ours.clone();
        let keys = versions.map(T::keys);
        for key in names(keys.as_ref()) {
            let values = keys.as_ref().map(|keys| keys.get(key));
            if values.ours == values.theirs {
                continue;
            }
            let value = merge_value(values).filter(|_| self.ancestor == Ancestor::Known);
            if value.and_then(|value| merged.set(key, value.as_ref())).is_none() {
                let (ours, theirs) = (values.ours.cloned(), values.theirs.cloned());
                self.conflicts.push(Conflict::Key { owner, key: key.clone(), ours, theirs });
            }
        }
        merged.parts().notes.merge_comments(versions.map(T::notes));
        merged
    }
}
