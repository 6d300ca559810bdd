//! How another program's objects become objects of the game's kinds.

use glam::Vec2;
use playproof_level::{Fields, KindSchema, Object, ObjectId, Problem, closest};
use rustc_hash::FxHashSet;

use crate::job::Job;

/// A name without its letter case and separators: `Moving Platform` is `moving_platform`.
pub(crate) fn plain(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The one of `all` that is called `name`, spelled that way if there is one.
pub(crate) fn named<'a, T>(all: &'a [T], name_of: fn(&T) -> &str, name: &str) -> Option<&'a T> {
    let wanted = Some(plain(name)).filter(|wanted| !wanted.is_empty())?;
    all.iter().find(|each| name_of(each) == name).or_else(|| all.iter().find(|each| plain(name_of(each)) == wanted))
}

/// Hands out each object id of a level once.
#[derive(Default)]
pub(crate) struct TakenIds(pub FxHashSet<ObjectId>);

impl TakenIds {
    pub fn take(&mut self, mut wanted: ObjectId) -> ObjectId {
        while !self.0.insert(wanted) {
            wanted = ObjectId::derived(&format!("{wanted} {}", self.0.len()));
        }
        wanted
    }
}

/// A box of one cell, or of none, says where a small thing stands and not how large it is.
pub(crate) fn drop_placeholder_size(object: &mut Object, kind: &KindSchema) {
    let size = object.box_size(Some(kind));
    if size == Vec2::ZERO || (size == Vec2::ONE && kind.size.max_element() <= 1.0) {
        object.size = None;
    }
}

/// Other programs write out every field, and a level only those that differ.
pub(crate) fn drop_defaults(fields: &mut Fields, kind: &KindSchema) {
    fields.retain(|name, value| kind.field(name).is_none_or(|field| field.default != *value));
}

/// A level leaves out a size that the object would have anyway.
pub(crate) fn drop_usual_size(object: &mut Object, kind: Option<&KindSchema>) {
    object.size = object.size.filter(|size| *size != kind.map_or(Vec2::ONE, |kind| kind.size).extend(0.0));
}

impl<'a> Job<'a> {
    /// `warning` places a message at the object.
    pub fn kind(&mut self, class: &str, warning: &dyn Fn(String) -> Problem) -> Option<&'a KindSchema> {
        let kind = named(self.kinds, |kind| &kind.name, class);
        if kind.is_none()
            && !class.is_empty()
            && let Some(near) = closest(class, self.kinds.iter().map(|kind| kind.name.as_str()))
        {
            let message = format!("the game has no kind `{class}`, so its objects are inert markers");
            self.warn(warning(message).with_help(format!("did you mean `{near}`?")));
        }
        kind
    }

    /// Spells the fields that the kind declares as it does. The rest stay as they are.
    pub fn fields(&mut self, kind: &KindSchema, given: Fields, warning: &dyn Fn(String) -> Problem) -> Fields {
        let mut fields = Fields::new();
        for (name, value) in &given {
            let declared = named(&kind.fields, |field| &field.name, name);
            let Some(field) = declared.filter(|field| field.name == *name || !given.contains_key(&field.name)) else {
                fields.insert(name.clone(), value.clone());
                continue;
            };
            let value = field.check(value).unwrap_or_else(|why| {
                self.warn(warning(format!("in a {}, {why}", kind.name)));
                value.clone()
            });
            fields.insert(field.name.clone(), value);
        }
        fields
    }
}
