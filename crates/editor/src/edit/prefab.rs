//! Prefabs: an object kept under a name, whose instances follow its changes.
//!
//! An instance holds all its own values, so nothing but the editor needs to know of prefabs. Its overrides are simply
//! the values in which it differs from its prefab.

use glam::Vec3;
use playproof_level::{Level, Object, ObjectId, Problem, text::Notes};

use super::{Clip, Selection, objects};

pub const FOLDER: &str = "prefabs";
pub const ENDING: &str = ".prefab";

pub fn file(name: &str) -> String {
    format!("{FOLDER}/{name}{ENDING}")
}

/// The prefab that `object` would make: without what is each instance's own.
pub fn of(name: &str, object: &Object) -> Object {
    let (id, prefab) = (ObjectId::derived(name), name.to_owned());
    Object { id, prefab, name: String::new(), at: Vec3::ZERO, notes: Notes::default(), ..object.clone() }
}

pub fn to_text(prefab: &Object) -> String {
    Clip::Objects(vec![Object { prefab: String::new(), ..prefab.clone() }]).to_text()
}

pub fn parse(name: &str, text: &str) -> Result<Object, Problem> {
    match Clip::parse(&file(name), text)? {
        Clip::Objects(objects) if objects.len() == 1 => Ok(of(name, &objects[0])),
        _ => Err(Problem::error(file(name), "a prefab must hold exactly one object")),
    }
}

/// One of the values that an instance takes from its prefab.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Kind,
    Size,
    Angle,
    Model,
    Scale,
    Tint,
    Shape,
    Picture,
    Visible,
    Opacity,
    Field(String),
}

impl Part {
    pub fn name(&self) -> &str {
        match self {
            Self::Kind => "kind",
            Self::Size => "size",
            Self::Angle => "angle",
            Self::Model => "model",
            Self::Scale => "scale",
            Self::Tint => "tint",
            Self::Shape => "shape",
            Self::Picture => "picture",
            Self::Visible => "visibility",
            Self::Opacity => "opacity",
            Self::Field(name) => name,
        }
    }

    pub fn copy(&self, from: &Object, to: &mut Object) {
        match self {
            Self::Kind => to.kind.clone_from(&from.kind),
            Self::Size => to.size = from.size,
            Self::Angle => (to.angle, to.tilt) = (from.angle, from.tilt),
            Self::Model => (to.model, to.collision) = (from.model.clone(), from.collision.clone()),
            Self::Scale => to.scale = from.scale,
            Self::Tint => to.tint = from.tint,
            Self::Shape => to.shape.clone_from(&from.shape),
            Self::Picture => (to.tile, to.texture) = (from.tile, from.texture.clone()),
            Self::Visible => to.visible = from.visible,
            Self::Opacity => to.opacity = from.opacity,
            Self::Field(name) => match from.fields.get(name) {
                Some(value) => drop(to.fields.insert(name.clone(), value.clone())),
                None => drop(to.fields.remove(name)),
            },
        }
    }
}

/// The parts in which two objects differ. For an instance and its prefab, these are its overrides.
pub fn differences(a: &Object, b: &Object) -> Vec<Part> {
    let own = [
        (Part::Kind, a.kind != b.kind),
        (Part::Size, a.size != b.size),
        (Part::Angle, (a.angle, a.tilt) != (b.angle, b.tilt)),
        (Part::Model, (&a.model, &a.collision) != (&b.model, &b.collision)),
        (Part::Scale, a.scale != b.scale),
        (Part::Tint, a.tint != b.tint),
        (Part::Shape, a.shape != b.shape),
        (Part::Picture, (a.tile, &a.texture) != (b.tile, &b.texture)),
        (Part::Visible, a.visible != b.visible),
        (Part::Opacity, a.opacity != b.opacity),
    ];
    let names: std::collections::BTreeSet<&String> = a.fields.keys().chain(b.fields.keys()).collect();
    let fields = names.into_iter().map(|name| (Part::Field(name.clone()), a.fields.get(name) != b.fields.get(name)));
    own.into_iter().chain(fields).filter(|(_, differs)| *differs).map(|(part, _)| part).collect()
}

/// Passes a prefab's change from `old` to `new` on to its instances, except where they override it.
pub fn update(level: &mut Level, old: &Object, new: &Object) {
    let instances: Selection =
        level.objects().filter(|object| object.prefab == new.prefab).map(|object| object.id).collect();
    let changed = differences(old, new);
    objects::change(level, &instances, |instance| {
        let overridden = differences(old, instance);
        changed.iter().filter(|part| !overridden.contains(part)).for_each(|part| part.copy(new, instance));
    });
}
