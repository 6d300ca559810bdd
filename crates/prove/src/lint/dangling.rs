//! A field that names an object or a level which is not there.

use std::cell::LazyCell;

use playproof_level::{FieldType, Severity};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Findings, Subject};

pub(super) fn check(subject: &Subject<'_>, found: &mut Findings) {
    let ids = LazyCell::new(|| subject.level.objects().map(|object| object.id.as_str()).collect::<FxHashSet<_>>());
    let named = LazyCell::new(|| {
        subject.level.objects().map(|object| (object.name.to_lowercase(), object)).collect::<FxHashMap<_, _>>()
    });
    let levels = LazyCell::new(|| subject.program.game.level_names());
    for (object, kind) in subject.objects_with_kinds() {
        for field in kind.schema.fields.iter().filter(|field| matches!(field.ty, FieldType::Object | FieldType::Level))
        {
            let value = field.usable(object.fields.get(&field.name));
            let target = value.as_text().unwrap_or_default();
            let (exists, lack) = match field.ty {
                _ if target.is_empty() => continue,
                FieldType::Level => (levels.iter().any(|name| name == target), "the game has no such level"),
                _ => (ids.contains(target), "the level has no object with that id"),
            };
            if exists {
                continue;
            }
            let message = format!("`{}` of {} is {}, and {lack}", field.name, object.describe(), value.quoted());
            let finding =
                found.add(Severity::Error, message).on_object(object).on_key(format!("fields.{}", field.name));
            let known = levels.iter().map(String::as_str).filter(|_| field.ty == FieldType::Level);
            if let Some(meant) = finding.suggest(target, known) {
                let name = field.name.clone();
                finding.fix_object(format!("Use `{meant}`"), move |object| {
                    object.fields.insert(name.clone(), meant.as_str().into());
                });
            }
            if let Some(other) = named.get(&target.to_lowercase()).filter(|_| field.ty == FieldType::Object) {
                let (name, id) = (field.name.clone(), other.id);
                finding.fix_object(format!("Link to {}", other.describe()), move |object| {
                    object.fields.insert(name.clone(), id.as_str().into());
                });
            }
            let (name, blank) = (field.name.clone(), Some(field.ty.blank()).filter(|blank| *blank != field.default));
            finding.fix_object("Clear it", move |object| {
                object.fields.remove(&name);
                object.fields.extend(blank.clone().map(|blank| (name.clone(), blank)));
            });
        }
    }
}
